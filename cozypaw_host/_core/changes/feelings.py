"""A figure's feeling: setting it, voicing it, and comforting one that is upset."""

from __future__ import annotations

from typing import get_args

from ..._api.handles import Feeling
from ..figures.voice import pitch_of
from ..state.engine_state import EngineState
from ..things.entity import UPSET, Entity

FEELINGS: tuple[Feeling, ...] = get_args(Feeling)
_SOUNDS = {
    "glad": "sfx_glad",
    "laughing": "sfx_laugh",
    "sad": "sfx_sob",
    "scared": "sfx_whimper",
    "cross": "sfx_huff",
}


def is_upset(figure: Entity) -> bool:
    return figure.body is not None and figure.body.feeling in UPSET


def set_feeling(engine: EngineState, figure: Entity, feeling: Feeling | None) -> None:
    assert figure.body
    if feeling != figure.body.feeling:
        engine.animator.stop(figure, "feeling")
        engine.do.change(figure, "feeling", feeling=feeling)


def express(engine: EngineState, figure: Entity, gain: float = 1) -> None:
    """Let it be heard and move with its feeling, if it has one and is awake."""
    assert figure.body
    if figure.body.feeling and not figure.body.asleep:
        engine.animator.stop(figure, "action")
        engine.animator.play(figure, f"{figure.body.feeling}_outburst")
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
    pitch = figure.manner.pitch * pitch_of(engine.catalogue, figure)
    engine.do.play(figure, sound, gain=gain, pitch=pitch)
