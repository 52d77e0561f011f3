"""What is begun is seen to its end, and what looks loose comes away when it is pulled."""

import pytest

from support.looking import carry, shows


def made(player, kind):
    item = player.find("chest")[0].make(kind)
    player.wait(0.5)
    return item


def bites(player, tray):
    return sum(name.startswith(f"floor0:{tray}#bite") for name in player.pictures())


def test_medicine_is_tipped_into_the_mouth_and_goes_back_to_its_shelf(exact):
    exact.go("floor1/pharmacy")
    (bottle,), (patient,) = exact.find("medicine_bottle_red"), exact.find("bunny_m")
    stood = bottle.position
    carry(exact, bottle, patient.centre)
    exact._pointer("up", 0, None)
    exact.wait(0.6)
    ((x, y),) = exact.places("floor1:medicine_bottle_red#bottle")
    assert abs(x - patient.mouth[0]) < 100 and abs(y - patient.mouth[1]) < 50
    assert "sfx_gulp" in exact.sounds and "sfx_happy" not in exact.sounds
    exact.wait(1)
    assert "sfx_happy" in exact.sounds and bottle.position == stood


@pytest.mark.parametrize("served", ["to the face", "on the table", "before sitting down"])
def test_a_served_diner_eats_on_also_across_a_restart(exact, served):
    exact.go("floor0/restaurant")
    seat = exact.spot("dining_table", "snap_0")
    steps = [("kitten_m", seat), ("meal_tray_1", (seat[0], 470))]
    if served == "to the face":
        steps[1] = ("meal_tray_1", "kitten_m")
    for step in steps[:: -1 if served == "before sitting down" else 1]:
        exact.drag(*step)
    seen = []
    for _ in range(9):
        exact.restart()
        seen.append(bites(exact, "meal_tray_1"))
        exact.wait(1)
    assert {2, 1} <= set(seen) and seen[-1] == 0
    assert bites(exact, "meal_tray_3") == 3


def test_a_diner_who_is_taken_away_leaves_the_rest(exact):
    exact.go("floor0/restaurant")
    exact.drag("kitten_m", exact.spot("dining_table", "snap_0"))
    exact.drag("meal_tray_1", "kitten_m")
    exact.drag("kitten_m", (500, 560))
    exact.wait(6)
    assert bites(exact, "meal_tray_1") == 2


def test_what_was_sipped_or_bitten_goes_back_to_the_table_or_into_a_paw(child):
    child.go("garden/party")
    guest = child.bring("bunny_f")
    child.tap("tea_pot")
    child.wait(2)
    (cup,) = [cup for cup in child.find("tea_cup") if cup.get("full")]
    child.drag(cup, guest)
    assert not cup.get("full") and cup.stands_on.is_a("garden_table")
    apple = made(child, "garden_apple")
    for eaten in (1, 2):
        child.drag(apple, child.where(guest))
        assert (apple.get("eaten"), apple.holder) == (eaten, guest)


@pytest.mark.parametrize(
    ("room", "poured", "into"),
    [("floor1/lab", "beaker", "test_tube"), ("garden/party", "tea_pot", "tea_cup")],
)
def test_what_pours_goes_back_to_its_place(child, room, poured, into):
    child.go(room)
    (vessel,) = child.find(poured)
    stood = vessel.position
    child.drag(vessel, into)
    child.wait(2)
    assert "sfx_pour" in child.sounds and vessel.position == stood


def test_a_standing_tummy_is_scanned_and_printed_in_the_babys_colours(exact):
    exact.go("floor2/ultrasound")
    parent = exact.bring("kitten_f")
    exact.choose(parent, "PREGNANT")
    exact.drag("ultrasound_probe", parent)
    assert shows(exact, "ultrasound_screen#baby_kitten")
    exact.tap((800, 480))
    exact.wait(7)
    exact.restart()
    assert exact.find("ultrasound_probe")[0].spot == "holster"
    assert not shows(exact, "ultrasound_screen#fan")
    (print_,) = (
        op
        for op in exact._ops()
        if "unborn#baby_kitten" in str(getattr(op, "image", None) and op.image.names)
    )
    assert parent.colours["fur"] in dict(print_.image.parts[0][1]).values()


@pytest.mark.parametrize(
    ("room", "start", "kind"),
    [
        ("floor0/reception", (184, 450), "number_ticket"),
        ("floor0/gift_shop", (1075, 190), "heart_balloon"),
        ("floor0/restaurant", (58, 475), "carrot"),
        ("floor0/restaurant", (196, 505), "cupcake"),
        ("floor0/restaurant", (290, 505), "ice_cream"),
        ("floor0/restaurant", (386, 505), "melon_slice"),
        ("floor1/pharmacy", (68, 470), "orange"),
        ("garden/party", (1010, 145), "garden_apple"),
    ],
)
def test_what_looks_loose_is_handed_over_when_pulled(exact, room, start, kind):
    exact.go(room)
    for count in (1, 2):
        exact.press(start)
        for step in (30, 60, 200):
            exact.move((start[0] + step, start[1]))
        assert [thing.dragged for thing in exact.find(kind)].count(True) == 1
        exact.move((700 + 120 * count, 690))
        exact.release()
        assert (exact.room, len(exact.find(kind))) == (room, count)


def test_every_outfit_piece_of_the_floors_names_its_place(exact):
    worn = [kind for kind in exact._catalogue.kinds.values() if kind.wear]
    assert len(worn) > 40 and [kind.id for kind in worn if not kind.wear.place] == []


def test_swallowed_tea_is_a_remedy(exact):
    exact.go("garden/party")
    guest = exact.bring("bunny_f")
    guest.add_ailment("hiccups")
    cup = exact.find("chest")[0].make("tea_cup", state={"full": True})
    exact.wait(0.5)
    exact.drag(cup, guest)
    exact.wait(2)
    assert not cup.get("full") and not guest.ailments and exact.sounds.count("sfx_happy") == 1
