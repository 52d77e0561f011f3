import json
import math

import pygame
import pytest

from cozypaw_host.testing import Player
from support.dolls import sprites
from support.looking import FLOORS, carry, figure, shows

GROWN = ["bunny_f", "bunny_m", "kitten_f", "kitten_m", "fox_doctor", "owl_nurse"]


def test_a_new_game_opens_in_the_reception_with_the_cast_dressed(exact):
    assert exact.room == "floor0/reception" and len(exact.find("figure")) >= 4
    states = {name: one["state"] for name, one in exact.saved()["characters"].items()}
    assert states == dict.fromkeys(GROWN, "HEALTHY") | {"bunny_baby": "BABY", "kitten_baby": "BABY"}
    assert figure(exact, "fox_doctor")["outfit"] == ["white_coat", "", "stethoscope"]
    assert figure(exact, "owl_nurse")["outfit"] == ["", "", "nurse_cap"]


@pytest.mark.parametrize("pack", FLOORS)
def test_the_cast_is_there_with_any_one_pack(pack):
    with Player([pack]) as player:
        assert len(player.saved()["characters"]) == 8
        for pet in player.find("figure"):
            carry(player, pet)
            assert pet.dragged
            player.cancel()


@pytest.mark.parametrize(
    ("state", "sign"),
    [("SICK", "#sniffles"), ("TIRED", "#eyes_tired"), ("PREGNANT", "#body_round")],
)
def test_the_child_chooses_a_state_and_sees_it(child, state, sign):
    assert not shows(child, sign)
    child.choose("bunny_f", state)
    assert child.state("bunny_f") == state
    seen = False
    for _ in range(8):
        child.wait(0.3)
        seen = seen or shows(child, sign)
    assert seen


def test_only_expecting_again_ends_a_pregnancy(child):
    child.choose("kitten_f", "PREGNANT")
    for state in ("SICK", "TIRED", "HEALTHY"):
        child.choose("kitten_f", state)
        assert child.state("kitten_f") == "PREGNANT"
    child.choose("kitten_f", "PREGNANT")
    assert child.state("kitten_f") == "HEALTHY"


def test_a_baby_can_be_sniffly_but_not_expecting(exact):
    exact.go("floor2/nursery")
    exact.choose("bunny_baby", "SICK")
    assert exact.state("bunny_baby") == "BABY" and shows(exact, "#sniffles")
    exact.tap("bunny_baby")
    assert "bubble/TIRED" in exact.buttons() and "bubble/PREGNANT" not in exact.buttons()


def test_a_tap_on_a_sleeper_or_its_clothes_only_wakes_it(exact):
    exact.go("floor1/patient_room")
    exact.choose(exact.bring("owl_nurse"), "TIRED")
    exact.drag("owl_nurse", "patient_bed")
    assert exact.state("owl_nurse") == "SLEEPING" and shows(exact, "ui/moon")
    exact.tap("nurse_cap")
    assert exact.state("owl_nurse") == "HEALTHY"
    assert figure(exact, "owl_nurse")["outfit"][2] == "nurse_cap"
    assert "bubble/SICK" not in exact.buttons()


def test_at_sixty_figures_expecting_points_to_the_storks_basket(tmp_path):
    babies = {f"b{n}": {"kind": "fox", "state": "BABY", "room": "floor1/lab"} for n in range(51)}
    (tmp_path / "save.json").write_text(json.dumps({"characters": babies}))
    with Player(FLOORS, tmp_path / "save.json") as player:
        player.choose("bunny_f", "PREGNANT")
        player.choose("kitten_f", "PREGNANT")
        assert (player.state("bunny_f"), player.state("kitten_f")) == ("PREGNANT", "HEALTHY")
        assert shows(player, "stork_basket")


def frames(player, tmp_path, count, every):
    """Pictures of an empty room's floor, where only the figure moves."""
    found = set()
    for _ in range(count):
        picture = pygame.image.load(player.screenshot(tmp_path / "frame.png"))
        found.add(pygame.image.tobytes(picture.subsurface((500, 470, 280, 250)), "RGB"))
        player.wait(every)
    return len(found)


@pytest.fixture
def owl(exact):
    exact.go("floor1/xray")
    exact.drag(exact.bring("owl_nurse"), (640, 556))
    exact.wait(1)
    return exact


def test_a_figure_breathes_and_blinks(owl, tmp_path):
    assert frames(owl, tmp_path, 5, 0.3) >= 4
    eyes = set()
    for _ in range(60):
        owl.wait(0.07)
        eyes |= {name for name in owl.pictures() if "owl#eyes" in name}
    assert eyes == {"host:cast/owl#eyes_open", "host:cast/owl#eyes_shut"}


