"""The page behind the parents' gate."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import TypeAlias

from ..._api.geometry import Box
from ..._api.handles import World
from ..._api.interaction import Button
from ..._api.shapes import INK, Picture, Rectangle, Shape
from ..._core.added.state import OfferedPacks
from ..._core.engine.engine import Engine
from ..._core.painting.host_shapes import Label
from ..._core.painting.style import BUTTER, PEACH, ROSE, SKY
from ..._core.requests import PickFile
from ..._core.settings import LANGUAGES, SPEEDS
from ..._core.storage.store import BufferedStore, Keys
from ..._plugins.photos.album import Album
from ..._plugins.save import NEW_START
from ..._plugins.save.history import History
from ..cards import hospital_picture, word_button
from .album import AlbumPage
from .choose_doll import ChooseDollPage
from .confirm import SHOWN_AT, ConfirmPage
from .delete_figures import DeleteFiguresPage
from .films import FilmsPage
from .history import HistoryPage
from .packs.asking import PackQuestions
from .packs.page import PacksPage
from .paged import PagedCard
from .replace import replace_hospitals
from .report import ReportPage
from .rooms import RoomsPage
from .transfer import Transfer

_ROWS = {"parents.speed": 152, "parents.language": 250, "parents.calm": 348}
_CHOICES = Box(468, -43, 1188, 43)
_ACTIONS = Box(92, 404, 1188, 508)  # Their first row.
_GAP = 12
_MINT = "#cdebc3"
_Actions: TypeAlias = dict[str, tuple[Callable[[], object], str]]  # Each with its colour, by name.


class ParentsPage(PagedCard):
    def __init__(
        self, engine: Engine, store: BufferedStore, transfer: Transfer | None, album: Album
    ) -> None:
        super().__init__(engine)
        self._store, self._transfer, self._album = store, transfer, album
        self._save = transfer.save if transfer else None
        self._has_history = False
        self._look_for_history()
        if transfer:
            transfer.filming.library.look()
        self.asked: str | None = None  # The action that opened the picker, until the file comes.

    def open_packs(self, show: str = "") -> None:
        pick = partial(self._pick, "packs")
        self.engine.open(PacksPage(self.engine, self._store, pick, show))

    def open_rooms(self) -> RoomsPage:
        assert self._transfer
        page = RoomsPage(self.engine, self._transfer.scene, self._transfer.save, self._pick)
        self.engine.open(page)
        return page

    def offer_packs(self, packs: OfferedPacks) -> None:
        self.open_packs()
        PackQuestions(self.engine, self._store).begin(packs)

    def draw(self, world: World) -> list[Shape]:
        return [
            *super().draw(world),
            *self.heading(),
            *(
                Label(self.say(key), (268, y - 15 * (key == "parents.calm")), size=32, width=360)
                for key, y in _ROWS.items()
            ),
            Label(self.say("calm.means"), (268, _ROWS["parents.calm"] + 22), size=22, width=360),
            *self.notices(self._standing_notice()),
        ]

    def heading(self) -> list[Shape]:
        return [
            hospital_picture(self.engine.settings.hospital, (466, 66), 0.21),
            Label(self.say("parents.title"), (650, 68), size=44, width=270),
        ]

    def buttons(self, world: World) -> list[Button]:
        settings = self.engine.settings
        speeds = {f"speed.{speed:g}": speed for speed in SPEEDS}
        languages = {f"language.{language}": language for language in LANGUAGES}
        return [
            *super().buttons(world),
            *self._choices("speed", speeds, settings.speed),
            *self._choices("language", languages, settings.spoken),
            *self._choices("calm", {"calm.off": False, "calm.on": True}, settings.calm),
            *self.errands(world),
        ]

    def errands(self, world: World) -> list[Button]:
        """All buttons but the settings."""
        engine = self.engine
        made: _Actions = {
            "drawing": (partial(self._pick, "drawing"), _MINT),
            "album": (lambda: world.open(AlbumPage(engine, self._album)), _MINT),
            "send_home": (lambda: world.open(DeleteFiguresPage(engine, self._save)), _MINT),
        }
        if any(one.body and one.body.picture for one in engine.tree.entities.values()):
            made["dolls"] = (lambda: world.open(ChooseDollPage(engine, self._save)), _MINT)
        if self._transfer:
            films = partial(FilmsPage, engine, self._transfer.filming)
            made["films"] = (lambda: world.open(films()), _MINT)
            made["rooms"] = (self.open_rooms, _MINT)
        files: _Actions = {"packs": (self.open_packs, SKY)}
        if transfer := self._transfer:
            files["export"] = (transfer.export_hospital, SKY)
            files["import"] = (partial(self._pick, "import"), SKY)
            files["report"] = (lambda: world.open(ReportPage(engine, transfer.save)), SKY)
            files["reset"] = (partial(self._ask_to_reset, transfer), ROSE)
        return [
            *self._actions(made, _ACTIONS),
            *self._actions(files, _ACTIONS.moved(0, _ACTIONS.height + _GAP)),
            *self._header(),
        ]

    def _header(self) -> Iterator[Button]:
        if not (transfer := self._transfer):
            return
        offered = {"export.all": (257, transfer.export_everything)}
        if self._has_history:
            offered["restore"] = (965, partial(self._open_history, transfer))
        for name, (x, act) in offered.items():
            plate = Box.around((0, 0), 330, 62)
            face: list[Shape] = [
                Rectangle(plate, SKY, radius=24, outline=INK),
                Label(self.say(name), (0, 0), size=26, width=300),
            ]
            yield Button(name, plate.moved(x, 66), face, partial(self._do, act))

    def closed(self, world: World) -> None:
        self.engine.notices.forget_outcome()

    def _choices(self, setting: str, values: Mapping[str, object], now: object) -> Iterator[Button]:
        pitch = (_CHOICES.width + 16) / len(values)
        for index, (name, value) in enumerate(values.items()):
            left, y = _CHOICES.left + index * pitch, _ROWS[f"parents.{setting}"]
            box = Box(left, _CHOICES.top, left + pitch - 16, _CHOICES.bottom).moved(0, y)
            choose = partial(setattr, self.engine.settings, setting, value)
            yield word_button(name, self.say(name), box, choose, BUTTER if value == now else PEACH)

    def _actions(self, actions: _Actions, row: Box) -> Iterator[Button]:
        """They share the row evenly."""
        pitch = (row.width + _GAP) / len(actions)
        plate = Box.around((0, 0), pitch - _GAP, row.height)
        for index, (name, (act, fill)) in enumerate(actions.items()):
            face: list[Shape] = [
                Rectangle(plate, fill, radius=26, outline=INK),
                Picture("ui/errands", (0, -16), scale=0.92, part=name),
                Label(self.say(name), (0, 30), size=23, width=plate.width - 24),
            ]
            box = plate.moved(row.left + index * pitch + plate.width / 2, row.centre[1])
            yield Button(name, box, face, partial(self._do, act))

    def _standing_notice(self) -> str:
        added = self.engine.added
        if added.alone:
            return "packs.playing_alone"
        if any(map(added.fault_of, added.entries)):
            return "packs.trouble"
        return "album.full" if self._album.full else ""

    def _pick(self, action: str) -> None:
        self.asked = action
        self.engine.outbox.send(PickFile(photo=action.startswith(("drawing", "own/"))))

    def _do(self, act: Callable[[], object]) -> None:
        self.engine.notices.forget_outcome()
        act()

    def _look_for_history(self) -> None:
        async def look(keys: Keys) -> None:
            with contextlib.suppress(OSError):
                self._has_history = await (await History.open(self._store, keys)).has_any()

        if self._save:
            self._store.jobs.run(partial(look, self._save.keys))

    def _open_history(self, transfer: Transfer) -> None:
        HistoryPage(self.engine, transfer.save, transfer.previews, self._look_for_history).open()

    def _ask_to_reset(self, transfer: Transfer) -> None:
        engine, hospital = self.engine, self.engine.settings.hospital
        reset = partial(replace_hospitals, engine, transfer.save, {hospital: NEW_START}, "reset")
        shown = [hospital_picture(hospital, SHOWN_AT, 0.78)]
        engine.open(ConfirmPage(engine, "reset", reset, shown))
