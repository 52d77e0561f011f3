"""A dark room is blue, and its figures keep their colours."""

import statistics

import pygame

from support.looking import carry


def test_the_night_is_blue_and_leaves_faces_and_held_things_as_they_are(exact, tmp_path):
    def colours(*points):
        picture = pygame.image.load(exact.screenshot(tmp_path / "room.png"))
        return [picture.get_at((round(x), round(y)))[:3] for x, y in points]

    exact.go("garden/party")
    fox = exact.bring("fox_doctor")
    exact.wait(1)
    x, y = exact.where(fox)
    points = [(x, y - 44), *((across, 300) for across in range(140, 1160, 20))]
    face_by_day, *by_day = colours(*points)
    exact.tap("sun")
    exact.wait(1)
    face, *by_night = colours(*points)
    assert face == face_by_day and face[0] > face[2] + 100
    assert statistics.median(blue - red for red, _, blue in by_night) > 50
    assert statistics.median(map(sum, by_night)) < statistics.median(map(sum, by_day)) - 150

    def pot_is_dark():
        ops = (op for op in exact._ops() if hasattr(op, "image"))
        return {bool(op.image.by_day) for op in ops if "tea_pot" in op.image.names[0]}

    assert pot_is_dark() == {True}
    carry(exact, "tea_pot", (640, 200))
    assert pot_is_dark() == {False}
