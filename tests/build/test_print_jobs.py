"""Tickets, zips and dies, as a factory gets them."""

import hashlib
import zipfile
from xml.etree import ElementTree

import pikepdf
import pytest
import trimesh

from tests.decks import both_games, heads
from tests.plates import inked, plates
from tests.support import build, texts, write

PRESS = ("--target", "press")
GAMES = ("flip_or_flop", "heads_up")


def members(entry):
    with zipfile.ZipFile(entry["file"]) as archive:
        return {name: hashlib.sha256(archive.read(name)).hexdigest() for name in archive.namelist()}


def words(built, **wanted):
    return " ".join(texts(built.file(target="press", **wanted)["file"]))


@pytest.fixture(scope="module")
def full(tmp_path_factory):
    """With the mirrored cards and the blocks in the box."""
    spec, folder = both_games(), tmp_path_factory.mktemp("full")
    for game in GAMES:
        spec[game]["product"] = {"mirrored_cards": True, "blocks": True, "copies": 1500}
    return build(write(spec, folder / "deck.yaml"), *PRESS, folder=folder / "out")


def test_the_whole_zip_holds_every_file_and_its_ticket_names_them(small):
    files = {e["file"].name: e["sha256"] for e in small.files(target="press") if not e["path"].endswith(".zip")}
    assert members(small.file("/print-job.zip")) == files
    ticket = words(small, role="job-ticket", game="all")
    assert [name for name, checksum in files.items() if name not in ticket or checksum not in ticket] == [
        "job-ticket.pdf"
    ]


@pytest.mark.parametrize("game", GAMES)
def test_a_games_zip_holds_what_its_ticket_orders_and_nothing_else(small, game):
    files, ticket = members(small.file(".zip", game=game)), words(small, role="job-ticket", game=game)
    stem = game.replace("_", "-")
    assert {name for name in files if f"{name} · SHA-256 {files[name]}" not in ticket} == {f"{stem}-job-ticket.pdf"}
    assert ticket.count("SHA-256") == len(files) - 1 and all(name.startswith(stem) for name in files)
    assert f"{stem}-outer-box.pdf" in files and "mirrored" not in ticket


@pytest.mark.parametrize(
    "expected",
    [
        "Job ticket: Heads Up!",
        "Cards 63.5 × 88.9 18 4/4 9 cards",
        "The finished size is 125 × 147 mm. The face, on the first page, wraps round each edge by 18 mm",
        "Corner radius 3 mm",
        "4 pieces of 28 × 28 mm",
        "152 × 214",
        "Dated 2026-12-25",
        "FOGRA39",
        "saddle",
    ],
)
def test_the_ticket_describes_the_job(small, expected):
    assert expected in words(small, role="job-ticket", game="heads_up")


@pytest.mark.sweep
@pytest.mark.parametrize(("game", "cards"), [("flip_or_flop", 6), ("heads_up", 9)])
@pytest.mark.parametrize("is_in", [False, True])
def test_ticket_boxes_and_booklet_agree_on_the_mirrored_cards(small, full, game, cards, is_in):
    built = full if is_in else small
    ticket, tuck, outer, booklet = (
        words(built, role=role, game=game) for role in ("job-ticket", "box", "outer-box", "booklet")
    )
    assert ticket.count(f"4/4 {cards} cards") == 1 + is_in and f"Holds {cards} cards" in tuck
    assert [f"{cards} mirrored cards" in text for text in (tuck, outer, booklet)] == [is_in] * 3
    assert ("mirrored" in booklet.lower()) == is_in
    assert any("mirrored" in name for name in members(built.file(".zip", game=game))) == is_in


def test_mirrored_cards_that_no_ticket_orders_are_marked_so(small, full):
    assert ["Do not print" in words(built, role="job-ticket", game="all") for built in (small, full)] == [True, False]


def test_blocks_in_the_box_are_ordered_with_their_models_and_need_no_chart(small, full):
    ticket, files = words(full, role="job-ticket", game="flip_or_flop"), members(full.file(".zip", game="flip_or_flop"))
    assert "60 × 30 × 30 – – 8" in ticket and "8 blue (#1f6fd0)" in ticket and "Games to make 1500" in ticket
    assert trimesh.load(full.file(".stl", shape="brick")["file"]).extents.tolist() == [60, 30, 30]
    assert "flip-or-flop-block-brick.stl" in files and "flip-or-flop-block-chart.pdf" not in files
    outer = [words(built, role="outer-box", game="flip_or_flop") for built in (small, full)]
    assert ["Not included: 48 blocks" in text for text in outer] == [True, False] and "48 blocks" in outer[1]
    assert "The blocks come in the box" in words(full, role="booklet", game="flip_or_flop")


