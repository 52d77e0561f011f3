"""What lives and grows in the garden."""

from cozypaw_host import (
    Behaviour,
    Box,
    Clip,
    Food,
    Furniture,
    Item,
    LightSwitch,
    Likes,
    Pet,
    Picture,
    Point,
    Sketch,
    Thing,
    Wants,
    easing,
)

ABOVE_THE_LAWN = Box(-58, -140, 58, -12)
MOST_WINDFALLS = 3


class Butterfly(Behaviour):
    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_flutter", pitch=1.3)
        thing.sparkle()
        if thing.progress("loop") is None:
            thing.animate("loop", 1.6)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        time, loop = sketch.time, easing.smooth(sketch.progress("loop", 0))
        x = 18 * easing.wave(time / 7) + 70 * easing.wave(loop)
        y = 8 * easing.wave(time / 2.3) - 120 * easing.hump(loop) ** 2
        sketch.sway(
            shift=(x, y), turn=14 * easing.wave(time / 7 + 0.25) - 360 * loop, about=(0, -32)
        )
        # In a few steps, since each width is a picture of its own.
        sketch.pose("wings", scale=(round(0.8 + 0.2 * easing.wave(time * 1.4 + loop * 2), 1), 1))


class Molehill(Behaviour):
    """A tap brings the mole up for a while."""

    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_toot")
        thing.animate("toot", 0.7)
        if thing.progress("peek") is None:
            thing.start_timer("peek", 3.5)
            for pet in thing.world.things("figure", room=thing.room):
                if isinstance(pet, Pet) and abs(pet.position[0] - thing.position[0]) < 260:
                    pet.react("wonder")

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        toot = easing.wobble(sketch.progress("toot", 0), 2)
        sketch.pose("daisy", turn=24 * toot)
        if (peek := sketch.progress("peek")) is not None:
            out = easing.smooth(peek * 9) * easing.smooth((1 - peek) * 9)
            turn = out * (6 * easing.wave(peek * 3) + 10 * toot)
            mole = Picture("molehill", (0, 58 - 94 * out), part="mole", turn=turn)
            sketch.add(Clip(ABOVE_THE_LAWN, (mole,)), after="hole")


class AppleTwig(Behaviour):
    """A tap shakes its apple down, or a pull picks it, and another one grows."""

    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_flutter", pitch=0.8)
        thing.animate("shake", 0.8)
        apples = thing.world.things("garden_apple", room=thing.room)
        windfalls = [apple for apple in apples if apple.holder is None]
        ripe = thing.progress("grow") is None
        if ripe and len(windfalls) < MOST_WINDFALLS and thing.make("garden_apple", (0, -28)):
            thing.start_timer("grow", 3)

    def pulled(self, thing: Thing, at: Point) -> Thing | None:
        thing.play("sfx_flutter", pitch=0.8)
        thing.animate("shake", 0.8)
        thing.start_timer("grow", 3)
        return thing.make("garden_apple", at)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        shake = easing.wobble(sketch.progress("shake", 0), 3)
        sketch.pose("leaves", turn=16 * shake)
        size = 0.1 + 0.9 * easing.smooth(sketch.progress("grow", 1))
        sketch.pose("apple", turn=-24 * shake, scale=size)


KINDS = (
    Furniture("sun", behaviours=[LightSwitch(sound="sfx_dusk")]),
    Furniture(
        "butterfly",
        tags=["lively"],
        behaviours=[Butterfly(), Likes(["flowers", "fruit"], Butterfly().tapped)],
    ),
    Furniture(
        "molehill",
        tags=["surprise"],
        behaviours=[
            Molehill(),
            Likes(["food"], Molehill().tapped, at=(0, -40)),
            Wants("garden_apple"),
        ],
    ),
    Furniture("apple_twig", tags=["plant"], behaviours=[AppleTwig()]),
    Item("garden_apple", tags=["food", "fruit"], behaviours=[Food()]),
)
