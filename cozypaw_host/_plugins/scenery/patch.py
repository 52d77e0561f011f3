"""A stretch of a background in which some parts move.

The background stays the one bitmap that it is at rest. Over it lies that stretch painted anew: what
is behind the parts, the parts, and what is between them and in front of them.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from functools import reduce

from ..._api.geometry import Box
from ..._core.art.drawing import Part
from ..._core.formulas.signal import TIME
from ..._core.painting.painter import HERE, Painter
from .parts import SceneryPart

_SAMPLES = 24
_UNSEEN = 0.01  # An opacity at which a shell rasterises a picture, and nobody sees it.


class Patch:
    def __init__(self, parts: Collection[SceneryPart]) -> None:
        """None of the parts is in another."""
        self.parts = sorted(parts, key=lambda part: part.first)
        self.box = reach_of(parts)
        self._layers = list(self._cut())

    def paint(self, painter: Painter, starts: Mapping[SceneryPart, float], strength: float) -> None:
        """Each part moves from its start on."""
        for picture, part in self._layers:
            at = HERE
            if part:
                share = (TIME - starts[part]) / part.motion.seconds
                at = part.motion.at(part.box, part.mirrored, share, strength)
            painter.sprite(((picture, ()),), at)

    def prepare(self, painter: Painter) -> None:
        """Have its bitmaps made, so that they are all there when it starts."""
        for picture, _ in self._layers:
            painter.sprite(((picture, ()),), HERE._replace(alpha=_UNSEEN))

    def _cut(self) -> Iterator[tuple[Part, SceneryPart | None]]:
        art, first = self.parts[0].art, 0
        for part in (*self.parts, None):
            if (still := art.between(first, part.first if part else art.end)) is not None:
                yield art.drawing.cutout(f"_from_{first}", still, self.box), None
            if part:
                yield part.picture, part
                first = part.end


def reach_of(parts: Collection[SceneryPart]) -> Box:
    """Around all that they pass over."""
    passed = (
        part.motion.at(part.box, part.mirrored, step / _SAMPLES, 1).cover(part.picture.box)
        for part in parts
        for step in range(_SAMPLES)
    )
    box, view = reduce(Box.union, passed).grown(4), next(iter(parts)).art.drawing.view
    return Box(*view.nearest(box[:2]), *view.nearest(box[2:]))
