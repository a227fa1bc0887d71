"""A designer's own fonts, from the spec to the finished files."""

import shutil
import unicodedata
from pathlib import Path

import pypdfium2
import pytest
from PIL import ImageStat

from deckgen.scene.paths import Box
from deckgen.text.fonts import DEFAULT_FONTS, load_font
from deckgen.text.shaper import FontList
from deckgen.text.style import Style
from deckgen.text.typesetter import Typesetter
from tests.fonts import font_file
from tests.support import HOME_PDF, block, build, check, deck, deckgen, face, texts, tool, write


def spec(text, fonts, role="bold"):
    muddles = [{"id": "m", "name": "M", "text": text}]
    return deck([block("brick", 0), block("cube", 0)], muddles=muddles) | {"theme": {"fonts": {role: fonts}}}


def cards(text, fonts, *flags):
    return build(spec(text, fonts), "--only", "m", *(flags or HOME_PDF)).file(role="cards", variant="normal")


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("otf", "An official fix"),
        ("variable", "Heavy going"),
        ("collection", "塔を作ろう。"),
        ("arabic", "لا تنظر إلى البطاقة"),
        ("hebrew", "בנו את המגדל"),
        ("hindi", "किताब की स्थिति"),
        ("thai", "หยิบการ์ดน้ำ"),
    ],
)
def test_text_can_be_copied_and_its_font_is_a_subset(kind, text):
    pdf = cards(text, str(font_file(kind)))["file"]
    by_poppler = unicodedata.normalize("NFC", tool("pdftotext", pdf, "-").stdout)
    assert text in by_poppler and text in pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range()
    assert all(row.split()[-5:-2] == ["yes"] * 3 for row in tool("pdffonts", pdf).stdout.splitlines()[2:])
    assert pdf.stat().st_size < 60_000


@pytest.mark.sweep
@pytest.mark.parametrize("flavour", ["x4", "x1a"])
def test_an_otf_font_passes_preflight_and_ghostscript(flavour):
    pdf = cards("An official fix", str(font_file("otf")), "--target", "press", "--pdfx", flavour)["file"]
    assert deckgen("preflight", "--strict", pdf).status == 0 and "official" in texts(pdf)[0]
    drawn = tool("gs", "-q", "-dPDFSTOPONERROR", "-dPDFSTOPONWARNING", "-o", "-", "-sDEVICE=inkcov", pdf)
    assert (drawn.returncode, drawn.stderr) == (0, "")


@pytest.mark.slow
def test_a_variable_font_takes_its_weight_from_the_spec_or_from_its_use():
    def lightness(**weight):
        font = {"file": str(font_file("variable")), **weight}
        return ImageStat.Stat(face(cards("Heavy going", font), "m", per_mm=12).convert("L")).mean[0]

    assert lightness(weight=100) > lightness(weight=400) > lightness() == lightness(weight=700) > lightness(weight=900)


def test_a_collection_gives_the_face_that_is_named():
    font = {"file": str(font_file("collection")), "face": "noto sans cjk sc"}
    assert b"NotoSansCJKsc" in cards("塔", font)["file"].read_bytes()


def test_each_letter_takes_the_first_font_that_has_it():
    pdf = cards("Say שלום ⚀", [str(font_file("hebrew")), str(font_file("otf"))])["file"].read_bytes()
    wanted = b"NotoSansHebrew", b"LinLibertine", b"NotoSansSymbols2", b"FiraSans-SemiBold"
    assert [name in pdf for name in wanted] == [True, True, True, False]


def test_suits_and_dice_need_no_font_of_ones_own():
    assert "♥♠ ⚄ ★ ✓" in texts(cards("♥♠ ⚄ ★ ✓", [])["file"])[0]


def test_a_font_is_found_from_the_folder_of_the_file_that_names_it():
    Path("base/Type").mkdir(parents=True)
    shutil.copy(font_file("hebrew"), "base/Type/Mine.ttf")
    write(spec("שלום", "Type\\Mine.ttf"), "base/deck.yaml")
    assert check("extends: base\n").status == 0


@pytest.mark.parametrize(
    ("font", "words"),
    [
        (lambda: "nowhere.otf", "cannot be read"),
        (lambda: str(write(b"wOF2" + bytes(99), "web.ttf")), "packed for the web"),
        (lambda: str(write(font_file("otf").read_bytes()[:90_000], "half.otf")), "cut short"),
        (lambda: str(font_file("pictures")), "no outlines"),
        (lambda: {"file": str(font_file("otf")), "weight": 700}, "only one weight"),
        (lambda: {"file": str(font_file("variable")), "weight": 950}, "from 100 to 900"),
        (lambda: {"file": str(font_file("collection")), "face": "Sans"}, "Noto Sans CJK KR"),
    ],
)
def test_a_font_that_cannot_be_used_is_an_error_at_its_line(font, words):
    run = check(spec("Fine", [shutil.copy(DEFAULT_FONTS["body"], "body.ttf"), font()]))
    finding = run.finding("schema")
    assert run.status == 2 and words in finding["message"] + finding["hint"] and finding["line"] > 30


