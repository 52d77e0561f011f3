"""Buttons over the room in the smallest window."""


def test_in_the_smallest_window_the_buttons_hide_no_balloon(exact):
    exact.go("garden/party")
    balloon = exact.find("balloon")[0]
    exact.drag(balloon, (430, 300))
    exact.wait(2)
    exact.resize(480, 270, 1.5)
    x, y = balloon.position
    exact.press((x, y - 30))
    exact.move((x, y + 60))
    assert balloon.dragged


def test_an_item_on_a_table_slides_clear_of_the_arrow(exact):
    exact.go("floor0/restaurant")
    ice = exact.take("ice_cream")
    exact.drag(ice, (115, 290))
    exact.resize(480, 270)
    assert ice.position[1] < 450
    exact.press(ice.centre)
    exact.move((640, 600))
    assert ice.dragged
