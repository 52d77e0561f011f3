"""Keeps the figures of a running game acting, by the API that a pack has.

It runs inside the game's own Python, on the desktop and in the browser, and on the baseline's
code too. So it imports nothing of `tools`.
"""

from __future__ import annotations

import itertools
from typing import Any

from cozypaw_host import Event, Moment, Pet, hookimpl
from cozypaw_host._game import Game

_CUE = "benchmark"
_FIGURES = 8
# Each act, and the seconds until the figure's next one.
_ACTS = (("wave", 2.0), ("giggle", 0.9), ("cheer", 1.1), ("yawn", 1.5), ("sneeze", 1.1))


class Director:
    """Made while the game runs. It takes up its work with the game's next input."""

    def __init__(self) -> None:
        self._acts: dict[str, Any] = {}
        self._game: Game | None = None
        self._due = False
        self.begun = 0  # The number of acts.
        send = Game.send

        def noting(game: Game, given: Any) -> None:
            self._game = game
            if self._due:
                self._due = False
                game.apply(self._begin)
            send(game, given)

        Game.send = noting  # type: ignore[method-assign, assignment]

    def carried(self) -> int:
        """How many figures are under a finger."""
        return sum(pet.dragged for pet in self._figures())

    def start(self) -> None:
        self._due = True

    @hookimpl
    def cozypaw_event(self, event: Event) -> None:
        if isinstance(event, Moment) and event.animation == _CUE and isinstance(event.thing, Pet):
            self._next_act(event.thing)

    def _figures(self) -> list[Pet]:
        assert self._game
        return [one for one in self._game.engine.world.things("figure") if isinstance(one, Pet)]

    def _begin(self) -> None:
        assert self._game and len(self._figures()) == _FIGURES
        self._game.engine.plugins.register(self, "director")
        for number, pet in enumerate(self._figures()):
            self._acts[pet.id] = itertools.islice(itertools.cycle(_ACTS), number, None)
            pet.animate(_CUE, 0.01 + 0.13 * number)

    def _next_act(self, pet: Pet) -> None:
        act, seconds = next(self._acts[pet.id])
        if act == "cheer":
            pet.cheer()
        else:
            pet.react(act)
        pet.animate(_CUE, seconds)
        self.begun += 1
