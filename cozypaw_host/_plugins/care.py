"""Waking a sleeper, and the bubble in which the child says how a figure feels."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Literal, TypeAlias

from .._api import events
from .._api.geometry import Box
from .._api.handles import Health, Pet
from .._api.interaction import Button
from .._api.shapes import INK, Picture, Rectangle, Shape
from .._core.view.style import BUTTER, CREAM
from .._core.world.engine import Engine
from .._core.world.entity import LAYERS, Entity
from .._core.world.health import PICTURES, REACTIONS, STATE_NAMES
from .._core.world.hooks import TapClaim, TapOrder
from .._core.world.motions import OPEN
from ..hookspecs import hookimpl

_Choice: TypeAlias = Health | Literal["expecting"]
_PICTURE_SIZE = 96


class Care:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self.asked: Entity | None = None  # Whose bubble is open.

    @hookimpl
    def host_claim_tap(self, entity: Entity) -> TapClaim | None:
        figure = entity.holder if entity.spot in LAYERS else entity
        if figure and figure.body and figure.body.asleep:
            return TapClaim(TapOrder.WAKE, partial(self._wake, figure))
        return TapClaim(TapOrder.BUBBLE, partial(self._toggle, entity)) if entity.body else None

    @hookimpl
    def cozypaw_event(self, event: events.Event) -> None:
        match event:
            case events.Lifted(Pet(asleep=True) as sleeper):
                self._wake(self._engine.entity(sleeper))
            case events.Tapped(thing) if self._engine.entity(thing) is self.asked:
                pass
            case (
                events.Tapped() | events.Lifted() | events.BackgroundTapped() | events.RoomEntered()
            ):
                self.asked = None

    @hookimpl
    def cozypaw_buttons(self) -> Sequence[Button]:
        figure, buttons = self.asked, []
        for choice, box in self._bubble():
            assert figure and figure.body
            opening = figure.animations.get(OPEN)
            size = box.width / _PICTURE_SIZE * (0.5 + opening.progress / 2 if opening else 1)
            if choice == "expecting":
                name, art, chosen = "PREGNANT", "ui/mood_expecting", figure.body.expecting
            else:
                name, art, chosen = (
                    STATE_NAMES[choice],
                    PICTURES[choice],
                    choice == figure.body.health,
                )
            face: list[Shape] = [Picture(art, scale=size)]
            if chosen:
                ring = Box.around((0, 0), box.width + 2, box.height + 2)
                face.insert(0, Rectangle(ring, BUTTER, radius=box.width))
            buttons.append(
                Button(f"bubble/{name}", box, face, partial(self._choose, figure, choice))
            )
        return buttons

    @hookimpl
    def cozypaw_draw(self) -> Sequence[Shape]:
        cells = self._bubble()
        if not cells:
            return []
        assert self.asked
        bubble = cells[0][1].union(cells[-1][1]).grown(11)
        x, y = self._engine.layout.skeleton(self.asked).face
        edge, down = (bubble.bottom, 1) if bubble.centre[1] < y else (bubble.top, -1)
        x = min(max(x + 46, bubble.left + 50), bubble.right - 50)
        return [
            Rectangle(bubble.moved(0, 6), INK, radius=60, alpha=0.15),
            Rectangle(Box.around((x - 12, edge + 36 * down), 16, 16), CREAM, radius=8, outline=INK),
            Rectangle(Box.around((x, edge + 13 * down), 26, 26), CREAM, radius=13, outline=INK),
            Rectangle(bubble, CREAM, radius=60, outline=INK),
        ]

    def _bubble(self) -> list[tuple[_Choice, Box]]:
        figure, camera = self.asked, self._engine.camera
        if not (figure and figure.body and figure.room == camera.room) or figure.unseen:
            return []
        choices: list[_Choice] = [*STATE_NAMES] if figure.body.baby else [*STATE_NAMES, "expecting"]
        size, pitch = camera.touch_size, camera.touch_size + 6
        x, y = self._engine.layout.skeleton(figure).face
        above = y - (90 if figure.body.baby else 118) - size / 2
        y = above if above - size / 2 > camera.screen.top + 14 else y + 150 + size / 2
        left, right = camera.arrow(-1).right + 24, camera.arrow(1).left - 24
        x = min(max(x - len(choices) * pitch / 2, left), right - len(choices) * pitch)
        return [
            (c, Box.around((x + (i + 0.5) * pitch, y), size, size)) for i, c in enumerate(choices)
        ]

    def _toggle(self, figure: Entity) -> None:
        engine = self._engine
        engine.do.bounce(figure)
        engine.play("sfx_bubble")
        self.asked = None if figure is self.asked else figure
        if self.asked and figure.body:
            engine.clock.animate(figure, OPEN, 0.16)
            if figure.body.health == "well":
                engine.do.react(figure, "giggle")

    def _wake(self, figure: Entity) -> None:
        self.asked = None
        self._engine.do.change(figure, "woken", asleep=False, health="well")
        self._engine.do.react(figure, "yawn")

    def _choose(self, figure: Entity, choice: _Choice) -> None:
        do, body = self._engine.do, figure.body
        assert body
        self.asked = None
        do.bounce(figure)
        if choice != "expecting":
            do.change(figure, "chosen", health=choice, asleep=False)
            if choice == "well":
                do.cheer(figure)
            else:
                do.react(figure, REACTIONS[choice])
        elif do.full and not body.expecting:
            kinds = self._engine.catalogue.kinds.values()
            do.refuse(figure, next((k.id for k in kinds if "figure_home" in k.declared.tags), None))
        else:
            do.change(figure, "chosen", expecting=not body.expecting)
            do.sparkle(figure, "ui/heart")
            do.play(figure, "sfx_heartbeat" if body.expecting else "sfx_bubble")
