"""The host's effects. Chimes keep to C D E G A, which lie in the key of every tune."""

import numpy as np

from .dsp import Signal, fade, mix, noise
from .foley import air, creak, drop, knock, motor, run, spring, whistle
from .instruments import (
    bell,
    glockenspiel,
    harp,
    marimba,
    music_box,
    pizzicato,
    puff,
    vibraphone,
    woodblock,
)
from .registry import effect
from .voices import voice

# Handling things


@effect(trim=-13, room=0.04)
def sfx_tap() -> Signal:
    return mix((0, 1, drop(760, 880, 0.04)), (0, 0.3, woodblock(1320, 0)))


@effect(trim=-3)
def sfx_pickup() -> Signal:
    return mix((0, 1, drop(370, 860, 0.11)), (0.06, 0.3, run(pizzicato, "G5", held=0)))


@effect(trim=-4, room=0.08)
def sfx_place() -> Signal:
    return mix((0, 1, knock(262)), (0.085, 0.25, knock(294)))


@effect(trim=-2)
def sfx_snap() -> Signal:
    return mix((0, 0.6, woodblock(1175, 0)), (0.005, 1, run(pizzicato, "G4 C5", 0.06, 0)))


@effect(trim=-5, room=0.05)
def sfx_click() -> Signal:
    return mix((0, 0.7, woodblock(1320, 0)), (0.055, 1, woodblock(880, 0)))


@effect(trim=-1)
def sfx_boing() -> Signal:
    return spring(0.5, 190, 392, 15)


@effect(trim=-2)
def sfx_bubble() -> Signal:
    return mix((0, 1, drop(440, 800, 0.08)), (0.07, 0.8, drop(660, 1320, 0.1)))


@effect(trim=-1)
def sfx_refuse() -> Signal:
    return mix(
        (0, 1, voice(0.13, (425, 448, 440), "oo")),
        (0.2, 0.9, voice(0.2, (380, 365, 372), "oom")),
    )


@effect()
def sfx_happy() -> Signal:
    return mix(
        (0, 0.8, run(marimba, "C5 E5 G5", 0.085)),
        (0.255, 0.5, run(marimba, "E5 C6", held=0.3)),
        (0.255, 0.4, run(glockenspiel, "C6 G6", 0.085, 0.15)),
    )


@effect(trim=-3)
def sfx_dress() -> Signal:
    return mix((0, 0.8, air(0.17, (1100, 2800))), (0.12, 1, air(0.23, (2600, 1100), 20)))


@effect(trim=-7)
def sfx_whoosh() -> Signal:
    return air(0.55, (380, 1100, 480))


@effect(trim=-4, room=0.08)
def sfx_sweep() -> Signal:
    """Bristles pushed along the floor, and drawn lightly back."""
    bristles = 0.75 + 0.25 * noise(0.26, 40, 130, 7)
    return mix(
        (0, 1, air(0.26, (1300, 3300, 2100), 40) * bristles),
        (0.25, 0.45, air(0.17, (2600, 1400), 60)),
    )


@effect(trim=-2, room=0.1)
def sfx_camera() -> Signal:
    """The shutter opens and shuts, and the picture winds out."""
    return mix(
        (0, 0.7, woodblock(1760, 0)),
        (0, 0.8, puff(0.05, 1800, 5500, 0.002, 1)),
        (0.09, 0.8, woodblock(1175, 0)),
        (0.09, 0.7, puff(0.07, 1200, 4200, 0.002, 2)),
        (0.2, 0.2, motor(0.24, (392, 523), 30)),
        (0.42, 0.3, run(glockenspiel, "E6 A6", 0.07, 0)),
    )


# Chests and presents


@effect()
def sfx_chest_open() -> Signal:
    return mix(
        (0, 0.7, woodblock(660, 0)),
        (0.02, 0.35, creak(0.2, (40, 95), 620)),
        (0.13, 0.7, run(harp, "G4 C5 E5 A5", 0.05)),
    )


@effect(trim=-2)
def sfx_chest_close() -> Signal:
    return mix(
        (0, 0.5, run(pizzicato, "E5 C5 G4", 0.05, 0)),
        (0.18, 1, knock(220)),
        (0.25, 0.3, woodblock(660, 0)),
    )


