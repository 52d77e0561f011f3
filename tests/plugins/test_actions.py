"""A figure's queue of actions, as a pack with a walking helper and an animation of its own."""

import itertools
import json
import math

import pytest

from cozypaw_host._core.packs.faults import PackError
from cozypaw_host._core.packs.loader import UnknownName
from cozypaw_host.testing import Player
from support.looking import carry, figure, shows

BOX = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-100 -90 200 90">'
    '<rect x="-100" y="-90" width="200" height="90" fill="#e8b07a"/></svg>'
)
CLINIC = """
    BOW = Animation("bow", 1.0, pose={"nod": {0: 0, 0.3: 30, 0.7: 30, 1: 0}})

    class Bell(Behaviour):
        def tapped(self, thing):
            (nurse,), (bench,) = thing.world.things("helper"), thing.world.things("bench")
            nurse.stop()
            nurse.walk_to(thing, name="called")
            nurse.perform("bow")
            nurse.walk_to(bench, "snap_0", name="sat")

        def heard(self, thing, event):
            if isinstance(event, ActionEnded):
                thing.set(heard=[*thing.get("heard", []), [event.name, event.done]])

    class Cage(Behaviour):
        def locks(self, thing, spot):
            return True

    @hookimpl
    def cozypaw_pack():
        seat = [Snap((0, -60), "sitting")]
        kinds = [
            Furniture("bell", art="blob", behaviours=[Bell()]),
            Furniture("desk", art="box"),
            Furniture("cage", art="blob", snaps=seat, behaviours=[Cage()]),
            Item("bench", art="box", snaps=seat, furniture=True),
            Item("bun", art="blob", tags=["food"]),
            Item("stone", art="blob"),
        ]
        room = Room(
            "yard",
            "out",
            furniture=[Put("bell", (1100, 660)), Put("desk", (640, 630)), Put("cage", (1180, 550))],
            items=[Put("bench", (900, 560))],
            figures=[Put("helper", (230, 630))],
        )
        helper = Figure("helper", "owl", outfit=["white_coat"])
        return Pack(
            areas=[Area("out", 7)], kinds=kinds, rooms=[room], figures=[helper], animations=[BOW]
        )
"""
PACKS = ["floor0", "clinic"]
ALL_DONE = [["called", True], ["perform", True], ["sat", True]]
NONE_DONE = [[name, False] for name, _ in ALL_DONE]
HEAD = "host:cast/owl#head"


@pytest.fixture
def player(install, tmp_path):
    install("clinic", CLINIC, art={"box": BOX})
    with Player(PACKS, tmp_path / "save.json") as player:
        player.go("out/yard")
        yield player


def one(player, name):
    return player.find(name)[0]


def heard(player):
    return one(player, "bell").get("heard", [])


def ring(player, seconds):
    player.tap("bell")
    player.wait(seconds)


def finish(player, pet):
    for _ in range(200):
        player.wait(0.1)
        if not pet.busy:
            return player.wait(0.6)
    raise AssertionError("its actions never end")


def test_the_bell_fetches_the_helper_who_bows_and_sits_down_twice_in_a_row(player):
    nurse = one(player, "helper")
    for rings in (1, 2):
        ring(player, 0.1)
        while len(heard(player)) < 3 * rings - 2:
            player.wait(0.05)
        assert 60 < 1100 - nurse.position[0] < 140 and nurse.holder is None
        player.wait(0.8)
        assert player.places(HEAD)[0][1] > nurse.position[1] - 148 + 24
        finish(player, nurse)
        assert heard(player) == ALL_DONE * rings and nurse.holder == one(player, "bench")
        assert "actions" not in player.saved()


def test_a_walker_is_drawn_where_she_is_with_her_outfit_ailment_feeling_and_shadow(player):
    nurse = one(player, "helper")
    nurse.add_ailment("scrape", "leg_left")
    nurse.feel("sad")
    player.wait(4)
    before = {name.partition("#")[0] for name in player.pictures()}
    assert nurse.walk_to((480, 700))
    player.wait(1)
    x, y = nurse.position
    assert 290 < x < 420 and player.places(HEAD)[0][0] == pytest.approx(x, abs=25)
    assert any(math.dist(at, (x, y)) < 2 for at in player.places("host:ui/shadow"))
    kept = [name for name in before if any(part in name for part in ("coat", "scrape", "feelings"))]
    assert len(kept) == 3 and all(shows(player, name) for name in kept)
    finish(player, nurse)
    assert nurse.position == (480, 700) and figure(player, "helper")["position"] == [480, 700]


