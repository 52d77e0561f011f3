"""A thing's state and its packs' states as fields of a record, and migrating them."""

from __future__ import annotations

import copy

from ..packs.catalogue import Catalogue
from ..storage.document import Record, record, whole
from ..things.entity import Entity, PackState
from ..things.states import saveable
from .engine_state import EngineState


def state_fields(catalogue: Catalogue, entity: Entity) -> Record:
    """Empty ones are left out."""
    current = catalogue.packs[entity.kind.pack].declared.state_version
    version = entity.unused.fields.get("state_version", current)
    fields = {
        "data" if entity.body else "state": entity.state,
        "state_version": version if version != 1 else None,
        "packs": {
            pack: {"state": state.values, "state_version": state.version}
            for pack, state in sorted(entity.pack_states.items())
            if state.values
        },
    }
    return {key: value for key, value in fields.items() if value}


def restore_state(engine: EngineState, entity: Entity, fields: Record) -> None:
    """From what `state_fields` gave, in this or an older version of each pack."""
    saved = PackState(record(fields.get("data" if entity.body else "state")), _version(fields))
    own = _migrated(engine, entity.kind.pack, entity.kind.name, saved)
    entity.state.update(own.values)
    if own.version != engine.catalogue.packs[entity.kind.pack].declared.state_version:
        entity.unused.fields["state_version"] = own.version  # For a pack that can read it.
    for pack, entry in record(fields.get("packs")).items():
        saved = PackState(record(record(entry).get("state")), _version(record(entry)))
        loaded = pack in engine.catalogue.packs
        entity.pack_states[pack] = (
            _migrated(engine, pack, entity.kind.id, saved) if loaded else saved
        )


def _version(fields: Record) -> int:
    return whole(fields.get("state_version"), 1)


def _migrated(engine: EngineState, pack: str, kind: str, saved: PackState) -> PackState:
    """It keeps its version if that is newer than the pack's, or if `migrate` fails."""
    declared, values = engine.catalogue.packs[pack].declared, copy.deepcopy(saved.values)
    if saved.version >= declared.state_version:
        return PackState(values, saved.version)
    if migrate := declared.migrate:
        migrated = engine.faults.guard(
            pack, lambda: _checked(kind, migrate(kind, values, saved.version))
        )
        if migrated is None:
            return copy.deepcopy(saved)
        values = migrated
    return PackState(values, declared.state_version)


def _checked(kind: str, migrated: object) -> Record | None:
    return saveable(kind, migrated) if isinstance(migrated, dict) else None
