"""A figure takes a bite or a sip, and shows what it thinks of it."""

from __future__ import annotations

from ..figures.tastes import Verdict, verdict_on
from ..state.engine_state import EngineState
from ..things.entity import Entity

_BURP_AFTER = 1.8  # Seconds, so that the cup is down and a cheer is over.
_ACTS = {None: ("munch",), "favourite": ("yum", "yum_hop"), "bleh": ("bleh", "bleh_shudder")}


def taste(engine: EngineState, figure: Entity, food: Entity) -> Verdict | None:
    """What it needs as a remedy never gets a "bleh". A sleeper shows nothing."""
    assert figure.body
    verdict = verdict_on(engine.catalogue, figure, food)
    if verdict == "bleh" and engine.ailments.needing(figure, food.is_a):
        verdict = None
    if not figure.body.asleep:
        engine.animator.stop(figure, "action")
        seconds = engine.animator.play(figure, engine.chance.unsaved.choice(_ACTS[verdict]))
        if food.is_a("fizzy"):
            engine.animator.play(figure, "burp", delay=max(seconds - 0.2, _BURP_AFTER))
    return verdict
