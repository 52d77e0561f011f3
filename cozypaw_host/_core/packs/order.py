"""The order in which packs load."""

from __future__ import annotations

from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from ..._api.declarations import Pack
from .requirements import required_ids


def loading_order(packs: Mapping[str, Pack]) -> list[str]:
    """Each pack after those that it names as required or optional, and otherwise as given."""
    rank = {name: index for index, name in enumerate(packs)}
    sorter = _sorter_without_circles(packs, rank)
    ordered: list[str] = []
    ready: list[str] = []
    while sorter.is_active():
        first, *ready = sorted([*ready, *sorter.get_ready()], key=rank.__getitem__)
        ordered.append(first)
        sorter.done(first)
    return ordered


def _sorter_without_circles(
    packs: Mapping[str, Pack], rank: Mapping[str, int]
) -> TopologicalSorter[str]:
    """In each circle one need is passed over: an optional one if any, of the last pack."""
    required = {name: required_ids(pack.requires) for name, pack in packs.items()}
    needs = {
        name: [other for other in (*required[name], *pack.optional) if other in packs]
        for name, pack in packs.items()
    }
    while True:
        sorter = TopologicalSorter(needs)
        try:
            sorter.prepare()
        except CycleError as error:
            *_, name, needed = max(
                (needed not in required[name], rank[name], name, needed)
                for needed, name in pairwise(error.args[1])
            )
            needs[name].remove(needed)
        else:
            return sorter
