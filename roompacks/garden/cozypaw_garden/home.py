"""The living room: its walls, its toys, and where everything stands at first."""

from cozypaw_host import (
    Behaviour,
    Box,
    Chest,
    Clip,
    Furniture,
    Hideout,
    Hint,
    Item,
    Jiggle,
    Plush,
    Point,
    Portrait,
    Put,
    Room,
    Sketch,
    Surface,
    Thing,
    Toy,
    Wear,
    easing,
)

from . import fridge, furnishings, wall_things
from .bedtime import Book, Window, figures_in_room
from .turns import after

PAPERS = ("daisies", "stars", "hearts", "rainbows", "strawberries")  # The background has the first.
IN_THE_FRAME = Box(-88, -108, 88, -10)
MOST_IN_THE_FRAME = 4
CURTAINS = (
    Hideout((-122, -76), towards="right", behind="curtain_left", reach=70),
    Hideout((122, -76), towards="left", behind="curtain_left", reach=70),
)


class Wallpaper(Behaviour):
    """The roll shows the next paper, and a tap or a pull hangs that. Its state is "paper"."""

    def tapped(self, thing: Thing) -> None:
        thing.set(paper=after(thing.get("paper", PAPERS[0]), PAPERS))
        thing.play("sfx_flutter", pitch=0.8)
        thing.sparkle()
        thing.animate("unroll", 0.6)

    def pulled(self, thing: Thing, at: Point) -> Thing | None:
        self.tapped(thing)
        return None

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        paper, unroll = thing.get("paper", PAPERS[0]), sketch.progress("unroll", 1)
        if paper in PAPERS[1:]:
            sketch.show(f"backdrop_{paper}")
        sketch.hide(*(f"sheet_{one}" for one in PAPERS))
        sketch.show(sheet := f"sheet_{after(paper, PAPERS)}")
        sketch.pose(sheet, scale=(1, round(0.2 + 0.8 * easing.smooth(unroll), 1)))
        sketch.pose("brush", turn=30 * easing.wobble(unroll, 2))


class FamilyPicture(Behaviour):
    """It shows those who are in its room, and they wave when it is tapped."""

    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_camera")
        thing.bounce()
        thing.sparkle("host:ui/heart")
        for pet in figures_in_room(thing):
            pet.react("wave")

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        own_first = sorted(figures_in_room(thing), key=lambda pet: not pet.added)
        if not (family := own_first[:MOST_IN_THE_FRAME]):
            return
        pitch = min(64, 156 / len(family))
        faces = (
            Portrait(pet.id, ((index - (len(family) - 1) / 2) * pitch, -48), min(56, pitch + 6))
            for index, pet in enumerate(family)
        )
        sketch.hide("nobody")
        sketch.add(Clip(IN_THE_FRAME, tuple(faces)), after="back")


class SnowGlobe(Behaviour):
    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_clink")
        thing.animate("shake", 2.2)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (shake := sketch.progress("shake")) is not None:
            sketch.sway(turn=12 * easing.wobble(easing.span(shake, 0, 0.4), 2))
            sketch.pose("snow", turn=360 * easing.smooth(shake))
            sketch.show("penguin")
            sketch.pose("penguin", shift=(25 * easing.plateau(shake), 0))


class Topples(Behaviour):
    """When it is shaken in a finger, what is stacked on it comes down."""

    def rubbed(self, thing: Thing, by: Thing | None, at: Point) -> None:
        tower = [thing]
        while by is None and (upper := tower[-1].guest("top_0")):
            tower.append(upper)
        for toy in reversed(tower[1:]):
            toy.put_down()


KINDS = (
    Furniture("wallpaper", behaviours=[Wallpaper()]),
    Furniture(
        "home_window", tags=["home_light", "lively", "window"], behaviours=[Window(), *CURTAINS]
    ),
    Furniture("family_picture", behaviours=[FamilyPicture()]),
    Furniture(
        "wall_shelf", surfaces=[Surface(-80, 80, 0)], behaviours=[Jiggle("sfx_knock", turn=3)]
    ),
    Item("book", behaviours=[Book()]),
    Item("snow_globe", tags=["toy", "surprise"], unique=True, behaviours=[SnowGlobe()]),
    Item(
        "block",
        tags=["toy"],
        looks=["heart", "star", "flower", "moon", "paw"],
        surfaces=[Surface(0, 0, -58)],
        behaviours=[Toy("wiggle", "sfx_knock"), Topples()],
    ),
    Item(
        "drum",
        tags=["toy", "musical"],
        surfaces=[Surface(0, 0, -58)],
        behaviours=[Toy("squash", "sfx_drum"), Topples()],
    ),
    Item(
        "toy_elephant",
        tags=["toy", "plush"],
        unique=True,
        surfaces=[Surface(16, 16, -66)],
        behaviours=[Plush("hop", "sfx_toot"), Topples()],
    ),
    Item("nightshirt", wear=Wear(1, place="body"), behaviours=[Jiggle(jump=30)]),
    *furnishings.KINDS,
    *fridge.KINDS,
    *wall_things.KINDS,
)

ROOM = Room(
    "home",
    "garden",
    furniture=[
        Put("wallpaper", (1216, 112)),
        Put("family_picture", (366, 246)),
        Put("home_window", (730, 296)),
        Put("wall_shelf", (1036, 262)),
        *wall_things.PUTS,
    ],
    items=[
        Put("wardrobe", (270, 548), only_new=True),
        Put("home_bed", (638, 552), state={"look": "heart"}),
        Put("lamp", (826, 546)),
        Put("home_bed", (1012, 552), state={"look": "moon"}),
        Put("sofa", (166, 708), state={"look": "flower"}),
        Put("cot", (984, 708)),
        Put("book", (990, 250)),
        Put("snow_globe", (1086, 250)),
        Put("block", (384, 704), state={"look": "heart"}),
        Put("block", (458, 708), state={"look": "star"}),
        Put("block", (532, 704), state={"look": "flower"}),
        Put("toy_elephant", (816, 706)),
    ],
    chest=Chest(
        (1190, 706),
        [
            "home_bed",
            "double_bed",
            "cot",
            "twin_cot",
            "sofa",
            "armchair",
            "table",
            "fridge",
            "wardrobe",
            "lamp",
            "rocking_horse",
            "block",
            "book",
        ],
        colours={"chest": "#b9a4e6", "lid": "#c9b6ec"},
    ),
    rugs=[Box(350, 610, 900, 720)],
    emblem="home_bed",
    hint=Hint("figure", "home_bed"),
)
