"""The public handles. Each knows the pack that holds it, and reads bare names as that pack's."""

from __future__ import annotations

import copy
import dataclasses
import json
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeVar, overload

from ..._api.declarations import Item
from ..._api.geometry import Box, Point
from ..._api.handles import Health, Pet, Reaction, Thing, World
from ..._api.interaction import Activity
from ..packs.faults import PackError
from ..packs.loader import HOST, UnknownName
from .entity import LAYERS, Body, Carried, Countdown, Entity, Loose

if TYPE_CHECKING:
    from .engine import Engine

_T = TypeVar("_T")


class ThingHandle(Thing):
    def __init__(self, engine: Engine, entity: Entity, pack: str) -> None:
        self._engine, self._pack, self.entity = engine, pack, entity
        self.id, self.kind = entity.id, entity.kind.id
        self.world = WorldHandle(engine, pack)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ThingHandle) and other.id == self.id

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        return f"<{self.id}>"

    def _other(self, entity: Entity | None) -> ThingHandle | None:
        return self._engine.handle(entity, self._pack) if entity else None

    def _in_room(self, at: Point | None) -> Point:
        return self.centre if at is None else self._engine.layout.frame(self.entity).apply(at)

    def is_a(self, name: str) -> bool:
        return self.entity.is_a(name)

    @property
    def parts(self) -> list[str]:
        return list(self._engine.layout.drawing(self.entity).parts)

    @property
    def room(self) -> str:
        return self.entity.room

    @property
    def position(self) -> Point:
        return self._engine.layout.frame(self.entity)[:2]

    @property
    def centre(self) -> Point:
        return self._engine.layout.centre(self.entity)

    @property
    def dragged(self) -> bool:
        return self.entity.dragged

    @property
    def holder(self) -> Thing | None:
        return self._other(self.entity.holder)

    @property
    def spot(self) -> str | None:
        return self.entity.spot

    def guest(self, spot: str = "snap_0") -> Thing | None:
        return self._other(self.entity.guest(spot))

    def patient(self, spot: str = "snap_0") -> Pet | None:
        guest = self.guest(spot)
        return guest if isinstance(guest, Pet) else None

    def guests(self, spot: str | None = None) -> list[Thing]:
        guests = (guest for guest in self.entity.guests if spot in (None, guest.spot))
        return [self._engine.handle(guest, self._pack) for guest in guests]

    def get(self, key: str, default: Any = None) -> Any:
        value = self.entity.state.get(key, default)
        return copy.deepcopy(value) if isinstance(value, list | dict) else value

    def set(self, **values: Any) -> None:
        merged = {**self.entity.state, **_as_saved(self.id, values)}
        state = {key: value for key, value in merged.items() if value is not None}
        if state != self.entity.state:
            self.entity.state = state
            self._engine.house.changed(self.entity)

    def start_timer(self, name: str, seconds: float) -> None:
        _as_saved(self.id, {name: seconds})
        self._engine.start_timer(self.entity, name, Countdown(float(seconds), float(seconds)))

    def stop_timer(self, name: str) -> None:
        if self.entity.timers.pop(name, None):
            self._engine.house.changed(self.entity)

    def animate(self, name: str, seconds: float, marks: Mapping[str, float] | None = None) -> None:
        self._engine.animate(self.entity, name, seconds, marks)

    @overload
    def progress(self, name: str) -> float | None: ...

    @overload
    def progress(self, name: str, default: float) -> float: ...

    def progress(self, name: str, default: float | None = None) -> float | None:
        running = self.entity.timers.get(name) or self.entity.animations.get(name)
        return running.progress if running else default

    def play(self, sound: str, *, gain: float = 1, pitch: float = 1) -> None:
        self._engine.do.play(self.entity, sound, self._pack, gain, pitch)

    def bounce(self) -> None:
        self._engine.do.bounce(self.entity)

    def refuse(self, wants: str | None = None) -> None:
        self._engine.do.refuse(self.entity, wants, self._pack)

    def sparkle(self, art: str = "host:ui/sparkle", at: Point | None = None) -> None:
        self._engine.do.sparkle(self.entity, art, self._pack, at)

    def make(
        self, kind: str, at: Point | None = None, *, state: Mapping[str, Any] | None = None
    ) -> Thing | None:
        known = self._engine.catalogue.kind(kind, self._pack, Item)
        saved = _as_saved(kind, state or {})
        return self._other(self._engine.do.make(known, self.room, self._in_room(at), saved))

    def put_on(self, holder: Thing, spot: str) -> bool:
        return self._engine.do.attach(self.entity, self._engine.entity(holder), spot)

    def put_down(self, near: Point | None = None) -> None:
        self._engine.do.put_down(self.entity, near)

    def remove(self) -> bool:
        return self._engine.do.remove(self.entity)


