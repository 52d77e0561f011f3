"""A frame that comes late loses none of the moves that waited for it."""

import pygame
import pytest

from support.dolls import assert_a_painted_ring, ring
from support.window import DOWN, MOVE, UP


@pytest.mark.parametrize("mouse", [False, True])
def test_a_circle_that_is_painted_within_one_frame_stays_round(window, mouse):
    for name in ("elevator", "maker", "paint"):
        window.tap(window.button(name))
        window.wait(0.8)
    pixels = [window.game.engine.camera.to_pixels(point) for point in ring(700, 350, 200)]
    kinds = (DOWN, MOVE, UP)
    if mouse:
        kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP)
    steps = [(kinds[0], pixels[0]), *((kinds[1], at) for at in pixels), (kinds[2], pixels[-1])]
    events = [
        pygame.event.Event(kind, pos=(x, y), touch_id=1, finger_id=1, x=x / 640, y=y / 400)
        for kind, (x, y) in steps
    ]
    window.shell.turn(events, 1.5)
    assert_a_painted_ring(window.closed(), 700, 350, 200)
