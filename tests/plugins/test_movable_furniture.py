"""Furniture that the child moves about, and items that stand on other items."""

import json
import math
import random

import pytest

from cozypaw_host._tools.hidden import hidden
from cozypaw_host._tools.monkey.promises import check_reopening
from cozypaw_host.testing import Player
from support.looking import FLOORS, carry, entry, figure, items, rub
from support.packs import yard
from support.released import family_beside_a_save

HOME = "garden/home"
STRANGER = yard(
    'Item("pouffe", art="blob", furniture=True, snaps=[Snap((0, -70))]), '
    'Item("brick", art="blob", surfaces=[Surface(0, 0, -70)])',
    'items=[Put("pouffe", (80, 560)), Put("brick", (1000, 700)), Put("brick", (1200, 700))]',
)


def furnish_as_released(player):
    """With the fridge and the table, as stored hospitals have it."""
    (wardrobe,), (chest,) = player.find("wardrobe"), player.find("chest")
    wardrobe.remove()
    for kind, at in (("fridge", (168, 548)), ("table", (350, 550))):
        chest.make(f"garden:{kind}").toss(at)
    player.wait(2)


@pytest.fixture
def home():
    with Player(FLOORS, aim="picture") as player:
        player.go(HOME)
        furnish_as_released(player)
        yield player


def push(player, piece, to, grip=(0, -24)):
    """Take it low on its picture, where no guest is, and let go with its origin at `to`."""
    (x, y), (dx, dy) = piece.position, grip
    player.drag((x + dx, y + dy), (to[0] + dx, to[1] + dy))


def sweep(player):
    player.press(player.button("broom"))
    rub(player, (640, 200), 4, (200, 0))
    player.release()


def test_any_packs_furniture_moves_and_its_toys_stack(install):
    install("stranger", STRANGER)
    with Player(["floor0", "stranger"], aim="picture") as player:
        player.go("out/yard")
        (pouffe,), (lower, upper) = player.find("pouffe"), player.find("brick")
        guest = player.bring("bunny_baby")
        player.drag(guest, pouffe)
        push(player, pouffe, (300, 650))
        player.drag(upper, lower)
        assert (guest.holder, pouffe.position, upper.stands_on) == (pouffe, (300, 650), lower)
        check_reopening(player._game)


@pytest.mark.parametrize(
    ("kind", "guest"),
    [("home_bed", "kitten_f"), ("cot", "bunny_baby"), ("sofa", "bunny_m"), ("table", "owl_nurse")],
)
def test_furniture_moves_with_its_guest_and_is_saved_there(home, kind, guest):
    piece, pet = home.find(kind)[0], home.bring(guest)
    home.drag(pet, piece)
    pet.fall_asleep()
    for to in ((640, 690), (570, 704)):
        push(home, piece, to, grip=(0, -46 if kind == "table" else -30))
        assert piece.position == to and pet.holder == piece and pet.asleep
    home.restart()
    assert entry(home, piece)["pos"] == [570, 704]
    assert figure(home, guest)["snap_point"].startswith(piece.id)


def test_furniture_stays_in_place_when_every_seat_is_taken(home):
    pieces = [*home.find("restful"), *home.find("table")]
    before = [piece.position for piece in pieces]
    beds = home.find("home_bed")
    seats = [beds[0], beds[1], beds[1], "sofa", "sofa", "table"]
    names = ["kitten_f", "bunny_f", "kitten_m", "owl_nurse", "fox_doctor", "kitten_baby"]
    for name, seat in [*zip(names, seats, strict=True), ("bunny_baby", "cot")]:
        home.drag(home.bring(name), seat)
        assert home.find(name)[0].holder
    after = dict(zip(pieces, map(math.dist, before, (one.position for one in pieces)), strict=True))
    assert after.pop(beds[1]) < 80  # One step, so that its visitor shows behind the cot.
    assert set(after.values()) == {0}


def test_furniture_let_go_in_the_air_stands_at_the_wall(home):
    (lamp,) = home.find("lamp")
    push(home, lamp, (640, 700), grip=(0, -200))
    push(home, lamp, (830, 380), grip=(0, -200))
    assert lamp.position == (830, 545)


@pytest.mark.parametrize("kind", ["lamp", "potty", "cot"])
def test_no_paw_bag_or_box_takes_furniture(home, kind):
    home.go("garden/party")
    piece, pet = home.find("chest")[0].make(kind), home.bring("bunny_m")
    home.wait(0.5)
    for onto in (home.hand(pet, "left"), pet, "picnic_basket", "gift_box_1", "garden_table"):
        home.drag(piece, onto)
        assert (piece.holder, piece.stands_on, pet.holder) == (None, None, None)
    assert not pet.hold(piece) and not piece.put_on(home.find("picnic_basket")[0], "inside")


def test_moved_furniture_hides_no_face(home):
    for name, seat in (("bunny_f", "home_bed"), ("bunny_baby", "cot"), ("kitten_m", "sofa")):
        home.drag(home.bring(name), seat)
    home.bring("kitten_baby")
    dice = random.Random(3)
    for _ in range(14):
        piece = dice.choice(home.find(dice.choice(["fridge", "lamp", "sofa", "home_bed", "table"])))
        home.drag(piece, dice.choice(home.find("figure")))
        assert [one for one in hidden(home._game.screen) if "the face" in one] == []
    check_reopening(home._game)


