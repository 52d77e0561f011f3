"""Pyodide: fetched once through the user's own npm, checked against its hash, and cached."""

from __future__ import annotations

import hashlib
import io
import json
import os
import shutil
import subprocess
import tarfile
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ..._shells.desktop.cache import cache_folder
from ..._shells.desktop.files import replace_file
from .errors import BuildError

# Later series lack this one's guard against a WebKit crash on iPads.
VERSION = "0.29.5"
PYTHON = "3.13.2"
_SHA256 = "6749b10ee515a1458ecea36d860c8ce2a48366e85b3f92d749ad1840e4aff181"
_ARCHIVE = f"pyodide-{VERSION}.tgz"
_STDLIB = "python_stdlib.zip"
_AS_THEY_ARE = ("pyodide.js", "pyodide.asm.js", "pyodide.asm.wasm")
_NEEDED = (*_AS_THEY_ARE, "pyodide.mjs", "pyodide-lock.json", _STDLIB)
_HERE = Path(__file__).parent


def build_cache() -> Path:
    return Path(os.environ.get("COZYPAW_BUILD_CACHE") or cache_folder() / "build")


class Runtime:
    """Unpacked in a scratch folder, where Node.js runs it to make bytecode."""

    def __init__(self, scratch: Path) -> None:
        self._node = _program("node")
        self._scratch = scratch
        self._folder = scratch / "pyodide"
        self._folder.mkdir()
        with tarfile.open(fileobj=io.BytesIO(archive())) as package:
            for name in _NEEDED:
                member = package.extractfile(f"package/{name}")
                assert member
                (self._folder / name).write_bytes(member.read())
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
        _run(
            "Node.js could not run Pyodide", self._node, _HERE / "run.mjs", self._scratch, function
        )
        return json.loads((self._scratch / "answer.json").read_bytes())


def archive() -> bytes:
    cached = build_cache() / _ARCHIVE
    if cached.is_file() and _is_right(data := cached.read_bytes()):
        return data
    with tempfile.TemporaryDirectory() as folder:
        fetch = ("pack", f"pyodide@{VERSION}", "--loglevel=error", "--pack-destination", folder)
        _run(f"npm could not fetch Pyodide {VERSION}", _program("npm"), *fetch)
        data = (Path(folder) / _ARCHIVE).read_bytes()
    if not _is_right(data):
        raise BuildError(f"{_ARCHIVE} from npm does not have the expected SHA-256; it is not used")
    replace_file(cached, data)
    return data


def _is_right(data: bytes) -> bool:
    return hashlib.sha256(data).hexdigest() == _SHA256


def _program(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise BuildError(
            f"{name} is missing; install Node.js 18 or newer: sudo apt install nodejs npm"
        )
    return path


def _run(failure: str, *command: str | Path) -> None:
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        reason = next(filter(str.strip, done.stderr.splitlines()), f"exit code {done.returncode}")
        raise BuildError(f"{failure}: {reason.strip()[:200]}")
