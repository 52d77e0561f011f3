"""Strokes to and fro: of a finger on furniture, and of a dragged thing in the air or on another."""

from __future__ import annotations

from ..._api import events
from ..._api.geometry import Point
from ..._core.engine.engine import Engine
from ..._core.things.entity import Entity
from ..._core.things.motions import WOBBLE
from ..._core.touch.picker import Picker
from .carrying import Carrying
from .grip import Grip

_OVERSHOOT = 70  # A stroke may turn this far beyond the furniture's touch area.


class Rubbing:
    def __init__(self, engine: Engine, picker: Picker, carrying: Carrying) -> None:
        self._engine, self._picker, self._carrying = engine, picker, carrying

    def furniture_under(self, grip: Grip) -> Entity | None:
        """The furniture on which the finger came down, for as long as it stays about it."""
        piece = grip.touched
        if not (piece and piece.is_furniture and self._picker.shapes_of(piece)):
            return None
        area = self._picker.area_of(piece).grown(_OVERSHOOT)
        return piece if area.contains(self._engine.camera.in_room(grip.point)) else None

    def stroke(self, grip: Grip) -> None:
        """The finger has just turned once more."""
        point = self._engine.camera.in_room(grip.point)
        if held := grip.held:
            self._tell(held, None, point)
            aim = self._picker.aim(self._carrying.drag(grip))
            near = ((e.is_furnishing, aim.rank(e), far, e.id, e) for e, far in aim.under.items())
            if nearest := min(near, default=None):
                self._tell(nearest[-1], held, point)
        elif not grip.spent and (piece := self.furniture_under(grip)):
            if not piece.kind.doing("rubbed"):
                self.wobble(piece)
            self._tell(piece, None, point)

    def hear(self, event: events.Rubbed) -> None:
        """Tell the behaviours of both things, and rock a baby that is swayed in somebody's arms."""
        engine = self._engine
        rubbed, by = engine.entity(event.thing), event.by and engine.entity(event.by)
        at = engine.layout.frame(rubbed).unapply(event.point)
        engine.call(rubbed, "rubbed", by, at)
        if by:
            engine.call(by, "rubbed_on", rubbed, at)
        else:
            for baby in rubbed.babies():
                self._rock(baby)

    def _rock(self, baby: Entity) -> None:
        if baby.body and not baby.body.asleep:
            self._engine.do.change(baby, "slept", asleep=True)
            self._engine.do.sparkle(baby, "ui/heart")
            self._engine.do.play(baby, "sfx_baby_coo")

    def wobble(self, piece: Entity) -> None:
        if WOBBLE not in piece.animations:
            self._engine.animator.play(piece, WOBBLE)
            self._engine.play("sfx_boing", gain=0.5, pitch=0.8)

    def _tell(self, rubbed: Entity | None, by: Entity | None, point: Point) -> None:
        if rubbed:
            self._engine.events.emit(events.Rubbed, rubbed, by, point)
