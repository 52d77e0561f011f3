"""Art straight from Inkscape, Illustrator, Figma and Krita."""

import io
import re

import pytest
import resvg_py
from PIL import Image

from cozypaw_host._core.art.drawing import Drawing
from cozypaw_host._core.art.images import Images
from cozypaw_host._tools.cli.main import main
from cozypaw_host.testing import Player
from support.exported import SAMPLES, SCALE, images_of, pixels, share_that_differs
from support.packs import yard

INKSCAPE = 'xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"'
A4 = f'{INKSCAPE} width="210mm" height="297mm" viewBox="0 0 210 297"'
FIGMA = 'width="100" height="80" viewBox="0 0 100 80" fill="none"'
INCH = '<rect x="80" y="130" width="25.4" height="25.4"/>'
BLOCK = '<rect width="100" height="80" fill="red"/>'


def svg(root, content):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {root}>{content}</svg>'


def read(root, content):
    return Drawing("test", svg(root, content).encode())


def near(box):
    return pytest.approx(box, abs=0.6)


@pytest.mark.parametrize("name", SAMPLES)
def test_it_has_its_size_and_stands_on_the_middle_of_its_lower_edge(name):
    assert Drawing(name, SAMPLES[name]).box == near((-50, -80, 50, 0))


@pytest.mark.parametrize("name", SAMPLES)
def test_its_parts_together_look_as_the_file_does(name):
    whole = re.sub(r'<circle[^>]*label="pivot"/>', "", SAMPLES[name].decode())
    whole = re.sub(r"fill:color\(.*?\);", "", whole)
    png = resvg_py.svg_to_bytes(svg_string=whole, width=100 * SCALE, dpi=96, skip_system_fonts=True)
    wanted = Image.open(io.BytesIO(bytes(png))).convert("RGBA")
    drawn = Image.new("RGBA", wanted.size)
    for part, image in images_of(name):
        left, top, _, _ = image.pixel_box(SCALE)
        x, y = (round(SCALE * (at + by)) for at, by in zip(part.pivot, (50, 80), strict=True))
        drawn.alpha_composite(pixels(image.svg(SCALE)), (x + left, y + top))
    assert len(wanted.getcolors(10**6)) > 50 and share_that_differs(drawn, wanted) < 0.006


@pytest.mark.parametrize("name", sorted(SAMPLES.keys() - {"krita"}))
def test_layers_are_parts_under_their_labels(name):
    parts = Drawing(name, SAMPLES[name]).parts
    assert list(parts) == ["case", "needle", "lamp_on"]
    assert [part.hidden for part in parts.values()] == [False, False, name != "figma"]
    assert parts["needle"].pivot == near((18, -19.5)) and parts["needle"].box.width < 30


def test_a_thing_from_inkscape_is_touched_on_its_picture_and_shows_a_hidden_layer(install, capsys):
    lamp = """
        class Lamp(Behaviour):
            def tapped(self, thing): thing.set(on=True)
            def draw(self, thing, sketch):
                sketch.pose("layer2", turn=20)
                if thing.get("on"): sketch.show("lamp on")
    """
    kinds, things = (
        'Furniture("meter", behaviours=[Lamp()])',
        'furniture=[Put("meter", (640, 300))]',
    )
    install("lab", yard(kinds, things, lamp), art={"meter": SAMPLES["inkscape"].decode()})
    with Player(["lab"]) as player:
        for beside in ((575, 260), (705, 260), (640, 200), (640, 325)):
            player.tap(beside)
        assert "lab:meter#lamp_on" not in player.pictures()
        player.tap((600, 230))
        assert "lab:meter#lamp_on" in player.pictures()


def test_check_finds_no_mistake_in_any_of_them(install, capsys):
    kinds = ", ".join(f"Item({name!r})" for name in SAMPLES)
    install("lab", yard(kinds), art={name: data.decode() for name, data in SAMPLES.items()})
    assert main(["check", "lab"]) == 0
    assert capsys.readouterr().out == "lab: no mistakes found\n"


@pytest.mark.parametrize(
    ("root", "content", "box"),
    [
        (A4, INCH, (-48, -96, 48, 0)),
        (A4, f'<g id="layer1" transform="matrix(.5 0 0 .5 9 9)">{INCH}</g>', (-24, -48, 24, 0)),
        ('width="1in" height="1in" viewBox="0 0 100 80"', BLOCK, (-48, -76.8, 48, 0)),
        ('width="100" height="80"', BLOCK, (-50, -80, 50, 0)),
        (f'{INKSCAPE} width="100%" viewBox="0 0 100 80"', BLOCK, (-50, -80, 50, 0)),
        (FIGMA, '<rect x="20" y="20" width="40" height="55" fill="red"/>', (-30, -60, 10, -5)),
        (FIGMA, f'{BLOCK}<circle id="origin" cx="50" r="3" fill="red"/>', (-50, 0, 50, 80)),
        ('viewBox="0 0 100 80"', f'{BLOCK}<circle id="origin" cy="80"/>', (0, -80, 100, 0)),
        (FIGMA, f'<path id="Shadow" d="M0 0h200v99z" fill="red"/>{BLOCK}', (-50, -80, 50, 0)),
    ],
)
def test_the_size_and_the_origin_follow_from_the_page(root, content, box):
    drawing = read(root, content)
    assert drawing.box == near(box) and not drawing.is_background


