import pytest


@pytest.mark.packs("dentist", "floor1")
def test_a_sticky_tooth_shows_on_the_xray_and_is_brushed_away(player):
    player.go("floor1/xray")
    player.choose(player.bring("bunny_f"), "sticky_tooth")
    player.drag("bunny_f", "xray_table")
    assert "dentist:sticky_tooth#xray" in player.pictures()
    player.go("dentist/room")
    player.drag(player.take("toothbrush"), player.bring("bunny_f"))
    for _ in range(3):
        player.press_button("trouble/0")
    player.wait(1)
    assert player.state("bunny_f") == "HEALTHY"
