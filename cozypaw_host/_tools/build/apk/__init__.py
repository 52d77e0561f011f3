"""Builds the Android app: the web app inside a signed WebView wrapper."""

from __future__ import annotations

import tempfile
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path

from ..errors import BuildError
from ..web import build_web
from .identity import Identity
from .package import package
from .signing import Key, open_key
from .tools import Tools
from .version import version_code

__all__ = ["build_apk"]


def build_apk(
    out: Path,
    *,
    packs: list[str] | None = None,
    extra: Sequence[str] = (),
    keystore: Path | None = None,
    alias: str | None = None,
    identity: Identity | None = None,
    version: str | None = None,
) -> Key:
    """Writes the APK whole or not at all, and returns the key that signed it.

    Without an `identity` and a `version`, it has the official ones.
    """
    if out.is_dir():
        raise BuildError(f"{out} is a folder; name a file such as {out / 'cozypaw.apk'}")
    # What can fail at once comes before the slow part.
    version = metadata.version("cozypaw-host") if version is None else version
    version_code(version)
    tools = Tools.find()
    key = open_key(tools, keystore, alias)
    with tempfile.TemporaryDirectory(prefix="cozypaw-apk-") as folder:
        web = Path(folder) / "web"
        # The APK is the offline copy, and a worker's cache would outlive an update.
        build_web(web, packs=packs, extra=extra, service_worker=False)
        package(web, out, version=version, key=key, tools=tools, identity=identity)
    return key
