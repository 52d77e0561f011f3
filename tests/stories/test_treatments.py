"""Each ailment is found and treated with the floors' own things, by touches aimed at pictures."""

import json

import pytest

from cozypaw_host.testing import Player
from support.close_ups import finish_close_up
from support.looking import shows

PACKS = ["floor0", "floor1", "floor2"]
CHESTS = {
    "floor0/emergency": ["bandage_roll", "ice_pack"],
    "floor1/xray": ["cast_arm", "cast_leg", "sling", "tweezers", "bone_biscuit"],
    "floor1/pharmacy": ["thermometer", "tissue_box", "plaster", "cream"],
    "floor1/lab": ["magnifier", "swab", "cocoa_mug"],
    "floor1/patient_room": [
        *("wipe", "lemon_tea", "hot_water_bottle", "comb", "toothbrush", "mouth_mirror", "teddy")
    ],
}
ROOM_OF = {kind: room for room, kinds in CHESTS.items() for kind in kinds}
ART = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-60 -60 120 120">%s</svg>'


def art(*parts):
    return ART % "".join(f'<g id="{part}"><circle r="40" fill="#7fc878"/></g>' for part in parts)


@pytest.fixture
def child():
    with Player(PACKS, aim="picture") as player:
        yield player


def kitten(player, room=None):
    if room and room != player.room:
        player.go(room)
        player.bring("kitten_m").put_down((560, 700))
        player.wait(0.6)
    return player.find("kitten_m")[0]


def ill(player, ailment, room):
    player.go("floor2/nursery")
    player.choose(kitten(player, room), ailment)


def give(player, kind, onto="kitten_m"):
    kitten(player, ROOM_OF[kind])
    player.drag(thing := player.take(kind), onto)
    return thing


def limb(player, place):
    return kitten(player).point_of(place)


def scan(player):
    player.drag("kitten_m", "xray_table")
    player.wait(3.5)


def scan_tummy(player):
    player.drag(kitten(player, "floor2/ultrasound"), "exam_table")
    player.drag("ultrasound_probe", "kitten_m")
    player.wait(1)


@pytest.mark.parametrize(
    ("ailment", "remedy"),
    [
        ("sniffles", "tissue_box"),
        ("sniffles", "lemon_tea"),
        ("sniffles", "cocoa_mug"),
        ("fever", "ice_pack"),
        ("splinter", "tweezers"),
        ("spots", "cream"),
        ("fleas", "comb"),
        ("toothache", "toothbrush"),
        ("tummy_ache", "hot_water_bottle"),
        ("hiccups", "lemon_tea"),
    ],
)
def test_its_remedy_makes_it_well(child, ailment, remedy):
    ill(child, ailment, ROOM_OF[remedy])
    child.restart()
    assert child.state("kitten_m") == "SICK"
    give(child, remedy)
    finish_close_up(child)
    assert child.state("kitten_m") == "HEALTHY"


@pytest.mark.parametrize(
    ("ailment", "place", "dressing"),
    [
        ("scrape", "leg_right", "plaster"),
        ("scrape", "arm_left", "bandage_roll"),
        ("broken_arm", "arm_right", "cast_arm"),
        ("broken_arm", "arm_left", "sling"),
        ("broken_leg", "leg_left", "cast_leg"),
        ("broken_leg", "leg_right", "cast_arm"),
    ],
)
def test_a_dressing_helps_on_the_ailing_limb_and_stays(child, ailment, place, dressing):
    kitten(child, "floor1/patient_room").add_ailment(ailment, place)
    give(child, "wipe")
    assert child.state("kitten_m") == "SICK"
    kitten(child, ROOM_OF[dressing])
    give(child, dressing, limb(child, place))
    child.restart()
    assert [one.worn_at for one in kitten(child).guests() if one.is_a(dressing)] == [place]
    assert child.state("kitten_m") == "HEALTHY"


