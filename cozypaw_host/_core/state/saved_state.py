"""A thing's state and its packs' states as fields of a record, and back."""

from __future__ import annotations

import copy

from ..packs.catalogue import Catalogue
from ..storage.document import Record, flag, record, text
from ..things.entity import Entity, PackState
from ..things.states import saveable
from .engine_state import EngineState
from .versions import OTHER_VERSIONS, MigrationFailed, in_version, read_state


def state_fields(catalogue: Catalogue, entity: Entity) -> Record:
    """Empty ones are left out."""
    current = catalogue.packs[entity.kind.pack].declared.state_version
    fields = {
        _values_key(entity): entity.state,
        # Those of fixed furniture are in its room's declaration.
        **({"mirrored": entity.mirrored, "tint": entity.tint} if entity.is_item else {}),
        "state_version": current if current != 1 else None,
        OTHER_VERSIONS: list(entity.other_versions),
        "packs": {
            pack: {"state": state.values, "state_version": state.version}
            | ({OTHER_VERSIONS: list(state.others)} if state.others else {})
            for pack, state in sorted(entity.pack_states.items())
            if state.values or state.others
        },
    }
    kept = {} if entity.state_version is None else {"state_version": entity.state_version}
    return {key: value for key, value in fields.items() if value} | kept


def restore_state(engine: EngineState, entity: Entity, fields: Record) -> None:
    """From what `state_fields` gave, in any version of each pack, in place of its present state.

    The present one stays only if all that was saved is too new for the thing's pack.
    """
    if entity.is_item:
        entity.restyle(flag(fields.get("mirrored")), text(fields.get("tint")))
    saved = read_state(fields, _values_key(entity))
    own = _for_pack(engine, entity.kind.pack, entity.kind.name, saved, entity.state)
    current = engine.catalogue.packs[entity.kind.pack].declared.state_version
    entity.state, entity.other_versions = own.values, own.others
    entity.state_version = None if own.version == current else own.version
    for pack, entry in record(fields.get("packs")).items():
        saved, loaded = read_state(record(entry)), pack in engine.catalogue.packs
        entity.pack_states[pack] = (
            _for_pack(engine, pack, entity.kind.id, saved, {}) if loaded else saved
        )


def _values_key(entity: Entity) -> str:
    return "data" if entity.body else "state"


def _for_pack(
    engine: EngineState, pack: str, kind: str, saved: PackState, fresh: Record
) -> PackState:
    declared = engine.catalogue.packs[pack].declared

    def migrate(values: Record, version: int) -> Record:
        values, step = copy.deepcopy(values), declared.migrate
        if step is None or version >= declared.state_version:
            return values
        migrated = engine.faults.guard(pack, lambda: _checked(kind, step(kind, values, version)))
        if migrated is None:
            raise MigrationFailed
        return migrated

    return in_version(saved, declared.state_version, migrate, fresh)


def _checked(kind: str, migrated: object) -> Record | None:
    return saveable(kind, migrated) if isinstance(migrated, dict) else None
