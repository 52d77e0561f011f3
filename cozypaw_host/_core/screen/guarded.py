"""Registers a pack so that its faults stay its own, and its bare names mean its own things."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable, Iterable
from dataclasses import replace
from types import ModuleType
from typing import Any

from ... import hookspecs
from ..._api.handles import Thing
from ..._api.interaction import Button, Target
from ..engine.engine import Engine
from ..engine.handles import seen_by
from ..packs.faults import PackError
from ..packs.loader import LoadedPack
from ..packs.value_checks import check_fields
from ..painting.shape_checks import checked_shapes
from .buttons import PackButton


def register(engine: Engine, pack: LoadedPack) -> None:
    """pluggy stops at the first implementation that raises, so each is guarded by itself."""
    plugin = ModuleType(pack.id)
    for name in dir(pack.plugin):
        options = engine.plugins.parse_hookimpl_opts(pack.plugin, name)
        if options and hasattr(hookspecs, hook := options["specname"] or name):
            setattr(plugin, name, _guarded(engine, pack.id, hook, getattr(pack.plugin, name)))
    engine.plugins.register(plugin, name=f"pack:{pack.id}")


def checked_buttons(engine: Engine, pack: str, buttons: Iterable[Button]) -> list[Button]:
    """A pack's buttons, with their callbacks guarded. Raises PackError for a wrong one."""
    return [_checked_button(engine, pack, button) for button in buttons]


def _checked_button(engine: Engine, pack: str, button: Button) -> Button:
    if isinstance(button, Button) and isinstance(button.face, Iterable):
        button = replace(button, face=checked_shapes(engine, pack, button.face))
    check_fields(button, Button)
    guard = functools.partial(functools.partial, engine.faults.guard, pack)
    return PackButton(
        button.name,
        button.box,
        button.face,
        guard(button.tap),
        pull=button.pull and guard(_checked_pull, button.pull),
        follow=button.follow and guard(button.follow),
        quiet=button.quiet,
        pack=pack,
    )


def _checked_pull(pull: Callable[[], Thing | None]) -> Thing | None:
    if (thing := pull()) and not isinstance(thing, Thing):
        raise PackError(f"pull= of a Button must give a Thing or None, not {thing!r:.80}")
    return thing


def _checked_targets(engine: Engine, pack: str, targets: Iterable[Target]) -> list[Target]:
    checked = []
    for target in targets:
        endless = isinstance(target, Target) and target.distance == math.inf
        check_fields(replace(target, distance=0) if endless else target, Target)
        drop = functools.partial(engine.faults.guard, pack, target.drop)
        flags = {"refuses": bool(target.refuses), "yields": bool(target.yields)}
        at = (target.at[0], target.at[1])
        checked.append(
            Target(at, target.distance, drop, rank=target.rank, owner=target.owner, **flags)
        )
    return checked


_CHECKS: dict[str, Callable[[Engine, str, Any], object]] = {
    "cozypaw_targets": _checked_targets,
    "cozypaw_buttons": checked_buttons,
    "cozypaw_draw": checked_shapes,
}


def _guarded(engine: Engine, pack: str, hook: str, function: Callable[..., Any]) -> object:
    def call(*arguments: Any) -> Any:
        answer = function(*(seen_by(engine, pack, argument) for argument in arguments))
        if hook not in _CHECKS or answer is None:
            return None
        if not isinstance(answer, Iterable):
            raise PackError(f"{hook} must give a list or None, not {answer!r:.80}")
        return _CHECKS[hook](engine, pack, answer)

    @functools.wraps(function)
    def guarded(*arguments: Any) -> Any:
        return engine.faults.guard(pack, call, *arguments)

    return guarded