def test_a_bath_washes_fleas_and_mud_off_twice(child):
    kitten(child, "floor1/patient_room")
    tub = child.take("wash_tub")
    for _ in range(2):
        for trouble in ("fleas", "mud"):
            kitten(child).add_ailment(trouble)
        child.drag("kitten_m", tub)
        assert "foam" in kitten(child).marks
        child.wait(3)
        assert (kitten(child).ailments, kitten(child).marks) == ([], [])
        child.drag("kitten_m", (560, 600))


def test_plasters_stay_on_six_places_and_no_quilt_hides_them(child):
    places = ["head", "body", "arm_left", "arm_right", "leg_left", "leg_right"]
    kitten(child, "floor1/pharmacy")
    for place in places:
        give(child, "plaster", limb(child, place))
    assert sorted(one.worn_at for one in kitten(child).guests()) == sorted(places)
    child.drag(kitten(child, "floor1/patient_room"), "patient_bed_0")
    assert kitten(child).holder.is_a("patient_bed") and not shows(child, "#front_quilt")
    assert sum("plaster#" in name for name in child.pictures()) == 6


@pytest.mark.parametrize(
    ("ailment", "instrument", "picture"),
    [
        ("splinter", "magnifier", "splinter#magnifier"),
        ("fleas", "magnifier", "fleas#magnifier"),
        ("toothache", "mouth_mirror", "toothache#mirror"),
        ("toothache", "mouth_mirror", "#mouth_open"),
        ("fever", "thermometer", "thermometer#face_sick"),
        ("splinter", "thermometer", "thermometer#face_well"),
    ],
)
def test_an_instrument_shows_what_the_figure_has(child, ailment, instrument, picture):
    ill(child, ailment, ROOM_OF[instrument])
    give(child, instrument)
    assert shows(child, picture) and child.state("kitten_m") == "SICK"


@pytest.mark.parametrize("ailment", ["sniffles", "spots", "fever"])
def test_a_swab_keeps_its_sample_for_the_microscope(child, ailment):
    ill(child, ailment, "floor1/lab")
    child.drag("swab", "kitten_m")
    kitten(child).heal()
    child.restart()
    child.drag("swab", "microscope")
    child.wait(1)
    assert shows(child, "lens#all_well" if ailment == "fever" else f"{ailment}#microscope")


@pytest.mark.parametrize("place", ["arm_left", "arm_right", "leg_left", "leg_right"])
def test_a_break_is_seen_on_its_limb_cast_by_the_machine_and_seen_mended(child, place):
    ailment = f"broken_{place[:3]}"
    kitten(child, "floor1/xray").add_ailment(ailment, place)
    scan(child)
    (x, y), _ = child.places(f"host:ailments/{ailment}#xray")
    assert (x < 680, y > 350) == (place.endswith("left"), place.startswith("leg"))
    child.drag("kitten_m", "cast_machine")
    child.wait(3)
    assert [one.worn_at for one in kitten(child).guests()] == [place]
    scan(child)
    child.restart()
    assert child.places("host:ailments/mended_bone#xray")[0] == pytest.approx((x, y))
    assert len(child.places(f"host:ailments/{ailment}#xray")) == 1  # On the first photo.


def test_both_machines_show_the_very_toy_that_comes_back(child):
    ill(child, "swallowed_toy", "floor1/xray")
    (finding,) = kitten(child).findings("xray")
    toy = finding.picture.art
    scan(child)
    assert shows(child, toy)
    scan_tummy(child)
    assert shows(child, toy) and not child.find("small_toy")
    kitten(child).heal()
    assert [one.kind for one in child.find("small_toy")] == [toy]


def test_the_ultrasound_shows_a_tummy_ache_or_else_the_last_meal_and_prints_it(child):
    give(child, "bone_biscuit")
    child.find("bone_biscuit")[0].remove()
    child.restart()
    scan_tummy(child)
    assert shows(child, "floor1:bone_biscuit") and not shows(child, "#funny_")
    child.choose("kitten_m", "tummy_ache")
    assert shows(child, "tummy_ache#ultrasound") and not shows(child, "floor1:bone_biscuit")
    child.tap((800, 480))
    kitten(child).heal()
    child.restart()
    assert child.pictures().count("host:ailments/tummy_ache#ultrasound") == 1


