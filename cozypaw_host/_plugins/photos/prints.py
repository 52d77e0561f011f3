"""A picture from the camera, as a print with a white border."""

from __future__ import annotations

from ..._api.geometry import Point
from ..._api.shapes import Picture
from ..._core.art.bitmap import Pasted
from ..._core.art.drawing import Drawing

_ART_WIDTH = 512


def photo_print(
    photo: Drawing | None, at: Point, width: float, *, turn: float = 0, alpha: float = 1
) -> list[Picture]:
    scale = width / _ART_WIDTH
    paper = Picture("ui/print", at, scale=scale, turn=turn, alpha=alpha)
    pasted = Pasted(paper.art, at, scale=scale, turn=turn, alpha=alpha, drawing=photo)
    return [paper, pasted] if photo else [paper]
