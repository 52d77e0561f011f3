"""A figure by itself, as it is kept when no hospital has it any more, and as it comes back."""

from __future__ import annotations

from ..._core.storage.document import VERSION, Record, record, sequence, whole, without
from .records import PLACE_FIELDS

_OF_ITS_OLD_HOSPITAL = frozenset({"uid", "guests"})


def figure_alone(save: Record, name: str) -> Record:
    """A save with this one figure, and what it wears and holds."""
    entry = without(record(save["characters"][name]), frozenset(PLACE_FIELDS))
    return {"version": VERSION, "seed": save.get("seed"), "characters": {name: entry}}


def with_figure(save: Record, kept: Record, room: str) -> Record:
    """The save with the figure of `kept` in that room. It keeps its id if that is free."""
    figures, next_id = dict(record(save.get("characters"))), whole(save.get("next_id"), 1)
    for name, entry in record(kept.get("characters")).items():
        stem, _, number = name.rpartition("_")
        while name in figures:
            name, next_id = f"{stem}_{next_id}", next_id + 1
        next_id = max(next_id, whole(number) + 1)
        fields = without(record(entry), frozenset(PLACE_FIELDS))
        figures[name] = fields | _belongings(fields) | {"room": room}
    return save | {"characters": figures, "next_id": next_id}


def _belongings(figure: Record) -> Record:
    """Without their ids, so that they get new ones."""

    def new(item: object) -> Record:
        return without(record(item), _OF_ITS_OLD_HOSPITAL)

    worn = record(figure.get("also_worn")).items()
    return {
        "carries": {spot: new(item) for spot, item in record(figure.get("carries")).items()},
        "also_worn": {layer: [*map(new, sequence(items))] for layer, items in worn},
        "displaced": [*map(new, sequence(figure.get("displaced")))],
    }
