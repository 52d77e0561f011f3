"""Fingers on the room: taps, lifts, drops, swipes, and carrying things over the screen's edge."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

from .._api import events
from .._api.geometry import Point
from .._api.interaction import Drag, Target, Touch
from .._api.shapes import Picture, Shape
from .._core.view.picker import Picker
from .._core.world.engine import Engine
from .._core.world.entity import Carried, Entity
from .._core.world.layout import ROOM
from .._core.world.motions import FLY
from ..hookspecs import hookimpl

_SWIPE = 150
_EDGE = 44
_EDGE_SECONDS = 0.7
_MOST_SWING = 24
_CROWD = 50


@dataclass
class _Grip:
    """One finger, and what it came down on."""

    point: Point
    pressed: Entity | None
    liftable: Entity | None
    room: str
    held: Entity | None = None
    spent: bool = False  # It has lifted or swiped once, or was cut short.
    offset: Point = (0, 0)  # From the finger to the held thing's origin.
    target: Target | None = None
    at_edge_since: float | None = None


class DragService:
    def __init__(self, engine: Engine, picker: Picker) -> None:
        self._engine = engine
        self._picker = picker
        self._grips: dict[int, _Grip] = {}
        self._steps = 0

    @hookimpl
    def cozypaw_touch(self, touch: Touch) -> None:
        if touch.phase == "down" and touch.finger not in self._grips:
            self._down(touch)
        grip = self._grips.get(touch.finger)
        if grip is None or touch.phase == "down":
            return
        if grip.held and not self._still_holds(grip):
            grip.held = None
        grip.point = touch.point
        if touch.moved and not grip.spent and touch.phase != "cancel":
            self._unpress(grip)
            self._start(grip, touch)
        if grip.held:
            self._follow(grip)
        if touch.phase != "move":
            del self._grips[touch.finger]
            self._end(grip, touch)

    @hookimpl
    def host_pulled(self, touch: Touch, entity: Entity) -> None:
        engine = self._engine
        if entity in engine.house and not entity.is_furniture and not entity.dragged:
            grip = self._grips[touch.finger] = _Grip(touch.point, None, None, engine.camera.room)
            x, y = engine.layout.own_box(entity).centre
            self._lift(grip, entity, (-x, -y))

    @hookimpl
    def cozypaw_step(self) -> None:
        self._steps += 1
        house = self._engine.house
        # In a crowded room the glow is looked for in turns. A drop always looks afresh.
        turns = 1 + len(house.roots[self._engine.camera.room]) // _CROWD
        for index, grip in enumerate(self._holding()):
            assert grip.held
            grip.held.swing *= 0.88
            self._draw_in(grip)
            self._follow(grip)
            if (self._steps + index) % turns == 0:
                grip.target = self._target(grip)
            self._pan_at_edge(grip)

    @hookimpl
    def cozypaw_event(self, event: events.Event) -> None:
        if isinstance(event, events.RoomEntered):
            for grip in self._holding():
                self._follow(grip)

    @hookimpl
    def cozypaw_draw(self) -> Sequence[Shape]:
        size = round(1 + 0.08 * math.sin(self._engine.clock.real_time * 7), 2)
        targets = (grip.target for grip in self._holding())
        return [Picture("ui/glow", t.at, scale=size) for t in targets if t and not t.refuses]

    def _still_holds(self, grip: _Grip) -> bool:
        """A machine or the elevator may have taken the thing out of the finger."""
        held = grip.held
        if held is None or held not in self._engine.house:
            return False
        return isinstance(held.place, Carried) and not held.place.riding

    def _holding(self) -> list[_Grip]:
        return [grip for grip in self._grips.values() if self._still_holds(grip)]

    def _down(self, touch: Touch) -> None:
        engine = self._engine
        point = engine.camera.in_room(touch.point)
        inside = ROOM.left - 20 <= point[0] <= ROOM.right + 20
        pressed = self._picker.tapped(point) if inside else None
        liftable = self._picker.lifted(point) if inside else None
        self._grips[touch.finger] = _Grip(touch.point, pressed, liftable, engine.camera.room)
        if pressed:
            self._show_pressed(pressed)
            engine.play("sfx_tap")

    def _show_pressed(self, entity: Entity) -> None:
        pressed = any(grip.pressed is entity for grip in self._grips.values())
        self._engine.house.set_pressed(entity, pressed)

    def _unpress(self, grip: _Grip) -> Entity | None:
        pressed, grip.pressed = grip.pressed, None
        if pressed:
            self._show_pressed(pressed)
        return pressed

    def _available(self, entity: Entity) -> bool:
        engine = self._engine
        here = entity in engine.house and entity.room == engine.camera.room
        return here and not isinstance(entity.place, Carried) and engine.reachable(entity)

    def _start(self, grip: _Grip, touch: Touch) -> None:
        engine = self._engine
        if grip.liftable is None:
            dx, dy = touch.point[0] - touch.start[0], touch.point[1] - touch.start[1]
            if abs(dx) >= _SWIPE and abs(dx) > abs(dy):
                grip.spent = True
                if not self._holding() and grip.room == engine.camera.room:
                    engine.pan(-1 if dx > 0 else 1)
            return
        grip.spent = True
        if self._available(grip.liftable):
            entity, start = grip.liftable, engine.camera.in_room(touch.start)
            if entity.body:
                # It stands up in the finger, gripped where it was touched.
                face, own = engine.layout.skeleton(entity).face, engine.layout.own_box(entity)
                x, y = (
                    (face[0], face[1] - own.top * 0.72)
                    if entity.holder
                    else engine.layout.frame(entity)[:2]
                )
            else:
                (x, y), own = engine.layout.centre(entity), engine.layout.own_box(entity)
                x, y = x - own.centre[0], y - own.centre[1]
            self._lift(grip, entity, (x - start[0], y - start[1]))
            engine.play("sfx_pickup")
            if entity.voice:
                baby = entity.is_a("baby")
                engine.play(entity.voice, entity.kind.pack, pitch=1.35 if baby else 1)

    def _lift(self, grip: _Grip, entity: Entity, offset: Point) -> None:
        engine = self._engine
        assert not isinstance(entity.place, Carried)
        grip.held, grip.offset, grip.spent = entity, offset, True
        entity.swing = 0
        entity.animations.pop(FLY, None)
        engine.house.touch(entity)
        engine.do.move(entity, Carried(engine.camera.room, self._origin(grip), entity.place))
        engine.events.emit(events.Lifted, entity)

    def _origin(self, grip: _Grip) -> Point:
        x, y = self._engine.camera.in_room(self._engine.camera.screen.nearest(grip.point))
        return x + grip.offset[0], y + grip.offset[1]

    def _draw_in(self, grip: _Grip) -> None:
        """A thing that was picked up by a near miss slides under the finger."""
        assert grip.held
        box = self._engine.layout.own_box(grip.held)
        x, y = box.grown(-min(box.width, box.height) / 4).nearest(
            (-grip.offset[0], -grip.offset[1])
        )
        if not box.contains((-grip.offset[0], -grip.offset[1])):
            grip.offset = (grip.offset[0] * 0.7 - x * 0.3, grip.offset[1] * 0.7 - y * 0.3)

    def _follow(self, grip: _Grip) -> None:
        engine, entity = self._engine, grip.held
        assert entity and isinstance(entity.place, Carried)
        before, at = entity.place, self._origin(grip)
        if before.room != engine.camera.room:
            engine.house.move(entity, Carried(engine.camera.room, at, before.rested))
        elif at != before.at:
            if not engine.camera.gliding:
                swing = entity.swing + (at[0] - before.at[0]) * 0.16
                entity.swing = min(max(swing, -_MOST_SWING), _MOST_SWING)
            engine.house.slide(entity, at)

    def _target(self, grip: _Grip) -> Target | None:
        engine = self._engine
        assert grip.held
        finger = engine.camera.in_room(grip.point)
        drag = Drag(engine.handle(grip.held), finger, engine.layout.centre(grip.held))
        answers = engine.hook.cozypaw_targets(world=engine.world, drag=drag)
        offers: list[Target] = [target for answer in answers for target in answer]
        firm = [t.owner for t in offers if t.owner and not t.yields and not t.refuses]
        offers = [t for t in offers if not (t.yields and t.owner in firm)]
        return min(offers, key=lambda t: (t.refuses, t.distance, t.at), default=None)

    def _pan_at_edge(self, grip: _Grip) -> None:
        engine, camera = self._engine, self._engine.camera
        x = grip.point[0]
        side = -1 if x < ROOM.centre[0] else 1
        beyond = x <= max(camera.screen.left + _EDGE, 0) or x >= min(
            camera.screen.right - _EDGE, ROOM.right
        )
        on_arrow = camera.touch_area(camera.arrow(side)).contains(grip.point)
        glowing = grip.target is not None and not grip.target.refuses
        if not (beyond or on_arrow) or glowing or camera.gliding or len(self._holding()) > 1:
            grip.at_edge_since = None
        elif grip.at_edge_since is None:
            grip.at_edge_since = engine.clock.real_time
        elif engine.clock.real_time - grip.at_edge_since >= _EDGE_SECONDS - 0.02:
            grip.at_edge_since = None
            engine.pan(side)

    def _end(self, grip: _Grip, touch: Touch) -> None:
        engine, pressed = self._engine, self._unpress(grip)
        if entity := grip.held:
            target = self._target(grip) if touch.phase == "up" else None
            if target:
                target.drop()
            if self._still_holds(grip):
                engine.do.set_down(entity, step_aside=bool(target and target.owner))
            engine.events.emit(events.Dropped, entity)
        elif touch.phase != "up" or touch.moved or grip.room != engine.camera.room:
            return
        elif pressed:
            if self._available(pressed):
                if not pressed.is_furniture:
                    engine.house.touch(pressed)
                engine.events.emit(events.Tapped, pressed)
        elif touch.short_tap:
            x = engine.camera.in_room(touch.point)[0]
            engine.events.emit(events.BackgroundTapped, engine.camera.in_room(touch.point))
            if not ROOM.left <= x <= ROOM.right and not self._holding():
                engine.pan(-1 if x < 0 else 1)
