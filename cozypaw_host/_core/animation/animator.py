"""Starts and stops animations, and knows what each thing plays. It holds nothing that is saved."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import partial
from weakref import WeakKeyDictionary

from ..._api.animation import Animation
from ..._api.geometry import Point
from ..figures.rig import stance_of
from ..figures.voice import pitch_of
from ..formulas.curve import straight
from ..packs.animations import KnownAnimation
from ..packs.catalogue import Catalogue
from ..packs.loader import HOST
from ..placement.camera import Camera
from ..placement.layout import Layout
from ..settings import Settings
from ..things.clock import Clock
from ..things.entity import UPSET, Countdown, Entity
from ..things.motions import HUG, PATH
from ..things.tree import ThingTree
from .layers import Attention, Before, Layers, Started, Urge
from .paths import off_its_place, on_the_ground

_MOST_MARKS = 2000
_HIGH_FALL = 190  # For a grown figure.


class Animator:
    def __init__(
        self,
        catalogue: Catalogue,
        tree: ThingTree,
        layout: Layout,
        clock: Clock,
        camera: Camera,
        settings: Settings,
        play_sound: Callable[[Entity, str, str, float, float], None],
    ) -> None:
        self._catalogue, self._tree, self._layout = catalogue, tree, layout
        self._clock, self._camera, self._play_sound = clock, camera, play_sound
        self._attention: WeakKeyDictionary[Entity, Attention] = WeakKeyDictionary()
        self._before: WeakKeyDictionary[Entity, Before] = WeakKeyDictionary()
        self.layers = Layers(catalogue, layout, clock, settings, self._attention, self._before)

    def play(
        self,
        entity: Entity,
        animation: str | Animation,
        *,
        pack: str = HOST,
        layer: str | None = None,
        seconds: float | None = None,
        rate: float = 1,
        mirrored: bool = False,
        delay: float = 0,
    ) -> float:
        """Play it in place of the one on its layer, and give the seconds until it ends.

        `seconds` repeats a loop for so long, and stretches any other.
        """
        if isinstance(animation, str):
            known = self._catalogue.animation(animation, pack)
        else:
            known = KnownAnimation(f"{pack}:{animation.name}", pack, animation)
        declared = known.declared
        layer, seconds = layer or declared.layer, seconds or declared.seconds / rate
        rate = rate if declared.loop else declared.seconds / seconds
        if known.id in entity.animations:
            self.fade_from_here(entity)
        if layer != "overlay":
            self.stop(entity, layer)
        marks: list[tuple[float, str | Callable[[], None]]] = [
            *((time, mark) for mark, time in declared.marks.items()),
            *((time, partial(self._voice, entity, sound, known)) for time, sound in known.sounds),
        ]
        started = Started(known, layer, rate, mirrored, delay)
        countdown = Countdown(delay + seconds, delay + seconds, detail=started)
        rounds = math.ceil(seconds * rate / declared.seconds - 1e-6)
        for index in range(min(rounds, _MOST_MARKS // len(marks)) if marks else 0):
            for time, mark in sorted(marks, key=lambda one: one[0]):
                due = (index * declared.seconds + time) / rate
                if callable(mark) and not due + delay:
                    mark()
                elif due <= seconds + 1e-6:
                    countdown.marks.append((delay + due, mark))
        self._clock.start_motion(entity, known.id, countdown)
        return countdown.seconds

    def prolong(self, entity: Entity, animation: str, seconds: float) -> None:
        """Let the loop with that id go on for so long from now, with no further marks."""
        countdown = entity.animations[animation]
        if (more := seconds - countdown.left) > 0:
            self.fade_from_here(entity)
            countdown.seconds, countdown.left = countdown.seconds + more, seconds

    def land(self, figure: Entity, height: float) -> None:
        """On its feet, or on its bottom if it is well, has fallen far and does nothing else."""
        body = figure.body
        assert body
        far = height > _HIGH_FALL * self._layout.skeleton(figure).size
        busy = HUG in figure.animations or self.playing(figure) or figure.babies()
        well = body.health == "well" and body.feeling not in UPSET and not body.expecting
        plops = far and well and not (busy or body.asleep) and stance_of(figure) == "standing"
        self.play(figure, "plop" if plops else "land")

    def playing(self, entity: Entity, layer: str = "action") -> str | None:
        """As "pack:name"."""
        started = ((name, one.detail) for name, one in entity.animations.items())
        return next((n for n, d in started if isinstance(d, Started) and d.layer == layer), None)

    def stop(self, entity: Entity, layer: str = "action") -> None:
        while name := self.playing(entity, layer):
            self.fade_from_here(entity)
            del entity.animations[name]

    def fade_from_here(self, entity: Entity) -> None:
        """Call this before anything changes its pose: the new one then fades in from this one."""
        now, before = self._clock.time, self._before.get(entity)
        if entity.room == self._camera.room and (before is None or before.time != now):
            self._before[entity] = self.layers.before(entity, now)
        self._tree.restyle(entity)

    def follow_path(self, entity: Entity, keys: Sequence[tuple[float, float, float]]) -> None:
        """Let it be seen at these seconds, x and y, whatever its place, until the last of them."""
        curves = [straight([(key[0], key[axis]) for key in keys]) for axis in (1, 2)]
        self._clock.animate(entity, PATH, keys[-1][0], detail=curves)

    def leave_path(self, entity: Entity) -> None:
        if entity.animations.pop(PATH, None):
            self._tree.repaint(entity)

    def origin(self, entity: Entity) -> Point:
        """Where it is seen just now."""
        clock, now = self._clock, self._clock.time
        x, y = self._layout.frame(entity)[:2]
        for one in entity.lineage():
            rest = self._layout.frame(one)
            seen = off_its_place(clock, one, on_the_ground(clock, one, rest, now), now)
            x, y = x + seen.x - rest.x, y + seen.y - rest.y
        return x, y

    def press(self, entity: Entity, pressed: bool) -> None:
        """Whether a finger is on it."""
        self._attend(entity, self.attention(entity)._replace(pressed=pressed))

    def notice(self, figure: Entity, neighbour: Point | None, urge: Urge | None) -> None:
        """The direction in which it glances now and then, and its answer to what is carried."""
        if urge != self.attention(figure).urge:
            self.fade_from_here(figure)
        self._attend(figure, self.attention(figure)._replace(neighbour=neighbour, urge=urge))

    def attention(self, entity: Entity) -> Attention:
        return self._attention.get(entity, Attention())

    def _attend(self, entity: Entity, attention: Attention) -> None:
        if attention != self.attention(entity):
            self._attention[entity] = attention
            self._tree.restyle(entity)

    def _voice(self, entity: Entity, sound: str, animation: KnownAnimation) -> None:
        pitch = entity.manner.pitch * pitch_of(self._catalogue, entity) if entity.body else 1
        self._play_sound(entity, sound, animation.pack, 1, pitch)
