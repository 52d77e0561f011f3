"""The close-up: its patient, its tasks by gestures, by taps and by buttons, and its sticker."""

import math

import pytest

from cozypaw_host.testing import Player
from support.close_ups import finish_close_up, tap_troubles, troubles
from support.family import add_drawing, leave_pages
from support.looking import shows
from support.packs import yard

TOOLS = {
    "splinter": "floor1:tweezers",
    "spots": "floor1:cream",
    "fleas": "floor1:comb",
    "toothache": "floor1:toothbrush",
    "wobbly_tooth": "floor1:tweezers",
    "earache": "floor0:ear_drops",
    "swallowed_toy": "floor2:soft_tongs",
}
DISC = '<circle r="20" fill="#7fc878"/>'


def art(*parts):
    groups = "".join(f'<g id="{part}">{DISC}</g>' for part in parts)
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-60 -60 120 120">{groups}</svg>'


@pytest.fixture
def child():
    with Player(["floor0", "floor1", "floor2"]) as player:
        player.go("floor0/gift_shop")
        yield player


def begin(player, pet, ailment):
    pet.add_ailment(ailment)
    tool = pet.make(TOOLS[ailment])
    player.wait(0.6)
    player.drag(tool, pet)
    assert troubles(player)


def scribble(player, name):
    x, y = player.button(name)
    player.press((x + 25, y - 20))
    for step in range(6):
        player.move((x + (55, -55)[step % 2], y - (130 if step == 5 else 0)))
    player.release()


def tap_beside(player, name):
    x, y = player.button(name)
    player.tap((x + 8, y + 68))


def choose_without_a_finger(player, name):
    player._button(name).tap()
    player.wait(0.05)


def stickers(pet):
    return [(one.kind, one.worn_at) for one in pet.guests() if one.is_a("sticker")]


@pytest.mark.parametrize("ailment", TOOLS)
def test_each_has_several_tasks_and_is_finished_in_three_ways(child, ailment):
    ways = {"kitten_m": scribble, "bunny_baby": tap_beside, "owl_nurse": choose_without_a_finger}
    for name, work in ways.items():
        begin(child, pet := child.bring(name), ailment)
        tools, faces = set(), set()
        for _ in range(30):
            if left := troubles(child):
                assert pet.ailments == [ailment]
                drawn = child.pictures()
                tools |= {one for one in drawn if one.endswith("#tool")}
                faces |= {one for one in drawn if f"cast/{pet.species}#eyes_" in one}
                work(child, left[0])
        assert pet.ailments == [] and len(tools) in (2, 3)
        assert f"host:cast/{pet.species}#eyes_happy" in faces and len(faces) > 1
        finish_close_up(child)
        assert stickers(pet) == [("host:sticker_star", "body")] and "elevator" in child.buttons()


def test_a_paper_doll_is_seen_and_has_its_targets_on_its_face(child):
    doll = add_drawing(child)
    leave_pages(child)
    begin(child, doll := child.bring(doll), "spots")
    child.wait(0.5)
    places = child.places("host:ailments/spots#trouble")
    assert shows(child, "picture:") and len(places) == 5
    for name, drawn in zip(troubles(child), places, strict=True):
        assert math.dist(child.button(name), drawn) < 30
    finish_close_up(child)
    assert doll.ailments == [] and shows(child, "sticker_star#body")


def test_one_finger_that_ends_a_task_does_not_do_the_next(child):
    begin(child, child.bring("kitten_m"), "earache")
    points = [child.button(name) for name in troubles(child)]
    child.press(points[0])
    for point in points * 6:
        child.move(point)
    child.release()
    assert troubles(child) == ["trouble/3", "trouble/4", "trouble/5"]


def test_a_later_task_goes_on_after_a_restart(child):
    begin(child, child.bring("kitten_m"), "wobbly_tooth")
    for name in ("trouble/0",) * 3 + ("trouble/1",):
        child.press_button(name)
    child.restart()
    child.drag("tweezers", "kitten_m")
    assert troubles(child) == ["trouble/2"]


def test_stickers_are_tapped_dragged_or_left_and_push_no_dressing_off(child):
    pet = child.bring("kitten_m")
    pet.dress("floor1:plaster", "body")
    for way in ("tap", "drag", "leave"):
        begin(child, pet, "wobbly_tooth")
        tap_troubles(child)
        if way == "drag":
            child.drag(child.button("sticker/sticker_fish"), (250, 400))
        else:
            child.press_button("sticker/sticker_sun" if way == "tap" else "close")
        child.wait(2)
        assert pet.ailments == [] and "elevator" in child.buttons()
    child.restart()
    (pet,) = child.find("kitten_m")
    assert stickers(pet) == [("host:sticker_sun", "head"), ("host:sticker_fish", "arm_left")]
    assert child.find("plaster")[0].worn_at == "body"


def test_a_sleeper_dreams_through_its_operation(child):
    (pet := child.bring("kitten_m")).add_ailment("swallowed_toy")
    pet.fall_asleep()
    pet.treat(pet.make(TOOLS["swallowed_toy"]))
    child.wait(0.2)
    assert shows(child, "kitten#eyes_shut")
    child.press_button("trouble/0")
    child.wait(0.3)
    assert shows(child, "kitten#eyes_happy")
    finish_close_up(child)
    assert pet.asleep and pet.ailments == []


def stye(remedy):
    kinds = 'Item("balm", art="blob")'
    ailment = f'ailments=[Ailment("stye", on=["eye_right"], motion="favour", remedies=[{remedy}])]'
    return yard(kinds, 'chest=Chest((1180, 690), ["balm"])').replace(
        "rooms=[room]", f"rooms=[room], {ailment}"
    )


def test_a_pack_has_an_ailment_on_an_eye_with_a_task_of_its_own(install):
    remedy = 'Remedy(["balm"], "dab", then=[Task("blow", at=[(0, 90)], reaction="sneeze")])'
    install("eyes", stye(remedy), art={"stye": art("eye", "xray"), "blow": art("trouble", "tool")})
    with Player(["eyes", "floor1"]) as player:
        player.go("out/yard")
        player.choose(pet := player.bring("bunny_f"), "stye")
        player.wait(1.5)
        (sign,) = player.places("eyes:stye#eye")
        assert (
            math.dist(sign, pet.point_of("eye_right")) < 12 < math.dist(sign, pet.point_of("eyes"))
        )
        assert pet.findings("xray")[0].on in pet.skeleton_places
        player.drag(player.take("balm"), pet)
        assert shows(player, "bunny#head") and shows(player, "eyes:blow#tool")
        tap_troubles(player)
        assert "sfx_sneeze" in player.sounds and pet.ailments == []


@pytest.mark.parametrize(
    ("remedy", "mistake"),
    [
        ('Remedy(["balm"], then=[Task("stye")])', "then= needs a close-up"),
        ('Remedy(["balm"], "dab", then=[Task("nowhere")])', "nowhere"),
        ('Remedy(["balm"], "dab", then=[Task("stye", reaction="gigle")])', "giggle"),
    ],
)
def test_a_wrong_task_is_named(install, remedy, mistake):
    install("eyes", stye(remedy), art={"stye": art("eye")})
    with pytest.raises(Exception, match=mistake):
        Player(["eyes"])
