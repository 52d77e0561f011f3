"""A way through the pages, written as the names of its buttons."""

from support.gate import open_parents_page


def follow(player, way):
    """ "TAP:name" taps a thing, and "PARENTS" opens the parents' page."""
    for step in way.split():
        if step == "PARENTS":
            open_parents_page(player)
        elif step.startswith("TAP:"):
            player.tap(step.removeprefix("TAP:"))
        else:
            player.press_button(step)
        player.wait(0.6)
