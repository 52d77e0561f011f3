"""Puts a paper doll into a puppet's pose, as far as its own shape allows."""

from __future__ import annotations

import math
from functools import cached_property

from ..._api.ailments import BodyPart
from ..._api.geometry import Box, Point
from ..._api.handles import Age
from ..figures.rig import FACE_BOXES, Pose, Skeleton
from ..formulas.signal import mix, most, within
from ..things.entity import HANDS
from ..things.transform import Transform
from .anatomy import ARMS, HEAD, LEGS, TAIL, TRUNK, Anatomy
from .fit import Fit

DOLL_SIZES = {"baby": 0.56, "child": 0.78}
_AT_REST, _OWN_WITHIN = 30, 55  # A puppet's idle arm, and how near that a doll's is as drawn.
_MOST_TURN, _OFF_THE_TRUNK, _FLAILING = 100, 68, 88  # In degrees.
_DANGLING = 52  # The longest that legs hang from a seat.
_OVER_TABLE = 42
_PILLOW, _TO_HEAD_OF_BED, _FOOT_OF_BED, _WIDEST_LYING = (-54, -42), 62, 122, 100


class DollSkeleton(Skeleton):
    def __init__(self, base: Transform, pose: Pose, age: Age, anatomy: Anatomy, fit: Fit) -> None:
        self.anatomy, self.fit = anatomy, fit
        self.size = size = DOLL_SIZES.get(age, 1.0)
        self.upright, self.lying = base, pose.stance == "lying"
        root = base.then((0, -pose.hop), pose.lean, size, size)
        trunk = self._on_its_back(root, pose) if self.lying else self._upright(root, pose)
        # Where each piece puts the points of the drawing.
        self.pieces = {TRUNK: trunk}
        for name, limb in anatomy.limbs.items():
            turn, long = self._turn(name, pose), self._length(name, pose)
            side = name.endswith("right")
            step = (pose.feet_x[side], pose.feet_y[side]) if name in LEGS else (0, 0)
            self.pieces[name] = trunk.then(step).about(limb.root, turn, sy=long)
        if anatomy.neck:
            tilt = within(pose.head + 0.25 * pose.crane, -14, 14)
            self.pieces[HEAD] = trunk.then((0, within(pose.nod, 0, 8) / 3)).about(
                anatomy.neck, tilt
            )
        self.head = self.on(HEAD, fit.head)
        self.hips = self.body = self.on(TRUNK, fit.tummy)
        left, right, *legs = (self.on(name, fit.limbs[name].dressing) for name in (*ARMS, *LEGS))
        self.arms, self.legs = (left, right), (legs[0], legs[1])

    def on(self, piece: str, frame: Transform) -> Transform:
        """A frame that moves with that piece, or with the trunk if the doll has none such."""
        return self.pieces.get(piece, self.pieces[TRUNK]).then(frame[:2], *frame[2:])

    def _upright(self, root: Transform, pose: Pose) -> Transform:
        anatomy = self.anatomy
        trunk = anatomy.trunk
        # What it has no neck or limbs for, it says by leaning and stretching.
        lean = 0 if anatomy.neck else pose.head * (0.3 if anatomy.limbs else 0.7)
        tall = 1 + pose.breath / 130 - pose.nod / (400 if anatomy.neck else 150)
        if not anatomy.limbs.keys() & ARMS:
            left, right = (within(arm, _AT_REST, 140) - _AT_REST for arm in pose.arms)
            lean, tall = lean + 0.1 * (left - right), tall + (left + right) / 1500
        if not anatomy.limbs.keys() & LEGS:
            lean += 0.2 * (pose.legs[0] - pose.legs[1])
            tall -= 0.07 * (pose.stance == "sitting")
        if pose.stance == "sitting" and anatomy.facing:
            slant = self._slant(pose)
            rump = (anatomy.torso.centre[0] - anatomy.facing * trunk.width * 0.2, trunk.bottom)
            root = root.then((0, 4 - trunk.bottom), 0, 0.88, 0.88).about(rump, slant)
        elif pose.stance == "sitting":
            # A low face is kept above a table. Without dots, the legs are part of the trunk.
            hips = trunk.bottom if anatomy.dots else anatomy.torso.bottom
            root = root.then((-trunk.centre[0], min(6 - hips, -_OVER_TABLE - self.fit.face.y)))
        pivot = {"held": anatomy.box.top * 0.7, "sitting": trunk.bottom}.get(pose.stance, 0)
        return root.about((0, pivot), lean * (0.4 if anatomy.facing else 1), tall**-0.5, tall)

    def _on_its_back(self, root: Transform, pose: Pose) -> Transform:
        """An animal lies on its tummy instead. Either has its head at the pillow."""
        anatomy, breath = self.anatomy, 1 + pose.breath / 90
        trunk, (x, y) = anatomy.trunk, self.fit.face[:2]
        if anatomy.facing:
            at = root.then((_PILLOW[0] - 22, -2), 0, -anatomy.facing * 0.95, 0.92 * breath)
            return at.then((-x, -trunk.bottom))
        if trunk.width > 1.15 * anatomy.box.height:
            return root.then((_PILLOW[0], 4), 0, 0.95, 0.8 * breath).then((-x, 0))
        # It is seen at a slant, as a puppet is.
        flat = min(0.82, _WIDEST_LYING / trunk.width)
        long = min(0.95, (_FOOT_OF_BED - _PILLOW[0]) / max(1, -y))
        above = (y - anatomy.box.top) * long
        face = (_PILLOW[0] + within(above - _TO_HEAD_OF_BED, 0, 44), _PILLOW[1])
        drop = -_PILLOW[1] - 0.2 * trunk.width * flat  # From its face to its feet.
        slope = min(18, math.degrees(math.atan2(drop, max(1, -y) * long)))
        return root.then(face, slope - 90, flat * breath, long).then((-x, -y))

    def _slant(self, pose: Pose) -> float:
        """How far a sitting animal's front is raised."""
        sits = pose.stance == "sitting" and self.anatomy.limbs.keys() & LEGS
        return -20 * self.anatomy.facing if sits else 0

    def _turn(self, name: str, pose: Pose) -> float:
        anatomy, side = self.anatomy, name.endswith("right")
        if name == TAIL:
            return within(pose.tail, -24, 24) * (-anatomy.facing or 1)
        limb, outwards = anatomy.limbs[name], -1 if side else 1
        if anatomy.facing and anatomy.stands_on(name):
            return self._animals_leg(name, pose)
        if name in LEGS:
            together = -0.6 * limb.angle if self.lying else 0
            return together + outwards * within(
                pose.legs[side], -8, 64 if pose.stance == "sitting" else 36
            )
        drawn, straight = (
            (outwards * angle + 90) % 360 - 90 for angle in (limb.angle, limb.outwards)
        )
        usual = self._arms_turn(pose.arms[side], drawn, straight, pose.stance)
        # An arm that reaches for something turns freely about its root.
        free = within(abs(pose.reach[side]) * 10, 0, 1)
        return outwards * mix(usual, pose.arms[side] - drawn, free)

    def _arms_turn(self, wanted: float, drawn: float, straight: float, stance: str) -> float:
        """Outwards from how it is drawn, as far as it stays off the trunk."""
        lowest = min(drawn, max(12, min(straight, 140) - _OFF_THE_TRUNK))
        if self.lying:
            return most(wanted + 8, max(16, lowest * 0.6)) - drawn
        if stance == "held":  # It flails about the middle of its reach.
            wanted = max(_FLAILING, lowest + 26) + 1.4 * (wanted - _FLAILING)
        else:
            wanted += (drawn - _AT_REST) * most(0.0, 1 - abs(wanted - _AT_REST) / _OWN_WITHIN)
        wanted = within(wanted, lowest, max(drawn + 4, 150))
        return within(wanted - drawn, -_MOST_TURN, _MOST_TURN)

    def _animals_leg(self, name: str, pose: Pose) -> float:
        side, forwards = name.endswith("right"), -self.anatomy.facing
        if self.lying:
            return forwards * (64 if name in ARMS else -58) - self.anatomy.limbs[name].angle
        if pose.stance == "held":  # It paddles, with the legs of a pair in turn.
            swing = (pose.arms[0] - pose.arms[1]) / 2
            kick = (pose.legs[0] - pose.legs[1]) / 2 - swing
            return within(swing + kick * (1.4 if side == (name in ARMS) else -1.4), -45, 45)
        if name in LEGS:
            sitting = pose.stance == "sitting"
            return forwards * (pose.legs[side] + 14 if sitting else -0.5 * pose.legs[side])
        return forwards * within(0.7 * (pose.arms[side] - _AT_REST), -6, 72) - self._slant(pose)

    def _length(self, name: str, pose: Pose) -> float:
        """Legs on a seat point towards the player, and so look shorter."""
        if pose.stance != "sitting" or name not in LEGS or self.anatomy.facing:
            return 1
        return within(_DANGLING / max(1, self.anatomy.limbs[name].length), 0.65, 1)

    @cached_property
    def face(self) -> Point:
        return self.joint("head").apply((0, 4))

    @cached_property
    def face_boxes(self) -> list[Box]:
        return [self.joint("head").cover(box) for box in FACE_BOXES]

    @cached_property
    def mouth(self) -> Point:
        return self.on(HEAD, self.fit.mouth)[:2]

    def joint(self, part: BodyPart) -> Transform:
        return self.on(HEAD, self.fit.face) if part == "head" else super().joint(part)

    def paw(self, hand: str) -> Point:
        arm = ARMS[HANDS.index(hand)]
        return self.on(arm, Transform(*self.fit.limbs[arm].paw))[:2]

    def body_place(self, name: str) -> Point:
        match name:
            case "head":
                return self.on(HEAD, self.fit.hat).apply((0, -46))
            case "eyes":
                return self.joint("head")[:2]
            case "mouth":
                return self.mouth
            case "neck":
                return self.on(TRUNK, self.fit.collar).apply((0, -96))
            case "feet":
                (x0, y0), (x1, y1) = (
                    self.on(leg, self.fit.limbs[leg].end).apply((0, 25)) for leg in LEGS
                )
                return (x0 + x1) / 2, (y0 + y1) / 2
        return super().body_place(name)

    @cached_property
    def box(self) -> Box:
        """Around head, trunk and legs."""
        anatomy, trunk = self.anatomy, self.pieces[TRUNK]
        box = trunk.cover(anatomy.trunk.union(anatomy.head))
        return box.union(Box.around(self.body_place("feet"), 0, 0))
