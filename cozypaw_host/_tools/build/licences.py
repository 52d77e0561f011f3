"""The notices that must travel with the app."""

from __future__ import annotations

from collections.abc import Iterable
from importlib.metadata import Distribution

from .muxer import AAC_ENCODER, MEDIABUNNY
from .runtime import PYTHON, VERSION

_RUNTIME = f"""Pyodide {VERSION}
Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Source: https://github.com/pyodide/pyodide/tree/{VERSION}

It holds Python {PYTHON}, here with its standard library compiled to bytecode.
Copyright (c) 2001-2024 Python Software Foundation; All Rights Reserved.
PSF License Agreement, and the licences of what Python includes:
https://docs.python.org/3.13/license.html
"""
_MUXER = f"""Mediabunny {MEDIABUNNY.version} and its AAC encoder {AAC_ENCODER.version}
Copyright (c) Vanilagy and contributors
Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Source: https://github.com/Vanilagy/mediabunny

The encoder's file names the other by its path here. It holds FFmpeg's AAC encoder, under the
GNU Lesser General Public License 2.1 or later: https://ffmpeg.org/legal.html
"""


def licences(distributions: Iterable[Distribution]) -> bytes:
    notices = [f"{dist.name} {dist.version}\n\n{_text(dist)}" for dist in distributions]
    return f"\n{'-' * 72}\n\n".join([*notices, _RUNTIME, _MUXER]).encode()


def _text(dist: Distribution) -> str:
    files = [
        file
        for file in dist.files or ()
        if file.parts[0].endswith(".dist-info")
        and file.name.upper().startswith(("LICEN", "COPYING", "NOTICE"))
    ]
    named = dist.metadata.get_all("License-Expression") or dist.metadata.get_all("License") or []
    texts = [file.read_binary().decode(errors="replace") for file in files]
    return "\n".join(texts or named) + "\n"
