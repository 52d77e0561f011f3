"""Looks for mistakes in packs. Each finding is a line: the pack, the place, the fault, the mend."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ..._core.packs.catalogue import Catalogue
from ..._core.packs.faults import place_of
from ..._core.packs.loader import HOST, FailedPack, load_packs, packs_named
from ..._core.packs.requirements import required_ids
from ..._core.packs.sources import NoPackHere, installed_sources, is_picture_folder
from ..._game import open_catalogue
from ..exploring.coverage import Coverage
from . import art, drops, features, layout, names, sizes, trial, wheel


@dataclass
class Report:
    """Only `mistakes` fail a pack."""

    mistakes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    unreached: list[str] = field(default_factory=list)


def check(given: Sequence[str], beside: Sequence[str] = ()) -> dict[str, Report]:
    """Of each of these packs, folders or wheels. Those `beside` are loaded, but not checked."""
    installed = {source.point.name for source in installed_sources()}
    reports: dict[str, Report] = {}
    for name in given:
        try:
            packs = packs_named([name])
        except NoPackHere as problem:
            if not is_picture_folder(folder := Path(name).expanduser()):
                raise
            reports[folder.resolve().name] = Report([str(problem).partition(f"{folder}: ")[2]])
            continue
        for pack in packs:
            # A folder stands in for an installed pack, for those that require it too.
            others = [one for one in (*given, *beside) if one != name and one not in installed]
            report = reports[pack] = Report()
            mistakes = dict.fromkeys(_check(pack, name, others, sorted(installed), report))
            report.mistakes += _located(mistakes, pack, name)
    return reports


def _located(mistakes: Iterable[str], pack: str, name: str) -> list[str]:
    """A picture pack's have the line of its description."""
    own = [one for one in load_packs([name])[0] if one.id == pack] if mistakes else []
    return [own[0].located(one) if own and ".toml:" not in one else one for one in mistakes]


def _check(
    pack: str, name: str, folders: list[str], installed: list[str], report: Report
) -> Iterator[str]:
    """Gives the mistakes, and enters all else in `report`."""
    loaded, _ = load_packs([name])
    own = next((one for one in loaded if one.id == pack), None)
    required = required_ids(own.declared.requires) if own else []
    needed = [one for one in folders if packs_named([one])[0] in required]
    alone, failed = open_catalogue([name, *needed])
    yield from _failures(pack, failed)
    if own:
        yield from art.problems(own)
        yield from wheel.problems(own)
    if pack not in alone.packs:
        return
    report.warnings += sizes.warnings(alone, pack)
    yield from features.problems(alone, pack)
    together, failed = open_catalogue([*installed, name, *folders])
    yield from _failures(pack, failed)
    yield from names.problems(
        alone, together if pack in together.packs else alone, alone.packs[pack]
    )
    coverage = Coverage([alone.packs[pack]])
    with coverage.watching():
        for catalogue in (alone, together):
            if pack in catalogue.packs and catalogue.rooms:
                thorough = catalogue is alone or not alone.rooms
                yield from _played(catalogue, pack, coverage, thorough=thorough)
    report.unreached += coverage.unreached(pack)


def _played(
    catalogue: Catalogue, pack: str, coverage: Coverage, *, thorough: bool
) -> Iterator[str]:
    with trial.collected_faults(pack, HOST) as faults:
        yield from layout.problems(catalogue, pack)
        if thorough or catalogue.packs[pack].declared.optional:
            yield from trial.problems(catalogue, pack, coverage)
            yield from drops.problems(catalogue, pack)
    yield from faults


def _failures(pack: str, failed: list[FailedPack]) -> Iterator[str]:
    for one in failed:
        place = one.error and place_of(one.error)
        if one.id == pack:
            yield from (f"{place}: {problem}" if place else problem for problem in one.problems)
