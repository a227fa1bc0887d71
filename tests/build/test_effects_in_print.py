"""A face with every effect, in each format and as other software draws it."""

import io
import threading

import numpy as np
import pikepdf
import pypdfium2
import pytest
from PIL import Image, ImageFilter

from tests.art_files import quartered, saved
from tests.browser import chromium_page
from tests.own_decks import own
from tests.plates import plates
from tests.support import HOME_PDF, build, contents, cut, deckgen, face, texts, tool

pytestmark = pytest.mark.slow

PER_MM = 6
FADE = {"gradient": ["none", "black"], "angle": 90}
GOLD = {"gradient": ["yellow", "darkorange"], "angle": 90}


def spec(*layers):
    return own([{"id": "a"}], front=list(layers))


def everything():
    return spec(
        {"shape": "rect", "fill": {"gradient": ["#203060", "#c0d0e0"], "angle": 60}},
        {"picture": saved(quartered(colours=["#a04040", "#408060", "#102040", "#e0c060"])), "box": [6, 30, 50, 50]},
        {"shape": "rect", "box": [6, 55, 50, 25], "fill": FADE},
        {
            "shape": "star",
            "box": [40, 6, 18, 18],
            "fill": GOLD | {"angle": 0},
            "stroke": GOLD,
            "shadow": {"x": 2, "y": 2, "blur": 2},
        },
        {"text": "Title", "box": [6, 6, 34, 16], "size_pt": 40, "colour": GOLD, "stroke": "black", "shadow": "black"},
        {
            "text": "Black on glass",
            "box": [9, 34, 44, 9],
            "size_pt": 9,
            "fill": "white",
            "padding_mm": 1,
            "opacity": 0.8,
        },
        {"picture": "flame", "box": [9, 46, 14, 14], "turn": 20, "stroke": "white", "shadow": {"blur": 0, "x": 2}},
        {"text": "Veiled", "box": [9, 68, 44, 10], "size_pt": 20, "colour": "white"},
        {"shape": "circle", "box": [10, 62, 22, 22], "fill": "white", "opacity": 0.25, "stroke": "red", "dash_mm": 2},
    )


def share_unlike(first, second, levels):
    """The blur hides the one pixel by which renderers move an edge."""
    blurred = (np.asarray(image.filter(ImageFilter.GaussianBlur(0.6 * PER_MM)), int) for image in (first, second))
    return (np.abs(next(blurred) - next(blurred)).max(axis=2)[4:-4, 4:-4] > levels).mean()


def card_in(image, entry):
    return cut(image.convert("RGB"), entry["cards"][0]["box_mm"], PER_MM)


def inks(entry, per_mm=PER_MM):
    by_name = plates(entry["file"], dpi=25.4 * per_mm, overprinting=True)
    return Image.merge("CMYK", [by_name[name] for name in ("Cyan", "Magenta", "Yellow", "Black")])


def press(layers, flavour, *flags):
    return build(layers, "--target", "press", "--pdfx", flavour, *flags, folder=flavour).file(role="cards")


def test_it_looks_the_same_in_pdf_png_and_svg():
    built = build(everything(), *HOME_PDF, "--format", "svg", "--format", "png", "--dpi", 305)
    pdf = built.file(role="cards")
    wanted = face(pdf, "a", per_mm=PER_MM)
    tool("pdftoppm", "-r", 25.4 * PER_MM, "-l", 1, "-singlefile", "-png", pdf["file"], "poppler")
    png = Image.open(built.files(".png", role="cards")[0]["file"]).reduce(2)
    with chromium_page() as page:
        page.set_viewport_size({"width": 1800, "height": 1800})
        page.goto(built.files(".svg", role="cards")[0]["file"].as_uri())
        page.evaluate(f"document.documentElement.style.zoom = {25.4 * PER_MM / 96}")
        svg = Image.open(io.BytesIO(page.screenshot()))
    for other in (Image.open("poppler.png"), png, svg):
        assert share_unlike(wanted, card_in(other, pdf), 30) < 0.002
    assert (
        share_unlike(wanted, face(build(spec({"shape": "rect"}), *HOME_PDF).file(role="cards"), "a", per_mm=PER_MM), 30)
        > 0.5
    )


