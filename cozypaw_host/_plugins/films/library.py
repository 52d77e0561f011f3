"""The films of one hospital in the store. Only a parent ever removes one."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from ..._api.geometry import Box
from ..._core.art.bitmap import bitmap_drawing
from ..._core.art.drawing import Drawing
from ..._core.films.film import DamagedFilm, Film
from ..._core.packs.faults import log
from ..._core.storage.store import BufferedStore, Keys, Values, in_turns

MOST_FILMS = 100
_MOST_POSTERS = 12
_POSTER = Box.around((0, 0), 480, 270)


class FilmLibrary:
    def __init__(self, store: BufferedStore, keys: Keys) -> None:
        self.store, self._keys = store, keys
        self._films: dict[str, Film | None] = {}  # By name; None if it cannot be read.
        self._posters: dict[str, Drawing | None] = {}

    @property
    def films(self) -> list[Film]:
        """The newest first. After `look`, and its job, that is all of them."""
        found = (one for one in self._films.values() if one and one.reels)
        return sorted(found, key=lambda one: (one.time, one.number), reverse=True)

    @property
    def count(self) -> int:
        """It needs no `look`. What cannot be listed today counts as full."""
        try:
            return len(self._listed(".film"))
        except OSError:
            return MOST_FILMS

    def look(self) -> None:
        """Start reading the lists of contents that have not been read yet."""
        if self._unread():
            self.store.jobs.run(self.read_all)

    async def read_all(self) -> None:
        for turn in in_turns(self._unread()):
            files = await self.read([f"{name}.film" for name in turn])
            for name in turn:
                self._films[name] = _decoded(name, files.get(f"{name}.film", b""))

    async def read(self, files: Iterable[str]) -> dict[str, bytes]:
        """Those of them that can be read."""
        found: dict[str, bytes] = {}
        for turn in in_turns([*dict.fromkeys(files)]):
            values = await self.store.loading([*map(self._keys.film, turn)])
            found |= {one: values[key] for one in turn if (key := self._keys.film(one)) in values}
        return found

    def write(self, file: str, data: bytes) -> None:
        self.store.write(self._keys.film(file), data)

    def files(self) -> set[str]:
        """Raises OSError."""
        return set(self._listed(""))

    def keep(self, film: Film) -> None:
        self._films[film.name] = film
        self.write(film.own_files[0], film.encoded())

    def showing(self, drawings: Collection[str]) -> list[str]:
        """When each film was made that shows one of these."""
        return [one.time for one in self.films if not set(drawings).isdisjoint(one.drawings)]

    def want_poster(self, film: Film) -> None:
        """Have `poster` give it, as soon as it is loaded. A page calls it at each step."""
        name, key = film.name, self._keys.film(film.own_files[1])

        def loaded(values: Values) -> None:
            if name in self._posters and values.get(key):
                self._posters[name] = bitmap_drawing(f"film:{name}", values[key], _POSTER)

        if name not in self._posters:
            self._posters = dict([*self._posters.items(), (name, None)][-_MOST_POSTERS:])
            self.store.load([key], loaded)

    def poster(self, film: Film) -> Drawing | None:
        return self._posters.get(film.name)

    async def delete(self, film: Film) -> None:
        """With the pictures and sounds that no other film needs. Raises OSError."""
        await self.read_all()
        del self._films[film.name]
        others, files = self._films.values(), self.files()
        gone = {one for one in files if one.startswith(film.name)}
        if all(others):  # One that cannot be read today may need any of them.
            needed = {file for one in others if one for file in one.shared_files}
            gone |= {one for one in files if one.endswith((".picture", ".sound"))} - needed
        # The list of contents goes first, so that no film is ever listed without its parts.
        keys = [self._keys.film(one) for one in sorted(gone, key=lambda f: not f.endswith(".film"))]
        for key in keys:
            self.store.erase(key)
        self.store.forget(keys)

    def _unread(self) -> list[str]:
        try:
            return [name for name in self._listed(".film") if name not in self._films]
        except OSError:
            return []

    def _listed(self, ending: str) -> list[str]:
        start = self._keys.film("")
        keys = (key for key in self.store.listing() if key.startswith(start))
        return sorted(
            key[len(start) :].removesuffix(ending) for key in keys if key.endswith(ending)
        )


def _decoded(name: str, data: bytes) -> Film | None:
    try:
        return Film.decoded(name, data)
    except DamagedFilm as problem:
        log.warning("The film %s cannot be read, and is left as it is: %s", name, problem)
        return None
