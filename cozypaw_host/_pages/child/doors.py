"""What leads from a room to the builder and the wardrobe. Their pages are imported when needed."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import partial

from ..._api.interaction import Button, Drag, Target
from ..._core.engine.hooks import Section, TapClaim, TapOrder
from ..._core.painting.style import round_button, square
from ..._core.screen.screen import Screen
from ..._core.things.entity import Entity, Loose
from ...hookspecs import hookimpl

_WARDROBE = "host:wardrobe"


class BuilderButton:
    def __init__(self, screen: Screen, painting: Section) -> None:
        self._screen, self._painting = screen, painting

    @hookimpl
    def cozypaw_buttons(self) -> Sequence[Button]:
        """It is large until the room has furniture."""
        engine = self._screen.engine
        if engine.camera.room not in engine.own.rooms:
            return []
        bare = not any(one.is_furnishing for one in engine.tree.roots[engine.camera.room])
        box = square((640, 230), 150) if bare else engine.camera.tool(1)
        return [round_button("build", "build", box, partial(self._open, bare))]

    def _open(self, at_the_catalogue: bool) -> None:
        from .builder.page import BuilderPage

        engine = self._screen.engine
        engine.open(page := BuilderPage(engine, self._screen.picker, self._painting))
        if at_the_catalogue:
            engine.open(page.catalogue)


class WardrobeDoor:
    """It opens for a figure that is let go on it, and at a tap for the nearest one."""

    def __init__(self, screen: Screen) -> None:
        self._screen, self._engine = screen, screen.engine

    @hookimpl
    def host_claim_tap(self, entity: Entity) -> TapClaim | None:
        if entity.kind.id != _WARDROBE:
            return None
        return TapClaim(TapOrder.BEHAVIOUR, partial(self._open_for_the_nearest, entity))

    @hookimpl
    def cozypaw_targets(self, drag: Drag) -> list[Target]:
        aim = self._screen.picker.aim(drag)
        if not (aim.dragged.body and aim.meant and aim.meant.kind.id == _WARDROBE):
            return []
        owner, step_in = self._engine.handle(aim.meant), partial(self._step_in, aim.dragged)
        return [Target(owner.centre, 0, step_in, rank=aim.rank(aim.meant), owner=owner)]

    def _step_in(self, figure: Entity) -> None:
        self._engine.do.put_down(figure)
        self._open(figure)

    def _open_for_the_nearest(self, wardrobe: Entity) -> None:
        engine, centre = self._engine, self._engine.layout.centre
        figures = [
            one for one in engine.tree.showing(wardrobe.room) if one.body and not one.dragged
        ]
        figures.sort(
            key=lambda one: (
                not isinstance(one.place, Loose),
                math.dist(centre(one), centre(wardrobe)),
            )
        )
        if figures:
            self._open(figures[0])
        else:
            engine.do.refuse(wardrobe, "ui/wants_figure")

    def _open(self, figure: Entity) -> None:
        from .wardrobe import WardrobePage

        self._engine.services.interrupt(figure)
        self._engine.play("sfx_chest_open")
        self._engine.open(WardrobePage(self._engine, self._screen.scene, figure))
