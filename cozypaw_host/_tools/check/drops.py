"""Drags things about a pack's rooms as a child aims: anywhere on their pictures."""

from __future__ import annotations

import random
from collections.abc import Iterator
from typing import Literal

from ..._api import events
from ..._api.declarations import Snap
from ..._api.geometry import Point
from ..._core.inputs import Interrupt, Pointer, Show, Steps
from ..._core.packs.catalogue import Catalogue
from ..._core.things.entity import INSIDE, Attached, Entity
from ..._game import Game
from ..._shells.desktop.files import FileStore
from ..._shells.headless.aim import anywhere_to_drop, anywhere_to_grab
from ...hookspecs import hookimpl
from ..hidden import hidden, is_too_full, name_of

_TRIES, _DROPS = 4, 8


def problems(catalogue: Catalogue, pack: str) -> Iterator[str]:
    for room in (room.id for room in catalogue.rooms.values() if room.pack == pack):
        yield from (f"room {room}: {problem}" for problem in _Play(catalogue, room).problems())


class _Play:
    def __init__(self, catalogue: Catalogue, room: str) -> None:
        self._game, self._room = Game(catalogue, FileStore.at(None)), room
        self._engine, self._dice = self._game.engine, random.Random(0)
        self._arrivals: list[str] = []
        self._known: set[str] = set()
        self._engine.plugins.register(self)
        self._game.send(Show(room))

    @hookimpl
    def cozypaw_event(self, event: events.Event) -> None:
        if isinstance(event, events.Arrived):
            # A stretcher in an ambulance takes a figure for it.
            holder = self._engine.tree.entities[event.holder.id]
            self._arrivals += [one.id for one in holder.lineage()]

    def problems(self) -> Iterator[str]:
        tree = self._engine.tree
        self._clear_the_floor()
        yield from self._hidden("at the start", "start it elsewhere")
        for piece in self._furnishings():
            yield from self._seat_somebody(piece)
        self._fill_the_seats()
        yield from self._hidden("when all seats are taken", "move the seats or what is in front")
        for _ in range(_DROPS):
            things = tree.showing(self._room)
            if movable := [one for one in things if not one.is_furniture and not one.wearer]:
                thing, onto = self._dice.choice(movable), self._dice.choice(things)
                self._drag(thing, onto)
                deed = f"after {name_of(thing)} is let go on {name_of(onto)}"
                yield from self._hidden(deed, "give it more space")

    def _furnishings(self) -> list[Entity]:
        return [one for one in self._engine.tree.roots[self._room] if one.is_furnishing]

    def _figures(self) -> list[Entity]:
        return [one for one in self._engine.tree.entities.values() if one.body]

    def _clear_the_floor(self) -> None:
        """With few rooms the whole cast starts in one. They wait inside some furniture."""
        tree = self._engine.tree
        for piece in tree.furniture[self._room][:1]:
            for figure in [root for root in tree.roots[self._room] if root.body]:
                tree.move(figure, Attached(piece, INSIDE))

    def _seat_somebody(self, piece: Entity) -> Iterator[str]:
        do, seats = self._engine.do, [snap.name for snap in piece.kind.declared.snaps]
        free = [seat for seat in seats if not piece.guest(seat)]
        guest = next((f for f in self._figures() for s in free if do.fits(f, piece, s)), None)
        if guest is None:
            return
        for _ in range(_TRIES):
            self._game.apply(lambda: do.put_down(guest, (640, 690), self._room))
            self._arrivals.clear()
            self._drag(guest, piece)
            if piece.id in self._arrivals:
                self._game.apply(lambda: do.put_down(guest))
                return
        yield (
            f"a figure let go on the picture of {name_of(piece)} did not get onto it in "
            f"{_TRIES} tries; see what else takes it there"
        )

    def _fill_the_seats(self) -> None:
        do, figures = self._engine.do, self._figures()
        for piece in self._furnishings():
            for name, spot in piece.kind.spots.items():
                guest = next((one for one in figures if do.fits(one, piece, name)), None)
                if isinstance(spot, Snap) and guest and do.move(guest, Attached(piece, name)):
                    figures.remove(guest)
        self._rest()

    def _drag(self, thing: Entity, onto: Entity) -> None:
        screen = self._game.screen
        x, y = anywhere_to_grab(screen, thing, self._dice)
        end = anywhere_to_drop(screen, onto, thing, self._dice)
        self._touch("down", (x, y))
        self._touch("move", (x, y - 50))
        self._touch("move", end)
        self._game.send(Pointer("up", 0))
        self._rest()

    def _touch(self, phase: Literal["down", "move"], point: Point) -> None:
        self._game.send(Pointer(phase, 0, self._engine.camera.to_pixels(point)))
        self._game.send(Steps(1))

    def _rest(self) -> None:
        self._game.send(Steps(30))
        self._engine.pages.close_all()
        self._game.send(Interrupt())
        self._game.send(Show(self._room))

    def _hidden(self, when: str, mend: str) -> Iterator[str]:
        """Each only the first time."""
        if not is_too_full(self._engine, self._room):
            found = set(hidden(self._game.screen)) - self._known
            self._known |= found
            yield from (f"{when}, {problem}; {mend}" for problem in sorted(found))
