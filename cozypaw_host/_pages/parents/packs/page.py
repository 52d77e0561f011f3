"""The page that lists the packs: the added ones, and then those that are built in."""

from __future__ import annotations

import contextlib
import math
import textwrap
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from ...._api.geometry import Box
from ...._api.handles import World
from ...._api.interaction import Button
from ...._api.shapes import INK, Rectangle, Shape
from ...._core.added.built_in import built_in_entry
from ...._core.added.index import Entry, Fault, read_index
from ...._core.art.drawing import Drawing
from ...._core.engine.engine import Engine
from ...._core.packs.loader import HOST
from ...._core.painting.host_shapes import Label
from ...._core.painting.style import BUTTER, CREAM, LEAF, PEACH, ROSE, SKY
from ...._core.storage.store import BufferedStore
from ...cards import ALERT, word_button
from ...child.alone_mark import alone_frame
from ...words import has_words, shortened
from ..confirm import SHOWN_AT, ConfirmPage
from ..paged import PagedCard
from .asking import byline
from .changing import PackChange, end_playing_alone, play_alone
from .pictures import find_picture, framed

_ROWS, _PITCH = 3, 168
_ROW = Box(168, 118, 1112, 276)  # The first one. What follows is placed as in that.
_PICTURE = Box(184, 134, 370, 260)
_TEXT, _TEXT_WIDTH = 602, 430
_SWITCH, _REMOVE = Box(830, 128, 942, 192), Box(952, 128, 1100, 192)
_ALONE = Box(830, 202, 1100, 266)
_HEADER = Box(92, 35, 422, 101)


