"""Pyodide, for the page and for making the game's bytecode."""

from __future__ import annotations

import json
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ..._shells.desktop.files import replace_file
from .errors import BuildError
from .npm import Package, build_cache, program, run

# Later series lack this one's guard against a WebKit crash on iPads.
VERSION = "0.29.5"
PYTHON = "3.13.2"
PYODIDE = Package(
    "pyodide", VERSION, "6749b10ee515a1458ecea36d860c8ce2a48366e85b3f92d749ad1840e4aff181"
)
_STDLIB = "python_stdlib.zip"
_AS_THEY_ARE = ("pyodide.js", "pyodide.asm.js", "pyodide.asm.wasm")
_NEEDED = (*_AS_THEY_ARE, "pyodide.mjs", "pyodide-lock.json", _STDLIB)
_HERE = Path(__file__).parent


class Runtime:
    """Unpacked in a scratch folder, where Node.js runs it to make bytecode."""

    def __init__(self, scratch: Path) -> None:
        self._node = program("node")
        self._scratch = scratch
        self._folder = scratch / "pyodide"
        self._folder.mkdir()
        for name, data in PYODIDE.files(_NEEDED).items():
            (self._folder / name).write_bytes(data)
        self._stdlib = self._compiled_stdlib()

    def files(self) -> dict[str, bytes]:
        """What a page needs."""
        lock = json.loads((self._folder / "pyodide-lock.json").read_bytes())
        return {
            **{name: (self._folder / name).read_bytes() for name in _AS_THEY_ARE},
            "pyodide-lock.json": json.dumps({**lock, "packages": {}}).encode(),
            _STDLIB: self._stdlib,
        }

    def compile_game(self, files: Mapping[str, bytes]) -> dict[str, bytes]:
        """With bytecode in place of source. Refuses packs that do not load in Pyodide."""
        site = self._scratch / "site"
        for name, data in files.items():
            (site / name).parent.mkdir(parents=True, exist_ok=True)
            (site / name).write_bytes(data)
        if problems := self._call("compile_game"):
            raise BuildError(problems[0])
        found = sorted(path for path in site.rglob("*") if path.is_file())
        return {path.relative_to(site).as_posix(): path.read_bytes() for path in found}

    def _compiled_stdlib(self) -> bytes:
        cached, stdlib = build_cache() / f"stdlib-{VERSION}.zip", self._folder / _STDLIB
        if not cached.is_file():
            self._call("compile_stdlib")
            replace_file(cached, (self._scratch / "stdlib.zip").read_bytes())
        shutil.copyfile(cached, stdlib)
        return stdlib.read_bytes()

    def _call(self, function: str) -> Any:
        shutil.copyfile(_HERE / "bytecode.py", self._scratch / "bytecode.py")
        run("Node.js could not run Pyodide", self._node, _HERE / "run.mjs", self._scratch, function)
        return json.loads((self._scratch / "answer.json").read_bytes())
