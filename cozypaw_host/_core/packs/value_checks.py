"""Holds a pack's declarations to their annotations, so that a error cannot trip the host later."""

from __future__ import annotations

import dataclasses
import functools
import json
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from ..._api.behaviour import Behaviour

_WORDS = {str: "text", float: "a number", int: "a whole number", bool: "True or False"}


def type_errors(declared: Any) -> Iterator[str]:
    """Of one declaration and all within it."""
    fields, sorts = dataclasses.fields(declared), _sorts(declared.__class__)
    first = getattr(declared, fields[0].name)
    title = f"{type(declared).__name__}({first!r})" if isinstance(first, str) else None
    for field in fields:
        value, sort = getattr(declared, field.name), sorts.get(field.name, Any)
        if not _fits(value, sort):
            where = f"{field.name}= of {title or type(declared).__name__}"
            yield f"{where} must be {_in_words(sort)}, not {value!r:.80}"
            continue
        for inner in value if isinstance(value, list | tuple) else [value]:
            if dataclasses.is_dataclass(inner) and not isinstance(inner, Behaviour | type):
                yield from (f"{title}: {error}" if title else error for error in type_errors(inner))


@functools.cache
def _sorts(declaration: type) -> dict[str, Any]:
    return get_type_hints(declaration, localns={"Behaviour": Behaviour})


def _fits(value: Any, sort: Any) -> bool:
    origin, parts = get_origin(sort), get_args(sort)
    if origin in (Union, UnionType):
        return any(_fits(value, part) for part in parts)
    if origin is Literal:
        return value in parts
    if origin in (tuple, Sequence):
        listed = isinstance(value, Sequence) and not isinstance(value, str)
        whole = listed and (origin is Sequence or len(value) == len(parts))
        return whole and all(_fits(one, parts[0]) for one in value)
    if origin is Mapping:
        pairs = value.items() if isinstance(value, Mapping) else [(None, None)]
        return all(isinstance(k, str) and _fits(v, parts[1]) and _saves(v) for k, v in pairs)
    if origin is Callable:
        return callable(value)
    if sort is float:
        return isinstance(value, int | float) and math.isfinite(value)
    return sort is Any or isinstance(value, sort)


def _saves(value: object) -> bool:
    try:
        json.dumps(value, allow_nan=False)
    except (TypeError, ValueError):
        return False
    return True


def _in_words(sort: Any) -> str:
    origin, parts = get_origin(sort), get_args(sort)
    if origin in (Union, UnionType):
        return " or ".join(_in_words(part) for part in parts if part is not NoneType)
    if origin is Literal:
        return " or ".join(map(repr, parts))
    if origin is tuple:
        return "a point such as (640, 600)"
    if origin is Sequence:
        return f"a list, each {_in_words(parts[0])}"
    if origin is Mapping:
        return "a dict of text" if parts[1] is str else "a dict that can be saved as JSON"
    return "a function" if origin is Callable else _WORDS.get(sort) or f"{sort.__name__}(...)"
