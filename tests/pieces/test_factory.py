"""Punchboards, wrapped boards, and the box that holds them."""

import zipfile
from itertools import combinations
from pathlib import Path

import numpy as np
import pypdf
import pytest

from tests.art_files import svg
from tests.pieces.specs import ELL, die_rings, game, only_finding, piece, side, two_coloured
from tests.support import build, check, deckgen, render, texts

PRESS = ("--target", "press")


def trims(entry):
    boxes = (page.trimbox for page in pypdf.PdfReader(entry["file"]).pages)
    return [pytest.approx((float(box.width) * 25.4 / 72, float(box.height) * 25.4 / 72), abs=0.01) for box in boxes]


def ticket(built):
    return " ".join(texts(built.file("game-job-ticket.pdf")["file"]))


@pytest.mark.slow
def test_a_punchboard_has_bleed_round_each_cut_and_its_back_is_its_mirror_image():
    svg(ELL)
    shapes = {"circle": 20, "hexagon": 40, "triangle": 35, "art.svg": 30}
    built = build(
        game(
            *(two_coloured(id=name[:3], shape=name, width_mm=width, copies=3) for name, width in shapes.items()),
            colour="darkred",
        ),
        *PRESS,
    )
    art, die = built.file(role="punchboard"), built.file("punchboard-die.pdf")
    edge, *cuts = die_rings(die["file"])
    assert art["pages"] == 2 and len(cuts) == len(side(art, "front")) == len(side(art, "back")) == 12
    assert min(np.linalg.norm(a[:, None] - b, axis=2).min() for a, b in combinations([edge, *cuts], 2)) >= 6
    front, back = (np.asarray(render(art["file"], page, 8)).astype(int) for page in (1, 2))
    around = np.array([(0, 0), (2.8, 0), (-2.8, 0), (0, 2.8), (0, -2.8), (2, 2), (-2, -2)])
    x, y = (8 * (np.concatenate(cuts)[:, None] + around)).reshape(-1, 2).astype(int).T
    assert (front[y, x, 1] > front[y, x, 0] + 30).all()
    assert (back[y, -1 - x, 2] > back[y, -1 - x, 0] + 30).all()


@pytest.mark.slow
def test_a_file_that_is_both_shape_and_front_lies_on_its_cut_with_bleed_round_every_corner():
    svg('<path d="M30 20H50V50H80V70H30Z" fill="#00a000"/><rect x="30" y="20" width="20" height="10" fill="#00a0a0"/>')
    built = build(game(piece(shape="art.svg", width_mm=40, front="art.svg"), colour="darkred"), *PRESS)
    _, cut = die_rings(built.file("punchboard-die.pdf")["file"])
    around = np.array([(0, 0), (2.8, 0), (-2.8, 0), (0, 2.8), (0, -2.8), (2, 2), (-2, -2), (2, -2), (-2, 2)])
    x, y = (8 * (cut[:, None] + around)).reshape(-1, 2).astype(int).T
    front, back = (np.asarray(render(built.file(role="punchboard")["file"], page, 8)).astype(int) for page in (1, 2))
    assert (front[y, x, 1] > front[y, x, 0] + 30).all() and (back[y, -1 - x, 1] > back[y, -1 - x, 0] + 30).all()
    left, top = (8 * cut.min(axis=0)).astype(int)
    assert front[top + 8 * 7, left + 40, 2] > front[top + 8 * 9, left + 40, 2] + 50


@pytest.mark.slow
def test_a_hole_is_cut_unless_it_is_too_small_for_a_die():
    svg('<path fill-rule="evenodd" d="M0 0H100V100H0Z M20 20H30V30H20Z M60 20H66V80H60Z"/>')
    built = build(game(two_coloured(shape="art.svg", width_mm=40)), *PRESS)
    sizes = sorted(np.ptp(ring, axis=0)[1] for ring in die_rings(built.file("punchboard-die.pdf")["file"])[1:])
    assert sizes == pytest.approx([4, 40], abs=0.05)


@pytest.mark.slow
def test_a_board_is_wrapped_and_its_die_has_its_folds():
    built = build(
        game(piece("board", width_mm=480, height_mm=320, front=[{"shape": "outline", "fill": "navy"}])), *PRESS
    )
    board = built.file(role="board")
    assert trims(board) == [(516, 356), (477, 317)]
    assert all(max(render(board["file"], page, 1).getextrema()[0]) < 80 for page in (1, 2))
    _, edge, *folds = die_rings(built.file("board-bits-die.pdf")["file"])
    assert np.ptp(edge, axis=0) == pytest.approx((480, 320), abs=0.01)
    assert [fold.mean(axis=0) for fold in folds] == [pytest.approx((261.2, 181.2), abs=0.01)] * 2
    assert "folds into 2 × 2 panels, to 160 × 240 mm" in ticket(built)


@pytest.mark.slow
def test_the_zip_of_the_starting_game_lists_everything_and_passes_preflight():
    deckgen("init", "mine", "--game")
    built = build(Path("mine"), *PRESS)
    zipfile.ZipFile(built.file("game-print-job.zip")["file"]).extractall("sent")
    sent, words = sorted(Path("sent").iterdir()), ticket(built)
    assert deckgen("preflight", "--strict", *(file for file in sent if file.suffix == ".pdf")).status == 0
    assert [file.name for file in sent if file.name not in words] == ["game-job-ticket.pdf"]
    for expected in ("Coins (32 of 20 × 20 mm)", "Supply 4 plastic stands", "Mat: Treasure chest", "The grain", "Seal"):
        assert expected in words
    assert not any("Glue here" in page for file in sent if file.suffix == ".pdf" for page in texts(file))
    mask = render(built.file(role="varnish-mask")["file"], per_mm=1).convert("L")
    assert mask.getpixel((7, mask.height // 2)) == 255 and mask.getpixel((15, mask.height // 2)) < 60


@pytest.mark.slow
def test_each_thickness_has_its_own_punchboards_and_all_are_smaller_than_the_lid():
    built = build(game(piece(copies=150), piece(id="thin", thickness_mm=1.5)), *PRESS)
    thick, thin = built.files(role="punchboard")
    assert [{card["kind"] for card in entry["cards"]} for entry in (thick, thin)] == [{"bits"}, {"thin"}]
    lid = [float(side) for side in ticket(built).split(" Lid ")[1].split(" outside")[0].split(" × ")[:2]]
    assert all(min(np.subtract(lid, sorted(trim.expected))) >= 14.99 for trim in trims(thick))
    assert not built.files(role="box") and "choking" in " ".join(texts(built.file(role="outer-box")["file"]))


@pytest.mark.parametrize(
    ("inside", "panels", "words"),
    [
        ([244, 244, 30], [2, 2], None),
        ([243, 244, 30], [2, 2], "240 x 240 mm, and needs 2 mm more"),
        ([244, 244, 30], [2, 1], "240 x 480 mm"),
    ],
)
def test_the_box_must_hold_the_folded_board(inside, panels, words):
    spec = game(piece("board", width_mm=480, panels=panels), product={"inside_mm": inside})
    assert words in only_finding(spec)["message"] if words else check(spec).codes == []


@pytest.mark.parametrize(("copies", "codes"), [(100, []), (1000, ["does-not-fit"])])
def test_punchboards_are_cut_to_a_given_box_and_must_stack_in_it(copies, codes):
    assert check(game(piece(copies=copies), product={"inside_mm": [150, 190, 30]})).codes == codes


def test_pieces_need_an_outer_box():
    assert check(game(piece(), product={"outer_box": False})).codes == ["does-not-fit"]
