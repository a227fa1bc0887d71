from collections import Counter

import pytest

from tests.support import HOME_PDF, SHIPPED, build, deckgen, texts


@pytest.mark.parametrize("variant", ["normal", "mirrored"])
def test_all_131_cards_are_printed(shipped, variant):
    files = shipped.files(".pdf", target="home", variant=variant)
    kinds = {card["id"]: card["kind"] for file in files for card in file["cards"]}
    assert Counter(kinds.values()) == {"blueprint": 64, "cheat": 6, "muddle": 6, "head": 55}


def test_preflight_finds_nothing(shipped):
    assert deckgen("preflight", "--strict", *(e["file"] for e in shipped.files(".pdf", target="press"))).status == 0


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_shipped_booklets_fill_their_pages_exactly(paper):
    built = build(SHIPPED, *HOME_PDF, "--paper", paper)
    for game, count, score_sheets in (("flip_or_flop", 12, 1), ("heads_up", 8, 0)):
        pages = texts(built.file(role="booklet", game=game)["file"])
        assert len(pages) == count and min(map(len, pages)) > 70 and "at a glance" in pages[-1]
        assert sum("Score sheet" in page for page in pages) == score_sheets


@pytest.mark.parametrize("size", [(44, 67), (57, 89), (70, 70), (70, 120), (88.9, 63.5)])
def test_the_shipped_deck_fits_other_cards(size):
    levels = [{"number": number, "scale_mm": None} for number in (5, 6, 7, 8)]
    spec = {
        "extends": "shipped",
        "cards": {"width_mm": size[0], "height_mm": size[1]},
        "flip_or_flop": {"levels": levels},
    }
    assert {tuple(card["box_mm"][2:]) for card in build(spec, *HOME_PDF).sheets()["cards"]} == {size}
