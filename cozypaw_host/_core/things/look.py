"""All that the pet maker can change about a pet, as one value."""

from __future__ import annotations

from typing import NamedTuple, get_args

from ..._api.handles import Age
from ..storage.document import Record, flag, record, sequence, text


class Look(NamedTuple):
    species: str  # "pack:name", also of a pack that is missing.
    age: Age
    colours: tuple[tuple[str, str], ...]  # Sorted by name.
    features: tuple[str, ...]

    @classmethod
    def all_in(cls, saved: object) -> tuple[Look, ...]:
        """From a list of what `as_record` gave."""
        return tuple(cls._of(one) for one in map(record, sequence(saved)) if text(one.get("kind")))

    @classmethod
    def _of(cls, fields: Record) -> Look:
        named = "baby" if flag(fields.get("baby")) else text(fields.get("age")).lower()
        age: Age = next((one for one in get_args(Age) if one == named), "grown")
        colours = sorted((name, text(one)) for name, one in record(fields.get("colours")).items())
        features = map(text, sequence(fields.get("features")))
        return cls(text(fields.get("kind")), age, tuple(colours), tuple(features))

    def as_record(self) -> Record:
        """With the fields that a figure's own entry has for these."""
        fields = {
            "kind": self.species,
            "baby": self.age == "baby",
            "age": self.age not in ("baby", "grown") and self.age,
            "colours": dict(self.colours),
            "features": list(self.features),
        }
        return {name: value for name, value in fields.items() if value}
