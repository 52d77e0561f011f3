"""The host's sounds of being ill. All are small and comic, so that none frightens."""

from .dsp import Signal, mix
from .foley import drop
from .instruments import puff
from .registry import effect
from .voices import voice


@effect(trim=-4, room=0.08)
def sfx_shiver() -> Signal:
    """ "Brrr": a hum in quick bursts."""
    bursts = (voice(0.06, (430 - 9 * i, 415 - 9 * i), "mu") for i in range(9))
    return mix(*((0.07 * i, 1 - 0.06 * i, burst) for i, burst in enumerate(bursts)))


@effect(trim=-4, room=0.08)
def sfx_ouch() -> Signal:
    return voice(0.42, (560, 640, 520, 440), "aaouu", (0.7, 1, 0.7, 0.3), breath=0.08)


@effect(trim=-5, room=0.06)
def sfx_scratch() -> Signal:
    strokes = (puff(0.08, 1400 + 500 * (i % 2), 3800, 0.015, 60 + i) for i in range(6))
    return mix(*((0.11 * i, 1 - 0.2 * (i % 2), stroke) for i, stroke in enumerate(strokes)))


@effect(trim=-3, room=0.08)
def sfx_gurgle() -> Signal:
    pitches = ((190, 330), (260, 170), (210, 420), (300, 200), (170, 360), (240, 520))
    return mix(*((0.13 * i, 1 - 0.07 * i, drop(*hz, 0.15)) for i, hz in enumerate(pitches)))


@effect(trim=-3, room=0.08)
def sfx_hiccup() -> Signal:
    """Two, on the two jumps of the motion "jolt"."""
    hic = voice(0.1, (620, 1050, 1150), "ei", (0.5, 1, 0.8), breath=0.15)
    return mix((0, 0.3, puff(0.1, 900, 2400, 0.03, 70)), (0.14, 1, hic), (1.0, 0.8, hic))
