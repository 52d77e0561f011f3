"""The ambulance and its stretcher."""

from cozypaw_host import Behaviour, Box, Dropped, Event, Pet, Sketch, Tapped, Thing, easing

BAY, DRIVER = "bay", "driver"
_BOOSTERS = {"baby": 52, "child": 24}  # So that the small ones see out.
_CAB = Box(-256, -296, -112, -150)
_DOORWAY = Box(-104, -288, 244, -66)
# Where a push leaves the stretcher's origin, and the tummy of the one who lay on it.
_PUSHED_STRETCHER, _PUSHED_PATIENT = Box(-400, -136, 16, -6), Box(-104, -260, 30, -90)
# The share of a door's swing after which it is edge-on and shows its inner side.
_EDGE_ON = 0.6
_PAW_TO_MIDDLE = 45
_TUMMY_BELOW = 90  # A figure held by the ears hangs this far below the wheels.


class Ambulance(Behaviour):
    """Its doors and its bay. Its state "open" tells whether the doors are."""

    def tapped(self, thing: Thing) -> None:
        if not driving(thing):
            swing(thing, to_open=not thing.get("open"))

    def accepts(self, thing: Thing, spot: str, guest: Thing) -> bool:
        """The driver's seat is for a figure that is let go on the cab."""
        # One who is held by a paw over the stretcher's end hangs partly before the cab.
        edge = _DOORWAY.left - _PAW_TO_MIDDLE * bool(thing.get("open"))
        at_cab = not guest.dragged or guest.centre[0] < thing.position[0] + edge
        return not driving(thing) and (spot != DRIVER or at_cab)

    def heard(self, thing: Thing, event: Event) -> None:
        # An empty stretcher fills the doorway, so a tap on it is meant for the ambulance.
        if isinstance(event, Tapped) and event.thing == thing.guest(BAY):
            if patient := event.thing.patient():
                patient.wake()
                patient.react("wave")
                patient.play("sfx_hello")
            else:
                self.tapped(thing)
        # A stretcher can snap into the bay while the doors are shut: let it be seen going in.
        elif isinstance(event, Dropped) and event.thing == thing.guest(BAY):
            swing(thing, to_open=not driving(thing))

    def locks(self, thing: Thing, spot: str) -> bool:
        return driving(thing) or (spot == BAY and not thing.get("open"))

    def takes(self, thing: Thing, other: Thing) -> bool:
        if driving(thing) or pushed(thing, other) or not _at_doorway(thing, other):
            return False
        stretcher = thing.guest(BAY)
        if stretcher is None:
            return other.is_a("stretcher") or isinstance(other, Pet)
        return isinstance(other, Pet) and stretcher.patient() is None

    def take(self, thing: Thing, other: Thing) -> None:
        swing(thing, to_open=True)
        if other.is_a("stretcher"):
            other.put_on(thing, BAY)
        elif stretcher := load_stretcher(thing):
            other.put_on(stretcher, "snap_0")

    def wants(self, thing: Thing, other: Thing) -> str | None:
        if not _at_doorway(thing, other):
            return None
        return "stretcher" if thing.guest(BAY) is None else "host:ui/wants_free"

    def arrived(self, thing: Thing, spot: str, guest: Thing) -> None:
        thing.animate("rock", 0.9)

    def left(self, thing: Thing, spot: str, guest: Thing) -> None:
        thing.animate("rock", 0.9)

    def moment(self, thing: Thing, animation: str, mark: str) -> None:
        if animation == "doors" and not thing.get("open"):
            thing.animate("rock", 0.9)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        sketch.pose_guest(BAY, clip=_DOORWAY)
        driver = thing.patient(DRIVER)
        booster = _BOOSTERS.get(driver.age, 0) if driver else 0
        sketch.pose_guest(DRIVER, shift=(0, -booster), clip=_CAB)
        share = sketch.progress("doors", 1)
        _draw_doors(sketch, share if thing.get("open") else 1 - share)
        if (t := sketch.progress("beacons")) is not None:
            draw_beacons(sketch, 3 * t)
        if (t := sketch.progress("rock")) is not None and not driving(thing):
            # The body dips on its springs while the wheels stay on the road.
            dip = 7 * easing.wobble(t, 2.5)
            sketch.sway(shift=(0, dip))
            sketch.pose("wheel_left", shift=(0, -dip))
            sketch.pose("wheel_right", shift=(0, -dip))