@effect(trim=-1)
def sfx_item_spawn() -> Signal:
    return mix((0, 1, drop(300, 1100, 0.07)), (0.05, 0.35, run(marimba, "A5 E6", 0.06, 0)))


@effect(trim=-2)
def sfx_put_away() -> Signal:
    return mix((0, 0.8, drop(1050, 330, 0.2)), (0.17, 0.6, run(pizzicato, "C4", held=0)))


@effect()
def sfx_gift_open() -> Signal:
    return mix(
        *((0.05 * i, 0.5, puff(0.08, 1400, 4500, 0.008, i)) for i in range(4)),
        (0.2, 1, drop(280, 900, 0.08)),
        (0.3, 0.35, run(pizzicato, "G4 D5 G5", 0.01, 0)),
        (0.43, 0.4, run(marimba, "C5 G5 E6", 0.012, 0.3)),
        (0.5, 0.16, run(glockenspiel, "G6 A6 C7", 0.07, 0)),
    )


# Machines


@effect()
def sfx_elevator() -> Signal:
    return mix((0, 1, run(vibraphone, "E5", held=0.7)), (0, 0.6, run(bell, "E6", held=0.8)))


@effect(trim=-1)
def sfx_bell() -> Signal:
    return mix((0, 0.3, woodblock(900, 0)), (0.004, 1, run(bell, "A6", held=0.8)))


@effect()
def sfx_ticket() -> Signal:
    return mix(
        (0, 0.5, woodblock(880, 0)),
        (0.03, 0.45, motor(0.5, (262, 330, 330, 294), 22)),
        (0.55, 0.8, run(bell, "G6", held=0.35)),
    )


@effect()
def sfx_ambulance() -> Signal:
    """The latch, the doors, and a toy's idea of a siren."""
    return mix(
        (0, 0.9, knock(247)),
        (0.04, 0.5, air(0.3, (500, 1300))),
        (0.11, 0.7, knock(196)),
        (0.24, 0.45, whistle(0.95, (587, 587, 784, 784, 587, 587, 784, 784, 784), 0.006, 7)),
    )


@effect()
def sfx_xray_scan() -> Signal:
    return mix(
        (0, 0.22, motor(1.55, (196, 262, 196), 9)),
        (0.05, 0.25, whistle(1.5, (440, 880, 523), 0.025, 9)),
        (0.1, 0.22, run(marimba, "C5 D5 E5 G5 A5 G5 E5 D5", 0.17)),
        (1.52, 0.4, run(bell, "C6 G6", 0.07, 0.15)),
    )


@effect()
def sfx_cast() -> Signal:
    turns = (0, 0.28, 0.53, 0.75, 0.95, 1.13, 1.29)
    return mix(
        (0, 0.15, motor(1.5, (165, 220, 294), 13)),
        *((at, 0.7, air(0.26, (700 + 500 * at, 2000, 1100), i)) for i, at in enumerate(turns)),
        *(
            (at + 0.08, 0.45, run(pizzicato, note))
            for at, note in zip(turns, ("C4", "E4", "G4", "A4", "C5", "D5", "E5"), strict=True)
        ),
        (1.56, 0.4, run(harp, "C5 G5 C6", 0.025)),
    )


@effect(trim=-1)
def sfx_zoom() -> Signal:
    return mix(
        *((0.055 * i, 0.35, woodblock(900 + 70 * i, 0)) for i in range(6)),
        (0, 0.4, whistle(0.4, (392, 1047), 0.01, 18)),
        (0.37, 0.5, run(bell, "D6", held=0.1)),
    )


@effect()
def sfx_scale() -> Signal:
    return mix((0, 0.6, knock(294)), (0.03, 1, spring(0.95, 440, 659, 7)))


@effect(room=0.05)
def sfx_heartbeat() -> Signal:
    """Pitched well above a real heart, which a tablet's speaker could not play."""
    return mix(
        (0, 1, drop(215, 130, 0.17)),
        (0, 0.4, drop(430, 260, 0.11)),
        (0.24, 0.8, drop(255, 160, 0.14)),
        (0.24, 0.35, drop(510, 320, 0.09)),
    )


