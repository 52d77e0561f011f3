"""Serves a folder on the loopback address."""

from __future__ import annotations

import contextlib
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class Files(SimpleHTTPRequestHandler):
    # Named here, since the system's own table may be wrong, as it often is on Windows.
    extensions_map = {  # noqa: RUF012
        ".html": "text/html",
        ".js": "text/javascript",
        ".svg": "image/svg+xml",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # A tab closed in mid-download.
            super().handle()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """A start is some seventy requests, which would bury the address."""


class _Server(ThreadingHTTPServer):
    request_queue_size = 64


def local_server(folder: Path, port: int = 0, handler: type[Files] = Files) -> ThreadingHTTPServer:
    return _Server(("127.0.0.1", port), partial(handler, directory=str(folder)))
