"""The page behind the parents' gate."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, partial

from ..._api.geometry import Box
from ..._api.handles import World
from ..._api.interaction import Button
from ..._api.shapes import INK, Picture, Rectangle, Shape, Text
from ..._core.requests import OfferFile, PickFile
from ..._core.settings import LANGUAGES, SPEEDS
from ..._core.view.style import BUTTER, PEACH, ROSE, SKY
from ..._core.world.engine import Engine
from ..._plugins.photos.album import Album
from ..._plugins.save import SaveService, archive
from ..cards import hospital_picture, word_button
from .album import AlbumPage
from .delete_figures import DeleteFiguresPage
from .paged import PagedCard
from .replace import ask_to_replace

_ROWS = {"parents.speed": 152, "parents.language": 250, "parents.calm": 348}
_CHOICES = Box(468, -43, 1188, 43)
_ACTION = Box.around((0, 0), 352, 92)
_MINT = "#cdebc3"


class ParentsPage(PagedCard):
    def __init__(self, engine: Engine, save: SaveService | None, album: Album) -> None:
        super().__init__(engine)
        self._save, self._album = save, album
        self.asked: PickFile | None = None  # Until the file comes.

    def draw(self, world: World) -> list[Shape]:
        return [
            *super().draw(world),
            hospital_picture(self.engine.settings.hospital, (470, 66), 0.21),
            Text(self.say("parents.title"), (640, 68), size=44),
            *(
                Text(self.say(key), (268, y - 15 * (key == "parents.calm")), size=32)
                for key, y in _ROWS.items()
            ),
            Text(self.say("calm.means"), (268, _ROWS["parents.calm"] + 22), size=22),
            self.notice("album.full" if self._album.full else ""),
        ]

    def buttons(self, world: World) -> list[Button]:
        engine, settings = self.engine, self.engine.settings
        speeds = {f"speed.{speed:g}": speed for speed in SPEEDS}
        languages = {f"language.{language}": language for language in LANGUAGES}
        actions: dict[str, tuple[Callable[[], object], str]] = {
            "drawing": (partial(self._pick, photo=True), _MINT),
            "album": (lambda: world.open(AlbumPage(engine, self._album)), _MINT),
            "send_home": (lambda: world.open(DeleteFiguresPage(engine, self._save)), _MINT),
        }
        if save := self._save:
            actions["export"] = (partial(self._export, save), SKY)
            actions["import"] = (partial(self._pick, photo=False), SKY)
            actions["reset"] = (partial(ask_to_replace, engine, save, "reset", None), ROSE)
        return [
            *super().buttons(world),
            *self._choices("speed", speeds, settings.speed),
            *self._choices("language", languages, settings.spoken),
            *self._choices("calm", {"calm.off": False, "calm.on": True}, settings.calm),
            *(self._action(i, name, *action) for i, (name, action) in enumerate(actions.items())),
            *self._restore(),
        ]

    @cached_property
    def _copy(self) -> bytes | None:
        return self._save.copy() if self._save else None

    def _restore(self) -> Iterator[Button]:
        if self._save and self._copy:
            ask = partial(ask_to_replace, self.engine, self._save, "restore", self._copy)
            face: list[Shape] = [
                Rectangle(Box.around((0, 0), 330, 62), SKY, radius=24, outline=INK),
                Text(self.say("restore"), (0, 0), size=26),
            ]
            yield Button("restore", Box.around((965, 66), 330, 62), face, ask)

    def closed(self, world: World) -> None:
        self.engine.notices.forget_outcome()

    def _choices(self, setting: str, values: Mapping[str, object], now: object) -> Iterator[Button]:
        pitch = (_CHOICES.width + 16) / len(values)
        for index, (name, value) in enumerate(values.items()):
            left, y = _CHOICES.left + index * pitch, _ROWS[f"parents.{setting}"]
            box = Box(left, _CHOICES.top, left + pitch - 16, _CHOICES.bottom).moved(0, y)
            choose = partial(setattr, self.engine.settings, setting, value)
            yield word_button(name, self.say(name), box, choose, BUTTER if value == now else PEACH)

    def _action(self, index: int, name: str, act: Callable[[], object], fill: str) -> Button:
        def tap() -> None:
            self.engine.notices.forget_outcome()
            act()

        face: list[Shape] = [
            Rectangle(_ACTION, fill, radius=26, outline=INK),
            Picture("ui/errands", (-134, 0), part=name),
            Text(self.say(name), (32, 0), size=26),
        ]
        box = _ACTION.moved(640 + (index % 3 - 1) * 372, 466 + index // 3 * 106)
        return Button(name, box, face, tap)

    def _pick(self, *, photo: bool) -> None:
        self.asked = PickFile(photo)
        self.engine.outbox.send(self.asked)

    def _export(self, save: SaveService) -> None:
        self.engine.outbox.send(OfferFile(archive.NAME, save.export()))