# Care


@effect(trim=-1)
def sfx_gulp() -> Signal:
    return mix((0, 0.8, drop(480, 210, 0.09)), (0.11, 1, drop(230, 600, 0.13)))


@effect(trim=-2, room=0.06)
def sfx_munch() -> Signal:
    """A crunch, then "nom nom"."""
    return mix(
        *((0.022 * i, 1 - 0.15 * i, puff(0.05, 900, 3800, 0.002, 30 + i)) for i in range(5)),
        (0.16, 0.55, voice(0.15, (400, 440, 370), "maom")),
        (0.16, 0.3, puff(0.05, 800, 2600, 0.003, 36)),
        (0.36, 0.5, voice(0.17, (380, 420, 340), "maom")),
        (0.36, 0.2, puff(0.05, 700, 2200, 0.003, 37)),
    )


@effect()
def sfx_medicine() -> Signal:
    return mix(
        *((0.12 * i, 1, drop(280 + 55 * i, 560 + 110 * i, 0.1)) for i in range(3)),
        (0.4, 0.3, run(music_box, "A5 D6 G6", 0.07, 0)),
    )


@effect()
def sfx_pour() -> Signal:
    """A shower of small bubbles, rising in pitch as the cup fills."""
    rng = np.random.default_rng(5)
    bubbles = []
    for at in np.linspace(0, 0.92, 64):
        pitch = (480 + 520 * at) * rng.uniform(0.75, 1.7)
        bubble = drop(pitch, 1.45 * pitch, rng.uniform(0.025, 0.06))
        bubbles.append((at + rng.uniform(0, 0.025), rng.uniform(0.2, 0.7), bubble))
    stream = fade(noise(1.0, 1000, 3600), 0.12, 0.3)
    return mix(*bubbles, (0, 0.14, stream), (1.07, 0.5, drop(900, 1600, 0.07)))


@effect()
def sfx_cradle_rock() -> Signal:
    return mix(
        (0, 0.25, creak(0.45, (24, 50, 30), 420)),
        (0.9, 0.22, creak(0.45, (34, 44, 22), 350)),
        (0.03, 0.5, run(music_box, "G5 E5 G5", 0.45, 0)),
        (1.36, 0.5, run(music_box, "C5", held=0)),
    )


@effect(trim=-3)
def sfx_rattle() -> Signal:
    rng = np.random.default_rng(3)
    return mix(
        *(
            (0.13 * shake + rng.uniform(0, 0.05), 0.3, woodblock(rng.uniform(1400, 2700), 0))
            for shake in range(4)
            for _ in range(7)
        ),
        *((0.13 * shake, 0.7, puff(0.1, 2200, 5500, 0.015, shake)) for shake in range(4)),
    )


@effect(room=0.3)
def sfx_birth() -> Signal:
    return mix(
        (0, 0.5, run(harp, "C4 E4 G4 A4 C5 D5 E5 G5 A5", 0.055, 0.3)),
        (0.5, 0.25, run(vibraphone, "C5 E5 G5", held=1.0)),
        (0.5, 0.27, run(glockenspiel, "C6 G6 E6 A6 G6 C7", 0.11, 0.15)),
    )


# Voices


@effect(trim=-2)
def sfx_bunny_sniff() -> Signal:
    return mix(
        *((0.11 * i, 0.9, air(0.085, (1800, 3000 + 250 * i), i)) for i in range(3)),
        (0.35, 0.5, voice(0.13, (760, 980, 1120), "mui")),
    )


@effect()
def sfx_kitten_meow() -> Signal:
    return voice(0.55, (600, 830, 870, 770, 590), "mieaou", (0.4, 0.9, 1, 0.8, 0.4), 0.012)


@effect()
def sfx_fox_yip() -> Signal:
    return mix(
        (0, 0.85, voice(0.11, (560, 940, 760), "iea", breath=0.1)),
        (0.17, 1, voice(0.14, (620, 1080, 800), "iea", breath=0.1)),
    )


