"""What a finger means: the front-most shape under it, and then the nearest centre."""

from __future__ import annotations

import math
from collections.abc import Iterable

from ..._api.geometry import Box, Point
from ..._api.interaction import Drag
from ..engine.engine import Engine
from ..engine.uses import would_use
from ..figures.rig import stance_of
from ..scene.scene import Scene
from ..things.entity import Entity
from ..things.motions import REACH
from .aim import Aim
from .room_shapes import RoomShapes, travels, way_off

_MOST_KNOWN = 3
_SMALL_AREA = 200 * 200
_ON_IT = 30
# From the middle of a head.
_FACE, _NOSE = Box(-60, -36, 60, 52), Box(-16, -10, 16, 14)
_BROW, _CHIN = -46, 60


class Picker:
    """A finger finds things as they show just now. A drop goes by their resting poses first, so
    that it does not miss what wiggles."""

    def __init__(self, engine: Engine, scene: Scene) -> None:
        self._engine = engine
        self._scene = scene
        self._known: dict[tuple[Entity, ...], tuple[object, RoomShapes]] = {}
        self._aim: Aim | None = None  # Several plugins ask.

    def shapes_of(self, entity: Entity) -> list[Box]:
        """Nothing, if it is out of a finger's reach."""
        return self._shown().own.get(entity, [])

    def centre_of(self, entity: Entity) -> Point:
        return (self._shown().areas.get(entity) or self.for_drops().areas[entity])[0]

    def area_of(self, entity: Entity) -> Box:
        return (self.for_drops().areas.get(entity) or self._shown().areas[entity])[1]

    def reachable(self) -> list[Entity]:
        return list(self.for_drops().own)

    def middle_of(self, entity: Entity) -> Point:
        return self.for_drops().middle_of(entity)

    def for_drops(self) -> RoomShapes:
        """At rest, except for what is on its way to another place."""
        return self._shapes(filter(travels, self._engine.animated()))

    def at(self, point: Point) -> list[Entity]:
        """The owner of each shape under the point, from front to back."""
        return self._shown().at(point)

    def tapped(self, point: Point) -> Entity | None:
        """A worn piece gives way on its wearer's face, and on a baby that lies in something."""
        found = next(iter(self.at(point)), None) or self._nearest(point, movable=False)
        # The empty place of furniture that has flown or driven off still means it.
        found = found or next((e for e in self.for_drops().at(point) if e.is_furniture), None)
        if found is None or self._means_scenery(found, point):
            return None
        if (wearer := found.wearer) is None:
            return self._or_its_food(found, point)
        if self._means_the_face(found, wearer, point):
            return wearer
        bed = wearer.holder if wearer.is_a("baby") and stance_of(wearer) == "lying" else None
        if bed and not bed.body and (box := self._shown().extents.get(bed)) and box.contains(point):
            return wearer if wearer.body and wearer.body.asleep else bed
        return found

    def _means_the_face(self, piece: Entity, wearer: Entity, point: Point) -> bool:
        """What lies wholly on the face, as glasses do, leaves it only the nose."""
        part = self._engine.layout.drawing(piece).parts.get("head")
        if part is None:
            return False
        on_face = part.box.top >= _BROW and part.box.bottom <= _CHIN
        head = self._engine.layout.skeleton(wearer).joint("head")
        x, y = head.moved(*way_off(self._engine, wearer)).unapply(point)
        return (_NOSE if on_face else _FACE).contains((x, y))

    def lifted(self, point: Point) -> Entity | None:
        """Furniture stays, so a drag from it means a near miss of something that shows there.

        A worn piece lifts its wearer, unless it is an instrument and the finger is right on it.
        """
        found = next((e for e in self._shown().unhidden_at(point) if not e.is_furniture), None)
        if found and found.wearer and found.is_a("instrument") and self.tapped(point) is found:
            return found
        found = found or self._nearest(point, movable=True)
        if found is None or self._means_scenery(found, point):
            return None
        return self._or_its_food(self._or_its_baby(found.wearer or found, point), point)

    def _means_scenery(self, found: Entity, point: Point) -> bool:
        """Whether the finger is on a painted thing that shows through a gap in furniture."""
        engine = self._engine
        if not found.is_furnishing or self._shown().is_drawn_at(found, point):
            return False
        middle = engine.camera.touch_area(Box.around(self.centre_of(found), 0, 0))
        is_small = self.area_of(found).width * self.area_of(found).height < _SMALL_AREA
        if (is_small and middle.contains(point)) or not engine.services.is_scenery(point):
            return False
        return not self._shown().is_drawn_beside(found, point)

    def _or_its_food(self, found: Entity, point: Point) -> Entity:
        """A near miss of what a figure brings to its mouth means that, if it is the nearer."""
        reaching, areas = found.animations.get(REACH), self._shown().areas
        item = reaching and reaching.detail.item
        if item not in areas or found not in areas or not areas[item][1].contains(point):
            return found
        return min(found, item, key=lambda one: math.dist(areas[one][0], point))

    def _or_its_baby(self, found: Entity, point: Point) -> Entity:
        """A near miss of a baby on the chest of a lying figure means the baby."""
        areas = self._shown().areas
        near = [baby for baby in found.babies() if baby in areas and areas[baby][1].contains(point)]
        if not near or stance_of(found) != "lying":
            return found
        return min(found, *near, key=lambda one: math.dist(self.centre_of(one), point))

    def aim(self, drag: Drag) -> Aim:
        if self._aim is None or self._aim.drag is not drag:
            dragged = self._engine.entity(drag.thing)
            owners = self.for_drops().at(drag.finger) or self._straying().at(drag.finger)
            stack = list(dict.fromkeys(one.wearer or one for one in owners))
            meant = self._meant(dragged, stack, drag) if stack else None
            self._aim = Aim(drag, dragged, stack, meant, self._under(drag, meant))
        return self._aim

    def _under(self, drag: Drag, meant: Entity | None) -> dict[Entity, float]:
        """A distance is the gap to the picture, and a part of the way on to its middle."""
        around = Box.around(drag.finger, 0, 0).union(Box.around(drag.centre, 0, 0))
        left, top, right, bottom = around.grown(_ON_IT)
        gaps, shapes = {meant: 0.0} if meant else {}, self.for_drops()
        for entity, (x0, y0, x1, y1) in shapes.extents.items():
            near = x0 <= right and x1 >= left and y0 <= bottom and y1 >= top
            if near and (gap := _gap(shapes.own[entity], drag)) <= _ON_IT:
                whole = entity.wearer or entity
                gaps[whole] = min(gap, gaps.get(whole, gap))
        return {one: gap + self._off_middle(one, drag) / 4 for one, gap in gaps.items()}

    def _meant(self, dragged: Entity, stack: list[Entity], drag: Drag) -> Entity:
        """The front-most, except that a quilt counts as who lies under it, and that what is for
        a baby goes past a figure to the nearest baby in its arms."""
        lying = (e for e in stack if e.body and e.holder is stack[0] and stance_of(e) == "lying")
        found = stack[0] if stack[0].body else next(lying, stack[0])
        babies = (baby for baby in found.babies() if baby in self.for_drops().own)
        baby = min(babies, key=lambda one: self._off_middle(one, drag), default=None)
        return baby if baby and self._is_for_baby(dragged, baby) else found

    def _is_for_baby(self, thing: Entity, baby: Entity) -> bool:
        if thing.is_a("for_baby") or (thing.wear and thing.wear.babies_only):
            return True
        assert baby.holder
        engine = self._engine
        return would_use(engine, thing, baby) and not would_use(engine, thing, baby.holder)

    def _off_middle(self, entity: Entity, drag: Drag) -> float:
        shapes = self.for_drops()
        middle = shapes.middle_of(entity)
        return min(drag.reach(middle), drag.reach(shapes.areas.get(entity, (middle,))[0]))

    def _nearest(self, point: Point, *, movable: bool) -> Entity | None:
        shapes = self._shown()
        near = sorted(
            (math.dist(centre, point), entity.id, entity)
            for entity, (centre, area) in shapes.areas.items()
            if area.contains(point) and not (movable and entity.is_furniture)
        )
        return next((one for _, _, one in near if shapes.shows_beside(one, point)), None)

    def _shown(self) -> RoomShapes:
        return self._shapes(self._engine.animated())

    def _straying(self) -> RoomShapes:
        """With what a behaviour may be drawing away from its place, as a bird that flies a loop."""
        animated = self._engine.animated()
        return self._shapes(one for one in animated if travels(one) or one.kind.doing("draw"))

    def _shapes(self, moving: Iterable[Entity]) -> RoomShapes:
        engine, room = self._engine, self._engine.camera.room
        roots = tuple(dict.fromkeys(one.root for one in moving if not one.root.dragged))
        time = engine.clock.time if roots else None
        state = (room, engine.tree.revisions[room], engine.camera.touch_size, time)
        if (known := self._known.get(roots)) is None or known[0] != state:
            if len(self._known) > _MOST_KNOWN:
                self._known.clear()
            known = self._known[roots] = (state, RoomShapes(engine, self._scene, roots))
        return known[1]


def _gap(boxes: list[Box], drag: Drag) -> float:
    """Spelt out, since a crowded room asks this thousands of times a second."""
    least = math.inf
    for x, y in (drag.finger, drag.centre):
        for left, top, right, bottom in boxes:
            dx = left - x if x < left else x - right if x > right else 0
            dy = top - y if y < top else y - bottom if y > bottom else 0
            if not dx and not dy:
                return 0
            least = min(least, dx * dx + dy * dy)
    return math.sqrt(least)
