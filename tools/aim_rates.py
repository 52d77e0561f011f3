"""How often each seat, bed, slot and machine takes what it is for, aimed at as a child does.

    python -m tools.aim_rates [--tries 40] [--seed 0] [ROOM ...]

Each try grabs a guest anywhere on its picture and lets it go anywhere on the target's. It prints
the rate of each target, and ends with 1 if one is below 95 %. Two bystanders stand before the
target, elsewhere for every five tries, and a third is on the nearest seat that is not needed.

A machine is furniture whose behaviour takes a new item or a figure. One with a table top is left
out, since most of its picture is for standing things on. So is a slot for any item at all, on a
piece with a table top or on a companion.
"""

from __future__ import annotations

import argparse
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import starmap
from unittest import mock

from cozypaw_host import Furniture, Item, Slot, Snap
from cozypaw_host._core.engine import uses
from cozypaw_host._core.things.entity import Entity, Loose
from cozypaw_host.testing import Player

from . import bystanders

ENOUGH = 0.95
_FLOORS = ("floor0", "floor1", "floor2", "garden")
_GROWN, _BABY, _PATIENT = "kitten_f", "bunny_baby", "bunny_m"
_BYSTANDERS = ("kitten_m", "bunny_f", "fox_doctor")
_TRIES_A_CROWD = 5
_FLOOR = (640, 690)


@dataclass(frozen=True)
class Rate:
    target: str
    guest: str
    taken: int
    tries: int

    @property
    def share(self) -> float:
        return self.taken / self.tries


def rooms() -> list[str]:
    with Player(_FLOORS) as player:
        return list(player._game.engine.catalogue.rooms)


def rates(room: str, tries: int, seed: int) -> Iterator[Rate]:
    """Each target has a new game to itself, since a try may open a lid or start a machine."""
    for number, (target, guest) in enumerate(list(_Scene(room, seed).pairs())):
        yield rate_of(room, target, guest, tries, seed * 100 + number)


def rate_of(room: str, target: str, guest: str, tries: int, seed: int) -> Rate:
    scene = _Scene(room, seed)
    return Rate(target, guest, sum(scene.succeeds(target, guest) for _ in range(tries)), tries)