def test_a_reprints_ticket_orders_only_what_it_holds():
    ticket = words(build(heads(), *PRESS, "--only", "heads-up/board"), role="job-ticket", game="heads_up")
    assert "This is a reprint" in ticket and ticket.count("SHA-256") == 3 and "Packing" not in ticket


@pytest.mark.slow
def test_dies_are_on_their_own_plates_and_art_is_on_none_of_those(small):
    dies = {entry["file"].name: inked(plates(entry["file"])) for entry in small.files("-die.pdf", game="heads_up")}
    with_creases = {name for name, own in dies.items() if own == {"CutContour", "Crease"}}
    assert {name for name, own in dies.items() if own != {"CutContour"}} == with_creases
    assert with_creases == {
        f"heads-up-{name}-die.pdf" for name in ("board", "box", "outer-box", "outer-box-board", "stand-up-heads")
    }
    assert set(plates(small.file("heads-up-box.pdf")["file"])) == {"Cyan", "Magenta", "Yellow", "Black"}


def test_a_die_laid_over_its_art_takes_no_ink_away(small):
    art, die = (small.file(f"heads-up-box{end}.pdf")["file"] for end in ("", "-die"))
    with pikepdf.open(art) as under, pikepdf.open(die) as over:
        under.pages[0].add_overlay(over.pages[0])
        under.save("both.pdf")
    alone, both = plates(art), plates("both.pdf")
    assert inked(both) >= {"CutContour", "Crease"} and both["Cyan"].tobytes() == alone["Cyan"].tobytes()


def test_every_die_has_a_drawing_for_each_page_with_the_same_lines(small):
    dies = small.files("-die.pdf")
    assert len(dies) == 12
    for entry in dies:
        drawings = sorted(entry["file"].parent.glob(f"{entry['file'].stem}*.svg"))
        with pikepdf.open(entry["file"]) as pdf:
            for page, drawing in zip(pdf.pages, drawings, strict=True):
                root = ElementTree.parse(drawing).getroot()
                starts = [[float(v) * 25.4 / 72 for v in op.operands] for op in pikepdf.parse_content_stream(page, "m")]
                paths = [path.get("d") for path in root.findall(".//{*}path")]
                own = [list(map(float, data[1:].replace("C", "L").split("L")[0].split())) for data in paths]
                assert own == [pytest.approx(start, abs=0.01) for start in starts]
                assert float(root.get("width")[:-2]) == pytest.approx(float(page.MediaBox[2]) * 25.4 / 72, abs=0.01)
                assert root.get("viewBox").startswith("-3.2 -3.2") and root.find("{*}g").get("id") == "CutContour"


def test_many_pieces_go_on_several_punchboards():
    built = build(heads(tokens=100), *PRESS, "--only", "heads-up/tokens")
    assert (built.file(role="tokens")["pages"], built.file("tokens-die.pdf")["pages"]) == (6, 3)
    with pikepdf.open(built.file("tokens-die.pdf")["file"]) as pdf:
        assert sum(len(pikepdf.parse_content_stream(page, "m")) - 1 for page in pdf.pages) == 100


def test_an_own_game_has_no_blank_page_and_its_black_italics_overprint():
    words_on_yellow = [{"shape": "rect", "fill": "#ffff00"}, {"text": "*{name}*", "size_pt": 40, "colour": "#000000"}]
    deck = {"id": "a", "markup": True, "cards": [{"name": "HH"}], "front": words_on_yellow}
    built = build({"deckgen": 1, "decks": [deck], "game": {"booklet": [{"id": "b", "text": "Play."}]}}, *PRESS)
    assert ["Notes" in page for page in texts(built.file(role="booklet")["file"])] == [False, False, True, True]
    front = plates(built.file(role="cards")["file"], overprinting=True)
    assert front["Black"].getextrema()[1] == 255 and front["Yellow"].crop((9, 9, 120, 170)).getextrema()[0] > 200
    assert "Dated" not in words(built, role="job-ticket", game="game")
