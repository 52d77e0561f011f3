"""The test player's two ways to aim."""

import pytest

from cozypaw_host.testing import Player


def drops(**options):
    """Where the finger lifts, in eight drags of a figure onto a bed."""
    points = []
    with Player(["floor1"], **options) as player:
        player.go("floor1/patient_room")
        move = player.move
        player.move = lambda point: (points.append(point), move(point))
        ends = []
        for _ in range(8):
            player.drag(player.bring("bunny_m"), "patient_bed_0")
            ends.append(tuple(map(round, points[-1])))
        return ends, player.spot("patient_bed_0")


def test_by_default_the_player_aims_at_the_snap_point():
    ends, spot = drops()
    assert set(ends) == {spot}


def test_aiming_at_the_picture_spreads_over_it_as_the_seed_says():
    ends, _ = drops(aim="picture", seed=1)
    xs = [x for x, _ in ends]
    assert max(xs) - min(xs) > 100
    assert all(190 < x < 545 and 330 < y < 585 for x, y in ends)
    assert ends == drops(aim="picture", seed=1)[0] != drops(aim="picture", seed=2)[0]


@pytest.mark.packs("floor1", aim="picture")
def test_the_marker_takes_the_way_to_aim(player):
    assert player.aim == "picture"
    player.tap("chest")
    assert "chest/cast_arm" in player.buttons()


def test_an_unknown_way_to_aim_is_named():
    with pytest.raises(ValueError, match=r"no way to aim 'pictures'.*picture"):
        Player(["floor1"], aim="pictures")
