"""Small things with a trick of their own."""

from cozypaw_host import Pet, Picture, Sketch, Thing, easing

from .giving import ForFigures, lend, partner, reach

PAGES = 3
WORTH_A_LOOK = ("surprise", "food", "flowers", "plant", "plush", "microscope_slide")
# Sideways drift, rise and size of each soap bubble.
BUBBLES = ((-70, 170, 1.2), (50, 210, 0.8), (-20, 250, 1.0), (100, 140, 1.3), (-110, 110, 0.7))


class TissueBox(ForFigures):
    def tapped(self, thing: Thing) -> None:
        thing.animate("pull", 1.6)
        thing.play("sfx_rustle", pitch=1.3)

    def give(self, thing: Thing, pet: Pet) -> None:
        thing.animate("offer", 1.8)
        lend(thing, pet, 1.8)
        pet.react("sneeze")

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        offer = sketch.progress("offer")
        if offer is not None and isinstance(pet := partner(thing), Pet):
            reach(thing, sketch, offer, (0, -70), pet.mouth, -20)
            sketch.pose(
                "tissue", turn=20 * easing.wobble(easing.span(offer, 0.3, 0.9), 3), scale=1.15
            )
        elif (pull := sketch.progress("pull")) is not None:
            shift = (50 * pull + 14 * easing.wave(pull / 0.4), -110 * easing.hump(pull * 0.7))
            sketch.show("flying")
            sketch.pose(
                "flying",
                shift=shift,
                turn=30 * easing.wave(pull / 0.4),
                alpha=1 - easing.span(pull, 0.7, 1),
            )
            sketch.pose("tissue", scale=easing.overshoot(easing.span(pull, 0.1, 0.4)))


class Magnifier(ForFigures):
    def tapped(self, thing: Thing) -> None:
        thing.animate("spot", 2)
        thing.play("sfx_zoom")
        if isinstance(thing.holder, Pet):
            thing.holder.examine("magnifier")

    def usable(self, thing: Thing, on: Thing) -> bool:
        return super().usable(thing, on) or any(on.is_a(name) for name in WORTH_A_LOOK)

    def use(self, thing: Thing, on: Thing) -> None:
        super().use(thing, on)
        if not isinstance(on, Pet):
            thing.visit(on.centre, 1.3, tip=(0, -72))
            thing.put_back()
            self.tapped(thing)
            if on.is_a("plush"):
                on.examine("magnifier")

    def give(self, thing: Thing, pet: Pet) -> None:
        thing.animate("peer", 2.2)
        lend(thing, pet, 2.2)
        thing.play("sfx_zoom")
        pet.examine("magnifier")

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        peer = sketch.progress("peer")
        if peer is not None and isinstance(pet := partner(thing), Pet):
            (x, y), off = pet.mouth, 17 if pet.baby else 27
            reach(thing, sketch, peer, (0, -72), (x + off, y - off), -30)
            size, blink = (
                easing.plateau(easing.span(peer, 0.16, 0.84)),
                easing.hump(easing.span(peer, 0.48, 0.58)),
            )
            if not pet.asleep:
                sketch.show("eye")
                sketch.pose("eye", turn=30, scale=(size, size * (1 - 0.9 * blink)))
        elif (spot := sketch.progress("spot")) is not None:
            sketch.show("ladybird")
            sketch.pose("ladybird", scale=easing.plateau(spot), turn=50 * easing.wave(spot / 0.6))


class BubbleWand(ForFigures):
    def tapped(self, thing: Thing) -> None:
        thing.animate("blow", 2.4)
        thing.play("sfx_fizz", pitch=0.7)

    def give(self, thing: Thing, pet: Pet) -> None:
        pet.hold(thing)
        self.tapped(thing)
        pet.react("wonder")

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        blow = sketch.progress("blow")
        if blow is None:
            return
        sketch.pose("wand", turn=14 * easing.wobble(easing.span(blow, 0, 0.5), 2))
        for index, (drift, height, size) in enumerate(BUBBLES):
            rise = easing.span(blow, 0.08 * index, 0.68 + 0.08 * index)
            at = (drift * easing.smooth(rise) + 6 * easing.wave(rise / 0.5), -72 - height * rise)
            burst = easing.span(rise, 0.92, 1)
            scale = size * easing.overshoot(easing.span(rise, 0, 0.25)) + 0.4 * burst
            if 0 < rise < 1:
                sketch.add(Picture("bubble_wand", at, part="bubble", scale=scale, alpha=1 - burst))


class StoryBook(ForFigures):
    """Each tap turns a page; the one after the last shuts it. State "page" is None while shut."""

    def tapped(self, thing: Thing) -> None:
        page = thing.get("page", -1) + 1
        thing.set(page=page if page < PAGES else None)
        thing.animate("turn", 0.5)
        thing.play("sfx_rustle", pitch=1.15)

    def give(self, thing: Thing, pet: Pet) -> None:
        pet.hold(thing)
        if thing.get("page") is None:
            self.tapped(thing)
        pet.react("yawn")

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        size = easing.overshoot(sketch.progress("turn", 1))
        if (page := thing.get("page")) is None:
            sketch.pose("shut", scale=(1.5 - 0.5 * size, 0.8 + 0.2 * size))
        else:
            sketch.hide("shut")
            sketch.show("open", f"page_{page}")
            sketch.pose("open", scale=(0.7 + 0.3 * size, 1))
            sketch.pose(f"page_{page}", scale=(1, size))
