"""A figure kicks a ball that lies on its right or its left."""

from ...._api.animation import Animation


def _kick(side: str, other: str, way: int) -> Animation:
    return Animation(
        f"kick_{side}",
        0.9,
        pose={
            "look_x": way,
            "look_y": {0: 1, 0.3: 1, 0.5: -0.4},
            "eyes": {0: "open", 0.45: "happy"},
            "mouth": {0: "small", 0.3: "open"},
        },
        add={
            f"leg_{side}": {0: 0, 0.2: -26, 0.32: 84, 0.5: 70, 0.75: 0},
            f"arm_{other}": {0: 0, 0.2: 10, 0.34: 70, 0.75: 0},
            f"arm_{side}": {0: 0, 0.2: 40, 0.34: 20, 0.75: 0},
            "lean": {0: 0, 0.2: 7 * way, 0.34: -12 * way, 0.55: -8 * way, 0.85: 0},
            "hop": {0.25: 0, 0.4: 12, 0.58: 0},
            "ears": {0: 0, 0.36: 18, 0.6: -4, 0.9: 0},
        },
        fade=0.08,
    )


KICKING = (_kick("right", "left", 1), _kick("left", "right", -1))
