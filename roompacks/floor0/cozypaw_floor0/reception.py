"""The reception, where a new game opens."""

from cozypaw_host import (
    Behaviour,
    Chest,
    Container,
    Dropped,
    Event,
    Furniture,
    Hint,
    Item,
    Jiggle,
    Likes,
    Pet,
    Put,
    Room,
    SharedPlace,
    Sketch,
    Slot,
    Snap,
    Surface,
    Thing,
    Wants,
    Wear,
    easing,
)

from .call_board import SHAPES, CallBoard, enqueue
from .daylight import Sun
from .presents import HEART, Pollen, Present
from .queue_machine import QueueMachine
from .surprises import CuckooClock

_BELL = (130, 50)  # Where one stands who answers it, from the desk.
_STAFF, _UNIFORMS = ("fox_doctor", "owl_nurse"), ("white_coat", "nurse_cap")
_CHAIR_VOICES = {"bear": "sfx_bear_hum", "frog": "sfx_croak", "chick": "sfx_chirp"}


class Desk(Behaviour):
    """A tap rings the bell, which fetches a doctor or nurse, and the fish loop the loop.

    A ticket that is handed in on it rings too, and is called in its turn.
    """

    def heard(self, thing: Thing, event: Event) -> None:
        if not isinstance(event, Dropped) or event.thing.stands_on != thing:
            return
        if event.thing.is_a("number_ticket"):
            self.tapped(thing)
            enqueue(event.thing)

    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_bell")
        thing.animate("ring", 0.6)
        self.swim(thing)
        self._fetch(thing)

    def _fetch(self, thing: Thing) -> None:
        """The nearest doctor or nurse who can, comes to the bell and waves."""
        x, y = thing.position
        found = thing.world.things("figure", room=thing.room)
        staff = [one for one in found if isinstance(one, Pet) and _is_on_duty(one)]
        for pet in sorted(
            staff, key=lambda one: (not one.busy, abs(one.position[0] - x - _BELL[0]))
        ):
            if pet.busy:  # Eager rings do not start the walk anew.
                return
            if pet.holder == thing or pet.walk_to((x + _BELL[0], y + _BELL[1])):
                pet.perform("wave")
                return

    def swim(self, thing: Thing) -> None:
        if thing.progress("swim") is None:
            thing.animate("swim", 1.6)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (t := sketch.progress("ring")) is not None:
            sketch.show("ding")
            sketch.pose("bell", turn=14 * easing.wobble(t, 3))
            sketch.pose("ding", scale=1 + 0.4 * t, alpha=1 - t * t)
        if (t := sketch.progress("swim")) is not None:
            loop = easing.smooth(t)
            x, y = easing.wave(loop), easing.hump(loop) ** 2
            sketch.pose("fish_big", shift=(26 * x, 14 * y), turn=360 * loop)
            sketch.pose("fish_small", shift=(-22 * x, -20 * y), turn=360 * loop)
            sketch.pose("bubbles", shift=(4 * x, -6 * y), scale=1 + 0.2 * y)


class AnimalChair(Behaviour):
    """It calls like its animal on a tap, and wiggles its ears, eyes or tuft, also when sat on."""

    def tapped(self, thing: Thing) -> None:
        thing.play(_CHAIR_VOICES[_animal(thing)])
        thing.animate("wiggle", 0.9)

    def arrived(self, thing: Thing, spot: str, guest: Thing) -> None:
        thing.animate("wiggle", 0.9)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        t = sketch.progress("wiggle")
        for side, outward in (("left", -1), ("right", 1)):
            part = f"{_animal(thing)}_{side}"
            sketch.show(part)
            if t is not None:
                sketch.pose(
                    part, turn=outward * 40 * easing.wobble(t, 3), scale=1 + 0.3 * easing.hump(t)
                )
        if t is not None:
            sketch.sway(shift=(0, -8 * abs(easing.wobble(t, 1.5))))


