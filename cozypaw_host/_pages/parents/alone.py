"""The parents' page while a pack is played alone."""

from __future__ import annotations

from functools import partial

from ..._api.geometry import Box
from ..._api.handles import World
from ..._api.interaction import Button
from ..._api.shapes import Shape
from ..._core.painting.style import LEAF, SKY
from ..cards import word_button
from ..child.alone_mark import alone_badge, alone_frame
from ..words import shortened
from .menu import ParentsPage
from .packs.changing import end_playing_alone


class AlonePage(ParentsPage):
    """It has the settings and the way back, and nothing that concerns a hospital or a file."""

    def draw(self, world: World) -> list[Shape]:
        return [*super().draw(world), *alone_frame(world.screen)]

    def heading(self) -> list[Shape]:
        assert self.engine.added.alone
        title = self.say("packs.alone.title", shortened(self.engine.added.alone.title, 24))
        return [
            *alone_badge(64, (130, 68)),
            self.line(title, 68, 36),
            self.line(self.say("packs.alone.own"), 450, 28),
        ]

    def errands(self, world: World) -> list[Button]:
        return [
            word_button(name, self.say(name), Box.around((x, 556), 400, 88), tap, fill, size=28)
            for name, x, tap, fill in (
                ("packs.home", 420, partial(end_playing_alone, self.engine), LEAF),
                ("packs", 860, self.open_packs, SKY),
            )
        ]
