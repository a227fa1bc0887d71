import hashlib
import io
import os
import re
from collections import Counter
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

import pypdf
import pytest
import resvg_py
from PIL import Image, ImageChops, ImageDraw, ImageOps

from deckgen.text.fonts import BUNDLED_FONTS
from tests.support import (
    HOME_PDF,
    SHIPPED,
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


def test_every_card_is_there_in_both_variants_and_formats(shipped):
    for variant in ("normal", "mirrored"):
        listed = {
            suffix: [c for f in shipped.files(suffix, target="home", variant=variant) for c in f["cards"]]
            for suffix in (".pdf", ".svg")
        }
        assert listed[".pdf"] == listed[".svg"]
        for side in ("front", "back"):
            cards = [card for card in listed[".pdf"] if card["side"] == side]
            assert Counter(card["kind"] for card in cards) == {"blueprint": 64, "cheat": 6, "muddle": 6, "head": 55}
            assert len({card["id"] for card in cards}) == 131


def test_the_manifest_lists_exactly_what_is_there(shipped):
    on_disk = {
        path: hashlib.sha256(data).hexdigest()
        for path, data in contents(shipped.folder).items()
        if path != "manifest.json"
    }
    assert on_disk == {entry["path"]: entry["sha256"] for entry in shipped.files()}


def test_another_process_writes_the_same_bytes(shipped):
    elsewhere = write(SHIPPED.read_bytes(), "copy.yaml")
    process(
        "build", elsewhere, env=os.environ | {"PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo", "LC_ALL": "C"}
    ).communicate()
    assert contents("output") == contents(shipped.folder)


@pytest.mark.parametrize(
    ("game", "page"),
    [("flip_or_flop", 1), ("flip_or_flop", 15), ("flip_or_flop", 16), ("heads_up", 1), ("heads_up", 13)],
)
def test_svg_and_pdf_show_the_same_picture(shipped, game, page):
    svg = shipped.files(".svg", game=game, role="cards", variant="mirrored")[page - 1]["file"]
    root = ElementTree.parse(svg).getroot()
    assert (root.get("width"), root.get("height"), root.get("viewBox")) == ("210mm", "297mm", "0 0 210 297")
    assert not [element for element in root.iter() if element.tag.endswith("}text")]
    drawn = Image.open(
        io.BytesIO(bytes(resvg_py.svg_to_bytes(svg_path=str(svg), dpi=101.6, skip_system_fonts=True)))
    ).convert("RGB")
    pdf = shipped.sheets(game, "mirrored")["file"]
    assert difference(drawn, render(pdf, page)) < 3 < difference(drawn, render(pdf, page + 1))


def test_mirrored_reflects_the_art_and_keeps_the_words(shipped):
    normal, mirrored = (face(shipped.sheets(variant=variant), "5-02") for variant in ("normal", "mirrored"))
    art, title = (20, 64, 234, 280), (0, 0, 254, 58)
    assert (
        difference(ImageOps.mirror(normal.crop(art)), mirrored.crop(art))
        < 3
        < difference(normal.crop(art), mirrored.crop(art))
    )
    assert difference(normal.crop(title), mirrored.crop(title)) < 1
    assert [texts(shipped.sheets(variant=v)["file"])[0].count("MIRRORED") for v in ("normal", "mirrored")] == [0, 9]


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


def test_the_block_chart_is_true_size(shipped):
    page = render(shipped.file(role="block-chart")["file"], per_mm=5)
    ImageDraw.floodfill(
        page,
        next(
            (x, y) for y in range(200, 600, 5) for x in range(0, 1000, 5) if page.getpixel((x, y)) == (0x1F, 0x6F, 0xD0)
        ),
        (255, 0, 255),
        thresh=150,
    )
    left, top, right, bottom = ImageChops.invert(
        ImageChops.difference(page, Image.new("RGB", page.size, (255, 0, 255)))
        .convert("L")
        .point(lambda value: 255 * bool(value))
    ).getbbox()
    assert ((right - left) / 5, (bottom - top) / 5) == pytest.approx(
        (60, 30), abs=2
    )  # the first blue block is the brick
    assert "60 × 30 mm" in texts(shipped.file(role="block-chart")["file"])[0]


def test_the_rest_of_the_box_is_there(shipped):
    roles = {(entry["game"], entry["role"]) for entry in shipped.files(".pdf", target="home")}
    assert {("flip_or_flop", role) for role in ("team-token", "block-chart", "box", "builders-guide")} <= roles
    assert {("heads_up", role) for role in ("board", "stand-up-heads", "tokens", "box")} <= roles
    assert len(set(re.findall(r"[5-8]-\d\d", " ".join(texts(shipped.file(role="builders-guide")["file"]))))) == 64
    assert " ".join(texts(shipped.file(role="stand-up-heads", target="home")["file"])).count("Glue here") == 9


def test_the_token_sheet_has_a_whole_label_and_a_long_bar(shipped):
    (words,) = texts(shipped.file(role="tokens", target="home")["file"])
    assert "Cut solid lines, fold dashed ones." in words and "100 mm" in words


def test_a_board_too_big_for_the_paper_is_tiled_not_shrunk():
    board = build("extends: shipped\nflip_or_flop: null\n", *HOME_PDF, "--paper", "a5").file(role="board")
    assert board["pages"] > 1 and "join" in board["how"]


def test_png_sheets_and_cards_record_their_resolution():
    built = build(STARTER, "--target", "home", "--format", "png", "--dpi", "100", "--only", "cat")
    for role, size in (("cards", (827, 1169)), ("card-image", (250, 350))):
        image = Image.open(built.files(".png", role=role)[0]["file"])
        assert image.size == size and image.info["dpi"] == pytest.approx((100, 100), abs=0.05)


def test_text_is_kerned():
    def width(name):
        svg = build(
            deck({"name": name, "blocks": [block("cube", 0)]}), "--target", "home", "--format", "svg", "--only", "t0"
        )
        label = ElementTree.parse(svg.files(".svg")[0]["file"]).find(f".//*[@aria-label='{name}']")
        return float(label[1].get("x"))

    assert width("To") < width("Tk") - 20


def test_a_theme_sets_palette_and_fonts():
    Path("mine.ttf").write_bytes((BUNDLED_FONTS / "FiraSans-SemiBold.ttf").read_bytes())
    theme = {"palette": {"level_1": "#123456"}, "fonts": {"display": "mine.ttf"}}
    sheets = build(deck([block("cube", 0)]) | {"theme": theme}, *HOME_PDF).sheets()
    assert face(sheets, "t0").getpixel((6, 200)) == (0x12, 0x34, 0x56) and b"Playpen" not in sheets["file"].read_bytes()


@pytest.mark.parametrize("kept", [0.001, 0.3, 0.6, 0.9])
def test_a_font_that_is_cut_short_is_a_clear_error(kept):
    font = (BUNDLED_FONTS / "FiraSans-Regular.ttf").read_bytes()
    Path("mine.ttf").write_bytes(font[: int(len(font) * kept)])
    run = deckgen("build", write(deck([block("cube", 0)]) | {"theme": {"fonts": {"body": "mine.ttf"}}}), *HOME_PDF)
    assert run.status and "font" in run.err


def test_low_ink_uses_under_a_third_of_the_ink():
    def ink(*flags):
        pdf = build(STARTER, *HOME_PDF, *flags).sheets()["file"]
        return sum(difference(page := render(pdf, n), Image.new("RGB", page.size, "white")) for n in (1, 2))

    assert ink("--theme", "low-ink") < ink() / 3


def test_users_text_stays_text():
    name, card_id = "<b>&amp;(\\) {x}", '../../"x"/<img src=x>'
    spec = deck({"id": card_id, "name": name, "blocks": [block("cube", 0)]}, title="<script>&")
    built = build(
        spec,
        "--format",
        "pdf",
        "--format",
        "svg",
        "--format",
        "png",
        "--dpi",
        "40",
        "--target",
        "home",
        "--target",
        "press",
        "--target",
        "game-crafter",
    )
    assert name in texts(built.sheets()["file"])[0] and name in " ".join(
        texts(built.file(role="booklet", target="home")["file"])
    )
    assert name in [
        element.get("aria-label") for element in ElementTree.parse(built.files(".svg", role="cards")[0]["file"]).iter()
    ]
    assert (
        pypdf.PdfReader(built.file(role="booklet", target="press")["file"])
        .xmp_metadata.dc_title["x-default"]
        .startswith("<script>&")
    )
    assert "<script" not in (built.folder / "index.html").read_text(encoding="utf-8")
    assert sorted(path.name for path in Path().iterdir()) == ["deck.yaml", "out"]
    assert all(re.fullmatch(r"[\w./-]+", entry["path"]) and ".." not in entry["path"] for entry in built.files())


def test_the_index_links_and_pictures_everything(shipped):
    found = {"a": [], "img": []}

    class Links(HTMLParser):
        def handle_starttag(self, tag, attributes):
            found.get(tag, []).append(dict(attributes).get("href") or dict(attributes).get("src"))

    Links().feed((shipped.folder / "index.html").read_text(encoding="utf-8"))
    assert set(found["a"]) == {entry["path"] for entry in shipped.files()} - {"index.html"}
    assert len(found["img"]) == len(shipped.files(".pdf"))
