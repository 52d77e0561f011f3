"""Rectangles, lines and words as smooth bitmaps."""

from __future__ import annotations

import io
import itertools
import math
from importlib.resources import files

import pygame

from ..._core.art.bounds import around
from ..._core.draw_list import Panel, Stroke, Words
from .bitmaps import Bitmap
from .raster import rasterise

_FONT = ("fontpkg_varela_round", "files/VarelaRound-Regular.ttf")
_BASELINE = 0.35  # Below the middle of a line, in shares of its size.
_SHARP_ENOUGH = 4  # A power of two: smoothscale dims colours by any other factor.


def panel_bitmap(panel: Panel, size: tuple[int, int], scale: float) -> Bitmap:
    """Only one corner is drawn large and shrunk; the rest is mirrored and stretched from it."""
    radius = min(round(panel.radius * scale), size[0] // 2, size[1] // 2)
    edge = panel.outline_width * scale if panel.outline else 0
    corner = max(radius, math.ceil(edge)) + 1
    small = (min(size[0], 2 * corner + 1), min(size[1], 2 * corner + 1))
    quarter = [(side + 1) // 2 for side in small]
    large = pygame.Surface([side * _SHARP_ENOUGH for side in quarter], pygame.SRCALPHA)
    whole = pygame.Rect((0, 0), [side * _SHARP_ENOUGH for side in small])
    for colour, inset in ((panel.outline, 0.0), (panel.fill, edge)):
        if colour:
            rect = whole.inflate([-2 * round(inset * _SHARP_ENOUGH)] * 2)
            pygame.draw.rect(
                large, colour, rect, border_radius=max(0, round((radius - inset) * _SHARP_ENOUGH))
            )
    surface = _mirrored(pygame.transform.smoothscale(large, quarter), small)
    if panel.alpha < 1:
        surface.fill([round(max(panel.alpha, 0) * 255)] * 4, special_flags=pygame.BLEND_RGBA_MULT)
    opaque = panel.alpha >= 1 and not radius
    if opaque:
        solid = pygame.Surface(small, depth=32)
        solid.blit(surface, (0, 0))
        surface = solid
    return Bitmap(_widened(_widened(surface, size[0], 0), size[1], 1), 0, 0, opaque)


def _mirrored(quarter: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    whole = pygame.Surface(size, pygame.SRCALPHA)
    for right, below in itertools.product((False, True), repeat=2):
        at = (right * (size[0] - quarter.width), below * (size[1] - quarter.height))
        whole.blit(pygame.transform.flip(quarter, right, below), at, None, pygame.BLEND_RGBA_MAX)
    return whole


def _widened(surface: pygame.Surface, length: int, axis: int) -> pygame.Surface:
    def pair(along: int, across: int) -> tuple[int, int]:
        return (along, across) if axis == 0 else (across, along)

    have, across = surface.size[axis], surface.size[1 - axis]
    if have >= length:
        return surface
    half = have // 2
    wide = pygame.transform.scale(
        surface.subsurface(pair(half, 0), pair(1, across)), pair(length, across)
    )
    for source, target in ((0, 0), (have - half, length - half)):
        area = pygame.Rect(pair(target, 0), pair(half, across))
        wide.fill((0, 0, 0, 0), area)
        wide.blit(surface, area, (pair(source, 0), area.size), pygame.BLEND_RGBA_MAX)
    return wide


def stroke_bitmap(stroke: Stroke, scale: float) -> Bitmap:
    box = around([(x * scale, y * scale) for x, y in stroke.points]).grown(stroke.width * scale)
    left, top = math.floor(box.left), math.floor(box.top)
    width, height = math.ceil(box.right) - left + 1, math.ceil(box.bottom) - top + 1
    points = " ".join(
        f"{x * scale - left},{y * scale - top}" for x, y in (stroke.points[0], *stroke.points)
    )
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
        f'<polyline points="{points}" fill="none" stroke="{stroke.colour}" '
        f'opacity="{stroke.alpha}" stroke-width="{stroke.width * scale}" '
        'stroke-linecap="round" stroke-linejoin="round"/></svg>'
    )
    return Bitmap(pygame.image.load(io.BytesIO(rasterise(svg)), "png").premul_alpha(), left, top)


def words_bitmap(words: Words, scale: float) -> Bitmap:
    pygame.font.init()
    text, size = words.text.replace("\0", ""), max(1, round(words.size * scale))
    font = pygame.font.Font(str(files(_FONT[0]) / _FONT[1]), size)
    while words.width and size > 1 and (width := font.size(text)[0]) > words.width * scale:
        font.point_size = size = max(1, min(size - 1, int(size * words.width * scale / width)))
    drawn = font.render(text, True, words.colour)
    # Text surfaces have padded rows, which premul_alpha does not expect.
    surface = pygame.Surface(drawn.size, pygame.SRCALPHA)
    surface.blit(drawn, (0, 0), special_flags=pygame.BLEND_RGBA_MAX)
    return Bitmap(surface.premul_alpha(), -surface.width / 2, size * _BASELINE - font.get_ascent())