class PetHandle(ThingHandle, Pet):
    @property
    def _body(self) -> Body:
        assert self.entity.body
        return self.entity.body

    @property
    def species(self) -> str:
        return self.entity.kind.name

    @property
    def baby(self) -> bool:
        return self._body.baby

    @property
    def expecting(self) -> bool:
        return self._body.expecting

    @property
    def health(self) -> Health:
        return self._body.health

    @property
    def asleep(self) -> bool:
        return self._body.asleep

    @property
    def added(self) -> bool:
        return self._body.added

    @property
    def mouth(self) -> Point:
        return self._engine.layout.skeleton(self.entity).mouth

    def react(self, reaction: Reaction) -> None:
        self._engine.do.react(self.entity, reaction)

    def heal(self) -> None:
        self._engine.do.change(self.entity, "healed", health="well", asleep=False)

    def fall_asleep(self) -> None:
        if not self.asleep and not isinstance(self.entity.place, Carried):
            self._engine.do.change(self.entity, "slept", asleep=True)

    def cheer(self) -> None:
        self._engine.do.cheer(self.entity)

    def dress(self, kind: str) -> Thing | None:
        do, known = self._engine.do, self._engine.catalogue.kind(kind, self._pack, Item)
        assert isinstance(known.declared, Item)
        wear = known.declared.wear
        if wear is None:
            raise PackError(f"{kind!r} cannot be worn: it needs wear=Wear(layer)")
        if wear.babies_only and not self.baby:
            return None
        piece = self.entity.guest(LAYERS[wear.layer - 1])
        if piece is None or piece.kind is not known:
            piece = do.create(known, Loose(self.room, self.centre))
            do.wear(piece, self.entity)
        return self._other(piece)

    def give_birth(self, near: Point | None = None) -> Pet | None:
        baby = self._engine.do.give_birth(self.entity, near)
        return PetHandle(self._engine, baby, self._pack) if baby else None


class WorldHandle(World):
    def __init__(self, engine: Engine, pack: str) -> None:
        self._engine, self._pack = engine, pack

    @property
    def room(self) -> str:
        return self._engine.camera.room

    @property
    def screen(self) -> Box:
        return self._engine.camera.screen

    @property
    def safe(self) -> Box:
        return self._engine.camera.safe

    @property
    def packs(self) -> list[str]:
        return [name for name in self._engine.catalogue.packs if name != HOST]

    @property
    def time(self) -> float:
        return self._engine.time

    @property
    def full(self) -> bool:
        return self._engine.do.full

    @property
    def calm(self) -> bool:
        return self._engine.settings.calm

    @property
    def muted(self) -> bool:
        return self._engine.settings.silent

    def mute(self, muted: bool) -> None:
        if bool(muted) != self.muted:
            self._engine.settings.toggle_mute()

    def dark(self, room: str | None = None) -> bool:
        return self._engine.dark(room or self.room)

    def things(self, name: str | None = None, *, room: str | None = None) -> list[Thing]:
        house = self._engine.house
        if room is not None and room not in house.roots:
            raise UnknownName("room", room, house.roots)
        found = [e for e in house.showing(room or self.room) if name is None or e.is_a(name)]
        # By id, since the order of arrival in a room is not saved.
        return [self._engine.handle(e, self._pack) for e in sorted(found, key=lambda e: e.id)]

    def choice(self, options: Sequence[_T]) -> _T:
        return self._engine.choose(self._pack).choice(options)

    def play(self, sound: str, *, gain: float = 1, pitch: float = 1) -> None:
        self._engine.play(sound, self._pack, gain, pitch)

    def open(self, activity: Activity) -> None:
        if not isinstance(activity, Activity):
            raise PackError(f"World.open takes an Activity, not {activity!r}")
        self._engine.open(activity, self._pack)

    def close(self, activity: Activity) -> None:
        self._engine.close(activity)


def seen_by(engine: Engine, pack: str, value: Any) -> Any:
    """A world, event or drag whose handles belong to `pack`."""
    if isinstance(value, WorldHandle):
        return WorldHandle(engine, pack)
    if not dataclasses.is_dataclass(value) or isinstance(value, type):
        return value
    things = {key: one for key, one in vars(value).items() if isinstance(one, ThingHandle)}
    handles = {key: engine.handle(thing.entity, pack) for key, thing in things.items()}
    return dataclasses.replace(value, **handles)


def _as_saved(owner: str, values: Mapping[str, Any]) -> dict[str, Any]:
    """The values as a restart would give them back, so that a restart changes nothing."""
    try:
        saved: dict[str, Any] = json.loads(json.dumps(dict(values), allow_nan=False))
    except (TypeError, ValueError) as error:
        mend = "use text, numbers, lists or dicts"
        raise PackError(f"the state of {owner} cannot be saved: {error}; {mend}") from None
    return saved
