"""Which parts of which files make up one figure. Kept between frames, since it seldom changes."""

from __future__ import annotations

from functools import cache

from ..._api.handles import Age
from ..art.drawing import Drawing
from ..art.fur import RIM, for_dark_fur, is_coat
from ..art.images import ColouredPart, Palette, palette
from ..art.tint import TINT
from ..packs.catalogue import Catalogue
from ..packs.known import KnownKind
from ..things.entity import LAYERS

ARM_PARTS = (("arm", "arm_left"), ("arm", "arm_right"))
LEG_PARTS = (("leg", "leg_left"), ("leg", "leg_right"))
_EARS = ("ear_left", "ear_right", "flop_left", "flop_right")
_GLASSES = "host:cast/eyes_glasses"
# What a piece that is worn at one place alone shows there: the first of these that it has.
_PARTS_AT = {
    **dict.fromkeys(("head", "eyes", "mouth"), ("head",)),
    **dict.fromkeys(("neck", "body"), ("body",)),
    "feet": ("leg",),
    "arm_left": ("arm_left", "arm", "arm_right"),
    "arm_right": ("arm_right", "arm", "arm_left"),
    "leg_left": ("leg_left", "leg", "leg_right"),
    "leg_right": ("leg_right", "leg", "leg_left"),
}


class WornParts:
    """The parts of one outfit piece, by the joint at which each is drawn.

    A piece on one limb, or with several places to choose from, shows only where it is worn.
    """

    def __init__(
        self, catalogue: Catalogue, kind: KnownKind, place: str | None, tint: str | None
    ) -> None:
        self.art = catalogue.drawing(kind.art, kind.pack)
        self._colours = palette({**kind.declared.colours, TINT: tint or ""})
        self._parts = self.art.parts
        on_limb = place is not None and place.endswith(("_left", "_right"))
        if place and (on_limb or len(kind.body_places) > 1):
            names = _PARTS_AT[place]
            part = next((self._parts[name] for name in names if name in self._parts), None)
            self._parts = {names[0]: part} if part else {}
            if names[0] == "body" and "body_round" in self.art.parts:
                self._parts["body_round"] = self.art.parts["body_round"]

    def at(self, *names: str) -> tuple[ColouredPart, ...]:
        return tuple((self._parts[name], self._colours) for name in names if name in self._parts)


class FigureParts:
    def __init__(
        self,
        catalogue: Catalogue,
        species: KnownKind,
        colours: tuple[tuple[str, str], ...],
        features: tuple[str, ...],
        outfit: tuple[tuple[str | None, KnownKind, str | None, str | None], ...],
        age: Age,
        bathing: bool = False,
    ) -> None:
        self.species = catalogue.drawing(species.art, species.pack)
        ink = ink_of(catalogue, species, dict(colours))
        all_colours = {**species.declared.colours, **dict(colours), **ink}
        # Only what is drawn on the face has a rim.
        self.colours = palette({name: one for name, one in all_colours.items() if name != RIM})
        self._face_colours, self.face_ink = palette(all_colours), palette(ink)
        if age == "grandparent":
            features += ("cast/age_grandparent",)
            features += () if _GLASSES in features else ("cast/age_spectacles",)
        drawings = [one for one in catalogue.features(features) if not (bathing and _covers(one))]
        self.features = [one for one in drawings if not is_coat(one)]
        self._coats = [one for one in drawings if is_coat(one)]
        self.outfit = [WornParts(catalogue, *piece[1:]) for piece in outfit]
        self.wrapped = any("wrap" in piece.art.points for piece in self.outfit)
        self._clothed = any(
            spot == LAYERS[0] and piece.at("body")
            for (spot, *_), piece in zip(outfit, self.outfit, strict=True)
        )
        self.limb, self.chosen = cache(self._limb), cache(self._chosen)
        self.own, self.worn = cache(self._own), cache(self._worn)

    def _source(self, *names: str) -> Drawing:
        """The last feature that has one of these parts, or else the species."""
        having = (f for f in reversed(self.features) if not f.parts.keys().isdisjoint(names))
        return next(having, self.species)

    def _chosen(self, name: str) -> tuple[ColouredPart, ...]:
        """Eyes or a mouth."""
        return coloured_parts(self._source(name), (name,), self._face_colours)

    def _limb(self, name: str) -> tuple[ColouredPart, ...]:
        """An ear or the tail, and the coat on it."""
        source = self._source(*(_EARS if name in _EARS else (name,)))
        limb = coloured_parts(source, (name,), self.colours)
        return limb and limb + self._coat(name.replace("flop", "ear"))

    def _coat(self, *names: str) -> tuple[ColouredPart, ...]:
        return tuple(one for art in self._coats for one in coloured_parts(art, names, self.colours))

    def _own(self, *names: str) -> tuple[ColouredPart, ...]:
        covered = self._clothed and names[0] not in ("head", "leg")
        layers = [one for one in self.features if not (covered and one.is_clothing)]
        dressed = self._clothed or any(f.is_clothing and "bare" not in f.points for f in layers)
        bare = names == ("body",) and "body_bare" in self.species.parts and not dressed
        base = coloured_parts(self.species, ("body_bare",) if bare else names, self.colours)
        coat = self._coat(*(("body",) if names == ("body_round",) else names)) if base else ()
        over = (one for layer in layers for one in coloured_parts(layer, names, self.colours))
        return (*base, *coat, *over)

    def _worn(self, *names: str) -> tuple[ColouredPart, ...]:
        return tuple(coloured for piece in self.outfit for coloured in piece.at(*names))


def _covers(feature: Drawing) -> bool:
    return feature.is_clothing and "body" in feature.parts


def ink_of(catalogue: Catalogue, species: KnownKind, colours: dict[str, str]) -> dict[str, str]:
    """What a figure needs to stay clear. Its species was drawn to be clear in its own colours."""
    if not for_dark_fur(colours):  # Few are dark, and the species' own colours are slow to find.
        return {}
    own = catalogue.colours(species)
    return for_dark_fur({name: one for name, one in colours.items() if one != own.get(name)})


def coloured_parts(
    drawing: Drawing, names: tuple[str, ...], colours: Palette
) -> tuple[ColouredPart, ...]:
    return tuple((drawing.parts[name], colours) for name in names if name in drawing.parts)
