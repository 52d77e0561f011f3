"""The garden at home, where there is always a party."""

from cozypaw_host import Area, Pack, hookimpl

from . import party


@hookimpl
def cozypaw_pack() -> Pack:
    return Pack(
        api=2,
        title="Home and garden",
        author="Cozypaw Hospital",
        picture="cake",
        areas=[Area("garden", 3, tune="tune", home=True)],
        rooms=[party.ROOM],
        kinds=party.KINDS,
    )
