"""Puts figures in the way of what a tool aims at."""

from __future__ import annotations

import math
from collections.abc import Collection
from random import Random

from cozypaw_host import Snap
from cozypaw_host._core.engine.engine import Engine
from cozypaw_host._core.placement.floor import BACK, FRONT
from cozypaw_host._core.things.entity import Entity
from cozypaw_host._core.things.motions import FLY
from cozypaw_host.testing import Player

_BESIDE = 60


def stand_before(engine: Engine, figure: Entity, target: Entity, dice: Random) -> None:
    """On the floor, anywhere along the target's width or just beside it."""
    box = engine.layout.box(target).grown(_BESIDE)
    at = dice.uniform(box.left, box.right), dice.uniform(max(BACK, min(box.bottom, FRONT)), FRONT)
    engine.do.move(figure, engine.floor.landing(figure, target.room, at))


def seat_near(
    engine: Engine, figure: Entity, target: Entity, keep_free: Collection[Entity] = ()
) -> None:
    """On the nearest seat or bed, unless it is on one. Each piece to keep free keeps one seat."""
    if figure.holder and figure.room == target.room:
        return
    middle = engine.layout.centre(target)
    seats = [
        (math.dist(engine.layout.spot(piece, snap.name), middle), piece.id, snap.name)
        for piece in engine.tree.roots[target.room]
        if piece.is_furnishing
        for snap in _free_snaps(piece)[piece in keep_free :]
    ]
    for _, name, snap in sorted(seats):
        if engine.do.attach(figure, engine.tree.entities[name], snap):
            return


def _free_snaps(piece: Entity) -> list[Snap]:
    return [snap for snap in piece.kind.declared.snaps if not piece.guest(snap.name)]


def settle(player: Player) -> None:
    """Let all make way, and be where they are going without the wait."""
    player.wait(1 / 60)
    engine = player._game.engine
    for entity in list(engine.animated()):
        if entity.animations.pop(FLY, None):
            engine.tree.repaint(entity)
