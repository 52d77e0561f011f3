"""How a chest looks while its row is out."""

from __future__ import annotations

from ..._api.behaviour import Behaviour
from ..._api.handles import Thing
from ..._api.sketch import Sketch


class ChestLid(Behaviour):
    """The chest service sets the unsaved state "open"."""

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if thing.unsaved.get("open"):
            sketch.hide("lid")
            sketch.show("lid_open")
