"""Which parts of which files make up one figure. Kept between frames, since it seldom changes."""

from __future__ import annotations

from functools import cache

from ..art.drawing import Drawing
from ..art.images import ColouredPart, Palette, palette
from ..packs.catalogue import Catalogue, KnownKind
from ..world.entity import LAYERS

ARM_PARTS = (("arm", "arm_left"), ("arm", "arm_right"))
LEG_PARTS = (("leg", "leg_left"), ("leg", "leg_right"))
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

    def __init__(self, catalogue: Catalogue, kind: KnownKind, place: str | None) -> None:
        self.art = catalogue.drawing(kind.art, kind.pack)
        self._colours = palette(kind.declared.colours)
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
        outfit: tuple[tuple[str | None, KnownKind, str | None], ...],
    ) -> None:
        self.species = catalogue.drawing(species.art, species.pack)
        self.colours = palette({**species.declared.colours, **dict(colours)})
        self.features = catalogue.features(features)
        self.outfit = [WornParts(catalogue, kind, place) for _, kind, place in outfit]
        self.wrapped = any("wrap" in piece.art.points for piece in self.outfit)
        self._clothed = any(
            spot == LAYERS[0] and piece.at("body")
            for (spot, _, _), piece in zip(outfit, self.outfit, strict=True)
        )
        self.source, self.chosen = cache(self._source), cache(self._chosen)
        self.own, self.worn = cache(self._own), cache(self._worn)

    def _source(self, *names: str) -> Drawing:
        """The last feature that has one of these parts, or else the species."""
        having = (f for f in reversed(self.features) if not f.parts.keys().isdisjoint(names))
        return next(having, self.species)

    def _chosen(self, name: str) -> tuple[ColouredPart, ...]:
        return coloured_parts(self.source(name), (name,), self.colours)

    def _own(self, *names: str) -> tuple[ColouredPart, ...]:
        covered = self._clothed and names[0] not in ("head", "leg")
        layers = [self.species, *(f for f in self.features if not (covered and f.is_clothing))]
        return tuple(
            coloured for layer in layers for coloured in coloured_parts(layer, names, self.colours)
        )

    def _worn(self, *names: str) -> tuple[ColouredPart, ...]:
        return tuple(coloured for piece in self.outfit for coloured in piece.at(*names))


def coloured_parts(
    drawing: Drawing, names: tuple[str, ...], colours: Palette
) -> tuple[ColouredPart, ...]:
    return tuple((drawing.parts[name], colours) for name in names if name in drawing.parts)
