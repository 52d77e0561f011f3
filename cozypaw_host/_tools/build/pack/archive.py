"""Writes files as a wheel."""

from __future__ import annotations

import base64
import csv
import hashlib
import io
import zipfile
from collections.abc import Mapping

_READABLE_FILE = 0o100644 << 16


def as_wheel(files: Mapping[str, bytes], dist_info: str) -> bytes:
    """With a new RECORD. The same files give the same bytes."""
    record_path, record = f"{dist_info}/RECORD", io.StringIO()
    paths = sorted(files.keys() - {record_path}, key=lambda p: (p.startswith(dist_info), p))
    rows = [(path, _hash(files[path]), len(files[path])) for path in paths]
    csv.writer(record, lineterminator="\n").writerows([*rows, (record_path, "", "")])
    wheel, contents = io.BytesIO(), {**files, record_path: record.getvalue().encode()}
    with zipfile.ZipFile(wheel, "w") as archive:
        for path in (*paths, record_path):
            entry = zipfile.ZipInfo(path)
            entry.external_attr = _READABLE_FILE
            archive.writestr(entry, contents[path], zipfile.ZIP_DEFLATED)
    return wheel.getvalue()


def _hash(data: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest())
    return f"sha256={digest.rstrip(b'=').decode()}"
