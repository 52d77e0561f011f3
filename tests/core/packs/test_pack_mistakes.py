"""A pack's wrong value is refused where it comes in, under the pack's name, and play goes on."""

import dataclasses
import inspect
import itertools
import logging
import math
import os
import random
import sys

import pygame
import pytest

import cozypaw_host as api
from cozypaw_host._core.inputs import Pointer, Resize, Steps
from cozypaw_host._core.storage.document import decode
from cozypaw_host._game import Game, open_catalogue
from cozypaw_host._shells.desktop.canvas import Canvas
from cozypaw_host._shells.desktop.files import FileStore
from cozypaw_host._shells.web.descriptions import ImageNumbers
from cozypaw_host._shells.web.frames import encode
from cozypaw_host.testing import Player
from support.packs import yard

# Each hook and method of this pack does whatever the test puts into `does`.
PUPPET = """
does = {}

def run(name, *arguments):
    return does[name](*arguments) if name in does else None

class Any(Behaviour):
    pass

class Page(Activity):
    pass

for sort, base in ((Any, Behaviour), (Page, Activity)):
    for name in [name for name, one in vars(base).items() if callable(one)]:
        key = f"{base.__name__}.{name}"
        setattr(sort, name, lambda self, *arguments, key=key: run(key, *arguments))

@hookimpl
def cozypaw_targets(world, drag): return run("cozypaw_targets", world)
@hookimpl
def cozypaw_buttons(world): return run("cozypaw_buttons", world)
@hookimpl
def cozypaw_draw(world): return run("cozypaw_draw", world)
@hookimpl
def cozypaw_step(world): return run("cozypaw_step", world)
@hookimpl
def cozypaw_touch(world): return run("cozypaw_touch", world)
@hookimpl
def cozypaw_event(world): return run("cozypaw_event", world)
@hookimpl
def cozypaw_settled(world): return run("cozypaw_settled", world)
"""
KINDS = """Item("ball", art="blob", behaviours=[Any()]),
    Furniture("box", art="host:ui/chest", snaps=[Snap((0, -80))], behaviours=[Any()])"""
THINGS = 'furniture=[Put("box", (640, 560))], items=[Put("ball", (200, 700))]'
BOX = api.Box(560, 150, 720, 250)
GOOD = [
    api.Picture("blob", (300, 200)),
    api.Portrait("bunny_f", (300, 200), 80),
    api.Actor("bunny_f", (300, 400)),
    api.Rectangle(BOX, "#fff", outline="#000"),
    api.Line(((0, 0), (90, 90))),
    api.Text("hello", (300, 200)),
    api.Clip(BOX, (api.Picture("blob", (600, 200)),)),
]
GOOD_BUTTON = api.Button("go", BOX, GOOD[:1], lambda: None)
GOOD_TARGET = api.Target((640, 200), 0, lambda: None)
GOOD_ARGUMENTS = {
    **dict.fromkeys(["name", "key", "kind", "art", "wants"], "ball"),
    **dict.fromkeys(["part", "parts"], "lid"),
    **{"spot": "snap_0", "sound": "sfx_bell", "reaction": "giggle", "seconds": 0.1},
    **{"options": [1], "muted": False},
}


def nested(depth):
    return [nested(depth - 1)] if depth else []


def wrong_values(world):
    return [
        *(None, True, -1, 0, 1e7, 1e300, 10**400, math.nan, -math.inf, 1j),
        *("", "nonsense", "host:fly", "\ud800\0", b"x", object(), int, lambda *_: "x"),
        *((), (1,), (1, 2, 3, 4), ("a", "b"), (None, None), (1e9, math.nan), [[0, 0]], [None]),
        *({1: 2}, {"a": None}, {"a": "b"}, {"a": nested(100)}, {1, 2}, nested(100)),
        *(api.Box(0, 0, None, 1), api.Box(9, 9, 0, 0), api.Box(0, 0, 1e5, 1e5), world),
        *world.things("box"),
        *world.things("bunny_m"),
    ]


