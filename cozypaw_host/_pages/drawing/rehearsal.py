"""A doll shows on a page how it will move."""

from __future__ import annotations

import math
from bisect import bisect
from itertools import accumulate

from ..._api.declarations import Species
from ..._api.geometry import Point
from ..._core.engine.engine import Engine
from ..._core.packs.loader import HOST
from ..._core.puppets.model import Model
from ..._core.things.entity import Body, Carried, Entity, Loose

_SCENES = (
    ("wave", 1.8),
    ("rest", 0.6),
    ("dangle", 2.2),
    ("cheer", 1.3),
    ("yawn", 1.7),
    ("rest", 0.8),
)


def paper_figure(engine: Engine, picture: str) -> Entity:
    """One that is not in the tree of things."""
    kind = engine.catalogue.kind("paper", HOST, Species)
    return Entity(kind.name, kind, Loose(engine.camera.room, (0, 0)), Body(picture=picture))


def rehearsing(engine: Engine, picture: str, time: float, feet: Point, height: float) -> Model:
    figure, ends = paper_figure(engine, picture), [*accumulate(length for _, length in _SCENES)]
    index = bisect(ends, time % ends[-1])
    scene, length = _SCENES[index]
    progress, swing = 1 - (ends[index] - time % ends[-1]) / length, 0.0
    if scene == "dangle":
        assert isinstance(figure.place, Loose)
        figure.place = Carried(figure.room, (0, 0), figure.place)
        swing = 16 * math.sin(progress * 2 * math.tau)
        feet = (feet[0], feet[1] - 22 * math.sin(progress * math.pi))
    name = "" if scene in ("rest", "dangle") else scene
    pose = engine.animator.layers.rehearsal(figure, time, name, progress, swing)
    pose.hop *= 0.5
    return Model("", feet, height, figure, pose)
