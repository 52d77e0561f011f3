"""`cozypaw check`: the mistakes in packs, each with its mend."""

from __future__ import annotations

import argparse
import contextlib
from pathlib import Path

from ..._core.packs.sources import HOST_DISTRIBUTION, NoPackHere, installed_sources, read_project
from ..check import check
from .options import add_pack_option


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "packs",
        nargs="*",
        metavar="PACK",
        help="a name or a folder (default: the pack in this folder, or else all installed ones)",
    )
    add_pack_option(parser, "check this pack too")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    findings = check([*arguments.packs, *(arguments.pack or ())] or _unnamed())
    for pack, problems in findings.items():
        for problem in problems or ["no mistakes found"]:
            print(f"{pack}: {problem}")
    return 1 if any(findings.values()) else 0


def _unnamed() -> list[str]:
    with contextlib.suppress(NoPackHere):
        if read_project(Path()).name != HOST_DISTRIBUTION:
            return ["."]
    return sorted({source.point.name for source in installed_sources()})
