import math

import pytest

from cozypaw_host._core.draw_list import Stroke
from cozypaw_host.testing import Player
from support.gate import answer, open_parents_page
from support.looking import FLOORS, carry, figure, shows
from support.packs import BLOB


def test_arrows_lead_along_the_floor_and_end_with_it(child):
    assert "left" not in child.buttons()
    for room in ("gift_shop", "restaurant", "emergency"):
        child.press_button("right")
        assert child.room == f"floor0/{room}"
    assert "right" not in child.buttons()
    child.key("left")
    assert child.room == "floor0/restaurant"


@pytest.mark.parametrize(("length", "room"), [(140, "reception"), (160, "gift_shop")])
def test_a_swipe_of_150_pans(exact, length, room):
    exact.drag((570, 290), (570 - length, 290))
    assert exact.room == f"floor0/{room}"


def test_nothing_pans_while_another_finger_drags(exact):
    carry(exact, "bunny_f", (500, 300), finger=1)
    exact.drag((900, 200), (600, 200))
    carry(exact, "fox_doctor", (1275, 200), finger=2)
    exact.wait(2)
    assert exact.room == "floor0/reception"


@pytest.mark.parametrize("place", [(1270, 200), (1226, 360)])
def test_a_thing_held_at_the_edge_or_on_the_arrow_is_carried_next_door(exact, place):
    carry(exact, "bunny_f", place)
    exact.wait(0.6)
    assert exact.room == "floor0/reception"
    exact.wait(0.3)
    exact.move((300, 560))
    exact.wait(1)
    exact.release()
    assert exact.room == figure(exact, "bunny_f")["room"] == "floor0/gift_shop"


def test_the_elevator_shows_who_is_where_and_goes_there(child):
    child.go("floor1/lab")
    child.press_button("elevator")
    assert sum(name.endswith("#head") and "cast/fox" in name for name in child.pictures()) == 1
    child.press_button("floor2/delivery")
    assert child.room == "floor2/delivery" and child.saved()["current_floor"] == 2


def test_a_thing_dropped_on_the_elevator_rides_along(child):
    child.drag("bunny_f", child.button("elevator"))
    child.press_button("floor1/lab")
    assert figure(child, "bunny_f")["room"] == "floor1/lab" and child.find("bunny_f")


def test_a_rider_comes_back_if_the_choice_is_dismissed(child):
    child.drag("kitten_f", "waiting_chair")
    seat = figure(child, "kitten_f")["snap_point"]
    child.drag("kitten_f", child.button("elevator"))
    assert figure(child, "kitten_f")["snap_point"] == seat
    child.press_button("close")
    assert child.find("kitten_f")[0].holder.id == seat.removesuffix("/snap_0")


def test_home_leads_to_the_garden_and_back_with_a_rider(child):
    child.go("floor1/pharmacy")
    child.drag(child.bring("bunny_m"), child.button("home"))
    assert child.room == figure(child, "bunny_m")["room"] == "garden/party"
    child.press_button("home")
    assert child.room == "floor1/pharmacy"


def test_opening_a_page_sets_dragged_things_down(exact):
    carry(exact, "bunny_f", (250, 300), finger=1)
    exact.press_button("settings")
    assert not exact.find("bunny_f")[0].dragged
    assert figure(exact, "bunny_f")["position"][0] == pytest.approx(250, abs=30)


def test_the_paw_comes_after_eight_idle_seconds_and_only_on_first_visits(exact):
    exact.wait(7.5)
    assert not shows(exact, "ui/paw")
    exact.wait(1.5)
    assert shows(exact, "ui/paw")
    exact.tap((640, 150))
    assert not shows(exact, "ui/paw")
    exact.restart()
    exact.wait(9)
    assert not shows(exact, "ui/paw")
    exact.press_button("right")
    exact.wait(9)
    assert shows(exact, "ui/paw")


@pytest.mark.parametrize("size", [(1024, 768), (1280, 800), (2400, 1000), (700, 1000)])
def test_a_drag_lands_right_at_any_size(size):
    with Player(FLOORS, size=size) as player:
        player.drag("kitten_f", "waiting_chair")
        assert "waiting_chair" in figure(player, "kitten_f")["snap_point"]


