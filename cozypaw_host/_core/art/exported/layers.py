"""Sorts the shapes on a drawing program's page into the layers that become parts."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import groupby
from xml.etree.ElementTree import Element

from ...._api.geometry import Box, Point
from ..bounds import boxes
from .document import LABEL, LAYER
from .names import given_name

_SHAPES = {"path", "rect", "circle", "ellipse", "line", "polygon", "polyline"}
_NAMING = ("id", LABEL)


@dataclass
class Layer:
    named: Element | None  # Whose label and id name it.
    group: Element  # All of it, in the page's coordinates.
    hidden: bool = False
    pivot: Point | None = None


def take_markers(
    parent: Element, names: re.Pattern[str], by_id: Mapping[str, Element]
) -> dict[str, Point]:
    """Removes the shapes of these names, and gives the middle of each in `parent`'s own place."""

    def find(group: Element, transform: str) -> Iterator[tuple[str, Point]]:
        transform += " " + group.get("transform", "")
        for child in [one for one in group if one.tag != "defs"]:
            if not names.fullmatch(name := given_name(child) or "") or not _is_marker(child, name):
                yield from find(child, transform)
                continue
            group.remove(child)
            child.extend([Element("circle")] if child.tag == "g" and not len(child) else [])
            for element in child.iter():
                element.attrib.pop("display", None)
            if found := boxes(wrapped({"transform": transform}, [child]), by_id):
                yield name, reduce(Box.union, found).centre

    return dict(find(parent, ""))


def remove_unpainted(parent: Element, inherited: Mapping[str, str]) -> None:
    """So that neither an invisible shape nor the width of an absent outline is measured."""
    paint = {key: parent.get(key, value) for key, value in inherited.items()}
    for child in list(parent):
        fill, stroke = (child.get(key, paint[key]) for key in ("fill", "stroke"))
        unpainted = child.tag in _SHAPES and fill == stroke == "none"
        if unpainted or _hidden(child) or (child.tag in _SHAPES and child.get("opacity") == "0"):
            parent.remove(child)
        elif child.tag == "image" or (child.tag in _SHAPES and stroke == "none"):
            child.set("stroke-width", "0")
        else:
            remove_unpainted(child, paint)


def layers_of(shapes: Sequence[Element], *, framed: bool) -> Iterator[Layer]:
    """With `framed`, a group that holds everything is Figma's frame, and no layer."""
    groups = [one for one in shapes if one.tag == "g"]
    for is_layer, run in groupby(shapes, lambda one: one.tag == "g" or bool(given_name(one))):
        if not is_layer:
            yield Layer(None, wrapped({}, list(run)))
            continue
        for shape in run:
            is_frame = framed and (len(shapes) == 1 or "clip-path" in shape.attrib)
            if groups == [shape] and _is_wrapper(shape, is_frame):
                inner = layers_of(list(shape), framed=framed and "id" not in shape.attrib)
                yield from (_inside(shape, layer) for layer in inner)
            else:
                yield from _with_sublayers(shape)


def wrapped(attributes: Mapping[str, str], children: Sequence[Element]) -> Element:
    group = Element("g", {key: value for key, value in attributes.items() if key not in _NAMING})
    group.extend(children)
    return group


def _is_marker(element: Element, name: str) -> bool:
    """A "grip" or a "wrap" that is more than a dot is a part of the picture."""
    shapes = [one.tag for one in element.iter() if one.tag != "g"]
    return name.startswith(("origin", "pivot")) or shapes in ([], ["circle"], ["ellipse"])


def _is_wrapper(group: Element, is_frame: bool) -> bool:
    inside = (one for child in group for one in child.iter())
    holds_parts = any(given_name(one) or LAYER in one.attrib or _hidden(one) for one in inside)
    return holds_parts and not _hidden(group) and (is_frame or not given_name(group))


def _with_sublayers(layer: Element) -> Iterator[Layer]:
    """A sublayer, or a named shape that is hidden, is a layer too. The rest keeps the name."""

    def stands_alone(child: Element) -> bool:
        return LAYER in child.attrib or (_hidden(child) and bool(given_name(child)))

    hidden = _hidden(layer)
    for key in ("display", "visibility"):
        layer.attrib.pop(key, None)
    if layer.tag != "g":
        yield Layer(layer, wrapped({}, [layer]), hidden)
        return
    named: Element | None = layer
    for alone, run in groupby(list(layer), stands_alone):
        if alone:
            for sublayer in (one for child in run for one in _with_sublayers(child)):
                sublayer.hidden |= hidden
                yield _inside(layer, sublayer)
        else:
            yield Layer(named, wrapped(layer.attrib, list(run)), hidden)
            named = None


def _inside(group: Element, layer: Layer) -> Layer:
    return Layer(layer.named, wrapped(group.attrib, [layer.group]), layer.hidden)


def _hidden(element: Element) -> bool:
    return element.get("display") == "none" or element.get("visibility") == "hidden"
