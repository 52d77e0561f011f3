"""The five feelings: chosen, seen, heard, saved and comforted."""

import json
from importlib.resources import files

import pytest

from cozypaw_host import SoundPlayed, hookimpl
from cozypaw_host._core.packs.faults import PackError
from cozypaw_host.testing import Player
from support.family import add_drawing, leave_pages
from support.looking import FLOORS, figure, shows
from support.packs import yard

VOICES = {
    "glad": "sfx_glad",
    "laughing": "sfx_laugh",
    "sad": "sfx_sob",
    "scared": "sfx_whimper",
    "cross": "sfx_huff",
}
UPSET = ["sad", "scared", "cross"]


def pet(player, name):
    return player.find(name)[0]


@pytest.mark.parametrize(("feeling", "voice"), VOICES.items())
def test_a_feeling_is_chosen_seen_heard_and_saved(child, feeling, voice):
    assert pet(child, "bunny_f").feeling is None and "feeling" not in figure(child, "bunny_f")
    child.choose("bunny_f", feeling)
    assert voice in child.sounds
    child.restart()
    assert pet(child, "bunny_f").feeling == figure(child, "bunny_f")["feeling"] == feeling
    assert child.state("bunny_f") == "HEALTHY"
    assert shows(child, f"feelings#{feeling}_brows") and shows(child, f"feeling_signs#{feeling}")
    child.choose("bunny_f", feeling)
    assert pet(child, "bunny_f").feeling is None and not shows(child, "cast/feelings")


def test_each_feeling_has_a_posture_of_its_own(exact):
    def arms():
        ops = (op for layer in exact._game.frame().layers for op in layer.ops)
        own = (op for op in ops if hasattr(op, "image") and "host:cast/owl#arm" in op.image.names)
        return [op.turn * op.sx for op in own]

    postures = [arms()]
    for feeling in VOICES:
        pet(exact, "owl_nurse").feel(feeling)
        exact.wait(2)
        left, right = arms()
        assert all(abs(left - a) + abs(right - b) > 30 for a, b in postures), feeling
        postures.append((left, right))


def test_a_feeling_goes_with_being_sick_tired_and_asleep(exact):
    exact.go("floor1/patient_room")
    owl = exact.bring("owl_nurse")
    exact.choose(owl, "sad")
    exact.choose(owl, "SICK")
    exact.wait(2)
    assert shows(exact, "owl#sniffles") and shows(exact, "feelings#sad")
    exact.choose(owl, "TIRED")
    exact.drag(owl, "patient_bed")
    exact.sounds.clear()
    exact.wait(28)
    assert owl.asleep and owl.feeling == "sad" and "sfx_sob" not in exact.sounds
    assert all(shows(exact, one) for one in ("owl#eyes_shut", "feelings#sad_brows", "ui/moon"))


def test_the_smiley_ends_tears_but_not_a_laugh(exact):
    for feeling, after in (("sad", None), ("laughing", "laughing")):
        exact.choose("bunny_f", feeling)
        exact.choose("bunny_f", "HEALTHY")
        assert pet(exact, "bunny_f").feeling == after


def test_a_tapped_figure_voices_its_feeling_instead_of_a_giggle(exact):
    exact.choose("bunny_f", "cross")
    exact.sounds.clear()
    exact.tap("bunny_f")
    assert "sfx_huff" in exact.sounds and "sfx_giggle" not in exact.sounds


def test_a_room_full_of_tears_is_heard_one_at_a_time_each_at_its_own_pitch(exact):
    pitches = []

    class Ear:
        @hookimpl
        def cozypaw_event(self, event):
            if isinstance(event, SoundPlayed) and event.sound.endswith("sfx_sob"):
                pitches.append(event.pitch)

    for one in exact.find("figure"):
        one.feel("sad")
    exact.wait(0.1)
    exact._game.engine.plugins.register(Ear())
    exact.wait(42)
    assert len(pitches) == 3 and len(set(pitches)) > 1


def test_a_baby_has_feelings_and_its_portrait_shows_them(exact):
    exact.go("floor2/nursery")
    exact.choose("kitten_baby", "scared")
    assert exact.state("kitten_baby") == "BABY" and shows(exact, "feelings#scared")
    exact.go("floor0/reception")
    assert not shows(exact, "feelings#scared")
    exact.press_button("elevator")
    assert shows(exact, "feelings#scared")


