"""Turns style sheets and `style` attributes into attributes, which each part keeps for itself."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2

# These are read only from a `style` attribute.
_CSS_ONLY = ("mix-blend-mode", "isolation", "mask-type", "transform", "transform-origin")
_UNUSED = ("-", "enable-background", "font", "text", "line-height", "letter-", "word-")


class _Declaration(NamedTuple):
    important: bool
    name: str
    value: str


def inline_styles(root: Element) -> None:
    matcher = _matcher("\n".join(sheet.text or "" for sheet in root.iter("style")))
    for wrapper in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
        element = wrapper.etree_element
        found = [one for *_, pseudo, rule in matcher.match(wrapper) if not pseudo for one in rule]
        found += _of_attribute(element.attrib.pop("style", ""))
        values = {one.name: one.value for one in sorted(found, key=lambda one: one.important)}
        if kept := [f"{name}:{values.pop(name)}" for name in _CSS_ONLY if name in values]:
            values["style"] = ";".join(kept)
        element.attrib.update(values)
    for parent in list(root.iter()):
        parent[:] = [child for child in parent if child.tag != "style"]


def _matcher(sheet: str) -> Any:
    matcher = cssselect2.Matcher()
    for rule in tinycss2.parse_stylesheet(sheet):
        if rule.type == "qualified-rule":
            try:
                selectors = cssselect2.compile_selector_list(rule.prelude)
            except cssselect2.SelectorError:
                continue  # As in a browser.
            for selector in selectors:
                matcher.add_selector(selector, _declarations(rule.content))
    return matcher


@lru_cache(256)  # Most shapes of a file share a few styles.
def _of_attribute(style: str) -> tuple[_Declaration, ...]:
    return _declarations(style)


def _declarations(source: Any) -> tuple[_Declaration, ...]:
    parsed = tinycss2.parse_blocks_contents(source, skip_comments=True)
    found = (
        _Declaration(one.important, one.lower_name, tinycss2.serialize(one.value).strip())
        for one in parsed
        if one.type == "declaration" and one.lower_name.replace("-", "_").isidentifier()
    )
    # Figma follows a colour with its wide-gamut twin, which the desktop cannot draw.
    return tuple(
        one for one in found if not one.name.startswith(_UNUSED) and "color(" not in one.value
    )
