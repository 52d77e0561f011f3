"""Which moves of a finger a shell keeps from the game."""

from cozypaw_host._core.timeline import Timeline
from cozypaw_host._shells.moves import needless

_TWO_FINGERS = Timeline(1, (), 0, 1, 0.1, fingers={3: (100, 100), 4: (0, 0)}, carrying=[3])


def test_only_a_carrying_finger_that_goes_on_is_told_by_its_last_move():
    moves = [(3, (110, 100)), (4, (5, 5)), (3, (120, 90)), (4, (9, 9)), (3, (140, 70))]
    assert needless(moves, _TWO_FINGERS) == {0, 2}
    assert needless([], _TWO_FINGERS) == set()


def test_a_rub_keeps_every_move():
    assert needless([(3, (x, 100)) for x in (120, 140, 110)], _TWO_FINGERS) == set()
    assert needless([(3, (100, y)) for y in (90, 120, 150)], _TWO_FINGERS) == set()
