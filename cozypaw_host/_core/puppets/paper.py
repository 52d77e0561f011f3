"""Draws a paper doll from its own pieces, with a puppet's expressions and outfit fitted to it."""

from __future__ import annotations

from ..art.images import ColouredPart, palette
from ..dolls.anatomy import ARMS, HEAD, LEGS, TRUNK
from ..dolls.doll import Doll
from ..dolls.file import EYES, MOUTH
from ..dolls.skeleton import DollSkeleton
from ..figures.rig import Pose, Skeleton
from ..packs.animations import SHARED_LOOKS
from ..painting.figure_parts import ARM_PARTS, LEG_PARTS, WornParts, coloured_parts
from ..painting.painter import Painter
from ..things.entity import HANDS, LAYERS, Entity
from ..things.health import PICTURES
from ..things.motions import REACH
from ..things.transform import Transform
from .puppet import Puppet, feeling_around, pieces_shown, shared_look

_FACE_ART = "cast/doll_face"
_ROUND = 1.14


def puppet_of(painter: Painter, figure: Entity) -> Puppet | PaperDoll:
    doll = painter.engine.pictures.doll_of(figure)
    return PaperDoll(painter, figure, doll) if doll else Puppet(painter, figure)


class PaperDoll:
    """It is asked for its parts in the same order as a `Puppet`."""

    def __init__(self, painter: Painter, figure: Entity, doll: Doll) -> None:
        assert figure.body
        self._painter, self._figure, self._body, self._doll = painter, figure, figure.body, doll
        self._outfit = {
            piece: WornParts(painter.engine.catalogue, piece.kind, piece.body_place, piece.tint)
            for piece in pieces_shown(figure)
        }

    def trunk(self, skeleton: Skeleton, pose: Pose) -> None:
        """All of the drawing. The edges come first, so that they show as one outline."""
        assert isinstance(skeleton, DollSkeleton)
        self._skeleton, fit = skeleton, skeleton.fit
        trunk = skeleton.pieces[TRUNK]
        if self._body.expecting:
            trunk = trunk.about(skeleton.anatomy.trunk.centre, sx=_ROUND)
        others = [(name, at) for name, at in skeleton.pieces.items() if name != TRUNK]
        for edge in (True, False):
            for name, at in (*others, (TRUNK, trunk)):
                self._piece(name, at, edge=edge)
        self._face(skeleton.pieces.get(HEAD, skeleton.pieces[TRUNK]), pose)
        for leg, names in zip(LEGS, LEG_PARTS, strict=True):
            self._dress_limb(leg, names)
        for piece in self._outfit:
            if piece.body_place == "neck":
                frame = fit.collar
            else:
                frame = fit.tummy if _is_dressing(piece) else fit.clothes
            self._wear(piece, trunk.then(frame[:2], *frame[2:]), "body")

    def arm(self, skeleton: Skeleton, side: int) -> None:
        """What is worn on it. The arm itself comes again only where it must lie over a quilt,
        or reaches over the trunk."""
        name, places = ARMS[side], {piece.body_place for piece in self._outfit}
        places |= {condition.on for condition in self._body.conditions}
        shown = skeleton.lying and (name in places or self._figure.guest(HANDS[side]))
        reaching = self._figure.animations.get(REACH)
        if (shown or (reaching and reaching.detail.side == side)) and (
            at := self._skeleton.pieces.get(name)
        ):
            self._piece(name, at, edge=True)
            self._piece(name, at)
        self._dress_limb(name, ARM_PARTS[side])

    def head(self, at: Transform, pose: Pose) -> None:
        skeleton = self._skeleton
        hat, face = skeleton.on(HEAD, skeleton.fit.hat), skeleton.joint("head")
        if self._body.baby:  # Such as the tuft that tells it from its twin.
            colours = palette(self._figure.colours)
            for art in self._painter.engine.catalogue.features(self._body.features):
                self._painter.sprite(coloured_parts(art, ("head",), colours), hat)
        for piece in self._outfit:
            if piece.body_place == "mouth":
                frame = skeleton.on(HEAD, skeleton.fit.mouth).then((0, -26))
            else:
                frame = face if piece.body_place == "eyes" or _is_dressing(piece) else hat
            self._wear(piece, frame, "head")
        if skeleton.anatomy.face is None:
            self._stickers(skeleton.pieces[TRUNK], at.alpha)

    def portrait(self, at: Transform, size: float, pose: Pose) -> None:
        """All of it as it was drawn, with its expression, in a square of that size."""
        drawing = self._doll.drawing
        (x, y), scale = (
            drawing.box.centre,
            min(1.15, size / max(drawing.box.width, drawing.box.height)),
        )
        whole = at.then(sx=scale, sy=scale).then((-x, -y))
        self._painter.drawing(drawing, whole)
        self._face(whole, pose)
        if self._doll.anatomy.face is None and self._body.feeling:
            corner = at.then((size / 3, -size / 4), 8, size / 200, size / 200)
            self._painter.art(f"ui/feeling_{self._body.feeling}", corner)

    def _piece(self, name: str, at: Transform, *, edge: bool = False) -> None:
        doll = self._doll
        for part in doll.parts(name, edge=edge):
            pivot = doll.anatomy.pivot(name) if doll.has_dots else part.pivot
            self._painter.sprite(((part, ()),), at.then(pivot), None if edge else self._figure)

    def _face(self, head: Transform, pose: Pose) -> None:
        """Its own open eyes and its own smile show. For all others, those are covered."""
        painter, doll = self._painter, self._doll
        if painter.touching or doll.anatomy.face is None:
            return
        art, blank = painter.engine.catalogue.drawing(_FACE_ART), not doll.has(EYES)
        face, mouth = (head.then(at[:2], *at[2:]) for at in (doll.fit.face, doll.fit.mouth))
        bold = 1.5 if doll.fit.face.sx < 0.6 else 1
        for name, looks, usual in ((MOUTH, pose.mouth, "smile"), (EYES, pose.eyes, "open")):
            for look in painter.each(looks):
                if SHARED_LOOKS.get(look, look) != usual and doll.has(name):
                    self._piece(name, head)
        for look in painter.each(pose.mouth):
            if (own := SHARED_LOOKS.get(look, look)) != "smile" or blank:
                painter.sprite(coloured_parts(art, (f"mouth_{own}",), ()), mouth, bold=bold)
            painter.sprite(shared_look(painter, f"mouth_{look}"), mouth.then((0, -26)), bold=bold)
        for look in painter.each(pose.eyes):
            over: tuple[ColouredPart, ...] = ()
            if (own := SHARED_LOOKS.get(look, look)) != "open" or blank:
                over = coloured_parts(art, (f"eyes_{own}",), ())
            over += shared_look(painter, f"eyes_{look}")
            if feeling := feeling_around(look, pose.feeling):
                names = (feeling, *([] if look in ("sick", "worried") else [f"{feeling}_brows"]))
                over += coloured_parts(painter.engine.catalogue.drawing("cast/feelings"), names, ())
            if self._body.sniffly:
                over += coloured_parts(art, ("sniffles",), ())
            painter.sprite(over, face, bold=bold)

    def _stickers(self, at: Transform, alpha: float) -> None:
        """They tell how a doll without a face feels."""
        box, body, size = self._doll.anatomy.box, self._body, 0.44 if self._body.baby else 0.65
        if not body.asleep and (body.sniffly or body.health == "tired"):
            corner = at.apply((max(box.left, -62), box.top * 0.86))
            self._painter.art(PICTURES[body.health], Transform(*corner, -10, size, size, alpha))
        if body.feeling:
            corner = at.apply((min(box.right, 66), box.top * 0.86))
            self._painter.art(
                f"ui/feeling_{body.feeling}", Transform(*corner, 8, size, size, alpha)
            )

    def _dress_limb(self, limb: str, names: tuple[str, ...]) -> None:
        skeleton = self._skeleton
        fit = skeleton.fit.limbs[limb]
        for piece in self._outfit:
            if piece.body_place == "feet":
                frame = fit.end
            elif piece.body_place == limb:
                frame = fit.dressing
            elif limb in skeleton.pieces or not self._doll.has_dots:
                frame = fit.sleeve
            else:
                continue
            self._wear(piece, skeleton.on(limb, frame), *names)

    def _wear(self, piece: Entity, at: Transform, *names: str) -> None:
        self._painter.sprite(self._outfit[piece].at(*names), at, piece)


def _is_dressing(piece: Entity) -> bool:
    """Whether it is stuck on, as a plaster is, and so keeps its shape."""
    on_tummy = piece.body_place == "body" and piece.spot != LAYERS[0]
    return len(piece.kind.body_places) > 1 or (on_tummy and not piece.is_a("for_baby"))
