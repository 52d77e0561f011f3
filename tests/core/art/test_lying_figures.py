"""A lying figure as it is drawn."""

import pytest

from cozypaw_host._core.draw_list import Sprite, unclipped
from cozypaw_host._core.things.transform import Transform
from cozypaw_host.testing import Player
from support.family import add_drawing, leave_pages
from support.packs import yard

BEDS = [
    ("floor0/emergency", "er_table"),
    ("floor1/xray", "xray_table"),
    ("floor1/patient_room", "patient_bed"),
    ("floor2/ultrasound", "exam_table"),
    ("floor2/delivery", "delivery_bed"),
]


def drawn(player, picture, mattress):
    """The joint of each such picture near the mattress, measured from there."""
    ops = unclipped(op for layer in player._game.frame().layers for op in layer.ops)
    found = (op for op in ops if isinstance(op, Sprite) and picture in op.image.names)
    joints = (
        Transform(op.x - mattress[0], op.y - mattress[1], op.turn, op.sx, op.sy) for op in found
    )
    return [joint for joint in joints if abs(joint.x) < 130 and -110 < joint.y < 20]


@pytest.mark.parametrize(("room", "bed"), BEDS)
def test_legs_lie_along_the_mattress_with_their_toes_up(exact, room, bed):
    exact.go(room)
    exact.drag(exact.bring("owl_nurse"), bed)
    exact.wait(2)
    mattress = exact.spot(bed)
    legs = drawn(exact, "host:cast/owl#leg", mattress)
    assert len(legs) == 2
    for leg in legs:
        (_, heel), (x, toes) = leg.apply((12, 34)), leg.apply((-20, 28))
        assert -12 < heel < 14 and toes < heel - 25 and 85 < x < 120
    (head,) = drawn(exact, "host:cast/owl#head", mattress)
    assert -75 < head.x < -45 and -70 < head.y < -50
    arms = drawn(exact, "host:cast/owl#arm", mattress)
    assert len(arms) == 2 and all(-60 < arm.apply((0, 42))[1] < 12 for arm in arms)


def test_a_paper_doll_lies_with_its_head_on_the_pillow(exact):
    exact.go("floor1/xray")
    doll = add_drawing(exact)
    leave_pages(exact)
    exact.drag(exact.bring(doll), "xray_table")
    exact.wait(4)
    key, mattress = exact.saved()["characters"][doll]["picture"], exact.spot("xray_table")
    (neck,), (hip,) = (
        drawn(exact, f"picture:{key}#{one}", mattress) for one in ("head", "leg_left")
    )
    (x, y), (feet_x, feet_y) = neck.apply((0, -45)), hip.apply((0, 45))
    assert feet_x > 60 and -30 < feet_y < 10 and x < -50 and -60 < y < feet_y


def test_a_baby_lies_nearer_the_pillow_of_a_long_bed_only(exact):
    heads = []
    for room, bed in (("floor2/nursery", "cradle"), ("floor1/xray", "xray_table")):
        exact.go(room)
        exact.drag(baby := exact.bring("kitten_baby"), bed)
        heads.append(baby.mouth[0] - exact.spot(baby.holder)[0])
    assert heads[0] - heads[1] == pytest.approx(30)


def test_an_arm_in_a_cast_lies_on_the_quilt(install):
    sleeve = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -100 100 100">'
        '<g id="item"><circle cy="-30" r="30"/></g><g id="arm" transform="translate(-30 -92)"'
        ' display="none"><rect x="-12" width="24" height="40"/></g></svg>'
    )
    kind = 'Item("splint", wear=Wear(2, place="arm_left"))'
    install("aid", yard(kind, 'items=[Put("splint")]'), art={"splint": sleeve})
    with Player(["floor1", "aid"]) as player:
        player.go("out/yard")
        player.drag("splint", owl := player.bring("owl_nurse"))
        player.go("floor1/patient_room")
        player.drag(player.bring(owl), "patient_bed")
        order = player.pictures().index
        quilt = order("floor1:patient_bed#front_quilt")
        assert order("host:cast/owl#arm") < quilt < order("aid:splint#arm")
