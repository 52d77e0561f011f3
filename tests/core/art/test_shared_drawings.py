"""Games in one process read each art file once."""

from cozypaw_host._core.art.drawing import pack_drawing
from cozypaw_host._game import open_catalogue


def square(side, padding=0):
    shape = f'<rect width="{side}" height="{side}"/>{" " * padding}'
    return f'<svg viewBox="0 0 99 99" stroke-width="0">{shape}</svg>'.encode()


def test_a_second_game_has_the_first_ones_drawing_and_measures():
    first, second = (open_catalogue(["floor1"])[0] for _ in range(2))
    box = first.drawing("ui/heart").box
    assert second.drawing("ui/heart") is first.drawing("ui/heart")
    assert [box] in second.measures[second.drawing("ui/heart").digest].values()


def test_an_edited_file_is_read_anew():
    assert pack_drawing("pack:square", square(20), {}).box.width == 20
    assert pack_drawing("pack:square", square(30), {}).box.width == 30


def test_a_large_file_is_not_kept():
    large = square(20, padding=60_000)
    assert pack_drawing("pack:square", large, {}) is not pack_drawing("pack:square", large, {})
