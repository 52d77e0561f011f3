"""The tracks of what fingers carry.

A carried figure is painted once a beat, at the place where it was lifted. Its layer is then moved
to where it is, and its limbs glide from one key frame to the next.
"""

from __future__ import annotations

from dataclasses import dataclass

from ..._api.geometry import Point
from ..animation.effects import in_motion, paint_shadow
from ..draw_list import Sprite
from ..engine.engine import Engine
from ..things.entity import Entity
from ..things.transform import Transform
from ..timeline import SAME_TIME, Follow, KeyFrame, Track, TrackLayer
from .scene import BEAT, Scene
from .tracks import Tracks


@dataclass
class _Dangling:
    number: int
    origin: Transform  # Where its key frames have it.
    revision: tuple[str, int]  # Of its room.
    keys: tuple[KeyFrame, ...]


class CarriedTracks:
    def __init__(self, engine: Engine, scene: Scene, tracks: Tracks) -> None:
        self._engine, self._scene, self._tracks = engine, scene, tracks
        self._dangling: dict[Entity, _Dangling] = {}

    def layers(self) -> list[TrackLayer]:
        """For each thing its shadow, which stays on the floor, and then itself."""
        engine, camera, layers = self._engine, self._engine.camera, []
        before, self._dangling = self._dangling, {}
        held = (engine.hook.host_held() or {}) if engine.tree.carried else {}
        for root in engine.tree.carried:
            follow = sideways = None
            if root in held:
                finger, point = held[root]
                pixel = camera.to_pixels(camera.screen.nearest(point))
                follow, sideways = Follow(finger, pixel), Follow(finger, pixel, sideways_only=True)
            (x, y), at, floor = camera.offset, engine.layout.frame(root), self._scene.painter()
            paint_shadow(floor, root, in_motion(floor, root, at))
            shadow = self._tracks.still(("shadow", root), floor.ops, sideways)
            track, (dx, dy) = self._track(root, at, before.get(root), follow)
            layers.append(TrackLayer(*self._scene.pixel((x, y)), [shadow]))
            layers.append(TrackLayer(*self._scene.pixel((x + dx, y + dy)), [track]))
        return layers

    def _track(
        self, root: Entity, at: Transform, known: _Dangling | None, follow: Follow | None
    ) -> tuple[Track, Point]:
        """And how far the thing is from where that track has it."""
        engine, now = self._engine, self._engine.clock.time
        revision = (root.room, engine.tree.revisions[root.room])
        if known is None or known.revision != revision or known.keys[-1].time < now - BEAT:
            painter = self._scene.paint(root, now)
            ops = painter.ops[painter.shadows :]
            running = any(one.animations or one.timers for one in root.family())
            plain = all(isinstance(op, Sprite) for op in ops) and not painter.scripted
            if running or not (plain and root.body):
                return self._tracks.still(root, ops, follow), (0, 0)
            number = known.number if known else self._tracks.new_number()
            known = _Dangling(number, at, revision, (KeyFrame(now, ops),))
        last = known.keys[-1]
        if last.time <= now + SAME_TIME:
            time = now + BEAT * min(1.0, engine.settings.speed)
            painter = self._scene.paint(root, time, known.origin)
            ops = painter.ops[painter.shadows :]
            known.keys = (last, KeyFrame(time, ops, len(ops) == len(last.ops)))
        self._dangling[root] = known
        shift = (at.x - known.origin.x, at.y - known.origin.y)
        return Track(known.number, known.keys, 0, follow), shift
