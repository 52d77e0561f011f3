"""Where each room lies on the elevator's page: in the hospital, the garden or the cottage."""

from __future__ import annotations

from functools import reduce

from ..._api.geometry import Box
from ..._core.own.catalogue import AREA
from ..._core.packs.catalogue import Catalogue
from ..._core.placement.layout import ROOM

NEW_ROOM = "room.new"
GROUND = 668
WALL = 14  # Around the rooms of one floor.
_GAP, _BETWEEN_FLOORS = 10, 44  # Between two rooms, and between two floors in one row.
_WIDEST_ROOM, _TALLEST_ROW = 226, 170
_HOUSE = Box(22, 84, 854, GROUND + _GAP)
_MOST_ROOMS, _MOST_ROWS = 5, 5  # In a row, and on the screen.
_ROOMY_ROWS = 4  # With more, short floors share a row.
_LAWN = Box(900, 556, 1250, 692)
_COTTAGE = Box(886, 404, 1262, 520)
_LAWN_ROOMS, _COTTAGE_ROOMS = 2, 3

_Row = list[list[str]]  # Floors, or a part of a long one, from left to right.


class HousePlan:
    """All rows show at once as long as each is a finger high. A taller house scrolls."""

    def __init__(
        self, catalogue: Catalogue, touch_size: float, here: str, *, grows: bool = False
    ) -> None:
        """If it `grows`, the place of the child's next room is there, as `NEW_ROOM`."""
        areas = {(area := catalogue.area_of(room)).id: area for room in catalogue.rooms}
        home = next((area.id for area in areas.values() if area.home and len(areas) > 1), None)
        at_home = catalogue.rooms_of(home) if home else []
        outdoors = (room for room in at_home[1:] if catalogue.rooms[room].declared.outdoors)
        self._lawn = [*at_home[:1], *outdoors][:_LAWN_ROOMS]
        self._cottage = [room for room in at_home if room not in self._lawn][:_COTTAGE_ROOMS]
        outside = {*self._lawn, *self._cottage}
        floors = {a: [r for r in catalogue.rooms_of(a) if r not in outside] for a in areas}
        floors[AREA] = floors.get(AREA, []) + [NEW_ROOM] * grows
        self._rows = _rows([floor for floor in floors.values() if floor])
        self.showing = min(len(self._rows), _MOST_ROWS, int(_HOUSE.height / touch_size))
        self._pitch = min(_TALLEST_ROW, _HOUSE.height / self.showing)
        self._width = min(_WIDEST_ROOM, *map(_room_width, self._rows))
        self._lowest = 0
        rows = enumerate(self._rows)
        self.scroll(next((i for i, row in rows if any(here in floor for floor in row)), 0) - 1)

    def can_scroll(self, by: int) -> bool:
        return 0 <= self._lowest + by <= len(self._rows) - self.showing

    def scroll(self, by: int) -> None:
        self._lowest = max(0, min(self._lowest + by, len(self._rows) - self.showing))

    def boxes(self) -> dict[str, Box]:
        """Of the rooms that show."""
        floors = [*(floor for row in self.rows() for floor in row), self.cottage()]
        boxes = {room: box for floor in floors for room, box in floor.items()}
        width = min(_LAWN.width, _WIDEST_ROOM * len(self._lawn))
        return boxes | _divided(Box.around(_LAWN.centre, width, _LAWN.height), self._lawn)

    def rows(self) -> list[list[dict[str, Box]]]:
        """The rooms of each floor of each row that shows, from the ground up."""
        shown = self._rows[self._lowest : self._lowest + self.showing]
        middle = min(ROOM.centre[0], _HOUSE.right - max(map(self._row_width, self._rows)) / 2)
        rows = []
        for level, row in enumerate(shown):
            left, bottom = middle - self._row_width(row) / 2, GROUND - level * self._pitch
            floors = []
            for floor in row:
                right = left + self._row_width([floor])
                floors.append(
                    _divided(Box(left, bottom - self._pitch + 2 * _GAP, right, bottom), floor)
                )
                left = right + _BETWEEN_FLOORS
            rows.append(floors)
        return rows

    def cottage(self) -> dict[str, Box]:
        """The rooms of the home area that are not on the lawn."""
        return _divided(_COTTAGE, self._cottage)

    def _row_width(self, row: _Row) -> float:
        return sum(map(len, row)) * self._width + _gaps(row)


def walls_around(*floors: dict[str, Box]) -> Box:
    return reduce(Box.union, (box for floor in floors for box in floor.values())).grown(WALL)


def _rows(floors: list[list[str]]) -> list[_Row]:
    """A long floor goes on in the row above it."""
    parts = [one[i : i + _MOST_ROOMS] for one in floors for i in range(0, len(one), _MOST_ROOMS)]
    if len(parts) <= _ROOMY_ROWS:
        return [[part] for part in parts]
    rows: list[_Row] = []
    for part in parts:
        if rows and sum(map(len, rows[-1])) + len(part) < _MOST_ROOMS:
            rows[-1].append(part)
        else:
            rows.append([part])
    return rows


def _gaps(row: _Row) -> float:
    return (len(row) - 1) * _BETWEEN_FLOORS + sum(len(floor) - 1 for floor in row) * _GAP


def _room_width(row: _Row) -> float:
    return (_HOUSE.width - _gaps(row)) / sum(map(len, row))


def _divided(box: Box, rooms: list[str]) -> dict[str, Box]:
    pitch = (box.width + _GAP) / max(1, len(rooms))
    cell = Box(box.left, box.top, box.left + pitch - _GAP, box.bottom)
    return {room: cell.moved(index * pitch, 0) for index, room in enumerate(rooms)}