class Stretcher(Behaviour):
    """Tucks its patient in, and rolls to and fro on a tap."""

    def tapped(self, thing: Thing) -> None:
        if thing.spot != BAY:
            thing.play("sfx_squeak", pitch=0.8, gain=0.7)
            thing.animate("roll", 1)

    def arrived(self, thing: Thing, spot: str, guest: Thing) -> None:
        thing.animate("tuck", 0.35)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (t := sketch.progress("roll")) is not None:
            sketch.sway(shift=(22 * easing.wobble(t, 1.5), 0))
        patient = thing.patient()
        if patient is None or patient.baby or patient.bandaged:
            return
        sketch.hide("folded")
        sketch.show("front_blanket")
        if (t := sketch.progress("tuck")) is not None:
            sketch.pose("front_blanket", scale=(1, 0.3 + 0.7 * easing.overshoot(t)))


def driving(ambulance: Thing) -> bool:
    return ambulance.progress("out") is not None or ambulance.progress("back") is not None


def pushed(ambulance: Thing, load: Thing) -> bool:
    """Whether a finger has moved the load of the bay towards the cab, and not out or into it."""
    source, (x, y) = load.lifted_from, ambulance.position
    on_stretcher = source is not None and source == ambulance.guest(BAY)
    if driving(ambulance) or not load.dragged:
        return False
    if on_stretcher:
        at_cab = load.centre[0] < x + _DOORWAY.left
        return _PUSHED_PATIENT.moved(x, y).contains(load.centre) and not at_cab
    from_bay = source == ambulance and load.is_a("stretcher")
    return from_bay and _PUSHED_STRETCHER.moved(x, y).contains(load.position)


def load_stretcher(ambulance: Thing) -> Thing | None:
    """The one in its bay. If there is none, an empty one from the room goes in, or a new one."""
    if ambulance.guest(BAY) is None:
        about = ambulance.world.things("stretcher", room=ambulance.room)
        spare = [one for one in about if not (one.holder or one.dragged or one.guests())]
        if stretcher := spare[0] if spare else ambulance.make("stretcher"):
            stretcher.put_on(ambulance, BAY)
    return ambulance.guest(BAY)


def draw_beacons(sketch: Sketch, cycles: float) -> None:
    """The two take turns. A cycle must last about a second, so that nothing flickers."""
    wave = easing.wave(cycles)
    lit = "beacon_left" if wave > 0 else "beacon_right"
    sketch.show(lit)
    sketch.pose(lit, alpha=min(1, 2 * abs(wave)))


def swing(ambulance: Thing, *, to_open: bool) -> None:
    if bool(ambulance.get("open")) == to_open:
        return
    ambulance.set(open=to_open)
    ambulance.play("sfx_ambulance")
    ambulance.animate("doors", 0.55)
    # Restarting the beacons on every quick tap would make them flicker.
    if ambulance.progress("beacons") is None:
        ambulance.animate("beacons", 2.6)


def _at_doorway(ambulance: Thing, other: Thing) -> bool:
    """Keeps what is set down on the road in front from being taken aboard.

    A figure may be let go anywhere on the vehicle, but for a cab with no driver.
    """
    if isinstance(other, Pet):
        if other.centre[0] < ambulance.position[0] + _DOORWAY.left and not ambulance.guest(DRIVER):
            return False
        return other.centre[1] < ambulance.position[1] + _TUMMY_BELOW
    return _DOORWAY.moved(*ambulance.position).contains(other.centre)


def _draw_doors(sketch: Sketch, share: float) -> None:
    for side in ("left", "right"):
        if share < _EDGE_ON:
            sketch.pose(f"door_{side}", scale=(1 - 0.95 * easing.smooth(share / _EDGE_ON), 1))
        else:
            width = easing.overshoot((share - _EDGE_ON) / (1 - _EDGE_ON))
            sketch.hide(f"door_{side}")
            sketch.show(f"open_{side}")
            sketch.pose(f"open_{side}", scale=(0.15 + 0.85 * width, 1))