class _Scene:
    """It is set by commands, and a try is one drag. A guest is a figure's name or a kind's."""

    def __init__(self, room: str, seed: int) -> None:
        self._player = Player(_FLOORS, aim="picture", seed=seed)
        self._player.go(room)
        self._engine, self._dice = self._player._game.engine, random.Random(seed)
        self._tries = 0

    def pairs(self) -> Iterator[tuple[str, str]]:
        for target in sorted(self._engine.tree.showing(self._player.room), key=lambda e: e.id):
            spots = [(e, spot) for e in self._holders(target) for spot in e.kind.spots.values()]
            whole = not getattr(target.kind.declared, "surfaces", ())
            spots = [
                (holder, spot)
                for holder, spot in spots
                if isinstance(spot, Snap) or spot.takes or (holder is target and whole)
            ]
            guests = [*starmap(self._guest_for, spots), *self._taken_by_behaviour(target)]
            yield from ((target.id, guest) for guest in dict.fromkeys(guests))

    def succeeds(self, name: str, sort: str) -> bool:
        engine = self._engine
        target = engine.tree.entities[name]
        holders = self._holders(target)
        if target.holder:
            engine.do.put_down(target)
        guest = self._new(sort)
        for holder in holders:
            self._make_room(holder, guest)
        if self._tries % _TRIES_A_CROWD == 0:
            sitter, *standing = (engine.tree.entities[name] for name in _BYSTANDERS)
            bystanders.seat_near(engine, sitter, target, keep_free=holders)
            for figure in standing:
                bystanders.stand_before(engine, figure, target, self._dice)
        self._tries += 1
        bystanders.settle(self._player)
        with mock.patch.object(uses, "act", wraps=uses.act) as acts:
            self._player.drag(engine.handle(guest), engine.handle(target))
        acted = any({call.args[1], call.args[4]} == {target, guest} for call in acts.call_args_list)
        taken = acted or any(holder in guest.lineage() for holder in holders)
        self._player.go(target.room)  # A door leads away.
        if guest.is_item:  # A figure is put down anew.
            self._clear_away(guest)
        return taken

    def _holders(self, target: Entity) -> list[Entity]:
        """Itself, and the nearest of each of its companions."""
        declared, x = target.kind.declared, self._engine.layout.frame(target).x
        nearest = (
            min(self._player.find(name), key=lambda other: abs(other.position[0] - x))
            for name in (declared.companions if isinstance(declared, Furniture) else ())
        )
        return [target, *map(self._engine.entity, nearest)]

    def _guest_for(self, holder: Entity, spot: Snap | Slot) -> str:
        if isinstance(spot, Snap):
            return _BABY if spot.babies_only else _GROWN
        items = (k for k in self._engine.catalogue.kinds.values() if isinstance(k.declared, Item))
        fitting = (k for k in items if not spot.takes or {k.name, *k.declared.tags} & {*spot.takes})
        for kind in fitting:
            guest = self._new(kind.id, placed=False)
            self._make_room(holder, guest)
            accepted = self._engine.do.fits(guest, holder, spot.name)
            self._engine.do.remove(guest)
            if accepted:
                return kind.id
        raise LookupError(f"no item is accepted by {holder.id}/{spot.name}")

    def _taken_by_behaviour(self, target: Entity) -> Iterator[str]:
        """The first figure and the first kind of item that it takes when held before its middle."""
        engine, declared = self._engine, target.kind.declared
        if not isinstance(declared, Furniture) or declared.surfaces:
            return
        if not target.kind.doing("takes"):
            return
        x, y = engine.layout.centre(target)
        kinds = [k.id for k in engine.catalogue.kinds.values() if isinstance(k.declared, Item)]
        for sorts in ([_GROWN, _BABY], kinds):
            for sort in sorts:
                guest = self._new(sort, placed=False)
                middle = engine.layout.own_box(guest).centre[1]
                engine.tree.move(guest, Loose(target.room, (x, y - middle)))
                taken = uses.would_take(engine, target, guest)
                engine.do.remove(guest)
                if taken:
                    yield sort
                    break

    def _new(self, sort: str, *, placed: bool = True) -> Entity:
        engine = self._engine
        if sort in (_GROWN, _BABY, _PATIENT):
            engine.do.put_down(engine.tree.entities[sort], _FLOOR, self._player.room)
            return engine.tree.entities[sort]
        item = engine.do.create(engine.catalogue.kinds[sort], Loose(self._player.room, _FLOOR))
        if placed:
            engine.do.put_down(item, _FLOOR)
        return item

    def _make_room(self, holder: Entity, guest: Entity) -> None:
        """A slot that does not accept yet wants its patient gone, a patient, or its lid open."""
        do = self._engine.do
        for spot in holder.kind.spots:
            if not do.fits(guest, holder, spot, ask=False):
                continue
            if old := holder.guest(spot):
                self._clear_away(old)
            if do.fits(guest, holder, spot):
                continue
            if patient := next((one for one in holder.guests if one.body), None):
                self._clear_away(patient)
            elif snaps := holder.kind.declared.snaps:
                do.attach(self._new(_PATIENT), holder, snaps[0].name)
            else:
                self._engine.handle(holder).set(open=True)

    def _clear_away(self, guest: Entity) -> None:
        if guest in self._engine.tree and not self._engine.do.remove(guest):
            self._engine.do.put_down(guest, _FLOOR)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("rooms", nargs="*", metavar="ROOM")
    parser.add_argument("--tries", type=int, default=40)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args(arguments)
    found = []
    for room in options.rooms or rooms():
        for rate in rates(room, options.tries, options.seed):
            found.append(rate)
            print(f"{rate.share:4.0%}  {rate.guest} onto {rate.target}", flush=True)
    taken, tries = sum(rate.taken for rate in found), sum(rate.tries for rate in found)
    low = sum(rate.share < ENOUGH for rate in found)
    print(f"{taken} of {tries} tries; {low} of {len(found)} targets are below {ENOUGH:.0%}.")
    return 1 if low else 0


if __name__ == "__main__":
    raise SystemExit(main())
