"""The screen, and the room that it looks at."""

from __future__ import annotations

from ..._api.easing import smooth
from ..._api.geometry import Box, Point
from ..inputs import NO_INSETS, Insets
from .layout import ROOM

_GLIDE_SECONDS = 0.55
FLOOR_HEIGHT = 960
SMALLEST_TOUCH = 96
_SMALLEST_TOUCH_DP = 64
_LARGEST_TOUCH = 144  # As on the smallest phone. Larger buttons would hide whole things.


class Camera:
    def __init__(self, room: str) -> None:
        self.room = room
        self.came_from: str | None = None  # A room of another area, while it glides out of view.
        self.came_from_offset: Point = (0, 0)
        self._start: Point = (0, 0)
        self._left = 0.0
        self.resize(ROOM.width, ROOM.height, 1)

    def resize(
        self, width: float, height: float, pixels_per_dp: float, insets: Insets = NO_INSETS
    ) -> None:
        self.insets = insets
        self.pixels = (max(1.0, width), max(1.0, height))
        self.pixels_per_dp = pixels_per_dp
        self.scale = min(self.pixels[0] / ROOM.width, self.pixels[1] / ROOM.height)
        self.screen = Box.around(ROOM.centre, *(side / self.scale for side in self.pixels))
        left, top, right, bottom = (inset / self.scale for inset in insets)
        screen = self.screen
        # Clear of notches and rounded corners: buttons stay inside it.
        self.safe = Box(
            screen.left + left, screen.top + top, screen.right - right, screen.bottom - bottom
        )
        self.dp = pixels_per_dp / self.scale
        self.touch_size = min(max(SMALLEST_TOUCH, _SMALLEST_TOUCH_DP * self.dp), _LARGEST_TOUCH)

    def to_units(self, pixel: Point) -> Point:
        return pixel[0] / self.scale + self.screen.left, pixel[1] / self.scale + self.screen.top

    def to_pixels(self, point: Point) -> Point:
        return (point[0] - self.screen.left) * self.scale, (point[1] - self.screen.top) * self.scale

    def glide(self, room: str, away: Point, *, other_area: bool) -> None:
        """Go to a room that lies `away` from the one in view."""
        x, y = self.offset
        self.came_from = self.room if other_area else None
        self.came_from_offset = (-away[0], -away[1])
        self.room, self._start, self._left = room, (x + away[0], y + away[1]), _GLIDE_SECONDS

    def step(self, seconds: float) -> None:
        self._left = max(0.0, self._left - seconds)
        if not self._left:
            self.came_from = None

    @property
    def gliding(self) -> bool:
        return self._left > 0

    @property
    def offset(self) -> Point:
        """How far from its place the room in view is drawn."""
        share = smooth(self._left / _GLIDE_SECONDS)
        return self._start[0] * share, self._start[1] * share

    def in_room(self, point: Point) -> Point:
        x, y = self.offset
        return point[0] - x, point[1] - y

    @property
    def button_size(self) -> float:
        return self.touch_size * 0.9

    def arrow(self, side: int) -> Box:
        edge = self.safe.left if side < 0 else self.safe.right
        centre = (edge - side * self.touch_size * 0.56, ROOM.centre[1])
        return Box.around(centre, self.button_size, self.button_size)

    def tool(self, index: int) -> Box:
        """A place in the row of small buttons beside the elevator's."""
        size = self.touch_size
        centre = (self.safe.left + size * (1.7 + 1.04 * index), self.safe.top + size * 0.54)
        return Box.around(centre, size * 0.74, size * 0.74)

    def touch_area(self, box: Box) -> Box:
        return box.union(Box.around(box.centre, self.touch_size, self.touch_size))
