"""The row of icons of a room's chest or of an item with a stock, and putting things away."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cached_property, partial, reduce

from .._api import events
from .._api.declarations import Item
from .._api.geometry import Box, Point
from .._api.handles import Pet, Thing, World
from .._api.interaction import Button, Drag, Rank, Target
from .._api.shapes import INK, Picture, Rectangle, Shape
from .._core.engine.engine import Engine
from .._core.engine.hooks import TapClaim, TapOrder
from .._core.packs.catalogue import Catalogue
from .._core.packs.known import CHEST, KnownKind
from .._core.painting.style import CREAM, PEACH
from .._core.placement.layout import ROOM
from .._core.things.entity import INSIDE, Entity
from .._core.things.motions import OPEN
from .._core.touch.picker import Picker
from ..hookspecs import hookimpl

_REACH = 100
_EDGE = 44
_MOST_IN_ROW = 10
_ROW_TOP = 112


class ChestService:
    def __init__(self, engine: Engine, picker: Picker) -> None:
        self._engine = engine
        self._picker = picker
        self._open: Entity | None = None
        self._been_away: set[str] = set()  # Dragged things that have been out of reach.

    @hookimpl
    def host_claim_tap(self, entity: Entity) -> TapClaim | None:
        opens = entity is self._chest() or entity.kind in self._stocks
        return TapClaim(TapOrder.CHEST, partial(self._toggle, entity)) if opens else None

    def spare_items(self, room: str) -> list[Entity]:
        """What any chest can give again, beginning with what has lain untouched longest."""
        rows = (*self._engine.catalogue.chests.values(), *self._stocks.values())
        offered = {kind for kinds in rows for kind in kinds}
        loose = (e for e in self._engine.tree.roots[room] if not e.dragged and not e.guests)
        spare = (e for e in loose if e.is_removable and e.kind in offered and not e.is_movable)
        return sorted(spare, key=lambda e: e.touched)

    @hookimpl
    def cozypaw_event(self, world: World, event: events.Event) -> None:
        match event:
            case events.BackgroundTapped() if self._open:
                self._show(None)
                world.play("sfx_chest_close")
            case events.Tapped(Pet()) | events.RoomEntered():  # Its bubble needs the space.
                self._show(None)
            case events.Lifted() if self._open and self._open.dragged:
                self._show(None)
            case events.Dropped(thing):
                self._been_away.discard(thing.id)

    @hookimpl
    def cozypaw_targets(self, drag: Drag) -> Sequence[Target]:
        chest, item = self._chest(), self._engine.entity(drag.thing)
        if chest is None or not item.is_removable:
            return []
        if item.is_movable and any(guest.body for guest in item.guests):
            return []
        at = self._engine.layout.centre(chest)
        if (distance := drag.reach(at)) > _REACH:
            self._been_away.add(item.id)
        elif item.id in self._been_away or self._came_from_afar(item, at):
            put_away = partial(_put_away, drag.thing, self._engine.handle(chest))
            at_edge = self._leads_next_door(drag.finger)
            big = item.is_movable or item.is_a("carrier")
            # Furniture that has just come through the edge is not meant for this room's chest.
            own = item.is_movable and self._engine.layout.rested(item)[0] == item.room
            if self._picker.tapped(drag.finger) is chest and (own or not (at_edge and big)):
                return [Target(at, distance, put_away, rank=Rank.EXACT, yields=at_edge)]
            if not (at_edge or big or self._picker.aim(drag).figure):
                return [Target(at, distance, put_away, rank=Rank.NEAR)]
        return []

    @hookimpl
    def host_next_moment(self) -> float | None:
        return 0 if self._open and OPEN in self._open.animations else None

    @hookimpl
    def cozypaw_buttons(self) -> Sequence[Button]:
        return [self._icon(kind, box) for kind, box in self._row()]

    @hookimpl
    def cozypaw_draw(self) -> Sequence[Shape]:
        boxes = [box for _, box in self._row()]
        if not boxes:
            return []
        assert self._open
        tray, (x, y) = reduce(Box.union, boxes).grown(12), self._engine.layout.centre(self._open)
        # A trail of bubbles says where the row came from.
        end, start = tray.grown(-40).nearest((x, tray.bottom))[0], y - 124
        trail = [
            Box.around((x + (end - x) * t, start + (tray.bottom - start) * t), size, size)
            for t, size in ((0, 14), (0.3, 19), (0.6, 24), (0.88, 30))
        ]
        return [
            *(Rectangle(dot, CREAM, radius=15, outline=INK, alpha=self._alpha) for dot in trail),
            Rectangle(tray.moved(0, 6), INK, radius=34, alpha=0.15 * self._alpha),
            Rectangle(tray, CREAM, radius=34, outline=INK, alpha=self._alpha),
        ]

    @property
    def _alpha(self) -> float:
        """The row pales during a drag, so that it hides no one who might get the thing."""
        return 0.3 if self._engine.tree.carried else 1

    def _chest(self) -> Entity | None:
        return self._engine.tree.entities.get(f"{self._engine.camera.room}/{CHEST}")

    def _leads_next_door(self, finger: Point) -> bool:
        camera = self._engine.camera
        side = -1 if finger[0] < ROOM.centre[0] else 1
        on_arrow = camera.touch_area(camera.arrow(side)).contains(finger)
        at_edge = not ROOM.left + _EDGE < finger[0] < ROOM.right - _EDGE
        return (on_arrow or at_edge) and self._engine.neighbour(side) is not None

    def _came_from_afar(self, item: Entity, chest: Point) -> bool:
        """A quick flick can be at the chest before it was ever seen out of reach."""
        room, at = self._engine.layout.rested(item)
        return room != item.room or math.dist(at, chest) > _REACH

    def _toggle(self, chest: Entity) -> None:
        self._show(None if self._open is chest else chest)
        self._engine.play("sfx_chest_open" if self._open else "sfx_chest_close")

    def _show(self, chest: Entity | None) -> None:
        for one in filter(None, (self._open, chest)):
            thing = self._engine.handle(one)
            thing.unsaved.set(open=one is chest)
            thing.bounce()
        if chest:
            self._engine.clock.animate(chest, OPEN, 0.2)
        self._open = chest

    def _row(self) -> list[tuple[KnownKind, Box]]:
        engine = self._engine
        if self._open is None or not (kinds := self._offered()):
            return []
        pitch = engine.camera.touch_size + 6
        # Between the arrows, and high on the wall, where it hides no seat and no figure.
        left, right = engine.camera.arrow(-1).right + 22, engine.camera.arrow(1).left - 22
        columns = max(1, min(len(kinds), _MOST_IN_ROW, int((right - left) / pitch)))
        if self._open.is_item:  # Its rows are of one length.
            columns = math.ceil(len(kinds) / math.ceil(len(kinds) / columns))
        x, y = engine.layout.frame(self._open)[:2]
        x = min(max(x - columns * pitch / 2, left, 20), min(right, 1260) - columns * pitch)
        opening = self._open.animations.get(OPEN)
        high = max(_ROW_TOP, engine.camera.tool(0).bottom + 26)
        y = high + ((y - 280 - high) * (1 - opening.progress) ** 3 if opening else 0)
        cells = (divmod(index, columns) for index in range(len(kinds)))
        centres = ((x + (column + 0.5) * pitch, y + (row + 0.5) * pitch) for row, column in cells)
        return [
            (k, Box.around(c, pitch - 10, pitch - 10)) for k, c in zip(kinds, centres, strict=True)
        ]

    def _offered(self) -> Sequence[KnownKind]:
        chest, engine = self._open, self._engine
        if (
            chest is None
            or chest not in engine.tree
            or chest.unseen
            or chest.room != engine.camera.room
        ):
            return []
        if chest.is_furniture:
            return engine.catalogue.chests[chest.room]
        inside = (one.kind for one in chest.guests if one.spot == INSIDE)
        return list(dict.fromkeys((*self._stocks[chest.kind], *inside)))

    @cached_property
    def _stocks(self) -> dict[KnownKind, list[KnownKind]]:
        catalogue = self._engine.catalogue
        return {
            bag: [kind for name in bag.declared.stock for kind in _items(catalogue, name, bag)[:1]]
            for bag in catalogue.kinds.values()
            if isinstance(bag.declared, Item) and bag.declared.stock
        }

    def _icon(self, kind: KnownKind, box: Box) -> Button:
        drawing = self._engine.catalogue.drawing(kind.art, kind.pack)
        scale = min(1.1, box.width * 0.8 / max(drawing.box.width, drawing.box.height))
        at = (-drawing.box.centre[0] * scale, -drawing.box.centre[1] * scale)
        face: list[Shape] = [
            Rectangle(
                Box.around((0, 0), box.width, box.height), PEACH, radius=24, alpha=self._alpha**2
            ),
            Picture(
                drawing.name, at, scale=scale, colours=kind.declared.colours, alpha=self._alpha
            ),
        ]
        make = partial(self._make, kind)
        first = next((one for one in self._offered() if one.name == kind.name), kind)
        row = "stock" if self._open and self._open.is_item else "chest"
        return Button(
            f"{row}/{kind.name if kind is first else kind.id}", box, face, make, pull=make
        )

    def _make(self, kind: KnownKind) -> Thing | None:
        """One that was put inside comes out before a new one."""
        if self._open is None:
            return None
        chest = self._engine.handle(self._open)
        kept = next((one for one in chest.guests(INSIDE) if one.kind == kind.id), None)
        if kept:
            kept.put_down()
        if item := kept or chest.make(kind.id):
            chest.bounce()
            chest.play("sfx_item_spawn")
            if self._open.is_item:  # Its rows would hide the patient.
                self._show(None)
        else:
            chest.refuse()
        return item


def _items(catalogue: Catalogue, name: str, bag: KnownKind) -> list[KnownKind]:
    """Those of that kind or tag of which there may be many, the bag's own pack's first."""
    kinds = catalogue.kinds_tagged([name])
    many = (one for one in kinds if isinstance(one.declared, Item) and not one.declared.unique)
    return sorted(many, key=lambda one: one.pack != bag.pack)


def _put_away(item: Thing, chest: Thing) -> None:
    if item.remove():
        chest.bounce()
        chest.sparkle()
        chest.play("sfx_put_away")
