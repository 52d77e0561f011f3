"""Draws a figure from its species' parts, its own features and its outfit."""

from __future__ import annotations

from ..art.fur import is_coat
from ..art.images import ColouredPart
from ..figures.rig import HEAD_PIVOT, Pose, Skeleton
from ..packs.animations import SHARED_LOOKS
from ..painting.figure_parts import ARM_PARTS, LEG_PARTS, coloured_parts
from ..painting.painter import Painter
from ..things.entity import HANDS, LAYERS, UPSET, Entity
from ..things.transform import Transform
from .ailment_signs import coats_of_ailments

_ROUND = 1.3  # How much wider an expecting body is.
_SWELL = (1.16, 1.08)  # On top of that, so that it shows past the arms and under any outfit.
_BABY_BOLD = 1.4
_EYES_LOOK, _MOUTH_LOOK = 5, 3
_LOOKS_ASIDE = 0.05
_ON_ITS_BOTTOM = 100  # Legs that are so far apart, in degrees, lie in front of the trunk.
_CLEAR_OF_FACE, _TO_FACE = 20, 120.5  # An arm that turns so far from the first has its paw there.


def feeling_around(eyes: str, feeling: str | None) -> str | None:
    """A tickle or a treat shows through its tears."""
    through = eyes in ("happy", "hearts", "squeezed") and feeling in UPSET
    return None if through or (eyes == "worried" and feeling not in UPSET) else feeling


def shared_look(painter: Painter, name: str) -> tuple[ColouredPart, ...]:
    """What the host draws of those eyes or that mouth, such as "eyes_hearts"."""
    return coloured_parts(painter.engine.catalogue.drawing("cast/expressions"), (name,), ())


def is_bathing(figure: Entity) -> bool:
    """It is then drawn without its clothes, though it still has them."""
    return bool(figure.holder and figure.holder.is_a("tub"))


def pieces_shown(figure: Entity) -> list[Entity]:
    bathing = is_bathing(figure)
    return [piece for piece in figure.worn() if not (bathing and piece.spot == LAYERS[0])]


