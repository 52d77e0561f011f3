"""How a feeling shows: in the face, in the posture, and by a sign beside the head.

A face is made of the parts that every species has, with the host's brows, cheeks and tears on them.
"""

from __future__ import annotations

import math
from collections.abc import Callable

from ..._api.easing import plateau, wave
from ..figures.rig import Pose, Skeleton
from ..painting.painter import Painter
from ..things.entity import HANDS, Body, Entity
from ..things.motions import OUTBURST
from ..things.transform import Transform

# Its eyes, its mouth, and how far each ear droops.
_FACES = {
    "glad": ("open", "open", -4),
    "laughing": ("happy", "open", 6),
    "sad": ("open", "sad", 52),
    "scared": ("open", "small", 24),
    "cross": ("open", "sad", 16),
}
_KEEPS_EYES = {"well": (), "sick": ("glad", "sad"), "tired": ("glad", "sad", "scared", "cross")}


def show_face(pose: Pose, body: Body) -> None:
    """Sleep keeps the eyes shut, and tiredness heavy. Sick eyes stay for glad and sad."""
    if not body.feeling:
        return
    eyes, mouth, droop = _FACES[body.feeling]
    pose.feeling = body.feeling
    if body.asleep:
        pose.mouth = "smile" if mouth == "open" else mouth
    elif body.feeling not in _KEEPS_EYES[body.health]:
        pose.eyes, pose.mouth, pose.ears = eyes, mouth, (droop, droop)
    else:
        pose.mouth = "smile" if mouth == "open" else mouth
        pose.ears = (max(pose.ears[0], droop), max(pose.ears[1], droop))


def show_posture(pose: Pose, figure: Entity, t: float, vigour: float) -> None:
    """An arm that holds something keeps to that, and so do the limbs of one that lies."""
    if not pose.feeling:
        return
    outburst = figure.animations.get(OUTBURST)
    arms, legs = pose.arms, pose.legs
    _POSTURES[pose.feeling](pose, t, vigour, plateau(outburst.progress) if outburst else 0)
    lying = pose.stance == "lying"
    busy = [lying or bool(figure.guest(hand) or figure.babies()) for hand in HANDS]
    pose.arms = (arms[0] if busy[0] else pose.arms[0], arms[1] if busy[1] else pose.arms[1])
    if pose.stance != "standing":
        pose.legs, pose.hop, pose.lean = legs, 0, 0


def _glad(pose: Pose, t: float, vigour: float, outburst: float) -> None:
    """It sways with open arms."""
    sway = wave(t * 0.55) * vigour
    pose.arms = (84 + 12 * sway + 26 * outburst, 84 - 12 * sway + 26 * outburst)
    pose.lean, pose.head = 3 * sway, pose.head + 4 * sway
    pose.hop = 16 * outburst * abs(wave(t * 1.1)) * vigour
    pose.tail += 12 * wave(t * 1.6) * vigour


def _laughing(pose: Pose, t: float, vigour: float, outburst: float) -> None:
    """It leans back, holds its tummy and shakes."""
    shake = wave(t * 2.8) * vigour * (0.6 + 0.6 * outburst)
    pose.arms, pose.legs = (-24 + 5 * shake,) * 2, (4, 24 + 8 * shake)
    pose.lean, pose.head = -4 - 3 * outburst, pose.head - 9
    pose.breath, pose.nod = 3.5 * shake, -2
    pose.tail += 12 * shake


def _sad(pose: Pose, t: float, vigour: float, outburst: float) -> None:
    """It hangs its head and wipes a tear."""
    sob = max(0.0, wave(t * 2.2)) * outburst * vigour
    pose.arms = (7, 155 + 6 * wave(t * 0.8) * vigour)
    pose.head, pose.nod, pose.tail = 7 + 0.4 * pose.head, 9 - 5 * sob, 26
    pose.legs = (-5, -5)
    if outburst > 0.5:
        pose.eyes = "shut"


def _scared(pose: Pose, t: float, vigour: float, outburst: float) -> None:
    """It ducks with its paws on its cheeks, and trembles."""
    tremble = wave(t * 4.5) * vigour * (0.5 + outburst)
    pose.arms, pose.legs = (148 + 3 * tremble, 148 - 3 * tremble), (-13, -13)
    pose.head, pose.nod, pose.tail = 1.5 * tremble, 9 + 4 * outburst, 30
    pose.shift = (1.6 * tremble, 0)


def _cross(pose: Pose, t: float, vigour: float, outburst: float) -> None:
    """It folds its arms, and taps or stamps a foot."""
    stamp = max(0.0, wave(t * 1.8)) * vigour
    pose.arms, pose.legs = (-52, -66), (9, 9 + (12 + 30 * outburst) * stamp)
    pose.head, pose.nod = -4 + 5 * outburst * wave(t * 1.8) * vigour, 2
    pose.lean = -3 * outburst * stamp
    pose.tail += 10 * wave(t * 0.9) * vigour - 8


_POSTURES: dict[str, Callable[[Pose, float, float, float], None]] = {
    "glad": _glad,
    "laughing": _laughing,
    "sad": _sad,
    "scared": _scared,
    "cross": _cross,
}


def paint_feeling(painter: Painter, figure: Entity, skeleton: Skeleton, t: float) -> None:
    """The sign tells the feeling also under a mask, and on a sleeper."""
    assert figure.body
    doll = painter.engine.pictures.doll_of(figure)
    if not figure.body.feeling or (doll and not doll.anatomy.face):  # That one has a sticker.
        return
    sign = painter.engine.catalogue.drawing("ui/feeling_signs").parts[figure.body.feeling]
    size = abs(skeleton.head.sy)
    beside = Transform(*skeleton.head[:2], 0, size, size, skeleton.head.alpha)
    x, y = (math.copysign(38, skeleton.head.sx), -94) if skeleton.lying else (-90, -50)
    bob = 0 if painter.engine.settings.calm else 3 * math.sin(t * 2)
    painter.sprite(((sign, ()),), beside.then((x, y + bob)))
