"""Finds the printed lines of ruled and squared paper: thin, straight, parallel and everywhere."""

from __future__ import annotations

import math
from functools import reduce
from itertools import compress
from statistics import median

from .planes import Plane, Steps

_RIDGE = 3  # Levels by which a line is darker than what lies two pixels beside it.
_PEN = 30  # Levels from which a stroke may hide a line.
_SLANTS = [step * 1.5 for step in range(-10, 11)]  # Degrees.
_LINE = (1, 2, 4, 8, 16, 24)  # Strides in pixels, which add up to the shortest line.
_ACROSS, _SHORTEST_MARGIN = (1, 2, 4, 8, 16, 32, 64, 128, 256), 150
_REACH = 22  # Half of the widest spacing.
_EVERYWHERE = 0.5  # The share of the paper that is that near a line.
_LEEWAY, _NOISE, _WARM = 1.45, 4, 8


def find(depths: list[Plane], bare: Plane) -> Steps[list[Plane]]:
    """How many levels deep the ruling may be in each colour. Plain paper gives no planes.

    `depths` has how much darker each pixel is than those around it.
    """
    depth, grid = reduce(Plane.higher, depths), bare.grid
    ridges, ruled = {}, {}
    for upright in (False, True):
        yield
        even = depth.smeared(*_step(upright, 0, 2)).smeared(*_step(upright, 0, 1))
        beside = (even.shifted(*_step(not upright, 0, far)) for far in (2, -2))
        ridges[upright] = (even - reduce(Plane.higher, beside)).at_least(_RIDGE)
        yield
        slants = yield from _slants(_joined(ridges[upright] & bare, upright), upright, bare)
        if slants:
            ruled[upright] = slants
    if not ruled:
        return []
    printed = [grid.flat(_NOISE)] * 3
    for upright, slants in ruled.items():
        crossed = _joined(ridges[upright] | depth.at_least(_PEN).grown(2), upright)
        lines = yield from straight_runs(crossed, upright, slants, _LINE)
        seen = _along(depth, upright, median(slants)) & lines
        yield
        usual = [_usual(one, lines & ridges[upright] & bare).lower(seen) for one in depths]
        printed = [one + more for one, more in zip(printed, usual, strict=True)]
    # A margin is darker than the rest, and runs across the ruling or along with it.
    for upright, ridge in ridges.items():
        yield
        red = (depths[1] - depths[0]).at_least(_WARM)
        ridge &= bare & ~shows(depths, printed) & (red | ~depth.at_least(_PEN))
        if margin := (yield from _margin(ridge, upright, median(slants))):
            usual = [_usual(one, margin & ridge, 0.7) & margin for one in depths]
            crossing = reduce(Plane.higher, printed)
            printed = [
                margin.choose(crossing + more, one)
                for one, more in zip(printed, usual, strict=True)
            ]
    return printed


def shows(depths: list[Plane], printed: list[Plane]) -> Plane:
    """Where nothing but the ruling makes the paper darker."""
    within = (most.at_least(depth) for depth, most in zip(depths, printed, strict=True))
    # Red, orange and yellow strokes are told from it by their colour, however faint they are.
    warm = (depths[1].higher(depths[2]) - depths[0]).at_least(_WARM)
    red_line = (printed[1] - printed[0]).at_least(1)
    return reduce(Plane.__and__, within) & (red_line | ~warm)


def _margin(ridges: Plane, upright: bool, near: float) -> Steps[Plane]:
    """The lines across the whole photo of which enough shows, whatever is drawn over them."""
    grid = ridges.grid
    ones = (ridges | ridges.shifted(*_step(not upright, 0, 1))).bits & grid.ones
    line, best = grid.flat(0), near
    for index, slant in enumerate(near + step * 0.4 for step in range(-9, 10)):
        counts = Plane(grid, ones)  # They outgrow a pixel's 8 bits, but not its 16.
        for far in _ACROSS:
            counts = Plane(grid, counts.bits + counts.slid(*_step(upright, slant, far)).bits)
        starts = Plane(grid, counts.bits >> 1 & grid.full).at_least(_SHORTEST_MARGIN // 2)
        if starts.area > line.area:
            line, best = starts, slant
        if index % 2:
            yield
    for far in (*_ACROSS, -64) if line else ():
        line |= line.slid(*_step(upright, best, -far))
    return line.grown(1)


def _along(depth: Plane, upright: bool, slant: float) -> Plane:
    """The depth that goes on in that direction, as that of a stroke across it does not."""
    lasting = depth.smeared(*_step(upright, slant, 1))
    for far in (2, 4, 8):
        lasting = lasting.lower(lasting.shifted(*_step(upright, slant, far)))
    for far in (-2, -4, -8, -4, 4):
        lasting = lasting.higher(lasting.shifted(*_step(upright, slant, far)))
    return lasting.mapped(level * _LEEWAY for level in range(256))


def _slants(ridges: Plane, upright: bool, bare: Plane) -> Steps[list[float]]:
    """Those at which lines run all over the sheet. Perspective gives it several."""
    starts = {}
    for index, slant in enumerate(_SLANTS):
        starts[slant] = _starts(ridges, upright, slant, _LINE)
        if index % 7 == 6:
            yield
    most = max(found.area for found in starts.values())
    slants = [slant for slant, found in starts.items() if found.area > most * 0.15]
    together = reduce(Plane.__or__, (starts[slant] for slant in slants), ridges.grid.flat(0))
    return slants if (together.grown(_REACH) & bare).area > _EVERYWHERE * bare.area else []


def straight_runs(
    ridges: Plane, upright: bool, slants: list[float], strides: tuple[int, ...]
) -> Steps[Plane]:
    """The straight runs of that length, each drawn on at both ends."""
    lines, beyond = ridges.grid.flat(0), sum(strides) * 3 // 4
    for index, slant in enumerate(slants):
        if line := _starts(ridges, upright, slant, strides):
            for far in (*(-far for far in strides), -beyond, beyond):
                line |= line.shifted(*_step(upright, slant, far))
            lines |= line
        if index % 3 == 2:
            yield
    return lines.grown(1)


def _starts(mask: Plane, upright: bool, slant: float, strides: tuple[int, ...]) -> Plane:
    """The pixels from which a straight run of that length lies wholly in the mask."""
    for far in strides:
        mask &= mask.slid(*_step(upright, slant, far))
    return mask


def _joined(ridges: Plane, upright: bool, gap: int = 2) -> Plane:
    """A pixel wider, and without the gaps where other lines cross."""
    for far in (1, 1, 2, 4)[: gap.bit_length()]:
        dx, dy = _step(upright, 0, far)
        ridges |= ridges.shifted(dx, dy) | ridges.shifted(-dx, -dy)
    return ridges | ridges.shifted(*_step(not upright, 0, 1))


def _step(upright: bool, slant: float, far: int) -> tuple[int, int]:
    aside = round(far * math.tan(math.radians(slant)))
    return (-aside, far) if upright else (far, aside)


def _usual(depth: Plane, where: Plane, share: float = 0.87) -> Plane:
    """Everywhere a level somewhat over what that share of the lines there stay below."""
    levels = sorted(compress(depth.values()[::3], where.values()[::3])) or [0]
    return depth.grid.flat(min(120, round(levels[int(len(levels) * share)] * _LEEWAY)))
