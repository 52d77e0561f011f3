"""The family's state machine on the desktop's files: nothing is lost unless a parent agreed."""

import os
from collections import Counter

import pytest

from cozypaw_host._core.state import versions
from cozypaw_host._core.storage.store import BufferedStore
from cozypaw_host._core.things.entity import PackState
from cozypaw_host._pages.child import pet_maker
from cozypaw_host._pages.parents import transfer
from cozypaw_host._plugins.broom.tidying import Tidying
from cozypaw_host._plugins.save import pruning, states
from support.family_devices import Desktop
from support.family_machine import STEPS, Family, Lost

pytestmark = pytest.mark.slow
SEEDS = range(int(os.environ.get("FAMILY_SEEDS", "2")))


@pytest.fixture(autouse=True)
def short_history(monkeypatch):
    """So that states drop out within a few steps."""
    monkeypatch.setattr(pruning, "MOST_REPLACED", 2)
    monkeypatch.setattr(pruning, "MOST_DAYS", 1)


@pytest.fixture
def device(tmp_path):
    with Desktop(tmp_path / "device").unreliable() as device:
        yield device


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_is_lost(device, tmp_path, seed):
    family = Family(device, seed, tmp_path)
    family.live(2 * Counter(STEPS).total())
    assert family.done.total() > family.steps * 2 / 3 and any(family.promised.values())


def forgetting(engine, pet, model, make_over=pet_maker.make_over):
    make_over(engine, pet, model)
    pet.body.earlier_looks = ()


def one_way(tidying, swap=Tidying.swap):
    swap(tidying)
    swap(tidying)
    tidying.sweep()


async def pushing_out(replacement, members, hospital, incoming, add=transfer.bring_along):
    history = await replacement.history(hospital)
    history.erase(history.states()[0].keys)
    await add(replacement, members, hospital, incoming)


# Each with the steps that show it, and what the machine then says.
PLANTED = {
    "figures are told apart by their ids alone": (
        (states, "_mark", lambda _, name, __: name),
        "make_pet start_anew make_pet start_anew make_pet start_anew",
        "start_anew took",
    ),
    "a changed pet forgets its looks": (
        (pet_maker, "make_over", forgetting),
        "make_pet change_pet",
        "change_pet took",
    ),
    "an import pushes a state out": (
        (transfer, "bring_along", pushing_out),
        "make_pet start_anew import_foreign",
        "the import took",
    ),
    "an older version starts anew": (
        (versions, "_back", lambda saved, version, migrate, fresh: PackState(fresh, version)),
        "save_coin change_version change_version",
        "of its 3.0 coins",
    ),
    "the undo is no swap": ((Tidying, "swap", one_way), "undo undo", "did not bring"),
}


@pytest.mark.parametrize("bug", PLANTED)
def test_it_notices_a_planted_bug(device, tmp_path, monkeypatch, bug):
    patch, steps, words = PLANTED[bug]
    family = Family(device, 0, tmp_path)
    monkeypatch.setattr(*patch)
    with pytest.raises(Lost, match=words):
        family.take(*steps.split())


def test_it_notices_if_the_stores_answer_is_not_waited_for(device, tmp_path, monkeypatch):
    family, device.fault = Family(device, 0, tmp_path), "earlier states"
    monkeypatch.setattr(BufferedStore, "confirm", lambda _, then=bool: then(True))
    with pytest.raises(Lost, match="start_anew took"):
        family.take("make_pet", "start_anew")
