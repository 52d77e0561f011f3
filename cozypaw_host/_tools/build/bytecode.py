"""Runs inside Pyodide at build time, since bytecode fits only the Python that made it."""

from __future__ import annotations

import contextlib
import importlib.util
import marshal
import sys
import zipfile
from pathlib import Path

_JOB = Path("/job")
_UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # A header that names no source file's date.


def compile_stdlib() -> None:
    with (
        zipfile.ZipFile(_JOB / "pyodide/python_stdlib.zip") as source,
        zipfile.ZipFile(_JOB / "stdlib.zip", "w") as compiled,
    ):
        for name in source.namelist():
            data = source.read(name)
            if name.endswith(".py"):
                name, data = f"{name}c", _bytecode(name, data)
            compiled.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)


def compile_game() -> list[str]:
    """Gives the reasons why the game would not start whole."""
    site = _JOB / "site"
    for path in sorted(site.rglob("*.py")):
        # Such a file stays as it is, and is reported below if anything imports it.
        with contextlib.suppress(SyntaxError):
            name = path.relative_to(site).as_posix()
            path.with_suffix(".pyc").write_bytes(_bytecode(name, path.read_bytes()))
            path.unlink()
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(site))
    from cozypaw_host._game import open_catalogue

    catalogue, failed = open_catalogue()
    problems = [f"pack {pack.id} does not load in a browser: {pack.reason}" for pack in failed]
    return problems or ([] if catalogue.rooms else ["none of the chosen packs has a room"])


def _bytecode(name: str, source: bytes) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True)
    return importlib.util.MAGIC_NUMBER + _UNCHECKED + marshal.dumps(code)
