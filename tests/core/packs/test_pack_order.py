"""Packs load after those that they name, and otherwise by name."""

import pytest

from cozypaw_host.testing import Player


@pytest.mark.parametrize(
    ("needs", "order"),
    [
        ({"c": {}, "a": {}, "b": {}}, "abc"),
        ({"a": {"requires": ["c"]}, "b": {"optional": ["a"]}, "c": {}, "d": {}}, "cabd"),
        ({"a": {"optional": ["absent", "a"]}, "b": {}}, "ab"),
        ({"a": {"optional": ["b"]}, "b": {"optional": ["a"]}}, "ba"),
        ({"a": {"optional": ["b"]}, "b": {"requires": ["a"]}}, "ab"),
        ({"a": {"requires": ["b"]}, "b": {"optional": ["a"]}}, "ba"),
        ({"a": {"optional": ["c"]}, "b": {"requires": ["a"]}, "c": {"requires": ["b"]}}, "abc"),
    ],
)
def test_rooms_of_one_floor_lie_in_the_order_of_their_packs(install, needs, order):
    for name, named in needs.items():
        fields = {"rooms": f"[Room({name!r}, 'garden', art='yard')]", **named}
        fields["requires"] = ["garden", *named.get("requires", [])]
        pack = f"Pack({', '.join(f'{key}={value}' for key, value in fields.items())})"
        install(name, f"@hookimpl\ndef cozypaw_pack(): return {pack}")
    with Player(list(needs)) as player:
        player.go("garden/playground")
        for name in order:
            player.press_button("right")
            assert player.room == f"garden/{name}"


def test_packs_that_require_each_other_cost_no_other_pack(install):
    for name, other in ("ab", "ba"):
        install(name, f"@hookimpl\ndef cozypaw_pack(): return Pack(requires=[{other!r}])")
    with Player() as player:
        assert player.room == "floor0/reception"
