"""A pytest plugin that spares the tests of one process from repeating slow work."""

import functools
import gc
import os
import sys

import pytest
import resvg_py


@pytest.fixture(scope="session", autouse=True)
def rasterise_once():
    """The same SVG text always gives the same PNG file."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(resvg_py, "svg_to_bytes", functools.lru_cache(4000)(resvg_py.svg_to_bytes))
        yield


def pytest_collection_finish():
    # The tests' own packs change within a second, which bytecode would not notice.
    sys.dont_write_bytecode, os.environ["PYTHONDONTWRITEBYTECODE"] = True, "1"
    # Full garbage collections would go through all modules and tests again and again.
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)
