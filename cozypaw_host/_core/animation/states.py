"""Which animations a figure plays for as long as it is in some state, and what they may move."""

from __future__ import annotations

from collections.abc import Iterator

from ..figures.rig import stance_of
from ..figures.tastes import fidget_of
from ..formulas.signal import fraction
from ..packs.animations import EXPRESSIONS, FIGURE_CHANNELS, KnownAnimation
from ..packs.catalogue import Catalogue
from ..packs.known import KnownAilment
from ..things.condition import Condition
from ..things.entity import HANDS, Entity
from .mixing import Play, looping, timed
from .own_time import own_time

_ARMS = ("arm_left", "arm_right")
_BODY_AND_FACE = frozenset((*FIGURE_CHANNELS, *EXPRESSIONS))
_FOOTWORK = ("leg_left", "leg_right", "hop", "lean", "foot_y_left", "foot_y_right")
_FIDGET_PAUSE = 14  # Seconds.
# The feelings that do not change sick or tired eyes.
_SUBDUED = {"well": (), "sick": ("glad", "sad"), "tired": ("glad", "sad", "scared", "cross")}


def held_still(figure: Entity, layer: str) -> frozenset[str]:
    """The channels that an animation on that layer leaves alone, so that it fits any stance."""
    assert figure.body
    if figure.body.asleep:
        return _BODY_AND_FACE
    stance, still = stance_of(figure), set[str]()
    if stance == "lying":
        still |= {"arm_left", "lean"}
    if layer == "reach":
        return frozenset(still)
    if layer == "urge":
        layer = "feeling"
    if figure.babies():
        still.update(_ARMS)
    if layer in ("posture", "feeling"):
        busy = (stance == "lying" or figure.guest(hand) for hand in HANDS)
        still.update(arm for arm, held in zip(_ARMS, busy, strict=True) if held)
    if layer == "hug":
        still.update(arm for arm, hand in zip(_ARMS, HANDS, strict=True) if figure.guest(hand))
    if layer == "feeling" and (figure.friends() or figure.pushes or figure.is_hiding):
        still.update((*_FOOTWORK, "x"))
    if layer == "feeling" and figure.is_hiding:
        still.update(_ARMS)
    if layer == "feeling" and stance != "standing":
        still.update(FIGURE_CHANNELS if stance == "held" else _FOOTWORK)
        still.update(("squash",) if stance == "lying" else ())
    return frozenset((*still, *(arm.replace("arm", "reach") for arm in still.intersection(_ARMS))))


def face_plays(catalogue: Catalogue, figure: Entity) -> Iterator[Play]:
    """What its health and feeling do to its face, ears and head."""
    body, named = figure.body, catalogue.animation
    assert body
    if body.asleep:
        yield Play(named("asleep_lying" if stance_of(figure) == "lying" else "asleep"))
    elif body.health != "well":
        yield Play(named(body.health))
    if body.feeling:
        face = named(f"{body.feeling}_face")
        if not body.asleep and body.feeling not in _SUBDUED[body.health]:
            yield Play(face)
        elif face.declared.pose["mouth"] == "open":
            yield Play(named("smile"))
        else:
            droops = body.feeling == "sad" and not body.asleep
            yield Play(face, leaves=("eyes",) if droops else ("eyes", "ear_left", "ear_right"))


def idle_plays(catalogue: Catalogue, figure: Entity, time: float, eyes: str) -> Iterator[Play]:
    """Breathing, blinking and fidgeting, in the manner of its species."""
    assert figure.body
    manner, own = figure.manner, own_time(figure, time)

    def loop(name: str, pace: float = 1) -> Play:
        animation = catalogue.animation(name)
        return Play(animation, looping(animation, own * pace))

    if figure.body.asleep:
        yield loop("sleep")
        return
    if eyes != "happy":
        yield loop("blink" if eyes == "open" else "slow_blink")
    stance, ears = stance_of(figure), dict.fromkeys(("ear_left", "ear_right"), manner.flop)
    resting = _ARMS if stance == "lying" or figure.babies() else ()
    yield loop("breathe", manner.pace)._replace(gains=ears, leaves=resting)
    yield loop("twitch", manner.pace)._replace(gains=ears)
    yield loop("tilt", manner.pace)._replace(gains={"head": manner.tilt})
    wag = loop("wag", manner.pace * max(1.0, manner.wag))
    yield wag._replace(gains={"tail": min(manner.wag, 2)})
    if stance == "sitting":
        yield loop("swing_legs")
    if figure.body.feeling:
        yield loop(figure.body.feeling)._replace(leaves=held_still(figure, "feeling"))


def fidget_plays(
    catalogue: Catalogue, figure: Entity, time: float, *, calm: bool
) -> Iterator[Play]:
    """Its own fidget, again and again, if it is up, well and has no feeling."""
    body = figure.body
    assert body
    if not (body.asleep or body.feeling) and body.health == "well" and stance_of(figure) != "lying":
        fidget = fidget_of(catalogue, figure)
        seconds = fidget.declared.seconds
        every = seconds + _FIDGET_PAUSE * (2 if calm else 1)
        yield timed(fidget, fraction(own_time(figure, time) / every) * every, seconds, 1)


def ailment_plays(catalogue: Catalogue, figure: Entity) -> Iterator[Play]:
    """Between its fits, an ailment keeps the first moment of a motion on the layer "posture"."""
    assert figure.body
    if figure.body.feeling == "laughing" or stance_of(figure) == "held":
        return
    for condition in figure.body.conditions:
        known = catalogue.ailments.get(condition.ailment)
        motion = known and motion_of(catalogue, known, condition)
        if motion and motion.declared.layer == "posture":
            left = condition.on.endswith("_left")
            yield Play(motion, mirrored=left, leaves=held_still(figure, "posture"))


def motion_of(catalogue: Catalogue, known: KnownAilment, had: Condition) -> KnownAnimation | None:
    """One whose name ends in the body part, such as "favour_leg", comes first."""
    if not known.declared.motion:
        return None
    motion = catalogue.animation(known.declared.motion, known.pack)
    return catalogue.animations.get(f"{motion.id}_{had.on.partition('_')[0]}", motion)
