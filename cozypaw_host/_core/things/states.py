"""The state that a pack keeps for itself, saved or not."""

from __future__ import annotations

import copy
from collections.abc import Callable, Mapping
from typing import Any

from ..._api.handles import State
from ..packs.faults import PackError
from ..packs.value_checks import as_saved
from .entity import Entity, PackState
from .tree import ThingTree


def saveable(owner: str, values: Mapping[str, Any]) -> dict[str, Any]:
    """The values as a restart would give them back. `owner` is named in the error."""
    try:
        return as_saved(values)
    except ValueError as error:
        mend = "use text, numbers, lists or dicts"
        raise PackError(f"the state of {owner} cannot be saved: {error}; {mend}") from None


def copy_of(value: Any) -> Any:
    """So that a change to it does not reach the saved state unseen."""
    return copy.deepcopy(value) if isinstance(value, list | dict) else value


def merged(state: Mapping[str, Any], values: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in {**state, **values}.items() if value is not None}


class SavedPackState(State):
    def __init__(self, tree: ThingTree, entity: Entity, pack: str, version: int) -> None:
        self._tree, self._entity, self._pack = tree, entity, pack
        self._empty = PackState({}, version)

    def get(self, key: str, default: Any = None) -> Any:
        return copy_of(self._now.values.get(key, default))

    def set(self, /, **values: Any) -> None:
        now = self._now
        state = merged(now.values, saveable(self._entity.id, values))
        if state != now.values:
            self._entity.pack_states[self._pack] = PackState(state, now.version, now.others)
            self._tree.changed(self._entity)

    @property
    def _now(self) -> PackState:
        return self._entity.pack_states.get(self._pack, self._empty)


class UnsavedState(State):
    def __init__(self, by_pack: dict[str, dict[str, Any]], pack: str, changed: Callable[[], None]):
        self._by_pack, self._pack, self._changed = by_pack, pack, changed

    def get(self, key: str, default: Any = None) -> Any:
        return self._by_pack.get(self._pack, {}).get(key, default)

    def set(self, /, **values: Any) -> None:
        self._by_pack[self._pack] = merged(self._by_pack.get(self._pack, {}), values)
        self._changed()
