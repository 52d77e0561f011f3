"""Moves all that shapes refer to into one <defs>, since each part is drawn by itself."""

from __future__ import annotations

import copy
from xml.etree.ElementTree import Element

from ..bounds import NOT_DRAWN

# A browser would draw or run some of these, and the desktop none.
_DROPPED = {"foreignObject", "script", "title", "desc"}


def gather_definitions(root: Element) -> None:
    """Afterwards the first child of `root` is its only <defs>."""
    definitions = Element("defs")
    _gather(root, definitions)
    drawn = {one.attrib["id"]: one for one in root.iter() if "id" in one.attrib}
    originals = {}
    for use in (*root.iter("use"), *definitions.iter("use")):
        if (name := use.get("href", "")[1:]) in drawn:  # A clone, perhaps in another layer.
            originals[f"{name}-original"] = drawn[name]
            use.set("href", f"#{name}-original")
    for name, original in originals.items():
        twin = copy.deepcopy(original)
        for element in twin.iter():
            element.attrib.pop("id", None)
        twin.set("id", name)
        definitions.append(twin)
    root.insert(0, definitions)


def _gather(parent: Element, definitions: Element) -> None:
    kept = []
    for child in parent:
        if child.tag in _DROPPED:
            continue
        _gather(child, definitions)
        if child.tag in NOT_DRAWN:
            definitions.extend(child if child.tag == "defs" else [child])
        else:
            kept.append(child)
    parent[:] = kept
