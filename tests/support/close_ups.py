"""Plays the page on which an ailment is treated by hand."""


def troubles(player):
    return [name for name in player.buttons() if name.startswith("trouble/")]


def tap_troubles(player):
    """Taps each until none is left, and waits for the stickers."""
    for _ in range(30):
        if left := troubles(player):
            player.press_button(left[0])
    assert not troubles(player)
    player.wait(1)


def finish_close_up(player):
    """To its end, with a sticker. Does nothing if none is open."""
    tap_troubles(player)
    if "sticker/sticker_star" in player.buttons():
        player.press_button("sticker/sticker_star")
        player.wait(1.8)
