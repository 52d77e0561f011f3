"""Mashes the screen with up to ten fingers."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator
from typing import TypeAlias

from ..._api.geometry import Point
from ..._core.inputs import Input, Interrupt, Key, Pointer, Resize, Steps
from ..._game import Game
from ..._shells.headless.aim import anywhere_to_drop

_Send: TypeAlias = Callable[[Input], None]
_FINGERS = 10
_KEYS = ("escape", "left", "right", "up", "down", "space", "enter", "a", "d", "s", "w", "1", "0")
_SIZES = ((1280, 720), (1024, 768), (1280, 800), (2400, 1080), (800, 1280), (480, 270))
# Each mood: the most fingers at once, and how often it comes.
_MOODS = {1: 4, 2: 3, 4: 2, _FINGERS: 1}


class Toddler:
    """A gesture is one finger's way from down to up. `tick` moves all fingers on a little."""

    def __init__(self, dice: random.Random, *, resizes: bool = True) -> None:
        self._dice, self._resizes = dice, resizes
        self._fingers: dict[int, Iterator[None]] = {}
        self._most = 1
        self.gestures = 0

    @property
    def touching(self) -> bool:
        return bool(self._fingers)

    def forget_fingers(self) -> None:
        self._fingers.clear()

    def tick(self, game: Game, send: _Send, may_start: int) -> None:
        """It looks at `game`, and its input goes to `send`."""
        dice = self._dice
        if dice.random() < 0.02:
            self._most = dice.choices(list(_MOODS), list(_MOODS.values()))[0]
        for _ in range(
            min(may_start, dice.randint(0, self._most - min(self._most, len(self._fingers))))
        ):
            number = dice.choice([n for n in range(_FINGERS) if n not in self._fingers])
            self._fingers[number] = self._gesture(game, send, number)
            self.gestures += 1
        for number, gesture in list(self._fingers.items()):
            if next(gesture, self) is self:
                del self._fingers[number]
        self._mishap(game, send)
        send(Steps(1))

    def _gesture(self, game: Game, send: _Send, number: int) -> Iterator[None]:
        dice, start = self._dice, self._aim(game)
        send(Pointer("down", number, start))
        yield
        if dice.random() < 0.55:
            for _ in range(dice.choice((1, 1, 1, 2, 4))):
                send(Pointer("move", number, self._aim(game)))
                yield
        if dice.random() < 0.004:  # Resting, or holding a thing at the edge.
            yield from [None] * 50
        luck = dice.random()
        if luck > 0.002:  # Else its end never comes.
            send(Pointer("up" if luck > 0.02 else "cancel", number))

    def _aim(self, game: Game) -> Point:
        """In pixels: more often than not, anywhere on a thing or near a middle, seat or button."""
        dice, engine = self._dice, game.engine
        luck, screen = dice.random(), engine.camera.screen.grown(30)
        x, y = dice.uniform(screen.left, screen.right), dice.uniform(screen.top, screen.bottom)
        if luck < (0.5 if engine.pages else 0.14) and (buttons := game.screen.buttons()):
            x, y = dice.choice(buttons).box.centre
        elif luck < 0.7 and not engine.pages and (things := engine.tree.showing(game.room)):
            # By sort first, or a heap of items would leave the figures and machines alone.
            sort = type(dice.choice(things).kind.declared)
            sort = dice.choice([sort, *dict.fromkeys(type(e.kind.declared) for e in things)])
            thing = dice.choice([e for e in things if type(e.kind.declared) is sort])
            if dice.random() < 0.5:
                anywhere = anywhere_to_drop(game.screen, thing, None, dice)
                return _rounded(engine.camera.to_pixels(anywhere))
            spots = [engine.layout.spot(thing, name) for name in thing.kind.spots]
            x, y = dice.choice([engine.layout.centre(thing), *spots])
        return _rounded(engine.camera.to_pixels((x + dice.gauss(0, 18), y + dice.gauss(0, 18))))

    def _mishap(self, game: Game, send: _Send) -> None:
        dice, luck = self._dice, self._dice.random()
        if luck < 0.01:
            send(Key(dice.choice(_KEYS), dice.random() < 0.6))
        elif luck < 0.012:
            send(Interrupt())
        elif luck < 0.013 and self._resizes:
            send(Resize(*dice.choice(_SIZES), dice.choice((1, 1, 1.5))))
        elif luck < 0.015:
            send(Pointer(dice.choice(("move", "up")), dice.randrange(_FINGERS), self._aim(game)))
        elif luck < 0.018:  # A look around, in which machines finish.
            for _ in range(dice.choice((1, 2, 12))):
                send(Steps(15))


def _rounded(pixel: Point) -> Point:
    return round(pixel[0], 1), round(pixel[1], 1)
