"""The page lays the night on its bitmaps as the desktop does."""

from support.comparing import assert_same_picture


def test_a_dark_room_is_the_same_picture(twin, tmp_path):
    twin.travel("garden/party")
    twin.tap("sun")
    twin.wait(1.5)
    assert twin.find("sun")[0].world.dark()
    assert_same_picture(twin, tmp_path)
