"""The baby bottle. A baby takes it in its paw and drinks; a grown figure sips and giggles."""

import math

from cozypaw_host import Arrived, Behaviour, Event, Left, Pet, Sketch, Thing, easing

from .diapers import fill_diaper_later

SECONDS = 1.3
TEAT, GRIP = -86, -34


class Bottle(Behaviour):
    def usable(self, thing: Thing, on: Thing) -> bool:
        return isinstance(on, Pet)

    def use(self, thing: Thing, on: Thing) -> None:
        if not isinstance(on, Pet):
            return
        if not on.baby:
            thing.visit(on.mouth, 0.9, turn=-100, tip=(0, TEAT))
            thing.put_back()
            on.play("sfx_gulp")
            on.react("giggle")
        elif on.hold(thing):
            thing.set(borrowed=True)
        else:
            on.play("sfx_baby_coo")
            self._fed(on)

    def heard(self, thing: Thing, event: Event) -> None:
        if isinstance(event, Arrived) and event.thing == thing:
            self._drink(thing)
        elif isinstance(event, Left) and event.thing == thing:
            thing.stop_timer("drink")
            thing.set(borrowed=None)

    def tapped(self, thing: Thing) -> None:
        if not self._drink(thing):
            thing.bounce()
            thing.play("sfx_bubble", pitch=0.8)

    def _drink(self, thing: Thing) -> bool:
        baby = thing.holder
        if not (isinstance(baby, Pet) and baby.baby) or thing.progress("drink") is not None:
            return False
        thing.play("sfx_baby_coo")
        thing.start_timer("drink", SECONDS)
        thing.animate("gulps", SECONDS, {"first": 0.45, "second": 0.85})
        return True

    def moment(self, thing: Thing, animation: str, mark: str) -> None:
        if mark != "end" and thing.progress("drink") is not None:
            thing.play("sfx_gulp", pitch=1.4)

    def timer(self, thing: Thing, name: str) -> None:
        if isinstance(baby := thing.holder, Pet):
            self._fed(baby)
            # Only a bottle that was put into the paw itself stays there.
            if thing.get("borrowed"):
                thing.put_back()

    def _fed(self, baby: Pet) -> None:
        baby.sparkle("host:ui/heart")
        baby.cheer()
        fill_diaper_later(baby)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        drink, baby = sketch.progress("drink"), thing.holder
        if drink is None or not isinstance(baby, Pet):
            return
        # The teat goes to the mouth, and the bottle points back at the paw.
        tip = min(1, 2.5 * easing.hump(drink))
        (left, foot), (x, y) = thing.position, baby.mouth
        # A paw shrinks what it holds, which shows in how far the bottle's middle is from its foot.
        size = (thing.centre[1] - foot) / (TEAT / 2)
        x, y = (x - left) / size, (y - foot) / size
        turn = math.degrees(math.atan2(x, GRIP - y)) + 4 * easing.wave(drink * 4)
        sketch.sway(shift=(x * tip, (y - TEAT) * tip), turn=turn * tip, about=(0, TEAT))
