"""Compares what a shell plays from timelines with what the game shows at each step."""

from cozypaw_host._core.draw_list import Clipped, Sprite
from cozypaw_host._core.inputs import STEP, Steps
from cozypaw_host._core.painting.host_shapes import placed
from cozypaw_host._core.things.transform import Transform

_LEEWAY = (1e-4,) * 6  # Of x, y, turn, both stretches and alpha.


def assert_alike(played, plain, leeway=_LEEWAY):
    _assert_ops_alike(*(_on_screen(frame) for frame in (played, plain)), leeway)


def _on_screen(frame):
    shifts = (Transform(x / frame.scale, y / frame.scale) for x, y, _ in frame.layers)
    layers = zip(frame.layers, shifts, strict=True)
    return [placed(op, shift) for layer, shift in layers for op in layer.ops]


def _assert_ops_alike(played, plain, leeway):
    assert [type(op) for op in played] == [type(op) for op in plain]
    for one, other in zip(played, plain, strict=True):
        if isinstance(one, Sprite):
            assert one.image is other.image, (one.image.names, other.image.names)
            gaps = zip(one[1:], other[1:], leeway, strict=True)
            assert all(abs(a - b) <= most for a, b, most in gaps), (one.image.names, one, other)
        elif isinstance(one, Clipped):
            _assert_ops_alike(one.ops, other.ops, leeway)
        else:
            assert _rounded(one) == _rounded(other)


def _rounded(value):
    if isinstance(value, tuple):
        return [_rounded(one) for one in value]
    return round(value + 1e-5, 2) if isinstance(value, float | int) else value


def play_along(game, seconds, leeway=_LEEWAY):
    """Ask for a timeline only when the last one's rest is over, and compare at every step.

    Gives the timelines.
    """
    timelines, alone, pointers = [game.timeline()], 0, game.screen.pointers
    for _ in range(round(seconds / STEP)):
        game.send(Steps(1))
        alone += 1
        if (alone + 0.5) * STEP > timelines[-1].rest:
            timelines.append(game.timeline())
            alone = 0
        # Under a brief rest the game may change at any step, which shows with the next timeline.
        if not alone or timelines[-1].rest > 2.5 * STEP:
            assert_alike(timelines[-1].frame(alone * STEP, pointers.trails()), game.frame(), leeway)
    return timelines
