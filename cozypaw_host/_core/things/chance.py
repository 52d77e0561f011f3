"""All the randomness of one hospital, which follows from its seed."""

from __future__ import annotations

import random


class Chance:
    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.draws: dict[str, int] = {}  # How many choices each pack has made.
        self.unsaved = random.Random(seed)  # For looks and sound.

    def next_for(self, pack: str) -> random.Random:
        """For one choice, the next in that pack's saved sequence."""
        self.draws[pack] = self.draws.get(pack, 0) + 1
        return random.Random(f"{self.seed}/{pack}/{self.draws[pack]}")
