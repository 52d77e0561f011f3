"""The microscope, whose screen brings a slide's specimen to life."""

import math
from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from cozypaw_host import Behaviour, Pet, Picture, Portrait, Sketch, Thing, easing

STAGE = "slot_0"
SCREEN, SCREEN_RADIUS = (140, -312), 120


class Drift(NamedTuple):
    """How one part of a specimen swings: by how much, and in how many seconds."""

    period: float
    x: float = 0
    y: float = 0
    turn: float = 0
    squeeze: float = 0


# Each specimen has the parts NAME_back and NAME_0 to NAME_2.
SPECIMENS: Mapping[str, tuple[Drift, Drift, Drift]] = MappingProxyType(
    {
        "germs": (Drift(3.2, 8, 7, 16), Drift(2.2, 16, 3, 8), Drift(1.6, 3, 10, 6, 0.12)),
        "water_bear": (Drift(2.6, 8, 7, 7, 0.06), Drift(3.4, 4, 7), Drift(2, 10, 3, 14)),
        "snowflake": (Drift(9, turn=60), Drift(3, turn=9), Drift(1.8, turn=20, squeeze=0.4)),
        "leaf": (Drift(1.8, turn=5, squeeze=0.08), Drift(4, 14, 4, 14), Drift(2.6, y=10)),
        "butterfly": (Drift(1.2, y=5, squeeze=0.4), Drift(1.2, y=5), Drift(4, 14, turn=60)),
    }
)


class Microscope(Behaviour):
    """Shows a slide's specimen, the pictures in a swab's "sample", or any other item close up."""

    def accepts(self, thing: Thing, spot: str, guest: Thing) -> bool:
        return not guest.dragged or self.takes(thing, guest)

    def takes(self, thing: Thing, other: Thing) -> bool:
        """Other items only at the stage or screen, so that they can still be stood on its bench."""
        if other.is_a("microscope_slide") or other.get("sample") is not None:
            return True
        x, y = other.centre[0] - thing.position[0], other.centre[1] - thing.position[1]
        aimed = (x < -40 and y < -150) or math.dist((x, y), SCREEN) < SCREEN_RADIUS
        return aimed and not isinstance(other, Pet) and not other.is_a("carrier")

    def take(self, thing: Thing, other: Thing) -> None:
        """It goes onto the stage, and the last one makes room."""
        if last := thing.guest(STAGE):
            last.put_down()
        other.put_on(thing, STAGE)

    def arrived(self, thing: Thing, spot: str, guest: Thing) -> None:
        self._focus(thing)

    def tapped(self, thing: Thing) -> None:
        if thing.guest(STAGE):
            self._focus(thing)
        else:
            thing.refuse("microscope_slide")

    def _focus(self, thing: Thing) -> None:
        thing.animate("focus", 0.9)
        thing.play("sfx_zoom")

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        slide = thing.guest(STAGE)
        if slide is None:
            return
        focus = sketch.progress("focus", 1)
        sketch.hide("idle")
        sketch.show("light")
        sketch.pose("knob", turn=360 * easing.smooth(focus))
        sketch.pose(
            "tube",
            shift=(-3 * easing.hump(focus), -8 * easing.hump(focus)),
            turn=2 * easing.wobble(focus, 2),
        )
        if isinstance(sample := slide.get("sample"), list):
            self._draw_sample(sketch, [thing.world.picture_from(one) for one in sample], focus)
        elif slide.is_a("microscope_slide"):
            look = slide.get("look")
            self._draw_specimen(sketch, look if look in SPECIMENS else "germs", focus)
        else:
            zoom = round(1 + 0.8 * easing.overshoot(focus), 1)
            turn = 4 * easing.wave(sketch.time / 4)
            sketch.add(Portrait(slide.id, SCREEN, 110, zoom=zoom, turn=turn), after="idle")

    def _draw_sample(self, sketch: Sketch, found: list[Picture], focus: float) -> None:
        """Several findings lie in a ring."""
        sketch.show("germs_back")
        pictures = found or [Picture("host:ui/lens", part="all_well")]
        ring, size = (0, 1.6) if len(pictures) == 1 else (56, 1.9 / max(2, len(pictures) ** 0.8))
        for index, picture in enumerate(pictures):
            angle = math.tau * index / len(pictures)
            swing = easing.wave(sketch.time / 2.6 + index / 3)
            at = (
                SCREEN[0] + ring * math.cos(angle),
                SCREEN[1] + ring * math.sin(angle) + 4 * swing,
            )
            grown = size * easing.overshoot(focus)
            sketch.add(picture.placed(at, scale=grown, turn=9 * swing), after="germs_back")

    def _draw_specimen(self, sketch: Sketch, specimen: str, focus: float) -> None:
        sketch.show(f"{specimen}_back")
        sketch.pose(f"{specimen}_back", scale=easing.smooth(easing.span(focus, 0, 0.35)))
        for index, drift in enumerate(SPECIMENS[specimen]):
            part = f"{specimen}_{index}"
            size = easing.overshoot(easing.span(focus, 0.2 + 0.12 * index, 0.76 + 0.12 * index))
            swing, bob = (
                easing.wave(sketch.time / drift.period),
                easing.wave(sketch.time / drift.period + 0.25),
            )
            sketch.show(part)
            sketch.pose(
                part,
                shift=(drift.x * swing, drift.y * bob),
                turn=drift.turn * swing,
                scale=(size * (1 - drift.squeeze * (1 + swing) / 2), size),
            )
