"""Walks everything that the four floors and the host declare."""

import pytest

from cozypaw_host import Furniture, Item, LightSwitch
from cozypaw_host._core.things.entity import Loose
from cozypaw_host._game import open_catalogue
from cozypaw_host.testing import Player
from support.looking import FLOORS

CATALOGUE = open_catalogue(FLOORS)[0]
KINDS = {k.id: k for k in CATALOGUE.kinds.values() if isinstance(k.declared, Item | Furniture)}
ITEMS = [kind for kind in KINDS.values() if isinstance(kind.declared, Item)]
OPENS_A_PAGE = "host:wardrobe"


def pair(prepare):
    """Two equal games, so that a tap's motion can be told from what moves by itself."""
    players = Player(FLOORS), Player(FLOORS)
    return players, [prepare(player) for player in players]


def looks(player, thing):
    entity = player._game.engine.entity(thing)
    ops = player._game.screen.scene.painted(entity.root).ops
    return [(op.image.names, *op[1:]) if hasattr(op, "image") else str(type(op)) for op in ops]


def answers(tapped, twin, thing, same_thing):
    """Whether it sounds, and looks unlike its untapped twin, after the finger has left."""
    tapped.press(thing)
    tapped.sounds.clear()
    tapped.release()
    moved = False
    for _ in range(6):
        tapped.wait(0.1)
        twin.wait(tapped._game.engine.clock.time - twin._game.engine.clock.time - 1e-9)
        moved = moved or looks(tapped, thing) != looks(twin, same_thing)
    return moved and bool(tapped.sounds)


def test_there_are_120_kinds_of_object_and_25_outfit_pieces():
    assert len(KINDS) >= 120
    assert sum(kind.declared.wear is not None for kind in ITEMS) >= 25


@pytest.mark.parametrize("room", CATALOGUE.rooms)
def test_all_furniture_answers_a_tap_with_motion_and_sound(room):
    def prepare(player):
        player.go(room)
        for pet in player.find("figure"):
            player.go("garden/party" if room != "garden/party" else "floor1/lab")
            player.bring(pet)
            player.go(room)
        return [t for t in player.find("chest")[0].world.things() if "/" in t.id]

    (tapped, twin), (things, twins) = pair(prepare)
    dead = []
    for thing, same in sorted(zip(things, twins, strict=True), key=lambda p: p[0].is_a("chest")):
        if not answers(tapped, twin, thing, same):
            dead.append(thing.id)
        tapped.go(room)  # A door leads away.
    assert len(things) >= 4 and dead == []


@pytest.mark.parametrize("pack", ["host", *FLOORS])
def test_every_item_answers_a_tap_and_all_but_furniture_can_be_held(pack):
    def prepare(player):
        player.go("floor1/xray")
        player.drag(player.bring("bunny_m"), (250, 556))

    (tapped, twin), _ = pair(prepare)
    dead, unheld = [], []
    for kind in (kind for kind in ITEMS if kind.pack == pack and kind.id != OPENS_A_PAGE):
        things = []
        for player in (tapped, twin):
            engine = player._game.engine
            item = engine.do.create(engine.catalogue.kinds[kind.id], Loose(player.room, (700, 700)))
            things.append(engine.handle(item))
        if not answers(tapped, twin, *things):
            dead.append(kind.id)
        tapped.wait(2)
        tapped.drag(things[0], tapped.hand("bunny_m", "right"))
        if (things[0].spot == "hand_right") == kind.declared.furniture:
            unheld.append(kind.id)
        for player in (tapped, twin):
            engine = player._game.engine
            for one in engine.tree.showing(player.room):
                if one.is_item and one in engine.tree:
                    engine.do.delete(one)
    assert (dead, unheld) == ([], [])


def test_every_item_has_a_use_of_its_own():
    def wanted_by_a_slot(kind):
        names = {kind.name, kind.id, *kind.declared.tags}
        return any(names & set(slot.takes) for k in KINDS.values() for slot in k.declared.slots)

    def has_use(kind):
        declared = kind.declared
        acts = any(kind.doing(deed) for deed in ("use", "take", "tapped", "step"))
        return acts or declared.wear or declared.snaps or declared.floats or wanted_by_a_slot(kind)

    assert [kind.id for kind in ITEMS if not has_use(kind)] == [OPENS_A_PAGE]


@pytest.mark.parametrize("room", CATALOGUE.rooms)
def test_each_room_has_life_a_night_and_a_surprise(room):
    with Player(FLOORS) as player:
        player.go(room)
        assert player.find("surprise")
        seen = set()
        for _ in range(8):
            player.wait(0.7)
            seen.add(str(looks(player, player.find("lively")[0])))
        assert len(seen) > 1
        world = player.find("chest")[0].world
        switch = next(
            thing
            for thing in world.things()
            if thing.kind in KINDS
            and any(isinstance(one, LightSwitch) for one in KINDS[thing.kind].behaviours)
        )
        player.tap(switch)
        assert world.dark()
        player.restart()
        assert player.find("chest")[0].world.dark()
