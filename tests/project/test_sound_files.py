"""The committed tunes and effects, measured as a player decodes them."""

from itertools import combinations
from pathlib import Path

import numpy as np
import pyloudnorm
import pytest
import soundfile
from numpy.typing import NDArray

Signal = NDArray[np.float64]

RATE = 44_100
ROOT = Path(__file__).parents[2]
EFFECTS = {path.stem: path for path in sorted(ROOT.glob("assets/cozypaw_assets/sounds/*.wav"))}
TUNES = {
    pack: ROOT / "roompacks" / pack / f"cozypaw_{pack}" / "sounds" / "tune.ogg"
    for pack in ("floor0", "floor1", "floor2", "garden")
}
CORE_EFFECTS = {
    "sfx_ambulance",
    "sfx_baby_coo",
    "sfx_bunny_sniff",
    "sfx_chest_open",
    "sfx_cradle_rock",
    "sfx_fox_yip",
    "sfx_gift_open",
    "sfx_happy",
    "sfx_item_spawn",
    "sfx_kitten_meow",
    "sfx_medicine",
    "sfx_owl_hoot",
    "sfx_pickup",
    "sfx_place",
    "sfx_pour",
    "sfx_snap",
    "sfx_xray_scan",
}


def decode(path: Path, frames: int = -1) -> Signal:
    return np.asarray(soundfile.read(path, frames)[0])


def peak(sound: Signal) -> float:
    return float(20 * np.log10(np.abs(sound).max()))


def alike(sounds: dict[str, Signal]) -> list[tuple[str, str]]:
    """The pairs whose waveforms match, at whatever level and delay."""
    size = 1 << (2 * max(map(len, sounds.values()))).bit_length()
    spectra = {
        name: np.fft.rfft(sound / np.linalg.norm(sound), size).astype(np.complex64)
        for name, sound in sounds.items()
    }
    return [
        (a, b)
        for a, b in combinations(spectra, 2)
        if np.abs(np.fft.irfft(spectra[a] * spectra[b].conj())).max() > 0.9
    ]


@pytest.fixture(scope="module", params=TUNES)
def tune(request: pytest.FixtureRequest) -> Signal:
    return decode(TUNES[request.param])


@pytest.mark.parametrize("pack", TUNES)
def test_tune_is_two_minutes_of_vorbis_in_about_a_megabyte(pack: str) -> None:
    info = soundfile.info(TUNES[pack])
    assert (info.subtype, info.samplerate, info.channels) == ("VORBIS", RATE, 2)
    assert 110 <= info.duration <= 130
    assert TUNES[pack].stat().st_size <= 1_100_000


def test_tune_has_the_common_loudness_and_headroom(tune: Signal) -> None:
    assert pyloudnorm.Meter(RATE).integrated_loudness(tune) == pytest.approx(-18, abs=0.5)
    assert peak(tune) <= -1


def test_tune_loops_without_a_click(tune: Signal) -> None:
    span = RATE // 100
    around = max(np.abs(np.diff(side, axis=0)).max() for side in (tune[-span:], tune[:span]))
    assert np.abs(tune[0] - tune[-1]).max() <= min(1.5 * around, 0.01)


def test_tune_rings_on_across_the_seam(tune: Signal) -> None:
    span = RATE // 50
    before, after = (20 * np.log10(side.std()) for side in (tune[-span:], tune[:span]))
    assert before > -55
    assert after == pytest.approx(before, abs=6)


def test_tunes_are_distinct() -> None:
    assert alike({pack: decode(path, 5 * RATE)[:, 0] for pack, path in TUNES.items()}) == []


def test_core_effects_are_present() -> None:
    assert CORE_EFFECTS - EFFECTS.keys() == set()


@pytest.mark.parametrize("name", EFFECTS)
def test_effect_is_short_prompt_and_gentle(name: str) -> None:
    info, sound = soundfile.info(EFFECTS[name]), decode(EFFECTS[name])
    assert (info.subtype, info.samplerate, info.channels) == ("PCM_16", RATE, 1)
    assert 0.05 <= info.duration <= 2.5
    assert -15 <= peak(sound) <= -1
    assert peak(sound[: RATE // 10]) > peak(sound) - 20, "starts late"
    assert max(abs(sound[0]), abs(sound[-1])) < 0.001, "clicks"

    window = RATE // 5
    energy = np.cumsum(np.pad(sound, window) ** 2)
    loudest = 10 * np.log10((energy[window:] - energy[:-window]).max() / window)
    quietest_allowed = -32 if name == "sfx_tap" else -24
    assert quietest_allowed <= loudest <= -14


@pytest.mark.parametrize(
    ("name", "seconds"),
    [("sfx_xray_scan", 2), ("sfx_cast", 2), ("sfx_cradle_rock", 2), ("sfx_pour", 1.2)],
)
def test_effect_lasts_as_long_as_its_animation(name: str, seconds: float) -> None:
    assert soundfile.info(EFFECTS[name]).duration == pytest.approx(seconds, abs=0.25)


def test_effects_are_distinct() -> None:
    # Every fourth sample is enough to recognise a copy, and keeps the many pairs quick.
    assert alike({name: decode(path, RATE)[::4] for name, path in EFFECTS.items()}) == []
