import pygame
import pytest

from cozypaw_host._api.geometry import Box
from cozypaw_host._core.draw_list import Panel
from cozypaw_host._shells.desktop.shapes import panel_bitmap


@pytest.mark.parametrize("radius", [0, 12])
@pytest.mark.parametrize("outline", [None, "#4a3b47"])
def test_a_rectangle_has_exactly_its_colour_and_hides_what_is_behind(radius, outline):
    panel = Panel(Box(0, 0, 90, 60), "#fff1df", radius, outline, 4, 1)
    assert panel_bitmap(panel, (90, 60), 1).surface.get_at((45, 30)) == pygame.Color("#fff1df")
