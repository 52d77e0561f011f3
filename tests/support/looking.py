"""Reads a player's save as a person would look at the room."""

FLOORS = ["floor0", "floor1", "floor2", "garden"]


def rooms(player):
    return [key.removesuffix("/chest") for key in player.saved()["room_chests"]]


def figure(player, name):
    return player.saved()["characters"][name]


def items(player, kind=None, room=None):
    """The saved entries of what lies in a room, the one in view by default."""
    chest = player.saved()["room_chests"][f"{room or player.room}/chest"]
    return [entry for entry in chest["spawned_items"] if kind in (None, entry["id"])]


def entry(player, thing):
    return next((one for one in items(player) if one.get("uid") == thing.id), None)


def shows(player, picture):
    return any(picture in name for name in player.pictures())


def rub(player, around, strokes=4, reach=(30, 0), finger=0):
    """Move a finger that is down to and fro about a point, in small steps."""
    (x, y), (dx, dy) = around, reach
    for stroke in range(strokes):
        for share in (-0.5, 0, 0.5, 1):
            side = share * (-1) ** stroke
            player.move((x + dx * side, y + dy * side), finger)


def carry(player, thing, *points, finger=0):
    """Lift a thing and move it through the points, without letting go."""
    x, y = player.where(thing)
    player.press((x, y), finger)
    player.move((x, y - 30), finger)
    for point in points:
        player.move(point, finger)
