"""Registers a pack so that its faults stay its own, and its bare names mean its own things."""

from __future__ import annotations

import dataclasses
import functools
from collections.abc import Callable
from types import ModuleType
from typing import Any

from ..._api.interaction import Button, Target
from ..._api.shapes import Clip, Picture, Shape
from ..packs.faults import PackError
from ..packs.loader import LoadedPack
from .engine import Engine
from .handles import seen_by

_ANSWERS = {"cozypaw_targets": Target, "cozypaw_buttons": Button, "cozypaw_draw": Shape}


def register(engine: Engine, pack: LoadedPack) -> None:
    """pluggy stops at the first implementation that raises, so each is guarded by itself."""
    hooks = {
        name: _guarded(engine, pack.id, options["specname"] or name, getattr(pack.plugin, name))
        for name in dir(pack.plugin)
        if (options := engine.plugins.parse_hookimpl_opts(pack.plugin, name))
    }
    plugin = ModuleType(pack.id)
    vars(plugin).update(hooks)
    engine.plugins.register(plugin, name=f"pack:{pack.id}")


def _guarded(engine: Engine, pack: str, hook: str, function: Callable[..., Any]) -> object:
    def call(*arguments: Any) -> Any:
        answer = function(*(seen_by(engine, pack, argument) for argument in arguments))
        if hook not in _ANSWERS or answer is None:
            return None
        return [owned(engine, pack, value, _ANSWERS[hook]) for value in answer]

    @functools.wraps(function)
    def guarded(*arguments: Any) -> Any:
        return engine.faults.guard(pack, call, *arguments)

    return guarded


def owned(engine: Engine, pack: str, value: Any, sort: Any) -> Any:
    """A pack's target, button or shape, with its callbacks guarded and its art named in full."""
    if not isinstance(value, sort):
        raise PackError(f"a {type(value).__name__} was given where it does not belong")
    guard = functools.partial(functools.partial, engine.faults.guard, pack)
    match value:
        case Target():
            return dataclasses.replace(value, drop=guard(value.drop))
        case Button():
            face = [owned(engine, pack, shape, Shape) for shape in value.face]
            pull = value.pull and guard(value.pull)
            return dataclasses.replace(
                value,
                face=face,
                tap=guard(value.tap),
                pull=pull,
                follow=value.follow and guard(value.follow),
            )
        case Picture():
            return dataclasses.replace(value, art=engine.catalogue.drawing(value.art, pack).name)
        case Clip():
            return Clip(value.box, tuple(owned(engine, pack, one, Shape) for one in value.shapes))
    return value
