"""Dressing and undressing."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from .._api.declarations import Wear
from .._api.handles import Thing
from .._api.interaction import Drag, Target
from .._core.packs.catalogue import KnownKind
from .._core.view.picker import Picker
from .._core.world.engine import Engine
from .._core.world.entity import LAYERS, Entity, Loose
from .._core.world.hooks import TapClaim, TapOrder
from ..hookspecs import hookimpl


class OutfitService:
    def __init__(self, engine: Engine, picker: Picker) -> None:
        self._engine = engine
        self._picker = picker

    @hookimpl
    def host_fits(self, entity: Entity, holder: Entity, spot: str) -> bool | None:
        if not (holder.body and spot in LAYERS):
            return None
        return _layer_on(holder, entity.wear) == spot

    @hookimpl
    def host_dress(self, figure: Entity, kind: KnownKind) -> Entity | None:
        engine, layer = self._engine, _layer_on(figure, kind.wear)
        if layer is None:
            return None
        piece = figure.guest(layer)
        if piece is None or piece.kind is not kind:
            piece = engine.do.create(kind, Loose(figure.room, engine.layout.centre(figure)))
            _wear(engine.handle(piece), engine.handle(figure), layer)
        return piece

    @hookimpl
    def host_claim_tap(self, entity: Entity) -> TapClaim | None:
        piece = self._engine.handle(entity)
        if piece.spot in LAYERS and piece.holder:
            return TapClaim(TapOrder.UNDRESS, partial(_undress, piece, piece.holder))
        return None

    @hookimpl
    def cozypaw_targets(self, drag: Drag) -> Sequence[Target]:
        wear, targets = self._engine.entity(drag.thing).wear, []
        for figure, distance in self._picker.under(drag).items():
            if figure.body and wear:
                owner, layer = self._engine.handle(figure), _layer_on(figure, wear)
                refuse = partial(owner.refuse, "ui/wants_baby")
                drop = partial(_dress, drag.thing, owner, layer) if layer else refuse
                targets.append(Target(owner.centre, distance, drop, owner=owner, refuses=not layer))
        return targets


def _layer_on(figure: Entity, wear: Wear | None) -> str | None:
    """The spot on which the figure would wear such a piece, if it can."""
    suits = wear and (figure.is_a("baby") or not wear.babies_only)
    return LAYERS[wear.layer - 1] if wear and suits else None


def _wear(piece: Thing, figure: Thing, layer: str) -> None:
    """What was on that layer drops beside the figure."""
    if (old := figure.guest(layer)) and old != piece:
        old.put_down()
    piece.put_on(figure, layer)


def _dress(piece: Thing, figure: Thing, layer: str) -> None:
    _wear(piece, figure, layer)
    figure.bounce()
    figure.sparkle()
    figure.play("sfx_dress")


def _undress(piece: Thing, wearer: Thing) -> None:
    piece.put_down()
    wearer.bounce()
    wearer.play("sfx_dress")
