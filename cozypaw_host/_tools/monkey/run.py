"""Lets the toddler play one game after another, each opened from what the last one left."""

from __future__ import annotations

import random
from dataclasses import dataclass, field

from ..._core.inputs import Captured, Suspend
from ..._core.packs.catalogue import Catalogue
from ..._core.requests import Capture, StoreRequest
from ..._shells.desktop.files import FileStore
from ..replay.recorder import Recorder
from .promises import Watch, check_gate, check_reopening
from .toddler import Toddler

_LIFE = (50, 1500)  # Gestures between two restarts.


@dataclass
class Outcome:
    gestures: int = 0
    restarts: int = 0
    rooms: set[str] = field(default_factory=set)
    failure: Exception | None = None
    recording: list[str] = field(default_factory=list)  # Since the last restart.


def mash(catalogue: Catalogue, seed: int, gestures: int, store: FileStore) -> Outcome:
    dice, outcome, watch = random.Random(seed), Outcome(), Watch()
    toddler = Toddler(dice)
    while True:
        outcome.recording, game = [], None
        until = min(gestures, toddler.gestures + dice.randint(*_LIFE))
        try:
            game = Recorder(catalogue, store, outcome.recording.append, seed=seed, strict=True)
            watch.check(game.game)
            _live(game, toddler, until, dice, watch, store, outcome)
        except Exception as error:
            outcome.failure = error
            if game:
                game.flush()
        outcome.gestures = toddler.gestures
        if outcome.failure or until == gestures:
            return outcome
        outcome.restarts += 1


def _live(
    recorder: Recorder,
    toddler: Toddler,
    until: int,
    dice: random.Random,
    watch: Watch,
    store: FileStore,
    outcome: Outcome,
) -> None:
    game = recorder.game
    toddler.forget_fingers()
    while toddler.gestures < until:
        toddler.tick(game, recorder.send, until - toddler.gestures)
        _serve(recorder, store)
        check_gate(game)
        outcome.rooms.add(game.room)
        if dice.random() < 0.08:
            game.frame()
        if dice.random() < (0.01 if toddler.touching else 0.05):
            watch.check(game)
    watch.check(game)
    if dice.random() < 0.7:  # Else it is killed, with whatever is under the fingers.
        recorder.send(Suspend())
        _serve(recorder, store)
        check_reopening(game)


def _serve(game: Recorder, store: FileStore) -> None:
    for request in game.take_requests():
        if isinstance(request, StoreRequest):
            store.carry_out(request)
        elif isinstance(request, Capture):
            game.send(Captured(request.ticket, ()))  # Rasterising would take most of the time.
