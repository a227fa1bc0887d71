"""Each test damages a good file in one way."""

import io
import zlib
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pikepdf
import pytest
from pikepdf import Array, Dictionary, Name
from PIL import Image

from tests.support import STARTER, build, deckgen


@pytest.fixture(scope="module")
def good(tmp_path_factory):
    flavours = {
        pdfx: build(STARTER, "--target", "press", "--only", "cat", "--pdfx", pdfx, folder=tmp_path_factory.mktemp(pdfx))
        for pdfx in ("x4", "x1a")
    }
    return {pdfx: built.file(role="cards", variant="normal")["file"] for pdfx, built in flavours.items()}


def preflight(source, damage, **saving):
    with pikepdf.open(source) as pdf:
        damage(pdf)
        pdf.save("damaged.pdf", fix_metadata_version=False, **saving)
    return deckgen("preflight", "damaged.pdf", "--format", "json")


def drawn(code, **resources):
    """Hides the drawing in a form within a form, at half size, on the second page."""

    def damage(pdf):
        fonts = pdf.pages[1].Resources.Font
        made = Dictionary(
            {"/Font": Dictionary(F=next(iter(fonts.values())))}
            | {f"/{k}": Dictionary(R=make(pdf)) for k, make in resources.items()}
        )
        inner = pdf.make_stream(
            code if isinstance(code, bytes) else code.encode(), Subtype=Name.Form, BBox=[0, 0, 999, 999], Resources=made
        )
        outer = pdf.make_stream(
            b"/I Do",
            Subtype=Name.Form,
            BBox=[0, 0, 999, 999],
            Matrix=[0.5, 0, 0, 0.5, 0, 0],
            Resources=Dictionary(XObject=Dictionary(I=inner)),
        )
        pdf.pages[1].Resources.XObject = Dictionary(
            dict(pdf.pages[1].Resources.get("/XObject", {}).items()) | {"/Outer": outer}
        )
        pdf.pages[1].contents_add(b"/Outer Do")

    return damage


def image(pixels=300, colour=(0, 0, 0, 255), space=Name.DeviceCMYK, jpeg=False, **more):
    """One inch across on the page."""

    def make(pdf):
        keys = {
            "Subtype": Name.Image,
            "Width": pixels,
            "Height": pixels,
            "BitsPerComponent": 8,
            "ColorSpace": space,
        } | more
        if not jpeg:
            return pdf.make_stream(
                zlib.compress(bytes(len(colour)) * (pixels**2 - 1) + bytes(colour)), Filter=Name.FlateDecode, **keys
            )
        Image.new("CMYK", (pixels, pixels), colour).save(data := io.BytesIO(), "JPEG")
        return pdf.make_stream(data.getvalue(), Filter=Name.DCTDecode, Decode=[1, 0] * 4, **keys)

    return drawn("144 0 0 144 0 0 cm /R Do", XObject=make)


def state(code="", **settings):
    return drawn(f"/R gs {code}", ExtGState=lambda _: Dictionary(**settings))


def gradient(end):
    function = Dictionary(FunctionType=2, Domain=[0, 1], N=1, C0=[0] * 4, C1=end)
    return drawn(
        "/R sh",
        Shading=lambda _: Dictionary(ShadingType=2, ColorSpace=Name.DeviceCMYK, Coords=[0, 0, 1, 1], Function=function),
    )


def bleed(mm):
    def damage(pdf):
        left, bottom, right, top = map(float, pdf.pages[1].TrimBox)
        pdf.pages[1].BleedBox = [left - 9, bottom - 9, right + mm * 72 / 25.4, top + 9]

    return damage


def xmp(old, new):
    return lambda pdf: pdf.Root.Metadata.write(pdf.Root.Metadata.read_bytes().replace(old, new))


def profile(change):
    return lambda pdf: (stream := pdf.Root.OutputIntents[0].DestOutputProfile).write(change(stream.read_bytes()))


