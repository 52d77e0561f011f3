"""The effects of the garden."""

from .dsp import Signal, mix
from .foley import air, creak, drop, knock, run, spring, whistle
from .instruments import bell, hand_drum, harp, music_box, pizzicato, puff, woodblock
from .registry import effect
from .voices import voice


@effect(trim=-2)
def sfx_blow() -> Signal:
    """One long breath, and a little "hooray" on the harp."""
    return mix(
        (0, 1, puff(0.45, 500, 1900, 0.04, 11)),
        (0, 0.7, air(0.45, (1300, 700), 100)),
        (0.42, 0.3, run(harp, "G5 C6 E6", 0.06)),
    )


@effect(trim=-3)
def sfx_slice() -> Signal:
    return mix((0, 0.7, air(0.2, (2200, 700), 110)), (0.19, 0.5, run(bell, "E6", held=0)))


@effect(trim=-5)
def sfx_clink() -> Signal:
    return run(bell, "D7 G6", 0.07, 0)


@effect(trim=-3)
def sfx_crockery() -> Signal:
    return mix((0, 1, knock(196)), (0.04, 0.3, run(bell, "G6 C7 A6 D7 G6", 0.055, 0)))


@effect(trim=-3)
def sfx_creak() -> Signal:
    return mix(
        (0, 0.4, creak(0.2, (50, 120), 480)),
        *((0.18 + 0.18 * i, 0.7**i, knock(294 if i % 2 else 220)) for i in range(3)),
    )


@effect(trim=-5)
def sfx_flutter() -> Signal:
    return mix(
        *((0.07 * i, 1 - 0.08 * i, puff(0.07, 600, 2400, 0.012, 20 + i)) for i in range(9)),
        (0.05, 0.2, run(pizzicato, "G5 A5 D6", 0.14, 0)),
    )


@effect(trim=-2)
def sfx_rubber() -> Signal:
    return mix((0, 1, spring(0.3, 330, 262, 24)), (0.14, 0.3, whistle(0.2, (880, 1250), 0.05, 38)))


@effect(trim=-3)
def sfx_soap() -> Signal:
    pitches = (620, 880, 740, 1050, 930, 1320)
    return mix(
        (0, 0.3, air(0.4, (900, 1400), 120)),
        *((0.04 + 0.16 * i, 0.8, drop(f, 1.6 * f, 0.07)) for i, f in enumerate(pitches)),
    )


@effect(trim=-1)
def sfx_quack() -> Signal:
    return mix(
        (0, 1, voice(0.15, (300, 340, 270), "uaee", vibrato=0.03, breath=0.15)),
        (0.22, 0.9, voice(0.19, (290, 325, 240), "uaee", vibrato=0.03, breath=0.15)),
    )


@effect(trim=-2)
def sfx_toot() -> Signal:
    """A party blower."""
    return mix(
        (0, 0.8, voice(0.12, (370, 392), "ei", vibrato=0.02, breath=0.12)),
        (0.16, 1, voice(0.42, (440, 523, 523, 515), "eii", vibrato=0.025, breath=0.12)),
    )


@effect(trim=-3, room=0.3)
def sfx_dusk() -> Signal:
    return run(harp, "D6 A5 G5 E5 D5 G4", 0.07, 0.2)


@effect(trim=-3)
def sfx_morning() -> Signal:
    """A bird, over the harp going up."""
    return mix(
        (0, 1, run(harp, "G4 D5 G5 B5", 0.06, 0.1)),
        *((0.24 + 0.12 * i, 0.25, whistle(0.09, (2100, 2900, 2500), 0.02, 30)) for i in range(3)),
    )


@effect(trim=-4)
def sfx_story() -> Signal:
    """A page, and a phrase on the music box."""
    return mix(
        (0, 0.25, air(0.18, (1500, 2600), 130)), (0.1, 1, run(music_box, "G5 B5 D6", 0.2, 0))
    )


@effect(trim=-4)
def sfx_knock() -> Signal:
    return mix((0, 1, woodblock(587, 0.05)), (0.09, 0.7, woodblock(784, 0.05)))


@effect(trim=-2)
def sfx_drum() -> Signal:
    beats = ((0, 0.7, 196), (0.1, 0.6, 196), (0.2, 1, 147))
    return mix(*((at, level, hand_drum(pitch, 0.05)) for at, level, pitch in beats))


@effect(trim=-3)
def sfx_squelch() -> Signal:
    return mix(
        (0, 0.6, puff(0.16, 300, 1400, 0.006, 140)),
        (0, 1, drop(320, 130, 0.14)),
        (0.13, 0.8, drop(170, 460, 0.13)),
    )


@effect(trim=-3)
def sfx_splash() -> Signal:
    return mix(
        (0, 1, puff(0.35, 700, 4200, 0.012, 150)),
        (0, 0.7, drop(240, 520, 0.1)),
        *((0.12 + 0.07 * i, 0.35, drop(f, 1.5 * f, 0.05)) for i, f in enumerate((900, 1250, 760))),
    )


@effect(trim=-5)
def sfx_water() -> Signal:
    """A shower, and bubbles that rise in pitch as the tub fills."""
    pitches = (300 + 34 * i + 70 * (i * 5 % 3) for i in range(14))
    return mix(
        (0, 0.8, air(1.4, (1800, 2600, 3000), 160)),
        *((0.08 + 0.085 * i, 0.4, drop(f, 1.5 * f, 0.06)) for i, f in enumerate(pitches)),
    )


@effect(trim=-3)
def sfx_drain() -> Signal:
    pitches = (420, 360, 380, 290, 240, 190)
    return mix(
        (0, 0.25, air(0.7, (1100, 400), 170)),
        *((0.11 * i, 1, drop(f, 1.7 * f, 0.09)) for i, f in enumerate(pitches)),
    )


@effect(trim=-6)
def sfx_scrub() -> Signal:
    strokes = ((1500, 2600), (2400, 1400)) * 2
    return mix(*((0.14 * i, 1, air(0.14, one, 180 + 11 * i)) for i, one in enumerate(strokes)))


@effect(trim=-5)
def sfx_tinkle() -> Signal:
    pitches = (1180, 1420, 1260, 1560, 1340, 1500, 980)
    return mix(*((0.075 * i, 0.8, drop(f, 1.4 * f, 0.05)) for i, f in enumerate(pitches)))
