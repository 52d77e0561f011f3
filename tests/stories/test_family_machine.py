"""A family's weeks, drawn by a seed. No made figure is lost unless a parent agreed to that."""

import contextlib
import itertools
import json
import os
import random
import re
import shutil
from collections import Counter, defaultdict
from datetime import datetime, timedelta

import pytest

from cozypaw_host._core.storage.store import BufferedStore
from cozypaw_host._plugins.save import pruning, states
from cozypaw_host.testing import Player
from support import parents
from support.family import add_drawing, choose_hospital, is_drawn, leave_pages
from support.parents import as_parent, bring_back, count_states, made, press

pytestmark = pytest.mark.slow
PACKS = ["floor0", "garden"]
HOSPITALS = (1, 2)
SEEDS = range(int(os.environ.get("FAMILY_SEEDS", "2")))
STEPS = {
    "play": 4,
    "make_pet": 5,
    "make_doll": 1,
    "start_anew": 6,
    "export": 2,
    "import_file": 3,
    "restore": 3,
    "delete_state": 1,
    "send_home": 1,
    "sweep": 1,
    "switch_hospital": 1,
    "next_day": 2,
    "swap_pack": 1,
    "kill": 1,
    "kill_while_writing": 2,
    "change_disk": 3,
    "spoil_index": 1,
}
FAULTS = {
    "all": lambda path: True,
    "earlier states": lambda path: bool(re.search(r"before|day|unfiled", path.name)),
    "departed figures": lambda path: "figure" in path.name,
    "the index": lambda path: "index" in path.name,
    "saves": lambda path: path.suffix == ".json",
}


def figures_in(save):
    """Each one's id, by its looks. No two look alike, and one that comes back may get a new id."""
    return {tuple(looks): name for name, *looks in made(save)}


class Lost(AssertionError):
    pass


class Killed(BaseException):
    pass