@pytest.fixture
def faulty(install):
    install("faulty", yard(KINDS.replace("\n", ""), THINGS, PUPPET))
    catalogue = open_catalogue(["faulty"])[0]
    return catalogue, sys.modules["pack_faulty"]


class Stage:
    """Plays on as in a window: faults are logged, and frames are rasterised."""

    def __init__(self, faulty, logged):
        (catalogue, self.pack), self._logged = faulty, logged
        self.game, self._canvas = Game(catalogue, FileStore.at(None)), Canvas()
        self.game.send(Resize(160, 90))
        self.world = self.game.engine.handle(
            self.game.engine.tree.entities["bunny_f"], "faulty"
        ).world
        self._screen = pygame.Surface((160, 90), depth=32)

    def frame(self):
        frame = self.game.frame()
        self.game.status()
        self._canvas.draw(frame, self._screen)
        encode(frame, ImageNumbers())

    def touch(self, *points):
        pixels = [self.game.engine.camera.to_pixels(point) for point in points]
        self.game.send(Pointer("down", 0, pixels[0]))
        for pixel in pixels[1:]:
            self.game.send(Pointer("move", 0, pixel))
            self.game.send(Steps(1))
            self.frame()
        self.game.send(Pointer("up", 0))

    def survives(self, case, *, drag=False):
        try:
            self.game.send(Steps(2))
            self.frame()
            if drag:
                self.touch(BOX.centre)
                self.touch(BOX.centre, (400, 300))
                self.touch(self.world.things("ball")[0].centre, (640, 300), (640, 500))
            self.game.send(Steps(8))
            self.pack.does.clear()
            self.game.engine.pages.close_all()
            assert not self.game.engine.tree.carried
            errors = (one for one in self._logged if one.levelno >= logging.ERROR)
            assert {getattr(one, "pack", None) for one in errors} <= {"faulty"}
            assert len(decode(self.game.plugins.save.snapshot())["characters"]) >= 8
        except Exception as error:
            error.add_note(f"With {case!r:.300}")
            raise


@pytest.fixture
def stage(faulty, monkeypatch):
    # The records stay out of pytest's report: xdist cannot send one with a lone surrogate.
    logged = []
    monkeypatch.setattr(logging.getLogger("cozypaw"), "filters", [logged.append])
    return Stage(faulty, logged)


def spoilt(value, wrong):
    """The value with each of its fields wrong in turn."""
    fields = (field.name for field in dataclasses.fields(value))
    return [dataclasses.replace(value, **{name: one}) for name in fields for one in wrong]


def some(cases, count):
    """A seeded sample keeps the test quick. COZYPAW_ALL_CASES=1 takes them all."""
    count = len(cases) if os.environ.get("COZYPAW_ALL_CASES") else min(count, len(cases))
    return random.Random(1).sample(cases, count)


@pytest.mark.parametrize("door", ["cozypaw_draw", "Activity.draw", "face", "Behaviour.draw"])
def test_wrong_shapes(stage, door):
    wrong = wrong_values(stage.world)
    for shape in some([*wrong, *(one for good in GOOD for one in spoilt(good, wrong))], 150):
        if door == "face":
            button = dataclasses.replace(GOOD_BUTTON, face=[shape])
            stage.pack.does["cozypaw_buttons"] = lambda world, button=button: [button]
        elif door == "Behaviour.draw":
            stage.pack.does[door] = lambda thing, sketch, shape=shape: sketch.add(shape)
            stage.world.unsaved.set(repaint=True)
        else:
            stage.pack.does[door] = lambda world, shape=shape: [shape]
        if door == "Activity.draw":
            stage.world.open(stage.pack.Page())
        stage.survives(shape)


