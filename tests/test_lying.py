"""A lying figure as it is drawn."""

import pytest

from cozypaw_host._core.draw_list import Sprite, unclipped
from cozypaw_host._core.world.transform import Transform
from support.family import add_drawing, leave_pages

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
    key = exact.saved()["characters"][doll]["picture"]
    (feet,) = drawn(exact, f"picture:{key}", exact.spot("xray_table"))
    x, y = feet.apply((0, -160))
    assert feet.x > 60 and -30 < feet.y < 0 and x < -50 and -60 < y < feet.y
