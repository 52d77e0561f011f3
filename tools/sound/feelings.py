"""The voices of feelings and of company. The game pitches each by the species' manner."""

from .dsp import Signal, mix
from .foley import air, knock, run
from .instruments import harp
from .registry import effect
from .voices import voice


@effect(trim=-2)
def sfx_glad() -> Signal:
    """ "La-la-laa", up a major chord."""
    return mix(
        (0, 0.7, voice(0.17, (500, 523, 523), "maa")),
        (0.19, 0.8, voice(0.17, (630, 659, 659), "maa")),
        (0.38, 1, voice(0.46, (740, 784, 784, 800), "maae", (0.8, 1, 0.8, 0.4), 0.02)),
    )


@effect(trim=-1)
def sfx_laugh() -> Signal:
    """A belly laugh: slower, lower and more open than the giggle, with a breath at its end."""
    pitches = (620, 660, 600, 550, 510, 470)
    return mix(
        *(
            (0.16 * i, 1 - 0.07 * i, voice(0.125, (f, 1.08 * f, 0.88 * f), "aa", breath=0.24))
            for i, f in enumerate(pitches)
        ),
        (1.0, 0.55, voice(0.26, (520, 720, 560), "aei", breath=0.2)),
    )


@effect(trim=-4)
def sfx_sob() -> Signal:
    """Two sniffs and a soft falling "ooh", never a wail."""
    return mix(
        (0, 0.5, voice(0.1, (520, 600), "mu", breath=0.3)),
        (0.17, 0.6, voice(0.1, (540, 630), "mu", breath=0.3)),
        (0.38, 1, voice(0.75, (587, 560, 494, 440), "muuum", (0.7, 1, 0.7, 0.3), 0.03, 0.06)),
    )


@effect(trim=-4)
def sfx_whimper() -> Signal:
    """A small "eep", and a hum that shakes."""
    return mix(
        (0, 0.8, voice(0.13, (680, 900), "ii", breath=0.1)),
        (0.26, 1, voice(0.7, (640, 690, 650, 720), "mumum", (0.7, 1, 0.8, 0.5), 0.075, 0.08)),
    )


@effect(trim=-2, room=0.1)
def sfx_huff() -> Signal:
    """ "Hmph", and two stamps of a small foot."""
    return mix(
        (0, 1, voice(0.26, (350, 390, 270), "mom", (0.8, 1, 0.7), breath=0.08)),
        (0.22, 0.25, air(0.2, (1500, 700), 140)),
        (0.5, 0.6, knock(147)),
        (0.78, 0.7, knock(131)),
    )


@effect(trim=-3)
def sfx_hello() -> Signal:
    """ "Yoo-hoo", on the falling third with which children call each other."""
    return mix(
        (0, 1, voice(0.2, (700, 784, 784), "iuu")),
        (0.23, 0.9, voice(0.3, (680, 659, 650), "uuu", vibrato=0.015, breath=0.1)),
    )


@effect(trim=-2, room=0.25)
def sfx_hug() -> Signal:
    """A contented "mmm-ah" over a warm chord."""
    return mix(
        (0, 1, voice(0.75, (392, 494, 523, 440), "mmmoa", (0.6, 1, 1, 0.5), 0.018)),
        (0.05, 0.35, run(harp, "F4 A4 C5 F5", 0.09, 0.3)),
    )