class CoffeeTable(Behaviour):
    """A knock rattles it, and all that lies on it."""

    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_clatter", pitch=0.8)
        thing.bounce()
        for other in thing.world.things():
            if other.stands_on == thing:
                other.bounce()


def _is_on_duty(pet: Pet) -> bool:
    """The doctor, the nurse, and whoever is dressed as one, unless asleep or on a stretcher."""
    dressed = any(one.worn_at and any(map(one.is_a, _UNIFORMS)) for one in pet.guests())
    return (dressed or any(map(pet.is_a, _STAFF))) and not (pet.asleep or pet.lying)


def _animal(chair: Thing) -> str:
    return next((animal for animal in _CHAIR_VOICES if animal == chair.get("look")), "bear")


KINDS: tuple[Furniture | Item, ...] = (
    Furniture("queue_machine", behaviours=[QueueMachine(), Wants("number_ticket")]),
    Furniture(
        "reception_desk",
        tags=["table"],
        snaps=[Snap((0, -120))],
        surfaces=[Surface(-170, 170, -141)],
        behaviours=[Desk(), Likes(["food"], Desk().swim, at=(0, -40), reach=90)],
    ),
    Furniture(
        "waiting_chair",
        snaps=[Snap((0, -66))],
        slots=[
            Slot((0, -60), ["plush"], name="toy"),
            Slot((-56, -92), ["balloon"], name="balloon", turn=-12),
        ],
        behaviours=[AnimalChair(), SharedPlace("toy")],
    ),
    Furniture("coffee_table", surfaces=[Surface(-108, 108, -53)], behaviours=[CoffeeTable()]),
    Furniture("call_board", behaviours=[CallBoard(), Wants("number_ticket")]),
    Furniture(
        "cuckoo_clock",
        tags=["lively", "surprise"],
        behaviours=[CuckooClock(), Likes(["food"], CuckooClock().tapped)],
    ),
    Furniture("park_sun", behaviours=[Sun()]),
    Item("number_ticket", looks=SHAPES, behaviours=[Jiggle("sfx_whoosh")]),
    Item(
        "flower_bouquet",
        tags=["flowers"],
        looks=("rose", "sunny"),
        behaviours=[Present(), Jiggle("sfx_whoosh", burst=HEART), Pollen()],
    ),
    Item("handbag", behaviours=[Container(peep=(0, -54))]),
    Item("raincoat", wear=Wear(1, place="body"), behaviours=[Jiggle()]),
    Item("striped_scarf", wear=Wear(3, place="neck"), behaviours=[Jiggle()]),
)

ROOM = Room(
    "reception",
    "floor0",
    start=True,
    furniture=[
        Put("queue_machine", (184, 556)),
        Put("reception_desk", (575, 570)),
        Put("waiting_chair", (820, 556), name="waiting_chair_1", state={"look": "bear"}),
        Put("waiting_chair", (951, 556), name="waiting_chair_2", state={"look": "frog"}),
        Put("waiting_chair", (1082, 556), name="waiting_chair_3", state={"look": "chick"}),
        Put("coffee_table", (950, 640)),
        Put("call_board", (252, 194)),
        Put("cuckoo_clock", (1226, 236)),
        Put("park_sun", (1056, 150)),
    ],
    items=[
        Put("flower_bouquet", (718, 420)),
        Put("stethoscope", (890, 580)),
        Put("nurse_cap", (1010, 580)),
    ],
    # The floor in front of the queue machine stays free for its first ticket.
    figures=[
        Put("kitten_f", (326, 664)),
        Put("bunny_f", (462, 704)),
        Put("fox_doctor", (690, 702)),
        Put("owl_nurse", (82, 704)),
    ],
    chest=Chest(
        (1196, 708),
        [
            "number_ticket",
            "flower_bouquet",
            "white_coat",
            "stethoscope",
            "nurse_cap",
            "handbag",
            "raincoat",
            "striped_scarf",
        ],
    ),
    emblem="queue_machine",
    hint=Hint("queue_machine"),
)
