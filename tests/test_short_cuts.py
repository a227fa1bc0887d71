"""Each quick way must give what the plain way gives."""

import copy
import io
import random

import pikepdf
import pytest
import yaml
from jsonschema import Draft7Validator
from PIL import Image, ImageChops

from deckgen.export import raster
from deckgen.export.png import write_png
from deckgen.preflight import inspection
from deckgen.preflight.operators import any_operators, our_operators
from deckgen.preflight.report import Limits
from deckgen.registry import FORMAT
from deckgen.spec.schema.sieve import KNOWN_KEYWORDS, is_surely_valid
from deckgen.text.fonts import DEFAULT_FONTS, load_font
from deckgen.text.shaper import FontList
from tests.fonts import font_file
from tests.spec.examples import CLEAN
from tests.support import difference

ODD_VALUES = ["", "x", "#fff", "x" * 5000, 0, -1, 1, 2.5, 1e9, True, None, [], [1], ["x"], {}, {"x": 1}]


def keywords_in(schema):
    yield from (keyword for keyword in schema if keyword in Draft7Validator.VALIDATORS)
    for below in (*schema.get("properties", {}).values(), schema.get("items"), schema.get("additionalProperties")):
        if isinstance(below, dict) and "x-nests" not in schema:
            yield from keywords_in(below)


def places_in(value):
    for step, below in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, step
        if isinstance(below, dict | list):
            yield from places_in(below)


def test_the_sieve_knows_every_keyword_that_the_schema_uses():
    assert set(keywords_in(FORMAT.schema)) == KNOWN_KEYWORDS - {"minProperties"}


def test_the_sieve_passes_nothing_that_jsonschema_refuses():
    dice, clean, passed = random.Random(1), yaml.safe_load(CLEAN), 0
    for _ in range(1500):
        holder, step = dice.choice(list(places_in(spec := copy.deepcopy(clean))))
        if dice.random() < 0.15:
            del holder[step]
        else:
            holder[step] = dice.choice(ODD_VALUES)
        if is_surely_valid(spec, FORMAT.schema):
            passed += 1
            assert Draft7Validator(FORMAT.schema).is_valid(spec), spec
    assert 100 < passed < 700


@pytest.mark.parametrize("font", [*DEFAULT_FONTS, "otf", "variable", "old kern table"])
def test_a_line_is_as_wide_word_by_word_as_whole(font):
    fonts, dice = FontList([load_font(DEFAULT_FONTS.get(font) or font_file(font))]), random.Random(1)
    for _ in range(300):
        line = "".join(dice.choices("AVTYWPLfiflroy.,'-7é“     ", k=20))
        assert fonts.width(line, b"") == pytest.approx(fonts._advance(line, b""), abs=1e-9), line


def test_our_own_operators_are_read_as_pikepdf_reads_them(small):
    def comparable(operators):
        return [
            (name, [str(v) if str(v)[0] == "/" else float(v) for v in values[:count]])
            for (name, values), count in zip(operators, counts, strict=True)
        ]

    with pikepdf.open(small.file(target="press", role="booklet", game="heads_up")["file"]) as pdf:
        forms = [item for item in pdf.objects if isinstance(item, pikepdf.Stream) and item.get("/Subtype") == "/Form"]
        for holder in (pdf.pages[0].obj, pdf.pages[2].obj, *forms[:5]):
            counts = [len(values) for _, values in our_operators(holder)]
            assert comparable(our_operators(holder)) == comparable(any_operators(holder)) != []


def test_our_own_file_is_inspected_to_its_last_page_a_part_at_a_time(small, monkeypatch):
    monkeypatch.setattr(inspection, "PAGES_AT_ONCE", 5)
    entry = small.file(target="press", role="cards", game="heads_up", variant="normal")
    content, limits = entry["file"].read_bytes(), Limits(ink=120, text_pt=30, bleed_mm=9)
    found = inspection.inspect_our_pdf(content, entry["pages"], "a.pdf", limits)
    assert len(found) >= 3 and found == inspection.inspect_pdf(io.BytesIO(content), "a.pdf", limits)


def test_a_png_made_of_strips_has_their_pixels():
    whole = Image.frombytes("RGB", (7, 10), random.Random(1).randbytes(210))
    strips = (whole.crop((0, top, 7, min(10, top + 4))) for top in (0, 4, 8))
    with Image.open(io.BytesIO(write_png(strips, whole.size, 300))) as read:
        assert not ImageChops.difference(read, whole).getbbox() and round(read.info["dpi"][0]) == 300


def test_a_page_drawn_in_bands_has_no_seams(small, monkeypatch):
    pdf = small.sheets()["file"].read_bytes()
    whole = Image.open(io.BytesIO(next(raster.png_pages(pdf, 100))))
    monkeypatch.setattr(raster, "_PIXELS_AT_ONCE", 50_000)
    assert difference(Image.open(io.BytesIO(next(raster.png_pages(pdf, 100)))), whole, blur=1) < 0.02