@pytest.mark.parametrize(("goal", "behind"), [((860, 580), True), ((860, 700), False)])
def test_she_passes_behind_or_before_a_desk_and_never_through_it(player, goal, behind):
    one(player, "bench").remove()
    nurse = one(player, "helper")
    nurse.walk_to(goal)
    passing = []
    while nurse.busy:
        player.wait(0.1)
        if abs(nurse.position[0] - 640) < 130:
            drawn = player.pictures()
            desk = next(n for n, name in enumerate(drawn) if name.startswith("clinic:box"))
            passing.append((nurse.position[1] < 630, drawn.index(HEAD) < desk))
    assert len(passing) > 10 and set(passing) == {(behind, behind)}


@pytest.mark.parametrize(("name", "way"), [("bunny_f", 1), ("bunny_f", -1), ("bunny_baby", 1)])
def test_a_foot_on_the_floor_does_not_slide(player, name, way):
    pet = player.bring(name)
    pet.put_down((420, 698))
    player.wait(1)
    pet.walk_to((pet.position[0] + 200 * way, pet.position[1]))
    player.wait(0.4)
    soles = []
    for _ in range(40):
        player.wait(1 / 60)
        soles.append(player.places("host:cast/bunny#leg"))
    body = pet.position[0] - 420
    steps = list(itertools.pairwise(soles))
    # In each frame one of the two stays where it is, except in those in which they change over.
    planted = sum(min(map(math.dist, then, now)) < 0.4 for then, now in steps)
    assert body * way > 50 and planted >= len(steps) - 4
    assert all(
        abs(last[0] - first[0]) > 20 for first, last in zip(soles[0], soles[-1], strict=True)
    )


@pytest.mark.parametrize("gesture", ["tap", "lift", "feed", "hug"])
def test_a_finger_interrupts_her_where_she_is_seen(player, gesture):
    nurse, friend = one(player, "helper"), player.bring("bunny_f")
    friend.put_down((820, 700))
    bun = one(player, "bell").make("clinic:bun")
    ring(player, 1)
    if gesture in ("feed", "hug"):
        carry(player, bun if gesture == "feed" else friend, (400, 200))
    (head,) = player.places(HEAD)
    ahead = head[0] - nurse.position[0]  # She leans into her walk, and looks at the others.
    assert head[0] > 330 and 0 < ahead < 50
    if gesture == "tap":
        player.tap(head)
    elif gesture == "lift":
        player.drag(head, (300, 550))
    else:
        player.move(head)
        player.release()
    player.wait(4)
    assert heard(player) == NONE_DONE and not nurse.busy and "actions" not in player.saved()
    step = 80 * (gesture == "feed")  # So that the bun in her paw is clear of the desk.
    seen = 300 if gesture == "lift" else head[0]
    assert nurse.position[0] + ahead == pytest.approx(seen, abs=25 + step)
    assert figure(player, "helper")["position"] == list(nurse.position)
    assert bun.get("eaten") == (1 if gesture == "feed" else None)


def test_a_restart_in_mid_walk_goes_on_from_there(player):
    ring(player, 1)
    there = one(player, "helper").position
    player.restart()
    nurse = one(player, "helper")
    assert there[0] > 330 and nurse.position == pytest.approx(there, abs=1) and nurse.busy
    finish(player, nurse)
    assert heard(player) == ALL_DONE and nurse.holder == one(player, "bench")


def test_she_walks_on_in_a_room_out_of_view_and_through_a_sweep(player):
    nurse = one(player, "helper")
    nurse.walk_to((480, 700))
    player.wait(0.3)
    player.press_button("broom")
    player.wait(0.3)
    player.go("floor0/reception")
    finish(player, nurse)
    assert figure(player, "helper")["position"] == [480, 700]


@pytest.mark.parametrize("fate", ["taken", "removed", "lifted", "moved"])
def test_what_happens_to_her_seat_meanwhile(player, fate):
    nurse, bench, other = one(player, "helper"), one(player, "bench"), player.bring("bunny_f")
    nurse.walk_to(bench, "snap_0")
    player.wait(0.5)
    if fate == "taken":
        player.drag(other, bench)
    elif fate == "lifted":
        player.drag(bench, (900, 620))
    elif fate == "removed":
        bench.remove()
    else:
        bench.put_down((300, 545))
    finish(player, nurse)
    assert heard(player) == [["walk", fate == "moved"]]
    assert nurse.holder == (bench if fate == "moved" else None)
    assert other.holder == (bench if fate == "taken" else None)