@pytest.mark.parametrize("flavour", ["x4", "x1a"])
@pytest.mark.parametrize("limit", [300, 240])
def test_it_passes_preflight_within_the_ink_limit_and_its_words_are_text(flavour, limit):
    entry = press(everything(), flavour, "--ink-limit", limit)
    report = deckgen("preflight", entry["file"], "--ink-limit", limit, "--format", "json")
    assert report.codes == [] and tool("qpdf", "--check", entry["file"]).returncode == 0
    assert np.asarray(inks(entry), int).sum(axis=2).max() / 2.55 <= limit + 2
    assert texts(entry["file"])[0] == "Title Black on glass Veiled"


def test_x1a_has_no_transparency_and_the_inks_of_x4():
    live, flat = (press(everything(), flavour) for flavour in ("x4", "x1a"))
    with pikepdf.open(flat["file"]) as pdf:
        written = b" ".join(
            item.stream_dict.unparse() if isinstance(item, pikepdf.Stream) else item.unparse(resolved=True)
            for item in pdf.objects
            if isinstance(item, pikepdf.Object)
        )
    assert b"/Shading" in written and not any(sign in written for sign in (b"/SMask", b"/Transparency", b"/ca "))
    assert share_unlike(inks(live, 4 * PER_MM).reduce(4), inks(flat, 4 * PER_MM).reduce(4), 30) < 0.005


@pytest.mark.parametrize("veil", [[], [{"shape": "rect", "box": [4, 4, 30, 20], "fill": "white", "opacity": 0.3}]])
def test_flattened_letters_are_as_sharp_as_any_device(veil):
    """At 2,400 pixels an inch, an image of them would have greys at its edges and steps of four pixels."""
    words = {"text": "O", "box": [5, 5, 10, 10], "size_pt": 24, "colour": "#000000", "opacity": 1 if veil else 0.7}
    flat = press(spec(words, *veil), "x1a")
    black = np.asarray(plates(flat["file"], dpi=2400)["Black"].crop((700, 700, 1800, 1800)))
    left_edges = {int(row.argmax()) % 4 for row in black > 90 if row.any()}
    assert ((black > 8) & (black < 170)).sum() < 0.002 * (black >= 170).sum() and len(left_edges) == 4


def test_a_dark_veil_darkens_every_ink_and_a_grey_gradient_uses_black_alone():
    entry = press(
        spec(
            {"shape": "rect", "box": [5, 5, 50, 20], "fill": {"gradient": ["#000000", "#ffffff"]}},
            {"shape": "rect", "box": [5, 40, 50, 20], "fill": "#ff0000"},
            {"shape": "rect", "box": [5, 40, 50, 20], "fill": "#000000", "opacity": 0.5},
        ),
        "x4",
    )
    plate = np.asarray(inks(entry))
    assert plate[20 * PER_MM, :, :3].max() == 0 and plate[20 * PER_MM, :, 3].max() > 250
    assert plate[50 * PER_MM, 30 * PER_MM, 1] > 190


def test_the_same_effects_give_the_same_bytes():
    first, second = (build(everything(), "--pdfx", "x1a", "-j", jobs, folder=f"out{jobs}") for jobs in (1, 2))
    assert contents(first.folder) == contents(second.folder)


def test_blends_are_drawn_in_one_thread_since_pdfium_allows_no_more(monkeypatch):
    threads, load = set(), pypdfium2.PdfDocument.__init__
    monkeypatch.setattr(
        pypdfium2.PdfDocument, "__init__", lambda *given: threads.add(threading.get_ident()) or load(*given)
    )
    build(everything(), "--target", "press", "--pdfx", "x1a")
    assert threads == {threading.get_ident()}
