"""The gift boxes and the presents in them."""

from cozypaw_host import (
    Behaviour,
    Box,
    Furniture,
    Item,
    Jiggle,
    Pet,
    Picture,
    Sketch,
    Slot,
    Thing,
    Toy,
    Wear,
    easing,
)

from .hiding import UnderTheLid

USUAL_PRESENT = "toy_duck"
ABOVE_THE_BOTTOM = Box(-90, -260, 90, -10)


class GiftBox(Behaviour):
    """Its room may give it a "present", a "pattern" and the colours of its "wrapping".

    It wraps any item that is let go on it, whose id is then its state "gift", and opens on that
    instead of its own present.
    """

    def takes(self, thing: Thing, other: Thing) -> bool:
        small = not (isinstance(other, Pet) or other.guests() or other.is_a("carrier"))
        return small and not thing.guests()

    def take(self, thing: Thing, other: Thing) -> None:
        if not thing.get("open"):
            thing.animate("lid", 0.25)
        thing.set(open=True, gift=other.id)
        other.put_on(thing, "present")
        thing.play("sfx_gift_open")
        thing.start_timer("wrap", 0.9)

    def wants(self, thing: Thing, other: Thing) -> str | None:
        return "host:ui/wants_hand" if thing.guests() and not isinstance(other, Pet) else None

    def tapped(self, thing: Thing) -> None:
        thing.animate("lid", 0.45)
        if thing.get("open"):
            thing.set(open=None)
            thing.play("sfx_chest_close")
            self._hand_over(thing)
            return
        thing.set(open=True)
        thing.play("sfx_gift_open")
        thing.sparkle(at=(0, -110))
        present = self._present(thing)
        if present and present.put_on(thing, "present"):
            thing.start_timer("show", 1.2)

    def _present(self, thing: Thing) -> Thing | None:
        """One that nobody is playing with is wrapped again, so the lawn never fills up."""
        for gift in thing.guests("inside"):
            return gift
        kind = thing.get("present", USUAL_PRESENT)
        for present in thing.world.things(kind, room=thing.room):
            if present.holder is None and not present.dragged:
                return present
        return thing.make(kind, (0, -70))

    def accepts(self, thing: Thing, spot: str, guest: Thing) -> bool:
        own = guest.is_a(thing.get("present", USUAL_PRESENT)) and not guest.dragged
        return bool(thing.get("open")) and (own or guest.id == thing.get("gift"))

    def timer(self, thing: Thing, name: str) -> None:
        if name == "wrap" and (gift := thing.guest("present")):
            gift.put_on(thing, "inside")
            thing.set(open=None)
            thing.animate("lid", 0.45)
            thing.play("sfx_chest_close")
            thing.sparkle("host:ui/heart", at=(0, -110))
        else:
            self._hand_over(thing)

    def _hand_over(self, thing: Thing) -> None:
        thing.stop_timer("show")
        thing.stop_timer("wrap")
        thing.set(gift=None)
        if present := thing.guest("present"):
            present.put_down(thing.get("lands"))

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        sketch.colour(**thing.get("wrapping", {}))
        sketch.show(f"front_{thing.get('pattern', 'dots')}")
        moved = easing.smooth(sketch.progress("lid", 1))
        off = moved if thing.get("open") else 1 - moved
        x, y, turn = 22 * off, -30 * off - 70 * easing.hump(off), 32 * off
        if off < 0.5:
            sketch.pose("front_lid", shift=(x, y), turn=turn)
        else:
            # From the top of its leap on, the lid is behind the box and the present.
            sketch.hide("front_lid")
            colours = thing.get("wrapping", {})
            behind = Picture("gift_box", (x, y - 84), part="front_lid", turn=turn, colours=colours)
            sketch.add(behind, after="shadow")
        if (wrap := sketch.progress("wrap")) is not None:
            sink = 160 * easing.smooth(easing.span(wrap, 0.3, 1)) ** 2 - 15
            sketch.pose_guest("present", shift=(0, sink), clip=ABOVE_THE_BOTTOM)
        if (show := sketch.progress("show")) is not None:
            sketch.show("rays")
            sketch.pose("rays", scale=0.4 + easing.smooth(show * 3), alpha=min(1, 4 * (1 - show)))
            rise = 80 - 95 * easing.smooth(show * 3) + 10 * easing.wobble(show, 2)
            sketch.pose_guest("present", shift=(0, rise), clip=ABOVE_THE_BOTTOM)


class Pinwheel(Toy):
    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_whoosh")
        thing.animate("spin", 2.4)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        # In a paw it leans away from the face.
        if lean := {"hand_left": -26, "hand_right": 26}.get(thing.spot or ""):
            sketch.sway(turn=lean, about=(0, -20))
        if (spin := sketch.progress("spin")) is not None:
            sketch.pose("wheel", turn=720 * (1 - (1 - spin) ** 2) % 360)
        elif thing.dragged:
            sketch.pose("wheel", turn=sketch.time * 240 % 360)


class Duck(Toy):
    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_quack")
        thing.animate("waddle", 0.9)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (waddle := sketch.progress("waddle")) is not None:
            sketch.sway(
                shift=(0, -16 * abs(easing.wobble(waddle, 1.5))), turn=18 * easing.wobble(waddle, 3)
            )


KINDS = (
    Furniture(
        "gift_box",
        slots=[Slot((0, -76), name="present")],
        behaviours=[GiftBox(), UnderTheLid((0, -90), behind="front", lid="front_lid")],
    ),
    Item(
        "party_hat",
        tags=["present"],
        wear=Wear(3, place="head"),
        behaviours=[Jiggle("sfx_toot", jump=30)],
    ),
    Item("pinwheel", tags=["present", "toy", "small_toy"], behaviours=[Pinwheel()]),
    Item("toy_duck", tags=["present", "toy", "small_toy", "squeaky"], behaviours=[Duck()]),
)
