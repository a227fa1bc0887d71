import hashlib
import io
import os
import re
from collections import Counter
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

import pytest
import resvg_py
from PIL import Image, ImageChops, ImageOps

from deckgen.text.fonts import BUNDLED_FONTS
from tests.decks import both_games, heads, pool
from tests.support import (
    HOME_PDF,
    STARTER,
    block,
    build,
    contents,
    deck,
    deckgen,
    difference,
    face,
    process,
    render,
    texts,
    write,
)


@pytest.mark.slow
@pytest.mark.parametrize("variant", ["normal", "mirrored"])
def test_every_card_has_a_front_and_a_back(small, variant):
    cards = [card for file in small.files(".pdf", target="home", variant=variant) for card in file["cards"]]
    for side in ("front", "back"):
        kinds = Counter(card["kind"] for card in cards if card["side"] == side)
        assert kinds == {"blueprint": 3, "cheat": 2, "muddle": 1, "head": 9}


def test_svg_sheets_hold_the_cards_of_the_pdf(small):
    pdf, svg = (
        [card for file in small.files(kind, target="home") for card in file["cards"]] for kind in (".pdf", ".svg")
    )
    assert pdf and pdf == svg


def test_the_manifest_lists_exactly_what_is_there(small):
    on_disk = {
        path: hashlib.sha256(data).hexdigest()
        for path, data in contents(small.folder).items()
        if path != "manifest.json"
    }
    assert on_disk == {entry["path"]: entry["sha256"] for entry in small.files()}


@pytest.mark.slow
def test_another_process_writes_the_same_bytes(small):
    elsewhere = os.environ | {"PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo", "LC_ALL": "C"}
    process("build", write(both_games(), "copy.yaml"), "-o", "out", env=elsewhere).communicate()
    assert contents("out") == contents(small.folder)


@pytest.mark.sweep
@pytest.mark.parametrize("game", ["flip_or_flop", "heads_up"])
@pytest.mark.parametrize("page", [1, 2])
def test_svg_and_pdf_show_the_same_picture(small, game, page):
    svg = small.files(".svg", game=game, role="cards", variant="mirrored")[page - 1]["file"]
    png = resvg_py.svg_to_bytes(svg_path=str(svg), dpi=101.6, skip_system_fonts=True)
    drawn, pdf = Image.open(io.BytesIO(bytes(png))).convert("RGB"), small.sheets(game, "mirrored")["file"]
    assert difference(drawn, render(pdf, page)) < 3 < difference(drawn, render(pdf, 3 - page))


def test_svg_is_true_size(small):
    root = ElementTree.parse(small.files(".svg", role="cards")[0]["file"]).getroot()
    assert (root.get("width"), root.get("height"), root.get("viewBox")) == ("210mm", "297mm", "0 0 210 297")


def test_svg_needs_no_font(small):
    root = ElementTree.parse(small.files(".svg", role="cards")[0]["file"]).getroot()
    assert root.find(".//*[@aria-label='Step']") is not None and root.find(".//{*}text") is None


def both_variants(built, card_id, region):
    return (face(built.sheets(variant=variant), card_id).crop(region) for variant in ("normal", "mirrored"))


def test_a_mirrored_card_reflects_the_art(small):
    normal, mirrored = both_variants(small, "slide", (20, 64, 234, 280))
    assert difference(ImageOps.mirror(normal), mirrored) < 3 < difference(normal, mirrored)


def test_a_mirrored_card_keeps_its_title_readable(small):
    assert difference(*both_variants(small, "slide", (0, 0, 254, 58))) < 1


def test_only_mirrored_cards_have_the_badge(small):
    assert [texts(small.sheets(variant=v)["file"])[0].count("MIRRORED") for v in ("normal", "mirrored")] == [0, 6]


def test_mirror_text_reflects_the_whole_face():
    built = build(STARTER, *HOME_PDF, "--mirror-text")
    normal, mirrored = (
        face(built.sheets(variant=variant), "cat").crop((0, 0, 254, 310)) for variant in ("normal", "mirrored")
    )
    assert difference(ImageOps.mirror(normal), mirrored) < 3


def test_a_level_is_drawn_at_its_declared_scale():
    spec = deck([block("plank", 0)], [block("brick", 0)], levels=[{"number": 1, "scale_mm": 9}])
    sheets = build(spec | {"theme": {"furniture": {"grid": False}}}, *HOME_PDF).sheets()
    for card_id, units in (("t0", 3), ("t1", 2)):
        left, _, right, _ = (
            face(sheets, card_id, per_mm=10)
            .crop((60, 690, 575, 700))
            .getchannel("G")
            .point(lambda v: 255 * (v < 150))
            .getbbox()
        )
        assert (right - left) / 10 == pytest.approx(9 * units, abs=0.6)


def test_a_tower_without_a_name_is_headed_with_its_id():
    words = texts(build(deck({"id": "5-07", "blocks": [block("ramp", 0)]}), *HOME_PDF).sheets()["file"])[0]
    assert words.count("5-07") == 1 == words.count("Flip or Flop")  # the title is in the sheet's label alone


def test_the_grid_is_the_same_whether_lengths_are_in_cubes_or_millimetres():
    faces = []
    for unit in (30, 1):
        side = 30 / unit
        spec = deck([block("cube", 0)], unit_mm=unit, blocks=[{"shape": "cube", "colour": "red", "count": 2}])
        spec["flip_or_flop"]["shapes"] = {"cube": {"kind": "box", "width": side, "height": side}}
        faces.append(face(build(spec, *HOME_PDF).sheets(), "t0").crop((30, 70, 220, 200)))
    assert len(faces[0].getcolors()) > 1 and ImageChops.difference(*faces).getbbox() is None


