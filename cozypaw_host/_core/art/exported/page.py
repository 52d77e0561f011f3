"""Finds the size and the origin of a picture that was drawn on a page, whose corner is at 0 0."""

from __future__ import annotations

import copy
import re
from collections.abc import Sequence
from functools import reduce
from xml.etree.ElementTree import Element, SubElement

from ...._api.geometry import Box, Point
from ..bounds import boxes, numbers, stroke_of
from .layers import Layer, layers_of, remove_unpainted, take_markers, wrapped
from .names import Namer, given_name
from .overhang import corner_overhang, filter_overhang

# A room unit is a CSS pixel.
_UNITS = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}
_LENGTH = re.compile(r"\s*(\d*\.?\d+(?:[eE][-+]?\d+)?)\s*([a-z]*)\s*")
_POINTS, _PIVOT = (
    re.compile(r"origin|grip|wrap|bare|coat|trouble_\d+"),
    re.compile(r"pivot([-_]\d+)?"),
)
_ROOM_WIDTH, _ROOM_HEIGHT, _BACKGROUND_HEIGHT = 1280, 720, 960
_NEAR_THE_EDGE = 0.15  # Of the drawing's height.
_MOST_OVERHANG = 64
_SHOWN = "#shown"  # Among the measures of the parts, that of all that shows at first.
_CLIP = "cozypaw-page"


def laid_out(
    source: Element, from_program: bool, namer: Namer, measures: dict[str, list[Sequence[float]]]
) -> tuple[Element, float] | None:
    """A root in room units with a group for each layer, and its overhang.

    None for a picture whose artist has already drawn it about the origin.
    """
    page, scale = _page(source)
    if page.left < 0 or page.top < 0:
        return None
    root = copy.deepcopy(source)
    definitions, by_id = root[0], {one.get("id", ""): one for one in root[0].iter()}
    points = take_markers(root, _POINTS, by_id)
    if not from_program and "origin" not in points:
        return None
    layers = list(layers_of(root[1:], framed=root.get("fill") == "none"))
    paint = {"fill": root.get("fill", "black"), "stroke": root.get("stroke", "none")}
    for original in definitions.iterfind(".//*[@stroke='none']"):  # Of clones.
        if not len(original):
            original.set("stroke-width", "0")
    for layer in layers:
        layer.pivot = next(iter(take_markers(layer.group, _PIVOT, by_id).values()), None)
        remove_unpainted(layer.group, paint)
    if _SHOWN not in measures:
        shown = [one.group for one in layers if not one.hidden and _is_touchable(one)]
        everything = wrapped({}, shown or [one.group for one in layers])
        measures[_SHOWN] = [*boxes(everything, by_id, stroke_of(root, 1))]
    found = [Box(*box) for box in measures[_SHOWN]]
    if found and "origin" not in points and _stands_on_the_corner(reduce(Box.union, found)):
        return None
    on_page = [box for box in found if box.overlap(page)] or found
    drawn = reduce(Box.union, on_page) if on_page else page
    clip = {}
    if len(on_page) < len(found):  # What lies beside the page is no part of the picture.
        SubElement(SubElement(definitions, "clipPath", id=_CLIP), "rect", _rectangle(page))
        clip = {"clip-path": f"url(#{_CLIP})"}
    view, (left, top) = _view_and_origin(page, drawn, scale, points.pop("origin", None))

    def placed(point: Point) -> Point:
        return round((point[0] - left) * scale, 3), round((point[1] - top) * scale, 3)

    overhang = scale * (filter_overhang(root) + corner_overhang(root))
    view = Box(*placed(view[:2]), *placed(view[2:]))
    root.set("viewBox", " ".join(str(round(n, 2)) for n in (*view[:2], view.width, view.height)))
    root[:] = [definitions]
    for layer in layers:
        name = None if layer.named is None else namer.claim(layer.named)
        x, y = pivot = layer.pivot if name and layer.pivot else (left, top)
        part = SubElement(
            root, "g", {"id": name, "transform": _moved(placed(pivot))} if name else {}
        )
        part.attrib |= {"display": "none"} if layer.hidden else {}
        part.attrib |= {} if _is_touchable(layer) else {"pointer-events": "none"}
        to_room = {"transform": f"scale({scale}) {_moved((-x, -y))}"}
        part.append(wrapped(to_room, [wrapped(clip, [layer.group])]))
    for name, point in points.items():
        SubElement(root, "g", id=name, transform=_moved(placed(point)))
    return root, min(overhang, _MOST_OVERHANG)


def _page(root: Element) -> tuple[Box, float]:
    """In the file's units, and the room units to one of those."""
    width, height = (_pixels(root.get(side, "")) for side in ("width", "height"))
    view = numbers(root.get("viewBox", "")) or [0, 0, width or 0, height or 0]
    if len(view) != 4 or min(view[2:]) <= 0:
        raise ValueError("it needs a viewBox of four numbers, or a width and a height")
    page = Box(view[0], view[1], view[0] + view[2], view[1] + view[3])
    if page.width == _ROOM_WIDTH and page.height >= _ROOM_HEIGHT:
        return page, 1  # It was drawn in room units, whatever its paper is.
    sides = ((width, page.width), (height, page.height))
    return page, min((pixels / units for pixels, units in sides if pixels), default=1)


def _pixels(length: str) -> float | None:
    found = _LENGTH.fullmatch(length)
    return float(found[1]) * _UNITS[found[2]] if found and found[2] in _UNITS else None


def _stands_on_the_corner(drawn: Box) -> bool:
    """Whether the artist has taken the page's corner for the origin."""
    centred = abs(drawn.centre[0]) < drawn.width / 4
    return centred and drawn.distance((0, 0)) < drawn.height / 4


def _view_and_origin(
    page: Box, drawn: Box, scale: float, marked: Point | None
) -> tuple[Box, Point]:
    width, height = round(page.width * scale), round(page.height * scale)
    covered = drawn.overlap(page) >= 0.8 * page.width * page.height
    if height >= _ROOM_HEIGHT and (covered or width == _ROOM_WIDTH):
        above = (height - _ROOM_HEIGHT) / 2
        is_whole_room = (width, height) == (_ROOM_WIDTH, _BACKGROUND_HEIGHT)
        return page, marked or (page.left, page.top + (above / scale if is_whole_room else 0))
    middle = page.centre[0]
    stands_on_page = (
        abs(page.bottom - drawn.bottom) <= _NEAR_THE_EDGE * drawn.height
        and drawn.left <= middle <= drawn.right
    )
    lower_middle = (middle, page.bottom) if stands_on_page else (drawn.centre[0], drawn.bottom)
    return page if stands_on_page and height < _ROOM_HEIGHT else drawn, marked or lower_middle


def _is_touchable(layer: Layer) -> bool:
    if layer.named is None:
        return True
    name = (given_name(layer.named) or "").lower()
    return layer.named.get("pointer-events") != "none" and not name.startswith(("shadow", "glow"))


def _moved(by: Point) -> str:
    return f"translate({by[0]} {by[1]})"


def _rectangle(box: Box) -> dict[str, str]:
    sides = {"x": box.left, "y": box.top, "width": box.width, "height": box.height}
    return {name: str(value) for name, value in sides.items()}
