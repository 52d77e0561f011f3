"""Changes to a part's markup that let any puppet take a coat, and stay clear in dark fur."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from ..._api.geometry import Box
from ..._api.shapes import INK
from .bounds import stroke_of
from .colours import is_dark
from .drawing import Drawing, Part

# Two entries of a palette that are no variables: what replaces the usual ink, and the colour of a
# rim round all that is drawn in ink.
OUTLINE, RIM = "_outline", "_rim"
_PUPIL = "#3d2b38"
_DEEPEST_INK, _PALE = "#1f171f", "#ece4ea"
_RIM_WIDTH = 3.6
_REFERENCE = re.compile(r'( id="|url\(#|href="#)')
_COATED = re.compile(r'fill="(var\(\s*--(fur|belly)\b[^)]*\))"')


def is_coat(drawing: Drawing) -> bool:
    return "coat" in drawing.points


def for_dark_fur(colours: Mapping[str, str]) -> dict[str, str]:
    """The `OUTLINE` and `RIM` that a figure in these colours needs, if it needs any."""
    dark = [name for name in ("fur", "belly", "marks", "paws") if is_dark(colours.get(name, ""))]
    if not dark:
        return {}
    outline = {OUTLINE: _DEEPEST_INK if "fur" in dark else _PUPIL}
    return outline if dark == ["paws"] else outline | {RIM: _PALE}


def coated(markup: str, coats: Sequence[Part], box: Box) -> str:
    """With the `coats` on all that is filled in the fur's or the belly's colour, and so under the
    cheeks, shading and outline, whatever the shape. `box` is around the part."""
    reach = round(max(map(abs, box))) + 8  # To each side, since a part may be mirrored.
    side = 2 * reach
    coat = "".join(with_ids_of(f"c{index}", one.markup) for index, one in enumerate(coats))
    patterns = "".join(
        f'<pattern id="coat-{name}" patternUnits="userSpaceOnUse" x="{-reach}" y="{-reach}" '
        f'width="{side}" height="{side}"><rect width="{side}" height="{side}" fill="{fill}"/>'
        f'<g transform="translate({reach} {reach})">{with_ids_of(name, coat)}</g></pattern>'
        for name, fill in {name: fill for fill, name in _COATED.findall(markup)}.items()
    )
    return f"<defs>{patterns}</defs>" + _COATED.sub(r'fill="url(#coat-\2)"', markup)


def inked(markup: str, colours: Mapping[str, str]) -> str:
    """With the `OUTLINE` and the `RIM` that the colours name."""
    if RIM in colours:
        rim = ElementTree.fromstring(markup)
        _to_rim(rim, colours[RIM], "", "none", 1)
        markup = with_ids_of("rim", ElementTree.tostring(rim, encoding="unicode")) + markup
    return markup.replace(INK, colours.get(OUTLINE, INK))


def _to_rim(element: Element, pale: str, fill: str, stroke: str, width: float) -> None:
    """Widens what is in ink, in a pale colour, and hides all else."""
    fill, stroke = element.get("fill", fill), element.get("stroke", stroke)
    width = stroke_of(element, width)
    for child in element:
        _to_rim(child, pale, fill, stroke, width)
    line, spot = stroke in (INK, _PUPIL), fill in (INK, _PUPIL)
    element.set("fill", "none")
    element.set("stroke", pale if line or spot else "none")
    element.set("stroke-width", f"{_RIM_WIDTH + (width if line else 1):g}")


def with_ids_of(owner: str, markup: str) -> str:
    """So that it can share a document with a copy of itself."""
    return _REFERENCE.sub(rf"\g<1>{owner}-", markup)
