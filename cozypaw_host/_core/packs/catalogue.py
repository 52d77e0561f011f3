"""Everything that the loaded packs declare, by name."""

from __future__ import annotations

import contextlib
import copy
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from importlib.resources.abc import Traversable
from typing import TypeVar

from ..._api.ailments import Ailment
from ..._api.behaviour import Behaviour
from ..._api.declarations import (
    Area,
    Figure,
    Furniture,
    Item,
    Kind,
    Put,
    Room,
    Slot,
    Snap,
    Species,
)
from ..._api.geometry import Box, Point
from ..._api.stock.meals import BY_TAG
from ..art.drawing import Drawing, Measures, measured_box
from ..art.stored_measures import stored_measures
from ..art.xray_art import XRAY_PREFIX, xray_drawing
from .faults import PackError, Problems, describe, log_fault
from .loader import HOST, FailedPack, LoadedPack, did_you_mean
from .optional import without
from .pet_options import PetOption, options_of
from .requirements import required_ids, unmet_versions
from .top_slots import top_slots

_T = TypeVar("_T")
CHEST = "chest"
_STAND_IN = b'<svg viewBox="-40 -80 80 80"><circle cy="-40" r="36" fill="#c9b6ec"/></svg>'
_ART, _SOUND = (".svg", ".png"), (".wav", ".ogg")


@dataclass(eq=False)
class KnownKind:
    pack: str
    declared: Kind
    spots: dict[str, Snap | Slot] = field(init=False)

    def __post_init__(self) -> None:
        self.name = self.declared.name
        self.id = f"{self.pack}:{self.name}"
        self.wear = self.declared.wear if isinstance(self.declared, Item) else None
        place = self.wear.place if self.wear else ()
        self.body_places: tuple[str, ...] = (place,) if isinstance(place, str) else tuple(place)
        self.names = (self.name, *self.declared.aliases)
        self.art = self.declared.art or self.name
        self.movable = isinstance(self.declared, Item) and bool(self.declared.furniture)
        self.tops = top_slots(self.declared.surfaces) if isinstance(self.declared, Item) else {}
        spots: list[Snap | Slot] = [*self.declared.snaps, *self.declared.slots, *self.tops.values()]
        self.spots = {spot.name: spot for spot in spots}
        self.behaviours = list(self.declared.behaviours)
        self._doing: dict[str, list[Behaviour]] = {}
        # A tag gives its usual use to an item that brings none.
        if isinstance(self.declared, Item) and not self.doing("usable"):
            self.behaviours += [BY_TAG[tag] for tag in self.declared.tags if tag in BY_TAG][:1]
            self._doing.clear()

    def doing(self, method: str) -> list[Behaviour]:
        """Its behaviours that override this method."""
        if method not in self._doing:
            default = getattr(Behaviour, method)
            self._doing[method] = [
                one for one in self.behaviours if getattr(type(one), method) is not default
            ]
        return self._doing[method]


@dataclass(frozen=True, eq=False)
class KnownRoom:
    id: str
    pack: str
    declared: Room

    @property
    def furniture(self) -> list[Put]:
        chest = self.declared.chest
        extra = [Put(f"{HOST}:{CHEST}", chest.at, colours=chest.colours)] if chest else []
        return [*self.declared.furniture, *extra]

    def id_of(self, put: Put) -> str:
        """The id of that piece of its furniture."""
        return f"{self.id}/{put.name or bare(put.kind)}"


@dataclass(frozen=True, eq=False)
class KnownFigure:
    id: str  # "pack:name".
    pack: str
    declared: Figure


@dataclass(frozen=True, eq=False)
class KnownArea:
    pack: str
    declared: Area


@dataclass(frozen=True, eq=False)
class KnownAilment:
    id: str  # "pack:name".
    pack: str
    declared: Ailment

    @property
    def art(self) -> str:
        return self.declared.art or self.declared.name


def bare(name: str) -> str:
    return name.rpartition(":")[2]


