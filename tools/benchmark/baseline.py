"""The earlier commit that both benchmarks measure beside today's code."""

from __future__ import annotations

import argparse
import json
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

_HERE = Path(__file__).parent


@dataclass(frozen=True)
class Checkout:
    name: str
    folder: Path

    def python(self, *arguments: str | Path) -> str:
        """Run Python on this checkout's code, and give what it prints."""
        path = os.pathsep.join(map(str, (self.folder, self.folder / "assets")))
        return subprocess.check_output(
            [sys.executable, *arguments],
            text=True,
            cwd=self.folder,
            env={**os.environ, "PYTHONPATH": path},
        )

    def plan(self, part: str, *given: object) -> dict[str, Any]:
        """That part of plan.py, as this checkout makes it."""
        return dict(json.loads(self.python(_HERE / "plan.py", part, *map(str, given))))


TODAY = Checkout("the game", _HERE.parents[1])


def add_baseline_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--baseline", default="9a09f68", metavar="COMMIT", help="to compare with")
    parser.add_argument("--release", type=Path, help="a checkout of it; else it is taken from git")


def baseline_of(options: argparse.Namespace, scratch: Path) -> Checkout:
    if options.release:
        return Checkout(options.baseline, options.release.resolve())
    archive, folder = scratch / "baseline.tar", scratch / "baseline"
    command = ["git", "archive", "--output", str(archive), options.baseline]
    subprocess.run(command, cwd=TODAY.folder, check=True)
    shutil.unpack_archive(archive, folder)
    return Checkout(options.baseline, folder)
