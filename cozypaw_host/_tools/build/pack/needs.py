"""Finds what a wheel needs that a tablet does not have."""

from __future__ import annotations

import ast
import sys
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution, packages_distributions, version

from packaging.utils import canonicalize_name

from ...._core.packs.catalogue import Catalogue
from ...._core.packs.names import GROUP, HOST_DISTRIBUTION
from ...._core.packs.requirements import too_old
from ...._core.packs.wheels.wheel import Wheel
from ..runtime import PYTHON
from ..sources import BROWSER, Sources

_NOT_IN_PYODIDE = {
    *("curses", "dbm", "ensurepip", "fcntl", "grp", "idlelib", "lzma", "msvcrt", "pwd", "resource"),
    *("sqlite3", "ssl", "syslog", "termios", "tkinter", "turtle", "venv", "winreg", "winsound"),
}
_MEND = "which a tablet does not have; copy it into your package if it is pure Python"


def unmet_needs(wheel: Wheel, catalogue: Catalogue) -> Iterator[str]:
    """`catalogue` holds the wheel's packs, just loaded, and those that they require."""
    imported = set(sys.modules)  # Gathering the host's libraries unloads the wheel.
    sources = [pack.source for pack in catalogue.packs.values() if pack.source]
    libraries = {canonicalize_name(name) for name in Sources.host_libraries()}
    importable = {
        module
        for module, owners in packages_distributions().items()
        if libraries.intersection(map(canonicalize_name, owners))
    }
    importable |= {"cozypaw_host", *(source.package for source in sources)}
    importable |= {module.partition(".")[0] for module in wheel.modules}
    importable |= sys.stdlib_module_names - _NOT_IN_PYODIDE
    packs = {canonicalize_name(source.origin.rpartition(" ")[0]) for source in sources}
    floors = distribution(HOST_DISTRIBUTION).entry_points.select(group=GROUP).names
    packs |= {canonicalize_name(f"cozypaw-{floor}") for floor in floors}
    if too_old(PYTHON, wheel.python):
        yield f"it needs Python {wheel.python}, and tablets have {PYTHON}"
    for wanted in wheel.requires:
        applies = not wanted.marker or wanted.marker.evaluate({**BROWSER, "extra": ""})
        if not applies or (name := canonicalize_name(wanted.name)) in packs | {HOST_DISTRIBUTION}:
            continue
        if name not in libraries or not wanted.specifier.contains(version(name), prereleases=True):
            yield f"it needs the library {wanted.name}{wanted.specifier}, {_MEND}"
    for path in wheel.paths:
        module = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        if path.endswith(".py") and module in imported:  # Not its tests or its author's tools.
            for line, needed in _imports(ast.parse(wheel.read(path)).body):
                if needed not in importable:
                    yield f"{path}:{line} imports {needed}, {_MEND}"


def _imports(nodes: Iterable[ast.AST]) -> Iterator[tuple[int, str]]:
    """Line and top-level name of each absolute import that no `try` or `if` makes optional."""
    for node in nodes:
        match node:
            case ast.Import(names):
                yield from ((node.lineno, one.name.partition(".")[0]) for one in names)
            case ast.ImportFrom(str(module), _, 0):
                yield node.lineno, module.partition(".")[0]
            case ast.Try() | ast.If() | ast.With():
                pass
            case _:
                yield from _imports(ast.iter_child_nodes(node))
