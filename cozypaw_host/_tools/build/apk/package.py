"""Wraps a folder of web files into a signed APK."""

from __future__ import annotations

import shutil
import tempfile
import zipfile
from pathlib import Path

import importlib_resources

from ...._shells.desktop.files import replace_file
from ..errors import BuildError
from .icon import write_icon
from .identity import Identity
from .signing import Key
from .tools import Tools, gist
from .version import version_code

_OLDEST_API = "26"
# Android maps the resource table straight from the file; the others would not get smaller.
_STORED = (".arsc", ".png")


def package(
    web: Path, out: Path, *, version: str, key: Key, tools: Tools, identity: Identity | None = None
) -> None:
    source = importlib_resources.files("cozypaw_host") / "_shells/android"
    with (
        importlib_resources.as_file(source) as wrapper,
        tempfile.TemporaryDirectory(prefix="cozypaw-apk-") as folder,
    ):
        work = Path(folder)
        entries = _compile_resources(tools, wrapper, work, version, identity or Identity())
        entries["classes.dex"] = assemble(tools, wrapper / "smali", work / "classes.dex")
        # Not through aapt, which leaves out some names, such as folders that start with "_".
        for path in sorted(web.rglob("*")):
            if path.is_file():
                entries[f"assets/{path.relative_to(web).as_posix()}"] = path.read_bytes()
        _write_zip(work / "plain.apk", entries)
        tools.run("zipalign", "-p", "4", work / "plain.apk", work / "aligned.apk")
        key.sign(tools, work / "aligned.apk", work / "signed.apk")
        try:
            replace_file(out, (work / "signed.apk").read_bytes())
        except OSError as error:
            raise BuildError(f"cannot write {out}: {error.strerror or error}") from error


def assemble(tools: Tools, smali: Path, dex: Path) -> bytes:
    # With one job the dex comes out the same every time.
    said = tools.run("smali", "assemble", "--api", _OLDEST_API, "--jobs", "1", "-o", dex, smali)
    # smali exits with 0 after a syntax error.
    if not dex.is_file():
        raise BuildError(f"smali failed: {gist(said)}")
    return dex.read_bytes()


def _compile_resources(
    tools: Tools, wrapper: Path, work: Path, version: str, identity: Identity
) -> dict[str, bytes]:
    resources, compiled = work / "res", work / "resources.zip"
    # File by file, since copytree would carry over the modes of a read-only installation.
    for path in (wrapper / "res").glob("*/*.xml"):
        (resources / path.parent.name).mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, resources / path.parent.name / path.name)
    write_icon(resources)
    (resources / "values/name.xml").write_text(identity.name_resource(), "utf-8")
    manifest = work / "AndroidManifest.xml"
    manifest.write_text(identity.manifest((wrapper / manifest.name).read_text("utf-8")), "utf-8")
    tools.run(
        "aapt",
        "package",
        *("-M", manifest, "-S", resources, "-I", tools.framework),
        *("--version-code", str(version_code(version)), "--version-name", version),
        *("-F", compiled),
    )
    with zipfile.ZipFile(compiled) as archive:
        return {name: archive.read(name) for name in sorted(archive.namelist())}


def _write_zip(path: Path, entries: dict[str, bytes]) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in entries.items():
            method = zipfile.ZIP_STORED if name.endswith(_STORED) else zipfile.ZIP_DEFLATED
            # A bare ZipInfo has a fixed date, so the same files give the same APK.
            archive.writestr(zipfile.ZipInfo(name), data, method, compresslevel=9)