class Puppet:
    def __init__(self, painter: Painter, figure: Entity, bold: float | None = None) -> None:
        assert figure.body
        self._painter, self._figure, self._body = painter, figure, figure.body
        self._bold = bold or (_BABY_BOLD if figure.body.baby else 1)
        self._pieces = pieces_shown(figure)
        outfit = tuple(
            (piece.spot, piece.kind, piece.body_place, piece.tint) for piece in self._pieces
        )
        colours = tuple(figure.colours.items())
        features = figure.body.features + coats_of_ailments(painter, figure)
        self._looks = painter.context.figure_parts(
            figure.kind, colours, features, outfit, figure.body.age, is_bathing(figure)
        )
        self._head_painted = False
        self._over_face: list[tuple[Transform, int, float]] = []

    def trunk(self, skeleton: Skeleton, pose: Pose) -> None:
        if self._looks.wrapped:
            self._torso(skeleton.body, pose)
            return
        if pose.stance != "lying":
            self.tail(skeleton.hips, pose.tail)
        spread = {"sitting": _ON_ITS_BOTTOM, "standing": sum(pose.legs)}.get(pose.stance, 0)
        for _ in self._painter.either(spread, _ON_ITS_BOTTOM, above=False):
            self._legs(skeleton)
        self._torso(skeleton.body, pose)
        for _ in self._painter.either(spread, _ON_ITS_BOTTOM, above=True):
            self._legs(skeleton)

    def tail(self, hips: Transform, turn: float) -> None:
        self._limb("tail", hips, (0, 0), turn)

    def arm(self, skeleton: Skeleton, side: int) -> None:
        """One whose paw is at the face is painted by `head`."""
        if self._looks.wrapped and not self._figure.guest(HANDS[side]):
            return
        if self._head_painted:
            self._arm(skeleton.arms[side], side)
            return
        raised = abs(skeleton.arm_turns[side] - _CLEAR_OF_FACE)
        self._over_face.append((skeleton.arms[side], side, raised))
        for _ in self._painter.either(raised, _TO_FACE, above=False):
            self._arm(skeleton.arms[side], side)

    def head(self, at: Transform, pose: Pose) -> None:
        self._limb("ear_left", at, HEAD_PIVOT, -pose.ears[0])
        self._limb("ear_right", at, HEAD_PIVOT, pose.ears[1])
        self._face(at, pose)
        # What makes upright ears droop makes hanging ones fly out, which only a lively pet's do.
        lively = self._body.health == "well" and not self._body.asleep and pose.feeling not in UPSET
        flap = 0.9 if lively else -0.12
        hang = 0.5 * pose.head
        self._limb("flop_left", at, HEAD_PIVOT, flap * pose.ears[0] - hang)
        self._limb("flop_right", at, HEAD_PIVOT, -flap * pose.ears[1] - hang)
        for arm, side, raised in self._over_face:
            for _ in self._painter.either(raised, _TO_FACE, above=True):
                self._arm(arm, side)
        self._over_face, self._head_painted = [], True

    def bare_face(self, at: Transform) -> None:
        """What lies on the head, without the head."""
        own = (
            coloured
            for art in self._looks.features
            for coloured in coloured_parts(art, ("head",), self._looks.colours)
        )
        self._painter.sprite(
            (*own, *self._looks.chosen("eyes_open"), *self._looks.chosen("mouth_smile")), at
        )

    def _face(self, at: Transform, pose: Pose) -> None:
        painter, (x, y) = self._painter, pose.look
        aside = abs(x) + abs(y)
        for _ in painter.either(aside, _LOOKS_ASIDE, above=False):
            for eyes in painter.each(pose.eyes):
                for mouth in painter.each(pose.mouth):
                    self._joint(at, ("head",), self._eyes(eyes, pose.feeling) + self._mouth(mouth))
        # Separate sprites, so that no direction needs an image of its own.
        for _ in painter.either(aside, _LOOKS_ASIDE, above=True):
            if painter.touching:
                self._joint(at, ("head",))
                continue
            on_eyes, on_mouth = (
                at.then((x * by, y * by * 0.8)) for by in (_EYES_LOOK, _MOUTH_LOOK)
            )
            painter.sprite(self._looks.own("head"), at, bold=self._bold)
            for eyes in painter.each(pose.eyes):
                painter.sprite(self._eyes(eyes, pose.feeling), on_eyes, bold=self._bold)
            for mouth in painter.each(pose.mouth):
                painter.sprite(self._mouth(mouth), on_mouth, bold=self._bold)
            painter.sprite(self._looks.worn("head"), at, bold=self._bold)

    def _mouth(self, look: str) -> tuple[ColouredPart, ...]:
        mouth = self._look("mouth", look)
        return mouth + self._looks.chosen("sniffles") if self._body.sniffly else mouth

    def _eyes(self, look: str, feeling: str | None) -> tuple[ColouredPart, ...]:
        """With what a feeling adds around them. Sick eyes bring brows of their own."""
        eyes, name = self._look("eyes", look), feeling_around(look, feeling)
        if not name:
            return eyes
        art = self._painter.engine.catalogue.drawing("cast/feelings")
        under = (f"{name}_under",) if look == "open" else ()
        over = (name,) if look in ("sick", "worried") else (name, f"{name}_brows")
        ink = self._looks.face_ink
        return coloured_parts(art, under, ink) + eyes + coloured_parts(art, over, ink)

    def _look(self, channel: str, look: str) -> tuple[ColouredPart, ...]:
        if (own := self._looks.chosen(f"{channel}_{look}")) or look not in SHARED_LOOKS:
            return own
        under = self._looks.chosen(f"{channel}_{SHARED_LOOKS[look]}") if SHARED_LOOKS[look] else ()
        return under + shared_look(self._painter, f"{channel}_{look}")

    def _arm(self, at: Transform, side: int) -> None:
        self._joint(at, ARM_PARTS[side])

    def _legs(self, skeleton: Skeleton) -> None:
        for side in (1, 0):  # Lying, the left one is the nearer.
            self._joint(skeleton.legs[side], LEG_PARTS[side])

    def _torso(self, at: Transform, pose: Pose) -> None:
        if not self._body.expecting:
            self._joint(at, ("body",))
            return
        # Lying, the back stays on the mattress, and the tummy rises.
        at = at.then((20, 0), sx=1.1) if pose.stance == "lying" else at.about((0, -104), 0, *_SWELL)
        self._own(self._looks.own("body_round"), at)
        for piece, worn in zip(self._pieces, self._looks.outfit, strict=True):
            fitted = worn.at("body_round")
            parts = fitted or worn.at("body")
            self._painter.sprite(parts, at if fitted else at.then(sx=_ROUND), piece)

    def _limb(self, name: str, parent: Transform, origin: tuple[int, int], turn: float) -> None:
        if parts := self._looks.limb(name):
            x, y = parts[0][0].pivot
            at = parent.then((x - origin[0], y - origin[1]), turn)
            self._own(parts, at, self._bold)

    def _own(self, parts: tuple[ColouredPart, ...], at: Transform, bold: float = 1) -> None:
        if self._painter.touching:  # A coat's shapes reach past the fur that shows them.
            parts = tuple(one for one in parts if not is_coat(one[0].drawing))
        self._painter.sprite(parts, at, self._figure, bold)

    def _joint(
        self, at: Transform, names: tuple[str, ...], face: tuple[ColouredPart, ...] = ()
    ) -> None:
        """All that turns at one joint is one image, so that its layers cannot slip."""
        own = self._looks.own(*names) + face
        if not self._painter.touching:
            self._painter.sprite(own + self._looks.worn(*names), at, bold=self._bold)
            return
        self._own(own, at)
        for piece, worn in zip(self._pieces, self._looks.outfit, strict=True):
            self._painter.sprite(worn.at(*names), at, piece)
