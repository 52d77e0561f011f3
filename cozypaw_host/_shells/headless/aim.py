"""Where the test player puts its finger: on the surest point, or anywhere on a picture."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import reduce
from random import Random

from ..._api.geometry import Box, Point
from ..._api.interaction import Button
from ..._core.screen.screen import Screen
from ..._core.things.entity import LAYERS, Entity

_GRID = 10
_SNAPS = 35
_MOST_TRIES = 400
_AROUND = [(math.cos(i * math.pi / 4), math.sin(i * math.pi / 4)) for i in range(8)]


def touch_point(screen: Screen, entity: Entity) -> Point:
    """The point at which a finger most surely means this thing."""
    picker, layout = screen.picker, screen.engine.layout
    boxes = picker.shapes_of(entity)
    if not boxes:
        return layout.centre(entity)
    aim = picker.centre_of(entity)
    spot = free_spot(screen, entity, None) if entity.is_furniture else None
    aim = spot or aim
    buttons = [screen.engine.camera.touch_area(button.box) for button in screen.buttons()]
    visible = screen.engine.camera.screen

    def means_it(point: Point) -> bool:
        if not visible.contains(point) or any(area.contains(point) for area in buttons):
            return False
        stays = entity.is_furniture or entity.spot in LAYERS
        return picker.tapped(point) is entity and (stays or picker.lifted(point) is entity)

    # Much of a stretcher is hidden by its load, so its safe part is far from its middle.
    weight = 60 if entity.is_item and entity.kind.declared.snaps and entity.guests else 12

    def doubt(point: Point) -> float:
        """A miss in any direction should still mean it."""
        ring = [(point[0] + far * x, point[1] + far * y) for far in (20, 40) for x, y in _AROUND]
        return sum(not means_it(one) for one in ring) * weight + math.dist(point, aim)

    if means_it(aim) and doubt(aim) == 0:
        return aim
    box = reduce(Box.union, boxes).grown(_GRID * 3)
    step = max(_GRID, round(max(box.width, box.height) / 22))
    xs, ys = (range(round(a), round(b) + 1, step) for a, b in (box[::2], box[1::2]))
    points = sorted(
        filter(means_it, [aim, *((x, y) for x in xs for y in ys)]), key=lambda p: math.dist(p, aim)
    )
    if spot:  # So that a thing let go there also snaps.
        points = [point for point in points if math.dist(point, spot) <= _SNAPS] or points
    best, least = aim, math.inf
    for point in points:
        if math.dist(point, aim) >= least:
            break
        if (value := doubt(point)) < least:
            best, least = point, value
    return best


def free_spot(screen: Screen, holder: Entity, guest: Entity | None) -> Point | None:
    engine = screen.engine
    snaps = [snap.name for snap in holder.kind.declared.snaps]
    for name in snaps if snaps and guest is None else holder.kind.spots:
        free = holder.guest(name) in (None, guest)
        if free and (guest is None or engine.do.fits(guest, holder, name)):
            return engine.layout.spot(holder, name)
    return None


def drop_point(screen: Screen, onto: Entity, dragged: Entity | None) -> Point:
    """Where to let `dragged` go, to give it to `onto`."""
    engine = screen.engine
    if onto.babies():  # The baby lies over the tummy.
        return engine.layout.skeleton(onto).face
    if onto.body or dragged is None:
        return engine.layout.centre(onto)
    if spot := free_spot(screen, onto, dragged):
        return spot
    surfaces = getattr(onto.kind.declared, "surfaces", ())
    if dragged.is_item and surfaces:
        top = surfaces[0]
        return engine.layout.frame(onto).apply(((top.left + top.right) / 2, top.y - 30))
    sort = onto.kind.declared.snaps if dragged.body else onto.kind.declared.slots
    return engine.layout.spot(onto, sort[0].name) if sort else engine.layout.centre(onto)


def anywhere_to_tap(screen: Screen, entity: Entity, random: Random) -> Point:
    """A random point of its picture at which a tap means it, or else `touch_point`."""
    found = _anywhere(screen, entity, random, lambda at: screen.picker.tapped(at) is entity)
    return found or touch_point(screen, entity)


def anywhere_to_grab(screen: Screen, entity: Entity, random: Random) -> Point:
    """A random point of what shows of it, or else `touch_point`. Clothes count as their wearer."""

    def shows(point: Point) -> bool:
        front = screen.picker.at(point)[0]
        return front is entity or (front.spot in LAYERS and screen.picker.lifted(point) is entity)

    return _anywhere(screen, entity, random, shows) or touch_point(screen, entity)


def anywhere_to_drop(screen: Screen, onto: Entity, dragged: Entity | None, random: Random) -> Point:
    """A random point of what shows of `onto` once `dragged` is lifted, or else `drop_point`."""
    lifted, shapes = dragged.family() if dragged else [], screen.picker.for_drops()

    def shows(point: Point) -> bool:
        front = next((one for one in shapes.at(point) if one not in lifted), None)
        return front is not None and onto in (front, front.wearer)

    found = _anywhere(screen, onto, random, shows, lambda one: shapes.own.get(one, []))
    return found or drop_point(screen, onto, dragged)


def _anywhere(
    screen: Screen,
    entity: Entity,
    random: Random,
    counts: Callable[[Point], bool],
    shapes_of: Callable[[Entity], list[Box]] | None = None,
) -> Point | None:
    """Evenly spread over its shapes and those of its clothes, on screen and under no button."""
    worn = (guest for guest in entity.guests if guest.spot in LAYERS)
    boxes = [box for one in (entity, *worn) for box in (shapes_of or screen.picker.shapes_of)(one)]
    if not boxes:
        return None
    around, camera = reduce(Box.union, boxes), screen.engine.camera
    buttons = [camera.touch_area(button.box) for button in screen.buttons()]
    for _ in range(_MOST_TRIES):
        point = random.uniform(around.left, around.right), random.uniform(around.top, around.bottom)
        free = camera.screen.contains(point) and not any(one.contains(point) for one in buttons)
        if free and any(box.contains(point) for box in boxes) and counts(point):
            return point
    return None


def named_buttons(screen: Screen) -> dict[str, Button]:
    """A bare name goes to the host's button, or else to that of the pack that loaded first."""
    keyed, packs = screen.keyed_buttons(), list(screen.engine.catalogue.packs)
    first = {
        key.name: key for key in sorted(keyed, key=lambda k: (packs.index(k.pack), k), reverse=True)
    }
    return {
        key.name if first[key.name] == key else f"{key.pack}:{key.name}": button
        for key, button in keyed.items()
    }
