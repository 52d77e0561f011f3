"""Dressing and undressing."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from .._api.events import Event, Tapped
from .._api.interaction import Drag, Target
from .._core.view.picker import Picker
from .._core.world.engine import Engine
from .._core.world.entity import LAYERS, Entity
from ..hookspecs import hookimpl


class OutfitService:
    def __init__(self, engine: Engine, picker: Picker) -> None:
        self._engine = engine
        self._picker = picker

    @hookimpl
    def cozypaw_targets(self, drag: Drag) -> Sequence[Target]:
        engine, piece = self._engine, self._engine.entity(drag.thing)
        targets = []
        for figure, distance in self._picker.under(drag).items():
            if figure.body and piece.wear:
                fits = engine.do.fits(piece, figure, LAYERS[piece.wear.layer - 1])
                drop = partial(self._dress, piece, figure)
                at, owner = engine.layout.centre(figure), engine.handle(figure)
                targets.append(Target(at, distance, drop, owner=owner, refuses=not fits))
        return targets

    # Before the tap wakes a sleeper, which is all that such a tap does.
    @hookimpl(tryfirst=True)
    def cozypaw_event(self, event: Event) -> None:
        if isinstance(event, Tapped):
            piece = self._engine.entity(event.thing)
            wearer = piece.holder
            if piece.spot in LAYERS and wearer and wearer.body and not wearer.body.asleep:
                self._engine.do.put_down(piece)
                self._engine.do.bounce(wearer)
                self._engine.play("sfx_dress")

    def _dress(self, piece: Entity, figure: Entity) -> None:
        do = self._engine.do
        if do.wear(piece, figure):
            do.bounce(figure)
            do.sparkle(figure)
            self._engine.play("sfx_dress")
        else:
            do.refuse(figure, "ui/wants_baby")
