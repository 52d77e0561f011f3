"""A figure's feeling: setting it, voicing it, and comforting one that is upset."""

from __future__ import annotations

from typing import get_args

from ..._api.handles import Feeling
from ..state.engine_state import EngineState
from ..things.entity import Entity
from ..things.motions import OUTBURST, REACT

FEELINGS: tuple[Feeling, ...] = get_args(Feeling)
UPSET = ("sad", "scared", "cross")
_SOUNDS = {
    "glad": "sfx_glad",
    "laughing": "sfx_laugh",
    "sad": "sfx_sob",
    "scared": "sfx_whimper",
    "cross": "sfx_huff",
}
_OUTBURST_SECONDS = 1.4


def is_upset(figure: Entity) -> bool:
    return figure.body is not None and figure.body.feeling in UPSET


def set_feeling(engine: EngineState, figure: Entity, feeling: Feeling | None) -> None:
    assert figure.body
    if feeling != figure.body.feeling:
        figure.animations.pop(OUTBURST, None)
        engine.do.change(figure, "feeling", feeling=feeling)


def express(engine: EngineState, figure: Entity, gain: float = 1) -> None:
    """Let it be heard and move with its feeling, if it has one and is awake."""
    assert figure.body
    if figure.body.feeling and not figure.body.asleep:
        figure.animations.pop(REACT, None)
        engine.clock.animate(figure, OUTBURST, _OUTBURST_SECONDS)
        say(engine, figure, _SOUNDS[figure.body.feeling], gain)


def comfort(engine: EngineState, figure: Entity) -> None:
    """A sad, scared or cross figure becomes glad. Any other stays as it is."""
    if is_upset(figure):
        set_feeling(engine, figure, "glad")
        engine.do.sparkle(figure, "ui/heart")
        engine.do.play(figure, "sfx_happy")


def say(engine: EngineState, figure: Entity, sound: str, gain: float = 1) -> None:
    """Play a sound at the pitch of its voice."""
    assert figure.body
    pitch = figure.manner.pitch * figure.body.pitch
    engine.do.play(figure, sound, gain=gain, pitch=pitch)
