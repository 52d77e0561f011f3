"""Dressing and undressing, and pulling a worn instrument to a patient."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import partial

from .._api.geometry import Point
from .._api.interaction import Drag, Rank, Target
from .._core.engine.engine import Engine
from .._core.engine.hooks import TapClaim, TapOrder
from .._core.engine.uses import use, would_use
from .._core.packs.known import KnownKind
from .._core.things.entity import LAYERS, Attached, Carried, Entity, Loose
from .._core.touch.aim import Aim
from .._core.touch.picker import Picker
from ..hookspecs import hookimpl

_RATHER_FREE = 12  # A free place wins over a taken one that is up to this much nearer.
_ON_LIMB = 36


class OutfitService:
    def __init__(self, engine: Engine, picker: Picker) -> None:
        self._engine = engine
        self._picker = picker

    @hookimpl
    def host_fits(self, entity: Entity, holder: Entity, spot: str) -> bool | None:
        if not (holder.body and spot in LAYERS):
            return None
        return _layer_on(holder, entity.kind) == spot

    def dress(self, figure: Entity, kind: KnownKind, place: str | None) -> Entity | None:
        """See that it wears a piece of this kind, at that place or at any, and give that piece."""
        engine, layer = self._engine, _layer_on(figure, kind)
        if layer is None:
            return None
        for piece in figure.worn():
            if piece.kind is kind and place in (None, piece.body_place):
                return piece
        piece = engine.do.create(kind, Loose(figure.room, engine.layout.centre(figure)))
        self._wear(piece, figure, layer, place or self._place_for(piece, figure, layer, None))
        return piece

    @hookimpl
    def host_claim_tap(self, entity: Entity) -> TapClaim | None:
        if entity.wearer:
            return TapClaim(TapOrder.UNDRESS, partial(self._undress, entity, entity.wearer))
        return None

    @hookimpl
    def cozypaw_targets(self, drag: Drag) -> Sequence[Target]:
        engine, aim = self._engine, self._picker.aim(drag)
        if not aim.dragged.wear:
            return []
        needy = aim.in_need(lambda figure: engine.ailments.wanting(figure, aim.dragged.is_a))
        offers = (self._offer(aim, one, needy.get(one)) for one in aim.under if one.body)
        return list(filter(None, offers))

    def _offer(self, aim: Aim, figure: Entity, needed: Rank | None) -> Target | None:
        engine, piece, rank = self._engine, aim.dragged, needed or aim.rank(figure)
        owner, layer = engine.handle(figure), _layer_on(figure, piece.kind)
        offer = partial(Target, owner.centre, aim.under[figure], rank=rank, owner=owner)
        worn_on, usable = _pulled_from(piece), would_use(engine, piece, figure)
        if usable and worn_on and worn_on.holder is not figure:
            return offer(partial(self._examine, piece, figure, worn_on))
        if usable and not needed:
            return None  # Its behaviour offers that use.
        if layer is None:
            return offer(partial(owner.refuse, "ui/wants_baby"), refuses=True)
        dress = partial(self._dress, piece, figure, layer, aim.drag.finger)
        return offer(dress, yields=rank is Rank.NEAR)

    def _place_for(self, piece: Entity, figure: Entity, layer: str, near: Point | None) -> str:
        """A place that needs it, if there is one. Else the nearest, or the first that is free."""
        skeleton, places = self._engine.layout.skeleton(figure), piece.kind.body_places
        taken = {one.body_place for one in figure.guests if one.spot == layer}
        ailing = {one.place for one in self._engine.ailments.wanting(figure, piece.is_a)}

        def cost(place: str) -> int:
            far = math.dist(skeleton.body_place(place), near) if near else 0
            return round(far) + _RATHER_FREE * (place in taken)

        if needed := [place for place in places if place in ailing]:
            # Of two hurt limbs, a leg cast takes the leg unless it is let go right on the arm.
            return nearest if cost(nearest := min(needed, key=cost)) <= _ON_LIMB else needed[0]
        return min(places, key=cost, default="")

    def _wear(self, piece: Entity, figure: Entity, layer: str, place: str) -> None:
        """What is in its way drops beside the figure."""
        piece.chosen_place = place
        for old in figure.in_the_way(piece, layer):
            self._engine.do.put_down(old)
        self._engine.do.attach(piece, figure, layer)

    def _dress(self, piece: Entity, figure: Entity, layer: str, finger: Point) -> None:
        self._wear(piece, figure, layer, self._place_for(piece, figure, layer, finger))
        self._engine.do.bounce(figure)
        self._engine.do.sparkle(figure)
        self._engine.do.play(figure, "sfx_dress")

    def _undress(self, piece: Entity, wearer: Entity) -> None:
        self._engine.do.put_down(piece)
        self._engine.do.bounce(wearer)
        self._engine.do.play(wearer, "sfx_dress")

    def _examine(self, instrument: Entity, patient: Entity, worn_on: Attached) -> None:
        """It is used, and then goes back onto its wearer if she is in the room."""
        use(self._engine, instrument, patient)
        at_hand = isinstance(instrument.place, Carried) and worn_on.holder.room == patient.room
        if at_hand and self._engine.do.move(instrument, worn_on):
            self._engine.do.bounce(worn_on.holder)


def _layer_on(figure: Entity, kind: KnownKind) -> str | None:
    """The spot on which the figure would wear such a piece, if it can."""
    wear = kind.wear
    suits = wear and (figure.is_a("baby") or not wear.babies_only)
    return LAYERS[wear.layer - 1] if wear and suits else None


def _pulled_from(piece: Entity) -> Attached | None:
    """Where a dragged piece was worn until the finger took it."""
    rested = piece.place.rested if isinstance(piece.place, Carried) else None
    return rested if isinstance(rested, Attached) and rested.spot in LAYERS else None
