"""A browser tells of all the moves of a slow frame in one event, and the painting uses each."""

from support.browser import until
from support.dolls import assert_a_painted_ring, ring
from support.family import open_crayons

NOTE_THE_FINGER = "addEventListener('pointerdown', (event) => (window.finger = event.pointerId))"
MOVE_THROUGH = """(points) => {
  const at = ([clientX, clientY]) => ({ pointerId: finger, clientX, clientY });
  const coalescedEvents = points.map((point) => new PointerEvent("pointermove", at(point)));
  const event = new PointerEvent("pointermove", { ...at(points.at(-1)), coalescedEvents });
  document.querySelector("canvas").dispatchEvent(event);
}"""


def test_a_circle_that_is_painted_within_one_frame_stays_round(twin):
    tablet, (first, *others) = twin.tablet, ring(700, 350, 200)
    open_crayons(twin)
    twin.catch_up()
    tablet.page.evaluate(NOTE_THE_FINGER)
    tablet.press(first)
    tablet.page.evaluate(MOVE_THROUGH, others[:9])
    tablet.wait(0.1)  # One half reaches the game with a frame, and the other with the release.
    tablet.page.evaluate(MOVE_THROUGH, others[9:])
    tablet.release()
    until(lambda: "painting" in tablet.saved())
    assert_a_painted_ring(tablet.saved(), 700, 350, 200)
