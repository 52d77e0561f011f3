"""Waking a sleeper, and the bubble in which the child says how a figure feels."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from .._api import events
from .._api.geometry import Box
from .._api.interaction import Button
from .._api.shapes import INK, Picture, Rectangle, Shape
from .._core.world.engine import Engine
from .._core.world.entity import LAYERS, Entity
from .._core.world.motions import OPEN
from ..hookspecs import hookimpl

_PICTURES = {"HEALTHY": "well", "SICK": "sniffly", "TIRED": "sleepy", "PREGNANT": "expecting"}
_CREAM, _BUTTER = "#fffaf2", "#ffd98a"
_PICTURE_SIZE = 96


class Care:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self.asked: Entity | None = None  # Whose bubble is open.

    @hookimpl
    def cozypaw_event(self, event: events.Event) -> None:
        engine = self._engine
        match event:
            case events.Tapped(thing):
                entity = engine.entity(thing)
                asked, self.asked = self.asked, None
                if self._wake(entity.holder if entity.spot in LAYERS else entity):
                    return
                if entity.body:
                    engine.do.bounce(entity)
                    engine.play("sfx_bubble")
                    if entity is not asked:
                        self.asked = entity
                        engine.animate(entity, OPEN, 0.16)
                        if entity.body.health == "well":
                            engine.do.react(entity, "giggle")
            case events.Lifted(thing):
                self._wake(engine.entity(thing))
                self.asked = None
            case events.BackgroundTapped() | events.RoomEntered():
                self.asked = None

    @hookimpl
    def cozypaw_buttons(self) -> Sequence[Button]:
        figure, buttons = self.asked, []
        for choice, box in self._bubble():
            assert figure and figure.body
            opening = figure.animations.get(OPEN)
            size = box.width / _PICTURE_SIZE * (0.5 + opening.progress / 2 if opening else 1)
            face: list[Shape] = [Picture(f"ui/mood_{_PICTURES[choice]}", scale=size)]
            now = {"well": "HEALTHY", "sick": "SICK", "tired": "TIRED"}[figure.body.health]
            if choice == now or (choice == "PREGNANT" and figure.body.expecting):
                ring = Box.around((0, 0), box.width + 2, box.height + 2)
                face.insert(0, Rectangle(ring, _BUTTER, radius=box.width))
            buttons.append(
                Button(f"bubble/{choice}", box, face, partial(self._choose, figure, choice))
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
            Rectangle(
                Box.around((x - 12, edge + 36 * down), 16, 16), _CREAM, radius=8, outline=INK
            ),
            Rectangle(Box.around((x, edge + 13 * down), 26, 26), _CREAM, radius=13, outline=INK),
            Rectangle(bubble, _CREAM, radius=60, outline=INK),
        ]

    def _bubble(self) -> list[tuple[str, Box]]:
        figure, camera = self.asked, self._engine.camera
        if not (figure and figure.body and figure.room == camera.room) or figure.unseen:
            return []
        choices = list(_PICTURES)[: 3 if figure.body.baby else 4]
        size, pitch = camera.touch_size, camera.touch_size + 6
        x, y = self._engine.layout.skeleton(figure).face
        above = y - (90 if figure.body.baby else 118) - size / 2
        y = above if above - size / 2 > camera.screen.top + 14 else y + 150 + size / 2
        left, right = camera.arrow(-1).right + 24, camera.arrow(1).left - 24
        x = min(max(x - len(choices) * pitch / 2, left), right - len(choices) * pitch)
        return [
            (c, Box.around((x + (i + 0.5) * pitch, y), size, size)) for i, c in enumerate(choices)
        ]

    def _wake(self, figure: Entity | None) -> bool:
        if not (figure and figure.body and figure.body.asleep):
            return False
        self._engine.do.change(figure, "woken", asleep=False, health="well")
        self._engine.do.react(figure, "yawn")
        return True

    def _choose(self, figure: Entity, choice: str) -> None:
        do, body = self._engine.do, figure.body
        assert body
        self.asked = None
        do.bounce(figure)
        if choice == "SICK":
            do.change(figure, "chosen", health="sick", asleep=False)
            do.react(figure, "sneeze")
        elif choice == "TIRED":
            do.change(figure, "chosen", health="tired", asleep=False)
            do.react(figure, "yawn")
        elif choice == "HEALTHY":
            do.change(figure, "chosen", health="well", asleep=False)
            do.cheer(figure)
        elif do.full and not body.expecting:
            kinds = self._engine.catalogue.kinds.values()
            do.refuse(figure, next((k.id for k in kinds if "figure_home" in k.declared.tags), None))
        else:
            do.change(figure, "chosen", expecting=not body.expecting)
            do.sparkle(figure, "ui/heart")
            do.play(figure, "sfx_heartbeat" if body.expecting else "sfx_bubble")
