"""The double bed, the twins' cot and the visitor's stool."""

from collections.abc import Iterator

import pytest

from cozypaw_host import Pet, Thing
from cozypaw_host.testing import Player


@pytest.fixture
def home() -> Iterator[Player]:
    with Player(["garden"]) as player:
        player.go("garden/home")
        for name in ("wardrobe", "sofa", "cot", "block"):
            for thing in player.find(name):
                thing.remove()
        yield player


def put_in(home: Player, name: str, bed: Thing, x: float, y: float) -> Pet:
    pet = home.bring(name)
    assert isinstance(pet, Pet)
    home.drag(pet, (bed.position[0] + x, bed.position[1] + y))
    return pet


def test_a_baby_sleeps_between_its_parents(home: Player) -> None:
    bed = home.take("double_bed")
    home.drag(bed, (300, 440))
    aims = {"bunny_f": (-120, -170), "bunny_m": (130, -90), "bunny_baby": (0, -160)}
    family = [put_in(home, name, bed, *aim) for name, aim in aims.items()]
    assert [pet.spot for pet in family] == ["snap_0", "snap_1", "middle"]
    home.tap("lamp")
    home.wait(3)
    assert all(pet.asleep and pet.holder == bed for pet in family)
    home.drag(family[2], (900, 600))
    assert family[2].holder != bed and family[2].asleep


def test_the_twins_cot_rocks_two_babies_to_sleep(home: Player) -> None:
    cot = home.take("twin_cot")
    home.drag(cot, (260, 620))
    twins = [put_in(home, name, cot, -80, -60) for name in ("bunny_baby", "kitten_baby")]
    assert {baby.holder for baby in twins} == {cot}
    home.tap((cot.position[0], cot.position[1] - 34))
    home.wait(2.5)
    assert all(baby.asleep for baby in twins)


def test_a_visitor_sits_on_a_stool_before_the_bed(home: Player) -> None:
    bed = home.find("home_bed")[0]
    patient, visitor = (put_in(home, name, bed, 40, -60) for name in ("bunny_f", "kitten_m"))
    assert (
        patient.lying and visitor.holder == bed and visitor.position[1] > patient.position[1] + 50
    )
    drawn = home.pictures()
    assert "host:cast/kitten#head" in drawn[drawn.index("garden:home_bed#front_stool") :]
