"""Gel, the towel that wipes it off, powder, the brush and the swaddling blanket."""

from dataclasses import dataclass

from cozypaw_host import Arrived, Behaviour, Event, Left, Pet, Point, Sketch, Thing, easing


class _ForFigures(Behaviour):
    """Does what it does on a tap, and something more when it is let go on a figure."""

    def usable(self, thing: Thing, on: Thing) -> bool:
        return isinstance(on, Pet)

    def use(self, thing: Thing, on: Thing) -> None:
        self.tapped(thing)
        if isinstance(on, Pet):
            self.treat(on)
            thing.visit(on.centre, 1.3, turn=-40)
            thing.put_back()

    def treat(self, pet: Pet) -> None:
        pet.react("giggle")


def _gel_on(pet: Pet) -> list[Thing]:
    return [piece for piece in pet.guests("layer_2") if piece.is_a("gel_blob")]


class Gel(_ForFigures):
    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_squirt")
        thing.animate("squirt", 0.7)

    def usable(self, thing: Thing, on: Thing) -> bool:
        return super().usable(thing, on) or on.is_a("ultrasound_probe")

    def use(self, thing: Thing, on: Thing) -> None:
        super().use(thing, on)
        if not isinstance(on, Pet):
            on.sparkle("host:ui/drop")
            thing.visit(on.centre, 0.6, turn=-120, tip=(0, -100))
            thing.put_back()

    def treat(self, pet: Pet) -> None:
        if not _gel_on(pet):
            pet.dress("gel_blob")
        pet.sparkle("host:ui/drop")
        super().treat(pet)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (squirt := sketch.progress("squirt")) is not None:
            push = easing.hump(squirt)
            sketch.pose("body", scale=(1 - 0.2 * push, 1 + 0.06 * push))
            sketch.show("blob")
            sketch.pose("blob", shift=(0, -34 * push), scale=0.3 + 0.8 * push)


class GelBlob(Behaviour):
    """It is worn on the tummy. Once off, it dries up, so that the floor stays clean."""

    def tapped(self, thing: Thing) -> None:
        thing.bounce()
        thing.play("sfx_squirt", pitch=1.3)

    def heard(self, thing: Thing, event: Event) -> None:
        if isinstance(event, Left | Arrived) and event.thing == thing:
            if thing.spot == "layer_2":
                thing.stop_timer("dry")
            else:
                thing.start_timer("dry", 4)

    def timer(self, thing: Thing, name: str) -> None:
        if thing.dragged:
            thing.start_timer("dry", 4)
        else:
            thing.remove()

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (dry := sketch.progress("dry")) is not None:
            sketch.pose("item", scale=(1 + 0.3 * dry, 1 - 0.7 * dry), alpha=min(1, 4 - 4 * dry))


@dataclass(frozen=True)
class Rubbing(_ForFigures):
    """A towel or a brush. A figure that it is let go or rubbed on is spick and span."""

    pitch: float = 1

    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_rub", pitch=self.pitch)
        thing.animate("rub", 0.8)

    def rubbed_on(self, thing: Thing, on: Thing, at: Point) -> None:
        if isinstance(on, Pet) and thing.progress("rub") is None:
            self.tapped(thing)
            self.treat(on)

    def treat(self, pet: Pet) -> None:
        pet.sparkle()
        super().treat(pet)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (rub := sketch.progress("rub")) is not None:
            sketch.sway(shift=(14 * easing.wobble(rub, 3), 0), turn=12 * easing.wobble(rub, 3))


class Towel(Rubbing):
    def treat(self, pet: Pet) -> None:
        for gel in _gel_on(pet):
            gel.remove()
        super().treat(pet)


class Powder(_ForFigures):
    def tapped(self, thing: Thing) -> None:
        thing.bounce()
        thing.play("sfx_rub", pitch=1.7)
        thing.sparkle("host:ui/puff", at=(0, -80))

    def treat(self, pet: Pet) -> None:
        pet.sparkle("host:ui/puff")
        pet.react("sneeze")


class Blanket(Behaviour):
    """It is worn: a baby that is swaddled in it coos and yawns."""

    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_dress")
        thing.animate("flap", 0.9)

    def heard(self, thing: Thing, event: Event) -> None:
        wrapped = isinstance(event, Arrived) and event.thing == thing and event.spot == "layer_2"
        if wrapped and isinstance(baby := thing.holder, Pet):
            baby.play("sfx_baby_coo")
            thing.animate("snuggle", 0.9)

    def moment(self, thing: Thing, animation: str, mark: str) -> None:
        if animation == "snuggle" and isinstance(baby := thing.holder, Pet):
            baby.sparkle("host:ui/heart")
            baby.react("yawn")

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (flap := sketch.progress("flap")) is not None:
            sketch.pose(
                "item", turn=12 * easing.wobble(flap, 2), scale=1 + 0.15 * easing.hump(flap)
            )
