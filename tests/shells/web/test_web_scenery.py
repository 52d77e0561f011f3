"""Painted scenery moves in the browser as it does on the desktop."""

from support.comparing import assert_same_picture


def test_the_front_door_opens_and_shuts_as_on_the_desktop(twin, tmp_path):
    twin.tap((280, 330))
    for seconds in (0.8, 2.5):
        twin.wait(seconds)
        assert_same_picture(twin, tmp_path)
        assert any("leaf_open" in name for name in twin.pictures()) == (seconds < 1)
    assert twin.tablet.errors == []
