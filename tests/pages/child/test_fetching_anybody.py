"""A tap on the elevator and one drag bring any figure into the room in view."""

from cozypaw_host._core.state.commands import MOST_FIGURES
from cozypaw_host._pages.child.room_cards import faces


def fetch(player, pet, off=(0, 0)):
    engine = player._game.engine
    player.press_button("elevator")
    card = player._button(pet.room).box
    x, y = faces(engine, pet.room, card)[engine.entity(pet)].at
    player.drag((x + off[0], y + off[1]), player.button(player.room))
    if "close" in player.buttons():  # A drag within one room's card also chooses that room.
        player.press_button("close")
    player.wait(1)


def sent_home(player, name):
    player.go("floor0/emergency")
    pet, (board,) = player.bring(name), player.find("home_board")
    assert pet.put_on(board, "inside")
    return pet


def test_who_rode_home_shows_in_a_little_house_and_is_fetched_from_there(exact):
    for room, off in [
        ("floor1/lab", (0, 0)),
        ("garden/home", (14, 12)),
        ("floor0/emergency", (0, -12)),
    ]:
        pet = sent_home(exact, "kitten_m")
        exact.go(room)
        exact.press_button("elevator")
        assert len(exact.places("host:ui/at_home")) == 1
        exact.press_button("close")
        fetch(exact, pet, off)
        assert pet.room == room and pet.holder is None and pet in exact.find("figure")


def test_each_of_a_crowd_and_who_is_shut_in_the_ambulance_can_be_fetched(exact):
    exact.go("floor0/emergency")
    shut_in, (ambulance,) = exact.bring("bunny_m"), exact.find("ambulance")
    crowd = [ambulance.make_pet() for _ in range(14)]
    assert shut_in.put_on(ambulance.guest("bay"), "snap_0") and not ambulance.get("open")
    exact.go("floor1/lab")
    for pet in (shut_in, crowd[-1], crowd[0], crowd[7]):
        fetch(exact, pet)
        assert pet.room == "floor1/lab"


def test_nobody_comes_from_home_into_a_full_hospital(exact, monkeypatch):
    pet = sent_home(exact, "kitten_m")
    limit = MOST_FIGURES - exact._game.engine.do.free_places
    monkeypatch.setattr("cozypaw_host._core.state.commands.MOST_FIGURES", limit)
    exact.go("floor1/lab")
    fetch(exact, pet)
    assert pet.room == "floor0/emergency" and "sfx_refuse" in exact.sounds
