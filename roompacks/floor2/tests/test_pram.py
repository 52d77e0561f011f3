"""The pram."""

from cozypaw_host import Pet
from cozypaw_host.testing import Player


def test_a_parent_pushes_the_baby_next_door_and_rocks_it_to_sleep() -> None:
    with Player(["floor2"]) as player:
        player.go("floor2/nursery")
        pram, (baby,) = player.take("pram"), player.find("kitten_baby")
        player.find("rattle")[0].remove()
        player.drag(pram, (800, 620))
        player.drag(baby, pram)
        father = player.bring("bunny_m")
        x, y = pram.position
        player.drag(father, (x + 170, y - 140))
        assert isinstance(baby, Pet) and (baby.spot, father.spot) == ("snap_0", "handle")
        x, y = pram.position
        player.rub((x - 10, y - 66), strokes=6)
        player.wait(2.5)
        assert baby.asleep
        x, y = pram.position
        player.drag((x - 10, y - 66), player.button("left"))
        player.restart()
        (pram,) = player.find("pram")
        assert pram.room == "floor2/delivery" and set(pram.guests()) == {baby, father}
        assert player.saved()["characters"]["kitten_baby"]["asleep"]
