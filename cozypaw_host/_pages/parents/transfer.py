"""Exports a hospital or everything, and imports a file once a parent has agreed."""

from __future__ import annotations

from functools import partial

from ..._core.added.state import OfferedPacks
from ..._core.dolls.pictures import LARGEST_PICTURE, key_of, picture_keys
from ..._core.engine.engine import Engine
from ..._core.inputs import PickedFile
from ..._core.packs.faults import log
from ..._core.requests import HOSPITALS
from ..._core.scene.scene import Scene
from ..._core.storage.document import Unreadable, decode
from ..._core.storage.store import Keys
from ..._plugins.films.filming import Filming
from ..._plugins.photos.album import MOST_PHOTOS, Album
from ..._plugins.save import SaveService
from ..._plugins.save.exporting import Export
from ..._plugins.save.importing import add_photos, bring_along
from ..._plugins.save.preferences import as_document, take_settings
from ..._plugins.save.replacing import Replacement
from ..._plugins.save.unpacking import Import, Incoming, unpack
from .export import export
from .import_question import ImportQuestion
from .packs.asking import is_new
from .preview import Preview, Previews
from .replace import replace_hospitals
from .waiting import JobPage


class Transfer:
    def __init__(
        self,
        engine: Engine,
        save: SaveService,
        album: Album,
        previews: Previews,
        scene: Scene,
        filming: Filming,
    ) -> None:
        self._engine, self._album = engine, album
        self.save, self.previews, self.scene = save, previews, scene
        self.filming = filming

    def export_hospital(self) -> None:
        keys, save = self.save.keys, decode(self.save.snapshot())
        export(self._engine, self.save.store, keys.save, lambda file: file.one_hospital(keys, save))

    def export_everything(self) -> None:
        export(self._engine, self.save.store, "everything", self._everything)

    def ask_to_import(self, picked: PickedFile) -> None:
        engine, questions = self._engine, list[ImportQuestion]()

        async def look() -> None:
            try:
                file = await unpack(picked, engine.catalogue, self.save.store)
                questions.append(await self._question(file))
            except Unreadable as problem:
                engine.notices.tell("import.newer" if problem.newer else "import.unreadable")
                if problem.cause:
                    engine.notices.add(f"import.{problem.cause}")

        page = JobPage(engine, self.save.store.jobs, "import.looking", "import.refused")
        page.run(look, lambda: [*map(engine.open, questions)])

    async def _everything(self, file: Export) -> None:
        engine = self._engine
        file.settings(as_document(engine.settings))
        for keys in map(Keys, HOSPITALS):
            in_play = decode(self.save.snapshot()) if keys == self.save.keys else None
            if in_play and engine.notices.save_untouched:  # That is not all that it has.
                file.lost_saves.append(keys.hospital)
            await file.whole_hospital(keys, in_play, self._album_of(keys.hospital))
        await file.packs(engine.added.entries)

    async def _question(self, file: Import) -> ImportQuestion:
        """It leaves in `file` only the photos and packs that are to be added."""
        engine, previews, no_room = self._engine, dict[int, Preview](), 0
        hospitals = {self.save.keys.hospital: file.one} if file.one else file.numbered
        for number, incoming in hospitals.items():
            if incoming.save is not None:
                pictures = _pictures_of_save(file, incoming)
                previews[number] = await self.previews.of(incoming.save, number, pictures)
            no_room += await self._choose_photos(self._album_of(number), incoming)
        file.packs = OfferedPacks(
            [one for one in file.packs.wheels if is_new(one.data, engine.added.entries)],
            [entry for entry in file.packs.off if entry.ids[0] in engine.catalogue.packs],
        )
        if file.damaged:
            log.warning("The import passes over what is damaged: %s", ", ".join(file.damaged))
        new = {number: one.save for number, one in hospitals.items() if one.save is not None}
        end, bring = partial(self._end, file), partial(self._bring_along, file, hospitals)
        act = partial(replace_hospitals, engine, self.save, new, "import", end, bring)
        return ImportQuestion(engine, file, previews, no_room, act)

    async def _choose_photos(self, album: Album, incoming: Incoming) -> int:
        """Those that the album lacks, as far as it has room. Gives how many do not fit."""
        if not incoming.photos:
            return 0
        own = {key_of(photo.large) async for _, photo in album.photos() if photo}
        lacking = [photo for photo in incoming.photos if photo.hash not in own]
        incoming.photos = lacking[: MOST_PHOTOS - len(album.slots)]
        return len(lacking) - len(incoming.photos)

    async def _bring_along(
        self, file: Import, hospitals: dict[int, Incoming], replacement: Replacement
    ) -> None:
        for number, incoming in hospitals.items():
            if members := file.members:
                await bring_along(replacement, members, number, incoming)
                await add_photos(replacement, members, self._album_of(number), incoming.photos)

    def _end(self, file: Import, parent_is_there: bool) -> None:
        added = self._engine.added
        added.imported = file.packs if any(file.packs) else None
        added.imported_at_gate = not parent_is_there
        if file.settings is not None:
            take_settings(self._engine.settings, file.settings)

    def _album_of(self, number: int) -> Album:
        keys = Keys(number)
        return self._album if keys == self.save.keys else Album(self.save.store, keys)


def _pictures_of_save(file: Import, incoming: Incoming) -> dict[str, bytes]:
    keys = (key for key in picture_keys(incoming.save or {}) if key in incoming.pictures)
    members = file.members
    return {k: members.read(incoming.pictures[k], LARGEST_PICTURE) for k in keys if members}
