"""The ground floor: reception, gift shop, restaurant and emergency room."""

from cozypaw_host import Area, Pack, hookimpl

from . import doctors_bag, emergency, gift_shop, reception, restaurant
from .migrations import STATE_VERSION, migrate


@hookimpl
def cozypaw_pack() -> Pack:
    return Pack(
        api=3,
        title="Ground floor",
        author="Cozypaw Hospital",
        picture="ambulance",
        areas=[Area("floor0", 0, tune="tune")],
        rooms=[reception.ROOM, gift_shop.ROOM, restaurant.ROOM, emergency.ROOM],
        kinds=[*reception.KINDS, *gift_shop.KINDS, *restaurant.KINDS, *emergency.KINDS],
        animations=doctors_bag.REFLEXES,
        state_version=STATE_VERSION,
        migrate=migrate,
    )
