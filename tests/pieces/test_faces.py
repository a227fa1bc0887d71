"""A piece's shape, its faces, and the checks that follow its outline."""

import pytest
from PIL import Image, ImageDraw

from tests.art_files import saved, svg
from tests.own_decks import text_file
from tests.pieces.specs import ELL, GREEN, game, is_like, only_finding, piece, side, two_coloured
from tests.support import HOME_PDF, build, check, deckgen, difference, face, render, texts, write

KINDS = ("token", "tile", "standee", "mat", "board")
SHAPES = ("rect", "circle", "hexagon", "triangle")


@pytest.mark.parametrize("shape", SHAPES)
def test_a_piece_with_only_a_name_has_no_finding(shape):
    sizes = {"token": {"width_mm": 30}}
    pieces = [piece(kind, id=kind, name="Wood", shape=shape, **sizes.get(kind, {})) for kind in KINDS]
    assert check(game(*pieces)).codes == []


@pytest.mark.parametrize("shape", SHAPES)
def test_every_standard_face_keeps_to_the_safe_area(shape):
    rows = [{"name": "12"}, {"name": "Deep forest"}, {"picture": "star"}, {"name": "Sea", "picture": "wave"}]
    rows += {"name": "Sea", "text": "Ships only"}, {"name": "Sea", "text": "Ships", "picture": "wave"}
    assert check(game(piece("tile", shape=shape, width_mm=60, rows=rows))).codes == []


@pytest.mark.parametrize(
    ("keys", "size"),
    [
        ({"shape": "hexagon", "width_mm": 60}, (60, 69.282)),
        ({"shape": "triangle", "width_mm": 40}, (40, 34.641)),
        ({"shape": "triangle", "width_mm": 40, "height_mm": 50}, (40, 50)),
        ({"shape": "circle", "width_mm": "1 in"}, (25.4, 25.4)),
        ({"width_mm": 30}, (30, 30)),
        ({"shape": "art.svg", "width_mm": 40}, (40, 40)),
    ],
)
def test_the_manifest_gives_each_copy_its_kind_and_bounds(keys, size):
    svg(ELL)
    rows = [{"name": "1", "count": 3}, {"name": "5", "count": 2}]
    fronts = side(build(game(piece(rows=rows, **keys)), *HOME_PDF).file(role="pieces"), "front")
    assert len({card["id"] for card in fronts}) == 5 and {card["kind"] for card in fronts} == {"bits"}
    assert all(card["box_mm"][2:] == pytest.approx(size, abs=0.01) for card in fronts)


def test_rows_may_come_from_a_table_and_colour_their_pieces():
    table = text_file("Name,Count,Colour\nGrass,2,#00a000\nSea,1,#0000ff\n")
    entry = build(game(piece(width_mm=40, rows=table)), *HOME_PDF).file(role="pieces")
    assert len(side(entry, "front")) == 3 and is_like(face(entry, "grass").getpixel((6, 80)), GREEN)
    assert is_like(face(entry, "sea").getpixel((6, 80)), (0, 0, 255))


def test_a_token_has_its_front_behind_it_and_tiles_share_a_back():
    rows = [{"name": "A"}, {"name": "B"}]
    spec = game(piece(rows=rows), piece("tile", id="land", rows=rows), piece("tile", id="same", rows=rows, back="same"))
    cards = build(spec, *HOME_PDF).file(role="pieces")["cards"]
    backs = {
        kind: {c["face"] for c in cards if (c["kind"], c["side"]) == (kind, "back")}
        for kind in ("bits", "land", "same")
    }
    fronts = {card["face"] for card in cards if card["side"] == "front"}
    assert len(backs["land"]) == 1 and not backs["land"] & fronts and backs["bits"] | backs["same"] <= fronts


@pytest.mark.parametrize(
    ("shape", "box", "codes"),
    [
        ("rect", [4, 4, 10, 5], []),
        ("circle", [4, 4, 10, 5], ["out-of-place"]),
        ("circle", [15, 4, 10, 5], []),
        ("hexagon", [4, 4, 10, 5], ["out-of-place"]),
        ("hexagon", [4, 20, 10, 5], []),
        ("triangle", [4, 10, 10, 5], ["out-of-place"]),
        ("triangle", [15, 25, 10, 5], []),
        ("art.svg", [26, 5, 10, 5], ["out-of-place"]),
        ("art.svg", [26, 29, 10, 5], []),
    ],
)
def test_the_safe_area_follows_the_outline(shape, box, codes):
    svg(ELL)
    assert check(game(piece(shape=shape, width_mm=40, front=[{"text": "Hop", "box": box}], back="none"))).codes == codes


