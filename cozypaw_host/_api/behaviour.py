"""What a kind of thing does."""

from __future__ import annotations

from .events import Event
from .geometry import Point
from .handles import Thing
from .sketch import Sketch


class Behaviour:
    """Override what you need. One instance serves all things of its kind in all games, so keep
    state on the thing, with `Thing.set`."""

    def tapped(self, thing: Thing) -> None:
        """It was tapped. A thing without this method bounces."""

    def pulled(self, thing: Thing, at: Point) -> Thing | None:
        """A drag started on it, `at` from its origin. Give the thing that the finger is to carry,
        such as one from `thing.make`. With None an item is lifted, and furniture wobbles."""
        return None

    def rubbed(self, thing: Thing, by: Thing | None, at: Point) -> None:
        """One stroke of a rub went over it, `at` from its origin. `by` is the dragged thing that
        rubs. With None it is a finger: on furniture, or swaying this thing while it drags it."""

    def rubbed_on(self, thing: Thing, on: Thing, at: Point) -> None:
        """This thing, being dragged, made one stroke of a rub over `on`, `at` from its origin."""

    def arrived(self, thing: Thing, spot: str, guest: Thing) -> None:
        """A guest came onto one of its spots. A restart does not repeat this."""

    def left(self, thing: Thing, spot: str, guest: Thing) -> None:
        """A guest left one of its spots."""

    def changed(self, thing: Thing, guest: Thing) -> None:
        """A guest's health, sleep or pregnancy changed, or the child chose one of them anew."""

    def heard(self, thing: Thing, event: Event) -> None:
        """Something happened to any thing in its room."""

    def timer(self, thing: Thing, name: str) -> None:
        """One of its timers ran out."""

    def moment(self, thing: Thing, animation: str, mark: str) -> None:
        """One of its animations reached a mark, or its "end"."""

    def step(self, thing: Thing, seconds: float) -> None:
        """Time passed while it is in view: 60 times a second, so keep it light."""

    def accepts(self, thing: Thing, spot: str, guest: Thing) -> bool:
        """Whether a snap point or slot takes a guest that its declaration allows."""
        return True

    def locks(self, thing: Thing, spot: str) -> bool:
        """Whether the guest on that spot is out of a finger's reach just now."""
        return False

    def usable(self, thing: Thing, on: Thing) -> bool:
        """Whether this item, being dragged, would do something if let go on `on`."""
        return False

    def use(self, thing: Thing, on: Thing) -> None:
        """This item was let go on `on`. Unless moved or removed here, it then drops beside it."""

    def takes(self, thing: Thing, other: Thing) -> bool:
        """Whether this thing would do something with `other`, being dragged, if let go on it."""
        return False

    def take(self, thing: Thing, other: Thing) -> None:
        """`other` was let go on it. Unless moved or removed here, `other` then drops beside it."""

    def wants(self, thing: Thing, other: Thing) -> str | None:
        """What to picture, as in `Thing.refuse`, when `other` is let go on it and is not taken."""
        return None

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        """Show its state. Change nothing here."""