def test_joy_is_one_hop_and_then_back(owl):
    owl.choose("owl_nurse", "HEALTHY")
    assert "sfx_happy" in owl.sounds and shows(owl, "owl#eyes_happy")
    owl.wait(1.5)
    assert not shows(owl, "owl#eyes_happy")


def test_a_figure_looks_at_the_finger(tmp_path):
    def face(finger):
        with Player(FLOORS) as player:
            player.go("floor1/xray")
            player.drag(player.bring("owl_nurse"), (640, 556))
            player.press(finger)
            player.wait(1)
            picture = pygame.image.load(player.screenshot(tmp_path / "look.png"))
        eyes = picture.subsurface((590, 535, 100, 32))
        return pygame.mask.from_threshold(eyes, "#3d2b38", (28, 28, 28)).centroid()[0]

    assert face((940, 690)) - face((340, 690)) >= 6


def test_a_figure_opens_its_mouth_for_food_and_not_for_a_coat(exact):
    exact.go("floor0/restaurant")
    tray, (x, y) = exact.take("meal_tray_1"), exact.find("kitten_m")[0].mouth
    exact.wait(1)
    assert not shows(exact, "kitten#mouth_open")
    carry(exact, tray, (x + 150, y - 60))
    exact.wait(0.2)
    assert shows(exact, "kitten#mouth_open")
    exact.cancel()
    exact.go("floor0/reception")
    coat, (x, y) = exact.take("white_coat"), exact.find("kitten_f")[0].mouth
    carry(exact, coat, (x, y - 150))
    exact.wait(0.2)
    assert not shows(exact, "kitten#mouth_open")


@pytest.mark.parametrize(("state", "sound"), [("SICK", "sfx_sneeze"), ("TIRED", "sfx_yawn")])
def test_an_ailing_figure_sneezes_or_yawns_by_itself(owl, state, sound):
    owl.choose("owl_nurse", state)
    owl.wait(2)
    owl.sounds.clear()
    owl.wait(24)
    assert 1 <= owl.sounds.count(sound) <= 3


def test_a_well_figure_giggles_when_tapped(owl):
    owl.tap("owl_nurse")
    assert "sfx_giggle" in owl.sounds and shows(owl, "owl#eyes_happy")


def test_the_stethoscope_beats_while_it_is_held_to_a_tummy(exact):
    scope, tummy = exact.take("stethoscope"), exact.find("bunny_f")[0].centre
    carry(exact, scope, tummy)
    exact.wait(2)
    assert exact.sounds.count("sfx_heartbeat") >= 2 and math.dist(scope.centre, tummy) < 60
    exact.move((640, 200))
    exact.sounds.clear()
    exact.wait(2)
    assert "sfx_heartbeat" not in exact.sounds


def body(player):
    """The owl's trunk as it is drawn: its turn, width and height."""
    sprites = (op for layer in player._game.frame().layers for op in layer.ops)
    op = next(
        op for op in sprites if hasattr(op, "image") and "host:cast/owl#body" in op.image.names
    )
    return op.turn, op.sx, op.sy


def test_a_carried_figure_swings_against_the_finger_and_squashes_on_landing(owl):
    carry(owl, "owl_nurse", *[(x, 250) for x in range(640, 900, 40)])
    assert body(owl)[0] > 8
    for x in range(900, 500, -40):
        owl.move((x, 250))
    assert body(owl)[0] < -8
    owl.release()
    owl.wait(0.06)
    turn, width, height = body(owl)
    assert turn == 0 and width > 1.04 and height < 0.97


def test_an_idle_figure_turns_to_a_neighbour_now_and_then(owl):
    def glances():
        seen = set()
        for _ in range(24):
            owl.wait(0.5)
            head, mouth = (sprites(owl, f"owl#{part}")[0] for part in ("head", "mouth"))
            seen.add(round((mouth.x - head.x) / 3))
        return seen

    assert glances() == {0}
    owl.drag(owl.bring("kitten_m"), (440, 556))
    assert glances() == {0, -1}


def test_no_two_species_move_or_sound_alike(exact):
    kinds = exact._game.engine.catalogue.kinds.values()
    species = [k.declared for k in kinds if hasattr(k.declared, "manner") and k.name != "paper"]
    assert len({one.manner for one in species}) == len({one.voice for one in species}) == 9
