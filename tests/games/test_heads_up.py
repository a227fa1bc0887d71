import pytest
from PIL import Image

from tests.support import HOME_PDF, build, check, difference, face


def game(**changes):
    part = {
        "players": [2, 2],
        "tops": [{"id": "a", "colour": "#ffcf33"}, {"id": "b", "colour": "#1f6fd0"}],
        "bottoms": [{"id": "c", "colour": "#46b555"}, {"id": "d", "colour": "#8a4fc4"}],
        "sets": [{"id": "one", "colour": "#e03a2f"}, {"id": "two", "colour": "#1f6fd0"}],
    }
    return {"deckgen": 1, "heads_up": part | changes}


def heads(*pairs):
    return [{"id": f"h{n}", "top": top, "bottom": bottom} for n, (top, bottom) in enumerate(pairs)]


def bottoms(first, second, **more):
    return [{"id": "c", "colour": first, **more}, {"id": "d", "colour": second, **more}]


@pytest.mark.parametrize(
    ("changes", "codes"),
    [
        ({}, []),
        ({"heads": heads("ac", "ad", "bc", "bd")}, []),
        ({"heads": heads("ac", "ad", "bc")}, ["head-pairings"]),
        ({"heads": heads("ac", "ad", "bc", "bd", "bd")}, ["head-pairings"]),
        ({"heads": heads("ax")}, ["schema"]),
        ({"players": [2, 3]}, ["head-sets"]),
        ({"bottoms": bottoms("#ffcf33", "#8a4fc4")}, ["head-ambiguous"]),
        ({"bottoms": bottoms("#f58220", "#8a4fc4")}, []),
        ({"bottoms": bottoms("#c0392b", "#5c7a1e", picture="bottom-beard")}, ["colour-blind"]),
        ({"bottoms": bottoms("#c0392b", "#5c7a1e")}, []),
    ],
)
def test_rules(changes, codes):
    assert check(game(**changes)).codes == codes


def test_other_pairings_need_only_yaml():
    tops = [{"id": f"t{n}", "colour": colour} for n, colour in enumerate(["#ffcf33", "#1f6fd0", "#e03a2f", "#ffffff"])]
    cards = build(game(tops=tops), *HOME_PDF).sheets("heads_up")["cards"]
    assert len({card["id"] for card in cards}) == 4 * 2 * 2


def test_backs_hide_the_head_and_which_way_up_it_is(shipped):
    sheets = shipped.sheets("heads_up")
    back = face(sheets, "hearts-royal-giggles", "back", per_mm=8)
    assert difference(back, back.transpose(Image.Transpose.ROTATE_180), 8) < 3
    assert difference(back, face(sheets, "hearts-viking-snuggles", "back", per_mm=8), 8) < 3
    assert difference(back, face(sheets, "drops-royal-giggles", "back", per_mm=8), 8) > 30
    front = face(sheets, "hearts-royal-giggles")
    assert difference(front, front.transpose(Image.Transpose.ROTATE_180)) > 20
