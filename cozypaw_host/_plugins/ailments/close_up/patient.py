"""The patient on the page: upright in its own looks and outfit, with its signs, and reacting."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import Literal, TypeAlias

from ...._api.ailments import BodyPart
from ...._api.geometry import Point
from ...._api.shapes import Picture, Shape
from ...._core.changes.feelings import say
from ...._core.engine.engine import Engine
from ...._core.figures.rig import Pose, Skeleton, rest_pose
from ...._core.packs.loader import HOST
from ...._core.painting.figure_parts import ink_of
from ...._core.puppets.ailment_signs import BODY_PARTS
from ...._core.puppets.model import HEIGHT, Model
from ...._core.things.entity import Entity, Loose
from ...._core.things.transform import Transform

# "couch": it sits beside the screen. "face" and "whole": the work is done on the patient itself.
View: TypeAlias = Literal["couch", "face", "whole"]

FACE_ZOOM = 4
_SEAT, _FACE, _FEET = (240, 566), (600, 384), (640, 676)
_ON_COUCH = {"baby": 3.1, "child": 2.4}
_GROWN_ON_COUCH, _WHOLE, _WHOLE_BABY, _MOST_ZOOM = 2.1, 2.5, 4.25, 7
_WIDEST, _TALLEST = 400, 500  # Of a paper doll on the couch.
_GAZE = 260  # Its eyes turn fully to what is so far away.
_SWALLOWED = 0.52


class Patient:
    """It draws a copy of the figure, since the hospital stands still and the figure may lie."""

    def __init__(self, engine: Engine, figure: Entity, view: View) -> None:
        self._engine, self._figure = engine, figure
        self._reaction: tuple[str, float, float] = ("", 0, 0)  # With its start and its end.
        self.colours = {
            **engine.catalogue.colours(figure.kind),
            **figure.colours,
            **ink_of(engine.catalogue, figure.kind, figure.colours),
        }
        self.show(view)

    def show(self, view: View) -> None:
        """Take that place on the page, looking as the figure now does."""
        figure = self._figure
        assert figure.body
        seat = figure if view == "couch" else None  # What is above anything sits.
        self._copy = replace(
            figure,
            place=Loose(figure.room, (0, 0), seat),
            body=replace(figure.body),
            guests=figure.worn(),
            animations={},
        )
        self.view, self._base = view, self._placed(view)
        self.at_rest = self._skeleton(rest_pose(self._copy))

    def take_heart(self) -> None:
        """It no longer looks ill or upset, though its signs stay."""
        assert self._copy.body
        self._copy.body.health, self._copy.body.feeling = "well", None

    def react(self, animation: str, time: float, pack: str = HOST) -> None:
        """A sleeper only dreams. One that is playing goes on."""
        assert self._copy.body
        if self._copy.body.asleep:
            animation, pack = "dream", HOST
        known = self._engine.catalogue.animation(animation, pack)
        if known.id == self._reaction[0] and time < self._reaction[2] - 0.3:
            return
        self._reaction = (known.id, time, time + known.declared.seconds)
        for at, sound in known.sounds:
            if not at:
                say(self._engine, self._figure, self._engine.catalogue.sound(sound, known.pack)[0])

    def posed(self, time: float, watching: Point | None, *, gaping: bool) -> tuple[Pose, Skeleton]:
        name, start, end = self._reaction
        progress = (time - start) / (end - start) if time < end else 0
        layers, now = self._engine.animator.layers, self._engine.clock.time + time
        pose = layers.rehearsal(self._copy, now, name if time < end else "", progress)
        if self.view == "face":  # So large, the usual motion would carry the targets away.
            pose = replace(pose, hop=pose.hop / 6, head=pose.head / 3, nod=pose.nod / 2, lean=0)
        assert self._copy.body
        if watching and not self._copy.body.asleep:
            x, y = (goal - eye for goal, eye in zip(watching, self.at_rest.face, strict=True))
            far = max(math.hypot(x, y), _GAZE)
            pose = replace(pose, look=(x / far, y / far))
        if gaping:
            pose = replace(pose, mouth="open")
        return pose, self._skeleton(pose)

    def shapes(self, pose: Pose, skeleton: Skeleton, without: str = "") -> list[Shape]:
        """`without` is the ailment whose signs are left out."""
        figure, base, ailments = self._copy, self._base, self._engine.ailments
        assert figure.body
        shapes: list[Shape] = [Model(figure.id, base[:2], HEIGHT * base.sy, figure, pose)]
        for condition, known in ailments.of(figure):
            art = ailments.drawing(known)
            for part in () if condition.ailment == without else BODY_PARTS:
                if sign := ailments.sign(figure, condition, part):
                    shapes.append(self._sign(art.name, sign.name, skeleton, part))
            toy, place = ailments.swallowed_picture(condition), art.parts.get("swallowed")
            if toy and place and condition.ailment != without:
                at = skeleton.joint("body").then(place.pivot)
                shapes.append(toy.placed(at[:2], scale=round(at.size * _SWALLOWED, 1)))
        if figure.body.asleep:
            shapes.append(Picture("ui/moon", self.at_rest.head.apply((80, -70)), scale=2))
        return shapes

    def _sign(self, art: str, name: str, skeleton: Skeleton, part: BodyPart) -> Picture:
        at = skeleton.joint(part)
        scale = (round(at.sx, 2), round(at.sy, 2))
        return Picture(art, at[:2], part=name, turn=at.turn, scale=scale, colours=self.colours)

    def _skeleton(self, pose: Pose) -> Skeleton:
        return self._engine.layout.posed(self._copy, self._base, pose)

    def _placed(self, view: View) -> Transform:
        figure, layout = self._copy, self._engine.layout
        assert figure.body
        if view == "face":
            face = layout.posed(figure, Transform(), rest_pose(figure)).joint("head")
            zoom = min(FACE_ZOOM / face.size, _MOST_ZOOM)
            return Transform(_FACE[0] - face.x * zoom, _FACE[1] - face.y * zoom, 0, zoom, zoom)
        if view == "whole":
            zoom = _WHOLE_BABY if figure.body.baby else _WHOLE
            return Transform(*_FEET, 0, zoom, zoom)
        zoom = _ON_COUCH.get(figure.body.age, _GROWN_ON_COUCH)
        if self._engine.pictures.doll_of(figure):
            box = layout.own_box(figure)
            zoom = min(zoom * 1.2, _WIDEST / box.width, _TALLEST / box.height)
        return Transform(*_SEAT, 0, zoom, zoom)
