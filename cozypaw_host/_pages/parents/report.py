"""Saves a bug report, once a parent has read what it holds."""

from __future__ import annotations

import math
import sys
from functools import partial
from importlib.metadata import version

from ..._api.interaction import Activity
from ..._api.shapes import Picture
from ..._core.engine.engine import Engine
from ..._core.packs.loader import HOST
from ..._core.packs.sources import HOST_DISTRIBUTION
from ..._core.requests import OfferFile
from ..._plugins.save import SaveService, archive
from ..words import say
from .confirm import ConfirmPage


def report_page(engine: Engine, save: SaveService) -> Activity:
    report = engine.report
    minutes = str(math.ceil(report.seconds / 60))
    holds = ("report.first" if report.ended else "report.play", "report.holds", "report.lacks")
    lines = [
        say(engine.settings.spoken, key).format(minutes)
        for key in ("report.versions", *holds, "report.unsent")
    ]
    shown = [Picture("ui/errands", (640, 445), part="report", scale=2)]
    offer = partial(_offer, engine, save)
    return ConfirmPage(engine, "report", offer, shown, no="report.no", lines=lines)


def _offer(engine: Engine, save: SaveService) -> None:
    packs = (pack for pack in engine.catalogue.packs.values() if pack.id != HOST)
    versions = [
        f"{HOST_DISTRIBUTION} {version(HOST_DISTRIBUTION)}",
        f"Python {sys.version.split()[0]} on {sys.platform}",
        *(f"pack {pack.id}: {pack.origin}" for pack in packs),
    ]
    recording = engine.report.recording(save.fingerprint())
    file = archive.pack_report(recording, "\n".join(versions) + "\n", engine.now)
    engine.outbox.send(OfferFile(archive.file_name("report", engine.now), file))
