"""The page that lists a hospital's earlier states, to bring one back or delete it."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial

from ..._api.geometry import Box
from ..._api.handles import World
from ..._api.interaction import Button
from ..._api.shapes import INK, Rectangle, Shape
from ..._core.engine.engine import Engine
from ..._core.painting.host_shapes import Label
from ..._core.painting.style import BUTTER, PEACH, ROSE
from ..._core.storage.document import decode, encode
from ..._plugins.save import SaveService
from ..._plugins.save.archive import Packed
from ..._plugins.save.history import State, made_figures
from ..cards import word_button
from ..words import say_time
from .confirm import ConfirmPage
from .paged import PagedCard
from .preview import Preview, Previews
from .replace import replace_hospitals

_COLUMNS, _ROWS = 5, 2
_TILE = Box.around((0, 0), 184, 184)
_GAP = 8
_DOUBLE_TAP = 0.4  # Seconds. The button that confirms deleting lies over the one that restores.


class HistoryPage(PagedCard):
    def __init__(
        self, engine: Engine, save: SaveService, previews: Previews, left: Callable[[], object]
    ) -> None:
        """`left` is called when it closes."""
        super().__init__(engine)
        self._save, self._previews, self._left = save, previews, left
        self._chosen, self._deleted_at = 0, -math.inf
        self._list()

    @property
    def sheets(self) -> int:
        return math.ceil(len(self._states) / (_COLUMNS * _ROWS))

    def turn_to(self, sheet: int) -> None:
        """The chosen state is always one in view."""
        super().turn_to(sheet)
        self._chosen = sheet * _COLUMNS * _ROWS

    def draw(self, world: World) -> list[Shape]:
        reason = self._states[self._chosen].reason
        about = f"{self.say(f'state.{reason}')} {self.say('restore.kept')}"
        return [
            *super().draw(world),
            Label(self.say("restore.title"), (740, 66), size=38, width=700),
            self.line(about, 502, 23),
            *self.notices(),
        ]

    def buttons(self, world: World) -> list[Button]:
        buttons, first = super().buttons(world), self.sheet * _COLUMNS * _ROWS
        for index in range(first, min(first + _COLUMNS * _ROWS, len(self._states))):
            row, column = divmod(index - first, _COLUMNS)
            x = 640 + (column - (_COLUMNS - 1) / 2) * (_TILE.width + _GAP)
            box = _TILE.moved(x, 198 + row * (_TILE.height + _GAP))
            chosen = index == self._chosen
            plate = Rectangle(
                _TILE,
                BUTTER if chosen else PEACH,
                radius=16,
                outline=INK,
                outline_width=6 if chosen else 1.5,
            )
            choose = partial(setattr, self, "_chosen", index)
            buttons.append(Button(f"restore/{index}", box, [plate, *self._tile(index)], choose))
        name, box = "restore.delete", Box(92, 35, 352, 97)
        delete = word_button(name, self.say(name), box, self._ask_to_delete, ROSE)
        answers = self.answers("restore", self._restore, partial(world.close, self), "keep")
        return [*buttons, *answers, delete]

    def closed(self, world: World) -> None:
        self._left()

    def _list(self) -> None:
        self._states = self._save.history.readable_states()
        self._tiles: dict[int, list[Shape]] = {}
        self._chosen = min(self._chosen, len(self._states) - 1)
        self.sheet = self._chosen // (_COLUMNS * _ROWS)
        saved = not self.engine.notices.not_saved  # Or what is in play is no safe copy.
        self._in_play = made_figures(decode(self._save.snapshot())) if saved else {}

    def _only_in(self, state: State) -> list[str]:
        """The ids of its made figures that are in no other state, and not in play."""
        others = [self._in_play, *(one.made for one in self._states if one is not state)]
        return [name for key, name in state.made.items() if not any(key in one for one in others)]

    def _preview(self, state: State) -> Preview:
        return self._previews.of(state.document, self._save.keys.hospital)

    def _tile(self, index: int) -> list[Shape]:
        if index not in self._tiles:
            state = self._states[index]
            preview, time = self._preview(state), say_time(self.engine.settings.spoken, state.time)
            self._tiles[index] = [
                *preview.picture((0, -35), 160),
                Label(time, (0, 26), size=18, width=168),
                *preview.faces(Box(-86, 36, 86, 88), self._only_in(state)),
            ]
        return self._tiles[index]

    def _restore(self) -> None:
        if self.engine.clock.real_time - self._deleted_at < _DOUBLE_TAP:
            return
        new = {self._save.keys.hospital: Packed(encode(self._states[self._chosen].document))}
        replace_hospitals(self.engine, self._save, new, "restore")

    def _ask_to_delete(self) -> None:
        state = self._states[self._chosen]
        preview, lost = self._preview(state), self._only_in(state)
        shown = [*preview.picture((640, 335), 300), *preview.faces(Box(240, 428, 1040, 508), lost)]
        lines = [
            self.say("restore.delete.warning", say_time(self.engine.settings.spoken, state.time)),
            self.say(f"restore.delete.{'lost' if lost else 'safe'}", str(len(lost))),
        ]
        delete = partial(self._delete, state)
        self.engine.open(
            ConfirmPage(self.engine, "restore.delete", delete, shown, no="album.keep", lines=lines)
        )

    def _delete(self, state: State) -> None:
        self._save.delete_state(state)
        self._deleted_at = self.engine.clock.real_time
        self._list()
        if not self._states:
            self.engine.close(self)