@pytest.mark.parametrize(
    ("door", "good"),
    [
        ("cozypaw_buttons", GOOD_BUTTON),
        ("Activity.buttons", GOOD_BUTTON),
        ("cozypaw_targets", GOOD_TARGET),
        ("Activity.music", api.Music("sfx_bell")),
    ],
)
def test_wrong_buttons_targets_and_music(stage, door, good):
    for value in some(spoilt(good, wrong_values(stage.world)), 60):
        answer = value if door == "Activity.music" else [value]
        stage.pack.does[door] = lambda world, answer=answer: answer
        if door.startswith("Activity"):
            stage.world.open(stage.pack.Page())
        stage.survives(value, drag=True)


def test_wrong_answers_from_every_hook_and_method(stage):
    doors = [name for name in vars(stage.pack) if name.startswith("cozypaw_")]
    doors += (f"{s.__name__}.{n}" for s in (api.Behaviour, api.Activity) for n in methods(s))
    for door, answer in some([(d, a) for d in doors for a in wrong_values(stage.world)], 120):
        stage.pack.does[door] = lambda *_, answer=answer: answer
        if door.startswith("Activity"):
            stage.world.open(stage.pack.Page())
        stage.survives((door, answer), drag=True)


def methods(sort):
    return [name for name, _ in inspect.getmembers(sort, inspect.isfunction) if name[0] != "_"]


def calls(sort, world):
    """Of each method, with each argument wrong in turn."""
    (box,), (ball,) = world.things("box"), world.things("ball")
    good = {**GOOD_ARGUMENTS, "holder": box, "item": ball, "thing": ball, "activity": None}
    for method in methods(sort):
        parameters = list(inspect.signature(getattr(sort, method)).parameters.values())[1:]
        named = [p for p in parameters if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)]
        base = {p.name: good.get(p.name) for p in named if p.default is p.empty}
        for parameter, wrong in itertools.product(parameters, wrong_values(world)):
            if parameter.kind is parameter.VAR_POSITIONAL:
                yield method, (wrong,), {}
            else:
                yield method, (), {**base, parameter.name: wrong}


@pytest.mark.parametrize("sort", [api.Thing, api.Pet, api.World, api.State, api.Sketch])
def test_wrong_arguments_to_every_handle(stage, sort):
    (box,), (pet,) = stage.world.things("box"), stage.world.things("bunny_f")
    handles = {api.Thing: box, api.Pet: pet, api.World: stage.world, api.State: pet.pack_state}
    for case in some(list(calls(sort, stage.world)), 250):

        def call(handle, method=case[0], given=case[1], named=case[2]):
            getattr(handle, method)(*given, **named)

        if sort is api.Sketch:
            stage.pack.does["Behaviour.draw"] = lambda thing, sketch, call=call: call(sketch)
            stage.world.unsaved.set(repaint=True)
        else:
            stage.game.engine.faults.guard("faulty", call, handles[sort])
        stage.survives(case)


@pytest.mark.parametrize(
    ("door", "does", "words"),
    [
        (
            "cozypaw_buttons",
            lambda world: [dataclasses.replace(GOOD_BUTTON, box=tuple(BOX))],
            r"box= of Button\('go'\) must be a Box",
        ),
        (
            "cozypaw_step",
            lambda world: world.things("ball")[0].sparkle(at=world.things("box")[0]),
            r"at= of sparkle\(\) must be a point",
        ),
        (
            "cozypaw_targets",
            lambda world: [dataclasses.replace(GOOD_TARGET, distance=None)],
            "distance= of Target must be a number, not None",
        ),
    ],
)
def test_the_test_player_raises_the_mistake_with_the_packs_name(faulty, door, does, words):
    player = Player(["faulty"])
    faulty[1].does[door] = does
    with pytest.raises(Exception, match=f"^pack faulty: {words}"):
        player.drag("bunny_f", (640, 300))


def test_a_page_whose_flags_raise_is_closed(stage):
    page = type("Broken", (api.Activity,), {"pauses": property(lambda self: 1 / 0)})()
    stage.world.open(page)
    stage.game.send(Steps(2))
    assert not stage.game.status().page_open
