"""Print-and-play, pictures for a shop page, and the saved table."""

import json
import re
from urllib.parse import urlsplit
from urllib.request import url2pathname

import numpy as np
import pypdf
import pytest
from PIL import Image

from tests.decks import heads
from tests.own_decks import own
from tests.pieces.specs import game, piece, side, two_coloured
from tests.support import build, contents, texts, write

pytestmark = pytest.mark.slow


def harbour():
    write("# Sailing\n\nGo far.\n", "rules.md")
    pieces = piece(id="coins", shape="circle", copies=30), piece("board", id="map", width_mm=480, height_mm=240)
    pieces += (
        piece("tile", id="land", shape="hexagon", width_mm=60, copies=3),
        two_coloured(id="sail", shape="triangle"),
    )
    decks = [{"id": size, "size": size, "cards": [{"name": "A"}, {"name": "B"}]} for size in ("poker", "mini")]
    return game(*pieces, booklet="rules.md") | {"decks": decks}


def test_print_and_play_has_every_piece_on_the_pages_that_its_guide_and_bookmarks_give():
    entry = build(harbour(), "--target", "print-and-play").file(role="print-and-play")
    reader, pages = pypdf.PdfReader(entry["file"]), texts(entry["file"])
    marks = {mark.title: reader.get_destination_page_number(mark) + 1 for mark in reader.outline}
    assert "Harbour" in pages[0] and marks["What to print on what"] == 2 and "Go far." in pages[marks["Sailing"] - 1]
    for name, kind in (("2 cards: Poker", "poker"), ("2 cards: Mini", "mini"), ("Coins, Land and Sail", "land")):
        assert marks[name] == min(card["page"] for card in entry["cards"] if card["kind"] == kind)
        assert re.search(rf"{name} {marks[name]}–", pages[1])
    two_sided = [card for card in entry["cards"] if card["kind"] != "map"]
    assert all(card["page"] % 2 == (card["side"] == "front") for card in two_sided)
    assert len({(card["kind"], card["id"]) for card in side(entry, "front")}) == 30 + 1 + 3 + 1 + 4


def test_print_and_play_serves_our_games_and_other_paper():
    entry = build(heads(), "--target", "print-and-play", "--paper", "letter").file(role="print-and-play")
    sizes = {
        tuple(sorted(round(float(side)) for side in page.mediabox[2:])) for page in pypdf.PdfReader(entry["file"]).pages
    }
    assert sizes == {(612, 792)} and "Stand-up heads" in texts(entry["file"])[1]


def test_each_picture_comes_clear_and_on_a_background():
    built = build(harbour(), "--target", "pictures")
    assert len(built.files(role="product-picture")) == 6
    for name in ("cards", "box", "table"):
        solid, clear = (Image.open(built.file(f"game-{name}{end}.png")["file"]) for end in ("", "-clear"))
        alpha = np.asarray(clear.getchannel("A"))
        assert solid.mode == "RGB" and solid.size == clear.size == (2000, 1500) and 0.15 < (alpha == 255).mean() < 0.8
        assert not (alpha[[0, -1]].any() or alpha[:, [0, -1]].any())
        assert (np.asarray(solid)[alpha == 255] == np.asarray(clear)[alpha == 255][:, :3]).all()


def test_a_game_is_pictured_with_what_it_has_and_the_same_each_time():
    first, second = (build(own(), "--target", "pictures", folder=name) for name in "ab")
    assert contents(first.folder) == contents(second.folder) and len(first.files(".png")) == 6
    assert not build(game(piece()), "--target", "pictures").files("-cards.png")


def test_the_saved_table_has_everything_to_scale_and_apart():
    saved = build(harbour(), "--target", "tabletop-simulator").file(".json", role="saved-table")["file"]
    things = {thing["Nickname"]: thing for thing in json.loads(saved.read_bytes())["ObjectStates"]}
    coin, tile = (things[name]["ContainedObjects"][0] for name in ("Coins", "Land"))
    scale = {name: thing["Transform"]["scaleX"] for name, thing in (things | {"coin": coin, "tile": tile}).items()}
    assert scale["Map"] / scale["coin"] == pytest.approx(240 / 20, rel=0.01) and things["Map"]["Locked"]
    assert scale["tile"] / scale["coin"] == pytest.approx(69.28 / 20, rel=0.01)
    assert (scale["Poker"], scale["Mini"]) == pytest.approx((1, 63.5 / 88.9), abs=0.001)
    assert len(things["Coins"]["ContainedObjects"]) == 30
    assert not things["Poker"]["CustomDeck"].keys() & things["Mini"]["CustomDeck"].keys()
    assert len({(thing["Transform"]["posX"], thing["Transform"]["posZ"]) for thing in things.values()}) == len(things)
    rules = things["Harbour – rules booklet"]["CustomPDF"]["PDFUrl"]
    assert "Go far." in " ".join(texts(url2pathname(urlsplit(rules).path)))
    sail = Image.open(url2pathname(urlsplit(things["Sail"]["CustomImage"]["ImageURL"]).path))
    assert things["Sail"]["Name"] == "Custom_Token" and sail.getpixel((5, 5))[3] == 0
