"""A figure's ailments and marks in its entry, in both directions."""

from __future__ import annotations

from typing import get_args

from ..._api.ailments import BodyPart
from ..._core.storage.document import Record, flag, record, sequence, text, whole
from ..._core.things.condition import SNIFFLES, Condition
from ..._core.things.entity import Body


def condition_entries(body: Body) -> list[Record]:
    entries = (vars(one) | {"done": list(one.done)} for one in body.conditions)
    return [{key: value for key, value in entry.items() if value} for entry in entries]


def restore_conditions(body: Body, entries: object) -> None:
    """The body's health, which is a minimal field, wins. Sick with nothing means the sniffles."""
    read = [_condition(record(entry)) for entry in sequence(entries)]
    found = [one for one in read if one.ailment and (one.mark or body.health != "well")]
    if body.health == "sick" and all(one.mark for one in found):
        found.append(Condition(SNIFFLES, "head"))
    body.conditions = tuple(dict.fromkeys(found))


def _condition(fields: Record) -> Condition:
    on: BodyPart = next((part for part in get_args(BodyPart) if part == fields.get("on")), "body")
    return Condition(
        text(fields.get("ailment")),
        on,
        flag(fields.get("mark")),
        max(0, whole(fields.get("step"))),
        tuple(map(whole, sequence(fields.get("done")))),
        text(fields.get("swallowed")),
    )
