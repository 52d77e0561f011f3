"""For how long a game in which nothing lively happens can be left alone."""

from __future__ import annotations

import math
from functools import cached_property

from ..engine.engine import Engine
from ..inputs import BRIEF_REST, LONGEST_REST, STEP


class Resting:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def seconds(self) -> float:
        """Real seconds, up to the step at which something is due."""
        engine = self._engine
        if engine.pages or self.packs_act_freely:
            return BRIEF_REST
        timers = engine.clock.until_next_end() / engine.settings.speed
        due: float = min(LONGEST_REST, timers, *engine.hook.host_due())
        return max(1, math.ceil(due / STEP - 1e-3)) * STEP

    @cached_property
    def packs_act_freely(self) -> bool:
        """Whether a pack has a hook that may do or show something new at any step."""
        hook = self._engine.hook
        hooks = (hook.cozypaw_step, hook.cozypaw_settled, hook.cozypaw_draw, hook.cozypaw_buttons)
        plugins = (one.plugin_name for called in hooks for one in called.get_hookimpls())
        return any(name.startswith("pack:") for name in plugins)
