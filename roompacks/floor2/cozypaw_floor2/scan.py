"""The ultrasound's screen, which looks into the tummy that a probe is near."""

import math

from cozypaw_host import Behaviour, Event, Pet, Sketch, Thing, easing

from .tummy import FUNNY, inside, is_baby, look_into

MIDDLE = (0, -134)
REACH = 130
TUMMY_REACH = 70  # For a figure that is not on the couch.
# A standing figure's paw is far below the couch, so for a held probe only "beside it" counts.
HELD_REACH = 240
# A scan lasts a little beyond its reach, so that a shaky finger does not make it flicker.
SLACK = 30


def scan_of(thing: Thing) -> Thing | None:
    """The screen in this thing's room, if it is showing a tummy."""
    screens = thing.world.things("ultrasound_screen", room=thing.room)
    return next((screen for screen in screens if screen.get("picture")), None)


def on_couch(table: Thing) -> Thing | None:
    """A figure or a plush toy."""
    return table.patient() or table.guest("toy")


def _reaches(probe: Thing, patient: Thing, slack: float) -> bool:
    holder = probe.holder
    if isinstance(holder, Pet):
        return abs(probe.centre[0] - patient.centre[0]) <= HELD_REACH + slack
    if holder is not None:
        return holder == patient.holder
    return math.dist(probe.centre, patient.centre) <= REACH + slack


def _slack(screen: Thing, pet: Thing) -> float:
    return SLACK if screen.get("patient") == pet.id else 0


def _contact(screen: Thing) -> tuple[Thing, Thing] | None:
    """A figure and the probe that scans it. The couch's patient goes before any other."""
    probes = screen.world.things("ultrasound_probe", room=screen.room)
    for table in screen.world.things("exam_table", room=screen.room):
        if patient := on_couch(table):
            for probe in probes:
                if _reaches(probe, patient, _slack(screen, patient)):
                    return patient, probe
    for probe in probes:
        in_a_finger = probe.dragged and probe.holder is None
        if in_a_finger or probe.get("subject"):
            for pet in screen.world.things("figure", room=screen.room):
                on_tummy = math.dist(probe.centre, pet.centre) <= TUMMY_REACH + _slack(screen, pet)
                if isinstance(pet, Pet) and (
                    on_tummy if in_a_finger else pet.id == probe.get("subject")
                ):
                    return pet, probe
    return None


class Screen(Behaviour):
    """Its state "probe" and "patient" has the ids of the probe at work and of what it scans."""

    def step(self, thing: Thing, seconds: float) -> None:
        # A moving finger causes no events.
        self._look(thing)

    def heard(self, thing: Thing, event: Event) -> None:
        self._look(thing)

    def _look(self, thing: Thing) -> None:
        shown = thing.get("picture", "")
        contact = _contact(thing)
        if contact is None:
            if shown:
                thing.set(picture=None, probe=None, patient=None, inside=None)
                thing.stop_timer("scan")
            return
        patient, probe = contact
        if thing.get("patient", patient.id) != patient.id:
            shown = ""
        if (thing.get("probe"), thing.get("patient")) != (probe.id, patient.id):
            thing.set(probe=probe.id, patient=patient.id)
        if seen := look_into(patient, thing):
            picture, states = seen[0], [one.to_state() for one in seen[1]]
            if (shown, thing.get("inside")) != (picture, states):
                self._show(thing, picture, states)
        elif not shown.startswith("funny_"):
            funny = thing.world.choice([name for name in FUNNY if name != thing.get("last")])
            thing.set(last=funny)
            self._show(thing, f"funny_{funny}", None)

    def _show(self, thing: Thing, picture: str, states: object) -> None:
        thing.set(picture=picture, inside=states, printed=None)
        thing.play("sfx_heartbeat" if is_baby(thing) else "sfx_bubble")
        thing.animate("appear", 0.7)
        thing.start_timer("scan", 1.2)

    def timer(self, thing: Thing, name: str) -> None:
        if (contact := _contact(thing)) and isinstance(patient := contact[0], Pet):
            if patient.expecting:
                thing.sparkle("host:ui/heart")
            patient.cheer()

    def tapped(self, thing: Thing) -> None:
        explain(thing)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        picture = thing.get("picture")
        if not picture:
            return
        time = sketch.time
        size = 0.2 + 0.8 * easing.spring(sketch.progress("appear", 1), 0.75)
        sketch.hide("idle")
        sketch.show("fan", "beam", picture)
        sketch.pose("beam", turn=36 * easing.wave(time / 2.4))
        if picture.startswith("funny_"):
            drift = (20 * easing.wave(time / 3.2), 5 * easing.wave(time / 0.8))
            turn = 9 * easing.wave(time / 1.6)
        else:
            drift, turn = (0, 3 * easing.wave(time / 3)), 7 * easing.wave(time / 4)
        sketch.pose(picture, turn=turn, shift=drift, scale=size)
        at = (MIDDLE[0] + drift[0], MIDDLE[1] + drift[1])
        sketch.add(*(one.placed(at, scale=size, turn=turn) for one in inside(thing)), after=picture)
        if is_baby(thing):
            sketch.show("pulse")
            sketch.pose("pulse", scale=1 + 0.3 * easing.hump(time * 1.5 % 1) ** 4)


def explain(thing: Thing) -> None:
    """Answer a tap on the machine: picture what a scan still needs."""
    tables = thing.world.things("exam_table", room=thing.room)
    if scan := scan_of(thing):
        thing.bounce()
        thing.play("sfx_heartbeat" if is_baby(scan) else "sfx_bubble")
    elif any(map(on_couch, tables)):
        thing.refuse("ultrasound_probe")
    else:
        thing.refuse("host:ui/wants_figure")
