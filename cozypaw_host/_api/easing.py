"""Curves that turn a progress, which runs from 0 to 1, into motion."""

import math

__all__ = ["hump", "overshoot", "plateau", "smooth", "span", "spring", "wave", "wobble"]


def span(progress: float, start: float, end: float) -> float:
    """The progress of the stretch from `start` to `end`: 0 before it and 1 after it."""
    return min(max((progress - start) / (end - start), 0.0), 1.0)


def smooth(progress: float) -> float:
    """From 0 to 1, slow at both ends, and level beyond them."""
    t = span(progress, 0, 1)
    return t * t * (3 - 2 * t)


def overshoot(progress: float, strength: float = 1.7) -> float:
    """From 0 to a little past 1, a tenth by default, and back to 1."""
    rest = progress - 1
    return 1 + (strength + 1) * rest**3 + strength * rest**2


def spring(progress: float, swings: float = 1.5) -> float:
    """From 0 to 1, swinging about 1 before it settles there."""
    return 1 - (1 - progress) ** 2 * math.cos(math.tau * swings * progress)


def hump(progress: float) -> float:
    """From 0 up to 1 and down to 0."""
    return math.sin(math.pi * progress)


def plateau(progress: float, edge: float = 0.15) -> float:
    """From 0 up to 1 within the first `edge`, and down to 0 within the last."""
    return smooth(progress / edge) * smooth((1 - progress) / edge)


def wave(cycles: float) -> float:
    """From 0 up to 1, down to -1 and back, once a cycle and for ever."""
    return math.sin(math.tau * cycles)


def wobble(progress: float, swings: float) -> float:
    """To and fro about 0, at first by nearly 1, and dying away."""
    return wave(swings * progress) * (1 - progress)
