"""What each room has: beds, a chest, outfits, a night and a surprise."""

import pytest

from cozypaw_host import Pet
from cozypaw_host.testing import Player


@pytest.mark.parametrize(
    ("room", "bed", "figure"),
    [
        ("ultrasound", "exam_table", "bunny_f"),
        ("ultrasound", "exam_table", "bunny_baby"),
        ("delivery", "delivery_bed", "kitten_f"),
        ("delivery", "baby_scale", "kitten_baby"),
        ("nursery", "cradle_1", "bunny_baby"),
        ("nursery", "cradle_2", "owl_nurse"),
        ("nursery", "incubator", "kitten_baby"),
        ("theatre", "operating_table", "kitten_m"),
        ("theatre", "parent_chair", "bunny_f"),
    ],
)
def test_a_bed_takes_a_figure(room: str, bed: str, figure: str) -> None:
    with Player(packs=["floor2"], miss=40, seed=1) as player:
        player.go(f"floor2/{room}")
        player.bring(figure)
        player.drag(figure, bed)
        assert player.saved()["characters"][figure]["snap_point"] == f"floor2/{room}/{bed}/snap_0"


@pytest.mark.parametrize(
    ("room", "kind"),
    [
        ("ultrasound", "ultrasound_probe"),
        ("ultrasound", "gel_tube"),
        ("delivery", "baby_blanket"),
        ("delivery", "diaper"),
        ("nursery", "baby_bottle"),
        ("nursery", "rattle"),
        ("nursery", "pacifier"),
    ],
)
def test_a_chest_item_can_be_held(room: str, kind: str) -> None:
    with Player(packs=["floor2"]) as player:
        player.go(f"floor2/{room}")
        player.bring("bunny_m")
        player.drag(player.take(kind), player.hand("bunny_m", "left"))
        assert player.saved()["characters"]["bunny_m"]["held_left"] == kind


@pytest.mark.parametrize(
    ("room", "kind", "layer"), [("delivery", "diaper", 1), ("nursery", "pacifier", 3)]
)
def test_only_a_baby_wears_baby_things(room: str, kind: str, layer: int) -> None:
    with Player(packs=["floor2"]) as player:
        player.go(f"floor2/{room}")
        for figure in ("bunny_m", "bunny_baby"):
            player.bring(figure)
            player.drag(player.take(kind), figure)
        figures = player.saved()["characters"]
        assert figures["bunny_baby"]["outfit"][layer - 1] == kind
        assert kind not in figures["bunny_m"]["outfit"]


@pytest.mark.parametrize(
    ("room", "switch", "dweller"),
    [
        ("ultrasound", "bay_porthole", "clam#dweller"),
        ("delivery", "sunrise_window", "nest#dweller"),
        ("nursery", "toadstool_lamp", "sheep_cloud#lamb"),
        ("theatre", "snowman_lamp", "igloo#dweller"),
    ],
)
def test_a_room_has_a_night_and_a_surprise(room: str, switch: str, dweller: str) -> None:
    with Player(packs=["floor2"]) as player:
        player.go(f"floor2/{room}")
        assert f"floor2:{dweller}" not in player.pictures()
        player.tap("surprise")
        assert f"floor2:{dweller}" in player.pictures()
        assert f"floor2:{switch}#glow" not in player.pictures()
        player.tap(switch)
        player.restart()
        assert player.find("lively")[0].world.dark()
        assert f"floor2:{switch}#glow" in player.pictures()


@pytest.mark.parametrize(
    ("room", "toys"),
    [
        ("ultrasound", ["soft_towel", "squeaky_whale"]),
        ("delivery", ["baby_powder", "hairbrush"]),
        ("nursery", ["teddy_bear", "music_box"]),
        ("theatre", ["tiny_duck", "tiny_car"]),
    ],
)
def test_things_have_their_own_answer_to_a_tap(room: str, toys: list[str]) -> None:
    with Player(packs=["floor2"]) as player:
        player.go(f"floor2/{room}")
        for kind in toys:
            player.take(kind)
        for thing in player.find("chest")[0].world.things():
            if isinstance(thing, Pet) or isinstance(thing.holder, Pet):
                continue
            player.sounds.clear()
            player.tap(thing)
            assert set(player.sounds) - {"sfx_tap", "sfx_boing"}, thing.id
            if thing.is_a("chest"):
                player.tap(thing)


@pytest.mark.parametrize(
    ("room", "outfit"),
    [
        ("ultrasound", ["sailor_shirt", "", "sailor_hat"]),
        ("delivery", ["", "booties", "bonnet"]),
        ("nursery", ["star_sleepsuit", "bib", "sleep_cap"]),
        ("theatre", ["theatre_gown", "", "theatre_cap"]),
    ],
)
def test_an_outfit_is_worn_and_leaves_the_face_free(room: str, outfit: list[str]) -> None:
    with Player(packs=["floor2"]) as player:
        player.go(f"floor2/{room}")
        player.bring("bunny_m")
        for kind in filter(None, outfit):
            player.drag(player.take(kind), "bunny_m")
        player.choose("bunny_m", "SICK")
        player.restart()
        assert player.state("bunny_m") == "SICK"
        assert player.saved()["characters"]["bunny_m"]["outfit"] == outfit
