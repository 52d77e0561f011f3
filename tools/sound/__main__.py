"""Render the tunes and effects into the source tree, or measure the files that are there."""

import argparse
from pathlib import Path

from . import (  # noqa: F401 (they register their recipes)
    ailments,
    arcade_effects,
    character,
    dentist_effects,
    effects,
    feelings,
    floor0_effects,
    floor1_effects,
    floor2_effects,
    garden_effects,
    measure,
    scenery,
)
from .dsp import RATE
from .performance import perform
from .registry import EFFECTS
from .render import effect_path, tune_path, write_effect, write_tune
from .scores import TUNES


def _figures(name: str, path: Path) -> str:
    sound = measure.decode(path)
    level = measure.loudness(sound) if name in TUNES else measure.burst_loudness(sound)
    row = (
        f"{name:16} {len(sound) / RATE:6.2f} s {path.stat().st_size / 1000:5.0f} kB"
        f" {level:6.1f} LUFS {measure.true_peak(sound):6.1f} dBTP"
    )
    return f"{row}  seam {measure.seam(sound):.2f}" if name in TUNES else row


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.sound", description=__doc__)
    parser.add_argument("action", choices=("render", "measure"))
    parser.add_argument("names", nargs="*", help="such as floor0 or sfx_snap; all by default")
    parser.add_argument(
        "--root", type=Path, default=Path(__file__).parents[2], help="another tree to work in"
    )
    options = parser.parse_args()
    paths = {name: effect_path(options.root, name) for name in EFFECTS}
    paths |= {name: tune_path(options.root, name) for name in TUNES}
    if unknown := [name for name in options.names if name not in paths]:
        parser.error(f"no sound called {', '.join(unknown)}; there are {', '.join(paths)}")
    for name in options.names or paths:
        if options.action == "measure":
            if not paths[name].is_file():
                parser.error(f"{paths[name]} is missing; render it first")
        elif name in TUNES:
            write_tune(perform(TUNES[name]), paths[name])
        else:
            write_effect(EFFECTS[name], paths[name])
        print(_figures(name, paths[name]))


if __name__ == "__main__":
    main()
