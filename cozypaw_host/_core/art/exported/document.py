"""Parses an SVG file into elements without namespaces, style sheets or a program's own data."""

from __future__ import annotations

import io
import re
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

LABEL = "data-name"  # Illustrator's attribute, to which other programs' labels are moved.
LAYER = "data-layer"  # Marks a group that Inkscape calls a layer.
_SVG = ("", "{http://www.w3.org/2000/svg")
_INKSCAPE = "{http://www.inkscape.org/namespaces/inkscape}"
_RENAMED = {"{http://www.w3.org/1999/xlink}href": "href", f"{_INKSCAPE}label": LABEL}
_PROGRAM = re.compile(
    r"//(www\.inkscape\.org|sodipodi\.|krita\.org|ns\.adobe\.com)"
    r"|^\s*(Generator:|Created (with|using) )"
)
_PAPER_UNIT = re.compile(r"(mm|cm|in|pt|pc)\s*$")
_QUOTED_URL = re.compile(r"""url\(\s*["']?(#[^)"']*?)["']?\s*\)""")


class Document(NamedTuple):
    root: Element
    from_program: bool  # Whether it bears the marks of a drawing program.


def read_document(data: bytes) -> Document:
    events = list(ElementTree.iterparse(io.BytesIO(data), ("start", "start-ns", "comment")))
    root: Element = next(found for event, found in events if event == "start")
    notes = [found[1] for event, found in events if event == "start-ns"]
    notes += [found.text or "" for event, found in events if event == "comment"]
    _clean(root)
    from_program = any(map(_PROGRAM.search, notes)) or _has_unsigned_marks(root)
    if any(one.tag == "style" or "style" in one.attrib for one in root.iter()):
        from .styles import inline_styles  # Its libraries are slow to import.

        inline_styles(root)
    for element in root.iter():
        for key, value in element.items():
            if "url(" in value:
                element.set(key, _QUOTED_URL.sub(r"url(\1)", value))
    return Document(root, from_program)


def _has_unsigned_marks(root: Element) -> bool:
    """Figma, and Illustrator's "Export As", do not name themselves."""
    sized = "width" in root.attrib and "height" in root.attrib
    return bool(
        (sized and (root.get("fill") == "none" or "viewBox" not in root.attrib))
        or _PAPER_UNIT.search(root.get("width", ""))
        or any(
            one.tag == "style" or LABEL in one.attrib or one.get("id", "").startswith("Layer_")
            for one in root.iter()
        )
    )


def _clean(element: Element) -> None:
    element.tag = element.tag.rpartition("}")[2]
    is_layer = element.get(f"{_INKSCAPE}groupmode") == "layer"
    renamed = ((_RENAMED.get(key, key), value) for key, value in element.items())
    element.attrib = {key: value for key, value in renamed if "}" not in key}
    if is_layer:
        element.set(LAYER, "")
    children = [child for child in element if child.tag.rpartition("}")[0] in _SVG]
    for child in children:
        _clean(child)
    children = [child for child in children if child.tag != "metadata"]
    if element.tag == "switch":  # Illustrator's first choice is its own data.
        element.tag = "g"
        drawn = (one for one in children if one.tag not in ("foreignObject", "title", "desc"))
        children = [one for one in drawn if "requiredExtensions" not in one.attrib][:1]
    element[:] = children
