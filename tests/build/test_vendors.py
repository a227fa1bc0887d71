import json
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pypdf
import pytest
from PIL import Image

from tests.decks import both_games
from tests.own_decks import own as own_deck
from tests.support import STARTER, block, build, cut, deck, deckgen, difference, face, render, texts, tool, write


@pytest.mark.slow
@pytest.mark.parametrize(
    ("target", "size", "files"), [("game-crafter", (825, 1125), 4 + 2), ("makeplayingcards", (822, 1122), 4 + 4)]
)
def test_image_vendors(target, size, files):
    built = build(STARTER, "--target", target, "--target", "home", "--format", "pdf")
    images = built.files(".png", target=target, variant="normal")
    assert len(images) == files and len({(c["id"], c["side"]) for entry in images for c in entry["cards"]}) == 8
    for entry in images:
        image, card = Image.open(entry["file"]), entry["cards"][0]
        assert (image.size, image.mode, round(image.info["dpi"][0])) == (size, "RGB", 300)
        assert max(min(image.getpixel(corner)) for corner in ((0, 0), (size[0] - 1, size[1] - 1))) < 128
        assert difference(face(built.sheets(), card["id"], card["side"]), cut(image, card["box_mm"], 300 / 25.4)) < 5
    assert "template wins" in built.file(".txt")["file"].read_text()


def test_drivethrucards():
    file = build(STARTER, "--target", "drivethrucards").file(variant="normal", role="cards")["file"]
    reader, pages = pypdf.PdfReader(file), texts(file)
    assert reader.metadata["/GTS_PDFXVersion"] == "PDF/X-1a:2003" and list(map(float, reader.pages[0].mediabox)) == [
        0,
        0,
        198,
        270,
    ]
    assert reader.trailer["/Root"]["/OutputIntents"][0]["/OutputConditionIdentifier"] == "CGATS TR 001"
    assert "Level 4" in pages[0] and "Little House" in pages[1]
    assert (
        deckgen("preflight", file, "--ink-limit", 240, "--strict").status
        == 0
        == tool("qpdf", "--check", file).returncode
    )


@pytest.fixture
def saved_objects():
    flags = ("--target", "tabletop-simulator", "--image-base", "file:///cards", "--only", "level:1,reference")
    built = build(both_games(), *flags)
    return lambda game: built.file(".json", role="saved-object", game=game, variant="normal")["file"]


