"""The machine that prints a ticket for each tap or pull."""

from cozypaw_host import Behaviour, Point, Sketch, Thing, easing

from .call_board import SHAPES, enqueue

_MOUTH = (0, -50)


class QueueMachine(Behaviour):
    """Its state "next" is the place in `SHAPES` of the ticket to come."""

    def tapped(self, thing: Thing) -> None:
        # A quick second tap must not swallow the ticket that is on its way.
        if thing.progress("print") is not None:
            self._issue(thing)
        thing.start_timer("print", 0.4)
        thing.play("sfx_ticket")

    def takes(self, thing: Thing, other: Thing) -> bool:
        return other.is_a("number_ticket") and other.centre[1] < thing.position[1] + 40

    def take(self, thing: Thing, other: Thing) -> None:
        """A ticket that is shown to it joins the queue again."""
        thing.play("sfx_ticket")
        thing.bounce()
        other.sparkle()
        other.put_back()
        enqueue(other)

    def timer(self, thing: Thing, name: str) -> None:
        self._issue(thing)

    def pulled(self, thing: Thing, at: Point) -> Thing | None:
        thing.stop_timer("print")  # The one on its way is the one that is pulled.
        thing.play("sfx_ticket")
        return self._issue(thing)

    def _issue(self, thing: Thing) -> Thing | None:
        index = _next(thing)
        ticket = thing.make("number_ticket", _MOUTH, state={"look": SHAPES[index]})
        if ticket is None:
            thing.refuse()
            return None
        thing.set(next=(index + 1) % len(SHAPES))
        thing.animate("announce", 1.8)
        enqueue(ticket)
        return ticket

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (t := sketch.progress("print")) is not None:
            sketch.show("lamp_on")
            sketch.pose("button", scale=1 - 0.25 * easing.hump(t))
            sketch.pose("paper", scale=(1, 1 + easing.smooth(t)))
            sketch.sway(turn=2.5 * easing.wobble(t, 2))
        elif (t := sketch.progress("announce")) is not None:
            screen = f"screen_{SHAPES[_next(thing) - 1]}"
            sketch.hide("screen_idle")
            sketch.show(screen, "lamp_on")
            sketch.pose(
                screen, scale=easing.overshoot(min(1, 0.1 + 5 * t)), turn=12 * easing.wobble(t, 3)
            )
            sketch.pose("lamp_on", alpha=1 - easing.smooth(t))
            sketch.pose("paper", scale=(1, 0.1 + 0.9 * easing.smooth(min(1, 2 * t))))


def _next(thing: Thing) -> int:
    index = thing.get("next")
    return index % len(SHAPES) if isinstance(index, int) else 0
