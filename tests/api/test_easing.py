import pytest

from cozypaw_host import easing


@pytest.mark.parametrize("curve", [easing.smooth, easing.overshoot, easing.spring])
def test_a_rising_curve_goes_from_0_to_1(curve):
    assert (curve(0), curve(1)) == pytest.approx((0, 1))


@pytest.mark.parametrize("curve", [easing.hump, easing.plateau])
def test_a_returning_curve_peaks_in_the_middle(curve):
    assert (curve(0), curve(0.5), curve(1)) == pytest.approx((0, 1, 0))


def test_a_stretch_is_level_outside_itself():
    assert [easing.span(t, 0.25, 0.75) for t in (0, 0.5, 1)] == [0, 0.5, 1]
    assert (easing.smooth(-1), easing.smooth(2)) == (0, 1)


def test_a_wobble_is_a_wave_that_dies_away():
    assert (easing.wave(0.25), easing.wave(1.75)) == pytest.approx((1, -1))
    assert [easing.wobble(t, 1) for t in (0.25, 0.75, 1)] == pytest.approx([0.75, -0.25, 0])
