"""The figures in a room turn to something, one after another. Only their pictures move."""

from __future__ import annotations

import math
import zlib

from ..animation.layers import Started
from ..packs.animations import KnownAnimation
from ..packs.loader import HOST
from ..state.engine_state import EngineState
from ..things.entity import UPSET, Entity
from ..things.motions import FLY, HUG, PATH

_LAYER = "feeling"  # So a paw that holds something stays still, and a sitter stays on its seat.
_FIRST_DELAY, _NEXT_DELAY = 0.12, 0.13
_DANCES = ("host:dance", "host:dance_hop", "host:dance_twist")
_DANCE_SECONDS = 4.8
# What a newer sight breaks off.
_PASSING = {f"host:{name}" for name in ("notice", "concern", "chuckle", "greet", "sigh")}


def attract(
    engine: EngineState,
    source: Entity,
    animation: str = "notice",
    pack: str = HOST,
    seconds: float | None = None,
) -> None:
    """One that is unwell or upset only looks, or nods along to a dance."""
    known = engine.catalogue.animation(animation, pack)
    dancing = known.id in _DANCES
    for turn, figure in enumerate(onlookers(engine, source, to_dance=dancing)):
        own, lasts = known, seconds or (_DANCE_SECONDS if dancing else None)
        if not is_cheerful(figure):
            own = engine.catalogue.animation("nod_along" if dancing else "notice")
            lasts = lasts if dancing else None
        elif known.id == _DANCES[0]:
            own = engine.catalogue.animation(_DANCES[zlib.crc32(figure.id.encode()) % len(_DANCES)])
        if dancing:
            engine.animator.stop(figure, "action")
        turn_to(engine, figure, source, own, turn, lasts)


def onlookers(engine: EngineState, source: Entity, *, to_dance: bool = False) -> list[Entity]:
    """Those in view that are awake and do nothing else, from the nearest on."""
    if source not in engine.tree or source.room != engine.camera.room:
        return []
    breaks_off = _PASSING | {*_DANCES, "host:nod_along", "host:giggle"} if to_dance else _PASSING
    at, figures = engine.layout.centre(source), engine.tree.showing(source.room)
    free = (one for one in figures if one.body and one is not source and _is_free(one, breaks_off))
    return sorted(free, key=lambda one: (math.dist(engine.layout.centre(one), at), one.id))


def turn_to(
    engine: EngineState,
    figure: Entity,
    source: Entity,
    animation: KnownAnimation,
    turn: int = 0,
    seconds: float | None = None,
) -> None:
    """The animation is made for something on its right. It starts after `turn` others."""
    going_on = engine.animator.playing(figure, _LAYER) == animation.id and animation.declared.loop
    if going_on:
        engine.animator.prolong(figure, animation.id, seconds or animation.declared.seconds)
        return
    engine.animator.play(
        figure,
        animation.id,
        layer=_LAYER,
        seconds=seconds,
        mirrored=is_on_its_left(engine, figure, source),
        delay=_FIRST_DELAY + _NEXT_DELAY * min(turn, 5),
    )


def is_on_its_left(engine: EngineState, figure: Entity, thing: Entity) -> bool:
    """As its own picture has it, which may be mirrored."""
    across = engine.layout.centre(thing)[0] - engine.layout.skeleton(figure).face[0]
    return across * engine.layout.frame(figure).sx < 0


def is_cheerful(figure: Entity) -> bool:
    return bool(figure.body and figure.body.health == "well" and figure.body.feeling not in UPSET)


def _is_free(figure: Entity, breaks_off: set[str]) -> bool:
    assert figure.body
    if figure.body.asleep or figure.dragged:
        return False
    return not any(
        name in (FLY, HUG, PATH)
        or (
            isinstance(one.detail, Started)
            and one.detail.layer != "overlay"
            and name not in breaks_off
        )
        for name, one in figure.animations.items()
    )
