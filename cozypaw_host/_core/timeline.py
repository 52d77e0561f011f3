"""The screen for the next moments, as tracks of key frames that a shell plays by itself.

Tracks never change. One that is the same object as in the last timeline needs no work at all.
page/tracks.js plays them in the same way as `Track.at`.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from .._api.geometry import Point
from .draw_list import Clipped, Frame, Layer, Op, Sprite

SAME_TIME = 1e-6  # Times that differ by less are equal.


class KeyFrame(NamedTuple):
    time: float  # In seconds of play.
    ops: Sequence[Op]
    glides: bool = False  # Whether the sprites move here evenly from the key frame before.


class Follow(NamedTuple):
    """A track is drawn as far from its place as that finger has since moved from `pixel`."""

    finger: int
    pixel: Point
    sideways_only: bool = False


class Track:
    """One thing, button or other part of the screen. It stays at its last key frame."""

    __slots__ = ("_played", "beat", "follow", "keys", "number")

    def __init__(
        self, number: int, keys: Sequence[KeyFrame], beat: float = 0, follow: Follow | None = None
    ) -> None:
        """A track takes the place of the last one with its `number`.

        With a `beat`, it moves on only each that many seconds after its first key frame.
        """
        self.number, self.keys, self.beat, self.follow = number, keys, beat, follow
        self._played = (keys[0].time, keys[0].ops)

    def at(self, time: float) -> Sequence[Op]:
        keys = self.keys
        if len(keys) == 1:
            return keys[0].ops
        if beat := self.beat:
            time = keys[0].time + (time - keys[0].time + SAME_TIME) // beat * beat
        if time != self._played[0]:
            self._played = (time, _ops_at(keys, time))
        return self._played[1]


class TrackLayer(NamedTuple):
    """Placed as a `Layer` is."""

    x: int
    y: int
    tracks: Sequence[Track]


class Timeline(NamedTuple):
    scale: float
    layers: Sequence[TrackLayer]
    time: float  # Now, in seconds of play.
    speed: float  # Seconds of play in a real second; 0 in a pause.
    rest: float  # Real seconds for which the game can be left alone; 0 if every frame counts.

    def frame(self, seconds: float = 0) -> Frame:
        """What shows that many real seconds from now, if no finger moves."""
        time, layers = self.time + seconds * self.speed, []
        for x, y, tracks in self.layers:
            ops: list[Op] = []
            for track in tracks:
                ops += track.at(time)
            layers.append(Layer(x, y, ops))
        return Frame(self.scale, layers)


def can_glide(before: Sequence[Op], after: Sequence[Op]) -> bool:
    """Whether the two differ only in how their sprites are placed."""
    if len(before) != len(after):
        return False
    for one, other in zip(before, after, strict=True):
        if type(one) is not type(other) or one[0] != other[0]:
            return False
        if isinstance(one, Clipped) and isinstance(other, Clipped):
            if not can_glide(one.ops, other.ops):
                return False
        elif not isinstance(one, Sprite) and one != other:
            return False
    return True


def _ops_at(keys: Sequence[KeyFrame], time: float) -> Sequence[Op]:
    before = keys[0]
    for after in keys[1:]:
        if time + SAME_TIME < after.time:
            if not after.glides or time < before.time + SAME_TIME:
                break
            share = (time - before.time) / (after.time - before.time)
            return _between(before.ops, after.ops, share)
        before = after
    return before.ops


def _between(before: Sequence[Op], after: Sequence[Op], share: float) -> list[Op]:
    ops = []
    for one, other in zip(before, after, strict=True):
        if one == other:
            pass
        elif isinstance(one, Sprite) and isinstance(other, Sprite):
            image, x, y, turn, sx, sy, alpha = one
            _, x1, y1, turn1, sx1, sy1, alpha1 = other
            one = Sprite(
                image,
                x + (x1 - x) * share,
                y + (y1 - y) * share,
                turn + (turn1 - turn) * share,
                sx + (sx1 - sx) * share,
                sy + (sy1 - sy) * share,
                alpha + (alpha1 - alpha) * share,
            )
        elif isinstance(one, Clipped) and isinstance(other, Clipped):
            one = Clipped(one.box, tuple(_between(one.ops, other.ops, share)))
        ops.append(one)
    return ops
