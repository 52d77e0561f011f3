"""The test player, with every touch and every moment repeated in a browser."""

from __future__ import annotations

from typing import Any

from cozypaw_host._api.geometry import Point
from cozypaw_host._core.inputs import STEP, Resize
from cozypaw_host.testing import Player

from .browser import Tablet

FLOORS = ["floor0", "floor1", "floor2", "garden"]


class Twin(Player):
    """For a tablet with a held clock and a new game. `go` and `bring` are not repeated there."""

    def __init__(self, tablet: Tablet, packs: list[str] = FLOORS) -> None:
        self.tablet = tablet
        self._ahead = 0.0
        super().__init__(packs, seed=tablet.saved()["seed"])
        self.fit()

    def fit(self, insets: tuple[int, int, int, int] = (0, 0, 0, 0)) -> None:
        """Take the tablet's size."""
        self.tablet.wait(0)
        width, height, ratio = self.tablet.page.evaluate(
            "[innerWidth, innerHeight, devicePixelRatio]"
        )
        self.resize(round(width * ratio), round(height * ratio), ratio)
        left, top, right, bottom = (side * ratio for side in insets)
        self._game.send(Resize(*self._size, ratio, (left, top, right, bottom)))

    def catch_up(self) -> None:
        if self._ahead:
            self.tablet.wait(self._ahead)
        self._ahead = 0.0

    def travel(self, room: str) -> None:
        self.press_button("elevator")
        self.wait(0.5)
        self.press_button(room)
        self.wait(2)
        assert self.room == room

    def wait(self, seconds: float) -> None:
        super().wait(seconds)
        self._ahead += max(1, round(seconds / STEP)) * STEP if seconds > 0 else 0

    def cancel(self) -> None:
        self.catch_up()
        self.tablet.cancel()
        super().cancel()

    def _pointer(self, phase: Any, finger: int, point: Point | None) -> None:
        self.catch_up()
        if point is None:
            self.tablet.release(finger)
        else:
            # Whole CSS pixels, which reach the page without rounding.
            camera, ratio = self._game.engine.camera, self._pixels_per_dp
            x, y = (round(side / ratio) for side in camera.to_pixels(point))
            (self.tablet.press if phase == "down" else self.tablet.move)((x, y), finger)
            point = camera.to_units((x * ratio, y * ratio))
        super()._pointer(phase, finger, point)
