"""Diapers, which are full a while after a bottle, and the table that changes them."""

from cozypaw_host import Ailment, Behaviour, Event, Left, Pet, Sketch, Thing, easing

FULL_DIAPER = Ailment("full_diaper", mark=True)
SECONDS_TO_FILL = 8
STEPS = ("undress", "powder", "dress")
PAIL, DRAWER = (76, 100), (-14, 64)  # From the baby's bottom.


def fill_diaper_later(baby: Pet) -> None:
    for diaper in _worn(baby, "diaper"):
        diaper.start_timer("fill", SECONDS_TO_FILL)


def _worn(baby: Pet, *kinds: str) -> list[Thing]:
    return [one for one in baby.guests() if one.worn_at and any(map(one.is_a, kinds))]


class Diaper(Behaviour):
    """One that is taken off is clean again."""

    def timer(self, thing: Thing, name: str) -> None:
        if isinstance(baby := thing.holder, Pet) and thing.worn_at:
            baby.add_ailment(FULL_DIAPER.name)
            baby.play("sfx_squirt", pitch=0.6, gain=0.6)
            baby.react("wonder")

    def heard(self, thing: Thing, event: Event) -> None:
        if isinstance(event, Left) and event.thing == thing:
            thing.stop_timer("fill")
            if isinstance(event.holder, Pet) and event.spot == "layer_1":
                event.holder.cure(FULL_DIAPER.name)


class ChangingTable(Behaviour):
    """A baby that is laid on it is unwrapped, powdered and given a fresh diaper, in three timers.

    A tap changes it once more.
    """

    def arrived(self, thing: Thing, spot: str, guest: Thing) -> None:
        for other in thing.world.things(room=thing.room):
            if other.stands_on == thing:
                other.put_down()
        thing.start_timer("undress", 0.7)

    def left(self, thing: Thing, spot: str, guest: Thing) -> None:
        for step in STEPS:
            thing.stop_timer(step)

    def tapped(self, thing: Thing) -> None:
        if thing.patient() and all(thing.progress(step) is None for step in STEPS):
            thing.start_timer("undress", 0.1)

    def timer(self, thing: Thing, name: str) -> None:
        baby = thing.patient()
        if baby is None:
            return
        if name == "undress":
            self._undress(thing, baby)
            thing.start_timer("powder", 0.9)
        elif name == "powder":
            thing.play("sfx_rub", pitch=1.7)
            baby.sparkle("host:ui/puff")
            baby.react("giggle")
            thing.start_timer("dress", 0.9)
        elif name == "dress":
            baby.dress("diaper")
            thing.play("sfx_dress")
            baby.comfort()
            baby.cheer()

    def _undress(self, thing: Thing, baby: Pet) -> None:
        for wrapping in _worn(baby, "baby_blanket", "star_sleepsuit"):
            wrapping.put_down()
        for diaper in _worn(baby, "diaper"):
            baby.cure(FULL_DIAPER.name)
            diaper.remove()
            thing.play("sfx_dress", pitch=0.8)
            thing.animate("throw", 0.9, {"in": 0.6})

    def moment(self, thing: Thing, animation: str, mark: str) -> None:
        if mark == "in":
            thing.play("sfx_put_away")

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (throw := sketch.progress("throw")) is not None:
            sketch.pose("lid", turn=70 * easing.plateau(throw))
            if (way := throw / 0.7) < 1:
                at = (PAIL[0] * way, PAIL[1] * way - 130 * easing.hump(way))
                sketch.show("front_diaper")
                sketch.pose("front_diaper", shift=at, turn=300 * way, scale=1 - 0.3 * way)
        if (dress := sketch.progress("dress")) is not None and dress > 0.3:
            left = 1 - easing.smooth(easing.span(dress, 0.3, 1))
            at = (DRAWER[0] * left, DRAWER[1] * left - 70 * easing.hump(left))
            sketch.show("front_diaper")
            sketch.pose("front_diaper", shift=at, turn=-80 * (1 - left))
