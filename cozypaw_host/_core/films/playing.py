"""Gives a film's picture for each moment, from its start on."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..._api.geometry import Point
from ..draw_list import Frame, Layer, Op, Panel, Sprite, Stroke, unclipped
from ..formulas.trails import Trails
from ..packs.faults import log
from ..requests import KeptSound, Mixed
from ..timeline import Layers
from .film import DamagedFilm, Film
from .reading import FAULTS, Pictures, Shot, shots

_SMOOTHED = 0.15  # Fingers and layers glide between two shots that are no further apart.
_FURTHEST = 20_000


@dataclass(frozen=True)
class LoadedFilm:
    """What could not be read is None, or is missing at the end."""

    film: Film
    reels: Sequence[bytes]
    pictures: Pictures
    sounds: Sequence[KeptSound | None]

    def mix(self) -> list[Mixed]:
        """All that is heard in it."""
        film, mixed = self.film, []
        ends = [*(one.time for one in film.tunes[1:]), film.seconds]
        heard = [*((one, None) for one in film.effects), *zip(film.tunes, ends, strict=False)]
        for (time, sound, gain, pitch), until in heard:
            if sound >= 0 and (file := self.sounds[sound]):
                mixed.append(Mixed(file, time, gain, pitch, until))
        return mixed


class Playback:
    """A damaged film plays up to the damage, and then stands still."""

    def __init__(self, loaded: LoadedFilm) -> None:
        self._shots: Iterator[Shot] = shots(loaded.reels, loaded.pictures)
        self._shot: Shot | None = None
        self._next: Shot | None = None
        self._trails, self._time = Trails(), 0.0
        self._layers: Layers = []
        self._damaged = False

    def layers(self, time: float) -> Layers:
        """`time` never goes back."""
        if not self._damaged:
            try:
                self._layers = self._layers_at(time)
            except (*FAULTS, AssertionError) as error:
                log.warning("A film is damaged at %.1f s: %s", time, error)
                self._damaged = True
        return self._layers

    def frame(self, time: float, scale: float) -> Frame:
        """Of the room alone."""
        layers = (
            Layer(round(x * scale), round(y * scale), [op for _, ops in tracks for op in ops])
            for (x, y), tracks in self.layers(time)
        )
        return Frame(scale, list(layers))

    def _layers_at(self, time: float) -> Layers:
        if self._shot is None:
            self._shot, self._next = next(self._shots, None), next(self._shots, None)
        while self._next and self._next.at <= time:
            self._shot, self._next = self._next, next(self._shots, None)
            self._trails.advance(max(0, self._shot.at - self._time))
            self._trails.place(self._shot.fingers)
            self._time = max(self._time, self._shot.at)
        if (shot := self._shot) is None:
            return []
        goal = self._next if self._next and self._next.at - shot.at <= _SMOOTHED else shot
        share = (time - shot.at) / ((goal.at - shot.at) or 1)
        self._trails.advance(time - self._time)
        self._trails.place(
            {n: _between(at, goal.fingers.get(n, at), share) for n, at in shot.fingers.items()}
        )
        self._time, now = time, shot.time + max(0, time - shot.at) * shot.speed
        offsets = {tracks[0].number: offset for offset, tracks in goal.layers if tracks}
        before = {number: ops for _, tracks in self._layers for number, ops in tracks}
        layers: Layers = []
        for offset, tracks in (layer for layer in shot.layers if layer[1]):
            played = [(one.number, one.at(now, self._trails)) for one in tracks]
            for number, ops in played:
                if before.get(number) is not ops:
                    _check_sizes(ops)
            layers.append((_between(offset, offsets.get(tracks[0].number, offset), share), played))
        return layers


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _check_sizes(ops: Sequence[Op]) -> None:
    """A shell would make a bitmap of whatever size it is told."""
    for op in unclipped(ops):
        if isinstance(op, Sprite):
            box = op.image.box
            sides = [op.x, op.y, op.turn / 1e3, 2 * box.width * op.sx, 2 * box.height * op.sy]
        elif isinstance(op, Panel):
            sides = [*op.box, op.outline_width]
        elif isinstance(op, Stroke):
            sides = [op.width, *(side for point in op.points for side in point)]
        else:
            sides = [*op.at, 20 * op.size]  # type: ignore[union-attr]
        if not all(-_FURTHEST < one < _FURTHEST for one in sides):
            raise DamagedFilm("something in it is far too large")
