"""Where things are in their room once they have come to rest."""

from __future__ import annotations

from weakref import WeakKeyDictionary

from ..._api.declarations import Slot
from ..._api.geometry import Box, Point
from ..art.drawing import Drawing
from ..packs.catalogue import Catalogue
from .entity import HANDS, Attached, Carried, Entity, Loose
from .rig import Skeleton, rest_pose, stance_of
from .transform import Transform

ROOM = Box(0, 0, 1280, 720)
_WIDEST_IN_HAND = 124


class Layout:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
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
            drawing = self.drawing(guest)
            size = min(1.0, _WIDEST_IN_HAND / drawing.box.width) * abs(skeleton.head.sy)
            x, y = drawing.points.get("grip", drawing.box.centre)
            paw = Transform(*skeleton.paw(guest.spot), 0, round(size, 1), round(size, 1), alpha)
            return paw.then((-x, -y))
        if not guest.body:
            return Transform(*skeleton.tummy, alpha=alpha)
        assert guest.holder
        if stance_of(guest.holder) == "lying":
            return Transform(*skeleton.tummy, 8, alpha=alpha).moved(26, -28)
        return Transform(*skeleton.tummy, 14, alpha=alpha).moved(-8, 40)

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


def depth(root: Entity) -> tuple[float, int, int, str]:
    """Sorts what stands in a room from back to front. What is dragged comes last."""
    place = root.place
    if not isinstance(place, Loose):
        return (float("inf"), 0, root.touched, root.id)
    if root.floats:
        return (ROOM.bottom, 0, root.touched, root.id)
    if place.above:
        return (depth(place.above)[0], 1, root.touched, root.id)
    return (place.at[1], 0 if root.is_furniture else 2, root.touched, root.id)
