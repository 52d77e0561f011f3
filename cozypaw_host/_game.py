"""The game as a shell sees it: events and time go in, frames and requests come out."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from ._api.geometry import Point
from ._core.art.images import Images
from ._core.packs.catalogue import Catalogue
from ._core.packs.faults import Faults
from ._core.packs.loader import HOST, FailedPack, PackName, UnknownName, load_packs
from ._core.requests import (
    Capture,
    DecodePhoto,
    PhotoProblem,
    Request,
    Silence,
    Store,
    ToggleFullscreen,
)
from ._core.screen.pointers import Phase
from ._core.storage.store import BufferedStore
from ._core.view.ops import Frame, Sprite, sprites
from ._core.world.camera import NO_INSETS, Insets
from ._core.world.engine import Engine
from ._pages.child.elevator import ElevatorPage
from ._pages.drawing.scissors import Photo
from ._pages.parents import files as errands
from ._plugins.cast.pack import host_pack
from ._plugins.save import save_service
from ._plugins.save.preferences import read_settings
from ._session import Session

STEP = 1 / 60
_MOST_CATCH_UP = 0.25


class NothingToPlay(Exception):
    """None of the packs has a room."""


def open_catalogue(names: Sequence[PackName] | None = None) -> tuple[Catalogue, list[FailedPack]]:
    """The named packs or folders, or all that are installed, and those that did not load."""
    loaded, failed = load_packs(names)
    catalogue = Catalogue([host_pack(), *loaded])
    return catalogue, failed + catalogue.failed


class Game:
    def __init__(
        self,
        catalogue: Catalogue,
        store: Store,
        *,
        seed: int = 0,
        language: str = "en",
        muted: bool = False,
        strict: bool = False,
        hospital: int | None = None,
    ) -> None:
        """`strict` raises a pack's faults, which are otherwise logged while play goes on.

        Without `hospital`, the one opens that was open last.
        """
        if not catalogue.rooms:
            raise NothingToPlay("no loaded pack has a room")
        self._faults = Faults(strict=strict)
        self._images = Images()
        self._store = BufferedStore(store)
        self._owed = 0.0
        settings = read_settings(store)
        settings.system_language, settings.hushed = language, muted
        settings.hospital = hospital or settings.hospital
        self._start(Engine(catalogue, self._faults, settings, seed))

    def _start(self, engine: Engine) -> None:
        self.engine = engine
        self.session = Session(engine, self._images, self._store)
        engine.hook.cozypaw_start(world=engine.world)
        self.session.settle()

    @property
    def room(self) -> str:
        return self.engine.camera.room

    def resize(
        self, width: float, height: float, pixels_per_dp: float = 1, insets: Insets = NO_INSETS
    ) -> None:
        """All in device pixels. `insets` are left, top, right and bottom."""
        self.engine.camera.resize(width, height, pixels_per_dp, insets)

    def pointer(self, phase: Phase, finger: int, pixel: Point | None = None) -> None:
        point = pixel and self.engine.camera.to_units(pixel)
        self._do(lambda: self.session.pointers.event(phase, finger, point))

    def key(self, key: str, down: bool = True) -> None:
        self._do(lambda: self._key(key, down))

    def advance(self, seconds: float) -> None:
        self._owed = min(self._owed + max(0.0, seconds), _MOST_CATCH_UP)
        while self._owed >= STEP - 1e-9:
            self._owed -= STEP
            self._step()

    def _step(self) -> None:
        self._do(lambda: self.engine.step(STEP))

    def show(self, room: str) -> None:
        """Look at a room at once, with no glide."""
        if room not in self.engine.catalogue.rooms:
            raise UnknownName("room", room, self.engine.catalogue.rooms)
        self._do(lambda: self.engine.go(room))
        self.engine.camera.step(float("inf"))

    def interrupt(self) -> None:
        """The fingers and keys are gone with no word, as when the window loses the focus."""
        self._let_go()

    def _let_go(self) -> None:
        self._do(self.session.pointers.cancel_all)
        self._do(self.session.pages.interrupt)

    def suspend(self) -> None:
        """Save everything, since the game may not come back."""
        self._let_go()
        self._do(lambda: self.engine.hook.cozypaw_stop(world=self.engine.world))

    def file_picked(self, data: bytes | None) -> None:
        """A file was picked or dropped on the window. None: the picker was dismissed."""
        self._do(lambda: errands.file_picked(self.engine, data))

    def file_offered(self, done: bool, where: str = "") -> None:
        errands.file_offered(self.engine, done, where)

    def photo_decoded(self, request: DecodePhoto, photo: Photo | PhotoProblem) -> None:
        self._do(lambda: errands.photo_decoded(self.engine, request, photo))

    def captured(self, request: Capture, files: Sequence[bytes]) -> None:
        """One file for each of the request's widths, or none if that failed."""
        self._do(lambda: self.session.snapshots.captured(request, files))

    def store_failed(self, failing: bool) -> None:
        errands.store_failed(self.engine, failing)

    def tell_parents(self, *message: str) -> None:
        """A message key and its values."""
        self.engine.notice = message

    def icon(self, pixels: int) -> str:
        """The app's icon as SVG."""
        parts = self.engine.catalogue.drawing("ui/icon").showing()
        image = self._images.of(tuple((part, ()) for part in parts))
        return image.svg(pixels / image.box.width)

    def backgrounds(self) -> Iterator[Sprite]:
        """Of every room, nearest first, whole and as the elevator shows them."""
        for size in (1, 0.1):
            for room in self._nearest_first():
                for sprite in sprites(self.session.scene.background(room)):
                    yield sprite._replace(sx=size, sy=size)

    def next_door(self) -> Iterator[Sprite]:
        """What the neighbouring rooms show, for a shell to rasterise ahead of time."""
        for room in filter(None, (self.engine.neighbour(1), self.engine.neighbour(-1))):
            yield from sprites(self.session.scene.background(room))
            yield from self.session.scene.furnishings(room)

    def further_off(self) -> Iterator[Sprite]:
        """What stands in each room, and what the elevator shows."""
        scene, world = self.session.scene, self.engine.world
        for room in self._nearest_first():
            yield from sprites(scene.background(room))
            yield from scene.furnishings(room)
        page = ElevatorPage(self.engine, [], lambda room: None)
        for shapes in (page.draw(world), *(button.face for button in page.buttons(world))):
            for shape in (s for one in shapes for s in getattr(one, "shapes", [one])):
                painter = scene.painter()
                painter.shapes([shape])
                yield from sprites(painter.ops)

    def _nearest_first(self) -> list[str]:
        rooms = list(self.engine.catalogue.rooms)
        here = rooms.index(self.room)
        return sorted(rooms, key=lambda room: abs(rooms.index(room) - here))

    def frame(self) -> Frame:
        return self.session.frame()

    def drawn(self) -> None:
        """The last frame is on the screen."""

    @property
    def arriving(self) -> bool:
        """Whether the elevator's many small pictures may fill in over a few frames."""
        return any(isinstance(page.activity, ElevatorPage) for page in self.engine.pages[-1:])

    @property
    def lively(self) -> bool:
        """Whether more moves than breathing figures, so that every frame counts."""
        engine, session = self.engine, self.session
        touched = session.pointers.any_down or session.hint.showing is not None
        gliding = engine.camera.gliding or session.snapshots.showing
        playing = any(page.activity.lively for page in engine.pages[-1:])
        return touched or gliding or playing or bool(not engine.paused and engine.animated())

    def take_requests(self) -> list[Request]:
        requests, self.engine.requests = self.engine.requests, []
        return [*self._store.take_requests(), *requests]

    def _do(self, action: Callable[[], object]) -> None:
        self._faults.guard(HOST, action)
        self._faults.guard(HOST, self.session.settle)
        save = save_service(self.engine)
        if self.engine.replacement:
            save.replace(self.engine.replacement.save)
            self._start_again()
        elif self.engine.settings.hospital != save.keys.hospital:
            self._faults.guard(HOST, lambda: self.engine.hook.cozypaw_stop(world=self.engine.world))
            self._start_again()

    def _start_again(self) -> None:
        """With what the store now holds for the hospital that the settings name."""
        old, camera = self.engine, self.engine.camera
        engine = Engine(old.catalogue, self._faults, old.settings, old.seed + 1)
        engine.camera.resize(*camera.pixels, camera.pixels_per_dp, camera.insets)
        engine.requests = [*old.requests, Silence()]
        engine.play("sfx_elevator")
        self._start(engine)

    def _key(self, key: str, down: bool) -> None:
        engine = self.engine
        if key == "f11":
            if down:
                engine.requests.append(ToggleFullscreen())
        elif engine.pages or not down:
            self.session.pages.key(key, down)
        elif key == "escape":
            self.session.hud.open_settings()
        elif key in ("left", "right"):
            engine.pan(-1 if key == "left" else 1)
