"""Every effect by name. A recipe enters itself with `@effect`."""

from collections.abc import Callable
from dataclasses import dataclass

from .dsp import Signal


@dataclass(frozen=True)
class Effect:
    recipe: Callable[[], Signal]
    trim: float  # dB from the common loudness: what is heard most often is quietest
    room: float  # level of the echo


EFFECTS: dict[str, Effect] = {}


def effect(trim: float = 0, room: float = 0.18) -> Callable[[Callable[[], Signal]], Effect]:
    def register(recipe: Callable[[], Signal]) -> Effect:
        # A recipe in the module PACK_effects is that pack's own, known as "PACK:name".
        pack = recipe.__module__.rpartition(".")[2].rpartition("_effects")[0]
        name = f"{pack}:{recipe.__name__}" if pack else recipe.__name__
        EFFECTS[name] = Effect(recipe, trim, room)
        return EFFECTS[name]

    return register
