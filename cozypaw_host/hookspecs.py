"""Every hook that a pack can implement.

An implementation names only the arguments that it needs, so hooks can gain more.
"""

from __future__ import annotations

from collections.abc import Sequence

import pluggy

from ._api.declarations import Pack
from ._api.events import Event
from ._api.handles import World
from ._api.interaction import Button, Drag, Target, Touch
from ._api.shapes import Shape

_hookspec = pluggy.HookspecMarker("cozypaw")
hookimpl = pluggy.HookimplMarker("cozypaw")


@_hookspec
def cozypaw_pack() -> Pack | None:
    """Declare areas, rooms, kinds and figures. Called once, on loading."""


@_hookspec
def cozypaw_start(world: World) -> None:
    """The game starts. The save service has already filled the world when a pack hears this."""


@_hookspec
def cozypaw_touch(world: World, touch: Touch) -> None:
    """A finger came down, moved or left while no page is open."""


@_hookspec
def cozypaw_targets(world: World, drag: Drag) -> Sequence[Target] | None:
    """Offer to take a dragged thing, where it is now. Change nothing here."""


@_hookspec
def cozypaw_event(world: World, event: Event) -> None:
    """Something happened, in any room."""


@_hookspec
def cozypaw_step(world: World, seconds: float) -> None:
    """One fixed step of play passed."""


@_hookspec
def cozypaw_settled(world: World) -> None:
    """Input or time has been dealt with, and all its events were heard. Autosave comes last."""


@_hookspec
def cozypaw_buttons(world: World) -> Sequence[Button] | None:
    """The buttons to show over the room in view."""


@_hookspec
def cozypaw_draw(world: World) -> Sequence[Shape] | None:
    """Shapes to draw over the room in view, under the buttons."""


@_hookspec
def cozypaw_stop(world: World) -> None:
    """The game closes or goes to the background, and may not come back."""
