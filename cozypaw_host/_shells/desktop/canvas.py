"""Draws frames on a surface, and redraws only where one differs from the last."""

from __future__ import annotations

import time
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import pygame

from ..._api.geometry import Box
from ..._core.draw_list import Clipped, Frame, Op, Panel, Sprite, Stroke, Words
from .bitmaps import Bitmap, Bitmaps, Budget
from .cache import Cache
from .shapes import panel_bitmap, stroke_bitmap, words_bitmap

_MOST_PATCHES = 24
_SHAPES_MB = 12
_UNDRAWN = "#fff1df"


class _Blit:
    """Compared by identity, which is quick: an unchanged operation keeps its blits."""

    __slots__ = ("arguments", "key", "rect")

    def __init__(self, bitmap: Bitmap, rect: pygame.Rect, area: pygame.Rect | None = None) -> None:
        flags = 0 if bitmap.opaque else pygame.BLEND_PREMULTIPLIED
        self.rect = rect
        self.arguments: Any = (bitmap.surface, rect.topleft, area, flags)
        self.key = (bitmap.surface, rect.topleft, area and tuple(area))


class _Layer(NamedTuple):
    """As it was last drawn."""

    x: int
    y: int
    ops: Sequence[Op]
    blits: list[list[_Blit]]  # For each operation.


class Canvas:
    def __init__(self, cache: Cache | None = None) -> None:
        self._cache = cache
        self.bitmaps = Bitmaps(1, cache)
        self.complete = True  # Whether the last frame left nothing for later.
        self._shapes = Budget(_SHAPES_MB)
        self._known: list[_Layer] = []
        self._shown: list[_Blit] = []
        self._until: float | None = None

    def shown(self) -> list[Any]:
        """The last frame, as arguments for `Surface.blits`."""
        return [blit.arguments for blit in self._shown]

    def forget_screen(self) -> None:
        self._shown = []

    def draw(self, frame: Frame, screen: pygame.Surface, until: float | None = None) -> bool:
        """Whether anything changed. With `until`, what is not ready by then is left for later."""
        if frame.scale != self.bitmaps.scale:
            self.bitmaps, self._known = Bitmaps(frame.scale, self._cache), []
            self._shapes = Budget(_SHAPES_MB * max(1.0, frame.scale**2))
        self._until, self.complete = until, True
        blits = self._blits(frame)
        patches, self._shown = self._patches(blits, screen.get_rect()), blits
        rects = [blit.rect for blit in blits] if patches else []
        for patch in patches:
            screen.set_clip(patch)
            if not self.complete:
                screen.fill(_UNDRAWN)
            screen.blits([blits[i].arguments for i in patch.collidelistall(rects)], doreturn=False)
        screen.set_clip(None)
        if not self.complete:
            self._known, self._shown = [], []
        return bool(patches)

    def _blits(self, frame: Frame) -> list[_Blit]:
        known, self._known = self._known, []
        for index, (x, y, ops) in enumerate(frame.layers):
            before = known[index] if index < len(known) and known[index][:2] == (x, y) else None
            if before and len(before.ops) == len(ops):  # As a rule, and quicker than hashing them.
                trios = zip(ops, before.ops, before.blits, strict=True)
                placed = [
                    blits if op is old or op == old else self._placed(op, x, y, None)
                    for op, old, blits in trios
                ]
            else:
                kept = dict(zip(before.ops, before.blits, strict=True)) if before else {}
                placed = [kept.pop(op, []) or self._placed(op, x, y, None) for op in ops]
            self._known.append(_Layer(x, y, tuple(ops), placed))
        return [blit for layer in self._known for blits in layer.blits for blit in blits]

    def _patches(self, blits: list[_Blit], whole: pygame.Rect) -> list[pygame.Rect]:
        shown = self._shown
        new = set(blits).difference(shown)
        # A motion of less than a pixel gives new blits that look as the old ones did.
        gone = {blit.key: blit for blit in set(shown).difference(blits)}
        twins = {blit: gone.pop(blit.key) for blit in new if blit.key in gone}
        changed = new.difference(twins)
        staying = [twins.get(blit, blit) for blit in blits if blit not in changed]
        stays = set(staying)
        if not shown or staying != [blit for blit in shown if blit in stays]:
            return [whole]
        patches = _merged(blit.rect.clip(whole) for blit in (*changed, *gone.values()))
        return patches if len(patches) <= _MOST_PATCHES else [patches[0].unionall(patches)]

    def _must_wait(self, sprite: Sprite, until: float) -> bool:
        if self.bitmaps.is_ready(sprite):
            return False
        slow = sprite.image.backdrop and self.bitmaps.is_coming(sprite)
        return slow or time.perf_counter() > until

    def _placed(self, op: Op, x: int, y: int, clip: pygame.Rect | None) -> list[_Blit]:
        scale = self.bitmaps.scale
        bitmap: Bitmap
        if isinstance(op, Sprite):
            if self._until is not None and self._must_wait(op, self._until):
                self.complete = False
                return []
            bitmap, at = self.bitmaps.of(op), (op.x * scale, op.y * scale)
        elif isinstance(op, Clipped):
            inner = _pixels(op.box, scale).move(x, y)
            inner = inner if clip is None else inner.clip(clip)
            return [blit for one in op.ops for blit in self._placed(one, x, y, inner)]
        elif isinstance(op, Panel):
            rect = _pixels(op.box, scale)
            if not rect.width or not rect.height:
                return []
            look = (rect.size, op[1:])
            bitmap, at = (
                self._shapes.get(look, lambda: panel_bitmap(op, rect.size, scale)),
                rect.topleft,
            )
        elif isinstance(op, Stroke):
            bitmap, at = self._shapes.get(op, lambda: stroke_bitmap(op, scale)), (0, 0)
        else:
            assert isinstance(op, Words)  # A frame has no `When`.
            bitmap = self._shapes.get(op, lambda: words_bitmap(op, scale))
            at = (op.at[0] * scale, op.at[1] * scale)
        corner = (round(at[0] + bitmap.x) + x, round(at[1] + bitmap.y) + y)
        rect = pygame.Rect(corner, bitmap.surface.size)
        if clip is None:
            return [_Blit(bitmap, rect)]
        part = rect.clip(clip)
        return [_Blit(bitmap, part, part.move(-rect.x, -rect.y))] if part else []


def _pixels(box: Box, scale: float) -> pygame.Rect:
    left, top, right, bottom = (round(side * scale) for side in box)
    return pygame.Rect(left, top, right - left, bottom - top)


def _merged(rects: Iterable[pygame.Rect]) -> list[pygame.Rect]:
    patches: list[pygame.Rect] = []
    for rect in filter(None, rects):
        while (index := rect.collidelist(patches)) >= 0:
            rect = rect.union(patches.pop(index))
        patches.append(rect)
    return patches


def aside(frame: Frame, size: tuple[int, int], canvas: Canvas) -> pygame.Surface:
    """The whole frame, on a surface of its own."""
    surface = pygame.Surface(size, depth=32)
    canvas.forget_screen()
    canvas.draw(frame, surface)
    canvas.forget_screen()
    return surface


def rgb_of(frame: Frame, size: tuple[int, int], canvas: Canvas) -> bytes:
    return pygame.image.tobytes(aside(frame, size, canvas), "RGB")


def save_picture(frame: Frame, size: tuple[int, int], path: Path, canvas: Canvas) -> None:
    surface = aside(frame, size, canvas)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        pygame.image.save(surface, file, "png")
