"""The art and sounds of the loaded packs, by name."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Collection, Sequence
from importlib.resources.abc import Traversable
from typing import TypeVar

from ..._api.geometry import Box
from ..art.drawing import Drawing, Measures, measured_box, pack_drawing
from ..art.layered import LAYER_MARK, layered
from ..art.xray_art import XRAY_PREFIX, xray_drawing
from .faults import PackError, log_fault
from .known import bare
from .loader import HOST, LoadedPack, did_you_mean

_T = TypeVar("_T")
_STAND_IN = b'<svg viewBox="-40 -80 80 80"><circle cy="-40" r="36" fill="#c9b6ec"/></svg>'
_ART, _SOUND = (".svg", ".png"), (".wav", ".ogg")


class PackFiles:
    """A bare name is looked up in the asking pack, then in each pack in loading order."""

    def __init__(self) -> None:
        self.packs: dict[str, LoadedPack] = {}
        self.measures: Measures = {}
        self._files: dict[tuple[str, str, str], tuple[str, Traversable] | None] = {}
        self._listings: dict[tuple[str, ...], dict[str, Traversable]] = {}
        self._drawings: dict[tuple[str, str], Drawing] = {}
        self._boxes: dict[tuple[str, str], Box] = {}

    def drawing(self, name: str, pack: str = HOST) -> Drawing:
        if (pack, name) not in self._drawings:
            if LAYER_MARK in name:
                return layered(*(self.drawing(one, pack) for one in name.split(LAYER_MARK)))
            if name.startswith(XRAY_PREFIX) and (xray := xray_drawing(name)):
                return xray
            owner, file = self.picture_file(name, pack)
            key = (owner, bare(name))
            if key not in self._drawings:
                self._drawings[key] = _read(":".join(key), file, self.measures)
            self._drawings[pack, name] = self._drawings[key]
        return self._drawings[pack, name]

    def box(self, name: str, pack: str = HOST) -> Box:
        """That of its drawing. With measures at hand, the art of a far room is not parsed."""
        if (pack, name) not in self._boxes:
            known = None
            with contextlib.suppress(OSError):
                known = measured_box(self.picture_file(name, pack)[1].read_bytes(), self.measures)
            self._boxes[pack, name] = known or self.drawing(name, pack).box
        return self._boxes[pack, name]

    def keep_drawings(self, older: PackFiles, changed: Collection[str]) -> None:
        """Take over what it has read, but for the pictures with these names."""
        for key, drawing in older._drawings.items():
            if ":".join(key) == drawing.name and drawing.name not in changed:
                self._drawings[key] = drawing

    def features(self, names: Sequence[str]) -> list[Drawing]:
        """Those that exist: a save may name the art of a pack that is not loaded."""
        found = []
        for name in names:
            with contextlib.suppress(PackError):
                found.append(self.drawing(name))
        return found

    def picture_file(self, name: str, pack: str = HOST) -> tuple[str, Traversable]:
        """Its owner and its file."""
        return self._file("picture", name, pack, "art", _ART)

    def sound(self, name: str, pack: str = HOST) -> tuple[str, Traversable]:
        """Its full name and its file."""
        owner, file = self._file("sound", name, pack, "sounds", _SOUND)
        return f"{owner}:{bare(name)}", file

    def _file(
        self, what: str, name: str, pack: str, folder: str, endings: Sequence[str]
    ) -> tuple[str, Traversable]:
        def look(owner: str, own: str) -> tuple[str, Traversable] | None:
            # The host's art is in ailments/, cast/, decor/ and ui/, which its names include.
            steps = (
                own.split("/") if (owner, folder) == (HOST, "art") else [folder, *own.split("/")]
            )
            if ".." in steps or "" in steps:
                return None
            listing = self._listing(owner, *steps[:-1])
            for ending in endings:
                if file := listing.get(steps[-1] + ending):
                    return owner, file
            return None

        found = self._files.get((folder, pack, name)) or self._find(name, pack, look)
        if found is None:
            self._listings.clear()  # The file may be newer than they are.
            found = self._find(name, pack, look)
        self._files[folder, pack, name] = found
        if found is None:
            files, wanted = self._names(folder, pack), [bare(name) + end for end in endings]
            stems = (file.rpartition(".")[0] for file in files)
            mend = did_you_mean(bare(name), stems) or "; add that file, or mend the name"
            for file in files:
                if file.rpartition(".")[0] == bare(name) and file not in wanted:
                    formats = " or ".join(ending[1:].upper() for ending in endings)
                    mend = f"; {folder}/{file} is in an unsupported format, so save it as {formats}"
            for file in files:
                if file not in wanted and file.lower() in map(str.lower, wanted):
                    mend = f"; {folder}/{file} is spelt in another letter case, so rename it"
            missing = f"{folder}/{wanted[0]} is missing"
            raise PackError(f"no {what} {name!r}: {missing}{mend}")
        return found

    def _listing(self, owner: str, *folders: str) -> dict[str, Traversable]:
        """Quicker than asking for each name, and no system then overlooks the letter case."""
        if (key := (owner, *folders)) not in self._listings:
            folder = self.packs[owner].files.joinpath(*folders)
            found = folder.iterdir() if folder.is_dir() else ()
            self._listings[key] = {file.name: file for file in found}
        return self._listings[key]

    def _find(self, name: str, pack: str, look: Callable[[str, str], _T | None]) -> _T | None:
        owner, _, own = name.rpartition(":")
        for asked in [owner] if owner else [pack, *self.packs]:
            if asked in self.packs and (found := look(asked, own)) is not None:
                return found
        return None

    def _names(self, folder: str, pack: str) -> list[str]:
        """Of the files that this pack most likely meant."""
        names: list[str] = []
        for owner in dict.fromkeys((pack, HOST)):
            for path in (
                ("ui", "cast", "ailments") if (owner, folder) == (HOST, "art") else (folder,)
            ):
                files = self.packs[owner].files / path
                prefix = "" if path == folder else f"{path}/"
                found = files.iterdir() if files.is_dir() else ()
                names += (prefix + file.name for file in found)
        return names


def _read(name: str, file: Traversable, measures: Measures) -> Drawing:
    """Art is read when it is first needed, so a bad file must not stop a game that is running."""
    try:
        return pack_drawing(name, file.read_bytes(), measures)
    except (SyntaxError, ValueError, OSError) as error:
        pack, problem = name.partition(":")[0], f"cannot read the picture {name}: {error}"
        log_fault(pack, problem)
        return Drawing(name, _STAND_IN)