def test_a_plush_toy_has_stuffing_on_both_machines(child):
    child.go("floor1/xray")
    child.drag(child.find("chest")[0].make("floor1:teddy"), child.spot("xray_table"))
    child.wait(3.5)
    assert len(child.find("xray_photo")) == 1
    assert sum("floor1:stuffing" in name for name in child.pictures()) == 2
    child.go("floor2/ultrasound")
    child.drag(teddy := child.find("chest")[0].make("floor1:teddy"), "exam_table")
    child.drag("ultrasound_probe", teddy)
    assert shows(child, "floor2:plush_heart")


def test_a_fever_dozes_off_in_bed_and_passes(child):
    ill(child, "fever", "floor1/patient_room")
    child.drag("kitten_m", "patient_bed_1")
    child.wait(5)
    assert (kitten(child).asleep, kitten(child).ailments) == (True, ["fever"])
    child.restart()
    child.wait(8)
    assert (kitten(child).asleep, kitten(child).ailments) == (True, [])


@pytest.mark.parametrize(
    ("instrument", "ailment", "picture"),
    [
        ("magnifier", "fleas", "fleas#magnifier"),
        ("thermometer", "fever", "fever#thermometer"),
        ("mouth_mirror", "toothache", "toothache#mirror"),
        ("swab", "spots", "swab#specks"),
        ("floor2:ultrasound_probe", "tummy_ache", "tummy_ache#ultrasound"),
    ],
)
def test_the_doctor_uses_the_instrument_in_his_paw_and_keeps_it(
    child, instrument, ailment, picture
):
    ill(child, ailment, "floor1/patient_room")
    doctor = child.bring("fox_doctor")
    assert doctor.hold(held := doctor.make(instrument))
    child.drag(doctor, child.where("kitten_m"))
    assert shows(child, picture)
    child.wait(3)
    assert held.holder == doctor


def test_a_strangers_ailment_and_species_show_and_their_print_outlasts_the_pack(install, tmp_path):
    species = 'Species("newt", art="host:cast/bear", skeleton="ribs", unborn="egg")'
    declared = f'ailments=[Ailment("knot")], kinds=[{species}], figures=[Figure("ned", "newt")]'
    pictures = {"knot": art("xray"), "ribs": art("bones", "skull"), "egg": art("baby")}
    install("pond", f"@hookimpl\ndef cozypaw_pack(): return Pack({declared})", art=pictures)
    save = tmp_path / "ours.json"
    with Player([*PACKS, "pond"], save) as player:
        player.go("floor1/xray")
        player.choose(player.bring("ned"), "knot")
        player.drag("ned", "xray_table")
        player.wait(3.5)
        assert [player.pictures().count(f"pond:{p}") for p in ("knot#xray", "ribs#skull")] == [2, 2]
        player.go("floor2/ultrasound")
        player.choose(player.bring("ned"), "PREGNANT")
        player.drag("ultrasound_probe", "ned")
        assert shows(player, "pond:egg#baby")
    for packs, picture in ((PACKS, "lens#unknown"), ([*PACKS, "pond"], "pond:knot#xray")):
        with Player(packs, save) as player:
            player.go("floor1/xray")
            assert shows(player, picture)


def test_a_released_print_still_shows_its_baby(tmp_path):
    with Player(["floor2"], tmp_path / "ours.json") as player:
        player.go("floor2/ultrasound")
        player.find("chest")[0].make("baby_photo", state={"picture": "baby_fox"})
    released = json.loads((tmp_path / "ours.json").read_text())
    for item in released["room_chests"]["floor2/ultrasound/chest"]["spawned_items"]:
        item.pop("state_version")
    (tmp_path / "ours.json").write_text(json.dumps(released))
    with Player(["floor2"], tmp_path / "ours.json") as player:
        assert shows(player, "host:cast/unborn#baby_fox")
