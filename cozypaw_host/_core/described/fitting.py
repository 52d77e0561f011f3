"""Turns any picture into the art of a room or of a thing, at the size that the game needs."""

from __future__ import annotations

import base64
from collections.abc import Iterable
from xml.etree import ElementTree
from xml.sax.saxutils import quoteattr

from ..._api.geometry import Box, Point
from ..._api.shapes import INK
from ..art.bitmap import PNG
from ..art.drawing import Drawing, Part

_ROOM, _WITH_BLEED = Box(0, 0, 1280, 720), Box(0, -120, 1280, 840)
# Of a picture's longer side: the least and the most that stay as they are, and what others become.
_SIZES = {"furniture": (150, 620, 300), "picture": (90, 320, 190), "rug": (200, 700, 420)}
_ITEM_SIZES = (45, 130, 96)
# For each sort that is worn: its part and pivot, and the box that it is fitted into there.
_ON_THE_BODY = {
    "hat": ("head", (0, -148), Box(-62, -128, 62, -34)),
    "glasses": ("head", (0, -148), Box(-58, -26, 58, 22)),
    "necklace": ("body", (0, 0), Box(-34, -104, 34, -52)),
    "clothes": ("body", (0, 0), Box(-50, -108, 50, -18)),
}
_SHADOW = f'<ellipse rx="{{}}" ry="9" fill="{INK}" opacity="0.15"/>'


def bitmap_svg(file: bytes, width: float, height: float, *, outlined: bool = False) -> bytes:
    """A PNG or JPEG file as an SVG file, at two pixels to the unit."""
    media = "png" if file.startswith(PNG) else "jpeg"
    box = f'x="{-width / 4}" y="{-height / 2}" width="{width / 2}" height="{height / 2}"'
    source = f'href="data:image/{media};base64,{base64.b64encode(file).decode()}"'
    edge = f'<rect {box} fill="none" stroke="{INK}" stroke-width="{max(width, height) / 60}"/>'
    view = Box(-width / 4, -height / 2, width / 4, 0)
    return _file(view, [f'<image {box} preserveAspectRatio="none" {source}/>', edge * outlined])


def room_svg(picture: Drawing, *, on_paper: bool = True) -> bytes:
    """It covers a wide screen. `on_paper`, it is opaque, and a larger copy behind it fills what a
    squarer screen shows."""
    placed = [_placed(part) for part in picture.showing()]
    inner, outer = (_covering(picture.view, box) for box in (_ROOM, _WITH_BLEED))
    behind = f'<use href="#the_room" transform="{outer}"/>' * (inner != outer)
    whole = (
        f'<g transform="{inner}"><g id="the_room" pointer-events="none">{"".join(placed)}</g></g>'
    )
    paper = '<rect y="-120" width="1280" height="960" fill="#fffaf2"/>'
    return _file(_WITH_BLEED, [paper, behind, whole] if on_paper else [whole], picture)


def thing_svg(picture: Drawing, sort: str, size: float | None) -> tuple[bytes, dict[str, Point]]:
    """It stands on the middle of its lower edge, and keeps its parts.

    Also gives where each point lies, and the middle of each part's upper edge.
    """
    box = picture.box
    least, most, usual = _SIZES.get(sort, _ITEM_SIZES)
    side = max(box.width, box.height, 1e-3)
    scale = size / side if size else 1 if least <= side <= most else usual / side
    origin = (box.centre[0], box.top if sort == "rug" else box.bottom)

    def moved(at: Point) -> Point:
        return round((at[0] - origin[0]) * scale, 2), round((at[1] - origin[1]) * scale, 2)

    if sort in _ON_THE_BODY and "item" not in picture.parts:
        whole = "".join(_placed(part) for part in picture.showing())
        name, pivot, place = _ON_THE_BODY[sort]
        item = f"scale({scale}) translate({-origin[0]} {-origin[1]})"
        groups = [
            f'<g id="item"><g transform="{item}">{whole}</g></g>',
            f'<g id="{name}" transform="translate({pivot[0]} {pivot[1]})" display="none">'
            f'<g transform="{_standing_in(box, place)}">{whole}</g></g>',
        ]
        return _file(Box(-200, -300, 200, 20), groups, picture), {}
    if sort in _ON_THE_BODY:  # It is drawn for the puppet already.
        scale, origin = 1, (0, 0)
    groups = [_group(part, moved(part.pivot), scale) for part in picture.parts.values()]
    points = {name: moved(at) for name, at in picture.points.items()}
    groups += (
        f'<g id={quoteattr(n)} transform="translate({x} {y})"/>' for n, (x, y) in points.items()
    )
    if sort == "furniture" and "shadow" not in picture.parts:
        shadow = _SHADOW.format(box.width * scale * 0.46)
        groups.insert(0, f'<g id="shadow" pointer-events="none">{shadow}</g>')
    for name, part in picture.parts.items():
        edge = part.box.moved(*part.pivot)
        points[name] = moved((edge.centre[0], edge.top))
    view = Box(*moved(box[:2]), *moved(box[2:])).grown(12)
    return _file(view, groups, picture), points


def _group(part: Part, pivot: Point, scale: float) -> str:
    name = quoteattr(part.name or "whole")
    flags = ' display="none"' * part.hidden + ' pointer-events="none"' * (not part.touchable)
    inner = ElementTree.tostring(part.element, encoding="unicode")
    inner = inner if scale == 1 else f'<g transform="scale({scale})">{inner}</g>'
    return f'<g id={name} transform="translate({pivot[0]} {pivot[1]})"{flags}>{inner}</g>'


def _placed(part: Part) -> str:
    """With its name, so that a named layer of a room answers a tap."""
    named = f" id={quoteattr(part.name)}" if part.name[:1].isalpha() else ""
    inner = ElementTree.tostring(part.element, encoding="unicode")
    return f'<g{named} transform="translate({part.pivot[0]} {part.pivot[1]})">{inner}</g>'


def _covering(box: Box, place: Box) -> str:
    scale = round(max(place.width / box.width, place.height / box.height), 5)
    (x0, y0), (x1, y1) = box.centre, place.centre
    return f"translate({x1} {y1}) scale({scale}) translate({-x0} {-y0})"


def _standing_in(box: Box, place: Box) -> str:
    scale = min(place.width / box.width, place.height / box.height)
    return f"translate(0 {place.bottom}) scale({scale}) translate({-box.centre[0]} {-box.bottom})"


def _file(view: Box, shapes: Iterable[str], source: Drawing | None = None) -> bytes:
    style = "".join(f" {k}={quoteattr(v)}" for k, v in (source.style if source else {}).items())
    definitions = (
        ElementTree.tostring(one, encoding="unicode")
        for one in (source.definitions if source else ())
    )
    size = f"{view.left} {view.top} {view.width} {view.height}"
    head = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{size}"{style}>'
    return "".join([head, *definitions, *shapes, "</svg>"]).encode()
