"""What must be true of a hospital at any moment."""

from __future__ import annotations

import difflib
import json
from collections import Counter
from collections.abc import Iterator
from weakref import WeakKeyDictionary

from ..._core.engine.engine import Engine
from ..._core.things.entity import INSIDE, LAYERS
from ..._core.things.motions import FLY
from ..._game import Game
from ..._pages.parents.menu import ParentsPage
from ..hidden import hidden, is_too_full
from ..reach import out_of_reach


class Broken(Exception):
    """A promise to the child."""


class Watch:
    """Remembers the figures of each hospital, also across restarts."""

    def __init__(self) -> None:
        self._figures: dict[int, set[str]] = {}
        self._clear_rooms: WeakKeyDictionary[Engine, set[str]] = WeakKeyDictionary()

    def check(self, game: Game) -> None:
        for look in (self._lost_figures, _misplaced, _missing_in_save, self._newly_hidden):
            for problem in look(game):
                raise Broken(problem)

    def _newly_hidden(self, game: Game) -> Iterator[str]:
        """What a save brought hidden, or a full room hid, may stay so until the room is clear."""
        clear = self._clear_rooms.setdefault(game.engine, set())
        clear -= {room for room in clear if is_too_full(game.engine, room)}
        walkers = filter(game.engine.services.is_busy, game.engine.tree.roots[game.room])
        if not (is_too_full(game.engine, game.room) or any(walkers)):  # They pass behind things.
            problems = list(hidden(game.screen))
            if game.room in clear:
                yield from problems
            elif not problems:
                clear.add(game.room)

    def _lost_figures(self, game: Game) -> Iterator[str]:
        engine = game.engine
        now = {name: e.body for name, e in engine.tree.entities.items() if e.body}
        known = self._figures.setdefault(engine.settings.hospital, set())
        cast = {body.cast for body in now.values()}
        yield from (
            f"the figure {one} is lost" for one in engine.catalogue.figures if one not in cast
        )
        yield from (f"the figure {name} is lost" for name in sorted(known - now.keys()))
        if len(cast - {""}) < sum(not body.added for body in now.values()):
            yield "a figure is a double of one of the cast"
        known.update(now)


def check_gate(game: Game) -> None:
    if any(isinstance(page.activity, ParentsPage) for page in game.engine.pages):
        raise Broken("the parents' gate opened")


def check_reopening(game: Game) -> None:
    """Save, load and save again must give the same file."""
    service = game.plugins.save
    before, hospital = service.snapshot(), game.engine.settings.hospital
    store = _OneSave(service.keys.save, before)
    again = Game(game.engine.catalogue, store, strict=True, hospital=hospital)
    if (after := again.plugins.save.snapshot()) != before:
        lines = difflib.unified_diff(before.decode().split("\n"), after.decode().split("\n"), n=0)
        raise Broken("\n".join(["the save changed on being opened:", *list(lines)[2:10]]))


class _OneSave:
    def __init__(self, key: str, save: bytes) -> None:
        self._held = {key: save}

    def read(self, key: str) -> bytes | None:
        return self._held.get(key)

    def listing(self) -> dict[str, str]:
        return dict.fromkeys(self._held, "")


def _misplaced(game: Game) -> Iterator[str]:
    engine, tree = game.engine, game.engine.tree
    places = Counter(e for roots in tree.roots.values() for root in roots for e in root.family())
    for entity in [*tree.entities.values(), *places]:
        if places[entity] != 1 or entity not in tree:
            yield f"{entity.id} is in {places[entity]} places"
    spots = Counter(
        (e.holder.id, e.spot, e.body_place if e.spot in LAYERS else None)
        for e in places
        if e.holder and e.spot != INSIDE
    )
    yield from (f"{n} things are on {at[1]} of {at[0]}" for at, n in spots.items() if n > 1)
    if not engine.pages and not game.screen.pointers.any_down:
        yield from (f"{entity.id} hangs in the air with no finger" for entity in tree.carried)
    if not engine.pages and not engine.camera.gliding:
        for entity, why in out_of_reach(game.screen):
            if not (entity.is_furniture or entity.holder or FLY in entity.animations):
                yield f"{entity.id} is {why}"


def _missing_in_save(game: Game) -> Iterator[str]:
    saved = json.loads(game.plugins.save.snapshot())
    figures = saved["characters"]
    entries = [one for chest in saved["room_chests"].values() for one in chest["spawned_items"]]
    for figure in figures.values():
        entries += figure.get("carries", {}).values()
        entries += (one for layer in figure.get("also_worn", {}).values() for one in layer)
    times = Counter([*figures, *(entry.get("uid") for entry in entries)])
    for name, entity in game.engine.tree.entities.items():
        if not entity.is_furniture and times[name] != 1:
            yield f"{name} is in the save {times[name]} times"
