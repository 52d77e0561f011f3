"""Finds the bounds of all art once, so that a tablet need not at each start."""

from __future__ import annotations

import contextlib
import json
from collections.abc import Mapping

from ..._core.art.drawing import Drawing, Measures


def measured(files: Mapping[str, bytes]) -> bytes:
    measures: Measures = {}
    for name, data in sorted(files.items()):
        if name.endswith(".svg"):
            # The game reports art that does not parse, and draws a stand-in.
            with contextlib.suppress(SyntaxError, ValueError, LookupError):
                drawing = Drawing(name, data, measures)
                _ = drawing.box, [part.boxes for part in drawing.parts.values()]
    return json.dumps(measures, separators=(",", ":")).encode()
