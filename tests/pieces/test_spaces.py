"""Grids and tracks."""

import pypdfium2
import pytest

from tests.pieces.specs import game, is_like, only_finding, piece, side
from tests.support import HOME_PDF, build, check, face

NUMBERED = {"front": [{"text": "<{card_number}>", "align": "centre"}]}


def mat(**spaces):
    front = [{"shape": "outline", "fill": "white"}]
    return game(piece("mat", width_mm=180, height_mm=180, safe_mm=0, front=front, spaces=[{"id": "a", **spaces}]))


def places(spec, *words):
    """Where the middle of each word is printed on the mat, in mm."""
    entry = build(spec, *HOME_PDF).file(role="pieces")
    left, top, _, _ = side(entry, "front")[0]["box_mm"]
    page = pypdfium2.PdfDocument(entry["file"].read_bytes())[0]
    text, found = page.get_textpage(), []
    for word in words:
        text.count_rects(*text.search(word).get_next())
        x0, y0, x1, y1 = (value * 25.4 / 72 for value in text.get_rect(0))
        found.append(
            pytest.approx(((x0 + x1) / 2 - left, page.get_height() * 25.4 / 72 - (y0 + y1) / 2 - top), abs=1.5)
        )
    return found


@pytest.mark.parametrize(
    ("spaces", "centres"),
    [
        ({"across": 3}, {1: (30, 30), 2: (90, 30), 4: (30, 90), 9: (150, 150)}),
        ({"across": 3, "width_mm": 40, "gap_mm": 10}, {1: (40, 40), 9: (140, 140)}),
        ({"across": 2, "down": 1, "box": [0, 0, 100, 50]}, {1: (25, 25), 2: (75, 25)}),
        ({"grid": "track", "across": 3}, {1: (30, 30), 3: (150, 30), 4: (150, 90), 7: (30, 150), 8: (30, 90)}),
        ({"grid": "snake", "across": 3}, {1: (30, 150), 3: (150, 150), 4: (150, 90), 9: (150, 30)}),
        ({"grid": "hexagon", "rings": 1, "width_mm": 50}, {1: (65, 46.7), 4: (90, 90), 5: (140, 90), 7: (115, 133.3)}),
        ({"grid": "hexagon", "across": 2, "width_mm": 40}, {1: (60, 72.7), 3: (80, 107.3)}),
        (
            {"grid": "path", "points": [[20, 20], [120, 20], [120, 120]], "rows": [{"name": str(n)} for n in range(5)]},
            {1: (20, 20), 2: (70, 20), 4: (120, 70), 5: (120, 120)},
        ),
    ],
)
def test_spaces_lie_where_the_manual_says(spaces, centres):
    assert list(centres.values()) == places(mat(**spaces, **NUMBERED), *(f"<{number}>" for number in centres))


def test_rows_fill_spaces_in_order_from_the_one_that_they_name():
    rows = [{"name": "Ann"}, {"name": "Bob", "space": 5}, {"name": "Cyd"}]
    spec = mat(across=3, rows=rows, front=[{"text": "{name}", "align": "centre"}])
    assert places(spec, "Ann", "Bob", "Cyd") == [(30, 30), (90, 90), (150, 90)]


@pytest.mark.parametrize(
    ("spaces", "words"),
    [
        ({}, "the spaces have no number"),
        ({"across": 2, "rows": [{"name": "A", "count": 5}]}, "needs space 5, and there are 4"),
        ({"across": 2, "rows": [{"name": "A"}, {"name": "B", "space": 1}]}, "space 1 is filled twice"),
        ({"across": 2, "rows": [{"name": "A", "space": "x"}]}, 'there is no space "x"'),
        ({"across": 3, "width_mm": 61}, "room for 60 mm each"),
        ({"across": 51}, "the limit is 2,500"),
        ({"across": 2, "rings": 1}, "`rings` means nothing"),
        ({"grid": "path", "rows": [{"name": "A"}]}, "needs its `points`"),
        ({"grid": "path", "points": [[20, 20], [60, 20]], "rows": [{"name": "A", "count": 3}]}, "do not fit a path"),
        ({"across": 2, "box": [100, 0, 90, 90]}, "reach past the cut"),
    ],
)
def test_spaces_that_cannot_be_laid_out_are_reported(spaces, words):
    assert words in only_finding(mat(**spaces))["message"]


def test_spaces_take_the_colour_of_each_of_their_pieces():
    rows = [{"id": "a", "colour": "#00a000"}, {"id": "b", "colour": "#0000ff"}]
    entry = build(game(piece("mat", rows=rows, spaces=[{"id": "a", "across": 1}])), *HOME_PDF).file(role="pieces")
    green, blue = (face(entry, name).getpixel((380, 280)) for name in "ab")
    assert is_like(green, (153, 217, 153), 5) and is_like(blue, (153, 153, 255), 5)


@pytest.mark.parametrize(("box", "codes"), [({}, []), ({"box": [20, 40, 250, 250]}, ["out-of-place"])])
def test_a_grid_lies_inside_an_earlier_track_and_may_not_lie_on_it(box, codes):
    spaces = [{"id": "road", "grid": "track", "across": 8}, {"id": "land", "grid": "hexagon", "rings": 2, **box}]
    assert check(game(piece("board", width_mm=300, spaces=spaces))).codes == codes


@pytest.mark.parametrize(("y", "codes"), [(70, []), (108, ["hidden-text"])])
def test_spaces_may_not_hide_words(y, codes):
    path = {"id": "a", "grid": "path", "points": [[30, y], [160, y]], "rows": [{"name": "", "count": 3}]}
    assert check(game(piece("mat", rows=[{"text": "Move the sun along the road."}], spaces=[path]))).codes == codes


def test_too_many_spaces_in_all_are_refused():
    grids = [{"id": str(n), "across": 50} for n in range(5)]
    assert "more than 10,000 spaces" in only_finding(game(piece("board", spaces=grids)))["message"]


def test_numbers_on_a_fold_are_one_finding_at_their_grid():
    def board(across):
        return game(piece("board", height_mm=300, spaces=[{"id": "a", "grid": "track", "across": across, "down": 4}]))

    assert check(board(8)).codes == []
    assert only_finding(board(7))["code"] == "on-a-fold" and only_finding(board(7))["line"] > 4
