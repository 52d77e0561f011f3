"""The whole house on the elevator's page, with the floors that packs add."""

import itertools

import pytest

from cozypaw_host.testing import Player
from support.looking import FLOORS

PHONE, TABLET = ((800, 360), 128), ((1280, 800), 96)


def annex(*lengths):
    floors = list(enumerate(lengths))
    areas = ", ".join(f'Area("a{n}", {10 + n})' for n, _ in floors)
    rooms = ", ".join(f'Room("r{r}", "a{n}", art="yard")' for n, k in floors for r in range(k))
    return f"""
        @hookimpl
        def cozypaw_pack():
            return Pack(areas=[{areas}], rooms=[{rooms}])
    """


@pytest.mark.parametrize(
    ("screen", "lengths"),
    [(PHONE, [1]), (PHONE, [1, 2]), (TABLET, [5]), (TABLET, [4, 3]), (TABLET, [1] * 7)],
)
def test_added_floors_are_in_the_house_under_its_roof(install, screen, lengths):
    (size, touch) = screen
    install("annex", annex(*lengths))
    with Player([*FLOORS, "annex"], size=size) as player:
        player.press_button("elevator")
        added = [f"a{n}/r{r}" for n, count in enumerate(lengths) for r in range(count)]
        assert {*added, "floor0/reception", "garden/party", "book"} <= set(player.buttons())
        assert ("up" in player.buttons()) != ("room.new" in player.buttons())
        places = [player.button(name) for name in player.buttons()]
        for (x0, y0), (x1, y1) in itertools.combinations(places, 2):
            assert max(abs(x0 - x1), abs(y0 - y1)) >= touch
        roof = min(y for _, y in player.places("host:ui/roof"))
        assert all(0 < roof < player.button(room)[1] for room in added)
        assert player.button(added[0])[1] < player.button("floor2/nursery")[1]
        player.press_button(added[-1])
        assert player.room == added[-1]


def test_a_house_too_tall_for_the_screen_has_its_roof_at_the_top_alone(install):
    install("annex", annex(4, 4, 4))
    with Player([*FLOORS, "annex"]) as player:
        player.press_button("elevator")
        assert not player.places("host:ui/roof") and "a2/r0" not in player.buttons()
        player.press_button("up")
        assert player.places("host:ui/roof") and "a2/r0" in player.buttons()
