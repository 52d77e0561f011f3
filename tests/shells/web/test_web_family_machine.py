"""The family's weeks of tests/stories, with the browser's store in place of files."""

import os

import pytest

from support.browser_store import Browser
from support.family_machine import DISK_STEPS, Family

SEEDS = range(100, 100 + int(os.environ.get("FAMILY_SEEDS", "2")))


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_is_lost_in_a_browser(bare, tmp_path, seed):
    family = Family(device := Browser(bare), seed, tmp_path, without=DISK_STEPS)
    family.live(len(family.deck))
    assert family.done["make_pet"] and any(family.promised.values())
    assert device.errors == []
