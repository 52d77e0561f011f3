"""Where a thing comes to rest: never off screen, and never hidden behind furniture."""

from __future__ import annotations

import math

from ..._api.declarations import Furniture, Surface
from ..._api.geometry import Box, Point
from ..packs.known import CHEST
from ..things.entity import Attached, Entity, Loose
from ..things.tree import ThingTree
from .layout import ROOM, Layout, depth
from .stacks import can_stack, top_below

BACK, FRONT = 545, 708
_LANDING = 585  # Where what falls meets the floor: clear of the wall.
_EDGE = 6
_ARM_LENGTH = 40
_OVERHANG = 24
_JUST_ABOVE = 60  # What is let go further up from an item's top stands on the floor behind it.
_CEILING = Box(424, 6, 1164, 6)  # Between the buttons.
# Where the buttons at the sides reach when they are largest.
_LEFT_BUTTONS, _RIGHT_ARROW = Box(-ROOM.width, 0, 160, 432), Box(1120, 288, 2 * ROOM.width, 432)
# What the buttons at the sides cover at their usual size.
BUTTONS = (Box(24, 24, 136, 416), Box(1144, 304, 1256, 416))
_CLEAR_OF_CHEST = 165
_ITEM_ROOM = 104
_ELBOW_ROOM = 48  # So that a neighbour's paw is not taken for this one's.


class Floor:
    def __init__(self, tree: ThingTree, layout: Layout) -> None:
        self._tree = tree
        self._layout = layout

    def landing(self, entity: Entity, room: str, at: Point) -> Loose:
        """Where it ends up if let go with its origin at `at`. A resting place lands on itself."""
        box = self._layout.own_box(entity)
        row = self._layout.row_box(entity)
        x = round(min(max(at[0], _EDGE - row.left), ROOM.right - _EDGE - row.right))
        y = round(min(at[1], FRONT))
        if entity.floats:
            x = round(min(max(x, _CEILING.left - box.left), _CEILING.right - box.right))
            return Loose(room, (x, round(_CEILING.top - box.top)))
        furniture = self._tree.furniture[room]
        for bed in furniture if entity.body else ():
            if (x, y) in self._layout.visitors_seats(bed):
                return Loose(room, (x, y), bed)
        if can_stack(entity):
            shelf = self._surface(furniture, box, (x, y), room)
            if shelf:
                return shelf
        y = y if y >= BACK else BACK if entity.is_movable else _LANDING
        for piece in sorted(furniture, key=depth):
            if y <= depth(piece)[0] and self._hides(piece, entity, box.moved(x, y)):
                y = min(FRONT, round(depth(piece)[0]) + 10)
        return Loose(room, (x, y))

    def fall(self, entity: Entity) -> Loose | Attached:
        """Its `landing` from where it is, unless it meets the top of another item on the way."""
        x, y = self._layout.frame(entity)[:2]
        place = self.landing(entity, entity.room, (x, y))
        stop = place.at[1] if place.above else y + _JUST_ABOVE if y >= BACK else FRONT
        roots = self._tree.roots[entity.room]
        return top_below(self._layout, roots, entity, stop) or place

    def free_spot(self, entity: Entity, room: str, near: Point, *, crowd: bool = False) -> Loose:
        """The place on the floor near `near` where it covers least and is covered least.

        Where a `crowd` is to follow, figures stand close.
        """
        others = [
            (root, self._room_for(root, self._layout.box(root)), depth(root)[0])
            for root in self._tree.roots[room]
            if root not in entity.lineage()[:1] and isinstance(root.place, Loose)
        ]
        others += [
            (guest, self._room_for(guest, self._layout.box(guest)), foot)
            for root, _, foot in others
            for guest in root.guests
            if guest is not entity and not root.body
        ]
        chest = self._tree.entities.get(f"{room}/{CHEST}")
        chest_at = self._layout.centre(chest) if chest and entity.is_item else None
        own = self._room_for(entity, self._layout.own_box(entity))

        def cost(at: Point, enough: float) -> float:
            """It stops adding at `enough`."""
            box = own.moved(*at)
            total = math.dist(at, near) * 4
            if chest_at and math.dist(box.centre, chest_at) < _CLEAR_OF_CHEST:
                total += 30000
            for other, taken, foot in others:
                if total > enough:
                    break
                if entity.body and other.body and not crowd:
                    total += box.grown(_ELBOW_ROOM).overlap(taken) * 0.1
                if overlap := box.overlap(taken):
                    in_front = at[1] > foot
                    if other.is_furnishing:
                        total += overlap * (3 if not in_front else 1.5 if other is chest else 0.2)
                    else:
                        total += overlap * (1 if in_front and not other.is_item else 3)
            return total

        edge = _ARM_LENGTH if entity.body else _EDGE
        first, last = round(edge - own.left), round(ROOM.right - edge - own.right)
        rows = (604, 652, 698) if entity.body else (BACK if entity.is_movable else 604, 656, FRONT)
        spots: list[Point] = [(x, y) for y in rows for x in range(first, max(first, last) + 1, 28)]
        if entity.floats:
            spots = [self.landing(entity, room, spot).at for spot in spots]
        best, least = spots[0], math.inf
        for spot in spots:
            if (total := cost(spot, least)) < least:
                best, least = spot, total
        return self.landing(entity, room, best)

    @staticmethod
    def _room_for(entity: Entity, box: Box) -> Box:
        if entity.is_item:
            return box.union(Box.around(box.centre, _ITEM_ROOM, _ITEM_ROOM))
        return box

    def _surface(self, furniture: list[Entity], box: Box, at: Point, room: str) -> Loose | None:
        x, y = at
        below: list[tuple[float, Loose]] = []
        for piece in furniture:
            assert isinstance(piece.kind.declared, Furniture) and isinstance(piece.place, Loose)
            ox, oy = piece.place.at
            for own in piece.kind.declared.surfaces:
                left, right = (-own.right, -own.left) if piece.mirrored else (own.left, own.right)
                top = Surface(round(left + ox), round(right + ox), round(own.y + oy))
                if not top.left - _OVERHANG <= x <= top.right + _OVERHANG:
                    continue
                # Aiming a little low, or at the table itself, still means the table.
                if y + box.centre[1] - 30 <= top.y and y < max(BACK, oy, top.y + 1):
                    order = top.y - y
                elif y < oy - 12:
                    order = 1000 + y - top.y
                else:
                    continue
                inside = min(max(clear_of_buttons(x, top.y, box), top.left), top.right)
                below.append((abs(order), Loose(room, (inside, top.y), piece)))
        return min(below, key=lambda found: found[0])[1] if below else None

    def _hides(self, piece: Entity, entity: Entity, box: Box) -> bool:
        """A figure may stand behind a counter as long as its face shows."""
        x, y = box.centre
        key = (x, box.top + box.height * 0.45 if entity.body else y)
        cover = self._layout.box(piece)
        if cover.top >= depth(piece)[0] - _EDGE:
            return False  # It lies flat on the floor, as a puddle does.
        # A guest may come later, and would hide it too.
        guest = 170 if piece.kind.declared.snaps else 0
        return Box(cover.left, cover.top - guest, cover.right, cover.bottom).grown(16).contains(key)


def clear_of_buttons(x: float, y: float, box: Box) -> float:
    dx, dy = map(round, box.centre)
    if _LEFT_BUTTONS.contains((x + dx, y + dy)):
        return _LEFT_BUTTONS.right - dx
    return _RIGHT_ARROW.left - dx if _RIGHT_ARROW.contains((x + dx, y + dy)) else x
