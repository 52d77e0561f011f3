"""The restaurant."""

from cozypaw_host import (
    Behaviour,
    Chest,
    Cooked,
    Food,
    Furniture,
    Hint,
    Item,
    Jiggle,
    Likes,
    Put,
    Room,
    Sketch,
    Slot,
    Snap,
    Surface,
    Thing,
    Wants,
    Wear,
    easing,
)

from .daylight import Sun
from .kitchen import Buffet, CarrotCrate, Glass, JuiceFountain, SoupPot
from .surprises import MouseDoor

_TRAYS = ("meal_tray_1", "meal_tray_2", "meal_tray_3")


class DiningTable(Behaviour):
    """A knock sends a hop down the row of chairs; whoever sits on one giggles instead."""

    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_clatter", pitch=1.2)
        thing.animate("hop", 0.8)
        for seat in range(3):
            if diner := thing.patient(f"snap_{seat}"):
                diner.react("giggle")

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (t := sketch.progress("hop")) is None:
            return
        for seat in range(3):
            if thing.patient(f"snap_{seat}") is None:
                up = easing.hump(easing.span(2 * t - seat / 2, 0, 1))
                sketch.pose(f"chair_{seat}", shift=(0, -30 * up), turn=4 * up)


KINDS: tuple[Furniture | Item, ...] = (
    Furniture(
        "dining_table",
        tags=["table"],
        slots=[
            Slot((x, -196), ["balloon"], name=f"balloon_{i}", turn=16)
            for i, x in enumerate((-116, 54, 224))
        ],
        snaps=[Snap((x, -100), name=f"snap_{i}") for i, x in enumerate((-170, 0, 170))],
        surfaces=[Surface(-250, 250, -104)],
        behaviours=[DiningTable()],
    ),
    Furniture("buffet", surfaces=[Surface(-168, 168, -143)], behaviours=[Buffet()]),
    Furniture(
        "soup_pot",
        tags=["lively", "hot"],
        behaviours=[
            SoupPot("soup", "sfx_bubble", at=(0, -50), seconds=0.8, waits=0),
            Wants("carrot"),
        ],
    ),
    Furniture(
        "juice_fountain",
        tags=["refill"],
        behaviours=[
            JuiceFountain("drink_cup", "sfx_bubble", at=(0, -20), seconds=0.8, waits=0),
            Wants("drink_cup"),
        ],
    ),
    Furniture("carrot_crate", behaviours=[CarrotCrate(), Wants("carrot")]),
    Furniture(
        "mouse_door",
        tags=["surprise"],
        behaviours=[MouseDoor(), Likes(["food"], MouseDoor().greet), Wants("cupcake")],
    ),
    Furniture("orchard_sun", behaviours=[Sun()]),
    *(Item(tray, tags=["meal", "food", "hot", "savoury"], behaviours=[Food()]) for tray in _TRAYS),
    Item("carrot", tags=["food", "vegetable"], behaviours=[Food()]),
    Item("cupcake", tags=["food", "sweet"], behaviours=[Food()]),
    Item("ice_cream", tags=["food", "cold", "sweet"], behaviours=[Food()]),
    Item("melon_slice", tags=["food", "fruit"], behaviours=[Food()]),
    Item("drink_cup", tags=["drink", "fruit"], behaviours=[Glass(), Cooked()]),
    Item(
        "soup",
        tags=["meal", "food", "hot", "savoury"],
        behaviours=[Food(), Cooked([(-22, -48), (20, -47), (0, -50)])],
    ),
    Item("soda", tags=["drink", "fizzy", "cold"], behaviours=[Glass()]),
    Item("chef_hat", wear=Wear(3, place="head"), behaviours=[Jiggle()]),
    Item("apron", wear=Wear(1, place="body"), behaviours=[Jiggle()]),
)

ROOM = Room(
    "restaurant",
    "floor0",
    furniture=[
        Put("buffet", (292, 560)),
        Put("dining_table", (850, 600)),
        Put("soup_pot", (292, 345)),
        Put("juice_fountain", (536, 448)),
        Put("carrot_crate", (58, 548)),
        Put("mouse_door", (1162, 520)),
        Put("orchard_sun", (1048, 186)),
    ],
    items=[
        Put("meal_tray_1", (200, 410)),
        Put("meal_tray_2", (384, 410)),
        Put("meal_tray_3", (935, 490)),
        Put("drink_cup", (765, 490)),
    ],
    figures=[Put("kitten_m", (510, 690))],
    chest=Chest(
        (140, 704),
        [*_TRAYS, "drink_cup", "soda", "carrot", "ice_cream", "cupcake", "chef_hat", "apron"],
        colours={"chest": "#a9dd9b", "lid": "#c6ebb9"},
    ),
    emblem="meal_tray_1",
    hint=Hint("meal", onto="figure"),
)
