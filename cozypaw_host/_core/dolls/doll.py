"""What is known of one paper doll's picture."""

from __future__ import annotations

from functools import cached_property

from ..._api.geometry import Box
from ..art.bitmap import bitmap_drawing
from ..art.drawing import Drawing, Part
from ..art.png import png_size
from .anatomy import TRUNK, assumed_anatomy
from .file import Piece, edge_of, read_doll, whole_of
from .fit import Fit
from .xray import DollXray, doll_xray

_WIDEST, _TALLEST = 190, 210  # Of a picture without dots.


class Doll:
    """One without dots is a trunk and nothing else."""

    def __init__(self, name: str, source: bytes | Drawing) -> None:
        """From its file, or from art that stands in for that."""
        self._name, self._source = name, source
        self._parts: dict[str, list[Part]] = {}
        self._pieces: dict[str, Piece] = {}
        rigged = read_doll(source) if isinstance(source, bytes) else None
        self.has_dots = rigged is not None
        if rigged:
            self.anatomy, self._pieces = rigged
        else:
            self.anatomy = assumed_anatomy(
                _fitted(source) if isinstance(source, bytes) else source.box
            )
        self.fit = Fit(self.anatomy)

    @cached_property
    def drawing(self) -> Drawing:
        """All of it as it was drawn, with its origin at the feet."""
        if isinstance(self._source, Drawing):
            return self._source
        return bitmap_drawing(self._name, whole_of(self._source), self.anatomy.box)

    def has(self, piece: str) -> bool:
        return piece in self._pieces

    def parts(self, piece: str, *, edge: bool = False) -> list[Part]:
        """With dots, they are measured from `Anatomy.pivot`."""
        if not self.has_dots:
            return [] if edge else self.drawing.showing()
        key = edge_of(piece) if edge else piece
        if key not in self._parts:
            (png, box), (x, y) = self._pieces[key], self.anatomy.pivot(piece)
            name = self._name if key == TRUNK else f"{self._name}#{key}"
            self._parts[key] = bitmap_drawing(name, png, box.moved(-x, -y)).showing()
        return self._parts[key]

    @cached_property
    def xray(self) -> DollXray | None:
        """None for a stand-in."""
        if isinstance(self._source, Drawing):
            return None
        edges = {
            name: self._pieces[edge_of(name)] for name in self._pieces if self.has(edge_of(name))
        }
        return doll_xray(
            self.anatomy, self.fit, edges or {TRUNK: Piece(self._source, self.anatomy.box)}
        )


def _fitted(png: bytes) -> Box:
    """As large as a figure may be."""
    width, height = png_size(png)
    scale = min(_WIDEST / width, _TALLEST / height)
    half, tall = round(width * scale / 2, 2), round(height * scale, 2)
    return Box(-half, -tall, half, 0)
