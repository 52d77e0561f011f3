"""What seats, beds and tables take."""

import pytest

from support.looking import carry, figure, shows


def test_a_figure_snaps_to_a_seat_and_lifting_frees_it(child):
    chair = child.find("waiting_chair")[1]
    child.drag("kitten_f", chair)
    assert figure(child, "kitten_f")["snap_point"] == f"{chair.id}/snap_0"
    assert "sfx_snap" in child.sounds
    child.drag("kitten_f", (260, 540))
    child.drag("bunny_f", chair)
    assert figure(child, "kitten_f")["snap_point"] == ""
    assert figure(child, "bunny_f")["snap_point"] == f"{chair.id}/snap_0"


@pytest.mark.parametrize(("off", "snaps"), [(78, True), (84, False)])
def test_a_snap_point_reaches_eighty(exact, off, snaps):
    exact.go("floor1/xray")
    x, y = exact.spot("xray_table")
    exact.drag(exact.bring("bunny_m"), (x, y - off - 80))  # Its tummy hangs 80 below the finger.
    assert bool(figure(exact, "bunny_m")["snap_point"]) == snaps


def test_a_taken_seat_wiggles_and_pictures_a_free_one(child):
    child.go("floor1/lab")
    child.drag(child.bring("bunny_m"), "lab_stool")
    child.drag(child.bring("kitten_m"), "lab_stool")
    assert figure(child, "kitten_m")["snap_point"] == ""
    assert "sfx_refuse" in child.sounds and shows(child, "ui/wants_free")


def test_an_incubator_asks_a_grown_figure_for_a_baby(exact):
    exact.go("floor2/nursery")
    exact.drag(exact.bring("bunny_m"), "incubator")
    assert figure(exact, "bunny_m")["snap_point"] == ""
    assert shows(exact, "ui/wants_baby")


def test_two_figures_let_go_on_one_seat_share_nothing(exact):
    seat = exact.spot("waiting_chair")
    carry(exact, "kitten_f", seat, finger=1)
    carry(exact, "bunny_f", seat, finger=2)
    exact.release(1)
    exact.release(2)
    seats = [figure(exact, name)["snap_point"] for name in ("kitten_f", "bunny_f")]
    assert seats[0] and seats[0] != seats[1]
