"""The ambulance's trips: it fetches a new patient, or takes a well one home."""

from cozypaw_host import Behaviour, Pet, Point, Sketch, Thing, easing

from .ambulance import BAY, DRIVER, draw_beacons, driving, load_stretcher, pushed, swing

HOME = "inside"  # The spot of the home board on which those at home are kept.
MOST_AT_HOME = 30  # From then on, they are the ones who come back ill.
_OUT_SECONDS, _BACK_SECONDS = 2.6, 2.2
_OFF_SCREEN = 760
_DEGREES_A_UNIT = 1.8


def at_home(thing: Thing) -> list[Pet]:
    """Those whom this room's ambulance has taken home, the latest last."""
    boards = thing.world.things("home_board", room=thing.room)
    return [pet for board in boards for pet in board.guests(HOME) if isinstance(pet, Pet)]


def set_off(ambulance: Thing, fetch: Pet | None = None) -> bool:
    """Start a trip, for `fetch` if that is given, and tell whether it could start."""
    passenger = _passenger(ambulance)
    if driving(ambulance) or (fetch and passenger):
        return False
    load_stretcher(ambulance)
    swing(ambulance, to_open=False)
    ambulance.set(fetch=fetch and fetch.id)
    ambulance.start_timer("out", _OUT_SECONDS)
    ambulance.play("sfx_siren")
    for pet in filter(None, (passenger, ambulance.patient(DRIVER))):
        pet.react("wave")
    return True


def _passenger(ambulance: Thing) -> Pet | None:
    stretcher = ambulance.guest(BAY)
    return stretcher.patient() if stretcher else None


class Trips(Behaviour):
    """A push starts a trip, also one on the stretcher or its patient in the open bay.

    An ill passenger only rides along, and comes back.
    """

    def takes(self, thing: Thing, other: Thing) -> bool:
        return pushed(thing, other)

    def take(self, thing: Thing, other: Thing) -> None:
        other.put_back()
        set_off(thing)

    def pulled(self, thing: Thing, at: Point) -> Thing | None:
        set_off(thing)
        return None

    def timer(self, thing: Thing, name: str) -> None:
        if name == "out":
            self._turn_around(thing)
            thing.start_timer("back", _BACK_SECONDS)
            thing.play("sfx_siren" if _passenger(thing) else "sfx_toot")
        elif _passenger(thing):
            swing(thing, to_open=True)
        elif thing.world.full:
            thing.refuse("host:ui/wants_free")

    def _turn_around(self, ambulance: Thing) -> None:
        stretcher, passenger = ambulance.guest(BAY), _passenger(ambulance)
        boards = ambulance.world.things("home_board", room=ambulance.room)
        if passenger:
            if not passenger.ailments and boards and passenger.put_on(boards[0], HOME):
                boards[0].sparkle("host:ui/heart")
        elif stretcher and not ambulance.world.full:
            self._fetch(ambulance, stretcher)
        ambulance.set(fetch=None)

    def _fetch(self, ambulance: Thing, stretcher: Thing) -> None:
        home = at_home(ambulance)
        if called := next((pet for pet in home if pet.id == ambulance.get("fetch")), None):
            called.put_on(stretcher, "snap_0")
            return
        patient = home[0] if len(home) >= MOST_AT_HOME else stretcher.make_pet()
        if patient:
            patient.put_on(stretcher, "snap_0")
            world = ambulance.world
            ailment = world.choice([one for one in world.ailments if one != ambulance.get("last")])
            ambulance.set(last=ailment)
            patient.add_ailment(ailment)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (out := sketch.progress("out")) is not None:
            away, seconds = easing.span(out, 0.2, 1) ** 2, out * _OUT_SECONDS
        elif (back := sketch.progress("back")) is not None:
            away, seconds = (1 - back) ** 2, back * _BACK_SECONDS
        else:
            return
        x, bump = -_OFF_SCREEN * away, 2.5 * easing.wave(seconds * 3) * min(1, 20 * away)
        sketch.sway(shift=(x, bump))
        sketch.pose("shadow", shift=(x, 0))
        for wheel in ("wheel_left", "wheel_right"):
            sketch.pose(wheel, shift=(0, -bump), turn=x * _DEGREES_A_UNIT)
        draw_beacons(sketch, seconds)
