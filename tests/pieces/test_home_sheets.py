"""Pieces on a home printer's sheets, and for cutting machines."""

import random
from itertools import combinations, pairwise

import ezdxf
import numpy as np
import pytest
from PIL import Image, ImageChops, ImageDraw, ImageOps

from deckgen.paper.sheets.nesting import nested
from deckgen.scene.component import Component, Die
from deckgen.scene.geometry import flattened, moved_outline, overshoot
from deckgen.scene.items import Symbol
from deckgen.scene.paths import Box
from deckgen.scene.pieces import PieceSet
from deckgen.scene.shapes import NAMED_SHAPES, named_shape
from tests.art_files import quartered, saved, svg
from tests.pieces.specs import ELL, GREEN, game, is_like, piece, side, two_coloured
from tests.support import HOME_PDF, build, cut, deckgen, difference, render, texts, write


def points_along(spot):
    (ring,) = flattened(moved_outline(spot.piece.outline, spot.matrix))[1]
    return np.concatenate([np.linspace(a, b, 8) for a, b in pairwise(ring)])


@pytest.mark.parametrize("seed", range(12))
def test_nested_pieces_keep_their_distance_and_stay_on_the_sheet(seed):
    dice, sets = random.Random(seed), []
    for _ in range(4):
        shape = named_shape(dice.choice(NAMED_SHAPES), dice.uniform(12, 70))
        one = Component("a", "a", *shape.box.size, Symbol(()), count=dice.randint(1, 14), die=Die(shape.outline))
        sets.append(PieceSet("a", [one], "token", shape.name))
    room = Box(5, 5, 190, 250)
    sheets = nested(sets, room, lambda _: 6, 6)
    assert sum(map(len, sheets)) == sum(each.copies for each in sets)
    for spots in sheets:
        assert max(overshoot(spot.box, room) for spot in spots) < 1e-5
        for first, second in combinations(map(points_along, spots), 2):
            assert np.linalg.norm(first[:, None] - second, axis=2).min() > 6 - 0.01


@pytest.mark.parametrize(
    ("keys", "a_sheet"),
    [
        ({"shape": "rect"}, 9 * 13),
        ({"shape": "circle"}, 8 * 13),
        ({"shape": "triangle"}, 18 * 15),
        ({"shape": "hexagon"}, 100),
    ],
)
def test_pieces_of_20_mm_fill_a_sheet(keys, a_sheet):
    assert build(game(two_coloured(copies=a_sheet, **keys)), *HOME_PDF).file(role="pieces")["printing"]["sheets"] == 1


def test_small_pieces_fill_the_room_beside_large_ones():
    spec = game(piece("mat", id="mat", copies=2), two_coloured(copies=8))
    assert build(spec, *HOME_PDF).file(role="pieces")["printing"]["sheets"] == 1


@pytest.mark.parametrize("shape", ["rect", "hexagon", "triangle"])
def test_every_cut_of_a_straight_shape_can_run_right_across(shape):
    outline = named_shape(shape, 30)
    one = Component("a", "a", *outline.box.size, Symbol(()), count=30, die=Die(outline.outline))
    (spots,) = nested([PieceSet("a", [one], "tile", shape)], Box(0, 0, 190, 270), lambda _: 0, 3)
    rings = [np.array(flattened(moved_outline(one.outline, spot.matrix))[1][0]) @ [1, 1j] for spot in spots]
    for start, end in (edge for ring in rings for edge in pairwise(ring)):
        for ring in rings:
            sides = ((ring - start) / (end - start)).imag
            assert sides.min() > -1e-6 or sides.max() < 1e-6


def coloured(page, band):
    """Where the page is strongly green (1) or blue (2), with the cut lines closed up."""
    bands = page.split()
    return ImageChops.subtract(bands[band], bands[0]).point(lambda level: 255 * (level > 20))


