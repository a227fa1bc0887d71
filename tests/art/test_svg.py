import base64
import io
from pathlib import Path

import pikepdf
import pytest
from PIL import Image

from deckgen.artwork.loader import load_art
from tests.art_files import MIDDLE, RED, alike, images_in, printed, quartered, quarters, saved, showing, svg
from tests.browser import chromium_page
from tests.support import HOME_PDF, build, check, contents, cut, difference, face, write

SQUARE = '<rect width="100" height="100"/>'


def embedded(image):
    output = io.BytesIO()
    image.save(output, "PNG")
    return f"data:image/png;base64,{base64.b64encode(output.getvalue()).decode()}"


PATHS = {
    "arcs": '<path d="M10 50a40 30 20 1 0 80 0q-20-60-40-20t-40 20z" fill="#c00" stroke="navy" stroke-width="4"/>',
    "even-odd": '<path fill-rule="evenodd" d="M5 5h90v90H5zM30 30h40v40H30z" fill="teal"/>',
    "styles": '<style>.a{fill:#f80}.b{fill:none;stroke:#000;stroke-width:6}</style><rect class="a" x="9" y="9" '
    'width="60" height="70" rx="12" ry="5"/><polyline class="b" points="10,90 50,20 90,90"/>',
    "use-and-clip": '<defs><circle id="c" r="30"/><clipPath id="k"><rect x="20" width="50" height="99"/></clipPath>'
    '</defs><g clip-path="url(#k)"><use xlink:href="#c" x="50" y="50" fill="purple"/></g>',
    "stretched-pen": '<g transform="skewX(20) scale(1 2)"><path d="M5 5L60 40" stroke="#060" stroke-width="7" '
    'stroke-dasharray="9 4"/></g>',
    "oval-pen": '<path d="M20 0V100M60 0V100" stroke="#000" stroke-width="25" transform="scale(1.13 1)"/>',
    "dots": '<g stroke="red" stroke-width="28" stroke-linecap="round"><path d="M15 20z"/><path d="M50 20h0"/>'
    '<line x1="85" y1="20" x2="85" y2="20"/><path d="M15 70zM50 70v9"/><path d="M85 70"/></g>',
    "gradient": '<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="blue" stop-opacity="0"/>'
    '</linearGradient><circle cx="50" cy="50" r="45" fill="url(#g)"/>',
    "focus": '<radialGradient id="g" fx=".2" fy=".3"><stop stop-color="#fff"/><stop offset="1" stop-color="navy"/>'
    '</radialGradient><rect x="9" width="80" height="60" fill="url(#g)" transform="rotate(15)"/>',
    "sudden-end": '<radialGradient id="g"><stop stop-color="#fff"/><stop offset="1" stop-color="navy"/>'
    '<stop offset="1" stop-color="gold"/></radialGradient><rect width="100" height="100" fill="url(#g)"/>',
    "shaded-line": '<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="tan"/></linearGradient>'
    '<g opacity=".8" transform="skewX(20) scale(1 2)"><path d="M5 5L60 40" stroke="url(#g)" stroke-width="17"/></g>',
    "opacity": '<g opacity=".5"><rect width="60" height="60"/><rect x="30" y="30" width="60" height="60"/></g>',
    "line-over-fill": '<circle cx="50" cy="50" r="30" fill="red" stroke="blue" stroke-width="30" stroke-opacity=".4"/>',
    "selector": f"<style>g > rect {{fill: orange}}</style><g>{SQUARE}</g>",
    "marker": '<marker id="m" overflow="visible"><circle r="2" fill="red"/></marker>'
    '<path d="M20 20L80 30L50 80" fill="none" stroke="#000" stroke-width="5" marker-mid="url(#m)"/>',
    "lengths-in-ems": '<rect width="5em" height="3em" fill="teal"/>',
    "hairlines": "".join(f'<path d="M0 {20 + n / 2}l100 3" stroke="#000" stroke-width=".06"/>' for n in range(90)),
    "figma-colour": '<rect width="70" height="90" style="fill:#08f;fill:color(display-p3 0 .53 1)" opacity=".9"/>',
}
PIXELS = {
    "blur": '<filter id="f"><feGaussianBlur stdDeviation="3"/></filter>'
    '<circle cx="50" cy="50" r="35" filter="url(#f)"/>',
    "mask": f'<mask id="m"><circle cx="30" cy="50" r="30" fill="#fff"/></mask><g mask="url(#m)">{SQUARE}</g>',
    "shaded-mask": '<linearGradient id="g"><stop/><stop offset="1" stop-color="#fff"/></linearGradient><mask id="m">'
    f'<rect width="100" height="50" fill="url(#g)"/></mask><g mask="url(#m)">{SQUARE}</g>',
    "pattern": '<pattern id="p" width=".5" height=".5"><rect width="30" height="30" fill="red"/></pattern>'
    '<rect width="100" height="100" fill="url(#p)"/>',
    "repeating-gradient": '<linearGradient id="g" x2=".3" spreadMethod="reflect"><stop stop-color="red"/>'
    '<stop offset="1" stop-color="blue"/></linearGradient><rect width="100" height="100" fill="url(#g)"/>',
    "repeating-rings": '<radialGradient id="g" r=".2" spreadMethod="reflect"><stop stop-color="red"/>'
    '<stop offset="1" stop-color="blue"/></radialGradient><rect width="100" height="100" fill="url(#g)"/>',
    "gradient-from-a-ring": '<radialGradient id="g" fr=".3"><stop stop-color="red"/>'
    '<stop offset="1" stop-color="blue"/></radialGradient><rect width="100" height="100" fill="url(#g)"/>',
    "clip-of-two-shapes": '<clipPath id="k"><path d="M5 5h60v60H5z"/><path d="M30 30v60h60V30z"/></clipPath>'
    f'<g clip-path="url(#k)">{SQUARE}</g>',
    "clip-with-a-hole": '<clipPath id="k"><path clip-rule="evenodd" d="M5 5h90v90H5zM30 30h40v40H30z"/></clipPath>'
    f'<g clip-path="url(#k)">{SQUARE}</g>',
    "blend-mode": '<rect width="100" height="100" fill="gold"/>'
    '<circle cx="50" cy="50" r="40" fill="cyan" style="mix-blend-mode:multiply"/>',
    "bitmap": f'<image width="100" height="100" xlink:href="{embedded(quartered())}"/>',
}


