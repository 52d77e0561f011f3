"""Keeps glibc from holding on to the memory of bitmaps that are gone: some 40 MB in the end."""

from __future__ import annotations

import sys

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_LARGE = 1 << 19


def map_large_blocks() -> None:
    """Has each returned when it is freed. glibc would stop that after the first background."""
    _call("mallopt", _M_MMAP_THRESHOLD, _LARGE)
    _call("mallopt", _M_TRIM_THRESHOLD, 4 * _LARGE)


def give_back_holes() -> None:
    """Those that smaller blocks have left. It takes about a millisecond."""
    _call("malloc_trim", 0)


def _call(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        import ctypes

        if found := getattr(ctypes.CDLL(None), function, None):  # musl has neither.
            found(*arguments)
