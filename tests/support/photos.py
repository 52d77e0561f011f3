"""Phone photos of children's drawings, made up with all that is wrong with real ones."""

import io
import math
import random

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

PHONE = (3000, 4000)
SECRET = "Taken at 12 Burrow Lane"
ORANGE, BLUE, RED, GREEN = (235, 120, 30), (50, 100, 205), (215, 45, 60), (60, 160, 70)
YELLOW, BLACK, PENCIL = (250, 215, 60), (40, 36, 40), (135, 135, 140)
TABLES = {"wood": (176, 124, 78), "dark": (52, 50, 56), "white": (244, 244, 242)}
_SHEET = (750, 1000)


class Crayon:
    """Draws on a sheet of 750 x 1000 with an unsteady hand."""

    def __init__(self, seed=1):
        self.sheet = Image.new("RGB", _SHEET, "white")
        self._draw, self._random = ImageDraw.Draw(self.sheet), random.Random(seed)

    def line(self, points, colour, width=8):
        shaky = [tuple(v + self._random.uniform(-3, 3) for v in point) for point in points]
        self._draw.line(shaky, colour, width, "curve")

    def ring(self, x, y, rx, ry, colour, width=8, arcs=((0, 360),)):
        for start, end in arcs:
            turns = [math.radians(degrees) for degrees in range(start, end + 1, 10)]
            self.line([(x + rx * math.cos(t), y + ry * math.sin(t)) for t in turns], colour, width)

    def scribble(self, x, y, rx, ry, colour, pitch=7):
        rows = range(-ry + 2, ry, pitch)
        ends = [(rx * math.sqrt(1 - (dy / ry) ** 2) * (-1) ** i, dy) for i, dy in enumerate(rows)]
        self.line([(x + dx, y + dy - dx * 0.2) for dx, dy in ends], colour, 10)


def cat():
    """An uncoloured head whose outline has three gaps, a blue dress, and a sun in the corner."""
    crayon = Crayon()
    crayon.ring(375, 330, 140, 120, ORANGE, arcs=((0, 110), (130, 250), (270, 340)))
    crayon.line([(262, 255), (255, 140), (335, 212)], ORANGE)
    crayon.line([(420, 212), (500, 135), (492, 262)], ORANGE)
    for x, side in ((325, -1), (425, 1)):
        crayon.scribble(x, 305, 11, 14, BLACK, 4)
        crayon.line([(x + side * 55, 520), (x + side * 160, 470)], ORANGE)
        crayon.ring(x + side * 178, 460, 20, 20, ORANGE)
        crayon.line([(x, 725), (x + side * 8, 850), (x + side * 60, 855)], ORANGE)
    crayon.ring(375, 350, 55, 45, RED, arcs=((20, 160),))
    crayon.scribble(375, 590, 115, 130, BLUE)
    crayon.ring(375, 590, 122, 137, BLUE)
    crayon.scribble(660, 85, 36, 36, YELLOW)
    return crayon.sheet


def tadpole():
    """Thin pencil: a head on legs that do not quite meet it."""
    crayon = Crayon(2)
    crayon.ring(375, 380, 190, 180, PENCIL, 3, arcs=((-60, 280),))
    for side in (-1, 1):
        crayon.ring(375 + side * 70, 330, 24, 28, PENCIL, 3)
        crayon.line(
            [(375 + side * 70, 572), (375 + side * 85, 830), (375 + side * 140, 835)], PENCIL, 3
        )
        crayon.line([(375 + side * 205, 400), (375 + side * 290, 330)], PENCIL, 3)
    crayon.ring(375, 410, 100, 70, PENCIL, 3, arcs=((10, 170),))
    return crayon.sheet


def caterpillar():
    """Wide, coloured in without outlines, and small on its sheet."""
    crayon = Crayon(3)
    for i, colour in enumerate((GREEN, YELLOW, GREEN, BLACK, RED)):
        x, y = 235 + i * 70, 520 - i % 2 * 22 - (i == 4) * 45
        crayon.scribble(x, y, 42, 46, colour, 5)
        crayon.line([(x, y + 40), (x - 6, y + 78)], BLACK, 5)
    crayon.line([(490, 390), (505, 440), (525, 440), (548, 392)], BLACK, 5)
    crayon.scribble(528, 468, 6, 8, BLACK, 4)
    return crayon.sheet


def stick_figure(radio=False):
    """One line for its trunk and each limb. The radio stands by itself, on the right."""
    crayon = Crayon(4)
    crayon.ring(300, 240, 85, 90, BLACK)
    for side in (-1, 1):
        crayon.scribble(300 + side * 32, 220, 8, 10, BLUE, 4)
        crayon.line([(300, 410), (300 + side * 110, 450), (300 + side * 190, 540)], BLACK)
        crayon.line([(300, 610), (300 + side * 80, 830), (300 + side * 125, 835)], BLACK)
    crayon.ring(300, 255, 42, 36, RED, arcs=((20, 160),))
    crayon.line([(300, 330), (300, 610)], BLACK)
    if radio:
        crayon.line([(500, 730), (640, 730), (640, 830), (500, 830), (500, 730)], GREEN)
        crayon.scribble(570, 780, 55, 36, GREEN)
    return crayon.sheet


