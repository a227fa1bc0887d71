import hashlib
import io
import re
import zipfile
from pathlib import Path

import pypdf
import pytest
from PIL import Image, ImageChops, ImageCms

from tests.support import ROOT, STARTER, block, build, cut, deck, deckgen, render, texts, tool, write

PRESS = ("--target", "press")
ONE = deck([block("brick", 0), block("cube", 0, colour="blue")])
PROFILE = ROOT / "deckgen" / "paper" / "export" / "profiles" / "FOGRA39L_coated.icc"


def mm(box):
    return [round(float(value) * 25.4 / 72, 2) for value in box]


def separations(pdf, pages="1-2"):
    """The four plates of each page, as Ghostscript makes them."""
    done = tool(
        "gs", "-q", "-sDEVICE=tiff32nc", "-r50", "-dUseFastColor", f"-sPageList={pages}", "-o", "plate-%d.tif", pdf
    )
    assert (done.returncode, done.stdout + done.stderr) == (0, "")
    plates = [Image.open(io.BytesIO(file.read_bytes())) for file in sorted(Path().glob("plate-*.tif"))]
    for file in Path().glob("plate-*.tif"):
        file.unlink()
    return plates


def most_ink(plates):
    return max(sum(colour) for plate in plates for _, colour in plate.getcolors(2**24)) / 2.55


def test_every_press_file_has_the_keys_of_pdf_x_4(shipped):
    identities = set()
    for entry in shipped.files(".pdf", target="press"):
        reader = pypdf.PdfReader(entry["file"])
        (intent,) = reader.trailer["/Root"]["/OutputIntents"]
        assert reader.pdf_header == "%PDF-1.6" and intent["/DestOutputProfile"].get_data() == PROFILE.read_bytes()
        assert (reader.metadata["/GTS_PDFXVersion"], reader.metadata["/Trapped"]) == ("PDF/X-4", "/False")
        assert reader.xmp_metadata.dc_title["x-default"] == reader.metadata.title
        assert (
            str(reader.metadata.creation_date.date()) == str(reader.xmp_metadata.xmp_create_date.date()) == "2026-12-25"
        )
        for page in reader.pages:
            trim, bleed = mm(page["/TrimBox"]), mm(page["/BleedBox"])
            assert bleed == mm(page["/MediaBox"]) == pytest.approx(
                [0, 0, trim[2] + 3.2, trim[3] + 3.2], abs=0.02
            ) and trim[:2] == [3.2, 3.2]
        identities |= {reader.trailer["/ID"][0].original_bytes, reader.xmp_metadata.xmpmm_document_id}
    assert len(identities) == 2 * len(shipped.files(".pdf", target="press")) == 36


def test_home_files_have_ids_of_their_own(shipped):
    files = shipped.files(".pdf", target="home")
    assert len({pypdf.PdfReader(entry["file"]).trailer["/ID"][0].original_bytes for entry in files}) == len(files)


def test_our_own_preflight_finds_nothing(shipped):
    run = deckgen("preflight", "--strict", *(entry["file"] for entry in shipped.files(".pdf", target="press")))
    assert (run.status, run.out) == (0, "18 files: 0 errors, 0 warnings.\n")


def test_art_runs_to_the_edge_of_the_bleed(shipped):
    for role in ("cards", "booklet", "board", "tokens"):
        page = render(shipped.file(target="press", game="heads_up", variant="normal", role=role)["file"])
        corners = [page.getpixel((x, y)) for x in (1, page.width - 3) for y in (1, page.height - 3)]
        assert max(map(min, corners)) < 128


def test_cut_lines_are_in_a_file_of_their_own(shipped):
    art, die = (shipped.file(f"heads-up-tokens{end}.pdf")["file"] for end in ("", "-die"))
    assert pypdf.PdfReader(art).pages[0]["/TrimBox"] == pypdf.PdfReader(die).pages[0]["/TrimBox"]
    assert len(re.findall(rb" m\b", pypdf.PdfReader(die).pages[0].get_contents().get_data())) == 36
    on_the_cut = (9.6 + 14 - 1, 9.6 - 1, 2, 2)
    assert cut(render(die), on_the_cut).getextrema()[0][0] < 128 and len(cut(render(art), on_the_cut).getcolors()) == 1


def test_the_box_grows_with_the_deck():
    def size(thickness):
        spec = {"extends": "shipped", "flip_or_flop": None, "cards": {"thickness_mm": thickness}}
        return mm(pypdf.PdfReader(build(spec, *PRESS).file(role="box")["file"]).pages[0]["/TrimBox"])[2]

    assert size(0.5) - size(0.3) == pytest.approx(2 * 55 * 0.2)


def test_the_ticket_and_zip_hold_every_file(shipped):
    (ticket,) = texts(shipped.file(role="job-ticket")["file"])
    with zipfile.ZipFile(shipped.file(".zip")["file"]) as archive:
        packed = {name: hashlib.sha256(archive.read(name)).hexdigest() for name in archive.namelist()}
    assert packed == {entry["file"].name: entry["sha256"] for entry in shipped.files(".pdf", target="press")}
    assert all(name in ticket and checksum in ticket for name, checksum in packed.items() if name != "job-ticket.pdf")
    assert "63.5 × 88.9 152 2 76 cards" in ticket and "FOGRA39" in ticket and "saddle" in ticket


