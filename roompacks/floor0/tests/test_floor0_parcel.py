import pytest

pytestmark = pytest.mark.packs("floor0", aim="picture")


def wrapped(player, kind):
    player.go("floor0/gift_shop")
    parcel = next(iter(player.find("parcel")), None) or player.take("parcel")
    toy = player.take(kind)
    player.wait(2)
    player.drag(toy, parcel)
    assert parcel.guests("inside") == [toy] and "floor0:parcel#tissue" not in player.pictures()
    return parcel, toy


def test_a_parcel_holds_any_toy_until_it_is_tapped(player):
    for kind in ("plush_toy", "spinning_top", "heart_balloon"):
        parcel, toy = wrapped(player, kind)
        player.tap(parcel)
        assert toy.holder is None and toy in player.find(kind)


def test_who_is_given_a_parcel_in_another_room_unwraps_it_also_after_a_restart(player):
    parcel, toy = wrapped(player, "plush_toy")
    player.drag(parcel, player.button("right"))
    player.restart()
    (parcel,), (kitten,) = player.find("parcel"), player.find("kitten_m")
    player.drag(parcel, kitten.mouth)
    player.wait(2)
    assert [one.id for one in kitten.guests() if one.is_a("toy")] == [toy.id]
    assert parcel.holder is None and not parcel.guests("inside")
