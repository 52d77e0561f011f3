"""What painted scenery answers with, unless its art names another sound."""

from .dsp import Signal, mix
from .foley import air, run
from .instruments import glockenspiel, harp
from .registry import effect


@effect(trim=-5, room=0.08)
def sfx_leaves() -> Signal:
    return mix(*((0.08 * i, 1 - 0.16 * i, air(0.15, (1700, 3200), 400 + i)) for i in range(5)))


@effect(trim=-4, room=0.3)
def sfx_chime() -> Signal:
    return mix(
        (0, 1, run(glockenspiel, "D6 A6", 0.09)), (0.26, 0.6, run(glockenspiel, "G6 E6", 0.14))
    )


@effect(trim=-3, room=0.3)
def sfx_harp() -> Signal:
    return run(harp, "C5 D5 E5 G5 A5 C6 D6 E6", 0.06)
