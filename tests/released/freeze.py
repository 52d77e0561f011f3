"""Made the folder 830992c/. It is no test, and runs only on that commit:

    PYTHONPATH=OLD/tests OLD_PYTHON tests/released/freeze.py OLD OUT

OLD is a checkout of the commit, and OLD_PYTHON has it installed.
"""

import base64
import json
import os
import runpy
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from unittest.mock import patch

import pygame

from cozypaw_host._cli.main import main
from cozypaw_host._game import open_catalogue
from cozypaw_host._shells.desktop.window import Shell
from cozypaw_host._shells.files import FileStore
from cozypaw_host.testing import Player
from support import browser, family, gate, photos
from support.twin import FLOORS, Twin

OLD, OUT = map(Path, sys.argv[1:])
SCRATCH = Path(tempfile.mkdtemp())
os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
os.environ |= {"XDG_DATA_HOME": str(SCRATCH), "XDG_STATE_HOME": str(SCRATCH / "log")}
SMALL = (640, 360)  # So that the album's photos are small files.
CUT_OFF = '{"version": 2, "characters": {"bunny_f": {"posi'
WATCH_WORDS = """{
  window.written = new Set();
  const { prototype } = CanvasRenderingContext2D, { fillText } = prototype;
  prototype.fillText = function (text, ...at) {
    written.add(text);
    fillText.call(this, text, ...at);
  };
}"""
READ_ALL = """async () => {
  const done = (request) => new Promise((ok) => (request.onsuccess = () => ok(request.result)));
  const database = await done(indexedDB.open("cozypaw /"));
  const table = database.transaction("files").objectStore("files");
  const [keys, values] = await Promise.all([done(table.getAllKeys()), done(table.getAll())]);
  const text = (bytes) => btoa(Array.from(bytes, (one) => String.fromCharCode(one)).join(""));
  return keys.flatMap((key, i) => (key === "#owner" ? [] : [[key, text(values[i])]]));
}"""


def press(player, *buttons):
    for button in buttons:
        player.press_button(button)


def make_pet(player, **looks):
    press(player, "elevator", "maker")
    for trait, option in looks.items():
        press(player, f"tab/{trait}", f"{trait}/{option}")
    press(player, "done")
    player.wait(1.5)
    return [figure for figure in player.find("figure") if figure.added][-1]


def exports():
    """An earlier hospital, and the family's present one."""
    with Player(FLOORS) as player:
        make_pet(player, species="owl", fur="mint")
        family.add_drawing(player, photos.as_file(photos.tadpole(), "PNG"))
        yield family.export(player)
    with Player(FLOORS, seed=1) as player:
        bear = make_pet(player, species="bear", markings="spots", ears="lop", eyes="stars")
        player.drag(bear, "waiting_chair_2")
        player.drag(player.take("number_ticket"), player.hand(bear, "left"))
        family.add_drawing(player)
        player.choose("kitten_f", "SICK")
        player.go("floor1/lab")
        puppy = make_pet(player, species="puppy", fur="mint", clothes="dress")
        player.choose(puppy, "TIRED")
        player.go("floor2/delivery")
        player.choose(player.bring("bunny_f"), "PREGNANT")
        player.drag("bunny_f", "delivery_bed")
        player.wait(8)
        baby = player.find("baby")[0]
        player.drag(player.take("diaper"), baby)
        player.drag(baby, "baby_scale")
        player.tap("tulip_lamp")
        player.wait(10)
        player.go("floor0/reception")
        yield family.export(player)


def live(device, earlier, present):
    """The same days on a desktop and in a browser."""
    make_pet(device, species="fox", eyes="hearts")
    device.open_parents_page()
    press(device, "reset", "reset.yes")
    for file in (earlier, present):
        device.open_parents_page()
        device.import_file(file)
        press(device, "import.yes")
        device.wait(1)
        for arrow in ("right", "left"):  # Play, or the kept copy is judged not worth keeping.
            press(device, arrow)
        device.drag("fox_doctor", (600, 690))
    for arrow in ("right", "left"):
        family.take_photo(device)
        press(device, arrow)
    device.damage()
    family.choose_hospital(device, 2)
    make_pet(device, species="guinea_pig", markings="spots")
    family.take_photo(device)
    device.open_parents_page()
    press(device, "speed.2", "calm.on", "language.de")
    family.leave_pages(device)
    device.wait(1)


class Desktop(Player):
    open_parents_page = gate.open_parents_page

    def import_file(self, file):
        press(self, "import")
        self.pick_file(file)

    def damage(self):
        self.close()
        (SCRATCH / "cozypaw" / "hospital-1.json").write_text(CUT_OFF)
        self._start()


class Browser(Twin):
    def press_button(self, name):
        super().press_button(name)
        self.wait(0.2)
        self.catch_up()
        self.tablet.picture()

    def open_parents_page(self):
        """The two gates ask different questions."""
        page = self.tablet.page
        page.evaluate("written.clear()")
        press(self, "settings", "parents")
        for key in (*str(gate.answer(page.evaluate("[...written]"))), "Enter"):
            page.keyboard.press(key)
        for key in (*str(gate.answer(self.words())), "enter"):
            self.key(key)

    def import_file(self, file):
        with self.tablet.page.expect_file_chooser() as chooser:
            press(self, "import")
        chooser.value.set_files({"name": "a.zip", "mimeType": "application/zip", "buffer": file})
        self.tablet.page.wait_for_timeout(2000)
        self.pick_file(file)

    def damage(self):
        self.catch_up()
        self.tablet.page.wait_for_timeout(3000)
        self.tablet.store("hospital-1", CUT_OFF)
        self.tablet.reload()
        self.restart()


