"""A child films her play and watches it, and a parent keeps, exports and deletes the films."""

import json
import zlib
from pathlib import Path

import numpy
import pytest
from PIL import Image

from cozypaw_host._core.films.assets import images_from
from cozypaw_host._core.requests import Play
from cozypaw_host._shells.desktop import video
from cozypaw_host._tools.cli.main import main
from cozypaw_host.testing import Player
from support import pets
from support.close_ups import finish_close_up
from support.family import add_drawing, leave_pages
from support.films import (
    assert_shows_ring_and_sit,
    end_film,
    frames_of,
    open_film,
    probe,
    ring_and_sit,
    start_film,
)
from support.looking import FLOORS, shows
from support.parents import as_parent, blob, full_disk, press, take_in, unzipped
from support.reports import ask, replayed, save_report
from support.wheels import said

CUCKOO = next(Path(__file__).parents[2].glob("roompacks/floor0/*/sounds/sfx_cuckoo.wav"))


@pytest.fixture
def player(tmp_path):
    with Player(FLOORS, tmp_path / "ours.json") as player:
        yield player


def films(player):
    return player._game.plugins.filming.library.films


def stored(folder, ending=""):
    return sorted(folder.glob(f"ours.films/*{ending}"))


def all_it_shows(player, number=0):
    """Watches it to its end."""
    open_film(player, number)
    seen = set()
    while "film.again" not in player.buttons():
        seen.update(player.pictures())
        player.wait(0.25)
    return " ".join(sorted(seen))


def picture(player, path):
    return numpy.array(Image.open(player.screenshot(path)).convert("RGB"), int)


def test_a_film_shows_what_was_played_with_her_under_the_finger(player, tmp_path):
    start_film(player)
    assert "camera" not in player.buttons()
    player.press("bunny_f")
    player.move((800, 250))
    player.wait(1)
    at, live = (
        player._game.plugins.filming._recorder.film.seconds,
        picture(player, tmp_path / "a.png"),
    )
    player.release()
    end_film(player)
    assert "camera" in player.buttons()
    open_film(player)
    player.wait(at - player._game.engine.pages[-1].activity._time)
    filmed = picture(player, tmp_path / "b.png")
    assert abs(filmed - live)[130:700, 150:1150].mean() < 1.5


def test_it_follows_her_into_rooms_and_close_ups_and_shows_no_menu(player):
    start_film(player)
    player.choose("kitten_f", "splinter")
    player.drag("kitten_f", player.button("elevator"))
    player.press_button("floor1/xray")
    player.wait(1)
    player.drag(player.take("tweezers"), "kitten_f")
    player.wait(1)
    finish_close_up(player)
    as_parent(player)
    player.wait(1)
    leave_pages(player)
    end_film(player)
    seen = all_it_shows(player)
    for story in ("floor0:reception", "floor1:xray", "splinter#close_up", "ui/curtain"):
        assert story in seen
    for menu in ("ui/elevator", "ui/roof", "ui/settings", "ui/errands", "ui/broom", "#reel"):
        assert menu not in seen


def test_those_who_played_take_the_bow(player):
    ring_and_sit(player)
    open_film(player)
    player.wait(films(player)[0].seconds)
    assert shows(player, "cast/bunny#head") and not shows(player, "cast/fox#head")


def test_it_ends_after_three_minutes_and_its_waits_are_short(player, tmp_path):
    start_film(player)
    for _ in range(3):
        player.tap("cuckoo_clock")
        player.wait(59)
    assert "film.stop" in player.buttons()
    player.wait(8)
    assert "camera" in player.buttons() and 10 < films(player)[0].seconds < 30


def test_watching_pauses_starts_again_sounds_and_changes_nothing(player, monkeypatch):
    ring_and_sit(player)
    leave_pages(player)
    before, played = player.saved(), []
    send = player._game.engine.outbox.send
    monkeypatch.setattr(
        player._game.engine.outbox, "send", lambda one: (played.append(one), send(one))
    )
    for _ in range(2):
        open_film(player)
        player.tap((640, 600))
        still = player.places("host:cast/bunny#head")
        player.wait(3)
        assert player.places("host:cast/bunny#head") == still and still[0][0] < 600
        player.press_button("film.play")
        player.wait(3.6)
        assert player.places("host:cast/bunny#head")[0][0] > 1000
        press(player, "film.pause", "film.again")
        assert player.places("host:cast/bunny#head")[0][0] < 600
    heard = [one.file.read_bytes() for one in played if isinstance(one, Play)]
    assert CUCKOO.read_bytes() in heard and any(one.startswith(b"OggS") for one in heard)
    assert player.saved() == before


def test_it_plays_on_another_device_without_its_pack_and_its_pet(player):
    cat = pets.make(player, species="kitten", breed="tuxedo")
    start_film(player)
    player.drag(cat, "waiting_chair_1")
    end_film(player)
    as_parent(player, "send_home", "send_home.all", "send_home.go", "send_home.yes")
    wanted = all_it_shows(player)
    as_parent(player, "export.all")
    with Player(["garden"]) as other:
        for _ in range(2):
            take_in(other, player.exported[-1][1])
        assert all_it_shows(other) == wanted and "floor0:reception" in wanted
        assert len(films(other)) == 1


