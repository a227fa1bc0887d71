"""A paragraph breaks and looks as it does in Chromium, in PDF and in SVG."""

import io
from datetime import datetime
from html import escape

import pytest
import resvg_py
from PIL import Image, ImageChops, ImageFilter, ImageOps

from deckgen.export.pdf.writer import write_pdf
from deckgen.export.svg import write_svg
from deckgen.scene.items import MM_PER_PT, Page
from deckgen.scene.notes import findings_in
from deckgen.scene.paths import Box
from deckgen.text.fonts import DEFAULT_FONTS, SYMBOL_FONTS, load_font
from deckgen.text.shaper import FontList
from deckgen.text.style import Style
from deckgen.text.typesetter import Typesetter
from tests.browser import chromium_page
from tests.fonts import font_file
from tests.support import render

pytestmark = pytest.mark.slow

EM, WIDTH, LEADING = 60, 660, 3  # in pixels, of which ten make a millimetre
CASES = {
    "ligatures and marks": (
        "otf",
        "en",
        "An official affliction: AVATAR, To\u0303wer, x\u0303 and q\u0323\u0307 fly off",
    ),
    "weight": ("variable", "en", "A heavy tower -> Wave after wave"),
    "fallback": ("hebrew", "en", "Draw ♥ or ⚀, then say שלום to everyone"),
    "soft hyphens": ("otf", "de", "Der Do\xadnau\xaddampf\xadschiff\xadfahrts\xadka\xadpi\xadtän mit 12\xa0km/h ankam"),
    "japanese": ("collection", "ja", "カードを１枚引いて、「塔」を作ろう。三十秒たったら、手を止めてください。"),
    "chinese": ("collection", "zh-Hans", "抽一张牌，然后按照图纸把塔搭好。骨头直角（最多12块）都要对齐！"),
    "arabic": ("arabic", "ar", "لا تنظر إلى البطاقة مرة أخرى، وابنِ 12 برجًا (بسرعة) السَّلَامُ عَلَيْكُمْ"),
    "urdu": ("urdu", "ur", "ایک کارڈ نکالیں اور جلدی سے مینار بنائیں پھر رک جائیں"),
    "hebrew": ("hebrew", "he", "בְּנוּ 12 מגדלים של Flip, or Flop (the game) תוך 30% מהזמן, ואז עצרו!"),
    "hindi": ("hindi", "hi", "किताब की स्थिति देखें और एक कार्ड चुनिए, फिर क्षत्रिय मीनार बनाइए और रुकिए।"),
    "thai": ("thai", "th", "หยิบการ์ดหนึ่งใบแล้วสร้างหอคอยให้เสร็จก่อนที่น้ำจะหมดเวลา"),
}
LINES_IN_CHROMIUM = """() => {
    const node = document.querySelector('p').firstChild, range = document.createRange(), lines = [];
    for (let n = 0; n < node.length; n++) {
        range.setStart(node, n); range.setEnd(node, n + 1);
        const box = [...range.getClientRects()].pop();
        const row = box ? Math.floor((box.top + box.bottom) / 2 / PITCH) : lines.length - 1;
        lines[row] = (lines[row] || '') + node.data[n];
    }
    return lines;
}""".replace("PITCH", str(EM * LEADING))


@pytest.fixture(scope="module")
def browser():
    with chromium_page() as page:
        yield page


def in_chromium(page, folder, files, language, text):
    faces = "".join(
        f"@font-face {{font-family: f{n}; src: url({file.as_uri()}); font-weight: 100 900}}"
        for n, file in enumerate(files)
    )
    style = (
        f"margin: 0; width: {WIDTH}px; font: 850 {EM}px/{LEADING} {', '.join(f'f{n}' for n in range(len(files)))}; "
        "text-rendering: geometricPrecision; text-spacing-trim: space-all; text-autospace: no-autospace; "
        "line-break: strict; hyphenate-character: '-'; font-optical-sizing: none"
    )
    html = f'<meta charset=utf-8><style>{faces}</style><body style="margin: 0 {EM}px">'
    (folder / "page.html").write_text(f'{html}<p lang={language} dir=auto style="{style}">{escape(text)}', "utf-8")
    page.set_viewport_size({"width": WIDTH + 2 * EM, "height": 6 * EM * LEADING})
    page.goto((folder / "page.html").as_uri())
    page.evaluate("document.fonts.ready")
    return page.evaluate(LINES_IN_CHROMIUM), Image.open(io.BytesIO(page.screenshot()))


def ink(picture):
    """From the top of its first line, since a baseline's place in a line is each program's own choice."""
    dark = ImageOps.invert(picture.convert("L")).point(lambda value: 255 * (value > 110))
    top = dark.getbbox()[1]
    return dark.crop((0, top - 5, dark.width, top + 5 * EM * LEADING))


def strays(first, second):
    """Pixels of either that are more than two from any of the other's."""
    apart = (ImageChops.subtract(a, b.filter(ImageFilter.MaxFilter(5))) for a, b in ((first, second), (second, first)))
    return sum(picture.histogram()[255] for picture in apart)


def letters(line):
    return "".join(letter for letter in line if letter.isalnum())


@pytest.mark.parametrize("case", CASES)
def test_a_paragraph_is_set_as_chromium_sets_it(browser, tmp_path, case):
    kind, language, text = CASES[case]
    files = [font_file(kind), DEFAULT_FONTS["body"], *SYMBOL_FONTS]
    setter = Typesetter({"body": FontList([load_font(file, weight=850) for file in files], language)}, 4)
    lines = setter.flow(text, Style("body", EM / 10 / MM_PER_PT, leading=LEADING), Box(EM / 10, 0, WIDTH / 10, 1)).lines
    expected_lines, expected = in_chromium(browser, tmp_path, files, language, text)
    page = Page(expected.width / 10, expected.height / 10, tuple(lines))
    svg = resvg_py.svg_to_bytes(write_svg(page, "t").decode(), dpi=254, skip_system_fonts=True)
    pictures = render(write_pdf([page], "t", datetime(2026, 1, 1)), per_mm=10), Image.open(io.BytesIO(svg))

    assert findings_in(lines) == [] and len(lines) > 1
    assert [len(letters(line.words)) for line in lines] == [len(letters(line)) for line in expected_lines]
    assert [strays(ink(picture.crop((0, 0, *expected.size))), ink(expected)) for picture in pictures] == [0, 0]
