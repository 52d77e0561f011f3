"""An operation and a check-up, by gestures that are aimed anywhere on the pictures."""

import pytest

from cozypaw_host.testing import Player

PATIENT = "kitten_f"


@pytest.fixture(params=[1, 2])
def child(request):
    with Player(packs=["floor2"], aim="picture", seed=request.param) as player:
        player.go("floor2/theatre")
        yield player


def finish_close_up(player):
    while troubles := [name for name in player.buttons() if name.startswith("trouble/")]:
        player.press_button(troubles[0])
    player.wait(1)
    player.press_button("sticker/sticker_star")
    player.wait(1.8)
    assert "close" not in player.buttons()


def held(pet):
    return [item.kind for paw in ("hand_left", "hand_right") if (item := pet.guest(paw))]


def test_a_swallowed_toy_comes_back_and_the_patient_wakes_to_a_lolly(child):
    pet = child.bring(PATIENT)
    child.choose(pet, "swallowed_toy")
    for piece in ("theatre_gown", "theatre_cap"):
        child.drag(piece, pet)
    child.drag(pet, "operating_table")
    child.drag("sleep_mask", pet)
    child.wait(2)
    child.restart()
    assert child.find(PATIENT)[0].asleep
    child.drag("soft_tongs", PATIENT)
    finish_close_up(child)
    pet = child.find(PATIENT)[0]
    assert (pet.ailments, pet.asleep, len(child.find("small_toy"))) == ([], True, 1)
    child.tap(pet)
    assert not pet.asleep and held(pet) == ["floor2:ice_lolly"]
    assert [piece.kind for piece in pet.guests("layer_3")] == ["floor2:theatre_cap"]
    assert child.find("sleep_mask")[0].spot == "mask"


@pytest.mark.parametrize("patient", [PATIENT, "bunny_baby"])
def test_taps_on_the_table_alone_play_the_whole_operation_twice(child, patient):
    pet = child.bring(patient)
    child.drag(pet, "operating_table")
    for _ in range(2):
        child.tap("operating_table")
        child.wait(2)
        assert pet.asleep
        child.tap("operating_table")
        assert "floor2:butterflies#trouble" in child.pictures()
        finish_close_up(child)
        child.tap("operating_table")
        assert (pet.asleep, pet.marks, held(pet)) == (False, [], ["floor2:ice_lolly"])
        child.wait(1)
    assert len(child.find("sleep_mask")) == len(child.find("soft_tongs")) == 1


def test_the_tongs_come_first_on_a_standing_patient_with_another_ailment(child):
    pet = child.bring(PATIENT)
    child.choose(pet, "fever")
    child.drag("soft_tongs", pet)
    finish_close_up(child)
    assert (pet.ailments, pet.marks) == (["fever"], [])


def test_a_lolly_wakes_the_sleeper_and_no_second_one_comes(child):
    pet = child.bring(PATIENT)
    child.drag(pet, "operating_table")
    child.drag("sleep_mask", "operating_table")
    child.wait(2)
    assert pet.asleep
    child.tap("lolly_freezer")
    child.drag("ice_lolly", pet)
    assert not pet.asleep and len(child.find("ice_lolly")) == 1


def test_a_mask_tapped_in_a_paw_is_put_on_and_a_lifted_sleeper_loses_it(child):
    pet = child.bring(PATIENT)
    child.drag("sleep_mask", child.hand(pet, "left"))
    child.tap("sleep_mask")
    child.wait(2)
    assert pet.asleep
    child.drag(pet, "parent_chair")
    assert (pet.asleep, pet.guests("layer_3"), held(pet)) == (False, [], ["floor2:ice_lolly"])


def test_the_sink_lathers_and_then_rinses(child):
    pet = child.bring("fox_doctor")
    pet.add_ailment("mud")
    child.drag(pet, "scrub_sink")
    assert pet.marks == ["foam"] and "floor2:scrub_sink#front_water" in child.pictures()
    child.wait(4)
    assert pet.marks == []


def test_a_parent_in_the_chair_comforts_the_patient(child):
    pet = child.bring(PATIENT)
    child.drag(pet, "operating_table")
    pet.feel("scared")
    child.drag(child.bring("kitten_m"), "parent_chair")
    assert pet.feeling == "glad"


@pytest.mark.parametrize(
    ("room", "table"), [("theatre", "operating_table"), ("delivery", "delivery_bed")]
)
def test_a_plush_toy_has_the_table_until_a_figure_comes(child, room, table):
    child.go("floor2/nursery")
    teddy, pet = child.take("teddy_bear"), child.bring(PATIENT)
    pet.hold(teddy)
    if room == "delivery":
        child.choose(pet, "PREGNANT")
    child.go(f"floor2/{room}")
    child.drag(child.bring(pet), (760, 650) if room == "delivery" else (300, 650))
    child.drag(teddy, table)
    assert teddy.spot == "toy"
    if room == "theatre":
        child.drag("soft_tongs", table)
        assert "sfx_twinkle" in child.sounds
    child.drag(pet, table)
    assert pet.holder.is_a(table) and teddy.holder is None
    child.wait(2.5)
    assert not pet.expecting


@pytest.mark.parametrize("side", ["left", "right"])
def test_the_jab_leaves_its_plaster_on_that_arm(child, side):
    pet = child.bring(PATIENT)
    child.aim = "spot"
    child.drag("jab", pet.point_of(f"arm_{side}"))
    child.restart()
    child.wait(2)
    assert [plaster.worn_at for plaster in child.find("jab_plaster")] == [f"arm_{side}"]


@pytest.mark.parametrize(
    ("tool", "sound"),
    [("jab", "sfx_twinkle"), ("pressure_cuff", "sfx_heartbeat"), ("soft_tongs", "sfx_zoom")],
)
def test_a_figure_uses_what_it_holds_and_keeps_it(child, tool, sound):
    pet, nurse = child.bring(PATIENT), child.bring("owl_nurse")
    child.drag(tool, child.hand(nurse, "right"))
    child.sounds.clear()
    child.drag(nurse, pet)
    child.wait(3.5)
    assert sound in child.sounds and held(nurse) == [f"floor2:{tool}"]
    assert len(pet.guests("layer_3")) == (tool == "jab")


def test_the_cuff_pumps_on_the_arm_and_goes_back(child):
    pet = child.bring(PATIENT)
    child.drag("pressure_cuff", pet.point_of("arm_left"))
    child.wait(0.5)
    assert child.places("floor2:pressure_cuff#band")[0] == pytest.approx(
        pet.point_of("arm_right"), abs=8
    )
    child.wait(3)
    assert child.sounds.count("sfx_squeaker") == 4
    assert child.find("pressure_cuff")[0].stands_on.is_a("ice_shelf")


def test_the_wheelchair_carries_its_patient_to_the_table(child):
    pet = child.bring(PATIENT)
    child.drag(pet, "wheelchair")
    child.drag("wheelchair", (300, 660))
    assert pet.holder.is_a("wheelchair") and pet.position[0] < 450
    assert "sfx_wheels" in child.sounds
    child.drag("wheelchair", "operating_table")
    assert pet.holder.is_a("operating_table")


def test_crutches_are_used_and_help_a_broken_leg(child):
    pet = child.bring(PATIENT)
    child.choose(pet, "broken_leg")
    child.drag("crutches", pet)
    assert pet.ailments == [] and "floor2:crutches#body" in child.pictures()