@pytest.mark.slow
def test_each_tabletop_simulator_card_id_points_at_its_own_face(saved_objects, small):
    saved = saved_objects("flip_or_flop")
    (pile,) = json.loads(saved.read_bytes())["ObjectStates"]
    assert pile["DeckIDs"] == [card["CardID"] for card in pile["ContainedObjects"]] and len(set(pile["DeckIDs"])) == 2
    for card in pile["ContainedObjects"]:
        number, slot = divmod(card["CardID"], 100)
        sheet = pile["CustomDeck"][str(number)]
        image = Image.open(saved.parent / sheet["FaceURL"].removeprefix("file:///cards/"))
        width, height = image.width / sheet["NumWidth"], image.height / sheet["NumHeight"]
        shown = cut(image, (slot % sheet["NumWidth"] * width, slot // sheet["NumWidth"] * height, width, height), 1)
        assert difference(face(small.sheets(), card["GMNotes"]), shown) < 5


@pytest.mark.slow
def test_a_lone_card_is_no_pile_in_tabletop_simulator(saved_objects):
    (single,) = json.loads(saved_objects("heads_up").read_bytes())["ObjectStates"]
    assert single["Name"] == "Card"


@pytest.mark.slow
def test_a_full_tabletop_simulator_sheet_keeps_to_4096_pixels():
    towers = ([block("cube", 0), block("ramp", 1 + n / 100)] for n in range(70))
    built = build(deck(*towers) | {"waive": ["fine-offset"]}, "--target", "tabletop-simulator")
    first, second = (Image.open(next(built.folder.rglob(f"*-normal-*faces-{n}-*.png"))) for n in (1, 2))
    assert max(second.size) < max(first.size) <= 4096


SMALL_CARDS = deck([block("ramp", 0)]) | {"cards": {"width_mm": 50.8, "height_mm": 76.2}}


def test_a_vendor_is_only_yaml():
    built = build(SMALL_CARDS | {"vendors": {"Corner Shop": {"dpi": 100, "bleed_mm": 2.54}}}, "--target", "Corner Shop")
    assert Image.open(built.files(".png")[0]["file"]).size == (220, 320)


def test_a_preset_refuses_another_card_size():
    run = deckgen("build", write(SMALL_CARDS), "--target", "game-crafter")
    assert run.status == 2 and "63.5 x 88.9" in run.err


def test_a_change_to_a_bundled_preset_keeps_the_rest_of_it():
    spec = SMALL_CARDS | {"vendors": {"game-crafter": {"card_mm": [50.8, 76.2], "dpi": 80}}}
    back = build(spec, "--target", "game-crafter").file("/back.png", variant="normal")
    assert Image.open(back["file"]).size == (180, 260)


@pytest.mark.parametrize(
    ("vendor", "size", "product", "pixels"),
    [
        ("game-crafter", "tarot", "Tarot Deck", (900, 1500)),
        ("game-crafter", "mini", "Mini Deck", (600, 825)),
        ("game-crafter", "bridge", "Bridge Deck", (750, 1125)),
        ("game-crafter", "jumbo", "Jumbo Deck", (1125, 1725)),
        ("makeplayingcards", "bridge", "Bridge size", (747, 1122)),
        ("makeplayingcards", "tarot", "Tarot size", (897, 1497)),
        ("makeplayingcards", "mini", "Mini size", (597, 822)),
        ("makeplayingcards", "large", "Big size", (1122, 1797)),
    ],
)
def test_a_vendors_other_sizes_have_their_pixels_and_name(vendor, size, product, pixels):
    built = build({"deckgen": 1, "decks": [{"id": "a", "size": size, "cards": [{"name": "b"}]}]}, "--target", vendor)
    assert {Image.open(entry["file"]).size for entry in built.files(".png")} == {pixels}
    assert f"{product}. With its bleed, a card is {pixels[0]} × {pixels[1]} px" in built.file(".txt")["how"]


@pytest.mark.slow
def test_tabletop_simulator_gets_named_piles_and_every_piece():
    built = build(both_games(), "--target", "tabletop-simulator", "--image-base", "file:///here")
    flip, others = (
        json.loads(built.file(".json", role="saved-object", game=game, variant="normal")["file"].read_bytes())[
            "ObjectStates"
        ]
        for game in ("flip_or_flop", "heads_up")
    )
    assert [(own["Name"], own["Nickname"]) for own in (flip[0], flip[-1])] == [
        ("DeckCustom", "Level 1"),
        ("Custom_Tile", "active team token"),
    ]
    assert [own["Name"] for own in others] == ["DeckCustom"] * 2 + ["Card"] + ["Custom_Tile"] * 5 + ["Bag"]
    assert all(own["Nickname"] for own in others) and others[3]["Locked"] and len(others[-1]["ContainedObjects"]) == 4
    tiles = [*others[3:-1], others[-1]["ContainedObjects"][0]]
    pictures = [
        built.folder / "tabletop-simulator" / own["CustomImage"]["ImageURL"].removeprefix("file:///here/")
        for own in tiles
    ]
    assert len({file.read_bytes() for file in pictures}) == 6
    assert len({(own["Transform"]["posX"], own["Transform"]["posZ"]) for own in others}) == len(others)


TABLETOP = ("--target", "tabletop-simulator")
RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
OWN_BACKS = own_deck(
    [{"name": "Épée", "hue": "#ff0000"}, {"name": "Щит", "hue": "#00ff00"}, {"name": "?!", "hue": "#0000ff"}],
    back=[{"shape": "rect", "fill": "{hue}"}],
)


def on_the_table(spec, *flags, folder="out"):
    return json.loads(
        build(spec, *TABLETOP, *flags, folder=folder).file(".json", role="saved-object")["file"].read_bytes()
    )["ObjectStates"]


def opened(url):
    parts = urlsplit(url)
    assert parts.scheme == "file"
    return Image.open(url2pathname(parts.path))


def test_cards_with_their_own_backs_are_one_pile_in_tabletop_simulator():
    (pile,) = on_the_table(OWN_BACKS)
    (sheet,) = pile["CustomDeck"].values()
    backs, columns = opened(sheet["BackURL"]), sheet["NumWidth"]
    width, height = backs.width / columns, backs.height / sheet["NumHeight"]
    slots = [divmod(card["CardID"] % 100, columns) for card in pile["ContainedObjects"]]
    assert sheet["UniqueBack"] and backs.size == opened(sheet["FaceURL"]).size
    assert [backs.getpixel(((column + 0.5) * width, (row + 0.5) * height)) for row, column in slots] == [
        RED,
        GREEN,
        BLUE,
    ]


@pytest.mark.parametrize("flags", [(), ("--only", "fire")])
def test_without_an_image_base_tabletop_simulator_finds_the_images_on_this_computer(flags):
    (card,) = on_the_table(own_deck(), *flags, folder="my output")
    (sheet,) = card["CustomDeck"].values()
    assert opened(sheet["BackURL"]).size == (750, 1050) and not sheet["UniqueBack"]


def test_only_an_image_that_changes_gets_a_new_url():
    before, after = (
        on_the_table(own_deck([{"name": "A", "text": text}]), "--image-base", "https://example.com/a")[0]["CustomDeck"][
            "1"
        ]
        for text in ("Burn.", "Burn twice.")
    )
    assert before["FaceURL"] != after["FaceURL"] and before["BackURL"] == after["BackURL"]
    assert after["FaceURL"].startswith("https://example.com/a/deck-spells-normal-")


def test_cards_with_their_own_backs_are_one_deck_with_readable_names_at_the_game_crafter():
    built = build(OWN_BACKS, "--target", "game-crafter")
    deck_folder = built.folder / "game-crafter" / "deck-spells-normal" / "01-spells"
    backs = sorted(deck_folder.glob("backs/*"))
    assert [file.name for file in backs] == ["01-epee-back.png", "02-shchit-back.png", "03-spells-3-back.png"]
    assert [Image.open(file).getpixel((400, 500)) for file in backs] == [RED, GREEN, BLUE]
    assert len(list(deck_folder.glob("fronts/*"))) == 3 and len(built.files(".png")) == 6


@pytest.mark.parametrize(
    ("target", "size"),
    [("game-crafter", (825, 1125)), ("makeplayingcards", (822, 1122)), ("drivethrucards", (825, 1125))],
)
def test_a_card_on_its_side_is_turned_with_its_back_the_same_way_up(target, size):
    dark_top = [{"shape": "rect", "fill": "#ffffff"}, {"shape": "rect", "fill": "#000000", "box": [0, 0, 88.9, 20]}]
    built = build(own_deck(width_mm=88.9, height_mm=63.5, front=dark_top, back=dark_top), "--target", target)
    sides = {
        card["side"]: Image.open(entry["file"])
        if target != "drivethrucards"
        else render(entry["file"], card["page"], 300 / 25.4)
        for entry in built.files(role="cards")
        for card in entry["cards"]
    }
    assert [side.size for side in sides.values()] == [pytest.approx(size, abs=1)] * 2
    is_dark = {name: [max(side.getpixel((x, 560))) < 99 for x in (100, 720)] for name, side in sides.items()}
    assert is_dark == {"front": [False, True], "back": [True, False]}  # one edge, seen from its two sides
    assert "quarter turn" in built.file(".txt")["how"]