def test_settings_pause_play_halve_the_music_and_close_on_a_tap_outside(exact):
    exact.go("floor1/xray")
    (loud,) = exact.music.values()
    exact.drag(exact.bring("bunny_m"), "xray_table")
    exact.press_button("settings")
    exact.wait(5)
    assert not exact.find("xray_photo") and exact.words() == []
    assert list(exact.music.values()) == [loud / 2]
    exact.tap((100, 600))
    exact.wait(3)
    assert exact.find("xray_photo") and list(exact.music.values()) == [loud]


def test_the_slider_and_mute_last_and_mute_shows_on_the_button(exact):
    (loud,) = exact.music.values()
    exact.key("escape")
    exact.drag((726, 220), (603, 220))
    exact.key("escape")
    exact.restart()
    assert list(exact.music.values()) == [pytest.approx(loud / 2)]
    exact.press_button("settings")
    exact.press_button("mute")
    exact.restart()
    assert list(exact.music.values()) == [0] and shows(exact, "ui/muted")


def test_a_wrong_answer_closes_the_gate(exact):
    exact.press_button("settings")
    exact.press_button("parents")
    for digit in str(answer(exact.words()) + 1):
        exact.press_button(digit)
    exact.press_button("confirm")
    assert exact.words() == [] and "mute" in exact.buttons()


def test_parents_choose_language_and_speed(exact):
    open_parents_page(exact)
    exact.press_button("language.de")
    exact.press_button("speed.2")
    assert "Für Eltern" in exact.words()
    exact.restart()
    exact.go("floor1/patient_room")
    exact.drag(exact.bring("bunny_m"), "patient_bed")
    exact.wait(4.1)
    assert exact.state("bunny_m") == "SLEEPING"


def test_reset_asks_first_and_keeps_a_copy(tmp_path):
    with Player(FLOORS, tmp_path / "save.json") as player:
        player.choose("bunny_f", "SICK")
        open_parents_page(player)
        player.press_button("reset")
        player.press_button("reset.no")
        assert player.state("bunny_f") == "SICK"
        player.press_button("reset")
        player.press_button("reset.yes")
        assert player.state("bunny_f") == "HEALTHY" and "elevator" in player.buttons()
    assert '"SICK"' in (tmp_path / "save.json.before-reset-1").read_text()


def test_a_thing_let_go_on_an_arrow_goes_next_door_and_back(child):
    for arrow, room in (("right", "gift_shop"), ("right", "restaurant"), ("left", "gift_shop")):
        child.drag("bunny_f", child.button(arrow))
        assert child.room == figure(child, "bunny_f")["room"] == f"floor0/{room}"
        assert not child.find("bunny_f")[0].dragged


def ring(player):
    """How many points of the ring are filled."""
    strokes = [op for op in player._game.frame().layers[-1].ops if isinstance(op, Stroke)]
    return len(strokes[-1].points) if strokes else 0


def test_holding_fills_a_ring_goes_one_room_and_pauses(exact):
    carry(exact, "bunny_f", exact.button("right"))
    exact.wait(0.2)
    early = ring(exact)
    exact.wait(0.3)
    assert 0 < early < ring(exact)
    exact.wait(1.7)
    assert exact.room == "floor0/gift_shop" and not ring(exact)
    exact.wait(1.2)
    assert exact.room == "floor0/restaurant"
    exact.wait(0.5)
    exact.release()
    assert exact.room == figure(exact, "bunny_f")["room"] == "floor0/restaurant"


def test_no_ring_fills_at_the_end_of_a_floor(exact):
    carry(exact, "bunny_f", (10, 300))
    exact.wait(0.4)
    assert not ring(exact)


@pytest.mark.parametrize("kind", ["bandage_roll", "stretcher"])
def test_beside_a_chest_the_edge_leads_next_door(exact, kind):
    exact.go("floor0/emergency")
    thing = exact.take(kind)
    exact.drag(thing, exact.button("elevator"))
    exact.press_button("floor1/xray")
    carry(exact, thing, (640, 300), (1250, exact.find("chest")[0].centre[1]))
    exact.wait(1.4)
    exact.move((500, 600))
    exact.release()
    assert thing.room == exact.room == "floor1/pharmacy"


