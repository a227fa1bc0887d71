"""Work that is kept between runs changes no byte."""

import hashlib
import io
import os
import pickle
import shutil
from pathlib import Path
from random import Random

import openpyxl
import pypdf
import pytest
from openpyxl.styles import Font
from PIL import Image

from deckgen.artwork import loader
from deckgen.files import cache
from deckgen.files.cache import CacheEntry, kept
from deckgen.text.fonts import DEFAULT_FONTS
from deckgen.text.passage import Passage
from tests.own_decks import own
from tests.support import HOME_PDF, ROOT, build, check, contents, process, write

SHADED = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">
<circle cx="5" cy="5" r="{}" fill="currentColor" opacity="{}"/></svg>"""


def photo(name, colour, **options):
    Image.merge("RGB", [Image.linear_gradient("L"), *Image.new("RGB", (256, 256), colour).split()[1:]]).save(
        name, **options
    )


def write_game(colour="navy", title="Harbour"):
    decks = [{"id": "beasts", "cards": "cards.xlsx", "colour": colour}]
    return write({"deckgen": 1, "game": {"title": title, "booklet": "rules.md"}, "decks": decks})


def write_cards(text="Bite.", is_bold=False):
    book = openpyxl.Workbook()
    for row in (["name", "text", "picture"], ["Crab", text, "a.jpg"], ["Eel", "Swim.", "b.svg"]):
        book.active.append(row)
    book.active["B2"].font = Font(bold=is_bold)
    book.save("cards.xlsx")


@pytest.fixture
def game():
    photo("a.jpg", "red")
    write(SHADED.format(4, 0.5), "b.svg")
    write("# Go\n\nSail.", "rules.md")
    write_cards()
    return write_game()


def built(spec, *flags):
    shutil.rmtree("out", ignore_errors=True)
    return contents(build(spec, *flags).folder)


def built_cold(monkeypatch, spec, *flags):
    with monkeypatch.context() as cold:
        cold.setenv("DECKGEN_CACHE", str(spec))  # a file, in which nothing can be kept
        return built(spec, *flags)


@pytest.mark.slow
def test_after_each_of_many_seeded_edits_a_warm_build_is_the_same_as_a_cold_one(game, monkeypatch):
    random, flags = Random(1), {}
    shutil.copy(ROOT / "deckgen/export/inks/profiles/FOGRA39L_coated.icc", "shop.icc")
    edits = [
        lambda: photo("a.jpg", (0, random.randrange(256), 90)),
        lambda: write(SHADED.format(random.randint(1, 5), random.choice([0.5, 1])), "b.svg"),
        lambda: write(f"# Go\n\nSail {random.random()}.", "rules.md"),
        lambda: write_cards("Bite.", is_bold=True),
        lambda: write_cards(f"Bite {random.random()}."),
        lambda: write_game(colour=random.choice(["teal", "maroon"])),
        lambda: flags.update({"--paper": "letter", "--ink-limit": random.choice([240, 280])}),
        lambda: shutil.copy(ROOT / "deckgen/export/inks/profiles/SWOP_TR001.icc", "shop.icc"),
        lambda: monkeypatch.setenv("SOURCE_DATE_EPOCH", str(random.randrange(10**9))),
    ]
    earlier = built(game, "--icc", "shop.icc")
    for edit in random.sample(edits, len(edits)):
        edit()
        given = ["--icc", "shop.icc", *(part for pair in flags.items() for part in pair)]
        warm = built(game, *given)
        assert earlier != warm == built_cold(monkeypatch, game, *given) == built(game, *given)
        earlier = warm


@pytest.mark.slow
def test_after_each_seeded_edit_of_a_layout_kept_text_gives_the_same_sheets(monkeypatch):
    random = Random(2)
    cards = [{"name": f"Card {n}", "text": f"Pay {n} [coin] to **draw** a card, then put it back."} for n in range(4)]
    layer, theme = {"text": "{text}", "box": [8, 8, 40, 20]}, {}
    spec = own(cards, front=[layer]) | {"pictures": {"coin": {"use": "coin.svg"}}, "theme": theme}
    coin = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} 1"><rect width="9" height="1"/></svg>'
    edits = [
        lambda: write(coin.format(4), "coin.svg"),
        lambda: theme.update(fonts={"body": str(DEFAULT_FONTS["display"].name)}),
        lambda: theme.update(least_text_pt=11),
        lambda: spec.update(keywords={"card": {"bold": True}}),
        lambda: layer.update(align="justify"),
        lambda: layer.update(box=[8, 8, 33, 40]),
        lambda: cards.insert(0, {"name": "New", "text": "Pass."}),
        lambda: cards[-1].update(text="Pay nothing."),
    ]
    shutil.copy(DEFAULT_FONTS["display"], ".")
    write(coin.format(1), "coin.svg")
    earlier = built(write(spec), *HOME_PDF)["deck-spells/sheets-normal.pdf"]
    for edit in random.sample(edits, len(edits)):
        edit()
        warm = built(write(spec), *HOME_PDF)
        assert warm == built_cold(monkeypatch, write(spec), *HOME_PDF)
        assert earlier != (earlier := warm["deck-spells/sheets-normal.pdf"])


def test_a_check_leaves_a_build_no_words_of_a_card_to_set_and_no_drawing_to_try(game, monkeypatch):
    assert check(game).status == 0
    write_cards("Nip.")
    measured, measure = [], Passage.__init__
    monkeypatch.setattr(Passage, "__init__", lambda *given: measured.append(given[1][0].words) or measure(*given))
    monkeypatch.setattr("deckgen.artwork.svg.svg_file.tried", None)
    monkeypatch.setattr(loader, "_read", loader._read.__wrapped__)  # as in a new process
    built(game, *HOME_PDF)
    assert "Nip." in measured and "Swim." not in measured


def test_two_pictures_that_change_places_are_printed_anew(monkeypatch):
    spec = write(own([{"name": name, "picture": f"{name}.jpg"} for name in "ab"]))
    for colours in (("red", "blue"), ("blue", "red")):
        for name, colour in zip("ab", colours):
            photo(f"{name}.jpg", colour)
        assert built(spec, *HOME_PDF) == built_cold(monkeypatch, spec, *HOME_PDF)


def test_a_second_build_makes_no_file_again(game, monkeypatch):
    first = built(game, *HOME_PDF)
    monkeypatch.setattr("reportlab.pdfgen.canvas.Canvas.__init__", None)
    assert built(game, *HOME_PDF) == first


@pytest.mark.parametrize(
    "damage", [lambda data: data[: len(data) // 2], lambda data: data[:-9] + b"9 letters", bytes.upper]
)
def test_a_damaged_cache_costs_only_time(game, cache_folder, damage):
    first = built(game, *HOME_PDF)
    for file in cache_folder.iterdir():
        file.write_bytes(damage(file.read_bytes()))
    assert built(game, *HOME_PDF) == first


@pytest.mark.slow
def test_two_builds_at_once_share_it(game, monkeypatch):
    for run in [process("build", game, "-o", folder, *HOME_PDF) for folder in ("one", "two")]:
        run.communicate()
        assert run.returncode == 0
    assert contents("one") == contents("two") == built_cold(monkeypatch, game, *HOME_PDF)


def test_it_keeps_to_its_limit_and_removes_only_its_own_oldest(cache_folder, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 16_000)
    monkeypatch.setattr(cache, "LARGEST_ENTRY", 1000)
    kept(lambda: bytes(500), "first")
    (cache_folder / "notes.txt").write_text("mine")
    os.utime(cache_folder / "notes.txt", (0, 0))
    for number in range(100):
        kept(lambda: bytes(500), number)
        assert sum(file.stat().st_size for file in cache_folder.iterdir()) <= 16_000
    assert CacheEntry(99).exists() and not CacheEntry("first").exists() and (cache_folder / "notes.txt").exists()


def test_an_entry_cannot_name_code_to_run(cache_folder):
    kept(lambda: 1, "key")
    (file,) = cache_folder.iterdir()
    content = pickle.dumps(Path("any class"))
    file.write_bytes(hashlib.sha256(file.name.encode() + content).digest() + content)
    assert kept(lambda: 2, "key") == 2


@pytest.mark.parametrize(
    ("options", "is_passed"), [({}, True), ({"progressive": True}, True), ({"keep_rgb": True}, False)]
)
def test_a_photo_that_is_needed_whole_keeps_its_pixels_and_loses_its_notes(game, options, is_passed):
    exif = Image.Exif()
    exif[0x010F] = "secret camera"
    photo("a.jpg", "teal", exif=exif, comment="secret words", quality=30, **options)
    original = Image.open("a.jpg").tobytes()
    write(Path("a.jpg").read_bytes() + b"secret film", "a.jpg")
    sheets = build(game, *HOME_PDF).sheets("deck-beasts")["file"]
    objects = pypdf.PdfReader(sheets)
    streams = (objects.get_object(number) for number in objects.xref[0])
    (jpeg,) = (stream._data for stream in streams if hasattr(stream, "_data") and stream.get("/Filter") == "/DCTDecode")
    assert b"secret" not in sheets.read_bytes() and (Image.open(io.BytesIO(jpeg)).tobytes() == original) == is_passed