@pytest.mark.parametrize("duplex", ["long", "short"])
@pytest.mark.parametrize("shape", ["art.svg", "triangle", "hexagon"])
def test_backs_lie_behind_their_fronts(shape, duplex):
    svg(ELL)
    inner = {
        side: [{"shape": "outline", "padding_mm": 2, "fill": fill}]
        for side, fill in (("front", "#00a000"), ("back", "#0000ff"))
    }
    spec = game(piece(shape=shape, width_mm=40, copies=7, **inner), piece(id="more", copies=3, **inner))
    file = build(spec, *HOME_PDF, "--duplex", duplex).file(role="pieces")["file"]
    front, back = render(file, 1), render(file, 2)
    turned = ImageOps.mirror if (front.height > front.width) == (duplex == "long") else ImageOps.flip
    apart = np.asarray(ImageChops.difference(coloured(front, 1), turned(coloured(back, 2))))
    assert apart.sum() < 0.06 * np.asarray(coloured(front, 1)).sum()


def test_a_back_offset_moves_the_backs():
    usual, moved = (
        side(build(game(two_coloured()), *HOME_PDF, *flags).file(role="pieces"), "back")[0]["box_mm"]
        for flags in ((), ("--back-offset", "2", "-1"))
    )
    assert np.subtract(moved, usual) == pytest.approx([2, -1, 0, 0])


def test_a_back_offset_may_not_push_pieces_off_the_paper():
    run = deckgen("build", write(game(piece(width_mm=196))), *HOME_PDF, "--back-offset", "6", "0", "--back-turn", "1")
    assert run.status == 2 and "off the paper" in run.err


def test_folding_puts_both_sides_on_one_page_and_none_leaves_the_backs_out():
    folded, alone = (
        build(game(two_coloured(copies=4)), *HOME_PDF, "--duplex", way, folder=way).file(role="pieces")
        for way in ("fold", "none")
    )
    width = render(folded["file"], per_mm=10).width / 10
    for front, back in zip(side(folded, "front"), side(folded, "back"), strict=True):
        assert front["page"] == back["page"] and front["box_mm"][0] + back["box_mm"][0] + 20 == pytest.approx(
            width, abs=0.1
        )
    assert alone["pages"] == 1 and not side(alone, "back")


@pytest.mark.parametrize("shape", ["rect", "triangle", "hexagon"])
def test_no_bleed_prints_on_a_neighbour(shape):
    rows = [{"colour": colour} for colour in ("#00a000", "red", "red") * 6]
    spec = game(piece(shape=shape, width_mm=30, rows=rows, front=[{"shape": "outline", "fill": "main"}]))
    entry = build(spec, *HOME_PDF).file(role="pieces")
    green = np.asarray(coloured(render(entry["file"], 2, per_mm=6), 1)) > 0
    for number, card in enumerate(side(entry, "back")):
        x, y, _, height = (6 * length for length in card["box_mm"])
        (ring,) = flattened(named_shape(shape, 30).outline)[1]
        shares = []
        for corners in (np.array(ring), (30, height / 6) - np.array(ring)):  # it may lie either way up
            mask = Image.new("1", green.shape[::-1])
            middle = corners[:-1].mean(axis=0)
            ImageDraw.Draw(mask).polygon(
                [tuple(point) for point in 6 * (middle + 0.94 * (corners - middle)) + (x, y)], 1
            )
            shares.append(green[np.asarray(mask)].mean())
        assert (max(shares) > 0.999) if number % 3 == 0 else (min(shares) < 0.001)


def test_the_sheets_of_a_large_board_join_up_into_it():
    saved(quartered((3000, 2400)), "map.png")
    spec = game(piece("board", width_mm=300, height_mm=240, front="map.png"))
    entry = build(spec, *HOME_PDF).file(role="board")
    whole = build(spec, *HOME_PDF, "--paper", "a2", folder="a2").file(role="board")
    parts = [cut(render(entry["file"], card["page"], 2), card["box_mm"], 2) for card in entry["cards"]]
    joined = Image.new("RGB", (600, 480))
    joined.paste(parts[0], (0, 0))
    joined.paste(parts[1], (parts[0].width, 0))
    assert entry["pages"] == 3 and parts[0].width + parts[1].width == 600
    assert difference(joined, cut(render(whole["file"], 1, 2), whole["cards"][0]["box_mm"], 2)) < 2
    plan, first, second = texts(entry["file"])
    assert "A1" in plan and "B1" in plan and "overlap by 10 mm" in plan and "Part A1" in first and "Part B1" in second
    x, y, width, height = entry["cards"][0]["box_mm"]
    assert render(entry["file"], 2, 2).getpixel((2 * (x + width + 9), 2 * (y + height / 4))) == parts[1].getpixel(
        (18, 120)
    )


