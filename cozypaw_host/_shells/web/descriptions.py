"""Describes each image to the page once, for every scale. page/images.js reads that."""

from __future__ import annotations

import json
from collections.abc import Sequence

from ..._core.art.images import Image


class Descriptions:
    def __init__(self) -> None:
        self._count = 0
        self._families: dict[object, int] = {}

    def of_new(self, images: Sequence[Image]) -> str | None:
        """A JSON list for the images added since the last call, if there are any."""
        new, self._count = images[self._count :], len(images)
        return json.dumps([self._described(image) for image in new]) if new else None

    def _described(self, image: Image) -> dict[str, object]:
        """Those of one family can stand in for each other for a moment."""
        return {
            "box": image.box,
            "backdrop": image.backdrop,
            "family": self._families.setdefault(image.parts[0], len(self._families)),
            "names": image.names,
            "digest": image.digest,
            **_source(image),
        }


def _source(image: Image) -> dict[str, object]:
    """A lone PNG or JPEG goes without its SVG, inside which Safari may not have loaded it yet."""
    first = image.parts[0][0]
    shapes = [shape for part, _ in image.parts for shape in part.element]
    if len(shapes) != 1 or shapes[0].tag != "image" or first.element.attrib:
        return {"markup": image.markup}
    return {"file": shapes[0].get("href"), "place": first.box}