def test_a_drawn_shapes_back_is_judged_on_its_mirror_image():
    svg(ELL)
    layers = [{"text": "Hop", "box": [4, 5, 10, 5]}]
    assert check(game(piece(shape="art.svg", width_mm=40, front=layers, back="none"))).codes == []
    assert "back" in only_finding(game(piece(shape="art.svg", width_mm=40, front=layers)))["message"]


@pytest.mark.parametrize(
    ("body", "codes"),
    [('<circle cx="50" cy="50" r="50"/>', []), ('<rect width="100" height="100"/>', ["out-of-place"])],
)
def test_a_picture_is_judged_by_its_ink(body, codes):
    front = [{"picture": svg(body), "box": [3, 3, 34, 34]}]
    assert check(game(piece(shape="circle", width_mm=40, front=front))).codes == codes


@pytest.mark.parametrize("front", ["coin.png", [{"shape": "circle", "fill": "#00a000"}]])
def test_art_that_stops_at_a_round_cut_gets_a_bleed(front):
    coin = Image.new("RGBA", (500, 500))
    ImageDraw.Draw(coin).ellipse((0, 0, 499, 499), GREEN)
    saved(coin, "coin.png")
    entry = build(game(piece(shape="circle", width_mm=30, front=front)), *HOME_PDF).file(role="pieces")
    x, y, _, _ = side(entry, "front")[0]["box_mm"]
    out = 15 - 16 / 2**0.5  # 1 mm past the cut, on the diagonal
    assert is_like(render(entry["file"], per_mm=10).getpixel((10 * (x + out), 10 * (y + out))), GREEN)


def test_a_border_follows_the_cut():
    front = [{"shape": "outline", "fill": "white", "stroke": "#00a000", "stroke_mm": 3}]
    drawn = face(build(game(piece(shape="circle", width_mm=40, front=front)), *HOME_PDF).file(role="pieces"), "bits")
    inside_the_rim, past_it = (4 * (20 - radius / 2**0.5) for radius in (18.5, 16))
    assert is_like(drawn.getpixel((inside_the_rim,) * 2), GREEN) and drawn.getpixel((past_it,) * 2) == (255, 255, 255)


@pytest.mark.parametrize(
    ("keys", "codes"),
    [({}, ["on-a-fold"]), ({"panels": [1, 2]}, []), ({"width_mm": 300}, []), ({"panels": [3, 1]}, [])],
)
def test_words_on_a_fold_are_reported(keys, codes):
    front = [{"text": "Harbour", "box": [180, 20, 40, 10], "align": "centre"}]
    assert check(game(piece("board", **{"width_mm": 400, "height_mm": 200, "front": front} | keys))).codes == codes


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"width_mm": 7.9}, "outside its limits"),
        ({"width_mm": 301}, "the limit is 300 x 300 mm"),
        ({"shape": "hexagon", "width_mm": 270}, "the limit is 300 x 300 mm"),
        ({"shape": "triangle", "width_mm": 9}, "8 mm for its shorter side"),
        ({"kind": "board", "width_mm": 700, "height_mm": 700}, "the limit is 680 x 950 mm"),
        ({"shape": "hexagon", "height_mm": 30}, "a hexagon has only a width"),
        ({"shape": "circle", "corner_mm": 2}, "it is for a rectangle"),
        ({"shape": "octagon"}, 'there is no shape "octagon"'),
        ({"shape": "coin.png"}, 'there is no shape "coin.png"'),
        ({"shape": "gone.svg"}, "does not exist"),
        ({"panels": [2, 1]}, "only a board folds"),
        ({"stand": "tube"}, "it is for a standee"),
        ({"safe_mm": 10}, "leaves no safe area"),
        ({"rows": [{"name": str(n), "count": 1000} for n in range(11)]}, "the limit is 10,000"),
        ({"kind": "mat", "copies": 101}, "the limit is 100"),
    ],
)
def test_a_piece_that_cannot_be_made_is_refused(keys, words):
    finding = only_finding(game(piece(**keys)))
    assert finding["code"] == "schema" and words in finding["message"] and finding["line"] > 2


