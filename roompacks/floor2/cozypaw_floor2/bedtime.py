"""What sends the nursery to sleep: the mobile, the music box, the moon and the lamb."""

from cozypaw_host import Behaviour, Pet, Sketch, Thing, easing

from .fittings import draw_notes, pets_near

CHARMS = 5
CLOUD = 72  # How far each of the lamb's clouds is from the fence.


class Lullaby(Behaviour):
    """Plays on a tap. When the tune ends, babies in bed or in arms nearby are asleep."""

    def tapped(self, thing: Thing) -> None:
        if thing.progress("tune") is None:
            thing.play("sfx_lullaby")
            thing.start_timer("tune", 2.4)
        else:
            thing.bounce()
            thing.play("sfx_twinkle")

    def timer(self, thing: Thing, name: str) -> None:
        for pet in pets_near(thing, 300):
            if pet.baby and pet.holder and not pet.dragged:
                pet.fall_asleep()
            else:
                pet.react("yawn")


class Mobile(Lullaby):
    def draw(self, thing: Thing, sketch: Sketch) -> None:
        tune = sketch.progress("tune", 0)
        for charm in range(CHARMS):
            drift = 4 * easing.wave(sketch.time / 4 + charm / CHARMS)
            sketch.pose(
                f"charm_{charm}",
                turn=drift + 24 * easing.hump(tune) * easing.wave(tune * 3 + charm / 9),
            )
        if tune:
            draw_notes(sketch, tune, (0, 50))


class MusicBox(Lullaby):
    def usable(self, thing: Thing, on: Thing) -> bool:
        return isinstance(on, Pet)

    def use(self, thing: Thing, on: Thing) -> None:
        self.tapped(thing)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (tune := sketch.progress("tune")) is not None:
            sketch.pose("dancer", turn=18 * easing.wave(tune * 3))
            sketch.pose(
                "crank", shift=(0, 3 * easing.wave(tune * 5)), turn=25 * easing.wave(tune * 5)
            )
            draw_notes(sketch, tune, (0, -96))


class Dozer(Behaviour):
    """A face that opens its eyes at a tap, looks about and dozes off again."""

    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_twinkle")
        thing.sparkle()
        thing.animate("awake", 1.6)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (awake := sketch.progress("awake")) is not None:
            sketch.hide("asleep")
            sketch.show("awake")
            sketch.sway(shift=(0, -10 * abs(easing.wobble(awake, 1.5))))


class Lamb(Behaviour):
    """Each tap sends it over the fence. Its state "right" tells which cloud it ends up behind."""

    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_baa", pitch=1.1 if thing.get("right") else 1)
        if thing.progress("leap") is None:
            thing.set(right=not thing.get("right"))
            thing.animate("leap", 1.5)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        side = 1 if thing.get("right") else -1
        if (leap := sketch.progress("leap")) is None:
            sketch.pose("tail", shift=(side * (CLOUD + 42), 4 if side > 0 else 12))
            return
        size = 0.6 + 0.4 * min(1, 3 * easing.hump(leap))
        shift = (side * CLOUD * (2 * easing.smooth(leap) - 1), -74 * easing.hump(leap))
        sketch.hide("tail")
        sketch.show("lamb")
        sketch.pose(
            "lamb", shift=shift, turn=-side * 24 * easing.wave(leap), scale=(side * size, size)
        )
        for cloud, puff in (("cloud_left", -side), ("cloud_right", side)):
            squash = easing.hump(easing.smooth(4 * leap - 3 if puff > 0 else 4 * leap))
            sketch.pose(cloud, scale=(1 + 0.12 * squash, 1 - 0.14 * squash))