def test_the_block_chart_is_true_size():
    chart = build(deck(blocks=pool(brick="blue")), *HOME_PDF).file(role="block-chart")["file"]
    above_the_labels = render(chart, per_mm=5).crop((0, 220, 1050, 382))
    left, top, right, bottom = above_the_labels.getchannel("R").point(lambda red: 255 * (red < 150)).getbbox()
    assert ((right - left) / 5, (bottom - top) / 5) == pytest.approx((60, 30), abs=0.8)


def test_the_block_chart_gives_each_size(small):
    assert "60 × 30 mm" in texts(small.file(role="block-chart", target="home")["file"])[0]


@pytest.mark.parametrize(
    ("game", "roles"),
    [("flip_or_flop", "team-token block-chart box builders-guide"), ("heads_up", "board stand-up-heads tokens box")],
)
def test_the_rest_of_the_box_is_there(small, game, roles):
    assert set(roles.split()) <= {entry["role"] for entry in small.files(".pdf", target="home", game=game)}


def test_the_builders_guide_has_every_tower(small):
    words = " ".join(texts(small.file(role="builders-guide")["file"]))
    assert re.findall("Step|Slide|Hut", words) == ["Step", "Slide", "Hut"]


def test_there_is_a_stand_up_strip_for_each_head(small):
    assert " ".join(texts(small.file(role="stand-up-heads", target="home")["file"])).count("Glue here") == 4


def test_the_token_sheet_has_a_whole_label_and_a_long_bar():
    words, _ = texts(build(heads(tokens=36), *HOME_PDF).file(role="tokens")["file"])
    assert "Print at 100%. Flip on the long edge." in words and "100 mm" in words


def test_a_board_with_an_even_number_of_columns_is_chequered(small):
    page = render(small.file(role="board", target="press")["file"], per_mm=1)
    middle_x, middle_y = page.width / 2, page.height / 2 + 11  # of the squares, which lie below the title
    first, second, third, fourth = (page.getpixel((middle_x + x, middle_y + y)) for y in (-8, 8) for x in (-8, 8))
    assert first == fourth != second == third


def test_a_board_too_big_for_the_paper_is_tiled_not_shrunk():
    board = build(heads(), *HOME_PDF, "--paper", "140x150mm").file(role="board")
    assert board["pages"] > 1 and "join" in board["how"]


def test_png_sheets_and_cards_record_their_resolution():
    built = build(STARTER, "--target", "home", "--format", "png", "--dpi", "100", "--only", "cat")
    for role, size in (("cards", (827, 1169)), ("card-image", (250, 350))):
        image = Image.open(built.files(".png", role=role)[0]["file"])
        assert image.size == size and image.info["dpi"] == pytest.approx((100, 100), abs=0.05)


@pytest.mark.slow
def test_text_is_kerned():
    def width(name):
        svg = build(
            deck({"name": name, "blocks": [block("cube", 0)]}), "--target", "home", "--format", "svg", "--only", "t0"
        )
        label = ElementTree.parse(svg.files(".svg")[0]["file"]).find(f".//*[@aria-label='{name}']")
        return float(label[1].get("x"))

    assert width("To") < width("Tk") - 20


def test_a_theme_sets_the_palette():
    sheets = build(deck([block("cube", 0)]) | {"theme": {"palette": {"level_1": "#123456"}}}, *HOME_PDF).sheets()
    assert face(sheets, "t0").getpixel((6, 200)) == (0x12, 0x34, 0x56)


def test_a_theme_sets_the_fonts(small):
    Path("mine.ttf").write_bytes((BUNDLED_FONTS / "FiraSans-SemiBold.ttf").read_bytes())
    sheets = build(deck([block("cube", 0)]) | {"theme": {"fonts": {"display": "mine.ttf"}}}, *HOME_PDF).sheets()
    assert [b"Playpen" in entry["file"].read_bytes() for entry in (small.sheets(), sheets)] == [True, False]


@pytest.mark.parametrize("kept", [0.001, 0.3, 0.6, 0.9])
def test_a_font_that_is_cut_short_is_a_clear_error(kept):
    font = (BUNDLED_FONTS / "FiraSans-Regular.ttf").read_bytes()
    Path("mine.ttf").write_bytes(font[: int(len(font) * kept)])
    run = deckgen("build", write(deck([block("cube", 0)]) | {"theme": {"fonts": {"body": "mine.ttf"}}}), *HOME_PDF)
    assert run.status and "font" in run.err


@pytest.mark.slow
def test_low_ink_uses_under_a_third_of_the_ink():
    def ink(*flags):
        pdf = build(STARTER, *HOME_PDF, *flags).sheets()["file"]
        return sum(difference(page := render(pdf, n), Image.new("RGB", page.size, "white")) for n in (1, 2))

    assert ink("--theme", "low-ink") < ink() / 3


def on_the_index(built, wanted_tag, attribute):
    found = []

    class Tags(HTMLParser):
        def handle_starttag(self, tag, attributes):
            found.extend([dict(attributes)[attribute]] if tag == wanted_tag else [])

    Tags().feed((built.folder / "index.html").read_text(encoding="utf-8"))
    return found


def test_the_index_links_to_every_file(small):
    assert set(on_the_index(small, "a", "href")) == {entry["path"] for entry in small.files()} - {"index.html"}


def test_the_index_pictures_every_pdf(small):
    assert len(on_the_index(small, "img", "src")) == len(small.files(".pdf"))
