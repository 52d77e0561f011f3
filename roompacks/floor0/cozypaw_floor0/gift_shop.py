"""The gift shop."""

from cozypaw_host import (
    Behaviour,
    Box,
    Chest,
    Container,
    Drawers,
    Dropped,
    Event,
    Furniture,
    Hint,
    Item,
    Jiggle,
    Likes,
    Plush,
    Put,
    Room,
    Sketch,
    Slot,
    Snap,
    Surface,
    Thing,
    Wear,
    easing,
)

from .daylight import Lantern
from .parcel import Parcel
from .presents import CARDS, PopUpCard, Present
from .surprises import JackInTheBox
from .toys import BalloonBunch, SpinningTop, Train


class Till(Behaviour):
    """A tap rings it up: the drawer springs out and a heart token spins in the air.

    So does an item that is set on the counter, and whoever sits behind it is pleased.
    """

    def heard(self, thing: Thing, event: Event) -> None:
        if isinstance(event, Dropped) and event.thing.stands_on == thing:
            self.tapped(thing)
            event.thing.sparkle()
            if (keeper := thing.patient()) and not keeper.asleep:
                keeper.cheer()

    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_bell", pitch=1.3)
        thing.animate("ring", 0.9)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (t := sketch.progress("ring")) is None:
            return
        out = min(1, 3 * easing.hump(t))
        sketch.show("coin")
        sketch.pose("coin", shift=(0, 26 - 110 * easing.hump(t)), turn=360 * t)
        sketch.pose("till", scale=(1, 1 + 0.08 * easing.wobble(t, 3)))
        sketch.pose("drawer", shift=(0, 12 * out), scale=1 + 0.12 * out)


KINDS: tuple[Furniture | Item, ...] = (
    Furniture(
        "shop_counter",
        tags=["table"],
        snaps=[Snap((0, -118))],
        surfaces=[Surface(-180, 180, -139)],
        behaviours=[Till()],
    ),
    Furniture(
        "toy_shelf",
        surfaces=[Surface(-130, 130, -217), Surface(-130, 130, -89)],
        behaviours=[Drawers("sfx_drawer")],
    ),
    Furniture(
        "toy_train",
        tags=["lively"],
        slots=[Slot((-36, -26), ["toy", "plush"], scale=0.6)],
        behaviours=[Train()],
    ),
    Furniture(
        "jack_in_the_box",
        tags=["surprise"],
        behaviours=[JackInTheBox(), Likes(["food", "toy"], JackInTheBox().greet)],
    ),
    Furniture("balloon_bunch", behaviours=[BalloonBunch()]),
    Furniture("star_lamp", behaviours=[Lantern()]),
    Item("gift_basket", behaviours=[Present(), Container(peep=(0, -54))]),
    Item(
        "plush_toy",
        tags=["toy", "plush"],
        looks=("bear", "elephant", "dragon"),
        behaviours=[Plush("squash", "sfx_squeak"), Present()],
    ),
    Item("greeting_card", tags=["picture"], looks=CARDS, behaviours=[Present(), PopUpCard()]),
    Item(
        "heart_balloon",
        tags=["balloon"],
        looks=("rose", "sky", "butter"),
        floats=True,
        behaviours=[Present(), Jiggle("sfx_squeak")],
    ),
    Item("parcel", behaviours=[Parcel()]),
    Item("spinning_top", tags=["toy", "small_toy"], behaviours=[SpinningTop(sound="sfx_hum")]),
    Item("sunglasses", wear=Wear(3, place="eyes"), behaviours=[Jiggle()]),
    Item("bow_tie", wear=Wear(3, place="neck"), behaviours=[Jiggle()]),
)

ROOM = Room(
    "gift_shop",
    "floor0",
    furniture=[
        Put("toy_shelf", (300, 560)),
        Put("shop_counter", (770, 580)),
        Put("toy_train", (772, 244)),
        Put("jack_in_the_box", (898, 336)),
        Put("balloon_bunch", (1062, 540)),
        Put("star_lamp", (519, 260)),
    ],
    items=[
        Put("plush_toy", (232, 335), state={"look": "bear"}),
        Put("plush_toy", (368, 335), state={"look": "elephant"}),
        Put("gift_basket", (232, 465)),
        Put("plush_toy", (368, 465), state={"look": "dragon"}),
        Put("greeting_card", (904, 435)),
        Put("spinning_top", (850, 670)),
    ],
    figures=[Put("bunny_m", (528, 690))],
    chest=Chest(
        (1110, 696),
        [
            "gift_basket",
            "plush_toy",
            "greeting_card",
            "parcel",
            "heart_balloon",
            "spinning_top",
            "sunglasses",
            "bow_tie",
        ],
        colours={"chest": "#f7a8b8", "lid": "#fbc4cf"},
    ),
    rugs=[Box(320, 636, 910, 720)],
    emblem="plush_toy",
    hint=Hint("plush_toy", onto="figure"),
)