@pytest.fixture(scope="module")
def browser():
    with chromium_page() as page:
        yield page


@pytest.mark.slow
@pytest.mark.parametrize("name", PATHS | PIXELS)
def test_it_prints_as_a_browser_shows_it(name, browser):
    spec = showing(svg((PATHS | PIXELS)[name]), theme={"base": "low-ink"})
    built, side = build(spec, "--target", "home", "--only", "m0"), 40.6
    sheets, place = built.file(role="cards", variant="normal"), (MIDDLE[0] - side / 2, MIDDLE[1] - side / 2, side, side)
    browser.set_content(
        f'<img width="400" src="data:image/svg+xml;base64,{base64.b64encode(Path("art.svg").read_bytes()).decode()}">'
    )
    reference = Image.open(io.BytesIO(browser.locator("img").screenshot())).convert("RGB")
    assert difference(cut(face(sheets, "m0", per_mm=10), place, 10), reference, blur=10) < 2.5
    assert len(images_in(sheets["file"])) == (name in PIXELS)

    page = next(
        f
        for f in built.files(".svg", variant="normal")
        if ("m0", "front") in ((c["id"], c["side"]) for c in f["cards"])
    )
    x, y, _, _ = next(card["box_mm"] for card in page["cards"] if card["id"] == "m0")
    browser.set_content(
        f'<img width="2100" src="data:image/svg+xml;base64,{base64.b64encode(page["file"].read_bytes()).decode()}">'
    )
    sheet = browser.locator("img").bounding_box()
    left, top = sheet["x"] + 10 * (x + place[0]), sheet["y"] + 10 * (y + place[1])
    clip = {"x": int(left), "y": int(top), "width": 10 * side + 2, "height": 10 * side + 2}
    shown = Image.open(io.BytesIO(browser.screenshot(clip=clip, full_page=True))).convert("RGB")
    assert difference(cut(shown, (left % 1 / 10, top % 1 / 10, side, side), 10), reference, blur=10) < 2.5


