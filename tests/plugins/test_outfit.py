"""Putting a piece on and taking it off."""

from support.looking import entry, figure, items, shows


def test_a_piece_is_worn_and_replaces_its_layer(child):
    child.go("floor1/patient_room")
    child.bring("fox_doctor")
    gown = child.take("patient_gown")
    child.drag(gown, "fox_doctor")
    assert figure(child, "fox_doctor")["outfit"] == ["patient_gown", "", "stethoscope"]
    assert entry(child, gown) is None and len(items(child, "white_coat")) == 1


def test_a_tap_on_a_worn_piece_drops_it_beside_the_figure(exact):
    exact.go("floor1/xray")
    owl = exact.bring("owl_nurse")
    exact.tap("nurse_cap")
    assert figure(exact, "owl_nurse")["outfit"] == ["", "", ""]
    assert abs(items(exact, "nurse_cap")[0]["pos"][0] - owl.position[0]) < 200
    assert "bubble/SICK" not in exact.buttons()


def test_a_grown_figure_cannot_wear_a_diaper(exact):
    exact.go("floor2/delivery")
    exact.bring("bunny_m")
    exact.drag(exact.take("diaper"), exact.where("bunny_m"))
    assert figure(exact, "bunny_m")["outfit"] == ["", "", ""]
    assert shows(exact, "ui/wants_baby")
