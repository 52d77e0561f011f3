"""Mediabunny and its AAC encoder, with which the page writes a film's video."""

from __future__ import annotations

from .npm import Package

MEDIABUNNY = Package(
    "mediabunny", "1.66.7", "4183287ab2c9b12bea6a90bc73f5aadf1602b09a19c558ae42df03c93cab14e2"
)
AAC_ENCODER = Package(
    "@mediabunny/aac-encoder",
    "1.64.0",
    "1f03c42bf922412a5b7f2d62efae934dc1a54961c9479f16b2f407cbf160bab6",
)


def muxer_files() -> dict[str, bytes]:
    (muxer,) = MEDIABUNNY.files(["dist/bundles/mediabunny.min.mjs"]).values()
    (encoder,) = AAC_ENCODER.files(["dist/bundles/mediabunny-aac-encoder.min.mjs"]).values()
    encoder = encoder.replace(b'from"mediabunny"', b'from"./mediabunny.js"')
    return {"mediabunny.js": muxer, "mediabunny-aac.js": encoder}