@pytest.mark.parametrize(
    ("button", "room"),
    [("elevator", "floor1/lab"), ("home", "garden/party"), ("right", "floor0/gift_shop")],
)
def test_two_figures_on_one_button_both_ride(exact, button, room):
    (x, y), riders = exact.button(button), ("bunny_f", "kitten_f")
    for finger, name in enumerate(riders):
        carry(exact, name, (x + 20 * finger, y + 30 * finger), finger=finger)
    exact.release(0)
    exact.release(1)
    if button == "elevator":
        exact.press_button(room)
    assert [exact.room, *(figure(exact, name)["room"] for name in riders)] == [room] * 3


def face_on_page(player, species):
    return player.places(f"host:cast/{species}#head")


def test_the_elevator_shows_a_stretcher_with_its_patient(exact):
    exact.go("floor0/emergency")
    stretcher = exact.take("stretcher")
    exact.drag(exact.bring("fox_doctor"), stretcher)
    exact.drag(stretcher, exact.button("elevator"))
    assert shows(exact, "stretcher") and face_on_page(exact, "fox")[0][0] > 1000
    exact.press_button("floor1/lab")
    assert exact.find("fox_doctor")[0].holder == stretcher


def test_a_face_is_dragged_from_room_to_room_on_the_elevators_page(child):
    child.press_button("elevator")
    child.miss = 15
    for room in ("floor1/lab", "garden/party"):
        child.drag(face_on_page(child, "owl")[0], child.button(room))
        assert figure(child, "owl_nurse")["room"] == room
        assert math.dist(face_on_page(child, "owl")[0], child.button(room)) < 120
    child.drag(face_on_page(child, "owl")[0], (640, 20))
    child.press_button("garden/party")
    assert child.find("owl_nurse") and not child.find("fox_doctor")


def test_a_face_goes_back_when_another_page_opens_in_mid_drag(exact):
    exact.press_button("elevator")
    before = face_on_page(exact, "owl")
    exact.press(before[0], 1)
    exact.move(exact.button("floor1/lab"), 1)
    exact.press_button("hospitals")
    exact.release(1)
    exact.press_button("close")
    assert face_on_page(exact, "owl") == before


def test_in_an_empty_room_the_paw_shows_how_to_fetch_a_patient(exact):
    exact.go("floor1/lab")
    exact.wait(8.9)
    assert math.dist(exact.places("host:ui/paw")[0], exact.button("elevator")) < 40
    exact.press_button("elevator")
    exact.wait(3.05)
    assert math.dist(exact.places("host:ui/paw")[0], exact.button("floor1/lab")) < 40


def test_five_rooms_stand_in_one_row_and_each_shows_its_emblem(install):
    names = ("sofa", "oven", "tub", "drum", "kite")
    kinds = [f'Furniture("{name}", art="{name}")' for name in names[:4]]
    rooms = [f'furniture=[Put("{name}", (600, 600))]' for name in names[:4]]
    rooms.append('furniture=[Put("sofa", (600, 600))], emblem="kite"')
    rooms = [f'Room("r{n}", "out", art="yard", {more})' for n, more in enumerate(rooms)]
    source = f"""
        @hookimpl
        def cozypaw_pack():
            kinds = [{", ".join(kinds)}, Item("kite", art="kite")]
            return Pack(areas=[Area("out", 7)], kinds=kinds, rooms=[{", ".join(rooms)}])
    """
    install("long", source, art=dict.fromkeys(names, BLOB))
    with Player(["long"]) as player:
        player.press_button("elevator")
        assert len({player.button(f"out/r{n}")[1] for n in range(5)}) == 1
        for n, name in enumerate(names):
            (art,) = {one for one in player.pictures() if one.startswith(f"long:{name}")}
            assert player.places(art)[0][0] == pytest.approx(player.button(f"out/r{n}")[0], abs=5)
