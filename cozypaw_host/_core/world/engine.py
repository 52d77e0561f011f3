"""One running hospital: its things, its clock, its events and its pages."""

from __future__ import annotations

import random
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ..._api import events
from ..._api.handles import Thing
from ..._api.interaction import Activity
from ..._api.stock.switches import LightSwitch
from ..packs.catalogue import Catalogue
from ..packs.faults import Faults, PackError
from ..packs.loader import HOST, new_manager
from ..requests import Request
from .camera import FLOOR_HEIGHT, Camera
from .commands import Commands
from .entity import Countdown, Entity
from .floor import Floor
from .handles import PetHandle, ThingHandle, WorldHandle
from .house import House
from .layout import ROOM, Layout
from .motions import FLY
from .pictures import Pictures
from .settings import Settings

_MOST_EVENTS = 10_000  # In one go: more means that two behaviours answer each other for ever.


@dataclass(eq=False)
class Page:
    activity: Activity
    pack: str
    broken: bool = False  # It raised, and is closed at the next step.


@dataclass(frozen=True)
class Replacement:
    """The hospital that is to take this one's place: a save, or None for a new one."""

    save: bytes | None


class Engine:
    def __init__(self, catalogue: Catalogue, faults: Faults, settings: Settings, seed: int) -> None:
        self.catalogue = catalogue
        self.faults = faults
        self.settings = settings
        self.plugins = new_manager()
        self.hook = self.plugins.hook
        self.house = House(catalogue.rooms)
        self.layout = Layout(catalogue)
        self.floor = Floor(self.house, self.layout)
        self.camera = Camera(catalogue.start_room)
        self.pictures = Pictures(catalogue)
        self.do = Commands(self)
        self.world = WorldHandle(self, HOST)
        self.pages: list[Page] = []
        self.requests: list[Request] = []
        self.time = 0.0
        self.real_time = 0.0
        self.seed = seed
        self.draws: dict[str, int] = {}  # How many random choices each pack has made.
        self.visits: dict[str, int] = {}
        self.swept: dict[str, Any] = {}  # How to undo the broom's last sweep.
        self.cosmetic = random.Random(seed)
        self.pulled: dict[int, Entity] = {}  # What a button just handed to each finger.
        self.replacement: Replacement | None = None
        self.notice: tuple[str, ...] = ()  # For the parents' page: a message key and its values.
        self._events: deque[events.Event] = deque()
        self._counting: dict[str, Entity] = {}

    def handle(self, entity: Entity, pack: str = HOST) -> ThingHandle:
        return (PetHandle if entity.body else ThingHandle)(self, entity, pack)

    @staticmethod
    def entity(thing: Thing) -> Entity:
        assert isinstance(thing, ThingHandle)
        return thing.entity

    def call(self, entity: Entity, method: str, *arguments: Any) -> list[Any]:
        """Ask each of its behaviours that has the method."""
        behaviours, pack = entity.kind.doing(method), entity.kind.pack
        if not behaviours or entity not in self.house:
            return []
        given = [self.handle(a, pack) if isinstance(a, Entity) else a for a in (entity, *arguments)]
        return [self.faults.guard(pack, getattr(one, method), *given) for one in behaviours]

    def reachable(self, entity: Entity) -> bool:
        return not entity.unseen and not any(
            any(self.call(one.holder, "locks", one.spot)) for one in entity.lineage() if one.holder
        )

    def dark(self, room: str) -> bool:
        return any(
            isinstance(behaviour, LightSwitch) and not behaviour.is_on(self.handle(piece))
            for piece in self.house.roots[room]
            if piece.is_furniture
            for behaviour in piece.kind.declared.behaviours
        )

    def choose(self, pack: str) -> random.Random:
        self.draws[pack] = self.draws.get(pack, 0) + 1
        return random.Random(f"{self.seed}/{pack}/{self.draws[pack]}")

    def emit(self, event: events.Event) -> None:
        self._events.append(event)

    def play(self, sound: str, pack: str = HOST, gain: float = 1, pitch: float = 1) -> None:
        self.emit(events.SoundPlayed(self.catalogue.sound(sound, pack)[0], gain, pitch))

    def deliver(self) -> None:
        for _ in range(_MOST_EVENTS):
            if not self._events:
                return
            self.hook.cozypaw_event(world=self.world, event=self._events.popleft())
        last = self._events[-1] if self._events else None
        self._events.clear()
        self.faults.report(HOST, PackError(f"events cause each other without end, such as {last}"))

    @property
    def paused(self) -> bool:
        return any(page.activity.pauses for page in self.pages)

    def animated(self) -> list[Entity]:
        """What has a timer or an animation running in the room in view."""
        counting = (e for e in self._counting.values() if e in self.house)
        return [e for e in counting if e.room == self.camera.room and not e.unseen]

    def step(self, real_seconds: float) -> None:
        self.real_time += real_seconds
        self.camera.step(real_seconds)
        for page in self.pages[-1:]:
            if page.broken:
                self.close(page.activity)
            else:
                self.ask(page, "step", real_seconds)
        if not self.paused:
            seconds = real_seconds * self.settings.speed
            self.time += seconds
            self._count_down(seconds)
            self.hook.cozypaw_step(world=self.world, seconds=seconds)
        self.deliver()

    def start_timer(self, entity: Entity, name: str, timer: Countdown) -> None:
        entity.timers[name] = timer
        self._counting[entity.id] = entity
        self.house.changed(entity)

    def animate(
        self,
        entity: Entity,
        name: str,
        seconds: float,
        marks: Mapping[str, float] | None = None,
        detail: object = None,
    ) -> None:
        ordered = sorted((at, mark) for mark, at in (marks or {}).items())
        entity.animations[name] = Countdown(seconds, seconds, ordered, detail)
        self._counting[entity.id] = entity
        self.house.repaint(entity)

    def _count_down(self, seconds: float) -> None:
        for _, entity in sorted(self._counting.items()):
            if entity not in self.house or not (entity.timers or entity.animations):
                del self._counting[entity.id]
                continue
            thing = self.handle(entity)
            for name in self._run(entity, entity.timers, seconds):
                self.emit(events.TimerRanOut(thing, name))
            for name, animation in entity.animations.items():
                passed = animation.seconds - animation.left + seconds
                while animation.marks and animation.marks[0][0] <= passed:
                    self.emit(events.Moment(thing, name, animation.marks.pop(0)[1]))
            flight = entity.animations.get(FLY)
            for name in self._run(entity, entity.animations, seconds):
                if name == FLY and flight:
                    self.do.land(entity, flight.detail)
                self.emit(events.Moment(thing, name, "end"))

    def _run(self, entity: Entity, countdowns: dict[str, Countdown], seconds: float) -> list[str]:
        """Let time pass, and give the names of those that ended."""
        for countdown in countdowns.values():
            countdown.left -= seconds
        ended = sorted(name for name, countdown in countdowns.items() if countdown.left <= 1e-6)
        for name in ended:
            del countdowns[name]
            (self.house.changed if countdowns is entity.timers else self.house.repaint)(entity)
        return ended

    def neighbour(self, step: int) -> str | None:
        rooms = self.catalogue.rooms_of(self.catalogue.area_of(self.camera.room).id)
        index = rooms.index(self.camera.room) + step
        return rooms[index] if 0 <= index < len(rooms) else None

    def go(self, room: str) -> None:
        here, there = self.catalogue.area_of(self.camera.room), self.catalogue.area_of(room)
        if room == self.camera.room:
            return
        if here is there:
            rooms = self.catalogue.rooms_of(here.id)
            away = (ROOM.width * (rooms.index(room) - rooms.index(self.camera.room)), 0.0)
        elif here.home or there.home:
            away = (max(ROOM.width, self.camera.screen.width) * (1 if there.home else -1), 0.0)
        else:
            away = (0.0, FLOOR_HEIGHT * (-1 if there.order > here.order else 1))
        self.camera.glide(room, away, other_area=here is not there)
        self.emit(events.RoomEntered(room))

    def pan(self, step: int) -> bool:
        room = self.neighbour(step)
        if room:
            self.go(room)
            self.play("sfx_whoosh")
        return room is not None

    def open(self, activity: Activity, pack: str = HOST) -> None:
        self.pages.append(Page(activity, pack))

    def close(self, activity: Activity) -> None:
        while any(page.activity is activity for page in self.pages):
            self.ask(self.pages.pop(), "closed")

    def ask(self, page: Page, method: str, *arguments: Any) -> Any:
        world = WorldHandle(self, page.pack)
        answer = self.faults.guard(
            page.pack, lambda: [getattr(page.activity, method)(world, *arguments)]
        )
        page.broken = page.broken or (answer is None and page.pack != HOST)
        return answer and answer[0]
