"""Reads the entries of `Pack.requires`: a pack's id, perhaps with versions, as "floor1>=0.2,<1"."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from packaging.specifiers import SpecifierSet

_AT_LEAST = ("==", "===", "~=", ">=")
_ID = re.compile(r"[^<>=!~\s]*")


def split_requirement(entry: str) -> tuple[str, str]:
    """The pack's id, and the versions that will do, which are "" for any."""
    versions = _ID.sub("", entry.strip(), count=1)
    return entry.strip().removesuffix(versions), versions.strip()


def required_ids(requires: Iterable[str]) -> list[str]:
    return [split_requirement(entry)[0] for entry in requires]


def unmet_versions(
    requires: Iterable[str], versions: Mapping[str, str], bundled: Collection[str]
) -> Iterator[str]:
    """A sentence for each entry that is malformed, or whose pack is there in another version.

    `versions` are by pack id. A pack that is not among them is not judged. The host and its floors,
    which are `bundled`, can only be too old.
    """
    for entry in requires:
        name, wanted = split_requirement(entry)
        if not wanted:
            continue
        # Only an entry with versions needs the library, so the game starts without it.
        from packaging.specifiers import InvalidSpecifier, SpecifierSet

        try:
            accepted = SpecifierSet(wanted, prereleases=True)
        except InvalidSpecifier:
            yield f"requires= has the malformed {entry!r}; write it as '{name}>=1.2'"
            continue
        if name not in versions:
            continue
        here = versions[name]
        if too_old(here, accepted) if name in bundled else not accepted.contains(here):
            yield (f"it requires the pack {name!r} in version {wanted}, and version {here} is here")


def lacking_pack(
    requires: Iterable[str], versions: Mapping[str, str], bundled: Collection[str]
) -> str | None:
    """The first entry of a `Pack.requires` that these packs, by id, do not meet."""
    for entry in requires:
        if split_requirement(entry)[0] not in versions or any(
            unmet_versions([entry], versions, bundled)
        ):
            return entry
    return None


def too_old(version: str, wanted: SpecifierSet) -> bool:
    """Upper limits are passed over: what ran on an older host runs on this one."""
    from packaging.specifiers import SpecifierSet

    limits = (
        f"{'>' if one.operator == '>' else '>='}{one.version.removesuffix('.*').partition('+')[0]}"
        for one in wanted
        if one.operator in (">", *_AT_LEAST)
    )
    try:
        return not SpecifierSet(",".join(limits)).contains(version, prereleases=True)
    except ValueError:  # After "===" any text may stand.
        return True
