"""What a patient does while it is treated, and the stickers that it gets afterwards."""

from ..._api.animation import Animation
from ..._api.declarations import Item, Wear
from .animations.keys import dying_away, to_and_fro

STICKERS = tuple(
    Item(
        f"sticker_{name}",
        art=f"cast/sticker_{name}",
        tags=["sticker"],
        wear=Wear(2, place=["body", "head", "arm_left", "arm_right"]),
    )
    for name in ("star", "heart", "rainbow", "sun", "flower", "fish")
)

PATIENT_ANIMATIONS = (
    # It screws its eyes shut and ducks, and then peeps.
    Animation(
        "wince",
        0.9,
        pose={"eyes": {0: "shut", 0.7: "open"}, "mouth": "small", "ears": 34},
        add={"nod": {0: 0, 0.12: 9, 0.6: 7, 0.9: 0}, "head": to_and_fro(3, 0, 0.9, 8), "legs": -10},
        fade=0.08,
    ),
    # A breath in, and a long one out.
    Animation(
        "relief",
        1,
        pose={"eyes": "happy", "mouth": {0: "open", 0.5: "smile"}, "ears": -6},
        add={
            "breath": {0: 0, 0.25: 6, 0.7: -2, 1: 0},
            "head": {0: 0, 0.3: -8, 0.8: 4, 1: 0},
            "tail": to_and_fro(16, 0, 1, 4),
        },
        fade=0.12,
    ),
    # It looks down at itself, and then beams.
    Animation(
        "proud",
        1.2,
        pose={
            "eyes": {0: "open", 0.35: "happy"},
            "mouth": {0: "small", 0.35: "open"},
            "look_y": {0: 1, 0.3: 1, 0.4: 0},
            "arms": {0: 50, 0.3: 50, 0.5: 112},
        },
        add={
            "nod": {0: 8, 0.3: 8, 0.5: -5, 1.2: 0},
            "hop": {0.35: 0, 0.55: 26, 0.75: 0},
            "legs": to_and_fro(14, 0.35, 1.2, 4),
            "ears": {0.35: 0, 0.6: 20, 0.85: -6, 1.2: 0},
        },
        fade=0.1,
        sounds={"sfx_glad": 0},
    ),
    # A sleeper smiles, and its ears and feet twitch.
    Animation(
        "dream",
        1.2,
        pose={"eyes": "happy", "mouth": "smile"},
        add={"ears": dying_away(16, 1.2, 5), "legs": dying_away(10, 1.2, 4), "head": -5},
        fade=0.25,
    ),
    Animation(
        "not_in_my_mouth",
        1.1,
        pose={"eyes": {0: "shut", 0.9: None}, "mouth": "sad", "arms": 70},
        add={
            "head": dying_away(15, 1.1, 6),
            "crane": dying_away(9, 1.1, 6),
            "ears": {0: 0, 0.15: 18, 0.9: 10, 1.1: 0},
            "nod": -3,
        },
        layer="overlay",
        fade=0.1,
        sounds={"sfx_refuse": 0},
    ),
    # The fits of an ailing ear, eye or mouth: it leans its head to that side, and paws at it.
    *(
        Animation(
            f"favour_{part}",
            1.3,
            pose={"head": {0: lean, 0.65: lean + 7, 1.3: lean}},
            add={"arm_right": {0: 0, 0.3: paw, 0.5: paw - 10, 0.7: paw, 0.95: paw - 10, 1.3: 0}},
            layer="posture",
        )
        for part, lean, paw in (("ear", 9, 128), ("eye", 0, 140), ("mouth", 0, 132))
    ),
)