class Catalogue:
    """A bare name is looked up in the asking pack, then in each pack in loading order."""

    def __init__(self, packs: Sequence[LoadedPack]) -> None:
        self.packs: dict[str, LoadedPack] = {}
        self.failed: list[FailedPack] = []
        self.kinds: dict[str, KnownKind] = {}
        self.areas: dict[str, KnownArea] = {}
        self.rooms: dict[str, KnownRoom] = {}
        self.figures: dict[str, KnownFigure] = {}
        self.ailments: dict[str, KnownAilment] = {}
        self.pet_options: dict[tuple[str, str], PetOption] = {}  # By trait and id.
        self.renamed: dict[str, str] = {}  # The ids of furniture, by those that it once had.
        self.chests: dict[str, tuple[KnownKind, ...]] = {}  # By room.
        self.measures: Measures = {}
        self._files: dict[tuple[str, str, str], tuple[str, Traversable] | None] = {}
        self._drawings: dict[tuple[str, str], Drawing] = {}
        self._boxes: dict[tuple[str, str], Box] = {}
        for pack in packs:
            before = {name: copy.copy(table) for name, table in vars(self).items()}
            try:
                problems = self._add(pack)
            except Exception as error:
                problems = [describe(error)]
            if problems:
                vars(self).update(before)
                self.failed.append(FailedPack(pack.id, pack.origin, problems, source=pack.source))
        ordered = sorted(
            self.rooms.values(), key=lambda r: (self.area_of(r.id).order, r.id.split("/")[0])
        )
        self.rooms = {room.id: room for room in ordered}

    def area_of(self, room: str) -> Area:
        return self.areas[self.rooms[room].declared.area].declared

    def rooms_of(self, area: str) -> list[str]:
        return [room.id for room in self.rooms.values() if room.declared.area == area]

    @property
    def start_room(self) -> str:
        return max(self.rooms.values(), key=lambda room: room.declared.start).id

    def find_kind(self, name: str, pack: str = HOST) -> KnownKind | None:
        return self._find(name, pack, lambda owner, own: self.kinds.get(f"{owner}:{own}"))

    def find_figure(self, name: str, pack: str = HOST) -> KnownFigure | None:
        return self._find(name, pack, lambda owner, own: self.figures.get(f"{owner}:{own}"))

    def ailment(self, name: str, pack: str = HOST) -> KnownAilment:
        found = self._find(name, pack, lambda owner, own: self.ailments.get(f"{owner}:{own}"))
        if found is None:
            raise PackError(f"unknown ailment {name!r}{_mend(name, map(bare, self.ailments))}")
        return found

    def kinds_tagged(self, names: Sequence[str]) -> list[KnownKind]:
        """The items and furniture of these kinds or tags, in the order of the names."""
        kinds = [
            one
            for one in dict.fromkeys(self.kinds.values())
            if not isinstance(one.declared, Species)
        ]
        return [
            one for name in names for one in kinds if name in (one.id, one.name, *one.declared.tags)
        ]

    def start_of(self, figure: KnownFigure, *, spread: bool = False) -> tuple[str, Point] | None:
        """The first room that starts with it, and where. With `spread`, the first such room on a
        floor that starts with nobody else goes before the others."""
        own, peopled = [], set()
        for room in self.rooms.values():
            for put in room.declared.figures:
                if self.find_figure(put.kind, room.pack) is figure:
                    own.append((room.id, put.at))
                elif spread:
                    peopled.add(room.declared.area)
        return min(own, key=lambda start: self.area_of(start[0]).id in peopled, default=None)

    def kind(self, name: str, pack: str, sort: type[Kind]) -> KnownKind:
        kind = self.find_kind(name, pack)
        if kind is None:
            known = (kind.id if ":" in name else kind.name for kind in self.kinds.values())
            raise PackError(f"unknown kind {name!r}{_mend(name, known)}")
        if not isinstance(kind.declared, sort):
            raise PackError(f"{name!r} is not declared as {sort.__name__}")
        return kind

    def drawing(self, name: str, pack: str = HOST) -> Drawing:
        if (pack, name) not in self._drawings:
            if name.startswith(XRAY_PREFIX) and (xray := xray_drawing(name)):
                return xray
            owner, file = self.picture_file(name, pack)
            key = (owner, bare(name))
            if key not in self._drawings:
                self._drawings[key] = _read(":".join(key), file, self.measures)
            self._drawings[pack, name] = self._drawings[key]
        return self._drawings[pack, name]

    def box(self, name: str, pack: str = HOST) -> Box:
        """That of its drawing. With measures at hand, the art of a far room is not parsed."""
        if (pack, name) not in self._boxes:
            known = None
            with contextlib.suppress(OSError):
                known = measured_box(self.picture_file(name, pack)[1].read_bytes(), self.measures)
            self._boxes[pack, name] = known or self.drawing(name, pack).box
        return self._boxes[pack, name]

    def colours(self, kind: KnownKind) -> dict[str, str]:
        """Every colour of its art, for other art that is to match it."""
        return {**self.drawing(kind.art, kind.pack).default_colours, **kind.declared.colours}

    def keep_drawings(self, older: Catalogue, changed: Collection[str]) -> None:
        """Take over what it has read, but for the pictures with these names."""
        for key, drawing in older._drawings.items():
            if ":".join(key) == drawing.name and drawing.name not in changed:
                self._drawings[key] = drawing

    def features(self, names: Sequence[str]) -> list[Drawing]:
        """Those that exist: a save may name the art of a pack that is not loaded."""
        found = []
        for name in names:
            with contextlib.suppress(PackError):
                found.append(self.drawing(name))
        return found

    def background(self, room: str) -> Drawing:
        known = self.rooms[room]
        return self.drawing(known.declared.art or known.declared.name, known.pack)

    def picture_file(self, name: str, pack: str = HOST) -> tuple[str, Traversable]:
        """Its owner and its file."""
        return self._file("picture", name, pack, "art", _ART)

    def sound(self, name: str, pack: str = HOST) -> tuple[str, Traversable]:
        """Its full name and its file."""
        owner, file = self._file("sound", name, pack, "sounds", _SOUND)
        return f"{owner}:{bare(name)}", file

    def _file(
        self, what: str, name: str, pack: str, folder: str, endings: Sequence[str]
    ) -> tuple[str, Traversable]:
        def look(owner: str, own: str) -> tuple[str, Traversable] | None:
            # The host's art is in ailments/, cast/ and ui/, which its names include.
            steps = (
                own.split("/") if (owner, folder) == (HOST, "art") else [folder, *own.split("/")]
            )
            if ".." in steps or "" in steps:
                return None
            files = self.packs[owner].files
            tried = (files.joinpath(*steps[:-1], steps[-1] + ending) for ending in endings)
            return next(((owner, file) for file in tried if file.is_file()), None)

        found = self._files.get((folder, pack, name)) or self._find(name, pack, look)
        self._files[folder, pack, name] = found
        if found is None:
            files, wanted = self._names(folder, pack), [bare(name) + end for end in endings]
            stems = (file.rpartition(".")[0] for file in files)
            mend = did_you_mean(bare(name), stems) or "; add that file, or mend the name"
            for file in files:
                if file.rpartition(".")[0] == bare(name) and file not in wanted:
                    formats = " or ".join(ending[1:].upper() for ending in endings)
                    mend = f"; {folder}/{file} is in an unsupported format, so save it as {formats}"
            for file in files:
                if file not in wanted and file.lower() in map(str.lower, wanted):
                    mend = f"; {folder}/{file} is spelt in another letter case, so rename it"
            missing = f"{folder}/{wanted[0]} is missing"
            raise PackError(f"no {what} {name!r}: {missing}{mend}")
        return found

    def _find(self, name: str, pack: str, look: Callable[[str, str], _T | None]) -> _T | None:
        owner, _, own = name.rpartition(":")
        for asked in [owner] if owner else [pack, *self.packs]:
            if asked in self.packs and (found := look(asked, own)) is not None:
                return found
        return None

    def _add(self, pack: LoadedPack) -> list[str]:
        """Gives all that is wrong with it."""
        requires = pack.declared.requires
        if lacking := [name for name in required_ids(requires) if name not in self.packs]:
            return [
                f"it requires the pack {name!r}, which did not load before it" for name in lacking
            ]
        versions = {name: self.packs[name].version for name in required_ids(requires)}
        if unmet := [*unmet_versions(requires, versions)]:
            return unmet
        if absent := [name for name in pack.declared.optional if name not in self.packs]:
            declared = without(pack.declared, absent, self.areas, self.rooms, self._figure_names())
            pack = replace(pack, declared=declared)
        self.packs[pack.id] = pack
        if pack.id != HOST:
            self.measures.update(stored_measures(pack.files))
        declared, problems = pack.declared, Problems()
        if declared.picture is not None:
            problems.of("picture=").note(self.picture_file, declared.picture, pack.id)
        for kind in declared.kinds:
            self._add_kind(pack.id, kind, problems.of(f"kind {kind.name}"))
        self._add_ailments(pack.id, declared.ailments, problems)
        self.pet_options |= options_of(
            pack.id, declared, lambda art: self.picture_file(art, pack.id)[0], problems
        )
        for area in declared.areas:
            # Packs that declare the same floor share it, as the first one declared it.
            if area.id not in self.areas or self.areas[area.id].pack == pack.id:
                problems.note(_enter, "area", self.areas, area.id, KnownArea(pack.id, area))
        for figure in declared.figures:
            member = KnownFigure(f"{pack.id}:{figure.id}", pack.id, figure)
            problems.note(_enter, "figure", self.figures, member.id, member)
            of_figure = problems.of(f"figure {figure.id}")
            of_figure.note(self.kind, figure.species, pack.id, Species)
            for name in figure.features:
                of_figure.note(self.picture_file, name, pack.id)
            for piece in figure.outfit:
                of_figure.note(self.kind, piece, pack.id, Item)
        for room in declared.rooms:
            known = KnownRoom(f"{room.area}/{room.name}", pack.id, room)
            problems.note(_enter, "room", self.rooms, known.id, known)
            self._furnish(known, problems.of(f"room {known.id}"))
        for supply in declared.supplies:
            of_supply = problems.of(f"supply for {supply.room}")
            if supply.room in self.chests:
                self._stock(supply.room, supply.items, pack.id, of_supply)
            else:
                of_supply.add(f"no such room has a chest{_mend(supply.room, self.chests)}")
        return problems.found

    def _add_kind(self, pack: str, kind: Kind, problems: Problems) -> None:
        problems.note(self.picture_file, kind.art or kind.name, pack)
        if isinstance(kind, Species):
            problems.note(self.sound, kind.voice, pack)
            for name in (*kind.baby_features, kind.skeleton, kind.unborn):
                problems.note(self.picture_file, name, pack)
        known = KnownKind(pack, kind)
        if len(known.spots) != len(kind.snaps) + len(kind.slots) + len(known.tops):
            problems.add("two snap points or slots have the same name; give each a name=")
        for name in known.names:
            problems.note(_enter, "kind", self.kinds, f"{pack}:{name}", known)

    def _add_ailments(self, pack: str, ailments: Sequence[Ailment], problems: Problems) -> None:
        for one in ailments:
            known = KnownAilment(f"{pack}:{one.name}", pack, one)
            problems.note(_enter, "ailment", self.ailments, known.id, known)
        for one in ailments:
            of_ailment = problems.of(f"ailment {one.name}")
            of_ailment.note(self.picture_file, one.art or one.name, pack)
            for sound in filter(None, (one.sound, *one.sounds.values())):
                of_ailment.note(self.sound, sound, pack)
            if one.leaves:
                of_ailment.note(self.ailment, one.leaves, pack)
            if not one.on:
                of_ailment.add("on= needs at least one body part")

    def _furnish(self, known: KnownRoom, problems: Problems) -> None:
        room, pack = known.declared, known.pack
        if room.area not in self.areas:
            problems.add(f"unknown area {room.area!r}{_mend(room.area, self.areas)}")
        problems.note(self.picture_file, room.art or room.name, pack)
        pieces: dict[str, KnownKind | None] = {}
        for put in known.furniture:
            name = put.name or bare(put.kind)
            if name in pieces:
                problems.add(f"two pieces of furniture are called {name!r}; give each a name=")
            pieces[name] = problems.note(self.kind, put.kind, pack, Furniture)
        for put in (put for put in known.furniture if not put.name):
            kind = pieces[bare(put.kind)]
            for old in (name for name in (kind.names if kind else ()) if name not in pieces):
                self.renamed[f"{known.id}/{old}"] = known.id_of(put)
        slots = [f"{name}/{spot}" for name, kind in pieces.items() if kind for spot in kind.spots]
        for put in room.items:
            problems.note(self.kind, put.kind, pack, Item)
            if put.on and put.on not in slots:
                mend = did_you_mean(put.on, slots) or "; write it as 'furniture/slot'"
                problems.add(f"there is no slot {put.on!r}{mend}")
        if room.chest:
            self._stock(known.id, room.chest.items, pack, problems)
        for put in room.figures:
            if not self.find_figure(put.kind, pack):
                problems.add(f"unknown figure {put.kind!r}{_mend(put.kind, self._figure_names())}")

    def _figure_names(self) -> list[str]:
        return [*map(bare, self.figures), *self.figures]

    def _stock(self, room: str, names: Sequence[str], pack: str, problems: Problems) -> None:
        kinds = filter(None, (problems.note(self.kind, name, pack, Item) for name in names))
        self.chests[room] = tuple(dict.fromkeys([*self.chests.get(room, ()), *kinds]))

    def _names(self, folder: str, pack: str) -> list[str]:
        """Of the files that this pack most likely meant."""
        names: list[str] = []
        for owner in dict.fromkeys((pack, HOST)):
            for path in (
                ("ui", "cast", "ailments") if (owner, folder) == (HOST, "art") else (folder,)
            ):
                files = self.packs[owner].files / path
                prefix = "" if path == folder else f"{path}/"
                found = files.iterdir() if files.is_dir() else ()
                names += (prefix + file.name for file in found)
        return names


def _mend(name: str, valid: Iterable[str]) -> str:
    return did_you_mean(name, valid) or "; if it is another pack's, name that in Pack(requires=)"


def _read(name: str, file: Traversable, measures: Measures) -> Drawing:
    """Art is read when it is first needed, so a bad file must not stop a game that is running."""
    try:
        return Drawing(name, file.read_bytes(), measures)
    except (SyntaxError, ValueError, OSError) as error:
        pack, problem = name.partition(":")[0], f"cannot read the picture {name}: {error}"
        log_fault(pack, problem)
        return Drawing(name, _STAND_IN)


def _enter(what: str, table: dict[str, _T], name: str, value: _T) -> None:
    if name in table:
        raise PackError(f"the {what} {name!r} is declared twice; rename one of them")
    table[name] = value
