"""What a finger means: the front-most shape under it, and then the nearest centre."""

from __future__ import annotations

import math

from ..._api.geometry import Box, Point
from ..._api.interaction import Drag
from ..engine.engine import Engine
from ..engine.uses import would_use
from ..figures.rig import stance_of
from ..scene.scene import Scene
from ..things.entity import Entity
from .aim import Aim

_MARGIN = 14  # Even a big thing's touch area reaches past its picture.
_ON_IT = 30
# From the middle of a head.
_FACE, _NOSE = Box(-60, -36, 60, 52), Box(-16, -10, 16, 14)
_BROW, _CHIN = -46, 60


class Picker:
    def __init__(self, engine: Engine, scene: Scene) -> None:
        self._engine = engine
        self._scene = scene
        self._known: tuple[str, int, float] | None = None
        self._aim: Aim | None = None  # Several plugins ask.
        self._last_at: tuple[Point, list[Entity]] | None = None
        self._shapes: list[tuple[Entity, Box]] = []
        self._own: dict[Entity, list[Box]] = {}
        self._extents: dict[Entity, Box] = {}
        self._middles: dict[Entity, Point] = {}
        self._areas: dict[Entity, tuple[Point, Box]] = {}

    def shapes_of(self, entity: Entity) -> list[Box]:
        """Nothing, if it is out of a finger's reach."""
        self._refresh()
        return self._own.get(entity, [])

    def centre_of(self, entity: Entity) -> Point:
        self._refresh()
        return self._areas[entity][0]

    def area_of(self, entity: Entity) -> Box:
        self._refresh()
        return self._areas[entity][1]

    def reachable(self) -> list[Entity]:
        self._refresh()
        return list(self._own)

    def tapped(self, point: Point) -> Entity | None:
        """A worn piece gives way on its wearer's face, and on a baby that lies in something."""
        found = next(iter(self.at(point)), None) or self._nearest(point, movable=False)
        if found is None or (wearer := found.wearer) is None:
            return found
        if self._means_the_face(found, wearer, point):
            return wearer
        bed = wearer.holder if wearer.is_a("baby") and stance_of(wearer) == "lying" else None
        if bed and not bed.body and bed in self._extents and self._extents[bed].contains(point):
            return wearer if wearer.body and wearer.body.asleep else bed
        return found

    def _means_the_face(self, piece: Entity, wearer: Entity, point: Point) -> bool:
        """What lies wholly on the face, as glasses do, leaves it only the nose."""
        part = self._engine.layout.drawing(piece).parts.get("head")
        if part is None:
            return False
        on_face = part.box.top >= _BROW and part.box.bottom <= _CHIN
        x, y = self._engine.layout.skeleton(wearer).joint("head").unapply(point)
        return (_NOSE if on_face else _FACE).contains((x, y))

    def lifted(self, point: Point) -> Entity | None:
        """Furniture stays, so a drag from it means its guest or a near miss of something else.

        A worn piece lifts its wearer, unless it is an instrument and the finger is right on it.
        """
        found = next((e for e in self.at(point) if not e.is_furniture), None)
        if found and found.wearer and found.is_a("instrument") and self.tapped(point) is found:
            return found
        found = found or self._nearest(point, movable=True)
        return found and self._or_its_baby(found.wearer or found, point)

    def _or_its_baby(self, found: Entity, point: Point) -> Entity:
        """A near miss of a baby on the chest of a lying figure means the baby."""
        near = [b for b in found.babies() if b in self._areas and self.area_of(b).contains(point)]
        if not near or stance_of(found) != "lying":
            return found
        return min(found, *near, key=lambda one: math.dist(self.centre_of(one), point))

    def aim(self, drag: Drag) -> Aim:
        self._refresh()
        if self._aim is None or self._aim.drag is not drag:
            dragged = self._engine.entity(drag.thing)
            stack = list(dict.fromkeys(one.wearer or one for one in self.at(drag.finger)))
            meant = self._meant(dragged, stack, drag) if stack else None
            self._aim = Aim(drag, dragged, stack, meant, self._under(drag, meant))
        return self._aim

    def _under(self, drag: Drag, meant: Entity | None) -> dict[Entity, float]:
        """A distance is the gap to the picture, and a part of the way on to its middle."""
        around = Box.around(drag.finger, 0, 0).union(Box.around(drag.centre, 0, 0))
        left, top, right, bottom = around.grown(_ON_IT)
        gaps = {meant: 0.0} if meant else {}
        for entity, (x0, y0, x1, y1) in self._extents.items():
            near = x0 <= right and x1 >= left and y0 <= bottom and y1 >= top
            if near and (gap := _gap(self._own[entity], drag)) <= _ON_IT:
                whole = entity.wearer or entity
                gaps[whole] = min(gap, gaps.get(whole, gap))
        return {one: gap + self._off_middle(one, drag) / 4 for one, gap in gaps.items()}

    def _meant(self, dragged: Entity, stack: list[Entity], drag: Drag) -> Entity:
        """The front-most, except that a quilt counts as who lies under it, and that what is for
        a baby goes past a figure to the nearest baby in its arms."""
        lying = (e for e in stack if e.body and e.holder is stack[0] and stance_of(e) == "lying")
        found = stack[0] if stack[0].body else next(lying, stack[0])
        babies = (baby for baby in found.babies() if baby in self._own)
        baby = min(babies, key=lambda one: self._off_middle(one, drag), default=None)
        return baby if baby and self._is_for_baby(dragged, baby) else found

    def _is_for_baby(self, thing: Entity, baby: Entity) -> bool:
        if thing.is_a("for_baby") or (thing.wear and thing.wear.babies_only):
            return True
        assert baby.holder
        engine = self._engine
        return would_use(engine, thing, baby) and not would_use(engine, thing, baby.holder)

    def _off_middle(self, entity: Entity, drag: Drag) -> float:
        middle = self.middle_of(entity)
        return min(drag.reach(middle), drag.reach(self._areas.get(entity, (middle,))[0]))

    def middle_of(self, entity: Entity) -> Point:
        """`Layout.centre`, kept for as long as the room stays as it is."""
        if entity not in self._middles:
            self._middles[entity] = self._engine.layout.centre(entity)
        return self._middles[entity]

    def at(self, point: Point) -> list[Entity]:
        """The owner of each shape under the point, from front to back."""
        self._refresh()
        if self._last_at is None or self._last_at[0] != point:
            x, y = point
            owners = [
                entity
                for entity, (left, top, right, bottom) in reversed(self._shapes)
                if left <= x <= right and top <= y <= bottom
            ]
            self._last_at = (point, owners)
        return self._last_at[1]

    def _nearest(self, point: Point, *, movable: bool) -> Entity | None:
        near = [
            (math.dist(centre, point), entity.id, entity)
            for entity, (centre, area) in self._areas.items()
            if area.contains(point) and not (movable and entity.is_furniture)
        ]
        return min(near)[2] if near else None

    def _refresh(self) -> None:
        engine, room = self._engine, self._engine.camera.room
        if self._known == (room, engine.tree.revisions[room], engine.camera.touch_size):
            return
        self._known = (room, engine.tree.revisions[room], engine.camera.touch_size)
        roots = self._scene.resting(room)
        locked = {e for root in roots for e in root.family()[1:] if not engine.reachable(e)}
        touches = (t for root in roots for t in self._scene.painted(root, still=True).touches)
        # What is locked away counts as a part of what locks it.
        self._shapes = [(e.root if e in locked else e, box) for e, box in touches]
        self._own = {}
        for entity, box in self._shapes:
            self._own.setdefault(entity, []).append(box)
        self._extents = {entity: _around(boxes) for entity, boxes in self._own.items()}
        self._areas = {entity: self._area(entity, box) for entity, box in self._extents.items()}
        self._middles, self._last_at = {}, None

    def _area(self, entity: Entity, box: Box) -> tuple[Point, Box]:
        if not entity.body:
            return box.centre, self._engine.camera.touch_area(box.grown(_MARGIN))
        skeleton = self._engine.layout.skeleton(entity)
        around_face = self._engine.camera.touch_area(Box.around(skeleton.face, 0, 0))
        return skeleton.face, skeleton.box.grown(_MARGIN).union(around_face)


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


def _around(boxes: list[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))
