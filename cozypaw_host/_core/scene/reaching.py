"""Where an item is seen while a figure brings it to its mouth or its tummy."""

from __future__ import annotations

from ..figures.rig import Skeleton
from ..formulas.signal import eased, mix, tenths
from ..painting.painter import Painter
from ..things.entity import HANDS, Entity
from ..things.motions import ARRIVED, LEAVING, REACH, VISIT, Reach
from ..things.transform import Transform

_LET_GO = 0.8  # The share of a reach after which the item goes on to its own place.


def reach_of(painter: Painter, figure: Entity) -> Reach | None:
    """What it brings just now. The figure then paints that item, in front of itself."""
    reaching = None if painter.still else figure.animations.get(REACH)
    item = reaching and reaching.detail.item
    visit = item and item in painter.engine.tree and item.animations.get(VISIT)
    return reaching.detail if reaching and visit and visit.detail.by == figure.id else None


def is_brought(painter: Painter, item: Entity) -> bool:
    visit = item.animations.get(VISIT)
    figure = visit and painter.engine.tree.entities.get(visit.detail.by)
    reach = figure and reach_of(painter, figure)
    return bool(reach and reach.item is item)


def brought_to(painter: Painter, figure: Entity, reach: Reach, skeleton: Skeleton) -> Transform:
    """From where it was let go to the paw, with the paw, and on to its own place."""
    layout, item = painter.engine.layout, reach.item
    t = painter.engine.clock.share(figure.animations[REACH], painter.time)
    come, gone = eased(t / ARRIVED), eased((t - _LET_GO) / (1 - _LET_GO))
    raised = come - eased((t - LEAVING) / (1 - LEAVING))
    own = item.holder is figure and item.spot in HANDS
    rest = layout.on_figure(item, skeleton) if own else layout.frame(item)
    held, visit = reach.there.apply(reach.grip), item.animations[VISIT].detail
    if reach.side is not None:
        x, y = skeleton.paw(HANDS[reach.side])
        held = x + reach.off[0] * raised, y + reach.off[1] * raised
    start = Transform(*visit.start).then((-visit.tip[0], -visit.tip[1])).apply(reach.grip)
    x, y = (
        mix(mix(first, then, come), last, gone)
        for first, then, last in zip(start, held, rest.apply(reach.grip), strict=True)
    )
    turn = reach.there.turn * raised + rest.turn * gone
    size = reach.there.sy if own else tenths(mix(reach.there.sy, rest.sy, gone))
    return Transform(x, y, turn, size, size).then((-reach.grip[0], -reach.grip[1]))