@pytest.mark.parametrize(("lines", "images"), [(100, 0), (101, 1)])
def test_shading_by_hairlines_becomes_pixels(lines, images):
    body = "".join(f'<path d="M0 {n / 2}h100" stroke="#000" stroke-width=".01"/>' for n in range(lines))
    assert len(images_in(build(showing(svg(body)), *HOME_PDF).file(role="cards", variant="normal")["file"])) == images


@pytest.mark.parametrize(("dash", "is_vectors"), [(0.001, True), (0.0001, False)])
def test_countless_dashes_are_left_to_the_renderer(dash, is_vectors):
    art = load_art(Path(svg(f'<path d="M0 50h100" stroke="#000" stroke-dasharray="{dash}"/>', f"{dash}.svg")))
    assert bool(art.vectors()) == is_vectors


@pytest.mark.slow
@pytest.mark.parametrize("mark", ['<rect width="99" height="99" {}/>', '<text y="90" font-size="120" {}>W</text>'])
@pytest.mark.parametrize(("steps", "status"), [(0, 0), (200, 2)])
def test_a_costly_filter_is_refused_by_its_own_short_limit(mark, steps, status, monkeypatch):
    monkeypatch.setattr("deckgen.artwork.svg.svg_file.MAX_FILTER_SECONDS", 2 if steps else 60)
    effect = '<filter id="f"><feOffset/>' + '<feMorphology operator="dilate" radius="25"/>' * steps + "</filter>"
    result = check(showing(svg(effect + '<circle r="9"/>' + mark.format('filter="url(#f)"'))))
    assert result.status == status and ("over 2 seconds" in result.out) == bool(steps)


def test_the_finest_dashes_have_some_length_in_a_pdf():
    spec = showing(svg('<path d="M0 50h1" stroke="#000" stroke-dasharray="0.0001"/>'))
    with pikepdf.open(build(spec, *HOME_PDF).file(role="cards", variant="normal")["file"]) as pdf:
        drawings = [*pdf.pages, *(each for each in pdf.objects if is_form(each))]
        dashes = [step.operands[0] for each in drawings for step in pikepdf.parse_content_stream(each, "d")]
        assert any(map(len, dashes)) and all(any(lengths) for lengths in dashes if len(lengths))


def is_form(thing):
    return isinstance(thing, pikepdf.Stream) and thing.get("/Subtype") == "/Form"


