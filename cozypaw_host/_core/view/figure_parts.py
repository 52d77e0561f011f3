"""Which parts of which files make up one figure. Kept between frames, since it seldom changes."""

from __future__ import annotations

from functools import cache

from ..art.drawing import Drawing
from ..art.images import ColouredPart, Palette, palette
from ..packs.catalogue import Catalogue, KnownKind
from ..world.entity import LAYERS


class FigureParts:
    def __init__(
        self,
        catalogue: Catalogue,
        species: KnownKind,
        colours: tuple[tuple[str, str], ...],
        features: tuple[str, ...],
        outfit: tuple[tuple[str | None, KnownKind], ...],
    ) -> None:
        self.species = catalogue.drawing(species.art, species.pack)
        self.colours = palette({**species.declared.colours, **dict(colours)})
        self.features = catalogue.features(features)
        self.outfit = [
            (catalogue.drawing(kind.art, kind.pack), palette(kind.declared.colours))
            for _, kind in outfit
        ]
        self.wrapped = any("wrap" in art.points for art, _ in self.outfit)
        self._clothed = any(
            spot == LAYERS[0] and "body" in art.parts
            for (spot, _), (art, _) in zip(outfit, self.outfit, strict=True)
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
        return tuple(
            coloured
            for art, colours in self.outfit
            for coloured in coloured_parts(art, names, colours)
        )


def coloured_parts(
    drawing: Drawing, names: tuple[str, ...], colours: Palette
) -> tuple[ColouredPart, ...]:
    return tuple((drawing.parts[name], colours) for name in names if name in drawing.parts)
