"""Where things are in their room once they have come to rest."""

from __future__ import annotations

import math
from weakref import WeakKeyDictionary

from ..._api.declarations import Slot, Snap
from ..._api.geometry import Box, Point
from ..art.drawing import Drawing
from ..packs.catalogue import Catalogue
from .entity import ARMS, HANDS, Attached, Carried, Entity, Loose, Place
from .holding import below, clear_of, share_covered
from .house import House
from .rig import Skeleton, rest_pose, stance_of
from .transform import Transform

ROOM = Box(0, 0, 1280, 720)
_WIDEST_IN_HAND = 124
_IN_ARMS = 0.85  # The size of a baby that is carried.
_MOST_COVERED = 0.42
_LAP = 66  # From the middle of a grown figure to the end of its lap.
_SEATS_APART = 130  # Neighbours closer than this in height can be in each other's way.


class Layout:
    def __init__(self, catalogue: Catalogue, house: House) -> None:
        self._catalogue, self._house = catalogue, house
        self._slides: WeakKeyDictionary[Entity, tuple[int, Point]] = WeakKeyDictionary()
        self._skeletons: WeakKeyDictionary[Entity, tuple[int, Skeleton]] = WeakKeyDictionary()

    def drawing(self, entity: Entity) -> Drawing:
        return self._catalogue.drawing(entity.kind.art, entity.kind.pack)

    def frame(self, entity: Entity) -> Transform:
        """Its origin in the room."""
        place = entity.place
        if not isinstance(place, Attached):
            return Transform(*place.at)
        if place.holder.body:
            return self.on_figure(entity, self.skeleton(place.holder))
        return self.on_thing(entity, self.frame(place.holder))

    def on_thing(self, guest: Entity, holder: Transform) -> Transform:
        assert isinstance(guest.place, Attached)
        spot = guest.place.holder.kind.spots.get(guest.place.spot)
        if spot is None:
            return holder
        if isinstance(spot, Slot):
            return holder.then(spot.at, spot.turn, spot.scale, spot.scale)
        return holder.then(spot.at, sx=-1 if spot.flip else 1)

    def on_figure(self, guest: Entity, skeleton: Skeleton) -> Transform:
        """Held things stay upright, however the figure lies."""
        alpha = skeleton.upright.alpha
        if guest.spot in HANDS:
            return self._gripped(guest, skeleton).moved(*self._slide(guest))
        if not guest.body:
            return Transform(*skeleton.tummy, alpha=alpha)
        assert guest.holder
        if stance_of(guest.holder) == "lying":
            return Transform(*skeleton.tummy, 8, _IN_ARMS, _IN_ARMS, alpha).moved(58, -14)
        # Its head rests on the left arm, beside the chest.
        return Transform(*skeleton.tummy, 6, _IN_ARMS, _IN_ARMS, alpha).moved(-38, 32)

    def lies_across_arm(self, item: Entity) -> bool:
        """Whether an item in a paw reaches up the arm, almost to the shoulder."""
        assert item.holder and item.spot
        arm = self.skeleton(item.holder).arms[HANDS.index(item.spot)]
        return self.box(item).contains(arm.apply((0, 12)))

    def _gripped(self, item: Entity, skeleton: Skeleton) -> Transform:
        assert item.spot
        drawing = self.drawing(item)
        size = round(min(1.0, _WIDEST_IN_HAND / drawing.box.width) * abs(skeleton.head.sy), 1)
        x, y = drawing.points.get("grip", drawing.box.centre)
        paw = Transform(*skeleton.paw(item.spot), 0, size, size, skeleton.upright.alpha)
        return paw.then((-x, -y))

    def _slide(self, item: Entity) -> Point:
        """From where its grip would be in the paw to where it is held."""
        revision, known = item.root.revision, self._slides.get(item)
        if known is None or known[0] != revision:
            known = self._slides[item] = (revision, self._find_slide(item))
        return known[1]

    def _find_slide(self, item: Entity) -> Point:
        figure = item.holder
        assert figure and item.spot
        skeleton = self.skeleton(figure)
        at, side = self._gripped(item, skeleton), 1
        if skeleton.paw(item.spot)[0] < skeleton.face[0]:
            side = -1
        shapes = self._shapes(item, at)
        together = (*figure.lineage(), figure.guest(ARMS))
        faces = [
            box for one in together if one and one.body for box in self.skeleton(one).face_boxes
        ]
        other = figure.guest(HANDS[1 - HANDS.index(item.spot)])
        taken = [_core(self.box(other))] if other and item.spot == HANDS[0] else []
        x, y = clear_of(shapes, faces + taken, side)
        box = at.cover(self.drawing(item).box)
        if item.floats or not self._is_crowded_out(figure, box.moved(x, y), side):
            return x, y
        # Into the lap, and only into its own half of that if the other paw is full.
        middle, size = skeleton.tummy[0], abs(skeleton.head.sy)
        inner, outer = sorted(side * (edge - middle) for edge in (box.left, box.right))
        x = side * max(min(0, _LAP * size - outer), -inner - 8 if other else -math.inf)
        return x, below([shape.moved(x, 0) for shape in shapes], faces)

    def _is_crowded_out(self, figure: Entity, held: Box, side: int) -> bool:
        """Whether what a seated figure holds would reach the next seat or go behind furniture."""
        seat = figure.holder
        if not seat or not seat.is_furniture or stance_of(figure) == "lying":
            return False
        x, y = self.spot(seat, figure.spot or "")
        # A neighbour may hold as large a thing towards it, and the two may overlap a little.
        reach = held.right - x if side > 0 else x - held.left
        needed = min(2 * reach - 30, 2 * _SEATS_APART)
        furniture = self._house.furniture[seat.room]
        for piece in furniture:
            seats = (name for name, spot in piece.kind.spots.items() if isinstance(spot, Snap))
            for x1, y1 in (self.spot(piece, name) for name in seats):
                if abs(y1 - y) < _SEATS_APART and 0 < (x1 - x) * side < needed:
                    return True
        in_front = (piece for piece in furniture if depth(piece) > depth(seat))
        shapes = [box for piece in in_front for box in self._shapes(piece, self.frame(piece))]
        return share_covered(held, shapes) > _MOST_COVERED

    def _shapes(self, entity: Entity, at: Transform) -> list[Box]:
        parts = (part for part in self.drawing(entity).showing() if part.touchable)
        return [at.cover(box.moved(*part.pivot)) for part in parts for box in part.boxes]

    def skeleton(self, figure: Entity) -> Skeleton:
        assert figure.body
        revision, known = figure.root.revision, self._skeletons.get(figure)
        if known is None or known[0] != revision:
            skeleton = Skeleton(self.frame(figure), rest_pose(figure), figure.body.baby)
            known = self._skeletons[figure] = (revision, skeleton)
        return known[1]

    def own_box(self, entity: Entity) -> Box:
        """About its origin, when it stands by itself."""
        if entity.body:
            return Box(-44, -116, 44, 0) if entity.body.baby else Box(-68, -200, 68, 0)
        return self.drawing(entity).box

    def box(self, entity: Entity) -> Box:
        if entity.body:
            return self.skeleton(entity).box
        return self.frame(entity).cover(self.drawing(entity).box)

    def centre(self, entity: Entity) -> Point:
        return self.skeleton(entity).tummy if entity.body else self.box(entity).centre

    def rested(self, entity: Entity) -> tuple[str, Point]:
        """The room and about the centre that a carried thing had before it was lifted."""
        assert isinstance(entity.place, Carried)
        place = entity.place.rested
        if isinstance(place, Attached):
            return place.holder.room, self.centre(place.holder)
        return place.room, self.own_box(entity).moved(*place.at).centre

    def spot(self, holder: Entity, name: str) -> Point:
        return self.frame(holder).apply(holder.kind.spots[name].at)


def _core(box: Box) -> Box:
    return Box.around(box.centre, box.width * 0.6, box.height * 0.6)


def depth(root: Entity) -> tuple[float, int, int, str]:
    """Sorts what stands in a room from back to front. What is dragged comes last."""
    return (*row_of(root, root.place), root.touched, root.id)


def row_of(root: Entity, place: Place) -> tuple[float, int]:
    """Its depth at that place. Within a row, what was touched last is in front."""
    if not isinstance(place, Loose):
        return (math.inf, 0)
    if root.floats:
        return (ROOM.bottom, 0)
    if place.above:
        return (depth(place.above)[0], 1)
    return (place.at[1], 0 if root.is_furniture else 2)
