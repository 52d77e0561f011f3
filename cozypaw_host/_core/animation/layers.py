"""All that a thing plays at one moment, from the lowest layer to the highest, mixed into one pose.

With `TIME` for that moment, the result describes every moment until something changes.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ..._api.geometry import Point
from ..figures.rig import Pose, rest_pose, stance_of
from ..formulas.signal import eased, mix, whole
from ..packs.animations import EXPRESSIONS, KnownAnimation
from ..packs.catalogue import Catalogue
from ..placement.layout import Layout
from ..settings import Settings
from ..things.clock import Clock
from ..things.entity import UPSET, Carried, Entity
from ..things.motions import FLY, HUG, PATH, VISIT
from .following import NO_FINGER, Following, gaze
from .mixing import CALM, Channels, Play, looping, timed
from .own_time import own_time
from .states import ailment_plays, face_plays, fidget_plays, held_still, idle_plays

_ORDER = ("posture", "urge", "feeling", "hug", "action", "held", "overlay", "face", "reach")
_FADE = 0.18  # Seconds, from one state or broken-off animation to what follows.
_NOT_FADED = {*EXPRESSIONS, "look_x", "look_y"}
_HOPS = {"standing": 1, "sitting": 0.52}
_LOWEST_HOP = 0.26
_GROWN = 200  # The height of a grown figure.
_JELLY = 130  # Bigger things squash and turn less, so that an ambulance does not wobble as a jelly.


class Started(NamedTuple):
    """The detail of an animation's countdown."""

    animation: KnownAnimation
    layer: str
    rate: float
    mirrored: bool
    delay: float = 0  # Seconds, with which the countdown starts.


class Urge(NamedTuple):
    """A loop that a figure plays towards something that a finger holds."""

    animation: str
    left: bool


class Attention(NamedTuple):
    pressed: bool = False
    urge: Urge | None = None
    neighbour: Point | None = None


class Before(NamedTuple):
    """The pose that a thing had when something changed."""

    time: float
    channels: Mapping[str, float]
    lying: bool


