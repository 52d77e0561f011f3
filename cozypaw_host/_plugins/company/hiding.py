"""Figures hide in what has a `Hideout`, with their ears out, and pop out at a tap."""

from __future__ import annotations

import math
from functools import partial

from ..._api.interaction import Drag, Rank, Target
from ..._api.stock.hideout import Hideout
from ..._core.changes.feelings import comfort, say
from ..._core.engine.engine import Engine
from ..._core.engine.hooks import TapClaim, TapOrder
from ..._core.placement.floor import BACK
from ..._core.placement.hideouts import hideouts_of
from ..._core.things.entity import Attached, Entity
from ..._core.things.motions import FLY
from ..._core.touch.aim import Aim
from ..._core.touch.picker import Picker
from ...hookspecs import hookimpl

_INTO_IT = 46  # From the feet of a figure that is held over it to the rim.
_TALL = 170  # A figure may be stood in front of what is taller, with the finger on both.
_LEAP, _LEAP_SECONDS = 130, 0.6
_SURPRISED = 320  # How near those are who start at it.


class Hiding:
    def __init__(self, engine: Engine, picker: Picker) -> None:
        self._engine, self._picker = engine, picker

    @hookimpl
    def host_fits(self, entity: Entity, holder: Entity, spot: str) -> bool | None:
        if spot not in hideouts_of(holder):
            return None
        return bool(entity.body) and not any(one.body for one in holder.lineage())

    @hookimpl
    def cozypaw_targets(self, drag: Drag) -> list[Target]:
        engine, aim, targets = self._engine, self._picker.aim(drag), []
        for thing in self._picker.reachable() if aim.dragged.body else ():
            for spot, hideout in hideouts_of(thing).items():
                rank = self._rank(aim, thing, hideout)
                if not (rank and engine.do.fits(aim.dragged, thing, spot)):
                    continue
                at, owner = engine.layout.frame(thing).apply(hideout.at), engine.handle(thing)
                offer = partial(Target, at, drag.reach(at), rank=rank, owner=owner)
                if thing.guest(spot):
                    targets.append(offer(partial(owner.refuse, "ui/wants_free"), refuses=True))
                else:
                    targets.append(offer(partial(self._hide, aim.dragged, thing, spot)))
        return targets

    @hookimpl
    def host_claim_tap(self, entity: Entity) -> TapClaim | None:
        touched = (one for one in (*entity.lineage(), *entity.guests) if one.is_hiding)
        hider = next(touched, None)
        return TapClaim(TapOrder.COMPANY, partial(self._pop_out, hider)) if hider else None

    def _rank(self, aim: Aim, thing: Entity, hideout: Hideout) -> Rank | None:
        """None unless the finger is on it, or the figure's feet are held into it."""
        layout = self._engine.layout
        at, feet = layout.frame(thing).apply(hideout.at), layout.frame(aim.dragged)[:2]
        foot_line = layout.frame(thing).y
        if aim.dragged.friends() and feet[1] >= BACK:
            return None  # They are only walked past it.
        if aim.meant is thing and math.dist(aim.drag.finger, at) <= hideout.reach:
            before_it = layout.box(thing).height > _TALL and feet[1] > max(foot_line + 20, BACK)
            return None if before_it and foot_line >= BACK else Rank.USE
        into_it = math.dist(feet, at) <= _INTO_IT and feet[1] < foot_line - 20
        return Rank.PLACE if into_it and hideout.towards == "up" else None

    def _hide(self, figure: Entity, thing: Entity, spot: str) -> None:
        do = self._engine.do
        if do.move(figure, Attached(thing, spot), hop=True):
            do.play(thing, "sfx_put_away")
            do.bounce(thing)
            do.react(figure, "giggle")

    def _pop_out(self, figure: Entity) -> None:
        engine, thing = self._engine, figure.holder
        assert thing and figure.body
        x, y = engine.layout.frame(thing)[:2]
        if figure.body.asleep:
            engine.ailments.wake(figure)
        engine.do.put_down(figure, (x, y + 30))
        if flying := figure.animations.get(FLY):
            leap = flying.detail._replace(arc=_LEAP, grows=True)
            engine.clock.animate(figure, FLY, _LEAP_SECONDS, detail=leap)
        engine.do.bounce(thing)
        engine.do.sparkle(thing)
        engine.do.play(thing, "sfx_boing")
        comfort(engine, figure)
        engine.do.react(figure, "wave")
        say(engine, figure, "sfx_hello")
        for other in engine.tree.showing(figure.room):
            near = other.body and abs(engine.layout.frame(other).x - x) <= _SURPRISED
            if near and other is not figure:
                engine.do.react(other, "wonder")
