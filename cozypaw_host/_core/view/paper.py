"""Draws a paper doll: one stiff picture that follows the skeleton, with its outfit laid over it."""

from __future__ import annotations

from ..._api.ailments import BodyPart
from ..._api.geometry import Box
from ..art.drawing import Drawing
from ..world.entity import Entity
from ..world.health import PICTURES
from ..world.rig import HEAD_PIVOT, Pose, Skeleton
from ..world.transform import Transform
from .figure_parts import ARM_PARTS, LEG_PARTS, WornParts
from .painter import Painter
from .puppet import Puppet

_HEIGHT, _HEAD_WIDTH = 200, 136  # Of the puppet that outfits are cut for.
_FLAT, _WIDEST_LYING = 0.76, 104
_ROUND = 1.14


def puppet_of(painter: Painter, figure: Entity) -> Puppet | PaperDoll:
    return PaperDoll(painter, figure) if figure.is_a("paper") else Puppet(painter, figure)


def doll_picture(painter: Painter, figure: Entity) -> Drawing:
    assert figure.body
    engine, key = painter.engine, figure.body.picture
    return engine.pictures.drawing(key) if key else engine.layout.drawing(figure)


def paint_sticker(painter: Painter, doll: Entity, at: Transform) -> None:
    """The face that tells its feeling, if it has one."""
    if doll.body and doll.body.feeling:
        painter.art(f"ui/feeling_{doll.body.feeling}", at)


class PaperDoll:
    """It is asked for its parts in the same order as a `Puppet`."""

    def __init__(self, painter: Painter, figure: Entity) -> None:
        assert figure.body
        self._painter, self._figure, self._body = painter, figure, figure.body
        self._picture = doll_picture(painter, figure)
        self._outfit = {
            piece: WornParts(painter.engine.catalogue, piece.kind, piece.body_place)
            for piece in figure.worn()
        }
        self._at = self._tailored = Transform()

    def trunk(self, skeleton: Skeleton, pose: Pose) -> None:
        box = self._picture.box
        self._at = self._placed(skeleton, pose, box)
        wide = self._at.then(sx=_ROUND) if self._body.expecting else self._at
        for part in self._picture.showing():
            self._painter.sprite(((part, ()),), wide.then(part.pivot), self._figure)
        size = min(1.0, box.height / _HEIGHT)
        self._tailored = self._at.then(sx=size, sy=size)
        self._wear(self._tailored.then((-18, -34)), *LEG_PARTS[0])
        self._wear(self._tailored.then((18, -34), sx=-1), *LEG_PARTS[1])
        self._wear(wide.then(sx=size, sy=size), "body")

    def arm(self, skeleton: Skeleton, side: int) -> None:
        """Sleeves keep still, since the drawn arms under them do."""
        sign = (-1, 1)[side]
        at = self._tailored.then((30 * sign, -92), -42 * sign, -sign)
        self._wear(at, *ARM_PARTS[side])

    def joint(self, part: BodyPart) -> Transform:
        """Where that part's pivot is taken to be, once the trunk is drawn."""
        box, sign = self._picture.box, 1 if part.endswith("right") else -1
        if part == "head":
            size = min(1.0, box.height / _HEIGHT, max(0.6, box.width / _HEAD_WIDTH))
            return self._at.then((0, box.top + (_HEIGHT + HEAD_PIVOT[1]) * size), 0, size, size)
        if part.startswith("arm"):
            return self._tailored.then((30 * sign, -92), -42 * sign, -sign)
        return self._tailored if part == "body" else self._tailored.then((18 * sign, -34), sx=-sign)

    def head(self, at: Transform, pose: Pose) -> None:
        box = self._picture.box
        self._wear(self.joint("head"), "head")
        # Its face cannot change, so a sticker tells how it feels.
        if not self._body.asleep and (self._body.sniffly or self._body.health == "tired"):
            sticker = PICTURES[self._body.health]
            corner = self._at.apply((max(box.left, -62), box.top * 0.86))
            size = 0.42 if self._body.baby else 0.62
            self._painter.art(sticker, Transform(*corner, -10, size, size, at.alpha))
        corner = self._at.apply((min(box.right, 66), box.top * 0.86))
        size = 0.46 if self._body.baby else 0.68
        paint_sticker(self._painter, self._figure, Transform(*corner, 8, size, size, at.alpha))

    def _placed(self, skeleton: Skeleton, pose: Pose, box: Box) -> Transform:
        at = skeleton.body
        if pose.stance != "lying":
            # What a puppet says with its head and legs, a doll says by leaning and bowing.
            lean = 0.7 * pose.head + 0.2 * (pose.legs[0] - pose.legs[1])
            squat = (0.9 if pose.stance == "sitting" else 1) - pose.nod / 120
            pivot = box.top * (0.7 if pose.stance == "held" else 0.1)
            return at.about((0, pivot), lean).then(sy=squat)
        size, breath = skeleton.size, 1 + pose.breath / 90
        bed = skeleton.upright.then((0, -pose.hop), 0, size, size)
        if box.width > box.height:  # An animal on four legs lies on its tummy, clear of a quilt.
            return bed.then((-52, 6), 0, 0.95, 0.78 * breath)
        # It is seen at a slant, as a puppet is, with its head raised by the pillow.
        flat = min(_FLAT, _WIDEST_LYING / box.width)
        feet = (box.height * 0.42, -0.2 * box.width * flat)
        return bed.then(feet, -80, flat * breath)

    def _wear(self, at: Transform, *names: str) -> None:
        for piece, worn in self._outfit.items():
            self._painter.sprite(worn.at(*names), at, piece)
