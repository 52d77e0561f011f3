"""Packs add furs and features to the pet maker."""

import pytest

from cozypaw_host._core.draw_list import sprites
from cozypaw_host._game import open_catalogue
from cozypaw_host._tools.cli.main import main
from cozypaw_host._tools.sheet import contact_sheet
from cozypaw_host.testing import Player
from support.looking import figure
from support.pets import added, change, make

HEAD, DOT = 'transform="translate(0 -148)"', '<circle r="20" fill="var(--{}, #888)"/>'


def svg(colour, *parts, more=""):
    groups = "".join(f"<g {part}>{DOT.format(colour)}</g>" for part in parts)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-90 -250 180 260">{more}{groups}</svg>'
    )


ART = {
    "freckles": svg("marks", f'id="head" {HEAD}'),
    "bat": svg(
        "fur", *(f'id="ear_{side}" transform="translate(0 -200)"' for side in ("left", "right"))
    ),
    "poncho": svg("cloth", 'id="body"', 'id="body_round"'),
    "zebra": svg("marks", f'id="head" {HEAD}', more='<g id="coat"/>'),
}
FEATURES = """Feature("freckles", "markings"), Feature("bat", "ears"), Feature("poncho", "clothes"),
    Feature("zebra", "coat", colours={"marks": "#222"})"""
CHOICES = {
    "fur": "moss",
    "markings": "freckles",
    "ears": "bat",
    "clothes": "poncho",
    "coat": "zebra",
}
PARTS = {"a:freckles#head", "a:bat#ear_left", "a:poncho#body", "a:zebra#head"}


def pack(furs='Fur("moss", "#7a9a5a")', features=FEATURES):
    declared = f"Pack(api=2, furs=[{furs}], features=[{features}])"
    return f"@hookimpl\ndef cozypaw_pack():\n    return {declared}"


def test_they_are_chosen_by_taps_and_kept_while_the_pack_is_away(install, tmp_path):
    install("a", pack(), art=ART)
    save = tmp_path / "save.json"
    with Player(["garden", "a"], save) as player:
        pet = make(player, **CHOICES)
        assert set(player.pictures()) >= PARTS
        assert (pet.colours["fur"], pet.colours["marks"]) == ("#7a9a5a", "#222")
        colours = figure(player, pet.id)["colours"]
    with Player(["garden"], save) as player:
        (pet,) = added(player)
        assert not PARTS & set(player.pictures())
        change(player, pet, eyes="stars")
    with Player(["garden", "a"], save) as player:
        assert set(player.pictures()) >= PARTS
        assert figure(player, pet.id)["colours"] == colours
        change(player, pet, ears="own")
        assert PARTS - set(player.pictures()) == {"a:bat#ear_left"}


def test_names_do_not_collide_with_the_hosts_or_another_packs(install):
    for name, colour in (("a", "#111111"), ("b", "#eeeeee")):
        furs = f'Fur("snow", "{colour}"), Fur("own", "{colour}")'
        install(name, pack(furs, 'Feature("bat", "ears")'), art=ART)
    with Player(["garden", "a", "b"]) as player:
        for fur, colour, ears, art in (
            ("snow", "#fffaf4", "lop", "host:cast/ears_lop"),
            ("a:snow", "#111111", "bat", "a:bat"),
            ("b:own", "#eeeeee", "b:bat", "b:bat"),
        ):
            pet = make(player, fur=fur, ears=ears)
            assert pet.colours["fur"] == colour and art in figure(player, pet.id)["features"]


def test_check_passes_a_good_pack(install, capsys):
    install("a", pack(), art=ART)
    assert main(["check", "a"]) == 0, capsys.readouterr().out


def test_the_contact_sheet_shows_each_on_a_pet(install):
    install("a", pack(), art=ART)
    frame, _ = contact_sheet(open_catalogue(["garden", "a"])[0], "a")
    drawn = (one for layer in frame.layers for one in sprites(layer.ops))
    assert {name for one in drawn for name in one.image.names} >= PARTS


@pytest.mark.parametrize(
    ("furs", "features", "words"),
    [
        ('Fur("moss", "green")', "", "fur moss: 'green' is not a colour"),
        ('Fur("moss", "#123"), Fur("moss", "#456")', "", "fur moss: it is declared twice"),
        ("", 'Feature("bats", "ears")', "did you mean 'bat'"),
        ("", 'Feature("bat", "ear")', "trait= of Feature('bat') must be 'coat' or"),
        ("", 'Feature("bat", "ears", colours={"fur": "#123"})', "not 'fur'"),
        ("", 'Feature("bat", "tail")', "feature bat: nothing of it would show"),
        ("", 'Feature("freckles", "clothes")', "fill it with var(--cloth"),
        ("", 'Feature("poncho", "markings")', "it uses --cloth"),
        ("", 'Feature("slim", "clothes")', "add the part body_round"),
        ("", 'Feature("low", "markings")', 'give it transform="translate(0 -148)"'),
    ],
)
def test_check_names_a_mistake(install, capsys, furs, features, words):
    art = ART | {"slim": svg("cloth", 'id="body"'), "low": svg("marks", 'id="head"')}
    install("a", pack(furs, features), art=art)
    assert main(["check", "a"]) == 1
    assert words in capsys.readouterr().out
