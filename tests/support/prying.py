"""The buttons of the pack in tests/shells/web/prying, and what it prints."""

from .browser import until

_BUTTONS = ("reach_out", "forge", "pick", "hang", "abort", "slow_down")
# Before the page's scripts.
LISTEN = """{
  const { warn } = console;
  window.warnings = [];
  console.warn = (...said) => (warnings.push(said.join(" ")), warn(...said));
}"""


def press(tablet, button):
    width, height = tablet.page.evaluate("[innerWidth, innerHeight]")
    tablet.press(((200 + 150 * _BUTTONS.index(button)) * width / 1280, height / 2))
    tablet.release()


def printed(tablet, start):
    """The rest of each warning of this page that starts so."""
    lines = tablet.page.evaluate("warnings")
    return [line.removeprefix(start).strip() for line in lines if line.startswith(start)]


def lift_bunny(tablet):
    """Holds her over another place on the floor, and gives its x."""
    x, y = tablet.saved()["characters"]["bunny_f"]["position"]
    goal = 570 if x < 530 else 490  # Clear of her neighbours, whose paws she would take.
    tablet.press((x, y - 140))
    tablet.move((goal, y - 140))
    tablet.wait(0.1)
    return goal


def bunny_is_at(tablet, x):
    return abs(tablet.saved()["characters"]["bunny_f"]["position"][0] - x) < 45


def carry_bunny(tablet):
    goal = lift_bunny(tablet)
    tablet.release()
    until(lambda: bunny_is_at(tablet, goal))
