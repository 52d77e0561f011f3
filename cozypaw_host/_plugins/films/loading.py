"""Reads all that a film needs to be played."""

from __future__ import annotations

import itertools

from ..._core.films.assets import images_from, sound_from
from ..._core.films.film import Film
from ..._core.films.playing import LoadedFilm
from .library import FilmLibrary


async def load_film(library: FilmLibrary, film: Film) -> LoadedFilm:
    names = film.own_files[2:]
    files = await library.read([*names, *film.shared_files])
    return LoadedFilm(
        film,
        [files[name] for name in itertools.takewhile(files.__contains__, names)],
        [images_from(files.get(f"{one}.picture", b"")) for one in film.pictures],
        [sound_from(one, files.get(f"{one}.sound", b"")) for one in film.sounds],
    )