def test_x1a_with_the_shops_profile_and_date(monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1700000000")
    theirs = Path("shop.icc")
    theirs.write_bytes(PROFILE.read_bytes()[:8] + b"\2\x40" + PROFILE.read_bytes()[10:])
    file = build(ONE, *PRESS, "--pdfx", "x1a", "--icc", theirs).file(role="booklet")["file"]
    reader = pypdf.PdfReader(file)
    assert (reader.pdf_header, reader.metadata["/GTS_PDFXVersion"]) == ("%PDF-1.4", "PDF/X-1a:2003")
    assert reader.trailer["/Root"]["/OutputIntents"][0]["/DestOutputProfile"].get_data() == theirs.read_bytes()
    assert reader.metadata["/CreationDate"].startswith("D:20231114221320") and deckgen("preflight", file).status == 0


def test_x1a_works_with_the_bundled_profile():
    assert deckgen("preflight", build(ONE, *PRESS, "--pdfx", "x1a").file(role="booklet")["file"]).status == 0


def test_a_screen_profile_is_refused():
    Path("screen.icc").write_bytes(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    run = deckgen("build", STARTER, "--icc", "screen.icc")
    assert run.status == 2 and "not a CMYK printer profile" in run.err


def test_colours_that_print_alike_get_a_warning():
    def warnings(blue):
        colours = {"red": {"hex": "#c8102e", "cmyk": [0, 100, 80, 10]}, "blue": {"hex": "#1f6fd0", "cmyk": blue}}
        return deckgen("build", write(ONE | {"colours": colours}), *PRESS, "--only", "t0").err

    assert "warning[print-colours]" in warnings([0, 95, 80, 10]) and "print-colours" not in warnings([90, 50, 0, 0])


def test_a_build_fails_if_its_own_preflight_does(monkeypatch):
    monkeypatch.setattr("deckgen.paper.export.pdfx._set_boxes", lambda *_: None)
    run = deckgen("build", write(ONE), *PRESS)
    assert run.status == 1 and "error[pdf-boxes]" in run.err and not Path("output").exists()


@pytest.mark.parametrize(("size", "page", "count"), [("sra3", [320, 450], 18), ("12x18in", [304.8, 457.2], 18)])
def test_cards_imposed_on_large_sheets(size, page, count):
    entry = build("extends: shipped\n", *PRESS, "--press-sheet", size, "--only", "head").file(
        role="cards-imposed", variant="normal"
    )
    first = [card["box_mm"] for card in entry["cards"] if card["page"] == 1]
    assert sorted(mm(pypdf.PdfReader(entry["file"]).pages[0].mediabox)[2:]) == page and len(first) == count
    assert first[1][0] - first[0][0] == pytest.approx(63.5 + 2 * 3.2)


def test_independent_readers_open_every_pdf_and_find_every_font_embedded(shipped):
    for file in (entry["file"] for entry in shipped.files(".pdf")):
        assert tool("qpdf", "--check", file).returncode == 0
        for done in (
            tool("gs", "-q", "-sDEVICE=nullpage", "-r20", "-dPDFSTOPONERROR", "-o", "-", file),
            tool("pdftotext", file, "out.txt"),
        ):
            assert (done.returncode, done.stdout + done.stderr) == (0, ""), file
        fonts = tool("pdffonts", file)
        assert not fonts.stderr and all(row.split()[-5] == "yes" for row in fonts.stdout.splitlines()[2:])


def test_separations_keep_to_the_ink_limit(shipped):
    for entry in shipped.files(".pdf", target="press", variant="normal"):
        assert (
            most_ink(separations(entry["file"], f"1-{min(entry['pages'], 12)}" + ",127-152" * (entry["pages"] == 152)))
            <= 300.5
        )
    dark = ONE | {"theme": {"palette": {"night": "#100820"}}}
    usual, lean = (
        most_ink(separations(build(dark, *PRESS, "--only", "t0", *flags).file(role="cards", variant="normal")["file"]))
        for flags in ((), ("--ink-limit", 220))
    )
    assert 250 < usual <= 300.5 and 210 < lean <= 220.5


def test_black_text_is_on_the_black_plate_alone(shipped):
    (ticket,) = separations(shipped.file(role="job-ticket")["file"], "1")
    assert [plate.getextrema()[1] for plate in ticket.split()] == [0, 0, 0, 255]


def test_a_colour_can_state_its_own_inks():
    spec = ONE | {"colours": {"red": {"hex": "#c8102e", "cmyk": [0, 100, 60, 20]}, "blue": "#1f6fd0"}}
    (front,) = separations(build(spec, *PRESS, "--only", "t0").file(role="cards", variant="normal")["file"], "1")
    wanted = ImageChops.difference(front, Image.new("CMYK", front.size, (0, 255, 153, 51)))
    assert sum(count for count, colour in wanted.getcolors(2**24) if max(colour) <= 1) > 500
