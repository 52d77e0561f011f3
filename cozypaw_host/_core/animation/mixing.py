"""Lays animations over one another. Each number here may be a signal."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import NamedTuple

from ..figures.rig import Pose, Switch
from ..formulas.curve import Curve, flowing, stepped
from ..formulas.signal import Signal, along, fraction, mix
from ..packs.animations import EXPRESSIONS, FIGURE_CHANNELS, KnownAnimation

CALM = 0.4  # What the calm setting leaves of any motion.
_OTHER_SIDE = {
    name: name.replace("_left", "_right") if "_left" in name else name.replace("_right", "_left")
    for name in FIGURE_CHANNELS
}
_SIDEWAYS = {"head", "crane", "lean", "look_x", "foot_x_left", "foot_x_right", "x", "turn", "swing"}


class Play(NamedTuple):
    """One animation at one moment."""

    animation: KnownAnimation
    time: float = 0  # Seconds into it.
    weight: float = 1
    running: float = 1  # 0 before its start and after its end, and else 1.
    mirrored: bool = False
    leaves: Collection[str] = ()  # The channels that it does not move.
    gains: Mapping[str, float] = {}  # Factors for what it adds to these channels.


def looping(animation: KnownAnimation, time: float) -> float:
    """How far into a loop that time is."""
    seconds = animation.declared.seconds
    return fraction(time / seconds) * seconds


def timed(animation: KnownAnimation, passed: float, seconds: float, rate: float) -> Play:
    """One that lasts for `seconds`, of which some have `passed`."""
    weight, running = _envelope(seconds, min(animation.declared.fade, seconds / 2))
    time = looping(animation, passed * rate) if animation.declared.loop else passed * rate
    return Play(animation, time, along(weight, passed), along(running, passed))


@lru_cache(64)
def _envelope(seconds: float, fade: float) -> tuple[Curve, Curve]:
    running = stepped([(-1, 0), (0, 1), (seconds, 0)])
    if not fade:
        return running, running
    return flowing([(0, 0), (fade, 1), (seconds - fade, 1), (seconds, 0)]), running


class Channels(dict[str, float]):
    """The value of each channel that something has moved. The others are 0."""

    def __init__(self, vigour: float = 1, gains: Mapping[str, float] | None = None) -> None:
        """All that an animation adds is scaled by `vigour`, and by the `gains` of its channel."""
        self._vigour, self._gains = vigour, gains or {}
        self._choices = {channel: {0} for channel in EXPRESSIONS}

    def __missing__(self, channel: str) -> float:
        return 0

    def rest_in(self, pose: Pose) -> None:
        self["arm_left"], self["arm_right"] = pose.arms
        self["leg_left"], self["leg_right"] = pose.legs
        self["reach_left"], self["reach_right"] = pose.reach

    def apply(self, play: Play) -> None:
        animation, time, weight, running, mirrored, leaves, gains = play
        for adds, keyed in ((False, animation.posed), (True, animation.added)):
            for names, curve in keyed:
                keys = along(curve, time) * weight if adds else along(curve, time)
                for name in names:
                    value = -keys if mirrored and name in _SIDEWAYS else keys
                    channel = _OTHER_SIDE.get(name, name) if mirrored else name
                    if channel in leaves:
                        continue
                    if adds:
                        gain = self._vigour * self._gains.get(channel, 1) * gains.get(channel, 1)
                        self[channel] += value * gain
                    else:
                        self[channel] = mix(self[channel], value, weight)
        for channel, choice, shows, choices in animation.expressions:
            if channel not in leaves:
                value = mix(self[channel], along(choice, time), along(shows, time) * running)
                self[channel] = value
                known = self._choices[channel] | choices
                self._choices[channel] = known if type(value) is Signal else {round(value)}

    def pose(self, stance: str, feeling: str | None) -> Pose:
        return Pose(
            stance,
            arms=self._pair("arm"),
            legs=self._pair("leg"),
            ears=self._pair("ear"),
            tail=self["tail"],
            head=self["head"],
            nod=self["nod"],
            crane=self["crane"],
            breath=self["breath"],
            hop=self["hop"],
            lean=self["lean"],
            reach=self._pair("reach"),
            feet_x=self._pair("foot_x"),
            feet_y=self._pair("foot_y"),
            look=(self["look_x"], self["look_y"]),
            eyes=self._expression("eyes"),
            mouth=self._expression("mouth"),
            feeling=feeling,
        )

    def _pair(self, name: str) -> tuple[float, float]:
        return self[f"{name}_left"], self[f"{name}_right"]

    def _expression(self, channel: str) -> str | Switch:
        names, choices = EXPRESSIONS[channel], sorted(self._choices[channel])
        if len(choices) == 1:
            return names[choices[0]]
        return Switch(self[channel], tuple((index, names[index]) for index in choices))
