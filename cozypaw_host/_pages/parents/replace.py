"""The page that holds play still while the store takes the states that are to be replaced."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from ..._api.handles import World
from ..._api.interaction import Button, Touch
from ..._api.shapes import Shape
from ..._core.world.engine import Engine
from ..._plugins.save import SaveService
from ..._plugins.save.archive import Packed
from ..cards import WordedCard

_PATIENCE = 30  # Seconds. A store that never answers must not lock the child out.


class ReplacingPage(WordedCard):
    """Nothing but the outcome closes it."""

    def __init__(self, engine: Engine, done: Callable[[], object]) -> None:
        super().__init__(engine)
        self._done = done
        self._waited = 0.0

    def begin(self, save: SaveService, new: Mapping[int, Packed], reason: str) -> None:
        self.engine.open(self)
        self._replacement = save.replace(new, reason, self._ended)

    def step(self, world: World, seconds: float) -> None:
        self._waited += seconds
        if self._waited > _PATIENCE:
            self._replacement.give_up()

    def draw(self, world: World) -> list[Shape]:
        return [*super().draw(world), self.line(self.say("replace.busy"), 360, 36)]

    def buttons(self, world: World) -> list[Button]:
        return []

    def touch(self, world: World, touch: Touch) -> None:
        pass

    def key(self, world: World, key: str, down: bool) -> None:
        pass

    def _ended(self, done: bool) -> None:
        self.engine.close(self)
        if done:
            self._done()
        else:
            self.engine.notices.tell("replace.refused")


def replace_hospitals(
    engine: Engine,
    save: SaveService,
    new: Mapping[int, Packed],
    topic: str,
    done: Callable[[], object] = bool,
) -> None:
    """`topic` is "reset", "import" or "restore". If it is refused, the page below says why."""
    ReplacingPage(engine, done).begin(save, new, f"before-{topic}")