def test_the_chest_gives_more_and_takes_back_only_what_is_empty(home):
    chair, pet = home.take("armchair"), home.bring("bunny_m")
    home.drag(pet, chair)
    x, y = chair.position
    home.drag((x, y - 22), home.find("chest")[0].centre)
    assert pet.holder == chair
    home.drag(pet, (640, 600))
    push(home, chair, (640, 700))
    home.drag(chair, "chest")
    assert not home.find("armchair")


def test_furniture_goes_next_door_with_its_guest(home):
    (cot,), baby = home.find("cot"), home.bring("bunny_baby")
    home.drag(baby, cot)
    home.drag((cot.position[0], cot.position[1] - 30), home.button("right"))
    assert home.room == baby.room == "garden/bathroom" and baby.holder == cot


def test_the_broom_puts_a_bed_back_with_its_sleeper_and_makes_no_second(home):
    def places():
        return sorted((one["id"], *one["pos"]) for one in items(home))

    sweep(home)
    start, bed, pet = places(), home.find("home_bed")[1], home.bring("kitten_f")
    home.drag(pet, bed)
    push(home, bed, (640, 690))
    home.take("lamp")
    moved = places()
    for _ in range(2):
        sweep(home)
        assert places() == start and pet.holder == bed
    home.restart()
    home.press_button("undo")
    assert places() == moved and home.find("kitten_f")[0].holder == bed


def test_a_stretcher_hands_its_patient_over_to_a_movable_bed(home):
    stretcher, pet = home.find("chest")[0].make("floor0:stretcher"), home.bring("bunny_m")
    assert pet.put_on(stretcher, "snap_0")
    home.wait(1)
    home.drag(stretcher, bed := home.find("home_bed")[1])
    assert pet.holder == bed


def test_a_tower_grows_travels_and_is_saved(home):
    tower = [*home.find("block"), *home.find("toy_elephant")]
    for toy in tower[1:]:
        home.drag(toy, tower[0])
    push(home, tower[0], (700, 700))
    home.restart()
    assert [home.find(toy.id)[0].stands_on for toy in tower] == [None, *tower[:-1]]
    assert [entry(home, toy)["pos"] for toy in tower] == [[700, 700 - 58 * n] for n in range(4)]


def test_a_toy_falls_onto_the_one_below_but_not_onto_one_beside_it(home):
    first, second, third = home.find("block")
    push(home, third, (first.position[0] + 10, 590))
    push(home, second, (first.position[0] + 72, 704))
    assert (third.stands_on, second.stands_on) == (first, None)


def test_a_tower_stops_below_the_ceiling_and_topples_when_shaken(home):
    base = home.find("block")[2]
    push(home, base, (640, 704))
    for _ in range(8):
        home.drag(home.take("block"), base)
    tower = [
        one for one in home.find("block") if one.holder and one.position[0] == base.position[0]
    ]
    assert len(tower) == 6
    carry(home, base)
    rub(home, (640, 640), 5, (60, 0))
    home.release()
    assert not any(one.holder for one in tower) and len(home.find("block")) == 11


def test_a_paw_takes_one_block_and_the_rest_come_down(home):
    (lower, upper, _), pet = home.find("block"), home.bring("bunny_m")
    home.drag(upper, lower)
    home.drag(lower, pet)
    assert (lower.holder, upper.holder) == (pet, None)


def test_what_is_on_a_table_goes_along_and_covers_no_diner(home):
    (table,), baby = home.find("table"), home.bring("kitten_baby")
    home.drag("book", table)
    cake = table.make("cake")
    assert cake.put_on(table, next(f"top_{n}" for n in (0, 2) if not table.guest(f"top_{n}")))
    push(home, table, (660, 690), grip=(0, -46))
    assert [one.stands_on for one in (cake, *home.find("book"))] == [table, table]
    assert baby.put_on(table, "snap_0" if cake.spot == "top_0" else "snap_1")
    home.wait(1)
    assert cake.stands_on is None


def test_a_played_released_save_gets_the_new_rooms_furnished(tmp_path):
    with Player(FLOORS, family_beside_a_save(tmp_path)) as played, Player(FLOORS) as new:
        for room in (HOME, "garden/bathroom"):
            for player in (played, new):
                player.go(room)
            found, wanted = ([(i["id"], i["pos"]) for i in items(one)] for one in (played, new))
            assert found == wanted and len(found) >= 7


def test_what_a_save_has_behind_the_puddle_stays_there(tmp_path):
    save = {
        "version": 2,
        "characters": {"bunny_m": {"room": "garden/party", "position": [290, 604]}},
    }
    (tmp_path / "save.json").write_text(json.dumps(save))
    with Player(FLOORS, tmp_path / "save.json") as player:
        player.go("garden/party")
        assert player.find("bunny_m")[0].position == (290, 604)
