"""What others cover in the room in view, by shapes' boxes."""

from __future__ import annotations

from collections.abc import Iterator

from .._core.engine.engine import Engine
from .._core.screen.screen import Screen
from .._core.things.entity import Entity
from .._core.touch.outlines import Outlines

# The least that must show. Boxes overstate what covers, so these are below a half and a whole.
_OF_A_PICTURE, _OF_A_FACE = 0.42, 0.7
_FULL = 180_000  # Square units of loose things: about five grown figures and seven items.


def hidden(screen: Screen) -> Iterator[str]:
    """Such as "the face of bunny_f is hidden behind lamp". Furniture may stand behind furniture."""
    engine, scene = screen.engine, screen.scene
    roots, outlines = scene.resting(engine.camera.room), Outlines(engine, scene)
    cells = {root: outlines.of(root).cells for root in roots}
    in_front = loose_in_front = 0
    for index, root in reversed(list(enumerate(roots))):
        for entity, is_face, size, own in outlines.of(root).pictures:
            covered = own & (loose_in_front if entity.is_furnishing else in_front)
            least = _OF_A_FACE if is_face else _OF_A_PICTURE
            if own.bit_count() - covered.bit_count() < least * size:
                nearer = (one for one in roots[index + 1 :] if cells[one] & covered)
                cover = max(nearer, key=lambda one: (cells[one] & own).bit_count(), default=None)
                by = f"behind {name_of(cover)}" if cover else f"by what else is on {name_of(root)}"
                yield f"{'the face of ' if is_face else ''}{name_of(entity)} is hidden {by}"
        in_front |= cells[root]
        loose_in_front |= 0 if root.is_furnishing else cells[root]


def is_too_full(engine: Engine, room: str) -> bool:
    """Whether so much stands in it that something may have to be hidden."""
    loose = (root for root in engine.tree.roots[room] if not root.is_furnishing)
    return sum(box.width * box.height for box in map(engine.layout.box, loose)) > _FULL


def name_of(entity: Entity) -> str:
    """As its pack's author knows it."""
    return entity.kind.name if entity.is_item else entity.id.rpartition("/")[2]
