"""The effects of the baby floor."""

from .dsp import Signal, mix
from .foley import air, creak, drop, knock, run, whistle
from .instruments import glockenspiel, harp, music_box, puff, vibraphone, woodblock
from .registry import effect
from .voices import voice


@effect(trim=-2)
def sfx_squirt() -> Signal:
    return mix(
        *((0.035 * i, 0.5, drop(300 + 70 * i, 520 + 130 * i, 0.05)) for i in range(6)),
        (0, 0.25, air(0.24, (1200, 2600), 70)),
        (0.27, 1, drop(620, 240, 0.12)),
    )


@effect(trim=-3, room=0.35)
def sfx_sonar() -> Signal:
    return mix(*((0.3 * i, 0.5**i, run(vibraphone, "A5", held=0.1)) for i in range(3)))


@effect(trim=-4, room=0.06)
def sfx_rub() -> Signal:
    return mix(*((0.15 * i, 1, air(0.16, (900 + 700 * (i % 2), 1500), 80 + i)) for i in range(4)))


@effect(trim=-3, room=0.08)
def sfx_drawer() -> Signal:
    return mix(
        (0, 0.3, creak(0.24, (70, 130), 330)),
        (0, 0.5, air(0.24, (500, 900), 90)),
        (0.23, 1, knock(247)),
    )


@effect(trim=-4)
def sfx_wheels() -> Signal:
    return mix(
        (0, 0.3, creak(0.7, (26, 40, 22), 520)),
        (0.02, 0.4, whistle(0.16, (1050, 1320), 0.03, 30)),
        (0.3, 0.3, whistle(0.16, (1250, 980), 0.03, 30)),
    )


@effect(trim=-3)
def sfx_squeaker() -> Signal:
    return mix(
        (0, 1, voice(0.16, (900, 1350, 1250), "uie", vibrato=0.03, breath=0.1)),
        (0.2, 0.6, voice(0.2, (1200, 850), "iu", vibrato=0.03, breath=0.15)),
    )


@effect(trim=-3)
def sfx_peep() -> Signal:
    """The shell cracks, and the chick calls."""
    return mix(
        *((0.04 * i, 0.7, woodblock(1500 + 260 * i, 0)) for i in range(3)),
        (0, 0.4, puff(0.08, 2000, 5000, 0.002, 50)),
        *((0.25 + 0.17 * i, 0.6, whistle(0.11, (1750, 2350, 1900), 0, 1)) for i in range(3)),
    )


@effect(trim=-2)
def sfx_cuckoo() -> Signal:
    return mix(
        *((0.08 * i, 0.4, woodblock(1320 if i % 2 else 1047, 0)) for i in range(4)),
        (0.34, 0.7, whistle(0.2, (784, 784), 0.004, 6)),
        (0.6, 0.7, whistle(0.34, (659, 655), 0.004, 6)),
    )


@effect(trim=-1)
def sfx_baa() -> Signal:
    return voice(0.65, (430, 520, 500, 450), "meaae", (0.5, 1, 0.9, 0.5), 0.07, 0.08)


@effect(trim=-3, room=0.3)
def sfx_twinkle() -> Signal:
    return mix((0, 1, run(glockenspiel, "A6 G6 E6 C7", 0.08, 0)), (0, 0.5, run(harp, "C5 G5")))


@effect(trim=-2, room=0.25)
def sfx_lullaby() -> Signal:
    return mix(
        (0, 1, run(music_box, "E5 G5 A5 G5 E5 D5 C5", 0.26, 0)),
        (0, 0.4, run(harp, "C4 G4 E4", 0.78, 0.2)),
    )


@effect(trim=-5)
def sfx_wings() -> Signal:
    """Four beats of big wings, each farther off."""
    return mix(*((0.42 * i, 1 - 0.2 * i, air(0.3, (350, 900, 400), 120 + i)) for i in range(4)))


@effect(trim=-2, room=0.45)
def sfx_whale() -> Signal:
    """It blows, and then sings up and down."""
    return mix(
        (0, 0.5, air(0.4, (900, 2600, 1500), 410)),
        (0.2, 1, voice(0.6, (230, 300, 440, 470), "muo", (0.6, 1, 0.8), 0.015)),
        (0.85, 0.8, voice(0.65, (520, 420, 300, 280), "oum", (0.8, 1, 0.4), 0.02)),
    )
