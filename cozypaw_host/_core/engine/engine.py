"""Runs one hospital: passes time, hands out events, and calls behaviours."""

from __future__ import annotations

from typing import Any

from ..._api import events
from ..._api.interaction import Activity
from ..packs.catalogue import Catalogue
from ..packs.faults import PackError
from ..packs.loader import HOST
from ..placement.camera import FLOOR_HEIGHT
from ..placement.layout import ROOM
from ..state.engine_state import EngineState, Shared
from ..things.entity import Entity
from . import hooks
from .handles import ThingHandle, WorldHandle, entity_of, handle_of

_MOST_EVENTS = 10_000  # In one go: more means that two behaviours answer each other for ever.


class Engine(EngineState):
    entity = staticmethod(entity_of)

    def __init__(self, catalogue: Catalogue, shared: Shared, seed: int) -> None:
        super().__init__(catalogue, shared, seed)
        self.plugins.add_hookspecs(hooks)
        self.world = WorldHandle(self, HOST)

    def handle(self, entity: Entity, pack: str = HOST) -> ThingHandle:
        return handle_of(self, entity, pack)

    def call(self, entity: Entity, method: str, *arguments: Any) -> list[Any]:
        """Ask each of its behaviours that has the method. One that raises answers None."""
        behaviours, pack = entity.kind.doing(method), entity.kind.pack
        if not behaviours or entity not in self.tree:
            return []
        given = self._handles((entity, *arguments), pack)
        return [self.faults.guard(pack, getattr(one, method), *given) for one in behaviours]

    def reachable(self, entity: Entity) -> bool:
        """Whether it shows, and nothing that holds it locks it."""
        return not entity.unseen and not any(
            any(self.call(one.holder, "locks", one.spot)) for one in entity.lineage() if one.holder
        )

    def deliver(self) -> None:
        """Have all queued events heard, and those that they cause."""
        for _ in range(_MOST_EVENTS):
            if not self.events:
                return
            sort, fields = self.events.popleft()
            if sort is events.Tapped:
                self._answer_tap(*fields)
            self.hook.cozypaw_event(world=self.world, event=sort(*self._handles(fields, HOST)))
        last = f"{self.events[-1][0].__name__}{self.events[-1][1]}" if self.events else None
        self.events.clear()
        self.faults.report(HOST, PackError(f"events cause each other without end, such as {last}"))

    def step(self, real_seconds: float) -> None:
        self.clock.real_time += real_seconds
        self.camera.step(real_seconds)
        self.pages.step(real_seconds)
        if not self.pages.paused:
            seconds = real_seconds * self.settings.speed
            self.clock.advance(seconds, self.do.land)
            self.hook.cozypaw_step(world=self.world, seconds=seconds)
        self.deliver()

    def animated(self) -> list[Entity]:
        """What has a timer or an animation running in the room in view."""
        return self.clock.animated(self.camera.room)

    def play(self, sound: str, pack: str = HOST, gain: float = 1, pitch: float = 1) -> None:
        self.do.sound(sound, pack, gain, pitch)

    def open(self, activity: Activity) -> None:
        self.world.open(activity)

    def close(self, activity: Activity) -> None:
        self.pages.close(activity)

    def neighbour(self, step: int) -> str | None:
        """The room that many to the right of the one in view, on its floor."""
        rooms = self.catalogue.rooms_of(self.catalogue.area_of(self.camera.room).id)
        index = rooms.index(self.camera.room) + step
        return rooms[index] if 0 <= index < len(rooms) else None

    def go(self, room: str) -> None:
        """Let the view glide to a room."""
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
        self.events.emit(events.RoomEntered, room)

    def pan(self, step: int) -> bool:
        """Go to a neighbour, and tell whether there is one."""
        room = self.neighbour(step)
        if room:
            self.go(room)
            self.play("sfx_whoosh")
        return room is not None

    def _answer_tap(self, entity: object) -> None:
        """Only the first claimant by `TapOrder` acts."""
        claims: list[hooks.TapClaim] = self.hook.host_claim_tap(entity=entity)
        if claims:
            min(claims, key=lambda claim: claim.order).act()

    def _handles(self, values: tuple[object, ...], pack: str) -> list[Any]:
        return [self.handle(one, pack) if isinstance(one, Entity) else one for one in values]
