"""Adds an import's pictures, states, photos and films to those here. It takes none away."""

from __future__ import annotations

from collections.abc import Sequence

from ..._core.dolls.pictures import LARGEST_PICTURE
from ..._core.storage.document import LARGEST
from ..._core.storage.photo import AlbumPhoto, Photos
from ..._core.storage.store import Keys, in_turns
from .members import Members
from .replacing import Replacement
from .states import IMPORTED, State, decode_state
from .unpacking import Incoming, PhotoInFile


async def bring_along(
    replacement: Replacement, members: Members, hospital: int, incoming: Incoming
) -> None:
    """Raises OSError if the store refuses a part, and `Unreadable` if the file has changed."""
    store, keys = replacement.store, Keys(hospital)
    for turn in in_turns(list(incoming.pictures.items())):
        here = await store.loading([keys.picture(picture) for picture, _ in turn])
        for picture, name in turn:
            key, png = keys.picture(picture), members.read(name, LARGEST_PICTURE)
            if here.get(key) != png:
                store.write(key, png)
                if key not in here and key not in here.unreadable:
                    replacement.undo.callback(store.erase, key)
        await replacement.confirm()
    if incoming.states:
        await _add_states(replacement, members, hospital, incoming.states)
    await _add_films(replacement, members, keys, incoming.films)


async def _add_films(
    replacement: Replacement, members: Members, keys: Keys, names: Sequence[str]
) -> None:
    """A file's name follows from its film or its content, so one that is here is the same."""
    store = replacement.store
    listed = store.listing() if names else {}
    files = {keys.film(name.rpartition("/")[2]): name for name in names}
    for turn in in_turns([key for key in files if key not in listed]):
        for key in turn:
            store.write(key, members.read(files[key], LARGEST))
            replacement.undo.callback(store.erase, key)
        await replacement.confirm()


async def _add_states(
    replacement: Replacement, members: Members, hospital: int, names: Sequence[str]
) -> None:
    history = await replacement.history(hospital)
    await history.complete()
    known = {state.content: state for state in history.states()}
    for turn in in_turns(names):
        read = [decode_state(members.read(name, LARGEST)) for name in turn]
        equal = [known.get(State.of("", *one).content) for one in read]
        # The one here may have been damaged since it was indexed.
        here = iter(await history.read_all([state for state in equal if state]))
        for (document, about), state in zip(read, equal, strict=True):
            if not state or next(here) is None:
                replacement.keep(history, document, about._replace(origin=IMPORTED))
        await replacement.confirm()


async def add_photos(
    replacement: Replacement, members: Members, album: Photos, photos: Sequence[PhotoInFile]
) -> None:
    """The album must have room for them."""
    for turn in in_turns(photos):
        for large, small, _ in turn:
            files = (members.read(name, LARGEST) for name in (large, small))
            slot = album.put(AlbumPhoto(next(files), next(files), members.time(large)))
            replacement.undo.callback(album.take_back, [slot])
        await replacement.confirm()
