"""`python -m tools.drops`: seeded drops in every room. It exits with 1 if one hides anything."""

from __future__ import annotations

import argparse
import random
import sys
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from cozypaw_host.testing import Player

from .. import bystanders
from .judge import Judge, Seen

_FLOORS = ["floor0", "floor1", "floor2", "garden"]
_AIMS: dict[str, Callable[[Seen], bool]] = {
    "face": lambda seen: seen.what == "face",
    "body": lambda seen: seen.what == "picture" and bool(seen.entity.body),
    "item": lambda seen: seen.entity.is_item,
    "furniture": lambda seen: seen.entity.is_furniture,
    "floor": lambda seen: False,
}
_GROWN, _FROM_CHEST = 3, 3
_AT_REST = 3  # Seconds after which what was poured or lent is back.


class Trial:
    def __init__(self, seed: int, shots: Path | None) -> None:
        self._dice, self._shots, self._judge = random.Random(seed), shots, Judge()
        self.drops: Counter[str] = Counter()
        self.failures = 0

    def play(self, room: str, drops: int) -> None:
        """In a new game, with some things from the chest, and bystanders: one on a seat, two
        before furniture, and a baby."""
        with Player(_FLOORS) as player:
            player.go(room)
            seen = self._judge.look(player._game.screen)
            # How the room's own furniture stands is no drop's doing.
            seen = [one for one in seen if one.entity.is_furniture]
            self._fill(player)
            seen = self._judged(player, seen, "filling the room")
            goal = self.drops.total() + drops
            while self.drops.total() < goal:
                if deed := self._drop(player, seen):
                    player.wait(_AT_REST)
                    if "close" in player.buttons():
                        player.press_button("close")
                    player.go(room)
                    seen = self._judged(player, seen, deed)

    def _fill(self, player: Player) -> None:
        engine, dice = player._game.engine, self._dice
        figures = sorted((e for e in engine.tree.entities.values() if e.body), key=lambda e: e.id)
        sitter, *standing = dice.sample([one for one in figures if not one.is_a("baby")], _GROWN)
        pieces = [one for one in engine.tree.roots[player.room] if one.is_furnishing]
        pieces = [one for one in pieces if one.kind.spots] or pieces
        player.bring(sitter.id)
        bystanders.seat_near(engine, sitter, dice.choice(pieces))
        for figure in standing:
            bystanders.stand_before(engine, figure, dice.choice(pieces), dice)
            bystanders.settle(player)
        player.bring(dice.choice([one.id for one in figures if one.is_a("baby")]))
        for kind in dice.choices(list(engine.catalogue.chests[player.room]), k=_FROM_CHEST):
            player.take(kind.name)
        player.wait(_AT_REST)

    def _drop(self, player: Player, seen: list[Seen]) -> str | None:
        """From anywhere on a thing's picture to anywhere on another's. None if nothing lifted."""
        dice, aim = self._dice, self._dice.choice(list(_AIMS))
        figure = dice.random() < 0.4
        movable = [s for s in seen if _AIMS["body" if figure else "item"](s) and s.showing.count()]
        targets = [s for s in seen if _AIMS[aim](s) and s.showing.count()]
        if not movable or (not targets and aim != "floor"):
            return None
        start = dice.choice(dice.choice(movable).points() or [(0, 0)])
        target = dice.choice(targets) if targets else None
        end = (dice.uniform(20, 1260), dice.uniform(520, 715))
        end = dice.choice((target.points() if target else []) or [end])
        player.press(start)
        player.move((start[0], start[1] - 50))
        lifted = list(player._game.engine.tree.carried)
        if not lifted:
            player.cancel()
            return None
        player.move(end)
        player.release()
        self.drops[aim] += 1
        onto = f"the {aim} {target.entity.id}" if target else "the floor"
        return f"drop {self.drops.total()}, {lifted[0].id} on {onto}"

    def _judged(self, player: Player, before: list[Seen], deed: str) -> list[Seen]:
        seen = self._judge.look(player._game.screen)
        known = {(one.entity, one.what) for one in before if one.hidden}
        if hidden := [one for one in seen if one.hidden and (one.entity, one.what) not in known]:
            self.failures += 1
            shares = ", ".join(f"{s.share:.0%} of {s.entity.id}'s {s.what}" for s in hidden)
            print(f"{player.room}: {deed} leaves {shares}", flush=True)
            if self._shots:
                player.screenshot(self._shots / f"{self.drops.total()}.png")
        return seen


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--drops", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--room", action="append", help="only this room; may be repeated")
    parser.add_argument("--shots", type=Path, help="a folder for a picture of each failure")
    options = parser.parse_args()
    with Player(_FLOORS) as player:
        rooms = options.room or list(player._game.engine.catalogue.rooms)
    trial = Trial(options.seed, options.shots)
    for index, room in enumerate(rooms):
        trial.play(room, len(range(index, options.drops, len(rooms))))
    aims = ", ".join(f"{count} on {aim}" for aim, count in sorted(trial.drops.items()))
    print(f"{trial.failures} of {trial.drops.total()} drops hid something ({aims})")
    return 1 if trial.failures else 0


if __name__ == "__main__":
    sys.exit(main())
