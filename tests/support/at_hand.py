"""Makes the test player's store as strict as a browser's, which reads bulky keys on request."""

import contextlib
from unittest.mock import patch

from cozypaw_host._core.requests import SAVES, is_bulky, previous_of
from cozypaw_host._core.storage.store import BufferedStore
from cozypaw_host.testing import Player


@contextlib.contextmanager
def only_what_a_browser_has():
    """A game that reads any other key raises AssertionError. `Player.album` is no part of it."""
    begin, read, values, album = (
        BufferedStore.__init__,
        BufferedStore.read,
        BufferedStore._values,
        Player.album,
    )
    allowed = []

    def beginning(self, store):
        begin(self, store)
        self.at_start = b""
        with contextlib.suppress(OSError):
            keys = (key for save in SAVES for key in (save, previous_of(save)))
            self.at_start = b"".join(store.read(key) or b"" for key in keys)
        self.real = type(store).__name__ != "_PicturesOnly"  # That of a preview is in memory.

    def reading(self, key):
        buffered = key in self._held or key in self._changed
        named = "/pictures/" in key and key[-20:-4].encode() in self.at_start
        if self.real and is_bulky(key) and not (allowed or buffered or named):
            assert self._store.read(key) is None, f"{key} was read without being loaded"
        return read(self, key)

    def freely(function):
        def call(*arguments):
            allowed.append(function)
            try:
                return function(*arguments)
            finally:
                allowed.pop()

        return call

    with (
        patch.multiple(BufferedStore, __init__=beginning, read=reading, _values=freely(values)),
        patch.object(Player, "album", freely(album)),
    ):
        yield