def test_her_arrival_moves_nobody_else(player):
    nurse, other = one(player, "helper"), player.bring("bunny_f")
    place = other.position
    nurse.walk_to(place)
    finish(player, nurse)
    assert other.position == place and 60 < math.dist(nurse.position, place) < 250


def test_who_cannot_go_stays(player):
    nurse, baby = one(player, "helper"), player.bring("bunny_baby")
    assert baby.put_on(nurse, "arms") and not baby.walk_to((900, 700))
    nurse.fall_asleep()
    assert not (nurse.walk_to((900, 700)) or nurse.perform("wave") or nurse.busy)
    nurse.wake()
    assert nurse.walk_to((400, 700))
    finish(player, nurse)
    assert nurse.position == (400, 700) and baby.holder == nurse
    nurse.put_on(one(player, "cage"), "snap_0")
    assert not nurse.walk_to((900, 700)) and nurse.perform("wave")


def test_falling_asleep_ends_a_walk(player):
    nurse = one(player, "helper")
    ring(player, 1)
    nurse.fall_asleep()
    there = nurse.position
    player.wait(2)
    assert heard(player) == NONE_DONE and nurse.position == pytest.approx(there, abs=1)


def test_she_eats_by_herself_and_feeds_a_friend(player):
    nurse, friend = one(player, "helper"), player.bring("bunny_f")
    bun, stone = (one(player, "bell").make(f"clinic:{name}") for name in ("bun", "stone"))
    nurse.use(bun)
    nurse.use(bun, on=friend)
    nurse.use(stone, name="stone")
    finish(player, nurse)
    assert heard(player) == [["use", True], ["use", True], ["stone", False]]
    assert (bun.get("eaten"), bun.holder) == (2, nurse)
    assert nurse.get("last_meal") == friend.get("last_meal") == "clinic:bun"
    friend.use(bun)
    finish(player, friend)
    assert heard(player)[-1] == ["use", False] and bun.holder == nurse


@pytest.mark.parametrize("played_with", [False, True])
def test_a_missing_packs_actions_wait_unless_she_is_moved(player, tmp_path, played_with):
    player.go("floor0/gift_shop")
    pet = player.bring("bunny_f")
    pet.walk_to((144, 700))
    player.close()
    save = json.loads((path := tmp_path / "save.json").read_text())
    save["actions"]["bunny_f"][0]["pack"] = "clinic"
    path.write_text(json.dumps(save))
    with Player(["floor0"], path) as without:
        without.wait(2)
        assert without.saved()["actions"] == save["actions"]
        if played_with:
            without.drag("bunny_f", (800, 560))
        place = one(without, "bunny_f").position
    with Player(PACKS, path) as again:
        finish(again, pet := one(again, "bunny_f"))
        assert pet.position == (place if played_with else (144, 700))
        assert "actions" not in again.saved()


def test_odd_actions_in_a_save_end_or_are_kept(player, tmp_path):
    player.close()
    later = {"do": "juggle", "pack": "clinic"}
    odd = {"do": "walk", "pack": "clinic", "name": "odd", "to": "there", "thing": 7}
    save = player.saved() | {"actions": {"helper": [later, odd], "nobody": [odd]}}
    (tmp_path / "other.json").write_text(json.dumps(save))
    with Player(PACKS, tmp_path / "other.json") as again:
        again.wait(0.1)
        assert heard(again) == [["odd", False]]
        assert again.saved()["actions"] == {"helper": [later], "nobody": [odd]}


def test_mistakes_are_named(player):
    nurse = one(player, "helper")
    with pytest.raises(UnknownName, match="snap_0"):
        nurse.walk_to(one(player, "bench"), "snap_9")
    with pytest.raises(PackError, match="unknown animation 'curtsy"):
        nurse.perform("curtsy")
    with pytest.raises(PackError, match="goal= of walk_to"):
        nurse.walk_to("bench")
    with pytest.raises(PackError, match="32 actions"):
        for x in itertools.count():
            nurse.walk_to((x, 600))
