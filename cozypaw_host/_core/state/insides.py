"""The pictures that instruments show of a figure, and reading them back from a print's state."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ..._api.declarations import Species
from ..._api.geometry import Point
from ..._api.shapes import Picture
from ..art.colours import is_dark, mixed
from ..dolls.doll import Doll
from ..packs.catalogue import Catalogue
from ..packs.faults import PackError
from ..packs.known import KnownKind
from ..packs.value_checks import check_fields

_FINDING_SIZE = 96
_INHERITED = ("fur", "belly", "marks")
_PLACES: dict[str, Point] = {
    "head": (42, -14),
    "body": (0, 48),
    "arm_left": (-41, 29),
    "arm_right": (41, 29),
    "leg_left": (-20, 93),
    "leg_right": (20, 93),
}
_ON_THE_SKULL: dict[str, Point] = {
    "ear_left": (-52, -84),
    "ear_right": (52, -84),
    "eye_left": (-24, -50),
    "eye_right": (24, -50),
    "mouth": (0, -14),
}
_LOST = Picture("host:ui/lens", part="unknown")


def skeleton(catalogue: Catalogue, species: KnownKind, doll: Doll | None) -> dict[str, Picture]:
    assert isinstance(species.declared, Species)
    art = doll.xray.art if doll and doll.xray else species.declared.skeleton
    drawing = catalogue.drawing(art, species.pack)
    parts = {name: _own(name, species, drawing.parts) for name in ("bones", "wave", "skull")}
    found = {
        name: Picture(drawing.name, drawing.parts[part].pivot, part=part)
        for name, part in parts.items()
        if part
    }
    return found or {"bones": Picture(drawing.name)}


def skeleton_places(doll: Doll | None) -> dict[str, Point]:
    if doll and doll.xray:
        return dict.fromkeys(_ON_THE_SKULL, doll.xray.places["head"]) | doll.xray.places
    return _PLACES | _ON_THE_SKULL


def unborn(catalogue: Catalogue, species: KnownKind, colours: Mapping[str, str]) -> Picture:
    assert isinstance(species.declared, Species)
    drawing = catalogue.drawing(species.declared.unborn, species.pack)
    inherited = {name: colours[name] for name in _INHERITED if name in colours}
    for name in _INHERITED:  # Black would be lost on a dark screen, and hide the face.
        if is_dark(colour := inherited.get(name, "")):
            inherited[name] = mixed(colour, "#ffffff", 0.36)
    return Picture(drawing.name, part=_own("baby", species, drawing.parts), colours=inherited)


def swallowed(catalogue: Catalogue, kind_id: object) -> Picture | None:
    """That kind's picture with its middle at (0, 0), if its pack is loaded."""
    if not isinstance(kind_id, str) or (kind := catalogue.kinds.get(kind_id)) is None:
        return None
    return fitted_picture(catalogue, kind, _FINDING_SIZE)


def fitted_picture(catalogue: Catalogue, kind: KnownKind, size: float) -> Picture:
    """With its middle at (0, 0), and a longer side of that size."""
    drawing = catalogue.drawing(kind.art, kind.pack)
    scale = size / max(drawing.box.width, drawing.box.height, 1)
    at = (-drawing.box.centre[0] * scale, -drawing.box.centre[1] * scale)
    return Picture(drawing.name, at, scale=scale, colours=kind.declared.colours)


def picture_from(catalogue: Catalogue, state: Any) -> Picture:
    """A stand-in if its art is gone, or the state is damaged."""
    try:
        fields: Any = {k: tuple(v) if isinstance(v, list) else v for k, v in state.items()}
        picture = Picture(**fields)
        check_fields(picture, Picture)
        parts = catalogue.drawing(picture.art).parts
    except (PackError, TypeError, AttributeError):
        return _LOST
    return picture if picture.part is None or picture.part in parts else _LOST


def _own(name: str, species: KnownKind, parts: Mapping[str, object]) -> str | None:
    tried = (f"{name}_{species.name}", name, f"{name}_other")
    return next((part for part in tried if part in parts), None)
