"""The armchair whose robot arms wrap a cast."""

from typing import Literal

from cozypaw_host import Behaviour, Pet, Sketch, Thing, easing

from .remedies import ARMS, LEGS

Limb = Literal["arm_left", "arm_right", "leg_left", "leg_right"]
LIMBS: tuple[Limb, ...] = (*ARMS, *LEGS)
WRAP_SECONDS = 2.2
LAP = (0, -176)
TO_BABYS_ARM = (12, 24)


def _put_casts_on(patient: Pet) -> None:
    """One on each limb that is broken, or else on the one that last was, or else on an arm."""
    found: list[tuple[str, Limb]] = [
        (one.ailment, limb) for one in patient.findings("xray") for limb in LIMBS if limb == one.on
    ]
    broken = [limb for ailment, limb in found if ailment in patient.ailments]
    in_casts = [piece.worn_at for piece in patient.guests() if piece.is_a("cast") and piece.worn_at]
    for limb in broken or [limb for _, limb in found[-1:]]:
        if limb not in in_casts:
            patient.dress("cast_leg" if limb in LEGS else "cast_arm", limb)
    if not (found or in_casts):
        patient.dress("cast_arm")


def _mend(patient: Pet) -> None:
    """Breaks and the sniffles. Any other ailment stays."""
    _put_casts_on(patient)
    patient.cure("sniffles")
    if not patient.treat("cast"):  # A remedy that helps brings its own joy.
        patient.cheer()
    if not patient.ailments:
        patient.heal()


class CastMachine(Behaviour):
    def arrived(self, thing: Thing, spot: str, guest: Thing) -> None:
        thing.start_timer("wrap", WRAP_SECONDS)
        thing.play("sfx_cast")

    def left(self, thing: Thing, spot: str, guest: Thing) -> None:
        if not thing.guests():  # A toy may have made way for a figure.
            thing.stop_timer("wrap")

    def timer(self, thing: Thing, name: str) -> None:
        if patient := thing.patient():
            _mend(patient)
        else:
            thing.play("sfx_happy")
        thing.sparkle(at=LAP)
        thing.animate("reveal", 0.4)

    def tapped(self, thing: Thing) -> None:
        if thing.guests():
            thing.bounce()
            thing.play("sfx_beep")
        else:
            thing.refuse("host:ui/wants_figure")

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        patient = thing.patient()
        if thing.guests():
            sketch.show("lamp_on")
        if (wrap := sketch.progress("wrap")) is not None:
            self._draw_wrapping(sketch, wrap, patient is None or patient.baby)
        elif (reveal := sketch.progress("reveal")) is not None:
            sketch.show("front_puff")
            sketch.pose("front_puff", scale=1.2 + 0.5 * reveal, alpha=1 - reveal)

    def _draw_wrapping(self, sketch: Sketch, wrap: float, baby: bool) -> None:
        busy = easing.plateau(wrap)
        beat = easing.wave(wrap / 0.25)
        sketch.pose("lamp_on", scale=1 + 0.1 * easing.hump(wrap * 3 % 1))
        sketch.pose("spool_left", turn=720 * easing.smooth(wrap))
        sketch.pose("spool_right", turn=-720 * easing.smooth(wrap))
        sketch.pose("front_arm_left", turn=busy * (-22 + 12 * beat), shift=(6 * busy, 16 * busy))
        sketch.pose("front_arm_right", turn=busy * (22 + 12 * beat), shift=(-6 * busy, 16 * busy))
        sketch.show("front_ribbon")
        x, y = TO_BABYS_ARM if baby else (0, 0)
        sketch.pose("front_ribbon", shift=(x, y + 3 * beat), turn=5 * beat, alpha=busy)
        if wrap > 0.75:
            sketch.show("front_puff")
            sketch.pose("front_puff", scale=1.2 * easing.overshoot(easing.span(wrap, 0.75, 1)))
