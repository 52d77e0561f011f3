"""The sounds of tastes and of a soft landing. The game pitches each by the figure's voice."""

from .dsp import Signal, mix
from .foley import drop, knock, motor, run, spring
from .instruments import glockenspiel
from .registry import effect
from .voices import voice


@effect(trim=-1)
def sfx_yum() -> Signal:
    """ "Mmm-MMM", up and over, with a twinkle."""
    return mix(
        (0, 0.8, voice(0.24, (440, 494, 494), "mmm")),
        (0.27, 1, voice(0.55, (523, 784, 740, 587), "mmum", (0.7, 1, 0.9, 0.5), 0.02)),
        (0.3, 0.25, run(glockenspiel, "E6 G6 C7", 0.08)),
    )


@effect(trim=-1, room=0.1)
def sfx_bleh() -> Signal:
    """A falling "blehhh" that wobbles, and a small raspberry."""
    return mix(
        (0, 1, voice(0.6, (520, 560, 400, 300), "meeea", (0.7, 1, 0.9, 0.5), 0.08, 0.12)),
        (0.66, 0.5, motor(0.32, (190, 150), 31)),
    )


@effect(trim=-2, room=0.1)
def sfx_burp() -> Signal:
    """A short round rumble, and three bubbles."""
    return mix(
        (0, 1, voice(0.36, (150, 185, 160, 120), "moaom", (0.7, 1, 0.9, 0.5), 0.1, 0.06)),
        (0.02, 0.35, motor(0.32, (120, 150, 100), 38)),
        *((0.36 + 0.09 * i, 0.3, drop(f, 1.7 * f, 0.08)) for i, f in enumerate((520, 700, 900))),
    )


@effect(trim=-4)
def sfx_oh() -> Signal:
    """A small asking "oh-oh?"."""
    return mix(
        (0, 0.8, voice(0.12, (620, 590), "oo")),
        (0.17, 1, voice(0.3, (494, 480, 640), "oou", vibrato=0.015)),
    )


@effect(trim=-3)
def sfx_plop() -> Signal:
    """A soft bump that springs back."""
    return mix((0, 1, knock(110)), (0.02, 0.6, spring(0.45, 150, 260, 11)))
