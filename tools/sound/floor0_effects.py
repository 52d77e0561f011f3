"""The ground floor's own effects."""

from .dsp import Signal, mix
from .foley import air, creak, knock, motor, run, whistle
from .instruments import bell, glockenspiel, puff, vibraphone
from .registry import effect
from .voices import voice


@effect(trim=-2, room=0.3)
def sfx_call() -> Signal:
    return run(vibraphone, "C5 E5 G5", 0.2, 0.3)


@effect(trim=-2)
def sfx_cuckoo() -> Signal:
    notes = ((0, 784), (0.24, 659), (0.8, 784), (1.04, 659))
    return mix(*((at, 1, whistle(0.22, (f, f, 0.98 * f), 0.003, 6)) for at, f in notes))


@effect(trim=-3)
def sfx_toot() -> Signal:
    """A wooden whistle blown twice, and the engine chuffs off."""
    blasts = ((0, 0.16), (0.22, 0.36))
    return mix(
        *(
            (at, 0.5, whistle(seconds, (0.96 * f, f, f), 0.004, 7))
            for at, seconds in blasts
            for f in (523, 659, 880)
        ),
        *((0.6 + 0.16 * i, 0.7 - 0.1 * i, puff(0.1, 700, 2600, 0.012, i)) for i in range(5)),
    )


@effect(trim=-5)
def sfx_chirp() -> Signal:
    return mix(*((0.13 * i, 1, whistle(0.1, (1760, 2640, 2090), 0.02, 40)) for i in range(3)))


@effect(trim=-4)
def sfx_squeak() -> Signal:
    return mix(
        (0, 1, whistle(0.14, (1050, 1570, 1400), 0.02, 30)),
        (0.17, 0.7, whistle(0.18, (1400, 1320, 990), 0.02, 30)),
    )


@effect(trim=-2)
def sfx_croak() -> Signal:
    return mix(
        (0, 1, creak(0.18, (45, 70), 440)),
        (0, 0.3, voice(0.18, (170, 200), "oi")),
        (0.23, 1, creak(0.14, (70, 95), 587)),
        (0.23, 0.3, voice(0.14, (220, 280), "ie")),
    )


@effect(trim=-4, room=0.08)
def sfx_drawer() -> Signal:
    return mix((0, 0.6, air(0.26, (400, 900, 700), 20)), (0.22, 1, knock(330)))


@effect(trim=-4)
def sfx_clatter() -> Signal:
    """A lid or a cup that rattles to rest."""
    starts = (0, 0.16, 0.28, 0.37, 0.43, 0.47)
    return mix(
        *((at, 1 - 0.13 * i, bell((1175, 1320)[i % 2], 0)) for i, at in enumerate(starts)),
        (0, 0.6, knock(392)),
    )


@effect(trim=-4)
def sfx_hum() -> Signal:
    return mix(*((0, 1, motor(1.6, (0.8 * f, f, f, 0.85 * f), 9)) for f in (392, 523)))


@effect(trim=-5, room=0.3)
def sfx_siren() -> Signal:
    """Two soft notes in turn, as on a toy."""
    notes = (whistle(0.42, (hz, hz), 0.004, 5) for hz in (523, 659, 523, 659))
    return mix(*((0.38 * i, 1 - 0.15 * i, note) for i, note in enumerate(notes)))


@effect(trim=-3)
def sfx_door() -> Signal:
    """A hinge, and the bell over the door."""
    return mix(
        (0, 0.35, creak(0.4, (40, 110, 70), 480)),
        (0.15, 1, run(glockenspiel, "E6 C6 E6 C6", 0.11)),
    )