def dog():
    """Coloured in, on four legs, with its head on the right and its tail up."""
    crayon = Crayon(5)
    crayon.scribble(340, 520, 175, 85, ORANGE, 5)
    crayon.scribble(550, 410, 85, 80, ORANGE, 5)
    for x in (215, 290, 395, 470):
        crayon.line([(x, 550), (x, 720)], ORANGE, 30)
    crayon.line([(215, 513), (120, 440), (100, 360)], ORANGE, 20)
    crayon.line([(520, 350), (500, 280)], ORANGE, 26)
    for x in (525, 585):
        crayon.scribble(x, 395, 8, 10, BLACK, 4)
    crayon.ring(555, 420, 32, 28, BLACK, 6, arcs=((20, 160),))
    return crayon.sheet


def teddy():
    """Coloured in, with round ears, and thick limbs of which the legs nearly touch."""
    crayon = Crayon(6)
    crayon.scribble(375, 300, 125, 115, ORANGE, 5)
    crayon.scribble(375, 560, 125, 160, ORANGE, 5)
    for side in (-1, 1):
        crayon.scribble(375 + side * 100, 190, 42, 42, ORANGE, 5)
        crayon.line([(375 + side * 90, 480), (375 + side * 235, 590)], ORANGE, 62)
        crayon.line([(375 + side * 55, 680), (375 + side * 62, 860)], ORANGE, 72)
        crayon.scribble(375 + side * 48, 280, 11, 13, BLACK, 4)
    crayon.ring(375, 320, 45, 40, BLACK, arcs=((20, 160),))
    return crayon.sheet


def blob():
    crayon = Crayon(7)
    crayon.scribble(375, 500, 190, 160, GREEN, 5)
    return crayon.sheet


def ruled(sheet, colour=(150, 180, 225), *, pitch=30, squared=False, turn=0):
    """On a page of an exercise book, with a red margin that passes through the drawing."""
    page = Image.new("RGB", (2400, 2400), "white")
    draw = ImageDraw.Draw(page)
    for at in range(0, 2400, 2 * pitch):
        draw.line([(0, at), (2400, at)], colour, 3)
        if squared:
            draw.line([(at, 0), (at, 2400)], colour, 3)
    draw.line([(870, 0), (870, 2400)], (225, 95, 105), 4)
    page = page.reduce(2).rotate(turn, Image.Resampling.BICUBIC).crop((225, 100, 975, 1100))
    return ImageChops.multiply(sheet, page)


def blank():
    return Crayon().sheet


def photograph(sheet, *, table="wood", shadow=0.55, size=PHONE, seed=0):
    """A JPEG file as a phone writes it: lying on its side, with EXIF data that says so."""
    noise = np.random.default_rng(seed)
    scene = _on_table(_on_paper(sheet, noise), table, noise)
    y, x = np.mgrid[0 : 1 : _SHEET[1] * 1j, 0 : 1 : _SHEET[0] * 1j].astype(np.float32)
    lamp = (0.8 - 0.1 * y - 0.25 * ((x - 0.5) ** 2 + (y - 0.5) ** 2))[..., None]
    dark = np.clip((y - 0.75 + 0.5 * x + 0.03 * np.sin(9 * x)) / 0.03, 0, 1)[..., None]
    # A warm lamp, and a shadow lit by the blue of the window.
    light = lamp * (1, 0.97, 0.91) * (1 - dark * (1 - shadow) * np.array((1.04, 1, 0.93)))
    seen = np.clip(scene * light + noise.normal(0, 2.5, scene.shape), 0, 255).astype(np.uint8)
    lying = Image.fromarray(seen).transpose(Image.Transpose.ROTATE_90)
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = 6, SECRET
    return as_file(lying.resize(size[::-1], Image.Resampling.BILINEAR), "JPEG", exif=exif)


def _on_paper(sheet, noise):
    """Wax misses the dips in the paper's grain, and crumbs lie about."""
    sheet = sheet.copy()
    for x, y, size in noise.uniform((0, 0, 1), (*_SHEET, 6), (40, 3)):
        ImageDraw.Draw(sheet).ellipse((x, y, x + size, y + size), (110, 95, 85))
    wax = 255 - np.asarray(sheet.filter(ImageFilter.GaussianBlur(0.7)), np.float32)
    grain = np.clip(noise.normal(0.85, 0.25, (*wax.shape[:2], 1)), 0.1, 1)
    return Image.fromarray((250 - wax * grain * 0.97).astype(np.uint8))


def _on_table(sheet, table, noise):
    if table is None:
        return np.asarray(sheet, np.float32)
    streaks = Image.fromarray(noise.uniform(0, 255, (160, 5)).astype(np.uint8)).resize(_SHEET)
    figured = 1 - np.asarray(streaks)[..., None] / 255 * (0.02 if table == "white" else 0.3)
    scene = Image.fromarray((figured * TABLES[table]).astype(np.uint8))
    askew = sheet.convert("RGBA").resize((640, 880)).rotate(4, Image.Resampling.BICUBIC, True)
    edge = askew.getchannel("A").filter(ImageFilter.GaussianBlur(2)).point(lambda v: v * 0.45)
    scene.paste((30, 25, 25), (27, 41), edge)
    scene.paste(askew, (25, 38), askew)
    return np.asarray(scene, np.float32)


def as_file(image, format, **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()
