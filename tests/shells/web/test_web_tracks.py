"""The page's tracks.js, run by Node on the numbers that Python sends."""

import json
import random
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from cozypaw_host._core.draw_list import Clipped, Sprite
from cozypaw_host._core.formulas.trails import Trails
from cozypaw_host._core.inputs import STEP, Pointer, Steps
from cozypaw_host._shells import web
from cozypaw_host._shells.web.changes import Changes
from cozypaw_host._shells.web.descriptions import ImageNumbers
from support.dolls import scan_of
from support.family import add_drawing
from support.looking import carry

# For each [numbers, time, seconds since the last, fingers]: what shows, or an error's text.
_PLAY = """
import { readFileSync } from "node:fs";
import { eachOp } from "./ops.js";
import { Tracks } from "./tracks.js";
import { Trails } from "./trails.js";
const play = (tracks, trails) => ([numbers, time, seconds = 0, fingers = []]) => {
  const shown = [];
  try {
    if (numbers) tracks.take(Float64Array.from(numbers, Number));
    const note = (left, top) => ({ kind, image, x, y, turn, sx, sy, alpha, box }) =>
      shown.push(
        kind === "sprite" ? [left, top, image, x, y, turn, sx, sy, alpha] : [kind, ...(box ?? [])],
      );
    trails.advance(seconds);
    trails.place(fingers);
    tracks.play(time, trails, (ops, left, top) => eachOp(ops, note(left, top)));
  } catch (error) {
    return error.message;
  }
  return shown;
};
const runs = JSON.parse(readFileSync(0));
console.log(JSON.stringify(runs.map((run) => run.map(play(new Tracks(), new Trails())))));
"""
_KINDS = {"Panel": "panel", "Stroke": "stroke", "Words": "words", "Clipped": "clip"}


@pytest.fixture
def page(need, tmp_path):
    for name in ("ops.js", "tracks.js", "track.js", "formulas.js", "trails.js"):
        shutil.copy(Path(web.__file__).parent / "page" / name, tmp_path)
    (tmp_path / "package.json").write_text('{"type": "module"}')
    (tmp_path / "play.js").write_text(_PLAY)

    def play(*runs):
        command, given = [need("node"), tmp_path / "play.js"], json.dumps(runs)
        given = re.sub(r'(?<!")-?Infinity', r'"\g<0>"', given)
        done = subprocess.run(command, input=given, capture_output=True, text=True, timeout=120)
        assert done.stderr == ""
        return json.loads(done.stdout)

    return play


def listed(ops, x, y, images):
    for op in ops:
        if isinstance(op, Sprite):
            yield pytest.approx([x, y, images[op.image], *op[1:]], abs=1e-6)
        else:
            yield pytest.approx([_KINDS[type(op).__name__], *getattr(op, "box", ())], abs=1e-6)
        if isinstance(op, Clipped):
            yield from listed(op.ops, x, y, images)


class Listener:
    """Notes what the page is sent, and what it should then show."""

    def __init__(self, game):
        self.game, self.images = game, ImageNumbers()
        self.changes, self.trails = Changes(self.images), Trails()
        self.run, self.expected, self.timelines = [], [], []

    def follow(self, seconds):
        """Gives how many numbers were sent."""
        first = len(self.run)
        while seconds > 0:
            timeline = self.game.timeline()
            self.timelines.append(timeline)  # An image keeps its number only while it lives.
            numbers, rest = list(self.changes.encode(timeline)), timeline.rest or STEP
            for later in (0, rest * 0.7):
                # Each finger has moved on since the game heard of it.
                fingers = {
                    n: (x + 400 * later, y - later) for n, (x, y) in timeline.fingers.items()
                }
                time, passed = timeline.time + later * timeline.speed, later or rest * 0.3
                self.run.append([None if later else numbers, time, passed, [*fingers.items()]])
                self.trails.advance(passed)
                self.trails.place(fingers)
                layers = timeline.frame(later, self.trails).layers
                self.expected.append(
                    [op for x, y, ops in layers for op in listed(ops, x, y, self.images)]
                )
            self.game.send(Steps(round(rest / STEP)))
            seconds -= rest
        return sum(len(numbers or ()) for numbers, *_ in self.run[first:])


def test_the_page_plays_from_changes_what_the_game_has(page, exact):
    listener = Listener(exact._game)
    listener.follow(2)
    carry(exact, "kitten_f", (700, 150))
    listener.follow(0.5)
    exact._game.send(Pointer("up", 0))
    listener.follow(0.8)
    exact.press_button("right")
    listener.follow(0.2)
    exact.go("floor1/xray")
    exact.drag(exact.bring("bunny_f"), "xray_table")
    listener.follow(0.2)
    exact.press_button("elevator")
    listener.follow(0.1)
    exact.key("escape")
    listener.follow(1)
    assert page(listener.run) == [listener.expected]


def test_every_animation_gives_the_same_numbers_on_a_figure_a_baby_and_a_doll(page, exact):
    add_drawing(exact, scan_of("teddy"))
    engine, listener = exact._game.engine, Listener(exact._game)
    figures = [exact.bring("kitten_f"), exact.bring("kitten_baby"), *exact.find("paper")]
    assert len(figures) == 3 and not engine.pages
    for name in engine.catalogue.animations:
        for figure in figures:
            engine.animator.play(engine.entity(figure), name, seconds=0.25)
        listener.follow(0.15)
    assert page(listener.run) == [listener.expected]


def test_what_stands_still_is_sent_once(exact):
    exact.go("floor0/gift_shop")
    listener = Listener(exact._game)
    first = listener.follow(0.01)
    assert listener.follow(4) < 4 * first  # For 80 beats, in which a toy rolls to and fro.
    exact.press_button("settings")
    listener.follow(0.2)
    assert listener.follow(0.01) == 8


def test_numbers_that_make_no_sense_are_played_or_refused_and_never_hang(page, exact):
    listener, dice = Listener(exact._game), random.Random(1)
    listener.follow(0.01)
    exact.bring("kitten_f").react("wave")
    listener.follow(0.01)
    first, second = listener.run[0], listener.run[-2]
    runs = []
    for _ in range(150):
        numbers = list(second[0])
        for _ in range(3):
            wrong = dice.choice(["NaN", "Infinity", -1, -4, -5, -6, -7, -9, 0.5, 1e9, 0])
            numbers[dice.randrange(dice.choice([20, len(numbers)]))] = wrong
        runs.append([first, [numbers[: dice.choice([None, None, 40])], second[1]]])
    deep = [1, 0, 1, 0, 0, 0, 1, 7, 0, 0, 50_000, *[-5, 0, 0, 1, 1] * 10_000, 0, 0]
    *outcomes, (nested,) = page(*runs, [[deep, 0]])
    refusals = {last for _, last in outcomes if isinstance(last, str)}
    assert refusals == {nested} == {"The game sent a picture that cannot be read."}