@pytest.mark.parametrize(
    "keys",
    [
        {"width_mm": 8, "name": "A"},
        {"width_mm": 300},
        {"kind": "board", "width_mm": 950, "height_mm": 680},
        {"shape": "circle", "width_mm": 20, "height_mm": 20},
    ],
)
def test_a_piece_at_a_limit_is_accepted(keys):
    assert check(game(piece(**keys))).codes == []


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ('<rect width="40" height="40"/><rect x="60" y="60" width="40" height="40"/>', "has 2 separate parts"),
        ('<path d="M0 0H40V48H60V0H100V100H60V52H40V100H0Z"/>', "narrows to under 3 mm"),
        ('<path d="M0 0H90M0 50H90" stroke="red"/>', "encloses nothing"),
        ('<text x="10" y="50">Hello</text>', "is not made of plain paths"),
    ],
)
def test_an_outline_that_no_die_could_cut_is_refused(body, words):
    assert words in only_finding(game(piece(shape=svg(body), width_mm=40)))["message"]


@pytest.mark.parametrize(
    ("keys", "meant"), [({"count": 3}, "copies"), ({"diameter": 20}, "width_mm"), ({"shape": "square"}, "rect")]
)
def test_a_usual_word_is_answered_with_ours(keys, meant):
    assert only_finding(game(piece(**keys)))["hint"] == f'Did you mean "{meant}"?'


def test_a_tiles_back_can_be_given_a_colour():
    spec = game(piece("tile", back=[{"layout": "standard-piece-back", "colour": "#00a000"}]))
    assert check(spec).codes == []
    assert is_like(face(build(spec, *HOME_PDF).file(role="pieces"), "bits", "back").getpixel((20, 20)), GREEN)


def test_a_piece_cannot_share_a_decks_id():
    spec = game(piece()) | {"decks": [{"id": "bits", "cards": [{"name": "A"}]}]}
    assert "used in `decks` and in `pieces`" in only_finding(spec)["message"]


def test_a_stamp_is_on_every_front_and_a_version_on_every_file():
    decks = {"decks": [{"id": "cards", "cards": [{"name": "A", "count": 2}]}]}
    plain, stamped = (
        build(game(two_coloured(copies=3), version="1.10", stamp=stamp) | decks, *HOME_PDF, folder=str(stamp))
        for stamp in (False, True)
    )
    for role, copies in (("pieces", 3), ("cards", 2)):
        counts = [texts(built.file(role=role)["file"])[0].count("v1.10") for built in (plain, stamped)]
        assert counts == [1, 1 + copies]
    assert all("v1.10" in entry["title"] for entry in plain.files(".pdf") if entry["game"] != "all")
    assert "no `version`" in only_finding(game(piece(), stamp=True))["message"]


def test_a_piece_is_translated_as_a_card_is():
    spaces = [{"id": "road", "across": 2, "rows": [{"name": "Start"}]}]
    spec = write(
        game(piece(rows=[{"name": "Wood"}]), piece("mat", id="farm", spaces=spaces)) | {"translations": "w.csv"}
    )
    deckgen("words", spec, "--language", "de")
    table = spec.with_name("w.csv")
    words = table.read_text(encoding="utf-8")
    for source, german in (("Wood", "Holz"), ("Start", "Los"), ("farm", "Hof")):
        assert f",{source},," in words
        words = words.replace(f",{source},,", f",{source},{german},")
    table.write_text(words, encoding="utf-8")
    printed = texts(build(spec, *HOME_PDF, "--language", "de").file(role="pieces")["file"])[0]
    assert all(word in printed for word in ("Holz", "Los", "Hof")) and "Wood" not in printed


def test_diff_names_a_piece_that_has_changed():
    old, new = (write(game(piece(rows=[{"id": "a", "name": name}, {"name": "B"}])), f"{name}.yaml") for name in "XY")
    run = deckgen("diff", old, new)
    assert 'name: "X" -> "Y"' in run.out and '"B"' not in run.out


def test_a_piece_may_join_one_of_our_games():
    spec = {"extends": "shipped", "pieces": [piece("board", id="board", game="heads_up", width_mm=100)]}
    boards = build(spec, *HOME_PDF, "--only", "heads-up/board").files(role="board")
    assert len({entry["path"] for entry in boards}) == 2
    assert difference(*(render(entry["file"], per_mm=1).resize((80, 80)) for entry in boards)) > 5