class Layers:
    def __init__(
        self,
        catalogue: Catalogue,
        layout: Layout,
        clock: Clock,
        settings: Settings,
        attention: Mapping[Entity, Attention],
        before: Mapping[Entity, Before],
    ) -> None:
        self._catalogue, self._layout, self._clock = catalogue, layout, clock
        self._settings, self._attention, self._before = settings, attention, before

    def channels(self, entity: Entity, time: float, following: Following = NO_FINGER) -> Channels:
        channels, lean = self._at_rest(entity), 0.0
        if entity.body:
            self._in_its_state(channels, entity, time)
            if not entity.body.asleep and not entity.dragged:
                neighbour = self._attention.get(entity, Attention()).neighbour
                look, lean = gaze(own_time(entity, time), neighbour, following)
                channels["look_x"], channels["look_y"] = look
        layered = [*self._started(entity, time), *self._caused(entity, time, following)]
        if entity.body:
            layered[:0] = (("feeling", play) for play in self._fidgets(entity, time))
        for layer, play in sorted(layered, key=lambda one: _ORDER.index(one[0])):
            if entity.body:
                play = play._replace(leaves=held_still(entity, layer).union(play.leaves))
            channels.apply(play)
        self._fade(channels, entity, time)
        if entity.body:
            channels["head"] += lean * entity.manner.tilt * self._vigour
        return channels

    def before(self, entity: Entity, time: float) -> Before:
        return Before(time, self.channels(entity, time), _lies(entity))

    def lively_until(self, entity: Entity) -> float:
        """Up to when it does more than idle."""
        if isinstance(entity.place, Carried):
            return math.inf
        before, now = self._before.get(entity), self._clock.time
        ends = [
            now + one.left
            for name, one in entity.animations.items()
            if isinstance(one.detail, Started) or name in (FLY, HUG, PATH, VISIT)
        ]
        if before and before.time + _FADE > now:
            ends.append(before.time + _FADE)
        return max(ends, default=-math.inf)

    def moves(self, entity: Entity) -> bool:
        """False for a thing whose channels are all 0."""
        busy = entity.body or entity.animations or entity.floats or entity in self._before
        return bool(busy or isinstance(entity.place, Carried) or self._pressed(entity))

    def portrait(self, figure: Entity) -> Pose:
        """With the face of its state, and no motion."""
        channels = self._at_rest(figure)
        for play in face_plays(self._catalogue, figure):
            channels.apply(play)
        return pose_of(figure, channels)

    def rehearsal(
        self, figure: Entity, time: float, name: str = "", progress: float = 0, swing: float = 0
    ) -> Pose:
        """For a figure on a page, which is that far into the named animation."""
        channels = self.channels(figure, time, Following(swing=swing, trail=swing))
        if name:
            animation = self._catalogue.animation(name)
            seconds = animation.declared.seconds
            channels.apply(timed(animation, progress * seconds, seconds, 1))
        return pose_of(figure, channels)

    @property
    def _vigour(self) -> float:
        return CALM if self._settings.calm else 1

    def _at_rest(self, entity: Entity) -> Channels:
        box = self._layout.own_box(entity)
        give = min(1.0, _JELLY / max(box.width, box.height, 1))
        gains = {"squash": give, "turn": give, "swing": 1 if entity.floats else give**0.5}
        if not entity.body:
            return Channels(self._vigour, gains)
        pose = rest_pose(entity)
        hop = entity.manner.bounce * _HOPS.get(pose.stance, _LOWEST_HOP)
        size = min(1.0, -box.top / _GROWN)
        channels = Channels(self._vigour, gains | {"hop": hop, "turn": 1, "x": size, "y": size})
        channels.rest_in(pose)
        return channels

    def _in_its_state(self, channels: Channels, figure: Entity, time: float) -> None:
        for play in face_plays(self._catalogue, figure):
            channels.apply(play)
        eyes = EXPRESSIONS["eyes"][round(channels["eyes"])]
        for play in idle_plays(self._catalogue, figure, time, eyes):
            channels.apply(play)
        for play in ailment_plays(self._catalogue, figure):
            channels.apply(play)

    def _started(self, entity: Entity, time: float) -> Iterator[tuple[str, Play]]:
        for countdown in entity.animations.values():
            if isinstance(started := countdown.detail, Started):
                passed = self._clock.passed(countdown, time) - started.delay
                seconds = countdown.seconds - started.delay
                play = timed(started.animation, passed, seconds, started.rate)
                yield started.layer, play._replace(mirrored=started.mirrored)

    def _fidgets(self, figure: Entity, time: float) -> Iterator[Play]:
        """Its fidget, which gives way to all else that it plays."""
        if self._attention.get(figure, Attention()).urge or figure.dragged:
            return
        free = 1.0
        for name, countdown in figure.animations.items():
            if isinstance(countdown.detail, Started) or name == FLY:
                passed = self._clock.passed(countdown, time)
                free *= 1 - eased(passed / _FADE) + eased((passed - countdown.seconds) / _FADE)
        for play in fidget_plays(self._catalogue, figure, time, calm=self._settings.calm):
            yield play._replace(weight=play.weight * free, running=play.running * whole(free + 0.5))

    def _caused(
        self, entity: Entity, time: float, following: Following
    ) -> Iterator[tuple[str, Play]]:
        """What follows from where it is, and from what fingers do to it."""
        named, body = self._catalogue.animation, entity.body

        def loop(name: str) -> Play:
            return Play(named(name), looping(named(name), own_time(entity, time)))

        if entity.floats:
            yield "posture", loop("float_on_string" if entity.holder else "float")
        if isinstance(entity.place, Carried):
            if body:
                yield "held", loop("dangle")
                yield "held", Play(named("trail"), following.trail / 48 + 0.5)
                yield "held", Play(named("sink"), following.sink / 48 + 0.5)
            yield "held", Play(named("swing"), following.swing / 48 + 0.5)
        if body and (flying := entity.animations.get(FLY)):
            flight, passed = flying.detail, self._clock.passed(flying, time)
            if (flight.arc or flight.falls) and not entity.in_arms:
                motion = named("leap" if flight.arc else "fall")
                rate = 1 if motion.declared.loop else motion.declared.seconds / flying.seconds
                yield "held", timed(motion, passed, flying.seconds, rate)
        pressed = self._pressed(entity)
        if pressed:
            yield "overlay", Play(named("pressed"))
        if body:
            content = body.health == "well" and body.feeling not in UPSET
            if content and (pressed or isinstance(entity.place, Carried)):
                yield "posture", Play(named("open_mouth"))
            if urge := self._attention.get(entity, Attention()).urge:
                yield "urge", loop(urge.animation)._replace(mirrored=urge.left)

    def _pressed(self, entity: Entity) -> bool:
        """A finger on a worn piece presses its wearer."""
        touched = (entity, *entity.worn()) if entity.body else (entity,)
        return any(one in self._attention and self._attention[one].pressed for one in touched)

    def _fade(self, channels: Channels, entity: Entity, time: float) -> None:
        before = self._before.get(entity)
        if not before or self._clock.time >= before.time + _FADE or before.lying != _lies(entity):
            return
        share = eased((time - before.time) / _FADE)
        for name in {*channels, *before.channels} - _NOT_FADED:
            channels[name] = mix(before.channels.get(name, 0), channels[name], share)


def pose_of(figure: Entity, channels: Channels) -> Pose:
    assert figure.body
    return channels.pose(stance_of(figure), figure.body.feeling)


def _lies(entity: Entity) -> bool:
    return entity.body is not None and stance_of(entity) == "lying"
