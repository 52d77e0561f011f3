"""Shows a save that is not open, by reading it into a hospital that is thrown away."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import replace

from ..._api.geometry import Box, Point
from ..._api.shapes import INK, Picture, Rectangle, Shape
from ..._core.art.images import Images
from ..._core.dolls.pictures import picture_keys
from ..._core.draw_list import Op
from ..._core.engine.engine import Engine
from ..._core.packs.catalogue import Catalogue
from ..._core.packs.known import CHEST
from ..._core.painting.host_shapes import Label, Miniature
from ..._core.painting.painter import HERE
from ..._core.placement.layout import ROOM
from ..._core.puppets.portrait import paint_portrait
from ..._core.screen.screen import Screen
from ..._core.state.engine_state import Shared
from ..._core.storage.document import Record, record, sequence, text
from ..._core.storage.store import BufferedStore, Keys, in_turns
from ..._core.things.entity import Entity
from ..._core.things.transform import Transform
from ..._plugins.hands import HandsService
from ..._plugins.outfit import OutfitService
from ..._plugins.save.reading import Reader
from ..._plugins.snap import SnapService


class _PicturesOnly:
    def __init__(self, pictures: Mapping[str, bytes]) -> None:
        self._pictures = pictures

    def read(self, key: str) -> bytes | None:
        return self._pictures.get(key)

    def listing(self) -> dict[str, str]:
        return {}


class Previews:
    """Makes previews that share the open hospital's packs and images."""

    def __init__(self, engine: Engine, store: BufferedStore, images: Images) -> None:
        self._engine, self._store, self._images = engine, store, images

    async def of(
        self, document: Record, hospital: int, pictures: Mapping[str, bytes] = {}
    ) -> Preview:
        """For a job. `pictures` are those that the store may lack, by their keys. No hook runs."""
        open_one, keys = self._engine, Keys(hospital)
        more = {keys.picture(key): png for key, png in pictures.items()}
        for turn in in_turns([keys.picture(key) for key in picture_keys(document)]):
            more = await self._store.loading(turn) | more
        store = BufferedStore(_PicturesOnly(more))
        settings = replace(open_one.settings, hospital=hospital)
        engine = Engine(
            open_one.catalogue, Shared(store, settings, open_one.faults, open_one.report), 0
        )
        screen = Screen(engine, self._images)
        for service in (SnapService, HandsService, OutfitService):  # They say what fits where.
            engine.plugins.register(service(engine, screen.picker))
        return Preview(screen, document)


def _as_far_as_shown(document: Record, catalogue: Catalogue) -> Record:
    """Without the items of other rooms, which take half of the time."""
    room, chests = text(document.get("room")), record(document.get("room_chests"))
    if room not in catalogue.rooms:
        return document
    return {**document, "room_chests": {f"{room}/{CHEST}": chests.get(f"{room}/{CHEST}", {})}}


def missing_packs(document: Record, catalogue: Catalogue) -> set[str]:
    """Those that the save has figures or items of, and that are not loaded."""
    figures = [record(one) for one in record(document.get("characters")).values()]
    chests = record(document.get("room_chests")).values()
    things = [
        *figures,
        *(one for figure in figures for one in record(figure.get("carries")).values()),
        *(one for chest in chests for one in sequence(record(chest).get("spawned_items"))),
    ]
    kinds = (text(record(one).get("kind") or record(one).get("id")) for one in things)
    packs = {kind.partition(":")[0] for kind in kinds if ":" in kind}
    return packs.union(text(one.get("pack")) for one in figures).difference(catalogue.packs, [""])


class Preview:
    def __init__(self, screen: Screen, document: Record) -> None:
        self._scene, engine = screen.scene, screen.engine
        Reader(engine, _as_far_as_shown(document, engine.catalogue), []).read()
        self._room = engine.camera.room
        self._figures = [one for one in engine.tree.entities.values() if one.body]
        self.lost_drawings = sum(not engine.pictures.png(key) for key in picture_keys(document))

    def picture(self, at: Point, width: float) -> list[Shape]:
        """The room that was in view, in a frame."""
        scale = width / ROOM.width
        box = Box.around(at, width, ROOM.height * scale)
        place = Transform(box.left, box.top, 0, scale, scale)
        room = Miniature(box, (), ops=tuple(self._scene.room(self._room)), at=place)
        return [Rectangle(box.grown(3), INK, radius=5), room]

    def likeness(self, name: str, at: Point, size: float) -> list[Shape]:
        """Of one figure. A paw stands for one whose pack is away."""
        figure = next((one for one in self._figures if one.id == name), None)
        if figure is None:
            return [Picture("ui/paw", at, scale=size / 160)]
        painter, drop = self._scene.painter(), 0 if figure.is_a("paper") else size * 0.17
        paint_portrait(painter, figure, Transform(at[0], at[1] + drop), size * 0.62)
        return [Miniature(Box.around(at, size * 2, size * 2), (), ops=tuple(painter.ops), at=HERE)]

    def faces(self, row: Box, first: Collection[str] = ()) -> list[Shape]:
        """As many as fit: those named `first`, the other made ones, and those touched last."""

        def order(figure: Entity) -> tuple[bool, bool, int, str]:
            made = bool(figure.body and figure.body.added)
            return figure.id not in first, not made, -figure.touched, figure.id

        figures, pitch = sorted(self._figures, key=order), row.height * 0.8
        places = int(row.width // pitch)
        made = sum(bool(figure.body and figure.body.added) for figure in figures)
        shown = figures[: places - (made > places)]
        count = len(shown) + (made > places)
        xs = [row.centre[0] + (index - (count - 1) / 2) * pitch for index in range(count)]
        y, ops = row.centre[1], list[Op]()
        for figure, x in zip(shown, xs, strict=False):
            painter = self._scene.painter()
            drop = 0 if figure.is_a("paper") else row.height * 0.17  # Ears stand above the head.
            paint_portrait(painter, figure, Transform(x, y + drop), row.height * 0.62)
            ops += painter.ops
        shapes: list[Shape] = [Miniature(row.grown(row.height / 2), (), ops=tuple(ops), at=HERE)]
        if made > places:
            more = f"+{made - len(shown)}"
            shapes.append(Label(more, (xs[-1], y + 4), size=row.height * 0.4, width=pitch))
        return shapes