def test_a_paper_doll_without_a_face_wears_its_feeling_as_a_sticker(exact):
    doll = add_drawing(exact, tap_away=["face"])
    leave_pages(exact)
    exact.choose(doll, "cross")
    exact.choose(doll, "TIRED")
    assert shows(exact, "ui/feeling_cross") and shows(exact, "ui/mood_sleepy")


def test_a_strangers_species_needs_no_new_art(install):
    puppet = (files("cozypaw_assets") / "cast/bear.svg").read_text()
    source = yard('Species("yeti")', 'figures=[Put("yann")]')
    source = source.replace("rooms=[room]", 'rooms=[room], figures=[Figure("yann", "yeti")]')
    install("snow", source, art={"yeti": puppet})
    with Player(["snow"]) as player:
        player.choose("yann", "sad")
        player.wait(2)
        assert shows(player, "yeti#mouth_sad") and shows(player, "feelings#sad")


@pytest.fixture
def toyshop(install):
    source = yard(
        'Item("bunny_toy", art="blob", tags=["plush"]), Item("ball", art="blob")',
        'items=[Put("bunny_toy", (120, 690)), Put("ball", (1160, 690)), Put("ball", (1060, 690))]',
    )
    install("toys", source)
    with Player(["toys", "floor1"]) as player:
        player.go("out/yard")
        player.bring("kitten_f")
        yield player


@pytest.mark.parametrize("feeling", UPSET)
def test_a_plush_toy_comforts_and_another_toy_does_not(toyshop, feeling):
    kitten = pet(toyshop, "kitten_f")
    toyshop.choose(kitten, feeling)
    toyshop.drag("ball", toyshop.hand(kitten, "left"))
    assert kitten.feeling == feeling
    toyshop.drag("bunny_toy", toyshop.where(kitten))
    assert figure(toyshop, "kitten_f")["feeling"] == "glad"
    assert pet(toyshop, "bunny_toy").holder == kitten


def test_a_plush_toy_comforts_when_both_paws_are_full(toyshop):
    kitten = pet(toyshop, "kitten_f")
    assert all(kitten.hold(ball) for ball in toyshop.find("ball"))
    toyshop.choose(kitten, "sad")
    toyshop.drag("bunny_toy", kitten)
    assert kitten.feeling == "glad"


def test_a_held_plush_toy_lets_the_child_choose_and_comforts_on_a_tap(toyshop):
    kitten = pet(toyshop, "kitten_f")
    toyshop.drag("bunny_toy", toyshop.hand(kitten, "left"))
    assert kitten.feeling is None
    toyshop.choose(kitten, "scared")
    assert kitten.feeling == "scared"
    toyshop.tap("bunny_toy")
    assert kitten.feeling == "glad"


def test_a_pack_sets_a_feeling_and_is_told_of_a_wrong_one(exact):
    bunny = pet(exact, "bunny_f")
    bunny.feel("scared")
    exact.wait(0.1)
    assert figure(exact, "bunny_f")["feeling"] == "scared" and "sfx_whimper" in exact.sounds
    bunny.comfort()
    assert bunny.feeling == "glad"
    with pytest.raises(PackError, match=r"feeling.*angry"):
        bunny.feel("angry")


@pytest.mark.parametrize(("written", "read"), [("Sad", "sad"), ("smug", None), (7, None)])
def test_an_edited_save_gives_a_known_feeling_or_none(tmp_path, written, read):
    save = tmp_path / "save.json"
    save.write_text(json.dumps({"version": 2, "characters": {"bunny_f": {"feeling": written}}}))
    with Player(FLOORS, save) as player:
        assert pet(player, "bunny_f").feeling == read


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_wards_teddy_comforts_a_patient_wherever_on_her_it_is_let_go(seed):
    with Player(["floor1"], aim="picture", seed=seed) as player:
        player.go("floor1/patient_room")
        patient, teddy = player.bring("kitten_f"), player.take("teddy")
        player.choose(patient, "SICK")
        player.drag(patient, "patient_bed")
        for _ in range(2):
            player.choose(patient, "scared")
            player.drag(teddy, patient)
            assert patient.feeling == "glad" and teddy.holder == patient
