"""The ambulance and its stretcher."""

from cozypaw_host import Behaviour, Box, Dropped, Event, Pet, Sketch, Tapped, Thing, easing

BAY = "bay"
_DOORWAY = Box(-104, -288, 244, -66)
# The share of a door's swing after which it is edge-on and shows its inner side.
_EDGE_ON = 0.6


class Ambulance(Behaviour):
    """Its state "open" tells whether the doors are."""

    def tapped(self, thing: Thing) -> None:
        _swing(thing, to_open=not thing.get("open"))

    def heard(self, thing: Thing, event: Event) -> None:
        # The stretcher fills the doorway, so a tap on it is meant for the ambulance.
        if isinstance(event, Tapped) and event.thing == thing.guest(BAY):
            self.tapped(thing)
        # A stretcher can snap into the bay while the doors are shut: let it be seen going in.
        elif isinstance(event, Dropped) and event.thing == thing.guest(BAY):
            _swing(thing, to_open=True)

    def locks(self, thing: Thing, spot: str) -> bool:
        return not thing.get("open")

    def takes(self, thing: Thing, other: Thing) -> bool:
        if not _at_doorway(thing, other):
            return False
        stretcher = thing.guest(BAY)
        if stretcher is None:
            return other.is_a("stretcher")
        return isinstance(other, Pet) and stretcher.patient() is None

    def take(self, thing: Thing, other: Thing) -> None:
        stretcher = thing.guest(BAY)
        _swing(thing, to_open=True)
        if stretcher is None:
            other.put_on(thing, BAY)
        else:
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
        swing = sketch.progress("doors", 1)
        _draw_doors(sketch, swing if thing.get("open") else 1 - swing)
        if (t := sketch.progress("beacons")) is not None:
            # The two beacons take turns, each a little over once a second.
            wave = easing.wave(3 * t)
            lit = "beacon_left" if wave > 0 else "beacon_right"
            sketch.show(lit)
            sketch.pose(lit, alpha=min(1, 2 * abs(wave)))
        if (t := sketch.progress("rock")) is not None:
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
        if patient is None or patient.baby:
            return
        sketch.hide("folded")
        sketch.show("front_blanket")
        if (t := sketch.progress("tuck")) is not None:
            sketch.pose("front_blanket", scale=(1, 0.3 + 0.7 * easing.overshoot(t)))


def _swing(ambulance: Thing, *, to_open: bool) -> None:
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

    A figure may be let go anywhere on the vehicle.
    """
    if isinstance(other, Pet):
        return other.centre[1] < ambulance.position[1] - 10
    return _DOORWAY.moved(*ambulance.position).contains(other.centre)


def _draw_doors(sketch: Sketch, swing: float) -> None:
    for side in ("left", "right"):
        if swing < _EDGE_ON:
            sketch.pose(f"door_{side}", scale=(1 - 0.95 * easing.smooth(swing / _EDGE_ON), 1))
        else:
            width = easing.overshoot((swing - _EDGE_ON) / (1 - _EDGE_ON))
            sketch.hide(f"door_{side}")
            sketch.show(f"open_{side}")
            sketch.pose(f"open_{side}", scale=(0.15 + 0.85 * width, 1))