FILL, TEXT = "0 0 9 9 re f", "BT /F {} Tf (a) Tj ET"
ON_A_PAGE = {
    "no trim box": (lambda pdf: pdf.pages[1].obj.__delitem__("/TrimBox"), "pdf-boxes"),
    "bleed box outside": (bleed(9), "pdf-boxes"),
    "little bleed": (bleed(2.9), "pdf-bleed"),
    "just enough bleed": (bleed(3), None),
    "font": (
        drawn("BT /R 30 Tf (a) Tj ET", Font=lambda _: Dictionary(Subtype=Name.Type1, BaseFont=Name.Helvetica)),
        "pdf-font",
    ),
    "rgb": (drawn(f"1 0 0 rg {FILL}"), "pdf-colour-space"),
    "rgb never used": (drawn(f"q 1 0 0 rg Q {FILL}"), None),
    "rgb image": (image(colour=(1, 2, 3), space=Name.DeviceRGB), "pdf-colour-space"),
    "rgb palette": (image(colour=(0,), space=Array([Name.Indexed, Name.DeviceRGB, 0, b"abc"])), "pdf-colour-space"),
    "rgb inline image": (drawn(b"0.1 0 0 0.1 0 0 cm BI /W 1 /H 1 /CS /RGB /BPC 8 ID abc EI"), "pdf-colour-space"),
    "rgb pattern": (
        drawn(
            f"/Pattern cs /R scn {FILL}",
            Pattern=lambda pdf: pdf.make_stream(f"1 0 0 rg {FILL}".encode(), PatternType=1),
        ),
        "pdf-colour-space",
    ),
    "lab": (
        drawn(f"/R cs 50 0 0 sc {FILL}", ColorSpace=lambda _: Array([Name.Lab, Dictionary()])),
        "pdf-not-inspected",
    ),
    "spot": (
        drawn(
            f"/R cs 1 scn {FILL}",
            ColorSpace=lambda _: Array([Name.Separation, Name.Gold, Name.DeviceCMYK, Dictionary()]),
        ),
        "pdf-spot-colour",
    ),
    "ink": (drawn(f"1 1 1 0.02 k {FILL}"), "pdf-ink"),
    "ink at the limit": (drawn(f"1 1 1 0 k {FILL}"), None),
    "ink in a line": (drawn("1 1 1 1 K 0 0 m 9 9 l S"), "pdf-ink"),
    "ink in one pixel": (image(colour=(255, 255, 255, 20)), "pdf-ink"),
    "ink in an inline image": (
        drawn(b"0.1 0 0 0.1 0 0 cm BI /W 1 /H 1 /CS /CMYK /BPC 8 ID \xff\xff\xff\xff EI"),
        "pdf-ink",
    ),
    "ink in a jpeg": (image(colour=(250, 250, 250, 250), jpeg=True), "pdf-ink"),
    "pale jpeg": (image(colour=(5, 5, 5, 5), jpeg=True), None),
    "ink in a gradient": (gradient([1, 1, 1, 1]), "pdf-ink"),
    "pale gradient": (gradient([1, 1, 0, 0]), None),
    "coarse image": (image(148), "pdf-image-resolution"),
    "soft image": (image(149), "pdf-image-soft"),
    "sharp image": (image(224), None),
    "unreadable image": (image(BitsPerComponent=4), "pdf-not-inspected"),
    "thin line": (drawn("1 1 0 0 K 0.48 w 0 0 m 9 9 l S"), "pdf-thin-line"),
    "thin black line": (drawn("0.2 w 0 0 m 9 9 l S"), "pdf-thin-line"),
    "line at the limit": (drawn("1 1 0 0 K 0.5 w 0 0 m 9 9 l S"), None),
    "small white text": (drawn("0 0 0 0 k " + TEXT.format(15.8)), "pdf-small-text"),
    "white text at the limit": (drawn("0 0 0 0 k " + TEXT.format(16)), None),
    "black text knocks out": (drawn("0 0 0 1 k " + TEXT.format(20)), "pdf-overprint"),
    "black text overprints": (state("0 0 0 1 k " + TEXT.format(12), op=True), None),
    "white overprints": (state(f"0 0 0 0 k {FILL}", op=True), "pdf-overprint"),
    "transparency in x4": (state(ca=0.5), None),
    "annotation": (
        lambda pdf: setattr(pdf.pages[1], "Annots", Array([Dictionary(Subtype=Name.Text)])),
        "pdf-not-inspected",
    ),
    "missing resource": (drawn("/Gone Do"), "pdf-unreadable"),
}
IN_THE_FILE = {
    "no intent": (lambda pdf: pdf.Root.__delitem__("/OutputIntents"), "pdf-output-intent"),
    "two intents": (lambda pdf: pdf.Root.OutputIntents.append(pdf.Root.OutputIntents[0]), "pdf-output-intent"),
    "no profile": (lambda pdf: pdf.Root.OutputIntents[0].__delitem__("/DestOutputProfile"), "pdf-output-intent"),
    "monitor profile": (profile(lambda data: data.replace(b"prtr", b"mntr", 1)), "pdf-output-intent"),
    "damaged profile": (profile(lambda data: data[:40]), "pdf-output-intent"),
    "no title": (lambda pdf: pdf.docinfo.__delitem__("/Title"), "pdf-x-keys"),
    "trapped unknown": (lambda pdf: setattr(pdf.docinfo, "Trapped", Name.Unknown), "pdf-x-keys"),
    "no xmp": (lambda pdf: pdf.Root.__delitem__("/Metadata"), "pdf-x-keys"),
    "dates disagree": (xmp(b"2000-01-01", b"2001-01-01"), "pdf-x-keys"),
    "script": (lambda pdf: setattr(pdf.Root, "OpenAction", Dictionary(S=Name.JavaScript, JS="1")), "pdf-x-keys"),
    "nothing": (lambda pdf: None, None),
}


