"""Parts with their colours put in, ready for a shell to rasterise."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping
from functools import reduce
from typing import TypeAlias
from weakref import WeakValueDictionary

from ..._api.geometry import Box
from .drawing import Part
from .fur import coated, inked, is_coat, with_ids_of
from .tint import TINT, main_colour, tinted

Palette: TypeAlias = tuple[tuple[str, str], ...]
ColouredPart: TypeAlias = tuple[Part, Palette]

COLOUR = re.compile(r"#[0-9a-fA-F]{3,8}")
_VARIABLE = re.compile(r"var\(\s*--([\w-]+)\s*(?:,\s*([^)]*))?\)")
_STROKE = re.compile(r'(?<=stroke-width=")[\d.]+')
_MOONLIT = ("_moonlit", "#fff")  # An entry of a palette that is no variable.
_MOST_IMAGES = 4000  # An hour of play makes some 1,500; each new colour of a pet makes more.


def palette(colours: Mapping[str, str]) -> Palette:
    """Only real colours pass, since a save can name them and they end up in markup."""
    return tuple(sorted(pair for pair in colours.items() if COLOUR.fullmatch(str(pair[1]))))


class Image:
    """Parts laid over each other at one pivot. Equal images are the same object.

    A coat's part is no layer: it is painted into the fur of the first part.
    """

    __slots__ = ("__weakref__", "backdrop", "bold", "box", "by_day", "parts")

    def __init__(self, parts: tuple[ColouredPart, ...], bold: float) -> None:
        self.parts = parts
        self.bold = bold
        self.by_day: Image | None = None  # If this is that image in moonlight.
        self.backdrop = parts[0][0].drawing.is_background
        box = reduce(Box.union, (part.box for _, part, _ in self._layers()))
        if not self.backdrop:
            # Curves are only sampled, and edges need room to fade.
            box = box.grown(3 * bold + max(part.drawing.overhang for part, _ in parts))
        self.box = Box(*map(math.floor, box[:2]), *map(math.ceil, box[2:]))

    @property
    def names(self) -> list[str]:
        """Such as "floor1:tv#screen"."""
        return [f"{part.drawing.name}#{part.name}".rstrip("#") for part, _ in self.parts]

    @property
    def digest(self) -> str | None:
        """The same in every run. A child's own pictures have none, so that no cache holds them."""
        parts = [(part.drawing.digest, part.name, colours) for part, colours in self.parts]
        return repr((parts, self.bold)) if all(coloured[0] for coloured in parts) else None

    @property
    def markup(self) -> str:
        """Its SVG elements, which are the same at every scale."""
        return "".join(self._markup(*layer) for layer in self._layers())

    def pixel_box(self, scale: float) -> tuple[int, int, int, int]:
        """Left, top, width and height of its bitmap, whose pivot falls on a whole pixel."""
        left, top = math.floor(self.box.left * scale), math.floor(self.box.top * scale)
        right, bottom = math.ceil(self.box.right * scale), math.ceil(self.box.bottom * scale)
        return left, top, max(1, right - left), max(1, bottom - top)

    def svg(self, scale: float) -> str:
        """A document of exactly `pixel_box(scale)`."""
        left, top, width, height = self.pixel_box(scale)
        view = Box(left / scale, top / scale, (left + width) / scale, (top + height) / scale)
        if self.backdrop:
            view = self.box  # Stretched by less than a pixel, so that no edge shows through.
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="{view.left} {view.top} {view.width} {view.height}" '
            f'preserveAspectRatio="none">{self.markup}</svg>'
        )

    def _layers(self) -> list[tuple[int, Part, Palette]]:
        numbered = ((index, *coloured) for index, coloured in enumerate(self.parts))
        return [one for one in numbered if not (one[0] and is_coat(one[1].drawing))]

    def _markup(self, index: int, part: Part, colours: Palette) -> str:
        chosen = dict(colours)
        markup = inked(part.markup, chosen)
        if not index and (coats := [one for one, _ in self.parts[1:] if is_coat(one.drawing)]):
            markup = coated(markup, coats, part.box)
        markup = _VARIABLE.sub(lambda var: chosen.get(var[1]) or var[2] or "#fff", markup)
        if TINT in chosen:
            markup = tinted(markup, main_colour(part.drawing), chosen[TINT])
        if self.bold != 1:
            markup = _STROKE.sub(lambda width: f"{float(width[0]) * self.bold:.2f}", markup)
        return with_ids_of(f"p{index}", markup)


class Images:
    """Holds a bounded number. Those of a child's own picture last as long as its drawing."""

    def __init__(self) -> None:
        self._known: dict[tuple[tuple[ColouredPart, ...], float], Image] = {}
        self._most = _MOST_IMAGES

    def of(self, parts: tuple[ColouredPart, ...], bold: float = 1) -> Image:
        """`bold` widens the outlines of what is drawn small."""
        return self._known.get((parts, bold)) or self._own_or_new(parts, bold)

    def moonlit(self, image: Image) -> Image:
        """As it shows in a dark room; see moonlight.py."""
        (part, colours), *others = image.parts
        moonlit = self.of(((part, (*colours, _MOONLIT)), *others), image.bold)
        moonlit.by_day = image
        return moonlit

    def _own_or_new(self, parts: tuple[ColouredPart, ...], bold: float) -> Image:
        if len(self._known) >= self._most:
            self._forget_unused()
        own = (part.drawing.images for part, _ in parts if not part.drawing.digest)
        known = next(own, self._known)
        if (parts, bold) not in known:
            known[parts, bold] = Image(parts, bold)
        return known[parts, bold]

    def _forget_unused(self) -> None:
        in_use: WeakValueDictionary[tuple[tuple[ColouredPart, ...], float], Image]
        in_use = WeakValueDictionary(self._known)
        self._known.clear()
        self._known.update(in_use)
        self._most = max(_MOST_IMAGES, 2 * len(self._known))
