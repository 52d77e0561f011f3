"""A contact sheet: each of a pack's objects, and each seat and bed with a figure on it."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import reduce

from ..._api.declarations import Snap, Species
from ..._api.geometry import Box
from ..._api.shapes import Rectangle, Text
from ..._core.draw_list import Frame, Layer, Op, Sprite, sprites
from ..._core.figures.pet_design import BARE, FIRST, figure_of
from ..._core.packs.catalogue import Catalogue
from ..._core.packs.known import KnownKind, bare
from ..._core.scene.shapes import paint_shapes
from ..._core.scene.things import paint_thing
from ..._core.things.entity import LAYERS, Attached, Body, Entity, Loose
from ..._core.things.transform import Transform
from ..._game import Game
from ..._shells.desktop.files import FileStore

_COLUMNS, _CELL = 8, 260
_PICTURE = Box(16, 16, _CELL - 16, _CELL - 46)
_LARGEST = 1.5


def contact_sheet(catalogue: Catalogue, pack: str) -> tuple[Frame, tuple[int, int]] | None:
    """The frame and its size in pixels, or None if the pack has nothing to show."""
    studio = _Studio(Game(catalogue, FileStore.at(None)))
    kinds = dict.fromkeys(kind for kind in catalogue.kinds.values() if kind.pack == pack)
    subjects = [one for kind in kinds for one in studio.alone(kind)]
    subjects += (one for kind in kinds for one in studio.in_use(kind))
    subjects += studio.pets(pack)
    if not subjects:
        return None
    columns = min(_COLUMNS, len(subjects))
    size = (columns * _CELL, math.ceil(len(subjects) / columns) * _CELL)
    paper = studio.game.screen.scene.painter()
    paint_shapes(paper, [Rectangle(Box(0, 0, *size), "#fffaf2")])
    layers = [Layer(0, 0, paper.ops)]
    for index, (label, entity) in enumerate(subjects):
        row, column = divmod(index, columns)
        layers.append(Layer(column * _CELL, row * _CELL, studio.cell(label, entity)))
    return Frame(1, layers), size


class _Studio:
    def __init__(self, game: Game) -> None:
        self.game, self._engine = game, game.engine
        self._cast = [one for one in game.engine.tree.entities.values() if one.body]

    def alone(self, kind: KnownKind) -> Iterator[tuple[str, Entity]]:
        if isinstance(kind.declared, Species):
            yield kind.name, self._add(kind, Body())
            yield f"{kind.name}, baby", self._add(kind, Body(baby=True))
            return
        for look in getattr(kind.declared, "looks", ()) or [None]:
            entity = self._add(kind)
            entity.state = {"look": look} if look else {}
            yield f"{kind.name}, {look}" if look else kind.name, entity

    def in_use(self, kind: KnownKind) -> Iterator[tuple[str, Entity]]:
        for snap in kind.declared.snaps:
            for baby in (True,) if snap.babies_only else (False, True):
                holder = self._add(kind)
                self._engine.tree.move(self._figure(baby, snap), Attached(holder, snap.name))
                yield f"{kind.name}/{snap.name}{', baby' * baby}", holder
        if wear := getattr(kind.declared, "wear", None):
            figure = self._figure(wear.babies_only)
            self._engine.tree.move(self._add(kind), Attached(figure, LAYERS[wear.layer - 1]))
            yield f"{kind.name}, worn", figure

    def pets(self, pack: str) -> Iterator[tuple[str, Entity]]:
        """One for each fur and feature that the pack adds to the pet maker."""
        for trait, name in self._engine.catalogue.pet_options:
            if name.startswith(f"{pack}:"):
                model = figure_of(self._engine.catalogue, {**FIRST, **BARE, trait: name})
                pet = self._add(model.kind, model.body)
                pet.colours = model.colours
                yield f"{trait}/{bare(name)}", pet

    def cell(self, label: str, entity: Entity) -> list[Op]:
        whole = self._ops(entity, Transform())
        box = reduce(Box.union, map(_covers, sprites(whole)), Box(0, 0, 1, 1))
        scale = min(_LARGEST, _PICTURE.width / box.width, _PICTURE.height / box.height)
        at = Transform(*_PICTURE.centre, 0, scale, scale).then((-box.centre[0], -box.centre[1]))
        card = self.game.screen.scene.painter()
        paint_shapes(
            card,
            [
                Rectangle(Box(5, 5, _CELL - 5, _CELL - 5), "#dcefe9", radius=20),
                Text(label, (_CELL / 2, _CELL - 26), size=min(19, 410 / len(label))),
            ],
        )
        return card.ops + self._ops(entity, at)

    def _ops(self, entity: Entity, at: Transform) -> list[Op]:
        painter = self.game.screen.scene.painter()
        self._engine.faults.guard(entity.kind.pack, paint_thing, painter, entity, at)
        # The host's shadow would lie on the room's floor.
        return [op for op in painter.ops if not _is_shadow(op)]

    def _add(self, kind: KnownKind, body: Body | None = None) -> Entity:
        tree = self._engine.tree
        entity = Entity(tree.new_id(kind.name), kind, Loose(self.game.room, (640, 640)), body)
        tree.add(entity)
        return entity

    def _figure(self, baby: bool, snap: Snap | None = None) -> Entity:
        model = next(one for one in self._cast if one.is_a("baby") == baby)
        assert model.body
        species = snap and snap.species and self._engine.catalogue.find_kind(snap.species)
        figure = self._add(species or model.kind, Body(baby=baby, features=model.body.features))
        figure.colours = {} if species else dict(model.colours)
        return figure


def _covers(sprite: Sprite) -> Box:
    return Transform(*sprite[1:]).cover(sprite.image.box)


def _is_shadow(op: Op) -> bool:
    return isinstance(op, Sprite) and op.image.names[0].startswith("host:ui/shadow")