@pytest.mark.parametrize(
    ("root", "content", "box"),
    [
        ('viewBox="0 0 100 80"', BLOCK, (0, 0, 100, 80)),
        ('width="200" height="160" viewBox="0 0 100 80"', BLOCK, (0, 0, 100, 80)),
        (f'{INKSCAPE} width="99mm" height="99mm" viewBox="-9 -9 120 99"', BLOCK, (0, 0, 100, 80)),
        (A4, f'<g id="a" transform="translate(-50 -80)">{BLOCK}</g>', (-50, -80, 50, 0)),
    ],
    ids=["by hand", "by hand, with a size", "edited in Inkscape", "about the page's corner"],
)
def test_art_that_was_drawn_about_its_origin_keeps_its_size_and_place(root, content, box):
    assert read(root, content).box == near(box)


def test_a_hand_written_part_keeps_its_id_and_pivot_after_a_visit_to_inkscape():
    layers = (
        f'<g id="front" inkscape:label="Blanket" transform="translate(0 -9)">{BLOCK}</g>'
        f'<g id="layer7" inkscape:label="on" style="display:none">{BLOCK}</g>'
    )
    drawing = read(f'{INKSCAPE} viewBox="-9 -9 120 99"', layers)
    found = [(name, part.pivot, part.hidden) for name, part in drawing.parts.items()]
    assert found == [("front", (0, -9), False), ("on", (0, 0), True)]
    assert drawing.aliases["layer7"] == "on"


@pytest.mark.parametrize(
    ("root", "view"),
    [
        ('width="338.66666mm" height="254mm" viewBox="0 0 338.66666 254"', (0, -120, 1280, 840)),
        ('width="1280" height="960" viewBox="0 0 1280 960" fill="none"', (0, -120, 1280, 840)),
        ('width="338.66666mm" height="190.5mm" viewBox="0 0 338.66666 190.5"', (0, 0, 1280, 720)),
        (f'{INKSCAPE} width="1280mm" height="720mm" viewBox="0 0 1280 720"', (0, 0, 1280, 720)),
    ],
)
def test_a_page_of_a_rooms_size_is_a_background(root, view):
    drawing = read(root, f'<g id="wall">{BLOCK}</g>')
    assert drawing.is_background and drawing.view == near(view)


def test_a_dot_called_grip_is_a_point_and_a_handle_called_so_is_drawn():
    dot = read(FIGMA, f'{BLOCK}<g id="grip"><circle cx="10" cy="70" r="3" fill="red"/></g>')
    assert dot.points == {"grip": (-40, -10)} and "grip" not in dot.parts
    handle = read(FIGMA, f'{BLOCK}<path id="grip" d="M0 0h9v9z" fill="red"/>')
    assert "grip" in handle.parts and not handle.points


def test_two_layers_of_one_label_are_both_drawn():
    layers = "".join(f'<g id="layer{n}" inkscape:label="dot">{INCH}</g>' for n in (1, 2))
    assert list(read(A4, layers).parts) == ["dot", "layer2"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_encoding_makes_no_difference(encoding):
    data = svg(A4, f'<g id="layer1" inkscape:label="Tür">{INCH}</g>').encode(encoding)
    assert Drawing("test", data).parts["Tür"].box == near((-48, -96, 48, 0))


@pytest.mark.parametrize("root", [FIGMA, 'viewBox="-9 -9 99 99"'])
def test_a_linked_bitmap_is_never_read(root, tmp_path):
    Image.new("RGB", (9, 9), "blue").save(tmp_path / "a.png")
    (part,) = read(root, f'<image width="9" height="9" href="{tmp_path}/a.png"/>').parts.values()
    assert pixels(Images().of(((part, ()),)).svg(1)).getbbox() is None


def test_stored_measures_spare_all_measuring(monkeypatch):
    measures = {}
    box = Drawing("krita", SAMPLES["krita"], measures).box
    monkeypatch.delattr("cozypaw_host._core.art.bounds.outlines")
    assert Drawing("krita", SAMPLES["krita"], measures).box == box
