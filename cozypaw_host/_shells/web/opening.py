"""Loads the packs: at a plain start, or ahead of time for the snapshot."""

from __future__ import annotations

import json
from collections.abc import Mapping

from ..._core.packs.catalogue import Catalogue
from ..._core.packs.faults import log
from ..._core.packs.loader import HOST
from ..._core.requests import Store
from ..._game import open_catalogue


def open_packs(store: Store, note: Mapping[str, object]) -> Catalogue:
    """For the snapshot, the store has only the keys under "packs/", and the note is empty.

    A note is what `Page.restart` was given, or tells of a Python that hung or died.
    """
    catalogue, failed = open_catalogue()
    for pack in failed:
        log.warning("pack %s did not load: %s", pack.id, pack.reason)
    if (measures := catalogue.packs[HOST].files / "measures.json").is_file():
        catalogue.measures.update(json.loads(measures.read_bytes()))
    return catalogue
