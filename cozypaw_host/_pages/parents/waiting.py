"""The page that holds play still while the store or the shell is at work."""

from __future__ import annotations

from collections.abc import Callable

from ..._api.handles import World
from ..._api.interaction import Button, Touch
from ..._api.shapes import Shape
from ..._core.engine.engine import Engine
from ..cards import WordedCard

_PATIENCE = 30  # Seconds. A store that never answers must not lock the child out.


class WaitingPage(WordedCard):
    """No touch closes it. After a long wait it calls `give_up`, and closes."""

    def __init__(self, engine: Engine, key: str, give_up: Callable[[], object] = bool) -> None:
        super().__init__(engine)
        self._key, self._give_up = key, give_up
        self._waited = 0.0

    def step(self, world: World, seconds: float) -> None:
        self._waited += seconds
        if self._waited > _PATIENCE:
            self._give_up()
            world.close(self)

    def draw(self, world: World) -> list[Shape]:
        return [*super().draw(world), self.line(self.say(self._key), 360, 36)]

    def buttons(self, world: World) -> list[Button]:
        return []

    def touch(self, world: World, touch: Touch) -> None:
        pass

    def key(self, world: World, key: str, down: bool) -> None:
        pass