class Family:
    def __init__(self, folder, seed):
        self.folder, self.dice = folder, random.Random(seed)
        self.packs, self.now = PACKS, datetime(2027, 3, 1, 9)
        self.fault, self.writes_left = None, None
        self.files, self.done = [], Counter()
        self.promised = defaultdict(set)  # By hospital.
        self.unsaved = defaultdict(set)  # Made while the game warned that play is not saved.
        self.hues = itertools.count(0, 37)
        looks = itertools.product(("owl", "fox"), self.furs())
        self.looks = iter(self.dice.sample(looks := list(looks), len(looks)))
        self.kill()

    def furs(self):
        with Player(["garden"]) as player:
            press(player, "elevator", "maker", "tab/fur")
            return [name[4:] for name in player.buttons() if name.startswith("fur/")]

    def refuses(self, path):
        if self.writes_left is not None:
            self.writes_left -= 1
            if self.writes_left < 0:
                raise Killed
        return bool(self.fault and FAULTS[self.fault](path))

    def live(self, steps):
        with parents.full_disk(self.refuses):
            for _ in range(steps):
                (step,) = self.dice.choices(list(STEPS), list(STEPS.values()))
                self.done[step] += 1
                getattr(self, step)()
                leave_pages(self.player)
                if "host:ui/not_saved" not in self.player.pictures():
                    while self.unsaved:
                        hospital, figures = self.unsaved.popitem()
                        self.promised[hospital] |= figures
                for hospital in HOSPITALS:
                    if lost := self.promised[hospital] - self.on_disk(hospital):
                        raise Lost(f"{step} took from the disk: {lost}")
        for hospital in HOSPITALS:
            self.find_by_buttons(hospital)

    def on_disk(self, hospital):
        """A quick look after each step. The spare does not count, nor a doll with no drawing."""
        stem = "ours" if hospital == 1 else f"ours.hospital-{hospital}"
        paths = [*self.folder.glob(f"{stem}.json"), *self.folder.glob(f"{stem}.json.*-[0-9]*")]
        figures = {one for path in paths for one in figures_in(json.loads(path.read_bytes()))}
        drawings = {None, *(path.stem for path in self.folder.glob(f"{stem}.pictures/*.png"))}
        return {figure for figure in figures if figure[-1] in drawings}

    def find_by_buttons(self, hospital):
        """Each try is on a copy of the device, since bringing a state back changes the list."""
        wanted = set(self.promised[hospital])
        for index in itertools.count(-1):
            copy = shutil.copytree(self.folder, f"{self.folder}-{hospital}-{index}")
            player = Player(PACKS, f"{copy}/ours.json")
            player.set_date(self.now)
            choose_hospital(player, hospital)
            if index == -1:
                states = count_states(player)
            elif index < states:
                bring_back(player, index)
            else:
                raise Lost(f"no button leads to {wanted}")
            for figure in (here := figures_in(player.saved())).keys() & wanted:
                name, picture = here[figure], figure[-1]
                player.go(player.saved()["characters"][name]["room"])
                if player.find(name) and (not picture or is_drawn(player, picture)):
                    wanted.remove(figure)
            if not wanted:
                return

    @contextlib.contextmanager
    def making(self):
        before = figures_in(self.player.saved())
        yield
        (figure,) = figures_in(self.player.saved()).keys() - before
        self.unsaved[self.player.hospital].add(figure)

    def release(self, figures):
        """A parent has agreed to lose these."""
        for held in (self.promised, self.unsaved):
            held[self.player.hospital] -= figures

    def play(self):
        self.player.go(self.dice.choice(["floor0/reception", "garden/party"][: len(self.packs)]))
        figure = self.player.bring(self.dice.choice(sorted(self.player.saved()["characters"])))
        self.player.drag(figure, (self.dice.uniform(200, 1000), 640))

    def make_pet(self):
        if looks := next(self.looks, None):
            with self.making():
                parents.make_pet(self.player, species=looks[0], fur=looks[1])

    def make_doll(self):
        with self.making():
            add_drawing(self.player, parents.blob(next(self.hues)))

    def start_anew(self):
        parents.start_anew(self.player)

    def export(self):
        as_parent(self.player, self.dice.choice(["export", "export.all"]))
        self.files.append(self.player.exported[-1][1])

    def import_file(self):
        if self.files:
            parents.take_in(self.player, self.dice.choice(self.files))

    def restore(self):
        if states := count_states(self.player):
            bring_back(self.player, self.dice.randrange(states))

    def delete_state(self):
        if states := count_states(self.player):
            parents.choose_state(self.player, self.dice.randrange(states))
            self.player.press_button("restore.delete")
            warned = re.findall(r"(?:with it|gehen mit): (\d+)", " ".join(self.player.words()))
            before = self.on_disk(self.player.hospital)
            self.player.press_button("restore.delete.yes")
            gone = before - self.on_disk(self.player.hospital)
            if len(gone) > sum(map(int, warned)):
                raise Lost(f"the question did not warn of {gone}")
            self.release(gone | (self.unsaved[self.player.hospital] if warned else set()))

    def send_home(self):
        if figures := sorted(made(self.player.saved()), key=str):
            figure = self.dice.choice(figures[-1:] + figures[:1])
            as_parent(self.player, "send_home")
            if f"figure/{figure[0]}" in self.player.buttons():
                press(self.player, f"figure/{figure[0]}", "send_home.go", "send_home.yes")
                self.release({figure[1:]})

    def sweep(self):
        self.player.press(self.player.button("broom"))
        for stroke in range(4):
            self.player.move((400 + 250 * (stroke % 2), 560))
        self.player.release()
        if "undo" in self.player.buttons() and self.dice.random() < 0.5:
            self.player.press_button("undo")

    def switch_hospital(self):
        choose_hospital(self.player, self.dice.choice(HOSPITALS))

    def next_day(self):
        self.now += timedelta(days=1)
        self.player.set_date(self.now)

    def swap_pack(self):
        self.packs = PACKS if self.packs != PACKS else PACKS[:1]
        self.player.close()
        self.kill()

    def kill(self):
        self.unsaved.clear()
        self.player = Player(self.packs, self.folder / "ours.json")
        self.player.set_date(self.now)

    def kill_while_writing(self):
        self.writes_left = self.dice.randrange(6)
        with contextlib.suppress(Killed):
            self.dice.choice([self.start_anew, self.import_file, self.restore])()
        self.writes_left = None
        self.kill()

    def spoil_index(self):
        for index in self.folder.glob("*.index"):
            index.write_bytes(index.read_bytes()[: self.dice.choice([0, 40, -5])])

    def change_disk(self):
        self.fault = None if self.fault else self.dice.choice(sorted(FAULTS))


@pytest.fixture(autouse=True)
def short_history(monkeypatch):
    """So that states drop out within a few steps."""
    monkeypatch.setattr(pruning, "MOST_REPLACED", 2)
    monkeypatch.setattr(pruning, "MOST_DAYS", 1)


@pytest.mark.parametrize("seed", SEEDS)
def test_every_made_figure_stays_within_reach(tmp_path, seed):
    family = Family(tmp_path / "device", seed)
    family.live(80)
    assert family.done["make_pet"] and any(family.promised.values())


PLANTED = {
    "figures are told apart by their ids alone": (states, "_mark", lambda _, name, __: name),
    "the store's answer is not waited for": (BufferedStore, "confirm", lambda _, then: then(True)),
}


@pytest.mark.parametrize("bug", PLANTED)
def test_it_notices_a_planted_bug(tmp_path, monkeypatch, bug):
    monkeypatch.setattr(*PLANTED[bug])
    with pytest.raises(Lost):
        for seed in range(10):
            Family(tmp_path / f"device{seed}", seed).live(80)
