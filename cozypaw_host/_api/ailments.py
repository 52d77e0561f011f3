"""Ailments: what a figure can have, what instruments show of it, and what helps."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal, TypeAlias

from .shapes import Picture

BodyPart: TypeAlias = Literal["head", "body", "arm_left", "arm_right", "leg_left", "leg_right"]


@dataclass(frozen=True)
class Remedy:
    """One step of a treatment, which a thing of any of these kinds or `tags` gives.

    "give" acts at once. The other ways open a close-up, in which the child dabs, rubs or pulls
    each `trouble` of the ailment's art.
    """

    tags: Sequence[str]
    how: Literal["give", "dab", "rub", "pull"] = "give"


@dataclass(frozen=True)
class Ailment:
    """Something that a figure can have, until its `remedies` are given in order, or any medicine.

    Its file in `art/` has its sign, its icon and what each instrument shows, as parts.
    It is on one of the body parts `on`. Now and then the figure makes its `motion` and its `sound`.
    `sounds` are those of instruments, by their names.
    With `swallowed`, it has an item of that kind or tag in it, which comes back on the cure.
    A cure `leaves` that mark. A `mark`, such as mud, does not make a figure sick.
    While a figure has it, its voice is `pitch` times as high.
    """

    name: str
    _: KW_ONLY
    art: str | None = None
    on: Sequence[BodyPart] = ("body",)
    remedies: Sequence[Remedy] = ()
    motion: str | None = None  # An animation.
    sound: str | None = None
    sounds: Mapping[str, str] = field(default_factory=dict)
    swallowed: str | None = None
    leaves: str | None = None
    mark: bool = False
    pitch: float = 1


@dataclass(frozen=True)
class Finding:
    """What one instrument shows of one ailment or mark.

    The `picture` lies about (0, 0), and is at most 120 units large. `sound` is "pack:name".
    """

    ailment: str
    on: BodyPart
    picture: Picture
    sound: str | None = None