@pytest.mark.slow
def test_a_drawing_is_turned_into_pixels_with_no_row_lost():
    for width, height in zip(range(200, 300), range(57, 157)):
        rows = "".join(f'<rect y="{y}" width="{width}" height="1"/>' for y in range(0, height, 2))
        name = write(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{rows}</svg>', "a.svg")
        alpha = load_art(Path(name)).pixels((width, height), (0, 0, 1, height)).alpha
        assert [round(level / 100) for level in alpha.tobytes()] == ([3, 0] * height)[:height]


def test_a_drawing_with_a_gradient_is_recoloured():
    body = '<linearGradient id="g"><stop offset=".4"/><stop offset=".6" stop-color="#fff"/></linearGradient>'
    name = svg(body + '<rect width="100" height="100" fill="url(#g)"/>')
    card = printed("mine", pictures={"mine": {"use": name, "fill": "#e61414"}})
    assert alike(quarters(card), [RED, (255, 255, 255)] * 2)


def test_groups_that_fade_far_down_still_print():
    assert alike(
        quarters(printed(svg('<g opacity=".9999">' * 190 + SQUARE + "</g>" * 190))), [(0, 0, 0)] * 4, within=12
    )


@pytest.mark.parametrize(
    ("attributes", "size"),
    [('width="2in" height="96"', (192, 96)), ('viewBox="5 5 30 60" width="100%"', (30, 60)), ("", (100, 100))],
)
def test_its_proportions(attributes, size):
    assert load_art(Path(svg(SQUARE, attributes=attributes))).size == size


def test_illustrators_entities_are_read():
    prologue = '<!DOCTYPE svg [<!ENTITY st0 "fill:#e61414">]>'
    assert alike(quarters(printed(svg('<rect width="100" height="100" style="&st0;"/>', prologue=prologue))), [RED] * 4)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ('<text y="50">Hello</text>', "live text"),
        ("<foreignObject/>", "HTML"),
        ("<flowRoot/>", "flowed text"),
        ('<path d="M0 0L9 9" stroke="red" vector-effect="non-scaling-stroke"/>', "non-scaling-stroke"),
        ('<image width="9" height="9" xlink:href="photo.png"/>', 'links to "photo.png"'),
        ("", "draws nothing"),
    ],
)
def test_what_will_differ_is_a_warning(body, words):
    run = check(showing(svg(body + SQUARE * bool(body))))
    assert run.status == 0 and words in run.finding("art-differs")["message"]


def test_an_editors_own_notes_are_no_warning():
    notes = '<title>A</title><metadata><x:y xmlns:x="urn:x"/></metadata><text> </text><a href="page.html"/>'
    assert check(showing(svg(notes + SQUARE))).codes == []


@pytest.mark.slow
@pytest.mark.parametrize("nested", [False, True])
def test_no_other_file_is_read(nested):
    other = Path(saved(Image.new("RGB", (9, 9), RED), "other.png")).absolute()
    body = "".join(
        f'<image width="100" height="100" xlink:href="{link}"/>' for link in (other, other.as_uri(), other.name)
    )
    body += f'<filter id="f"><feImage href="{other}"/></filter>'
    body += '<g filter="url(#f)"><rect width="99" height="99" fill="none"/></g>'
    if nested:
        inner = base64.b64encode(Path(svg(body)).read_bytes()).decode()
        body = f'<image width="100" height="100" href="data:image/svg+xml;base64,{inner}"/>'
    assert difference(printed(svg(body)), printed("none")) == 0


def test_no_script_reaches_our_files():
    body = '<script>marker()</script><a href="javascript:marker()"><rect width="9" height="9" onclick="marker()"/></a>'
    built = build(showing(svg(body, attributes='viewBox="0 0 9 9" onload="marker()"')), "--target", "home")
    assert not any(b"marker()" in data for data in contents(built.folder).values())


DOUBLING = "".join(f'<g id="g{n + 1}"><use href="#g{n}"/><use href="#g{n}"/></g>' for n in range(30))


@pytest.mark.parametrize(
    ("body", "prologue", "cause"),
    [
        ("<g>", "", "damaged at line 1"),
        (f'<defs><rect id="g0"/>{DOUBLING}</defs><use href="#g30"/>', "", "100,000 elements"),
        ("<g/>" * 100_001, "", "100,000 elements"),
        ("<g>" * 201 + "</g>" * 201, "", "200 deep"),
        ('<filter id="f"><feTurbulence numOctaves="5001"/></filter><g filter="url(#f)"/>', "", "5,000 filter"),
        ("<text>&a;</text>", '<!DOCTYPE svg [<!ENTITY a SYSTEM "deck.yaml">]>', "never read"),
        ("<text>&b;</text>", '<!DOCTYPE svg [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>', "XML entity"),
    ],
    ids=range(7),
)
def test_a_damaged_or_huge_one_is_refused(body, prologue, cause):
    run = check(showing(svg(body, prologue=prologue)))
    assert run.status == 2 and cause in run.finding("schema")["message"]


def test_one_just_inside_the_limits_is_taken():
    assert check(showing(svg("<g>" * 190 + SQUARE + "</g>" * 190))).codes == []
