"""The packs under work: where their files are, and loading them anew."""

from __future__ import annotations

import importlib.util
from collections.abc import Collection, Sequence
from pathlib import Path

from ..._core.described.folder import PICTURES, SOUNDS
from ..._core.packs.catalogue import Catalogue
from ..._core.packs.faults import place_of
from ..._core.packs.loader import UnknownName, packs_named
from ..._core.packs.sources import (
    NoPackHere,
    folder_sources,
    forget,
    installed_sources,
    is_picture_folder,
)
from ..._game import open_catalogue

_RELOADED = (".py", ".json", ".toml", *PICTURES, *SOUNDS)


class DoesNotLoad(Exception):
    pass


class Workbench:
    def __init__(self, name: str, others: Sequence[str]) -> None:
        self._names = [name, *others]
        packs_named(self._names)  # A wrong name is refused at once.
        self.packs = packs_named([name])
        self._modules: list[str] = []
        if is_picture_folder(pictures := Path(name).expanduser()):
            self.folders = [pictures.resolve()]
            return
        installed = [one for one in installed_sources() if one.point.name == name]
        sources = sorted(installed, key=lambda one: one.bundled)[:1] or folder_sources(
            Path(name).expanduser()
        )
        self._modules = [source.point.module for source in sources]
        project = sources[0].project
        self.folders = [project.folder if project else _folder_of(self._modules[0])]

    def matters(self, file: Path) -> bool:
        return file.suffix.lower() in _RELOADED and not file.name.startswith((".", "test_"))

    def load(self, older: Catalogue | None = None, saved: Collection[Path] = ()) -> Catalogue:
        for module in self._modules:
            forget(module)
        try:
            catalogue, failed = open_catalogue(self._names)
            if not failed and not catalogue.rooms:  # Its things need a room to be seen in.
                catalogue, failed = open_catalogue([*self._names, "floor0"])
        except (NoPackHere, UnknownName) as error:
            raise DoesNotLoad(str(error)) from None
        for pack in failed:
            place = pack.error and place_of(pack.error)
            raise DoesNotLoad(f"{pack.id}: {pack.reason}" + (f" ({place})" if place else ""))
        if older and self._modules:
            art = (file.as_posix().rpartition("/art/")[2].rpartition(".")[0] for file in saved)
            catalogue.keep_drawings(older, {f"{p}:{name}" for name in art for p in self.packs})
        return catalogue


def _folder_of(module: str) -> Path:
    spec = importlib.util.find_spec(module)
    if spec is None or spec.origin is None:
        raise NoPackHere(f"the module {module} is not there; name the pack's folder")
    return Path(spec.origin).parent
