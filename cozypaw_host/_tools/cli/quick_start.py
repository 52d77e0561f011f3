"""Takes two costs out of the game's start, which together are about a quarter of it."""

from __future__ import annotations

import contextlib
import dataclasses
import gc
import marshal
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER
from typing import Any

from ..._shells.desktop.cache import Cache

_METHODS = f"dataclass-methods-{MAGIC_NUMBER.hex()}"
_MOST_METHODS = 3000  # Then most are of earlier versions.


@contextlib.contextmanager
def quick_start() -> Iterator[None]:
    """Around the imports and the play. The window turns the collector on after its first frame."""
    gc.disable()
    try:
        with _compiled_methods_kept(Cache()):
            yield
    finally:
        gc.enable()


@contextlib.contextmanager
def _compiled_methods_kept(cache: Cache) -> Iterator[None]:
    """`dataclasses` compiles each method from text at every import, where no .pyc file helps.

    It calls `exec` for that, so one in its own namespace can keep the bytecode, by that text.
    """
    known: dict[str, bytes] = marshal.loads(cache.read(_METHODS) or marshal.dumps({}))
    count = len(known)

    def run(text: str, *namespaces: Any) -> None:
        if text not in known:
            known[text] = marshal.dumps(compile(text, "<string>", "exec", dont_inherit=True))
        exec(marshal.loads(known[text]), *namespaces)

    vars(dataclasses)["exec"] = run
    try:
        yield
    finally:
        del vars(dataclasses)["exec"]
        if len(known) > count:
            cache.write(_METHODS, marshal.dumps(known if len(known) < _MOST_METHODS else {}))
