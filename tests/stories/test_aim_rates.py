"""A seeded slice of tools/aim_rates.py: a target or two in each room."""

from tools import aim_rates

TARGETS = [
    ("floor0/reception/waiting_chair_2", "kitten_f"),
    ("floor0/gift_shop/shop_counter", "kitten_f"),
    ("floor0/restaurant/dining_table", "kitten_f"),
    ("floor0/emergency/ambulance", "kitten_f"),
    ("floor1/xray/xray_machine", "kitten_f"),
    ("floor1/xray/light_box", "floor1:xray_photo"),
    ("floor1/pharmacy/pharmacy_counter", "bunny_baby"),
    ("floor1/lab/microscope", "floor1:microscope_slide"),
    ("floor1/patient_room/patient_bed_0", "kitten_f"),
    ("floor1/patient_room/patient_bed_1", "floor1:iv_bag"),
    ("floor2/ultrasound/ultrasound_screen", "kitten_f"),
    ("floor2/delivery/changing_table", "bunny_baby"),
    ("floor2/nursery/incubator", "bunny_baby"),
    ("garden/party/garden_chair_1", "kitten_f"),
]


def test_targets_take_what_is_let_go_anywhere_on_their_pictures():
    """Six tries cannot tell 95 %, so that share is asked of all together."""
    rates = [
        aim_rates.rate_of(target.rpartition("/")[0], target, guest, tries=6, seed=1)
        for target, guest in TARGETS
    ]
    assert [rate for rate in rates if rate.tries - rate.taken > 1] == []
    assert sum(rate.share for rate in rates) / len(rates) >= aim_rates.ENOUGH


def test_the_measure_tells_a_refusal_from_a_success():
    room = "floor2/nursery"
    assert aim_rates.rate_of(room, f"{room}/incubator", "kitten_f", tries=2, seed=1).taken == 0