@effect(room=0.22)
def sfx_owl_hoot() -> Signal:
    return mix(
        (0, 0.9, voice(0.17, (390, 450, 425), "uww", (0.5, 1, 0.6), breath=0.05)),
        (0.26, 1, voice(0.42, (390, 415, 392, 352), "uww", (0.6, 1, 0.8, 0.4), 0.014, 0.05)),
    )


@effect()
def sfx_puppy_woof() -> Signal:
    return mix(
        (0, 1, voice(0.15, (330, 540, 440, 300), "uaou", (0.6, 1, 0.8, 0.3), breath=0.22)),
        (0.22, 0.9, voice(0.17, (360, 600, 480, 320), "uaou", (0.6, 1, 0.8, 0.3), breath=0.22)),
        (0.36, 0.12, puff(0.08, 1200, 3500, 0.015, 9)),
    )


@effect(trim=-2)
def sfx_guinea_pig_squeak() -> Signal:
    """Three rising "wheeks"."""
    return mix(
        *(
            (0.17 * i, level, voice(0.13, (820 + 60 * i, 1150, 1560 + 90 * i), "uii", breath=0.04))
            for i, level in enumerate((0.7, 0.85, 1))
        )
    )


@effect(trim=-2)
def sfx_hamster_peep() -> Signal:
    """Two tiny peeps, and a longer one that falls."""
    return mix(
        (0, 0.7, voice(0.06, (1500, 1850), "ii", breath=0.06)),
        (0.1, 0.8, voice(0.06, (1600, 1950), "ii", breath=0.06)),
        (0.24, 1, voice(0.17, (1700, 2050, 1500), "iie", breath=0.05)),
    )


@effect(trim=-2)
def sfx_budgie_chirp() -> Signal:
    """A chirrup, a quick warble and a whistle upwards."""
    warble = (
        (0.17 + 0.055 * i, 0.7, voice(0.045, (2300 - 350 * (i % 2), 1750), "ie")) for i in range(4)
    )
    return mix(
        (0, 1, voice(0.11, (1600, 2600, 1900), "eii")),
        *warble,
        (0.44, 0.9, voice(0.16, (1700, 1900, 2700), "eii", vibrato=0.02)),
    )


@effect()
def sfx_bear_hum() -> Signal:
    return mix(
        (0, 0.8, voice(0.2, (196, 220, 208), "mom", (0.6, 1, 0.7))),
        (0.24, 1, voice(0.48, (220, 294, 262, 196), "moomm", (0.7, 1, 0.9, 0.5), 0.022)),
    )


@effect(trim=-1)
def sfx_giggle() -> Signal:
    pitches = (700, 800, 750, 680, 620)
    return mix(
        *(
            (0.115 * i, 1 - 0.1 * i, voice(0.09, (f, 1.12 * f, 0.94 * f), "ie", breath=0.2))
            for i, f in enumerate(pitches)
        ),
        (0.62, 0.5, voice(0.14, (660, 780, 900), "ei", breath=0.12)),
    )


@effect()
def sfx_baby_coo() -> Signal:
    return mix(
        (0, 0.7, voice(0.16, (470, 540, 510), "aao")),
        (0.21, 1, voice(0.45, (500, 610, 560, 720), "muuou", (0.6, 1, 0.9, 0.6), 0.018)),
    )


@effect()
def sfx_sneeze() -> Signal:
    return mix(
        (0, 0.55, voice(0.3, (460, 520, 680), "aa", (0.3, 0.7, 1), breath=0.2)),
        (0.39, 1, puff(0.16, 2200, 5200, 0.012)),
        (0.46, 0.9, voice(0.22, (800, 620, 470), "iuu", (1, 0.8, 0.3), breath=0.1)),
    )


@effect(trim=-1)
def sfx_yawn() -> Signal:
    return mix(
        (
            0,
            1,
            voice(0.95, (380, 540, 500, 370, 300), "oaaaoum", (0.3, 1, 0.9, 0.6, 0.3), 0.01, 0.14),
        ),
        (1.02, 0.3, voice(0.14, (330, 310), "mam")),
    )