def test_films_share_their_files_and_the_last_to_go_takes_them_along(player, tmp_path):
    ring_and_sit(player)
    player.drag("bunny_f", "waiting_chair_1")
    first = sum(one.stat().st_size for one in stored(tmp_path))
    ring_and_sit(player)
    assert sum(one.stat().st_size for one in stored(tmp_path)) - first < 100_000
    newest = all_it_shows(player)
    as_parent(player, "films", "films/1", "films.delete", "films.delete.yes")
    player.restart()
    assert all_it_shows(player) == newest and len(stored(tmp_path, ".film")) == 1
    as_parent(player, "films", "films.delete", "films.delete.yes")
    assert stored(tmp_path) == []


@pytest.mark.parametrize("cut", ["lock screen", "kill", "full disk"])
def test_a_film_that_is_cut_short_keeps_what_it_had(player, tmp_path, cut):
    start_film(player)
    player.drag("bunny_f", "waiting_chair_3")
    for _ in range(4):
        player.tap("cuckoo_clock")
        player.wait(0.8)
    if cut == "lock screen":
        player.close()
    elif cut == "full disk":
        with full_disk():
            player.wait(7)
            assert "camera" in player.buttons()
    with Player(FLOORS, tmp_path / "ours.json") as later:
        open_film(later)
        later.wait(2.5)
        assert later.places("host:cast/bunny#head")[0][0] > 1000


@pytest.mark.parametrize("ending", [".reel", ".picture", ".sound", ".jpg", ".film"])
def test_damaged_files_cost_only_themselves(player, tmp_path, ending):
    ring_and_sit(player)
    player.close()
    (damaged := stored(tmp_path, ending)[-1]).write_bytes(b"[not what it was")
    player.restart()
    if ending == ".film":
        press(player, "elevator", "book")
        assert "film/0" not in player.buttons() and damaged.exists()
    else:
        assert "cast/fox#head" in all_it_shows(player)


def test_a_picture_in_a_film_can_name_no_file():
    def kept(markup):
        fields = {"box": [0, 0, 9, 9], "backdrop": False, "names": [], "markup": markup}
        return images_from(zlib.compress(json.dumps(fields).encode()))

    assert kept('<use href="#a"/><image href="data:image/png;base64,AA"/>')
    for address in ('href="/etc/a.png"', "xlink:href = 'a.png'", 'href="data:image/svg+xml,a"'):
        assert kept(f"<image {address}/>") is None


def test_deleting_a_drawing_names_its_film_and_a_report_holds_none_of_it(player, tmp_path, capsys):
    doll = add_drawing(player, blob(0))
    as_parent(player, "send_home", "send_home.all", "send_home.go")
    assert "Films" not in said(player)
    start_film(player)
    player.drag(doll, "waiting_chair_1")
    end_film(player)
    all_it_shows(player)
    as_parent(player, "send_home", "send_home.all", "send_home.go")
    assert "Films that still show it" in said(player)
    ask(player)
    report = save_report(player, tmp_path)
    assert len(unzipped(report.read_bytes())["recording.jsonl"]) < 150_000
    assert "as it was recorded" in replayed(report, capsys)[0]


def test_the_book_has_photos_and_films_in_order_and_its_camera_takes_a_photo(player):
    press(player, "elevator", "book", "book.camera")
    player.wait(2)
    assert len(player.album()) == 1 and "camera" in player.buttons()
    for _ in range(2):
        start_film(player)
        end_film(player)
    press(player, "elevator", "book")
    assert {"film/0", "book.camera"} <= set(player.buttons())
    player.press_button("book.back")
    player.wait(1)
    assert "film/1" in player.buttons() and "album:1" in player.pictures()


def test_a_video_has_the_films_length_pictures_and_sound(player, tmp_path, need):
    end = Image.open(ring_and_sit(player, lambda: player.screenshot(tmp_path / "end.png")))
    as_parent(player, "films", "films.export")
    name, data = player.exported[-1]
    assert name.endswith(".mp4") and "films.export" in player.buttons()
    (file := tmp_path / name).write_bytes(data)
    assert_shows_ring_and_sit(need, file, films(player)[0].seconds, end, CUCKOO)


def test_without_pyav_the_page_says_what_to_install(player, monkeypatch):
    monkeypatch.setattr(video, "can_make_videos", lambda: False)
    start_film(player)
    end_film(player)
    as_parent(player, "films", "films.export")
    assert "pip install av" in said(player) and not player.exported


def test_a_recording_becomes_a_video_with_no_buttons(tmp_path, need):
    with Player(["floor0"], size=(800, 500)) as player:
        player.drag("bunny_f", "waiting_chair_3")
        player.wait(1)
        ask(player)
        report = save_report(player, tmp_path)
    file = tmp_path / "play.mp4"
    assert main(["replay", str(report), "--video", str(file)]) == 0
    codecs, length = probe(need, file)
    frames = frames_of(need, file)
    assert codecs == ["h264", "aac"] and 1.3 < length < 2
    assert abs(frames[-1] - frames[0])[80:120, 255:285].mean() > 15  # She sits on the chair.
    assert frames[0, 5:22, 5:22].min() > 120  # No button's outline.
