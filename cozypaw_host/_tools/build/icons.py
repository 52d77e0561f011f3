"""The icons of the installed web app."""

from __future__ import annotations

import importlib_resources
import resvg_py

_TILE = "#7cc7c0"


def icons() -> dict[str, bytes]:
    svg = importlib_resources.files("cozypaw_assets").joinpath("ui/icon.svg").read_text("utf-8")
    return {
        "icon.svg": svg.encode(),
        "icon-192.png": _png(svg, 192),
        "icon-512.png": _png(svg, 512),
        # These two are square, since the system cuts its own shape out of them.
        "icon-apple.png": _png(svg, 180, _TILE),
        "icon-maskable.png": _png(svg, 512, _TILE),
    }


def _png(svg: str, size: int, background: str | None = None) -> bytes:
    return bytes(
        resvg_py.svg_to_bytes(
            svg_string=svg, width=size, height=size, background=background, skip_system_fonts=True
        )
    )
