"""Builds the one file by which a pack reaches a family: its wheel, made ready for tablets."""

from __future__ import annotations

import tempfile
from collections.abc import Sequence
from pathlib import Path

from ...._core.packs.sources import read_pack_file, read_project
from ...._core.packs.wheels.reading import read_wheel
from ...._core.packs.wheels.wheel import BadWheel, Wheel
from ...._game import open_catalogue
from ...._shells.desktop.files import replace_file
from ..errors import BuildError
from .additions import description, prepared_files
from .archive import as_wheel
from .backend import plain_wheel
from .needs import unmet_needs

__all__ = ["build_pack", "build_picture_pack"]


def build_pack(folder: Path, out: Path, others: Sequence[str] = ()) -> Path:
    """Writes the wheel whole or not at all, into the folder `out` or as the `.whl` file `out`.

    `others` are folders or wheels of packs that it requires. It does not run `cozypaw check`.
    """
    name, plain = plain_wheel(read_project(folder).folder)
    try:
        wheel = read_wheel(plain)
        files = {path: wheel.read(path) for path in wheel.paths}
        # A file of the author's own is never replaced.
        data = as_wheel(_additions(wheel, files, others) | files, wheel.dist_info)
        read_wheel(data).verify()
    except BadWheel as error:
        raise _refusal(str(error)) from None
    return _written(out if out.suffix == ".whl" else out / name, data)


def build_picture_pack(folder: Path, out: Path) -> Path:
    """As `build_pack`. The zip has the pictures at the game's size, and no metadata."""
    pack = read_pack_file(folder)
    return _written(out if out.suffix == ".zip" else out / f"{pack.packs[0].id}.zip", pack.data)


def _written(target: Path, data: bytes) -> Path:
    try:
        replace_file(target, data)
    except OSError as error:
        raise BuildError(f"cannot write {target}: {error.strerror or error}") from None
    return target


def _additions(wheel: Wheel, files: dict[str, bytes], others: Sequence[str]) -> dict[str, bytes]:
    """Loads the packs from the wheel itself, as a tablet will."""
    with tempfile.TemporaryDirectory(prefix="cozypaw-") as scratch:
        copy = Path(scratch, "plain.whl")
        copy.write_bytes(wheel.data)
        catalogue, failed = open_catalogue([copy, *others])
    for failure in failed:
        raise _refusal(f"the pack {failure.id} does not load: {failure.reason}")
    for problem in unmet_needs(wheel, catalogue):
        raise _refusal(problem)
    packs = [catalogue.packs[name] for name in wheel.points]
    source = packs[0].source
    assert source and source.wheel
    unpacked = source.wheel.folder
    added = {f"{wheel.dist_info}/cozypaw.json": description(catalogue, packs, unpacked)}
    for pack in packs:
        package = "/".join(Path(str(pack.files)).relative_to(unpacked).parts)
        added.update(prepared_files(files, package))
    return added


def _refusal(cause: str) -> BuildError:
    return BuildError(f"a tablet would refuse this wheel: {cause}")
