"""Each area's tune."""


def test_each_area_has_its_tune_and_travel_fades_from_one_to_the_next(child):
    assert list(child.music) == ["floor0:tune"]
    for room in ("floor1/lab", "floor2/nursery", "garden/party"):
        child.press_button("elevator")
        child.press_button(room)
        assert list(child.music) == [f"{room.split('/')[0]}:tune"]
        assert all(child.music.values())
