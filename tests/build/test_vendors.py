import json

import pypdf
import pytest
from PIL import Image

from tests.support import SHIPPED, STARTER, build, cut, deckgen, difference, face, texts, tool, write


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


def test_tabletop_simulator(shipped):
    built = build(
        SHIPPED, "--target", "tabletop-simulator", "--image-base", "file:///cards", "--only", "level:6,reference"
    )
    saved = built.file(".json", game="flip_or_flop", variant="normal")["file"]
    (pile,) = json.loads(saved.read_bytes())["ObjectStates"]
    assert pile["DeckIDs"] == [card["CardID"] for card in pile["ContainedObjects"]] and len(set(pile["DeckIDs"])) == 16
    for card in pile["ContainedObjects"][::5]:
        number, slot = divmod(card["CardID"], 100)
        sheet = pile["CustomDeck"][str(number)]
        image = Image.open(saved.parent / sheet["FaceURL"].removeprefix("file:///cards/"))
        width, height = image.width / sheet["NumWidth"], image.height / sheet["NumHeight"]
        shown = cut(image, (slot % sheet["NumWidth"] * width, slot // sheet["NumWidth"] * height, width, height), 1)
        assert max(image.size) <= 4096 and difference(face(shipped.sheets(), card["GMNotes"]), shown) < 5
    (single,) = json.loads(built.file(".json", game="heads_up", variant="normal")["file"].read_bytes())["ObjectStates"]
    assert single["Name"] == "Card"


def test_a_vendor_is_only_yaml_and_knows_its_card_size():
    spec = write(
        {
            "extends": str(STARTER),
            "cards": {"width_mm": 50.8, "height_mm": 76.2},
            "vendors": {"Corner Shop": {"dpi": 100, "bleed_mm": 2.54}},
        }
    )
    assert Image.open(build(spec, "--target", "Corner Shop").files(".png")[0]["file"]).size == (220, 320)
    run = deckgen("build", spec, "--target", "game-crafter")
    assert run.status == 2 and "63.5 x 88.9" in run.err
