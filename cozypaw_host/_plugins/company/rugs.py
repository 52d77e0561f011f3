"""A figure that is set down on one of its room's `rugs` sits there."""

from __future__ import annotations

from ..._api import events
from ..._core.engine.engine import Engine
from ..._core.engine.hooks import Section
from ..._core.things.entity import Entity, Loose
from ...hookspecs import hookimpl


class Rugs:
    """Its section has the place of each sitter. One that has left that place stands."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._section = Section("sitting")
        self._sitters: set[Entity] = set()

    @hookimpl
    def host_section(self) -> Section:
        return self._section

    @hookimpl(tryfirst=True)
    def cozypaw_start(self) -> None:
        for name, saved in self._section.value.items():
            figure = self._engine.tree.entities.get(name)
            if figure and self._is_on_a_rug(figure) and saved == _as_saved(figure):
                self._sit(figure)

    @hookimpl
    def cozypaw_event(self, event: events.Event) -> None:
        if isinstance(event, events.Dropped):
            figure = self._engine.entity(event.thing)
            if self._is_on_a_rug(figure) and not figure.friends():
                self._engine.animator.fade_from_here(figure)
                self._sit(figure)
                self._section.value = self._section.value | {figure.id: _as_saved(figure)}

    @hookimpl(tryfirst=True)
    def cozypaw_settled(self) -> None:
        for figure in [one for one in self._sitters if not (one.sits_on_floor or one.dragged)]:
            figure.sits_at = None
            self._sitters.remove(figure)
            self._section.value = {k: v for k, v in self._section.value.items() if k != figure.id}

    def _is_on_a_rug(self, figure: Entity) -> bool:
        place = figure.place
        if not (figure.body and isinstance(place, Loose) and not place.above):
            return False
        engine = self._engine
        laid = (
            engine.layout.box(one) for one in engine.tree.furniture[place.room] if one.is_a("rug")
        )
        rugs = (*engine.catalogue.rooms[place.room].declared.rugs, *laid)
        return any(rug.contains(place.at) for rug in rugs)

    def _sit(self, figure: Entity) -> None:
        assert isinstance(figure.place, Loose)
        figure.sits_at = figure.place
        self._sitters.add(figure)
        self._engine.tree.changed(figure)


def _as_saved(figure: Entity) -> list[int]:
    assert isinstance(figure.place, Loose)
    return [round(one) for one in figure.place.at]
