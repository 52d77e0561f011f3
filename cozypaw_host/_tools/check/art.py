"""A pack's pictures and sounds, file by file."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

from PIL import Image, UnidentifiedImageError

from ..._core.art.drawing import Drawing
from ..._core.art.exported.document import read_document
from ..._core.art.images import Images
from ..._core.packs.loader import LoadedPack

_TEXT = "has text in it; children cannot read, so draw a picture instead"
_REFUSED = {
    "text": _TEXT,
    "flowRoot": _TEXT,
    "foreignObject": "has a <foreignObject>, which no shell draws; remove it",
    "script": "has a <script>; remove it",
}
_URL = re.compile(r"url\(\s*['\"]?([^)'\"]*)")
_SOUNDS = {".wav": b"RIFF", ".ogg": b"OggS"}


def files_of(pack: LoadedPack, folder: str = "") -> list[Path]:
    found = (pack.files / folder).rglob("*") if isinstance(pack.files, Path) else ()
    shown = (file for file in found if not file.name.startswith(".") and not file.is_dir())
    return sorted(file for file in shown if "__pycache__" not in file.parts)


def problems(pack: LoadedPack) -> Iterator[str]:
    root = Path(str(pack.files))
    for file in (*files_of(pack, "art"), *files_of(pack, "sounds")):
        name = file.relative_to(root).as_posix()
        yield from (f"{name}: {problem}" for problem in _of_file(file, root))


def _of_file(file: Path, root: Path) -> Iterator[str]:
    if not file.resolve().is_relative_to(root.resolve()) or not file.exists():
        yield "is a link to a file outside the pack; copy that file here"
    elif file.suffix in _SOUNDS:
        if not file.read_bytes().startswith(_SOUNDS[file.suffix]):
            yield f"is no {file.suffix[1:].upper()} file; export it as one"
    elif file.suffix in (".svg", ".png") and (found := _other_format(file)):
        yield f"is a {found} file under another name; export it as {file.suffix[1:].upper()}"
    elif file.suffix in (".svg", ".png"):
        try:
            yield from _of_markup(file.read_bytes()) if file.suffix == ".svg" else ()
            _rasterise(Drawing(file.stem, file.read_bytes()))
        except Exception as error:  # Each parser fails in its own way.
            yield f"does not parse ({error}); mend it there, or export it again"


def _other_format(file: Path) -> str | None:
    try:
        with Image.open(file) as picture:
            return None if picture.format == file.suffix[1:].upper() else picture.format
    except (UnidentifiedImageError, Image.DecompressionBombError):
        return None


def _of_markup(data: bytes) -> Iterator[str]:
    elements = list(read_document(data).root.iter())
    ids = [one.attrib["id"] for one in elements if "id" in one.attrib]
    for name in sorted({name for name in ids if ids.count(name) > 1}):
        yield f"has the id {name!r} twice; rename one of them"
    for element in elements:
        if problem := _REFUSED.get(element.tag):
            yield problem
        for key, value in element.items():
            for target in [value] if key == "href" else _URL.findall(value):
                if not target.startswith(("#", "data:")):
                    yield f"refers outside its pack, to {target!r}; embed that in this file"
                elif target.startswith("#") and target[1:] not in ids:
                    yield f"refers to {target!r}, and nothing in it has that id; add it to <defs>"


def _rasterise(drawing: Drawing) -> None:
    from ..._shells.desktop.raster import rasterise

    if not drawing.parts:
        raise ValueError("it has no shapes")
    # A reference that leaves the file has been reported, and must not be followed.
    for part in drawing.parts.values():
        svg = Images().of(((part, ()),)).svg(0.05)
        if not re.search(r'href="(?!#|data:)', svg):
            rasterise(svg)
