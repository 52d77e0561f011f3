"""The page behind the parents' gate."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, partial

from ..._api.geometry import Box
from ..._api.handles import World
from ..._api.interaction import Button
from ..._api.shapes import INK, Picture, Rectangle, Shape, Text
from ..._core.requests import OfferFile, PickFile
from ..._core.world.settings import LANGUAGES, SPEEDS
from ..._plugins.save import archive, save_service
from ..cards import BUTTER, PEACH, ROSE, SKY, word_button
from ..child.hospitals import house
from .album import AlbumPage
from .delete_figures import DeleteFiguresPage
from .paged import PagedCard
from .replace import ask_to_replace

_ROWS = {"parents.speed": 152, "parents.language": 250, "parents.calm": 348}
_CHOICES = Box(468, -43, 1188, 43)
_ERRAND = Box.around((0, 0), 352, 92)
_MINT = "#cdebc3"


class ParentsPage(PagedCard):
    asked: PickFile | None = None  # Until the file comes.

    def draw(self, world: World) -> list[Shape]:
        full = save_service(self.engine).album.full
        return [
            *super().draw(world),
            house(self.engine.settings.hospital, (470, 66), 0.21),
            Text(self.say("parents.title"), (640, 68), size=44),
            *(
                Text(self.say(key), (268, y - 15 * (key == "parents.calm")), size=32)
                for key, y in _ROWS.items()
            ),
            Text(self.say("calm.means"), (268, _ROWS["parents.calm"] + 22), size=22),
            self.notice("album.full" if full else ""),
        ]

    def buttons(self, world: World) -> list[Button]:
        engine, settings = self.engine, self.engine.settings
        speeds = {f"speed.{speed:g}": speed for speed in SPEEDS}
        languages = {f"language.{language}": language for language in LANGUAGES}
        errands: dict[str, tuple[Callable[[], object], str]] = {
            "drawing": (partial(self._pick, photo=True), _MINT),
            "album": (lambda: world.open(AlbumPage(engine)), _MINT),
            "send_home": (lambda: world.open(DeleteFiguresPage(engine)), _MINT),
            "export": (self._export, SKY),
            "import": (partial(self._pick, photo=False), SKY),
            "reset": (partial(ask_to_replace, engine, "reset", None), ROSE),
        }
        return [
            *super().buttons(world),
            *self._choices("speed", speeds, settings.speed),
            *self._choices("language", languages, settings.spoken),
            *self._choices("calm", {"calm.off": False, "calm.on": True}, settings.calm),
            *(self._errand(i, name, *errand) for i, (name, errand) in enumerate(errands.items())),
            *self._restore(),
        ]

    @cached_property
    def _copy(self) -> bytes | None:
        return save_service(self.engine).copy()

    def _restore(self) -> Iterator[Button]:
        if self._copy:
            ask = partial(ask_to_replace, self.engine, "restore", self._copy)
            face: list[Shape] = [
                Rectangle(Box.around((0, 0), 330, 62), SKY, radius=24, outline=INK),
                Text(self.say("restore"), (0, 0), size=26),
            ]
            yield Button("restore", Box.around((965, 66), 330, 62), face, ask)

    def closed(self, world: World) -> None:
        self._forget_news()

    def _choices(self, setting: str, values: Mapping[str, object], now: object) -> Iterator[Button]:
        pitch = (_CHOICES.width + 16) / len(values)
        for index, (name, value) in enumerate(values.items()):
            left, y = _CHOICES.left + index * pitch, _ROWS[f"parents.{setting}"]
            box = Box(left, _CHOICES.top, left + pitch - 16, _CHOICES.bottom).moved(0, y)
            choose = partial(setattr, self.engine.settings, setting, value)
            yield word_button(name, self.say(name), box, choose, BUTTER if value == now else PEACH)

    def _errand(self, index: int, name: str, act: Callable[[], object], fill: str) -> Button:
        def tap() -> None:
            self._forget_news()
            act()

        face: list[Shape] = [
            Rectangle(_ERRAND, fill, radius=26, outline=INK),
            Picture("ui/errands", (-134, 0), part=name),
            Text(self.say(name), (32, 0), size=26),
        ]
        box = _ERRAND.moved(640 + (index % 3 - 1) * 372, 466 + index // 3 * 106)
        return Button(name, box, face, tap)

    def _forget_news(self) -> None:
        """Trouble with the store lasts; the outcome of an errand does not."""
        if not "".join(self.engine.notice).startswith("store."):
            self.engine.notice = ()

    def _pick(self, *, photo: bool) -> None:
        self.asked = PickFile(photo)
        self.engine.requests.append(self.asked)

    def _export(self) -> None:
        self.engine.requests.append(OfferFile(archive.NAME, save_service(self.engine).export()))
