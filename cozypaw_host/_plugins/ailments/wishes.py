"""The wish of each ill figure, as a button that hands over what helps or shows the way to it."""

from __future__ import annotations

import math
from collections.abc import Generator, Sequence
from functools import partial

from ..._api import events
from ..._api.geometry import Box, Point
from ..._api.handles import Pet, Thing
from ..._api.interaction import Button
from ..._api.shapes import Picture, Shape
from ..._core.engine.engine import Engine
from ..._core.packs.known import KnownKind
from ..._core.painting.paw import PAW_SECONDS, paw
from ..._core.painting.style import square
from ..._core.things.entity import Entity
from ..._core.things.motions import LENS, PATH, REFUSE
from ...hookspecs import hookimpl
from .help import Help, hand_over, help_for

_SIZE, _PICTURE, _WAY_ZOOM = 100, 62, 1.8
# From the face, in the order of liking.
_PLACES: tuple[Point, ...] = (
    (100, -112),
    (-100, -112),
    (138, -24),
    (-138, -24),
    (0, -170),
    (130, 70),
    (-130, 70),
)
_ON_SCREEN = Box(60, 60, 1220, 660)
_WAY_SECONDS = 4 * PAW_SECONDS
_LIKING = (
    400  # A place is as good as the one before it if it hides this much less, in square units.
)
_STRIDE = 58
_Answers = list[Sequence[Button]]


