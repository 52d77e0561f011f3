"""Writes all that comes into a game, line by line, so that a crash keeps what led to it."""

from __future__ import annotations

from collections.abc import Callable

from ..._core.added.state import AddedPacks
from ..._core.inputs import Input, Suspend
from ..._core.packs.catalogue import Catalogue
from ..._core.recording.lines import SAVED, first_line, written
from ..._core.recording.notes import Notes
from ..._core.requests import Store
from ..._game import Game
from ..wrapper import GameWrapper


class Recorder(GameWrapper):
    def __init__(
        self,
        catalogue: Catalogue,
        store: Store,
        write: Callable[[str], object],
        *,
        seed: int,
        language: str = "en",
        muted: bool = False,
        strict: bool = False,
        added: AddedPacks | None = None,
    ) -> None:
        write(first_line(catalogue, seed, language, muted))
        self._write, self._notes = write, Notes(store, lambda line: write(written(line)))
        super().__init__(
            Game(
                catalogue,
                self._notes,
                seed=seed,
                language=language,
                muted=muted,
                strict=strict,
                added=added,
            )
        )

    def send(self, given: Input) -> None:
        if not self.game.ignores(given):
            self._notes.note(given)
        self.game.send(given)
        if isinstance(given, Suspend):
            self._write(written([SAVED, self.game.plugins.save.fingerprint()]))

    def flush(self) -> None:
        """Write the steps that have passed since the last line."""
        self._notes.flush()
