"""What 0.2.0 added to the stored data: films, her own rooms and pictures, and picture packs."""

from pathlib import Path

import numpy
from PIL import Image

from cozypaw_host.testing import Player
from support.family import leave_pages
from support.films import open_film
from support.looking import shows
from support.parents import press, take_in

FROZEN = Path(__file__).with_name("0.2.0")


def test_the_film_plays_as_it_did_without_its_pack(tmp_path):
    with Player(["garden"]) as player:
        take_in(player, FROZEN / "everything.zip")
        open_film(player)
        player.wait(2.5)
        shot = Image.open(player.screenshot(tmp_path / "now.png")).convert("RGB").resize((320, 180))
    then = Image.open(FROZEN / "film-at-2.5-s.png")
    assert abs(numpy.array(shot, int) - numpy.array(then, int))[35:175].mean() < 0.5


def test_her_room_her_hat_and_the_picture_pack_are_whole():
    with Player(["floor0"]) as player:
        take_in(player, FROZEN / "everything.zip")
        press(player, "pack.yes")
        leave_pages(player)
        (bunny,) = player.find("bunny_f")
        assert bunny.holder.is_a("scanner:mri") and shows(player, "own_hat")
        player.go("own/1")
        assert shows(player, "wall_space") and player.find("mri")[0].colour != bunny.holder.colour
