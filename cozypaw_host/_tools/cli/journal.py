"""The log: one line on the terminal, the traceback in a file, and each pack's last fault."""

from __future__ import annotations

import contextlib
import json
import logging
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import platformdirs

from ..._core.packs.catalogue import Catalogue
from ..._core.packs.faults import log, place_of
from ..._core.packs.loader import LoadedPack

_MOST_BYTES = 1_000_000


def log_file() -> Path:
    return platformdirs.user_log_path("cozypaw", appauthor=False) / "cozypaw.log"


@contextlib.contextmanager
def logging_to_terminal(*, tracebacks: bool) -> Iterator[None]:
    before, terminal = list(log.handlers), logging.StreamHandler(sys.stderr)
    terminal.setFormatter(logging.Formatter("cozypaw: %(message)s") if tracebacks else _OneLine())
    log.addHandler(terminal)
    try:
        yield
    finally:
        log.handlers[:] = before


def follow(catalogue: Catalogue) -> None:
    """From now on, keep what goes wrong with these packs."""
    others = [handler for handler in log.handlers if not isinstance(handler, _Journal)]
    log.handlers[:] = [*others, _Journal(catalogue)]


def last_fault(pack: LoadedPack) -> str | None:
    """With its time, unless the pack has changed since."""
    match _faults().get(str(pack.files)):
        case [float(when), str(fault)] if when >= _last_change(pack):
            return f"{time.strftime('%Y-%m-%d %H:%M', time.localtime(when))}: {fault}"
    return None


def with_place(text: str, error: BaseException | None) -> str:
    place = error and place_of(error)
    return f"{text} ({place})" if place else text


class _OneLine(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return with_place(f"cozypaw: {record.getMessage()}", _error(record))


class _Journal(logging.Handler):
    def __init__(self, catalogue: Catalogue) -> None:
        super().__init__()
        self._packs = catalogue.packs
        self.setFormatter(logging.Formatter("%(asctime)s %(message)s"))

    def emit(self, record: logging.LogRecord) -> None:
        file = log_file()
        with contextlib.suppress(OSError):  # A full disk is no reason to stop playing.
            file.parent.mkdir(parents=True, exist_ok=True)
            if file.exists() and file.stat().st_size > _MOST_BYTES:
                file.replace(file.with_suffix(".old.log"))
            with file.open("a", encoding="utf-8", errors="backslashreplace") as stream:
                print(self.format(record), file=stream)
            if pack := self._packs.get(getattr(record, "pack", "")):
                fault = with_place(vars(record)["fault"], _error(record))
                faults = _faults() | {str(pack.files): [record.created, fault]}
                _faults_file().write_text(json.dumps(faults), "utf-8")


def _error(record: logging.LogRecord) -> BaseException | None:
    return record.exc_info[1] if record.exc_info else None


def _faults_file() -> Path:
    return log_file().with_name("faults.json")


def _faults() -> dict[str, object]:
    try:
        faults = json.loads(_faults_file().read_bytes())
    except (OSError, ValueError):
        return {}
    return faults if isinstance(faults, dict) else {}


def _last_change(pack: LoadedPack) -> float:
    files = pack.files.rglob("*.*") if isinstance(pack.files, Path) else ()
    return max((f.stat().st_mtime for f in files if f.suffix != ".pyc" and f.exists()), default=0)
