"""Where the save has each thing: a carried one is where it last rested."""

from __future__ import annotations

from ..._core.engine.engine import Engine
from ..._core.things.entity import INSIDE, LAYERS, Attached, Carried, Entity, Loose, places_clash


def age(entity: Entity) -> tuple[int, str]:
    """The same order however the world was built, so that equal worlds give equal files."""
    return entity.number, entity.id


class Places:
    """The tree of things at one moment, with all that is carried put back."""

    def __init__(self, engine: Engine) -> None:
        self._tree = engine.tree
        self._rested: dict[Entity, Loose | Attached] = {}
        self._away: dict[Entity, list[Entity]] = {}
        for entity in sorted(self._tree.carried, key=age):
            place = entity.place
            assert isinstance(place, Carried)
            rested = place.rested
            if isinstance(rested, Attached):
                if self._is_free(entity, rested):
                    self._away.setdefault(rested.holder, []).append(entity)
                else:
                    rested = engine.floor.landing(entity, place.room, place.at)
            self._rested[entity] = rested
        self.disturbed = {self.root(entity) for entity in self._rested}
        """The roots whose families are not as the tree has them."""

    def of(self, entity: Entity) -> Loose | Attached:
        place = entity.place
        return self._rested[entity] if isinstance(place, Carried) else place

    def root(self, entity: Entity) -> Entity:
        place = self.of(entity)
        return self.root(place.holder) if isinstance(place, Attached) else entity

    def room(self, entity: Entity) -> str:
        place = self.of(entity)
        return self.room(place.holder) if isinstance(place, Attached) else place.room

    def position(self, entity: Entity) -> list[int]:
        place = self.of(entity)
        if isinstance(place, Loose):
            return [round(place.at[0]), round(place.at[1])]
        x, y = self.position(place.holder)
        spot = place.holder.kind.spots.get(place.spot)
        return [round(x + spot.at[0]), round(y + spot.at[1])] if spot else [x, y]

    def roots(self, room: str) -> list[Entity]:
        resting = [root for root in self._tree.roots[room] if root not in self._rested]
        put_back = self._rested.items()
        return resting + [e for e, at in put_back if isinstance(at, Loose) and at.room == room]

    def family(self, entity: Entity) -> list[Entity]:
        return [entity, *(one for guest in self._guests(entity) for one in self.family(guest))]

    def on_spots(self, holder: Entity) -> dict[str, Entity]:
        places = ((self.of(guest), guest) for guest in self._guests(holder))
        return {at.spot: e for at, e in places if isinstance(at, Attached) and at.spot != INSIDE}

    def on_layer(self, figure: Entity, layer: str) -> list[Entity]:
        """In the order in which they were put on."""
        return [one for one in self._guests(figure) if self.of(one) == Attached(figure, layer)]

    def _guests(self, holder: Entity) -> list[Entity]:
        return holder.guests + self._away.get(holder, [])

    def _is_free(self, entity: Entity, place: Attached) -> bool:
        """Two carried things may have rested on one spot, or each on the other."""
        rivals = (
            self._rested[one]
            for one in self._away.get(place.holder, ())
            if place.spot not in LAYERS or places_clash(one.body_place, entity.body_place)
        )
        if not self._tree.can_move(entity, place) or (place.spot != INSIDE and place in rivals):
            return False
        root = place.holder.root
        while isinstance(below := self._rested.get(root), Attached):
            root = below.holder.root
        return root is not entity
