"""Ailments as the host runs them, with a small pack's plain remedies."""

import json

import pytest

from cozypaw_host.testing import Player
from support.close_ups import finish_close_up, troubles
from support.looking import carry, figure, shows
from support.packs import yard

REMEDIES = {
    "sniffles": ["tissue"],
    "fever": ["ice_pack"],
    "scrape": ["wipe", "plaster"],
    "splinter": ["tweezers"],
    "broken_arm": ["cast"],
    "broken_leg": ["crutches"],
    "spots": ["cream"],
    "fleas": ["comb"],
    "toothache": ["toothbrush"],
    "wobbly_tooth": ["tweezers"],
    "earache": ["ear_drops"],
    "tummy_ache": ["hot_water_bottle"],
    "swallowed_toy": ["operation"],
    "hiccups": ["surprise"],
}
NAMES = sorted({name for names in REMEDIES.values() for name in names})
KINDS = ", ".join(
    [
        *(f'Item("{name}", art="blob")' for name in NAMES),
        'Item("pill", art="blob", tags=["medicine"])',
        'Item("car", art="host:cast/nurse_cap", tags=["small_toy"])',
        'Item("glass", art="blob", tags=["instrument"], behaviours=[Instrument("magnifier")])',
        'Item("wrap", tags=["cast"], wear=Wear(2, place=["arm_left", "arm_right"]))',
    ]
)
WRAP = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -100 100 100">
<g id="item"><circle cy="-30" r="30" fill="#fff"/></g>
<g id="arm" transform="translate(-30 -92)" display="none">
<circle cy="24" r="16" fill="#fff"/></g></svg>"""
CHEST = 'chest=Chest((1180, 690), ["pill"])'
ITCH = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="-60 -200 120 260">
<g id="head" transform="translate(0 -148)"><circle cx="40" r="12" fill="#7fc878"/></g>
<g id="magnifier"><circle r="40" fill="#7fc878"/></g></svg>"""


@pytest.fixture
def clinic(install, tmp_path):
    install("clinic", yard(KINDS, CHEST), art={"wrap": WRAP})
    with Player(["floor0", "clinic"], tmp_path / "ours.json") as player:
        player.go("out/yard")
        for name, x in (("bunny_f", 420), ("fox_doctor", 900)):
            player.bring(name).put_down((x, 690))
        player.wait(1)
        yield player


def item(player, kind):
    made = player.find("chest")[0].make(f"clinic:{kind}")
    player.wait(0.6)
    return made


def bunny(player):
    return player.find("bunny_f")[0]


@pytest.mark.parametrize("ailment", REMEDIES)
def test_an_ailment_is_chosen_shown_saved_and_treated(clinic, ailment):
    clinic.choose("bunny_f", ailment)
    for remedy in REMEDIES[ailment]:
        clinic.restart()
        assert (bunny(clinic).ailments, clinic.state("bunny_f")) == ([ailment], "SICK")
        assert shows(clinic, "#sniffles" if ailment == "sniffles" else f"ailments/{ailment}#")
        clinic.drag(item(clinic, remedy), "bunny_f")
        finish_close_up(clinic)
    assert (bunny(clinic).ailments, clinic.state("bunny_f")) == ([], "HEALTHY")
    assert "sfx_happy" in clinic.sounds and "elevator" in clinic.buttons()


def test_any_medicine_cures_all_at_once_and_the_toy_comes_back(clinic):
    for ailment in REMEDIES:
        bunny(clinic).add_ailment(ailment)
    bunny(clinic).add_ailment("mud")
    assert bunny(clinic).ailments == list(REMEDIES)
    clinic.drag(item(clinic, "pill"), "bunny_f")
    clinic.wait(1.5)
    assert (bunny(clinic).health, bunny(clinic).ailments) == ("well", [])
    assert "mud" in bunny(clinic).marks and len(clinic.find("small_toy")) == 1


def test_one_of_two_ailments_is_cured_and_a_wrong_remedy_gets_a_giggle(clinic):
    clinic.choose("bunny_f", "fever")
    clinic.choose("bunny_f", "SICK")
    clinic.sounds.clear()
    clinic.drag(item(clinic, "wipe"), "bunny_f")
    assert bunny(clinic).ailments == ["fever", "sniffles"] and "sfx_giggle" in clinic.sounds
    clinic.drag(item(clinic, "tissue"), "bunny_f")
    assert (bunny(clinic).ailments, clinic.state("bunny_f")) == (["fever"], "SICK")
    assert not shows(clinic, "#sniffles")


def test_an_ill_figure_thinks_of_its_next_remedy(exact):
    exact.choose("bunny_f", "fever")
    exact.wait(0.3)
    assert shows(exact, "ui/thought") and shows(exact, "floor0:ice_pack")


def test_sleep_helps_a_fever_and_not_a_splinter(clinic):
    for ailment in ("fever", "splinter"):
        bunny(clinic).add_ailment(ailment)
    bunny(clinic).fall_asleep()
    clinic.tap("bunny_f")
    assert (bunny(clinic).asleep, bunny(clinic).ailments) == (False, ["splinter"])


