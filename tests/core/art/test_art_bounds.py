"""The boxes around shapes, which decide what a touch hits."""

import pytest

from cozypaw_host._core.art.drawing import Drawing

SQUARE = (0, 0, 10, 10)


@pytest.mark.parametrize(
    ("shape", "boxes"),
    [
        ('<path d="M0 0h10v10H0z"/>', [SQUARE]),
        ('<path d="m0,0 10,10zm20 0l5 5"/>', [SQUARE, (20, 0, 25, 5)]),
        ('<path d="M0 0Q5 20 10 0"/>', [SQUARE]),
        ('<path d="M0 0c0 8 4 8 4 0s4-8 4 0"/>', [(0, -6, 8, 6)]),
        ('<path d="M0 0a5 5 0 0110 0"/>', [(0, -5, 10, 0)]),
        ('<path d="M0 0Q5 20 10 0" transform="rotate(90)"/>', [(-10, 0, 0, 10)]),
        ('<polygon points="0,0 10,0 5,10 99"/>', [SQUARE]),
        ('<polygon points=""/>', []),
        ('<path d="M0 0L10 10C50 50"/>', [SQUARE]),
        ('<path d="M0 0L10 10A5 5 0"/>', [SQUARE]),
        ('<path d="M0 0L10 10Lü L50 50"/>', [SQUARE]),
        ('<path d="z"/>', []),
        ('<path d="none"/>', []),
        ('<rect width="10" height="10" transform="shift(5) matrix(1 2)"/>', [SQUARE]),
    ],
)
def test_a_shape_is_measured_as_far_as_it_is_drawn(shape, boxes):
    drawing = Drawing("test", f'<svg viewBox="0 0 9 9" stroke-width="0">{shape}</svg>'.encode())
    assert drawing.parts[""].boxes == [pytest.approx(box, abs=1e-6) for box in boxes]
