"""Brings a pack's state on a thing to the pack's version, whether that is newer or older.

`migrate` only leads forward. So an update keeps the state that it found, for going back, and
going back keeps the newer state, for going forward again.
"""

from __future__ import annotations

import copy
from collections.abc import Callable
from typing import TypeAlias

from ..storage.document import Record, record, sequence, whole
from ..things.entity import PackState

Migrate: TypeAlias = Callable[[Record, int], Record]  # A copy, in the pack's version.
OTHER_VERSIONS = "other_versions"
_WENT_BACK_TO = "went_back_to"


class MigrationFailed(Exception):
    """For a `Migrate` to raise."""


def read_state(fields: Record, values_key: str = "state") -> PackState:
    others = tuple(map(record, sequence(fields.get(OTHER_VERSIONS))))
    return PackState(record(fields.get(values_key)), _version(fields), others)


def in_version(saved: PackState, version: int, migrate: Migrate, fresh: Record) -> PackState:
    """`fresh` is the state of a new thing. If a migration fails, the state stays as it is."""
    try:
        if saved.version < version:
            return _forward(saved, version, migrate)
        if saved.version > version:
            return _back(saved, version, migrate, fresh)
    except MigrationFailed:
        pass
    return PackState(copy.deepcopy(saved.values), saved.version, saved.others)


def _back(saved: PackState, version: int, migrate: Migrate, fresh: Record) -> PackState:
    """To the newest state that this version can read."""
    readable = (one for one in saved.others if _version(one) <= version)
    found = max(readable, key=_version, default=None)
    values = fresh if found is None else migrate(read_state(found).values, _version(found))
    others = [one for one in saved.others if _version(one) != version]
    if saved.values or values:
        back_to = _entry(PackState(copy.deepcopy(values), version))
        others.append(_entry(saved) | {_WENT_BACK_TO: back_to})
    return PackState(values, version, tuple(others))


def _forward(saved: PackState, version: int, migrate: Migrate) -> PackState:
    """A state that was left by going back returns, with what has changed since laid over it."""
    now, others = PackState(saved.values, saved.version), list[Record]()
    for entry in sorted(saved.others, key=_version):
        left = read_state(entry)
        if _WENT_BACK_TO in entry and saved.version < left.version <= version:
            start = read_state(record(entry[_WENT_BACK_TO]))
            if start == now:
                now = PackState(left.values, left.version)
            else:
                three = (migrate(one.values, one.version) for one in (left, start, now))
                now = PackState(_with_changes(*three), version)
            entry = _entry(left)
        if left.version not in (saved.version, version):
            others.append(entry)
    if saved.values:
        others.append(_entry(saved))
    return PackState(migrate(now.values, now.version), version, tuple(others))


def _with_changes(values: Record, before: Record, after: Record) -> Record:
    """Whatever differs between `before` and `after` is as in `after`, also within a dict."""
    changed = dict(values)
    for key in {**before, **after}:
        own, old, new = values.get(key), before.get(key), after.get(key)
        if isinstance(own, dict) and isinstance(old, dict) and isinstance(new, dict):
            changed[key] = _with_changes(own, old, new)
        elif key not in after:
            changed.pop(key, None)
        elif old != new:
            changed[key] = new
    return changed


def _entry(state: PackState) -> Record:
    return {"state": state.values, "state_version": state.version}


def _version(fields: Record) -> int:
    return whole(fields.get("state_version"), 1)
