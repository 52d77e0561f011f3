"""The garden, where there is always a party, and the two rooms of its house."""

from cozypaw_host import Area, Pack, hookimpl

from . import bathroom, home, party


@hookimpl
def cozypaw_pack() -> Pack:
    return Pack(
        api=2,
        title="Home and garden",
        author="Cozypaw Hospital",
        picture="cake",
        areas=[Area("garden", 3, tune="tune", home=True)],
        rooms=[party.ROOM, home.ROOM, bathroom.ROOM],
        kinds=[*party.KINDS, *home.KINDS, *bathroom.KINDS],
    )
