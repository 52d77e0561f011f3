"""Fills an export from the store, a few entries at a time."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from ..._core.added.index import Entry, encode_index
from ..._core.dolls.pictures import is_picture, picture_keys
from ..._core.storage.document import Record, encode, encode_within_limit
from ..._core.storage.photo import Photos
from ..._core.storage.store import BufferedStore, Keys, in_turns
from . import archive as names
from .archive import Archive
from .history import History
from .opening import find_hospital, newest_state
from .pruning import prune
from .states import encode_state


class Export:
    """What the device cannot read is left out, and noted."""

    def __init__(self, store: BufferedStore, archive: Archive) -> None:
        self._store, self._archive = store, archive
        self.lost_saves: list[int] = []  # The hospitals' numbers.
        self.lost: list[str] = []  # The keys of all other parts.

    def settings(self, settings: Record) -> None:
        self._archive.add(names.SETTINGS_NAME, encode(settings))

    async def one_hospital(self, keys: Keys, document: Record) -> None:
        self._archive.add(names.SAVE_NAME, encode_within_limit(document))
        await self._pictures(keys, picture_keys(document), "")

    async def whole_hospital(self, keys: Keys, in_play: Record | None, album: Photos) -> None:
        """`in_play` is the hospital as it is, if it is open. One that is unused adds nothing."""
        folder = f"{keys.save}/"
        try:
            history = await History.open(self._store, keys)
        except OSError:
            history = None
        document = await self._save(keys, history) if in_play is None else in_play
        pictures = set(picture_keys(document or {}))
        if document is not None:
            self._archive.add(folder + names.SAVE_NAME, encode_within_limit(document))
        if history:
            pictures |= await self._states(history, folder)
        await self._pictures(keys, pictures, folder)
        await self.photos(album, f"{folder}{names.ALBUM_FOLDER}", small_too=True)
        await self._films(keys, folder + names.FILMS_FOLDER)

    async def photos(self, album: Photos, start: str, *, small_too: bool = False) -> None:
        """`start` comes before each one's number."""
        number = 0
        async for key, photo in album.photos():
            if not photo:
                self.lost.append(key)
                continue
            number += 1
            self._archive.add(f"{start}{number:03}.jpg", photo.large, photo.time)
            if small_too:
                self._archive.add(f"{start}small/{number:03}.jpg", photo.small, photo.time)

    async def packs(self, entries: Sequence[Entry]) -> None:
        for entry in (entry for entry in entries if entry.digest):
            await self._wheel(entry)
            await self._store.loading()  # So that two wheels are never in memory together.
        if off := [entry for entry in entries if not entry.digest]:
            self._archive.add(names.BUILT_IN_OFF_NAME, encode_index(off))

    async def _films(self, keys: Keys, folder: str) -> None:
        """Each file as it is, so that one of a newer format travels too."""
        start = keys.film("")
        try:
            listed = sorted(key for key in self._store.listing() if key.startswith(start))
        except OSError:
            self.lost.append(start)
            return
        for turn in in_turns(listed):
            values = await self._store.loading(turn)
            self.lost += (key for key in turn if key not in values)
            for key, data in values.items():
                self._archive.add(folder + key.removeprefix(start), data)

    async def _wheel(self, entry: Entry) -> None:
        """Under a name that pip takes too."""
        name, version = (re.sub(r"[^\w.!+]", "_", part) for part in (entry.name, entry.version))
        folder = names.PACKS_FOLDER if entry.on else names.PACKS_OFF_FOLDER
        if wheel := (await self._store.loading([entry.key])).pop(entry.key, None):
            self._archive.add(f"{folder}{name}-{version}-py3-none-any.whl", wheel)
        else:
            self.lost.append(f"{names.PACKS_FOLDER}{name}")

    async def _save(self, keys: Keys, history: History | None) -> Record | None:
        try:
            found = find_hospital(self._store, keys)
        except OSError:
            self.lost_saves.append(keys.hospital)
            return None
        if found.document is None and (found.newer or found.damage):
            self.lost_saves.append(keys.hospital)
        if found.document is None and history and not found.newer:
            return await newest_state(history)
        return found.document

    async def _states(self, history: History, folder: str) -> set[str]:
        """Gives the keys of their pictures."""
        await history.complete()
        await prune(history)
        pictures: set[str] = set()
        for inner, figures in ((names.STATES_FOLDER, False), (names.FIGURES_FOLDER, True)):
            states, number = [one for one in history.states() if one.is_figure == figures], 0
            for turn in in_turns(states[::-1]):
                for state, document in zip(turn, await history.read_all(turn), strict=True):
                    if document is not None:
                        number += 1
                        data = encode_state(document, state.about)
                        self._archive.add(
                            f"{folder}{inner}{number:03}.json", data, state.about.time
                        )
                        pictures.update(picture_keys(document))
        # Parents were told of a damaged save when it was set aside.
        self.lost += sorted(key for key in history.unreadable if ".damaged-" not in key)
        return pictures

    async def _pictures(self, keys: Keys, pictures: Iterable[str], folder: str) -> None:
        for turn in in_turns(sorted(pictures)):
            values = await self._store.loading([*map(keys.picture, turn)])
            for picture in turn:
                if is_picture(picture, png := values.get(keys.picture(picture), b"")):
                    self._archive.add(f"{folder}pictures/{picture}.png", png)
                else:
                    self.lost.append(keys.picture(picture))
