"""A timeline as numbers, with only what differs from the last one. page/tracks.js reads them.

    scale, time, speed, rest
    the count of changed tracks, and for each:
        number, beat, how it follows, finger, x, y, how many of its last key frames stay
        the count of new key frames, and for each: time, glides, length, operations (frames.py)
    the count of layers, or -1 if they are as before, and for each:
        x, y, the count of its tracks, their numbers

Both sides forget a track that is in no layer.
"""

from __future__ import annotations

from array import array
from collections.abc import Sequence

from ..._core.draw_list import Op
from ..._core.timeline import Timeline, Track
from .descriptions import ImageNumbers
from .frames import SAME, add_ops

_NO_FOLLOW, _FOLLOWS, _FOLLOWS_SIDEWAYS = range(3)


class Changes:
    def __init__(self, images: ImageNumbers) -> None:
        self._images = images
        self._sent: dict[int, Track] = {}
        self._layers: list[float] = []

    def encode(self, timeline: Timeline) -> array[float]:
        numbers = [timeline.scale, timeline.time, timeline.speed, timeline.rest, 0]
        layers: list[float] = [len(timeline.layers)]
        sent = self._sent
        for x, y, tracks in timeline.layers:
            layers += (x, y, len(tracks))
            for track in tracks:
                layers.append(track.number)
                if (before := sent.get(track.number)) is not track:
                    self._add_track(numbers, track, before)
                    numbers[4] += 1
                    sent[track.number] = track
        if layers == self._layers:
            numbers.append(-1)
        else:
            numbers += layers
            self._layers = layers
            self._sent = {one.number: one for layer in timeline.layers for one in layer.tracks}
        return array("d", numbers)

    def _add_track(self, numbers: list[float], track: Track, before: Track | None) -> None:
        numbers += (track.number, track.beat)
        if follow := track.follow:
            how = _FOLLOWS_SIDEWAYS if follow.sideways_only else _FOLLOWS
            numbers += (how, follow.finger, *follow.pixel)
        else:
            numbers += (_NO_FOLLOW, 0, 0, 0)
        old, staying = before.keys if before else (), 0
        for index, key in enumerate(old):
            if key is track.keys[0]:
                staying = len(old) - index
        numbers += (staying, len(track.keys) - staying)
        last = old[-1].ops if old else ()
        for time, ops, glides in track.keys[staying:]:
            numbers += (time, glides, 0)
            start = len(numbers)
            self._add_ops(numbers, ops, last)
            numbers[start - 1], last = len(numbers) - start, ops

    def _add_ops(self, numbers: list[float], ops: Sequence[Op], last: Sequence[Op]) -> None:
        """`SAME` stands for the operation at that index in the key frame before."""
        written = 0
        for index, (op, before) in enumerate(zip(ops, last, strict=False)):
            if op == before:
                if written < index:
                    add_ops(numbers, ops[written:index], self._images)
                numbers.append(SAME)
                written = index + 1
        add_ops(numbers, ops[written:], self._images)
