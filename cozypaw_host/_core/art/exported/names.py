"""The names that an artist gave to layers, from the labels and ids that programs make of them."""

from __future__ import annotations

import re
from xml.etree.ElementTree import Element

from .document import LABEL

# Illustrator writes "lamp_on" as "lamp_x5F_on", and ends a second one in "_1_" or a long number.
_ESCAPED = re.compile(r"_x([0-9A-F]{2,4})_")
_SECOND = re.compile(r"(?<=.)_(\d{1,2}|\d{20,})_$")
# What programs call a layer or a shape that nobody has named.
_UNNAMED = re.compile(
    r"(layer|g|group|shape|path|rect|circle|ellipse|line|polyline|polygon|text|use|image)[\d-]+"
    r"|(Layer|Ebene|Calque|Capa|Livello|Camada|Frame|Artboard|Group|Mask_group|Clip_path_group"
    r"|Vector|Rectangle|Ellipse|Line|Polygon|Star|Union|Subtract|Intersect|Exclude|XMLID|image)"
    r"([_-]\d+)*(_\(Stroke\))?|<.*>|"
)


def given_name(element: Element) -> str | None:
    """None if it has only the name that its program made up."""
    return next((name for name in _names(element) if not _UNNAMED.fullmatch(name)), None)


class Namer:
    """Gives each part of one file a name of its own. Its label and its id stay as `aliases`."""

    def __init__(self) -> None:
        self.aliases: dict[str, str] = {}
        self._taken: set[str] = set()

    def claim(self, element: Element, *, prefer_id: bool = False) -> str | None:
        """None if it has neither a label nor an id, or if both are taken."""
        label, unescaped = _names(element)
        own = element.get("id", "")
        names = [unescaped, label] if prefer_id and unescaped == own else [label, unescaped]
        names = [*(one for one in names if not _UNNAMED.fullmatch(one)), own]
        name = next((one for one in names if one and one not in self._taken), None)
        if name:
            self._taken.add(name)
            for other in filter(None, (own, label, unescaped, element.get(LABEL))):
                self.aliases.setdefault(other, name)
        return name


def _names(element: Element) -> tuple[str, str]:
    """By its label and by its id, with "_" for spaces. Either may be empty."""
    unescaped = _ESCAPED.sub(lambda code: chr(int(code[1], 16)), element.get("id", ""))
    return "_".join(element.get(LABEL, "").split()), "_".join(_SECOND.sub("", unescaped).split())
