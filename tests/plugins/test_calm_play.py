from support.gate import open_parents_page


def hop_height(player):
    """How far the bunny's body rises in its hop of joy."""
    player.choose("bunny_f", "HEALTHY")
    heights = []
    for _ in range(25):
        ops = (op for layer in player._game.frame().layers for op in layer.ops)
        heights += [
            op.y for op in ops if hasattr(op, "image") and "host:cast/bunny#body" in op.image.names
        ]
        player.wait(0.05)
    return max(heights) - min(heights)


def test_calm_means_less_motion_and_softer_sound(exact):
    (loud,), high = exact.music.values(), hop_height(exact)
    open_parents_page(exact)
    exact.press_button("calm.on")
    exact.restart()
    (soft,) = exact.music.values()
    assert 0 < soft < loud * 0.7 and 0 < hop_height(exact) < high / 2
