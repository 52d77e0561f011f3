"""Describes each image to the page once, for every scale. page/images.js reads that."""

from __future__ import annotations

import itertools
import json
import weakref

from ..._core.art import moonlight
from ..._core.art.drawing import Part
from ..._core.art.images import Image


class ImageNumbers:
    """Numbers each image when it is first seen, and keeps none of them alive."""

    def __init__(self) -> None:
        self._count = itertools.count()
        self._numbers: dict[weakref.ref[Image], int] = {}
        self._parts: weakref.WeakKeyDictionary[Part, int] = weakref.WeakKeyDictionary()
        self._added: list[dict[str, object]] = []
        self._gone: list[int] = []

    def __getitem__(self, image: Image) -> int:
        number = self._numbers.get(weakref.ref(image))
        if number is None:
            number = self._numbers[weakref.ref(image, self._forget)] = next(self._count)
            self._added.append(self._described(image, number))
        return number

    def news(self) -> str | None:
        """JSON for the images numbered since the last call, if any, and for those now gone."""
        if not self._added:
            return None
        news = {"added": self._added, "gone": self._gone}
        self._added, self._gone = [], []
        return json.dumps(news)

    def _forget(self, image: weakref.ref[Image]) -> None:
        self._gone.append(self._numbers.pop(image))

    def _described(self, image: Image, number: int) -> dict[str, object]:
        """Those of one family can stand in for each other for a moment."""
        family = str(number)
        for part, colours in (image.by_day or image).parts[:1]:  # A film's image has none.
            family = f"{self._parts.setdefault(part, number)} {colours}"
        return {
            "number": number,
            "box": image.box,
            "backdrop": image.backdrop,
            "family": family,
            "names": image.names,
            "veil": image.by_day and [*moonlight.BLUE, moonlight.SHARE],
            **_source(image),
        }


def _source(image: Image) -> dict[str, object]:
    """A lone PNG or JPEG goes without its SVG, inside which Safari may not have loaded it yet."""
    shapes = [shape for part, _ in image.parts for shape in part.element]
    if len(shapes) != 1 or shapes[0].tag != "image" or (first := image.parts[0][0]).element.attrib:
        return {"markup": image.markup}
    return {"file": shapes[0].get("href"), "place": first.box}
