"""Hiding in what has a lid."""

from dataclasses import dataclass

from cozypaw_host import Hideout, Sketch, Thing


@dataclass(frozen=True, kw_only=True)
class UnderTheLid(Hideout):
    """Its part `lid` is pushed open by whoever hides."""

    lid: str = "lid"

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if thing.guest("hiding_0"):
            sketch.pose(self.lid, shift=(18, -38), turn=40)
