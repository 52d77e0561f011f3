"""Packages from the user's own npm: each is fetched once, checked against its hash, and cached."""

from __future__ import annotations

import hashlib
import io
import os
import shutil
import subprocess
import tarfile
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from ..._shells.desktop.cache import cache_folder
from ..._shells.desktop.files import replace_file
from .errors import BuildError


def build_cache() -> Path:
    return Path(os.environ.get("COZYPAW_BUILD_CACHE") or cache_folder() / "build")


class Package(NamedTuple):
    name: str
    version: str
    sha256: str

    def files(self, paths: Iterable[str]) -> dict[str, bytes]:
        with tarfile.open(fileobj=io.BytesIO(self.archive())) as package:
            members = {path: package.extractfile(f"package/{path}") for path in paths}
            return {path: member.read() for path, member in members.items() if member}

    def archive(self) -> bytes:
        file = f"{self.name.lstrip('@').replace('/', '-')}-{self.version}.tgz"
        cached = build_cache() / file
        if cached.is_file() and self._is_right(data := cached.read_bytes()):
            return data
        with tempfile.TemporaryDirectory() as folder:
            wanted = f"{self.name}@{self.version}"
            fetch = ("pack", wanted, "--loglevel=error", "--pack-destination", folder)
            run(f"npm could not fetch {wanted}", program("npm"), *fetch)
            data = (Path(folder) / file).read_bytes()
        if not self._is_right(data):
            raise BuildError(f"{file} from npm does not have the expected SHA-256; it is not used")
        replace_file(cached, data)
        return data

    def _is_right(self, data: bytes) -> bool:
        return hashlib.sha256(data).hexdigest() == self.sha256


def program(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise BuildError(
            f"{name} is missing; install Node.js 18 or newer: sudo apt install nodejs npm"
        )
    return path


def run(failure: str, *command: str | Path) -> None:
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        reason = next(filter(str.strip, done.stderr.splitlines()), f"exit code {done.returncode}")
        raise BuildError(f"{failure}: {reason.strip()[:200]}")