@pytest.mark.parametrize(
    ("text", "words"),
    [("שלום", "U+05E9"), ("a\u202eb", "U+202E"), ("a\u2067b", "U+2067"), ("a\x07", "U+0007"), ("🐙", "octopus")],
)
def test_what_cannot_be_set_is_an_error(text, words):
    run = check(spec(text, []))
    assert run.status == 1 and words in run.finding("missing-glyph")["message"]


def test_joiners_and_direction_marks_are_no_error():
    assert check(spec("می\u200cخواهم \u200f12 ❤\ufe0f", str(font_file("arabic")))).status == 0


def test_lines_with_tall_marks_are_set_further_apart():
    setter = Typesetter({"body": FontList([load_font(font_file("thai"))])}, 6)
    heights = [setter.flow(text, Style("body", 12, leading=1), Box(0, 0, 90, 1)).height for text in ("กก", "ปู่ที่")]
    assert heights[1] > 1.2 * heights[0]


def test_a_step_in_hebrew_has_its_number_on_the_right():
    def number_and_words(step):
        booklet = [{"id": "a", "steps": [step]}]
        changed = spec("Fine", str(font_file("hebrew")), "body")
        changed["flip_or_flop"]["booklet"] = booklet
        pdf = build(changed, *HOME_PDF, "--only", "flip-or-flop/booklet").file(role="booklet")["file"]
        page = pypdfium2.PdfDocument(pdf)[1].get_textpage()
        return [page.get_charbox(page.get_text_range().index(letter))[0] for letter in ("1", step[0])]

    (left_number, left_words), (right_number, right_words) = number_and_words("Build"), number_and_words("בנו")
    assert left_number < left_words < 100 and 320 < right_words < right_number


def test_an_old_kern_table_kerns_in_full():
    """Open Sans has an A 1296 units wide, and 82 fewer before a V. HarfBuzz gives half of that as an offset."""
    pdf = cards("AVA", str(font_file("old kern table")))["file"]
    page = pypdfium2.PdfDocument(pdf)[0].get_textpage()
    a, v = (page.get_charbox(page.get_text_range().index("AVA") + n, loose=True) for n in (0, 1))
    assert (v[0] - a[0]) / 10.5 * 2048 == pytest.approx(1296 - 82, abs=3)


def with_rights(fs_type, version=4, kind="old kern table"):
    data = bytearray(font_file(kind).read_bytes())
    record = data.index(b"OS/2")
    start = int.from_bytes(data[record + 8 : record + 12])
    data[start : start + 2] = version.to_bytes(2)
    data[start + 8 : start + 10] = fs_type.to_bytes(2)
    name = f"rights{font_file(kind).suffix}"
    Path(name).write_bytes(data)
    return name


@pytest.mark.parametrize(
    ("fs_type", "version", "is_allowed"),
    [
        *((bits, 4, True) for bits in (0, 0x1, 0x4, 0x8, 0x100, 0x104)),
        *((bits, 4, False) for bits in (0x2, 0x3, 0x102, 0x200, 0x208)),
        (0x6, 2, True),
        (0x200, 1, True),
        (0x102, 1, False),
    ],
)
def test_a_fonts_embedding_rights_are_read_as_opentype_gives_them(fs_type, version, is_allowed):
    assert ("does not allow embedding" not in check(spec("Hi", with_rights(fs_type, version))).out) == is_allowed


@pytest.mark.sweep
@pytest.mark.parametrize("kind", ["old kern table", "otf", "variable"])
def test_a_font_that_forbids_subsets_is_embedded_whole(kind):
    pdf = cards("Heavy going", with_rights(0x100, kind=kind))["file"]
    fonts = tool("pdffonts", pdf)
    assert [row.split()[-5:-3] for row in fonts.stdout.splitlines()[2:]].count(["yes", "no"]) == 1
    assert pdf.stat().st_size > 50_000 and "Heavy going" in texts(pdf)[0]
    whole = face(cards("Heavy going", with_rights(0x100, kind=kind)), "m")
    assert whole.tobytes() == face(cards("Heavy going", str(font_file(kind))), "m").tobytes()
