"""The pictures that may soon be shown, for a shell to rasterise ahead of time."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from ..._api.interaction import Activity
from ..draw_list import Sprite, sprites
from ..engine.engine import Engine
from .scene import Scene
from .shapes import paint_shapes


class UpcomingArt:
    def __init__(self, engine: Engine, scene: Scene, elevator: Callable[[], Activity]) -> None:
        self._engine, self._scene, self._elevator = engine, scene, elevator
        self.measures = engine.catalogue.measures

    def icon(self, pixels: int) -> str:
        """The app's icon as SVG."""
        parts = self._engine.catalogue.drawing("ui/icon").showing()
        image = self._scene.painter().images.of(tuple((part, ()) for part in parts))
        return image.svg(pixels / image.box.width)

    def next_door(self) -> Iterator[Sprite]:
        """What the neighbouring rooms show."""
        for room in filter(None, (self._engine.neighbour(1), self._engine.neighbour(-1))):
            yield from self._room(room)

    def rooms(self) -> Iterator[Sprite]:
        """What each room shows, the nearest first."""
        for room in self._nearest_first():
            yield from self._room(room)

    def elevator(self) -> Iterator[Sprite | None]:
        """What its page shows. None stands between two slow steps, so that a shell can stop."""
        for room in self._nearest_first():  # The page would read and measure all this in one step.
            self._scene.background(room)
            yield None
            for piece in [one for one in self._engine.tree.roots[room] if one.is_furniture]:
                self._engine.layout.own_box(piece)
                yield None
        page, world = self._elevator(), self._engine.world
        yield None
        for shapes in (page.draw(world), *(button.face for button in page.buttons(world))):
            for shape in (s for one in shapes for s in getattr(one, "shapes", [one])):
                yield from sprites(paint_shapes(self._scene.painter(), [shape]))

    def _room(self, room: str) -> Iterator[Sprite]:
        yield from sprites(self._scene.background(room))
        yield from self._scene.furnishings(room)

    def _nearest_first(self) -> list[str]:
        rooms = list(self._engine.catalogue.rooms)
        here = rooms.index(self._engine.camera.room)
        return sorted(rooms, key=lambda room: abs(rooms.index(room) - here))
