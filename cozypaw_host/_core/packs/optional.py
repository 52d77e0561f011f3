"""Leaves out of a pack what needs an optional pack that is absent."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace

from ..._api.declarations import Pack, Room


def without(
    pack: Pack,
    absent: Collection[str],
    areas: Collection[str],
    rooms: Collection[str],
    figures: Collection[str],
) -> Pack:
    """Kinds say whose they are. An area, room or figure that is unknown is taken to be theirs."""

    def here(name: str) -> bool:
        return name.rpartition(":")[0] not in absent

    def only_here(names: Sequence[str]) -> list[str]:
        return [name for name in names if here(name)]

    cast = [
        replace(figure, outfit=only_here(figure.outfit), features=only_here(figure.features))
        for figure in pack.figures
        if here(figure.species)
    ]
    figures = {*figures, *(figure.id for figure in cast)}
    areas = {*areas, *(area.id for area in pack.areas)}

    def trimmed(room: Room) -> Room:
        gone = {p.name or p.kind.rpartition(":")[2] for p in room.furniture if not here(p.kind)}
        items = [p for p in room.items if here(p.kind) and (p.on or "").split("/")[0] not in gone]
        return replace(
            room,
            furniture=[put for put in room.furniture if here(put.kind)],
            items=items,
            figures=[put for put in room.figures if put.kind in figures],
            chest=room.chest and replace(room.chest, items=only_here(room.chest.items)),
        )

    own = [trimmed(room) for room in pack.rooms if room.area in areas]
    rooms = {*rooms, *(f"{room.area}/{room.name}" for room in own)}
    supplies = [replace(s, items=only_here(s.items)) for s in pack.supplies if s.room in rooms]
    features = [one for one in pack.features if here(one.art or one.name)]
    return replace(pack, rooms=own, figures=cast, supplies=supplies, features=features)