class Wishes:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._ill: tuple[object, dict[Entity, Help]] = (None, {})  # And for what revision.
        self._offsets: tuple[object, dict[Entity, Point]] = (None, {})  # And among what buttons.
        self._way: tuple[Entity, float] | None = None  # Who is shown the way, and since when.
        self._elevator: Point | None = None

    @hookimpl(wrapper=True)
    def cozypaw_buttons(self) -> Generator[None, _Answers, _Answers]:
        """It sees all the other buttons, so that no wish lies on one."""
        answers = yield
        if not self._wishing() or self._engine.camera.gliding:
            return answers
        others = [button for answer in answers for button in answer]
        self._elevator = next((one.box.centre for one in others if one.name == "elevator"), None)
        offsets = self._placed([self._engine.camera.touch_area(one.box) for one in others])
        return [
            [self._button(one, at) for one, at in offsets.items() if self._shows(one)],
            *answers,
        ]

    @hookimpl
    def cozypaw_event(self, event: events.Event) -> None:
        if isinstance(event, events.Tapped | events.Lifted | events.BackgroundTapped):
            self._way = None
        elif isinstance(event, events.Dropped | events.ActionEnded):
            self._offsets = (None, self._offsets[1])

    @hookimpl
    def host_next_moment(self) -> float | None:
        return 0 if self._guided() else None

    @hookimpl
    def host_draw_front(self) -> list[Shape]:
        """Paw prints lead to the machine, or to the elevator, and the paw shows the drag."""
        engine, figure = self._engine, self._guided()
        machine = figure and self._wishing()[figure].machine
        if not (self._way and figure and machine) or engine.camera.gliding:
            return []
        end = _entry(engine, machine) if machine.room == figure.room else self._elevator
        start, seconds = engine.layout.centre(figure), engine.clock.real_time - self._way[1]
        if end is None:
            return []
        face = engine.layout.skeleton(figure).box.grown(12)
        prints = (one for one in _prints(start, end, seconds) if not face.contains(one.at))
        return [*prints, *paw(start, end, seconds / PAW_SECONDS % 1)]

    def _wishing(self) -> dict[Entity, Help]:
        """The ill figures in view that are awake and within reach."""
        engine, room = self._engine, self._engine.camera.room
        if self._ill[0] != (room, engine.tree.revisions[room]):
            ill = (e for e in engine.tree.showing(room) if e.body and e.body.ailing)
            awake = (e for e in ill if e.body and not (e.body.asleep or e.dragged))
            reached = sorted(filter(engine.reachable, awake), key=lambda e: e.id)
            helps = {one: found for one in reached if (found := help_for(engine, one))}
            self._ill = ((room, engine.tree.revisions[room]), helps)
        return self._ill[1]

    def _guided(self) -> Entity | None:
        if self._way and self._engine.clock.real_time - self._way[1] < _WAY_SECONDS:
            found = self._wishing().get(self._way[0])
            return self._way[0] if found and found.machine else None
        return None

    @staticmethod
    def _shows(figure: Entity) -> bool:
        return not any(name in figure.animations for name in (LENS, REFUSE, PATH))

    def _placed(self, buttons: list[Box]) -> dict[Entity, Point]:
        """Each wish's offset from its face: clear of buttons and wishes, and hiding the least."""
        layout, wishing = self._engine.layout, self._wishing()
        known = ([(one, one.place) for one in wishing], buttons)
        if self._offsets[0] != known:
            showing = self._engine.tree.showing(self._engine.camera.room)
            faces = [square(layout.skeleton(one).face, 110) for one in showing if one.body]
            things = [layout.box(one) for one in showing if not (one.is_furniture or one.wearer)]
            taken, offsets = list(buttons), {}
            for figure in wishing:
                boxes = {offset: self._box(figure, offset) for offset in _PLACES}
                costs = {
                    offset: sum(8 * box.overlap(one) for one in faces)
                    + sum(box.overlap(one) for one in things)
                    + _LIKING * _PLACES.index(offset)
                    - _SIZE**2 / 4 * (offset == self._offsets[1].get(figure))
                    for offset, box in boxes.items()
                    if not any(box.overlap(one) for one in taken)
                }
                if costs:
                    offsets[figure] = min(costs, key=costs.__getitem__)
                    taken.append(boxes[offsets[figure]])
            self._offsets = (known, offsets)
        return self._offsets[1]

    def _box(self, figure: Entity, offset: Point, zoom: float = 1) -> Box:
        skeleton = self._engine.layout.skeleton(figure)
        (x, y), far = skeleton.face, max(0.85, abs(skeleton.head.sy)) * (1 + (zoom - 1) / 2)
        within = _ON_SCREEN.grown(-_SIZE * (zoom - 1) / 2)
        return square(within.nearest((x + offset[0] * far, y + offset[1] * far)), _SIZE * zoom)

    def _button(self, figure: Entity, offset: Point) -> Button:
        kind, machine = self._wishing()[figure]
        guided = machine is not None and figure is self._guided()
        zoom = _WAY_ZOOM if guided else 1
        box = self._box(figure, offset, zoom)
        face: list[Shape] = [
            Picture("ui/thought", scale=0.92 * zoom, flip=offset[0] < 0),
            self._picture(
                machine.kind if machine and guided else kind, _PICTURE * zoom * (1 + 0.15 * guided)
            ),
        ]
        if machine is None:
            give = partial(self._give, kind, figure, box.centre)
            return Button(f"wish/{figure.id}", box, face, give, pull=give)
        if guided:
            face.append(Picture("ui/arrow", (0.36 * box.width, 0.3 * box.height), scale=0.62))
        return Button(f"wish/{figure.id}", box, face, partial(self._guide, figure, machine))

    def _picture(self, kind: KnownKind, size: float) -> Picture:
        drawing = self._engine.catalogue.drawing(kind.art, kind.pack)
        (x, y), scale = drawing.box.centre, size / max(drawing.box.width, drawing.box.height)
        at = (-x * scale, -3 - y * scale)
        return Picture(drawing.name, at, scale=scale, colours=kind.declared.colours)

    def _give(self, kind: KnownKind, figure: Entity, start: Point) -> Thing | None:
        engine = self._engine
        if (item := hand_over(engine, kind, figure, start)) is None:
            engine.do.refuse(figure, "ui/wants_free")
            return None
        engine.play("sfx_item_spawn")
        engine.do.react(figure, "wonder")
        engine.events.emit(events.BackgroundTapped, start)  # An open bubble or chest makes way.
        return engine.handle(item)

    def _guide(self, figure: Entity, machine: Entity) -> None:
        """The first tap shows the way, and a second takes it. On the machine, a tap starts it."""
        engine, pet = self._engine, self._engine.handle(figure)
        assert isinstance(pet, Pet)
        seats = (one.name for one in machine.kind.declared.snaps if not machine.guest(one.name))
        seat = next((name for name in seats if engine.do.fits(figure, machine, name)), None)
        shown, here = figure is self._guided(), machine.room == figure.room
        if figure.holder is machine or (shown and here and not seat):
            engine.events.emit(events.Tapped, machine)
        elif shown and here and seat:
            if not pet.walk_to(engine.handle(machine), seat):
                engine.do.attach(figure, machine, seat)
            self._way = None
        else:
            if shown:
                engine.services.go(machine.room, [figure])
            engine.events.emit(events.BackgroundTapped, pet.centre)
            engine.deliver()
            engine.play("sfx_bubble")
            engine.do.bounce(machine)
            self._way = (figure, engine.clock.real_time)


def _entry(engine: Engine, machine: Entity) -> Point:
    seats = machine.kind.declared.snaps
    return engine.layout.spot(machine, seats[0].name) if seats else engine.layout.centre(machine)


def _prints(start: Point, end: Point, seconds: float) -> list[Picture]:
    """They appear one after the other, left and right in turn."""
    steps = round(math.dist(start, end) / _STRIDE)
    heading = math.atan2(end[1] - start[1], end[0] - start[0])
    prints = []
    for step in range(1, min(steps, int(seconds * 12) + 1)):
        x, y = (a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
        aside = 13 * (-1) ** step
        at = (x - aside * math.sin(heading), y + aside * math.cos(heading))
        prints.append(Picture("ui/paw_print", at, turn=math.degrees(heading) + 90))
    return prints