class PacksPage(PagedCard):
    def __init__(
        self, engine: Engine, store: BufferedStore, pick: Callable[[], object], show: str = ""
    ) -> None:
        """`pick` opens the file picker. The sheet with the pack `show` is the first in view."""
        super().__init__(engine)
        self._store, self._pick = store, pick
        self._entries: list[Entry] = []
        with contextlib.suppress(OSError):  # Any change is then refused, with the cause.
            self._entries = read_index(store)
        failed = (pack for pack in engine.added.failed if pack.id not in engine.catalogue.packs)
        self._failed = {pack.id: Fault("failed", pack.reason) for pack in failed}
        self._listed = _listed(engine, self._entries)
        self._pictures: dict[str, Drawing | None] = {}
        shown = (index for index, entry in enumerate(self._listed) if show in entry.ids)
        self.sheet = next(shown, 0) // _ROWS
        self._find_pictures()

    def turn_to(self, sheet: int) -> None:
        super().turn_to(sheet)
        self._find_pictures()

    @property
    def sheets(self) -> int:
        return max(1, math.ceil(len(self._listed) / _ROWS))

    def draw(self, world: World) -> list[Shape]:
        shapes = [*super().draw(world), Label(self.say("packs"), (640, 68), size=44, width=380)]
        for entry, down in self._rows():
            shapes += self._row(entry, down)
        notices = self.notices("packs.playing_alone" if self.engine.added.alone else "")
        shapes += alone_frame(world.screen) if self.engine.added.alone else []
        return [*shapes, *(notices or self.footer([(self.say("packs.what"), INK)]))]

    def buttons(self, world: World) -> list[Button]:
        buttons = super().buttons(world)
        if self.engine.added.alone:
            end = partial(end_playing_alone, self.engine)
            return [*buttons, self._button("packs.home", "packs.home", _HEADER, end, LEAF)]
        buttons.append(self._button("packs.add", "packs.add", _HEADER, self._pick, SKY))
        for entry, down in self._rows():
            state, fill = ("packs.on", BUTTER) if entry.on else ("packs.off", CREAM)
            switch = _SWITCH if entry.digest else _SWITCH.union(_REMOVE)
            offered = [("switch", state, switch, partial(self._switch, entry), fill)]
            if entry.digest:
                remove = partial(self._ask_to_remove, entry)
                offered.append(("remove", "packs.remove", _REMOVE, remove, ROSE))
            if entry.on and not self._load_fault(entry):
                alone = partial(self._ask_to_play_alone, entry)
                offered.append(("alone", "packs.alone", _ALONE, alone, SKY))
            for name, key, box, act, fill in offered:
                name = f"packs/{entry.ids[0]}/{name}"
                buttons.append(self._button(name, key, box.moved(0, down), act, fill))
        return buttons

    def _button(
        self, name: str, key: str, box: Box, act: Callable[[], object], fill: str
    ) -> Button:
        def tap() -> None:
            self.engine.notices.forget_outcome()
            act()

        return word_button(name, self.say(key), box, tap, fill, size=26)

    def _rows(self) -> Iterator[tuple[Entry, float]]:
        """Each entry in view, and how far its row lies below the first."""
        for index, entry in enumerate(self._listed[self.sheet * _ROWS :][:_ROWS]):
            yield entry, index * _PITCH

    def _row(self, entry: Entry, down: float) -> Iterator[Shape]:
        yield Rectangle(_ROW.moved(0, down), PEACH, radius=22, outline=INK, outline_width=1.5)
        yield from framed(self._picture(entry), _PICTURE.moved(0, down))
        if not entry.on:
            yield Rectangle(_PICTURE.moved(0, down).grown(4), PEACH, alpha=0.6)
        by = byline(self.engine.settings.spoken, entry.author, 30)
        version = self.say("pack.version", shortened(entry.version, 16))
        about = ", ".join([version, by] if entry.version else [by])
        lines = [(shortened(entry.title, 32), 32, INK), (about, 21, INK)]
        if not entry.digest and not self._fault(entry):
            lines.append((self.say("packs.built_in"), 21, INK))
        wrapped = textwrap.wrap(self._fault(entry), 50, max_lines=3, placeholder=" …")
        lines += [(words, 19, ALERT) for words in wrapped]
        y = _ROW.centre[1] + down - sum(size * 1.2 for _, size, _ in lines) / 2
        for words, size, colour in lines:
            yield Label(words, (_TEXT, y + size * 0.6), size=size, colour=colour, width=_TEXT_WIDTH)
            y += size * 1.2

    def _load_fault(self, entry: Entry) -> Fault | None:
        return self.engine.added.fault_of(entry) or self._failed.get(entry.ids[0])

    def _fault(self, entry: Entry) -> str:
        in_play = (Fault("play", text) for n in entry.ids if (text := self.engine.faults.first(n)))
        if not (fault := self._load_fault(entry) or next(in_play, None)):
            return ""
        key = f"pack.fault.{fault.cause}"
        return self.say(
            key if has_words(key) else "pack.fault.failed", shortened(fault.detail, 150)
        )

    def _picture(self, entry: Entry) -> Drawing | None:
        return self._pictures.get(entry.name)

    def _find_pictures(self) -> None:
        for entry, _ in self._rows():
            if entry.name not in self._pictures:
                self._pictures[entry.name] = None
                found = partial(self._pictures.__setitem__, entry.name)
                find_picture(entry, self.engine, self._store, found)

    def _switch(self, entry: Entry) -> None:
        engine = self.engine
        entries = [one for one in self._entries if one.name != entry.name]
        if entry.digest or entry.on:
            entries.append(replace(entry, on=not entry.on, fault=None))
        with_rooms = {room.pack for room in engine.catalogue.rooms.values()}
        if not entry.digest and with_rooms.difference(engine.added.running) == {*entry.ids}:
            engine.notices.tell("packs.last")
        else:
            PackChange(engine, self._store).begin(entries, entry.ids[0])

    def _ask_to_remove(self, entry: Entry) -> None:
        entries = [one for one in self._entries if one is not entry]
        remove = partial(PackChange(self.engine, self._store).begin, entries, "")
        shown = framed(self._picture(entry), Box.around(SHOWN_AT, 320, 200))
        lines = [shortened(entry.title, 50), self.say("pack.remove.warning")]
        self.engine.open(
            ConfirmPage(self.engine, "pack.remove", remove, shown, no="album.keep", lines=lines)
        )

    def _ask_to_play_alone(self, entry: Entry) -> None:
        engine = self.engine
        if not engine.added.changeable:
            engine.notices.tell("packs.fixed")
            return
        picture = Box.around((640, 405), 280, 170)
        shown = [*framed(self._picture(entry), picture), *alone_frame(picture.grown(10))]
        title = self.say("pack.alone.title", shortened(entry.title, 24))
        lines = [self.say(f"pack.alone.{line}") for line in ("unsaved", "own", "back")]
        play = partial(play_alone, engine, self._store, entry)
        engine.open(
            ConfirmPage(engine, "pack.alone", play, shown, no="report.no", title=title, lines=lines)
        )


def _listed(engine: Engine, entries: Sequence[Entry]) -> list[Entry]:
    """A built-in pack has no row while an added one takes its place."""
    built_in = {pack.id: built_in_entry(pack) for pack in engine.added.failed}
    built_in |= {name: built_in_entry(pack) for name, pack in engine.catalogue.packs.items()}
    built_in |= {entry.ids[0]: entry for entry in entries if not entry.digest}
    wheels = [entry for entry in entries if entry.digest]
    hidden = {HOST, *(name for entry in wheels for name in entry.ids)}
    shown = [*wheels, *(entry for name, entry in built_in.items() if name not in hidden)]
    return sorted(shown, key=lambda entry: (not entry.digest, entry.name))
