"""Each ailment from the ambulance's arrival to the ride home, by touches aimed at pictures."""

from unittest import mock

import pytest

from cozypaw_host.testing import Player
from support.close_ups import finish_close_up
from support.looking import shows

EMERGENCY, XRAY, PHARMACY = "floor0/emergency", "floor1/xray", "floor1/pharmacy"
LAB, WARD = "floor1/lab", "floor1/patient_room"
ULTRASOUND, THEATRE = "floor2/ultrasound", "floor2/theatre"


def ride(player, rider, room):
    player.drag(rider, player.button("elevator"))
    player.press_button(room)
    player.wait(1)


class Visit:
    """One patient's stay. Nothing but the ambulance's dice is set by hand."""

    def __init__(self, player, ailment):
        self.player, self.ailment = player, ailment
        world = type(player.find("ambulance")[0].world)
        with mock.patch.object(world, "ailments", [f"host:{ailment}"]):
            self.push_ambulance()
        self.id = player.find("ambulance")[0].guest("bay").patient().id

    @property
    def pet(self):
        return self.player.find(self.id)[0]

    def push_ambulance(self):
        self.player.drag((480, 300), (340, 300))
        self.player.wait(5.5)

    def ride_to(self, room):
        if room != self.player.room:
            ride(self.player, self.id, room)

    def give(self, kind, room, place=None):
        self.ride_to(room)
        thing = (self.player.find(kind) or [None])[0] or self.player.take(kind)
        self.player.drag(thing, self.pet.point_of(place) if place else self.id)
        if thing.spot in ("hand_left", "hand_right"):  # It fell on a paw, where a tap uses it.
            self.player.tap(thing)

    def sees(self, picture):
        return shows(self.player, picture)

    def listen(self):
        self.player.sounds.clear()
        self.player.wait(15)
        assert "sfx_hiccup" in self.player.sounds

    def xray(self):
        self.ride_to(XRAY)
        self.player.drag(self.id, "xray_table")
        self.player.wait(3.5)

    def ultrasound(self):
        self.ride_to(ULTRASOUND)
        self.player.drag(self.id, "exam_table")
        self.player.drag("ultrasound_probe", self.id)
        self.player.wait(1)

    def microscope(self):
        self.give("swab", LAB)
        self.player.wait(1)
        self.player.drag("swab", "microscope")
        self.player.wait(1)

    def ailing_place(self):
        (entry,) = self.player.saved()["characters"][self.id]["ailments"]
        return entry["on"]

    def finish_close_up(self):
        finish_close_up(self.player)


def with_item(kind, room):
    return lambda visit: visit.give(kind, room)


def from_the_bag(kind):
    def give(visit):
        visit.player.tap("first_aid_kit")
        visit.player.wait(0.3)
        visit.player.drag(visit.player.button(f"stock/{kind}"), visit.id)

    return give


def wipe_and_plaster(visit):
    place = visit.ailing_place()
    visit.give("wipe", WARD)
    visit.finish_close_up()
    assert visit.pet.ailments == ["scrape"]
    visit.give("plaster", PHARMACY, place)
    assert [one.worn_at for one in visit.pet.guests() if one.is_a("plaster")] == [place]


def cast_and_xray(visit):
    place = visit.ailing_place()
    visit.give(f"cast_{place[:3]}", XRAY, place)
    visit.player.drag(visit.id, (1000, 600))
    visit.xray()
    assert visit.sees("mended_bone#xray")


def xray_toy(visit):
    visit.xray()
    (entry,) = visit.player.saved()["characters"][visit.id]["ailments"]
    drawn = [name for name in visit.player.pictures() if name.startswith(entry["swallowed"])]
    assert drawn.count(drawn[0]) == 3  # On the tummy, the screen and the print.


def operate(visit):
    visit.ride_to(THEATRE)
    visit.player.drag(visit.id, "operating_table")
    visit.player.drag("sleep_mask", visit.id)
    visit.player.wait(2)
    visit.player.drag("soft_tongs", visit.id)
    visit.finish_close_up()
    visit.player.tap(visit.id)
    assert len(visit.player.find("small_toy")) == 1


# The ailment: how it is found, what then shows, and how it is treated.
ROWS = {
    "sniffles": (Visit.microscope, "sniffles#microscope", with_item("tissue_box", PHARMACY)),
    "fever": (with_item("thermometer", PHARMACY), "#face_sick", with_item("ice_pack", EMERGENCY)),
    "scrape": (lambda visit: visit.ride_to(WARD), "ailments/scrape#", wipe_and_plaster),
    "splinter": (with_item("magnifier", LAB), "splinter#magnifier", with_item("tweezers", XRAY)),
    "broken_arm": (Visit.xray, "broken_arm#xray", cast_and_xray),
    "broken_leg": (Visit.xray, "broken_leg#xray", cast_and_xray),
    "spots": (Visit.microscope, "spots#microscope", with_item("cream", PHARMACY)),
    "fleas": (with_item("magnifier", LAB), "fleas#magnifier", with_item("comb", WARD)),
    "toothache": (
        with_item("mouth_mirror", WARD),
        "toothache#mirror",
        with_item("toothbrush", WARD),
    ),
    "wobbly_tooth": (Visit.xray, "wobbly_tooth#xray", with_item("tweezers", XRAY)),
    "earache": (from_the_bag("ear_torch"), "earache#ear_torch", from_the_bag("ear_drops")),
    "tummy_ache": (Visit.ultrasound, "tummy_ache#ultrasound", with_item("hot_water_bottle", WARD)),
    "swallowed_toy": (xray_toy, "#bones", operate),
    "hiccups": (Visit.listen, "hiccups#", with_item("lemon_tea", WARD)),
}


@pytest.fixture
def child():
    with Player(["floor0", "floor1", "floor2"], aim="picture") as player:
        player.go(EMERGENCY)
        yield player


def test_the_rows_are_all_that_the_ambulance_can_bring(child):
    assert sorted(child.find("ambulance")[0].world.ailments) == sorted(
        f"host:{row}" for row in ROWS
    )


@pytest.mark.parametrize("ailment", ROWS)
def test_a_patient_arrives_is_examined_and_treated_and_rides_home(child, ailment):
    find, picture, treat = ROWS[ailment]
    visit = Visit(child, ailment)
    find(visit)
    assert visit.sees(picture)

    child.restart()
    assert visit.pet.ailments == [ailment]
    treat(visit)
    visit.finish_close_up()
    assert child.state(visit.id) == "HEALTHY"

    visit.ride_to(EMERGENCY)
    child.drag(visit.id, "stretcher")
    visit.push_ambulance()
    assert [pet.id for pet in child.find("home_board")[0].guests("inside")] == [visit.id]


def test_plasters_stay_on_a_teddy_into_bed_and_a_tap_takes_one_off(child):
    child.go(WARD)
    teddy = child.take("teddy").id
    ride(child, teddy, PHARMACY)
    for _ in range(2):
        child.drag(child.take("plaster"), teddy)
    ride(child, teddy, WARD)
    child.drag(teddy, "patient_bed_1")
    child.restart()
    assert child.find(teddy)[0].holder.is_a("patient_bed")
    assert sum("plaster#" in name for name in child.pictures()) == 2
    child.tap(teddy)
    assert [plaster.holder for plaster in child.find("plaster")] == [None]
