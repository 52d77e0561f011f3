"""The baby floor: ultrasound, delivery room and nursery."""

from cozypaw_host import Area, Pack, hookimpl

from . import delivery, nursery, ultrasound


@hookimpl
def cozypaw_pack() -> Pack:
    return Pack(
        api=2,
        areas=[Area("floor2", 2, tune="tune")],
        rooms=[ultrasound.ROOM, delivery.ROOM, nursery.ROOM],
        kinds=[*ultrasound.KINDS, *delivery.KINDS, *nursery.KINDS],
    )
