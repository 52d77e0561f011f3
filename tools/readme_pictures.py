"""Plays the game to make the README's pictures: `python -m tools.readme_pictures`."""

from __future__ import annotations

import math
import tempfile
from pathlib import Path

from PIL import Image

from cozypaw_host import Point
from cozypaw_host.testing import Player

_FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
_FRAMES_A_SECOND = 12


class _Filmed(Player):
    """Takes a frame whenever enough simulated time has passed."""

    def __init__(self, scratch: Path) -> None:
        self.frames: list[Image.Image] = []
        self._scratch, self._steps = scratch, 0
        super().__init__()
        self.resize(640, 360, pixels_per_dp=0.5)  # A tablet, drawn small.

    def wait(self, seconds: float) -> None:
        for _ in range(max(1, round(seconds * 60))):
            super().wait(1 / 60)
            self._steps += 1
            if self._steps % (60 // _FRAMES_A_SECOND) == 0:
                with Image.open(self.screenshot(self._scratch)) as frame:
                    self.frames.append(frame.convert("RGB"))

    def carry(self, name: str, end: Point) -> None:
        """In an arc, at a hand's pace."""
        start = self.where(name)
        self.press(start)
        for step in range(1, 51):
            t = (1 - math.cos(step / 50 * math.pi)) / 2
            x, y = (a + (b - a) * t for a, b in zip(start, end, strict=True))
            self.move((x, y - 90 * math.sin(t * math.pi)))
        self.wait(0.2)
        self.release()


def main() -> None:
    with Player(size=(1600, 900)) as player:
        player.drag("kitten_f", player.find("waiting_chair")[1])
        player.wait(1)
        player.screenshot(_FOLDER / "reception.png")
    with tempfile.TemporaryDirectory() as folder, _Filmed(Path(folder) / "frame.png") as film:
        film.choose("kitten_f", "broken_arm")
        film.wait(1.1)
        film.carry("kitten_f", film.button("elevator"))
        film.wait(0.8)
        film.press_button("floor1/xray")
        film.carry("kitten_f", film.spot("xray_table"))
        film.wait(3.2)
        film.carry("kitten_f", film.spot("cast_machine"))
        film.wait(3.6)
    # One palette for all frames, so that what stands still is stored once.
    sample = Image.new("RGB", (640, 360 * 8))
    for row, frame in enumerate(film.frames[:: len(film.frames) // 8][:8]):
        sample.paste(frame, (0, 360 * row))
    colours = sample.quantize(255)
    first, *rest = (f.quantize(palette=colours, dither=Image.Dither.NONE) for f in film.frames)
    pause = 1000 // _FRAMES_A_SECOND
    first.save(_FOLDER / "play.gif", save_all=True, append_images=rest, duration=pause, loop=0)


if __name__ == "__main__":
    main()
