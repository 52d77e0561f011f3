"""A timeline as numbers, with only the tracks that the last one lacked. page/tracks.js reads them.

    scale, time, speed, rest, lively_until
    the count of fingers, and for each: number, x, y, whether it carries
    the count of new tracks, and for each:
        number, and its pace: lively_until, beat_at
        the length of its operations, and those (frames.py), with its offset for each signal
        the count of signals, and for each: its place in those numbers, its value's index, factor
        the count of steps, and for each: operation, the three numbers of each operand, and for a
            curve the count of its pieces, their times, and their four numbers each
    the count of layers, or -1 if they are as before, and for each:
        x, y, the count of its tracks, their numbers

Both sides forget a track that is in no layer.
"""

from __future__ import annotations

from array import array
from itertools import chain

from ..._core.formulas.program import Program
from ..._core.formulas.signal import Signal
from ..._core.timeline import Pace, Timeline, Track
from .descriptions import ImageNumbers
from .frames import add_ops


class Changes:
    def __init__(self, images: ImageNumbers) -> None:
        self._images = images
        self._sent: dict[int, Track] = {}
        self._layers: list[float] = []

    def encode(self, timeline: Timeline) -> array[float]:
        numbers = [timeline.scale, timeline.time, timeline.speed, timeline.rest]
        numbers += (timeline.lively_until, len(timeline.fingers))
        for finger, pixel in timeline.fingers.items():
            numbers += (finger, *pixel, finger in timeline.carrying)
        count = len(numbers)
        numbers.append(0)
        layers: list[float] = [len(timeline.layers)]
        sent = self._sent
        for x, y, tracks in timeline.layers:
            layers += (x, y, len(tracks))
            for track in tracks:
                layers.append(track.number)
                if sent.get(track.number) is not track:
                    self._add_track(numbers, track)
                    numbers[count] += 1
                    sent[track.number] = track
        if layers == self._layers:
            numbers.append(-1)
        else:
            numbers += layers
            self._layers = layers
            self._sent = {one.number: one for layer in timeline.layers for one in layer.tracks}
        return array("d", numbers)

    def _add_track(self, numbers: list[float], track: Track) -> None:
        ops: list[float] = []
        signals: list[float] = []
        program = Program()
        add_ops(ops, track.ops, self._images)
        if track.pace:
            for place in [place for place, one in enumerate(ops) if type(one) is Signal]:
                index, factor, ops[place] = program.operand(ops[place])
                signals += (place, index, factor)
        numbers += (track.number, *(track.pace or Pace()), len(ops), *ops)
        numbers += (len(signals) // 3, *signals, len(program.steps))
        for step in program.steps:
            numbers.append(step[0])
            numbers += step[2:]
            if curve := step[1]:
                numbers += (len(curve.times), *curve.times, *chain.from_iterable(curve.pieces))
