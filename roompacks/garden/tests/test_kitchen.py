"""Cooking, with this pack alone."""

import pytest
from PIL import Image

from cozypaw_host import Pet, Thing
from cozypaw_host.testing import Player

INGREDIENTS = {
    **dict.fromkeys(("tomato", "broccoli", "corn"), "vegetable"),
    **dict.fromkeys(("banana", "blueberries", "grapes"), "fruit"),
    **dict.fromkeys(("mushroom", "egg"), "savoury"),
    **dict.fromkeys(("chocolate", "honey"), "sweet"),
    "lemon": "sour",
    "cookie": "biscuit",
}
COOKERS = {"pan": "pancakes", "oven": "pizza", "blender": "smoothie", "chopping_board": "salad"}
OF_A_FLAVOUR = {flavour: food for food, flavour in INGREDIENTS.items()}
pytestmark = pytest.mark.packs(aim="picture")


@pytest.fixture
def cook(player: Player) -> Player:
    player.go("garden/kitchen")
    return player


def put_in(player: Player, cooker: str, *foods: str) -> None:
    for food in foods:
        player.drag(player.where(f"{food}_basket"), player.where(cooker))


def cooked(player: Player, cooker: str, *foods: str) -> Thing:
    before = player.find(COOKERS[cooker])
    put_in(player, cooker, *foods)
    player.tap(cooker)
    player.wait(3)
    (dish,) = (one for one in player.find(COOKERS[cooker]) if one not in before)
    return dish


def times_shown(player: Player, food: str) -> int:
    return player.pictures().count(f"garden:{food}#body")


@pytest.mark.parametrize("cooker", COOKERS)
def test_a_dish_shows_and_tastes_of_what_went_in_twice_in_a_row(cook: Player, cooker: str) -> None:
    for foods in (("tomato", "banana"), ("chocolate",)):
        dish = cooked(cook, cooker, *foods)
        assert dish.stands_on == cook.find("table")[0]
        assert set(dish.flavours) == {INGREDIENTS[food] for food in foods}
        assert times_shown(cook, foods[-1]) > 1 and not cook.find(foods[0])
    cook.restart()
    assert times_shown(cook, "chocolate") > 1 and times_shown(cook, "lemon") == 1


@pytest.mark.parametrize(("food", "colour"), [("tomato", "f0666e"), ("blueberries", "7d8fe0")])
def test_a_smoothie_has_the_colour_of_its_fruit(cook: Player, food, colour, tmp_path) -> None:
    x, y = cooked(cook, "blender", food).position
    shot = Image.open(cook.screenshot(tmp_path / "shot.png")).convert("RGB")
    assert bytes(shot.getpixel((round(x) + 8, round(y) - 24))).hex() == colour


def test_nothing_burns_and_what_is_left_in_the_pan_is_cooked(cook: Player) -> None:
    put_in(cook, "pan", "egg")
    cook.restart()
    cook.wait(60)
    (dish,) = cook.find("pancakes")
    assert dish.flavours == ["savoury"]


def test_eager_taps_and_too_much_food_lose_nothing(cook: Player) -> None:
    put_in(cook, "oven", *list(INGREDIENTS)[:7])
    for _ in range(6):
        cook.tap("oven")
    cook.wait(10)
    inside = sum(len(one.get("ingredients")) for one in cook.find("pizza"))
    assert inside + sum(len(cook.find(food)) for food in INGREDIENTS) == 7


def test_tastes_follow_the_ingredients(cook: Player) -> None:
    pet = cook.bring("bunny_f")
    assert isinstance(pet, Pet)
    for flavour, sound in ((pet.tastes.favourite, "sfx_yum"), (pet.tastes.bleh, "sfx_bleh")):
        dish = cooked(cook, "oven", OF_A_FLAVOUR[flavour])
        cook.sounds.clear()
        cook.drag(dish, cook.where(pet))
        cook.wait(2)
        assert sound in cook.sounds
        dish.remove()


def test_milk_is_poured_in_and_its_bottle_stays(cook: Player) -> None:
    milk = cook.find("fridge")[0].make("milk")
    assert milk
    cook.wait(1)
    cook.drag(milk, cook.where("blender"))
    assert cooked(cook, "blender", "banana").flavours == ["fruit", "dairy"]
    assert cook.find("milk") == [milk] and milk.get("full") is False


def test_the_sink_washes_an_emptied_plate_away_and_keeps_a_full_one(cook: Player) -> None:
    dish, pet = cooked(cook, "pan", "honey"), cook.bring("kitten_m")
    cook.drag(dish, cook.where("sink"))
    assert cook.find("pancakes") == [dish]
    for _ in range(3):
        cook.wait(1.5)
        cook.drag(dish, cook.where(pet))
    cook.wait(1.5)
    cook.drag(dish, cook.where("sink"))
    assert not cook.find("pancakes")


def test_the_fridge_gives_each_food_in_turn_and_never_floods_the_room(cook: Player) -> None:
    for _ in range(8):
        cook.tap("fridge")
        cook.wait(0.4)
        assert "garden:fridge#door_open" in cook.pictures()
        cook.tap("fridge")
    assert [len(cook.find(kind)) for kind in ("milk", "cheese", "strawberry")] == [2, 2, 2]


def test_food_is_pulled_from_a_shelf_and_put_back(cook: Player) -> None:
    cook.tap("fridge")
    x, y = cook.find("fridge")[0].position
    cook.drag((x, y - 190), (640, 660))
    assert cook.find("fridge")[0].position == (x, y) and cook.find("milk")
    cook.drag("milk", "fridge")
    cook.wait(2)
    assert not cook.find("milk") and "garden:fridge#door_open" not in cook.pictures()


def test_the_fridge_keeps_other_food_and_gives_it_back(cook: Player) -> None:
    apple = cook.find("chest")[0].make("garden_apple")
    assert apple
    cook.wait(0.5)
    cook.drag(apple, "fridge")
    cook.restart()
    cook.wait(2)
    assert not cook.find("food")
    cook.tap("fridge")
    assert cook.find("food") == [apple]


@pytest.mark.parametrize("name", ["kitten_f", "bunny_baby"])
def test_a_diner_eats_at_the_table(cook: Player, name: str) -> None:
    cook.drag(cook.bring(name), "table")
    cook.tap("fridge")
    cook.drag("cheese", name)
    assert cook.find("cheese")[0].stands_on == cook.find("table")[0]
    cook.wait(6)
    assert not cook.find("cheese")