@pytest.mark.parametrize("name", ON_A_PAGE | IN_THE_FILE)
def test_damage(good, name):
    damage, code = (ON_A_PAGE | IN_THE_FILE)[name]
    run = preflight(good["x4"], damage)
    assert set(run.codes) == ({code} if code else set())
    for finding in run.json["findings"]:
        assert finding["page"] == (2 if name in ON_A_PAGE else None) and finding["hint"]
        assert run.status == (finding["severity"] == "error")


@pytest.mark.parametrize("damage", [state(ca=0.5), state(BM=Name.Multiply), image(SMask=Dictionary())])
def test_x1a_forbids_transparency(good, damage):
    assert "pdf-transparency" in preflight(good["x1a"], damage).codes


def test_x1a_forbids_a_later_pdf_version(good):
    assert preflight(good["x1a"], lambda pdf: None, force_version="1.5").codes == ["pdf-x-keys"]


def test_a_form_that_draws_itself_ends(good):
    def damage(pdf):
        drawn("")(pdf)
        outer = pdf.pages[1].Resources.XObject.Outer
        outer.Resources.XObject.I = outer

    assert preflight(good["x4"], damage).codes == ["pdf-not-inspected"]


@pytest.mark.parametrize("password", ["", "secret"])
def test_an_encrypted_file(good, password):
    run = preflight(good["x4"], lambda pdf: None, encryption=pikepdf.Encryption(user=password, owner="x"))
    assert run.status == 1 and "encrypted" in run.finding("pdf-unreadable")["message"]


def test_files_that_are_damaged_or_no_pdf(good):
    data, random = good["x4"].read_bytes(), Random(1)
    for content, words in ((b"", "not a PDF"), (b"PK\3\4", "a zip"), (data[: len(data) // 2], "damaged")):
        Path("bad.pdf").write_bytes(content)
        run = deckgen("preflight", "bad.pdf")
        assert run.status == 1 and words in run.out
    for _ in range(60):
        at = random.randrange(6000)
        Path("bad.pdf").write_bytes(data[:at] + random.randbytes(4) + data[at + 4 :])
        assert deckgen("preflight", "bad.pdf").status in (0, 1)


def test_it_reports_in_the_formats_of_check(good):
    preflight(good["x4"], bleed(1))
    assert "damaged.pdf: page 2: error[pdf-bleed]" in deckgen("preflight", "damaged.pdf").out
    assert deckgen("preflight", "damaged.pdf", "--format", "github").out.startswith(
        "::error file=damaged.pdf,title=pdf-bleed::page 2"
    )
    suite = ElementTree.fromstring(deckgen("preflight", "damaged.pdf", good["x4"], "--format", "junit").out)[0]
    assert (suite.get("tests"), suite.get("failures")) == ("2", "1")