def test_a_cast_helps_only_on_the_broken_arm_and_leaves_it_mended(clinic):
    bunny(clinic).add_ailment("broken_arm", "arm_right")
    bunny(clinic).dress("wrap", "arm_left")
    clinic.wait(0.1)
    assert [one.worn_at for one in bunny(clinic).guests("layer_2")] == ["arm_left"]
    assert [(one.ailment, one.on) for one in bunny(clinic).findings("xray")] == [
        ("broken_arm", "arm_right")
    ]
    clinic.drag(item(clinic, "wrap"), clinic.hand("bunny_f", "left"))
    assert [(one.ailment, one.on) for one in bunny(clinic).findings("xray")] == [
        ("mended_bone", "arm_right")
    ]
    assert clinic.state("bunny_f") == "HEALTHY"


@pytest.mark.parametrize(
    ("ailment", "tool"), [("spots", "cream"), ("fleas", "comb"), ("splinter", "tweezers")]
)
def test_scribbling_over_the_close_up_does_the_work(clinic, ailment, tool):
    bunny(clinic).add_ailment(ailment)
    clinic.drag(item(clinic, tool), "bunny_f")
    for _ in range(12):
        for name in troubles(clinic)[:1]:
            x, y = clinic.button(name)
            clinic.press((x, y))
            for step in range(6):
                clinic.move((x + (60, -60)[step % 2], y - (130 if step == 5 else 0)))
            clinic.release()
    clinic.wait(1.2)
    assert clinic.state("bunny_f") == "HEALTHY"


def test_a_close_up_that_is_left_goes_on_where_it_was(clinic):
    bunny(clinic).add_ailment("spots")
    clinic.drag(item(clinic, "cream"), "bunny_f")
    before = troubles(clinic)
    clinic.press_button(before[0])
    clinic.restart()
    clinic.drag("cream", "bunny_f")
    assert troubles(clinic) == before[1:]


def test_a_restart_just_after_the_last_trouble_still_cures(clinic):
    bunny(clinic).add_ailment("spots")
    clinic.drag(item(clinic, "cream"), "bunny_f")
    while left := troubles(clinic):
        clinic.press_button(left[0])
    clinic.restart()
    assert clinic.state("bunny_f") == "HEALTHY"


def test_swaying_rubs_a_tummy_ache_away(clinic):
    bunny(clinic).add_ailment("tummy_ache")
    carry(clinic, "bunny_f", *[(420 + 70 * (n % 2), 480) for n in range(8)])
    clinic.release()
    assert clinic.state("bunny_f") == "HEALTHY"


def test_a_figure_uses_the_instrument_or_remedy_that_it_holds(clinic):
    for ailment in ("fleas", "sniffles"):
        bunny(clinic).add_ailment(ailment)
    (fox,) = clinic.find("fox_doctor")
    assert fox.hold(glass := item(clinic, "glass"))
    clinic.drag(fox, "bunny_f")
    assert shows(clinic, "ailments/fleas#magnifier") and glass.holder == fox
    assert fox.hold(item(clinic, "tissue"))
    clinic.drag(fox, "bunny_f")
    assert bunny(clinic).ailments == ["fleas"]


def test_the_doctor_hears_a_tummy_ache_with_the_stethoscope_that_he_wears(clinic):
    bunny(clinic).add_ailment("tummy_ache")
    clinic.wait(1.5)
    clinic.sounds.clear()
    clinic.drag("fox_doctor", "bunny_f")
    assert "sfx_gurgle" in clinic.sounds and shows(clinic, "tummy_ache#stethoscope")
    assert figure(clinic, "fox_doctor")["outfit"][2] == "stethoscope"


def test_a_packs_ailment_shows_on_anothers_instrument_and_outlasts_its_pack(
    clinic, install, tmp_path
):
    declared = 'Pack(ailments=[Ailment("itch", remedies=[Remedy(["cream"])])])'
    install("itchy", f"@hookimpl\ndef cozypaw_pack(): return {declared}", art={"itch": ITCH})
    clinic.close()
    with Player(["floor0", "clinic", "itchy"], tmp_path / "ours.json") as player:
        player.choose("bunny_f", "itch")
        player.drag(item(player, "glass"), "bunny_f")
        assert shows(player, "itchy:itch#head") and shows(player, "itchy:itch#magnifier")
    with Player(["floor0", "clinic"], tmp_path / "ours.json") as player:
        assert figure(player, "bunny_f")["ailments"][0]["ailment"] == "itchy:itch"
    with Player(["floor0", "clinic", "itchy"], tmp_path / "ours.json") as player:
        player.drag(item(player, "cream"), "bunny_f")
        assert player.state("bunny_f") == "HEALTHY"


@pytest.mark.parametrize(("state", "ailments"), [("SICK", ["sniffles"]), ("HEALTHY", [])])
def test_the_saves_state_wins_over_its_ailments(tmp_path, state, ailments):
    fields = {"state": state, "ailments": [] if ailments else [{"ailment": "host:fever"}]}
    (tmp_path / "ours.json").write_text(json.dumps({"characters": {"bunny_f": fields}}))
    assert bunny(Player(["floor0"], tmp_path / "ours.json")).ailments == ailments
