"""The wordless page on which a child makes a pet, or changes one of hers."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from ..._api.geometry import Box, Point
from ..._api.handles import World
from ..._api.interaction import Activity, Button, Touch
from ..._api.shapes import INK, Picture, Rectangle, Shape
from ..._core.changes.makeover import changeable_pets, make_over
from ..._core.changes.newcomer import move_in
from ..._core.engine.engine import Engine
from ..._core.figures.looks import look_of
from ..._core.figures.pet_design import CLOTHS, FIRST, figure_of, options
from ..._core.packs.known import bare
from ..._core.painting.style import (
    BUTTER,
    CREAM,
    LEAF,
    LILAC,
    ROSE,
    SKY,
    TEAL,
    WOOD,
    round_button,
    square,
)
from ..._core.puppets.model import Model
from ..._core.things.entity import Entity
from ..._core.things.look import Look
from . import maker_layout as layout
from .maker_faces import ICONS, icon, look_face, plated, tab_plate, trait_face, veil
from .maker_stage import MIDDLE, Stage
from .pet_draft import Draft
from .pet_samples import fitted, sample
from .unfinished import Unfinished

_PETS, _NEW = "pets", "new"  # The tab with her finished pets, and its tile for one more.
_LOOK = "look"  # The tiles of that tab can also show the looks of one pet.
_TABS = {
    _PETS: WOOD,
    "species": ROSE,
    "fur": CREAM,
    "markings": BUTTER,
    "ears": LEAF,
    "eyes": SKY,
    "clothes": LILAC,
    "age": TEAL,
}
# The traits that share a tab. The row under the tiles leads to each.
_SHARED = {
    "fur": ("fur", "belly", "paws"),
    "markings": ("markings", "coat", "marks"),
    "ears": ("ears", "tail"),
}
_NOTES = (1, 9 / 8, 5 / 4, 3 / 2, 5 / 3)  # Each option rings with its own.
_INVITERS = (
    ({"species": "host:bear", "fur": "lilac"}, -42, -26, 116),
    ({"species": "host:guinea_pig"}, 44, -24, 108),
    ({"species": "host:puppy"}, -4, 36, 136),
)


class PetMakerPage(Activity):
    covers = lively = True

    def __init__(self, engine: Engine, unfinished: Unfinished, made: Callable[[], object]) -> None:
        """`made` is called once the new or changed figure is in view."""
        self._engine, self._unfinished, self._made = engine, unfinished, made
        self._options = options(engine.catalogue)
        self._pets = {pet.id: pet for pet in changeable_pets(engine)}
        self._options |= {_PETS: (_NEW, *self._pets), _LOOK: ()}
        self._draft = self._draft_of(None)
        self._stage = Stage(self._draft.figure, engine.animator.layers)
        self._tab = self._trait = "species"
        self._first = 0
        self._choices: list[Button] = []

    def step(self, world: World, seconds: float) -> None:
        self._stage.step(seconds)

    def draw(self, world: World) -> list[Shape]:
        card = world.screen.grown(6)._replace(top=layout.CARD_TOP)
        return [
            Rectangle(world.screen.grown(2), "#fde6e0"),
            Rectangle(card, _TABS[self._tab], outline=INK),
            *self._stage.shapes(world),
        ]

    def buttons(self, world: World) -> list[Button]:
        self._choices = self._choices or [*self._tabs(), *self._tiles(), *self._chips()]
        return [
            round_button("close", "close", layout.CLOSE, partial(world.close, self)),
            *self._choices,
            *(() if self._draft.pet else (self._paint_button(),)),
            Button("surprise", layout.DICE, [icon("dice")], self._surprise),
            Button("done", layout.DONE, [icon("full", scale=0.92)], self._finish)
            if self._engine.do.full and not self._draft.pet
            else round_button("done", "confirm", layout.DONE, self._finish),
        ]

    def touch(self, world: World, touch: Touch) -> None:
        self._stage.look_at(touch.point)
        if touch.phase == "down" and self._stage.is_touched(touch.point):
            self._stage.animate("giggle", 0.9)
            self._engine.play("sfx_giggle", pitch=self._draft.figure.manner.pitch)

    def _paint_button(self) -> Button:
        def paint() -> None:
            from ..drawing.painting.page import PaintingPage

            self._engine.open(PaintingPage(self._engine, self._unfinished.painting, self._made))

        face = [Picture("ui/drawing_tools", part="paint", scale=0.92)]
        return Button("paint", layout.PAINT, face, paint)

    def _tabs(self) -> list[Button]:
        shown = ((index, tab) for index, tab in enumerate(_TABS) if tab != _PETS or self._pets)
        return [self._tab_button(index, tab) for index, tab in shown]

    def _tab_button(self, index: int, tab: str) -> Button:
        chosen = tab == self._tab
        face = tab_plate(_TABS[tab], chosen)
        if tab == _PETS:
            pet = self._draft.pet or next(iter(self._pets.values()))
            head = fitted(self._engine, pet, "head", square((0, 0), 92))
            face += [head, icon("brush", (34, 30), 0.9)]
        else:
            face.append(icon(tab, (0, 0 if chosen else 2), 1.3 if chosen else 1.16))
        box = square(layout.top(index), 118)
        return Button(f"tab/{tab}", box, face, partial(self._open, tab, tab))

    def _tiles(self) -> list[Button]:
        offered, most = self._options[self._trait], layout.MOST_TILES
        paged = len(offered) > most
        shown = offered[self._first :][: most - 1] if paged else offered
        boxes = layout.tiles(
            most if paged else len(shown), tall=self._tab == _PETS or self._trait == "coat"
        )
        own = {_PETS: self._pet_tile, _LOOK: self._look_tile}
        tile = own.get(self._trait) or partial(self._tile, self._trait)
        tiles = [tile(option, box) for option, box in zip(shown, boxes, strict=False)]
        if paged:
            tiles.append(round_button("more", "arrow", square(boxes[-1].centre, 104), self._more))
        return tiles

    def _tile(self, trait: str, option: str, box: Box) -> Button:
        draft = self._draft
        inside = Box.around((0, 0), box.width, box.height).grown(-8)
        fill, picture = sample(self._engine, draft, trait, option, inside)
        face = plated(box, picture, draft.has(trait, option), fill)
        if not draft.allows(trait, option):
            face.append(veil(box, _TABS[self._tab]))
        alike = (one for one in self._options.get(trait, [option]) if bare(one) == bare(option))
        # The host's names stay the host's, and a second pack's is "pack:name".
        name = bare(option) if option == min(alike, key=lambda one: ":" in one) else option
        choose = partial(self._choose, trait, option, box.centre)
        return Button(f"{trait}/{name}", box, face, choose)

    def _pet_tile(self, name: str, box: Box) -> Button:
        pet, inside = self._pets.get(name), Box.around((0, 0), box.width, box.height).grown(-10)
        picture: Shape = Picture("ui/maker", part="plus", scale=1.5)
        if pet:
            picture = fitted(self._engine, pet, "whole", inside)
        face = plated(box, [picture], pet is self._draft.pet)
        return Button(f"pet/{name}", box, face, partial(self._take, pet))

    def _look_tile(self, number: str, box: Box) -> Button:
        look = self._draft.looks[int(number)]
        face = look_face(
            self._engine, look, box, look == look_of(self._draft.figure), number != "0"
        )
        if not self._draft.allows("age", look.age):
            face.append(veil(box, _TABS[self._tab]))
        return Button(f"look/{number}", box, face, partial(self._go_back, look))

    def _look_chips(self) -> list[Button]:
        """If there are more than the row holds, its last button shows them all on the tiles."""
        numbers, draft = self._options[_LOOK], self._draft
        if self._trait == _LOOK:
            return []
        if not numbers[1:] and draft.looks in ([], [look_of(draft.figure)]):
            return []
        boxes = layout.chips(min(len(numbers), layout.MOST_CHIPS))
        if len(numbers) == len(boxes):
            return [*map(self._look_tile, numbers, boxes)]
        every = round_button("looks", "arrow", boxes[-1], partial(self._open, _PETS, _LOOK))
        return [*map(self._look_tile, numbers, boxes[:-1]), every]

    def _chips(self) -> list[Button]:
        """The row under the tiles."""
        if self._tab == _PETS:
            return self._look_chips()
        if self._tab == "species":
            names, chip = self._draft.breeds, partial(self._tile, "breed")
            return [*map(chip, names, layout.chips(len(names)))]
        if self._tab == "clothes":
            return [*map(self._cloth_button, CLOTHS, layout.chips(len(CLOTHS)))]
        traits = _SHARED.get(self._tab, ())
        return [*map(self._trait_button, traits, layout.chips(len(traits)))]

    def _trait_button(self, trait: str, box: Box) -> Button:
        face = trait_face(trait, box, trait == self._trait)
        return Button(f"part/{trait}", box, face, partial(self._open, self._tab, trait))

    def _cloth_button(self, name: str, box: Box) -> Button:
        face = [Picture(ICONS, part="cloth", scale=1.3, colours={"cloth": CLOTHS[name][0]})]
        if self._draft.has("cloth", name):
            face.append(icon("chosen", (38, -38)))
        return Button(f"cloth/{name}", box, face, partial(self._choose, "cloth", name, box.centre))

    def _open(self, tab: str, trait: str) -> None:
        self._tab, self._trait, self._first, self._choices = tab, trait, 0, []
        self._stage.look_at(layout.TILES.centre)
        self._engine.play("sfx_bubble")

    def _more(self) -> None:
        first = self._first + layout.MOST_TILES - 1
        self._first = first if first < len(self._options[self._trait]) else 0
        self._choices = []
        self._engine.play("sfx_whoosh")

    def _choose(self, trait: str, option: str, at: Point) -> None:
        if not self._allows(trait, option):
            return
        self._draft.choose(trait, option)
        self._show()
        self._stage.look_at(at)
        if trait in ("species", "breed", "age"):
            self._speak()
        elif trait == "clothes":
            self._engine.play("sfx_dress")
        else:
            note = _NOTES[self._options[trait].index(option) % len(_NOTES)]
            self._engine.play("sfx_item_spawn", pitch=0.75 * note)

    def _take(self, pet: Entity | None) -> None:
        """A second tap on the pet that is being changed keeps the changes."""
        self._draft = self._draft_of(pet)
        self._options[_LOOK] = tuple(map(str, range(len(self._draft.looks))))
        self._show()
        self._speak()

    def _draft_of(self, pet: Entity | None) -> Draft:
        drafts = self._unfinished.drafts
        if pet not in drafts:
            drafts[pet] = Draft(self._engine.catalogue, pet)
        return drafts[pet]

    def _go_back(self, look: Look) -> None:
        if self._allows("age", look.age):
            self._draft.start_from(look)
            self._show()
            self._speak()

    def _allows(self, trait: str, option: str) -> bool:
        """If not, the pet shows why."""
        if not (allowed := self._draft.allows(trait, option)):
            self._refuse(Picture("ui/mood_expecting"))
        return allowed

    def _surprise(self) -> None:
        self._draft.surprise(self._engine.chance.unsaved)
        self._show()
        self._engine.play("sfx_rattle")
        self._speak()

    def _show(self) -> None:
        self._stage.figure, self._choices = self._draft.figure, []
        # Short, since happy eyes hide the chosen ones.
        self._stage.animate("cheer", 0.7)

    def _speak(self) -> None:
        figure = self._draft.figure
        assert figure.voice and figure.body
        self._engine.play(figure.voice, figure.kind.pack, pitch=figure.body.pitch)

    def _refuse(self, reason: Picture) -> None:
        self._stage.animate("shake_head", 2.4, reason)
        self._engine.play("sfx_refuse")

    def _finish(self) -> None:
        engine, pet, model = self._engine, self._draft.pet, self._draft.figure
        if not self._allows("age", self._draft.design["age"]):  # It may have come to expect since.
            return
        if pet and pet in engine.tree:
            make_over(engine, pet, model)
            engine.go(pet.room)
            engine.do.cheer(pet)
        elif not move_in(engine, model, MIDDLE):
            self._refuse(icon("crowd"))
            return
        self._unfinished.drafts.pop(pet, None)
        self._speak()
        self._made()


def maker_button(engine: Engine, box: Box, tap: Callable[[], object]) -> Button:
    """Three pets that nod, and a plus."""
    size = box.width / 200
    face: list[Shape] = [Picture("ui/maker", part="plate", scale=size)]
    for index, (choices, x, y, height) in enumerate(_INVITERS):
        figure = figure_of(engine.catalogue, {**FIRST, **choices})
        pose = engine.animator.layers.rehearsal(figure, engine.clock.real_time)
        at = (x * size, y * size + (0 if engine.settings.calm else pose.breath * (-1) ** index))
        face.append(Model("", at, height * size, figure, pose, show="head"))
    face.append(Picture("ui/maker", (70 * size, 70 * size), part="plus", scale=size))
    return Button("maker", box, face, tap)
