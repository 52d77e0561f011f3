"""Puts a finished drawing into the hospital. A replay calls the same functions."""

from __future__ import annotations

import math
from dataclasses import replace

from ..._api.geometry import Point
from ..._core.changes.building import Building
from ..._core.changes.newcomer import move_in
from ..._core.engine.engine import Engine
from ..._core.own.creations import PICTURE_SORTS, PictureSource
from ..._core.own.pictures import BACKGROUND
from ..._core.packs.loader import HOST
from ..._core.placement.floor import FRONT
from ..._core.recording.lines import DollSource
from ..._core.things.entity import Loose
from ..._plugins.save import SaveService
from .rehearsal import paper_figure

_PAPER_MIDDLE = (700, 360)  # Of the painting page.
_LANDING = (640, 478)
_FRONT_ROW = [(x, FRONT) for x in range(240, 1041, 40)]


def add_from_photo(engine: Engine, file: bytes) -> None:
    """It hops in and cheers once the pages close."""
    engine.report.note_doll("photo", file)
    model, room = paper_figure(engine, engine.pictures.add(file)), engine.camera.room
    assert model.body
    name, body = engine.tree.new_id(model.kind.name), replace(model.body, added=True)
    doll = replace(model, id=name, place=Loose(room, _LANDING), body=body)
    engine.tree.add(doll)
    engine.tree.touch(doll)
    engine.do.move(doll, engine.floor.landing(doll, room, _clearing(engine)), hop=True)
    engine.do.cheer(doll)


def add_from_painting(engine: Engine, file: bytes) -> None:
    engine.report.note_doll("painting", file)
    move_in(engine, paper_figure(engine, engine.pictures.add(file)), _PAPER_MIDDLE)


def add_own_picture(engine: Engine, source: DollSource, becomes: str, file: bytes) -> None:
    """`becomes` is its sort, and after a space the child's room that it is for, if not the one in
    view. What needs a wall goes to her first room, or to a new one."""
    engine.report.note_doll(source, file, becomes)
    sort, _, room = becomes.partition(" ")
    origin: PictureSource = "photo" if room else "cut_out"
    own, room = engine.own, room or engine.camera.room
    if sort not in PICTURE_SORTS:  # A recording can say anything.
        return
    name = own.add_picture(sort, file, "painting" if source == "painted_thing" else origin)
    if room not in own.rooms and sort in ("picture", BACKGROUND):
        room = next(iter(own.rooms), None) or own.add_room() or ""
        engine.go(room)
    if room in own.rooms:
        Building(engine, room).add_picture(name)
    else:
        engine.do.make(engine.catalogue.kinds[f"{HOST}:{name}"], engine.camera.room, _LANDING)


def replace_picture(engine: Engine, save: SaveService | None, old: str, file: bytes) -> None:
    """For each figure that has the picture with the key `old`."""
    engine.report.note_doll("dots", file, old)
    key = engine.pictures.add(file)
    for figure in engine.tree.entities.values():
        if figure.body and figure.body.picture == old:
            figure.body.picture = key
            engine.tree.changed(figure)
    if save:
        save.erase_unused([old])


def _clearing(engine: Engine) -> Point:
    """At the very front, where nobody hides the newcomer, and as clear of others as can be."""
    roots = engine.tree.roots[engine.camera.room]
    taken = [engine.layout.frame(root)[:2] for root in roots if not root.is_item]

    def space(point: Point) -> float:
        nearest = min((math.dist(point, other) for other in taken), default=0)
        return min(nearest, 190) - abs(point[0] - _LANDING[0]) / 100

    return max(_FRONT_ROW, key=space)