def zipped(name, files):
    with zipfile.ZipFile(OUT / name, "w", zipfile.ZIP_DEFLATED) as archive:
        for member, data in sorted(files):
            archive.writestr(member, data)


def below(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return [(path.relative_to(folder).as_posix(), path.read_bytes()) for path in files]


def freeze_family():
    earlier, present = exports()
    (OUT / "export.zip").write_bytes(present)
    store = FileStore.of_user()
    store.claim()
    with patch.object(FileStore, "at", return_value=store), Desktop(FLOORS, size=SMALL) as desktop:
        live(desktop, earlier, present)
    zipped("data-folder.zip", below(SCRATCH / "cozypaw"))

    assert main(["build", "web", "--out", str(SCRATCH / "web")]) == 0
    with browser.Site(SCRATCH / "web") as site, browser.launch("/usr/bin/chromium") as chromium:
        viewport = dict(zip(("width", "height"), SMALL, strict=True))
        context = chromium.new_context(**browser.TABLET | {"viewport": viewport})
        context.add_init_script(WATCH_WORDS)
        tablet = browser.Tablet(context, site.url, held_clock=True)
        with Browser(tablet) as twin:
            live(twin, earlier, present)
            twin.catch_up()
        tablet.page.wait_for_timeout(3000)
        stored = tablet.page.evaluate(READ_ALL)
    zipped("web-keys.zip", [(key, base64.b64decode(text)) for key, text in stored])


def freeze_recording():
    """In the real shell, from a used save: a drag, a ticket, a photo and a key."""
    save = SCRATCH / "recorded.json"
    with Player(FLOORS, save, size=SMALL) as player:
        player.choose("bunny_f", "SICK")
        player.restart()
        taps = (player.where("queue_machine"), player.button("camera"))
        ways = [(player.where("kitten_f"), player.spot("waiting_chair")), *((p, p) for p in taps)]

    def loop(shell):
        kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP)
        for start, end in ways:
            for kind, (x, y) in zip(kinds, (start, end, end), strict=True):
                shell.turn([pygame.event.Event(kind, pos=(x / 2, y / 2), button=1)], 0.023)
            for _ in range(8):
                shell.turn([], 0.2)
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            shell.turn([pygame.event.Event(kind, key=pygame.K_RIGHT, mod=0)], 0.2)
        shell.close()

    with patch.object(Shell, "run", loop):
        options = ["--size", "640x360", "--save", str(save)]
        assert main([*options, "--record", str(OUT / "recording.jsonl")]) == 0


def freeze_names():
    catalogue, _ = open_catalogue(FLOORS)
    host = OLD / "assets" / "cozypaw_assets"
    pictures = sorted(f"host:{p.parent.name}/{p.stem}" for p in host.glob("*/*.svg"))
    sounds = {
        name: sorted((pack.files / "sounds").iterdir()) for name, pack in catalogue.packs.items()
    }
    names = {
        "rooms": {
            name: {
                put.name or put.kind.rpartition(":")[2]: [
                    *catalogue.find_kind(put.kind, room.pack).spots
                ]
                for put in room.furniture
            }
            for name, room in catalogue.rooms.items()
        },
        "kinds": {name: type(kind.declared).__name__ for name, kind in catalogue.kinds.items()},
        "figures": [*catalogue.figures],
        "sounds": {name: [file.stem for file in files] for name, files in sounds.items()},
        "pictures": {
            name: [part for part in catalogue.drawing(name).parts if part[:1] not in ("", "_")]
            for name in pictures
        },
        "buttons": {},
    }
    tabs = ("species", "fur", "markings", "ears", "eyes", "clothes", "age")
    ways = ["", "right", "elevator", "elevator hospitals", "settings", "settings parents"]
    ways += [f"elevator maker tab/{tab}" for tab in tabs] + ["TAP:chest", "TAP:kitten_f"]
    pages = ("", "reset", "reset reset.yes PARENTS", "album", "album photo/1", "send_home")
    ways += [f"camera elevator maker done PARENTS {page}".strip() for page in pages]
    follow = runpy.run_path(Path(__file__).parents[1] / "support" / "ways.py")["follow"]
    for way in ways:
        with Player(FLOORS) as player:
            follow(player, way)
            # A made pet's id depends on how many things the hospital starts with.
            names["buttons"][way] = [one for one in player.buttons() if "figure/" not in one]
    tables = (
        f'"{key}": ' + json.dumps(table).replace("], ", "],\n  ").replace("}, ", "},\n  ")
        for key, table in names.items()
    )
    (OUT / "names.json").write_text("{\n" + ",\n".join(tables) + "\n}\n")
    surface = runpy.run_path(Path(__file__).parents[1] / "support" / "surface.py")
    (OUT / "api.txt").write_text(surface["stub"]())
    sources = ["examples", ":!*/sounds/*", ":!*.png"]
    archive = ["git", "archive", "-o", OUT.resolve() / "examples.zip", "HEAD", *sources]
    subprocess.run(archive, cwd=OLD, check=True)


freeze_names()
freeze_recording()
freeze_family()