def test_a_tube_has_three_faces_and_a_tab():
    spec = game(piece("standee", stand="tube", name="Knight"))
    (words,) = texts(build(spec, *HOME_PDF).file(role="pieces")["file"])
    assert words.count("Knight") == 3 and "Glue here" in words


def reprinted(*flags):
    built = build(write({"extends": "base.yaml"}), *HOME_PDF, *flags)
    return {(card["kind"], card["id"]) for entry in built.files(reprint=True) for card in entry["cards"]}


def harbour(coin="5", board="Map"):
    rows = [{"id": "1", "name": "1", "worth": 1}, {"id": "5", "name": coin, "worth": 5}]
    pieces = piece(id="coins", rows=rows), piece(id="gems", rows=rows[:1]), piece("board", id="map", name=board)
    write(game(*pieces), "base.yaml")


@pytest.mark.parametrize(
    ("flags", "wanted"),
    [
        (("--only", "gems"), {("gems", "1")}),
        (("--only", "map"), {("map", "map")}),
        (("--only", "5"), {("coins", "5")}),
        (("--only", "game/coins"), {("coins", "1"), ("coins", "5")}),
        (("--where", "worth > 1"), {("coins", "5")}),
    ],
)
def test_pieces_can_be_chosen_for_a_reprint(flags, wanted):
    harbour()
    assert reprinted(*flags) == wanted


@pytest.mark.parametrize(
    ("change", "wanted"), [({}, set()), ({"coin": "V"}, {("coins", "5")}), ({"board": "Sea"}, {("map", "map")})]
)
def test_only_changed_pieces_are_reprinted(change, wanted):
    harbour()
    reprinted()
    harbour(**change)
    assert reprinted("--changed-since", "out/manifest.json") == wanted


def test_a_silhouettes_cut_file_lies_on_its_pieces():
    built = build(game(two_coloured(shape="circle", copies=5), piece("board", id="map")), "--target", "silhouette")
    entry = built.file(role="pieces")
    height = render(entry["file"], per_mm=10).height / 10
    outlines = list(ezdxf.readfile(built.file("-die.dxf")["file"]).modelspace())
    for outline, card in zip(outlines, side(entry, "front"), strict=True):
        x, y, _, _ = card["box_mm"]
        for arc in outline.virtual_entities():
            assert (arc.dxf.center.x, height - arc.dxf.center.y, arc.dxf.radius) == pytest.approx(
                (x + 10, y + 10, 10), abs=0.15
            )
    assert len(outlines) == 5 and not built.files(role="board")


def test_a_cricuts_picture_is_clear_outside_the_cut():
    built = build(
        game(two_coloured(shape="triangle", width_mm=40), piece("mat", id="big", width_mm=400)), "--target", "cricut"
    )
    picture = Image.open(built.file("-fronts.png")["file"])
    assert picture.width == round(40 / 25.4 * 300) and picture.getpixel((20, 20))[3] == 0
    assert is_like(picture.getpixel((picture.width // 2, 100)), (*GREEN, 255), 5)
    assert "Big is too large" in built.file(".txt")["how"]


def test_a_vendors_note_says_that_pieces_are_left_out():
    spec = game(piece()) | {"decks": [{"id": "cards", "cards": [{"name": "A"}]}]}
    assert "leave out Bits" in build(spec, "--target", "game-crafter").file(".txt")["how"]


def test_init_starts_a_board_game_with_no_finding():
    deckgen("init", "mine", "--game")
    assert deckgen("check", "mine", "--strict").status == 0
    assert deckgen("init", "other", "--game", "--deck").status == 2
