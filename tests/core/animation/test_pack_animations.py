"""A pack declares and plays animations with the public API alone."""

from itertools import pairwise

import pytest

from cozypaw_host.testing import Player
from support.looking import shows
from support.packs import yard

_PACK = """
HEARD = []

class Top(Behaviour):
    def tapped(self, thing):
        thing.react("leap")
        for pet in thing.world.things("figure"):
            pet.react("bow")

    def heard(self, thing, event):
        if isinstance(event, Moment) and event.animation == "show:bow":
            thing.set(heard=[*thing.get("heard", []), f"{event.thing.id} {event.mark}"])

@hookimpl
def cozypaw_pack():
    bow = Animation(
        "bow",
        1,
        pose={"eyes": "hearts", "arm_right": 110},
        add={"nod": {0: 0, 0.5: 20, 1: 0}},
        marks={"low": 0.5},
        sounds={"sfx_hello": 0.5},
    )
    leap = Animation("leap", 1, add={"y": {0: 0, 0.5: -80, 1: 0}})
    hover = Animation("hover", 1, add={"y": -50}, layer="posture", loop=True)
    figures = [Put("kitten_f", (600, 650)), Put("bunny_baby", (900, 650))]
    room = Room("yard", "out", items=[Put("top", (300, 650))], figures=figures)
    top = Item("top", art="blob", behaviours=[Top()])
    return Pack(
        api=3, areas=[Area("out", 7)], kinds=[top], rooms=[room], animations=[bow, leap, hover]
    )
"""


@pytest.fixture
def show(install):
    install("show", _PACK)
    with Player(["show"]) as player:
        yield player


def height(player, picture):
    (place,) = player.places(picture)
    return -place[1]


def test_it_moves_a_thing_a_figure_and_a_baby_and_tells_its_marks(show):
    def heights():
        pictures = ("show:blob", "host:cast/kitten#head", "host:cast/bunny#head")
        return [-y for picture in pictures for _, y in show.places(picture)]

    before, figures = heights(), len(show.find("figure"))
    show.tap("top")
    show.wait(0.5)
    top, *heads = (now - then for now, then in zip(heights(), before, strict=True))
    assert top == pytest.approx(80, abs=2) and all(head < -12 for head in heads)
    assert show.pictures().count("host:cast/expressions#eyes_hearts") == figures
    assert show.sounds.count("sfx_hello") == figures
    show.wait(0.6)
    heard = [one for one in show.find("top")[0].get("heard") if "kitten_f" in one]
    assert heard == ["kitten_f low", "kitten_f end"] and not shows(show, "eyes_hearts")


def test_layers_add_up_and_what_is_broken_off_fades(show):
    (top,) = show.find("top")
    floor = height(show, "show:blob")
    top.react("hover", 10)
    top.react("show:leap")
    show.wait(0.5)
    heights = [height(show, "show:blob") - floor]
    top.react("wonder")  # On the layer of the leap.
    for _ in range(15):
        show.wait(1 / 60)
        heights.append(height(show, "show:blob") - floor)
    assert (heights[0], heights[-1]) == (pytest.approx(130), pytest.approx(50))
    assert max(a - b for a, b in pairwise(heights)) < 14


@pytest.mark.parametrize(
    ("declared", "said"),
    [
        ('Animation("a", 1, pose={"arm_rihgt": 3})', "arm_right"),
        ('Animation("a", 1, add={"eyes": "shut"})', "put it in pose="),
        ('Animation("a", 1, pose={"head": {2: 5}})', "from 0 to 1 seconds"),
        ('Animation("a", 1, sounds={"sfx_nothing": 0})', "sfx_nothing"),
    ],
)
def test_a_mistake_is_named(install, declared, said):
    install("odd", yard("").replace("Pack(", f"Pack(animations=[{declared}], "))
    with pytest.raises(Exception, match=f"animation a.*{said}"):
        Player(["odd"])
