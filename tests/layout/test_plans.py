from pathlib import Path

import pytest
import yaml

from deckgen.layout.plans import bundled_plan, lay_out
from deckgen.scene.component import SAFE
from deckgen.scene.paths import Box
from tests.support import PACKAGE

CARD = Box(0, 0, 60, 90)
OURS = [(name, file.parent) for file in PACKAGE.rglob("layouts.yaml") for name in yaml.safe_load(file.read_bytes())]


def boxes(layouts, unit=1):
    Path("layouts.yaml").write_text(layouts)
    return lay_out(bundled_plan("mine", Path.cwd()), CARD, unit)


def test_each_box_is_cut_from_one_that_has_a_name():
    found = boxes("mine: {top: {columns: [rest, seal: 10]}, card: {inset: 5, rows: [top: 10, 2, body: rest]}}")
    assert (found["seal"], found["body"]) == ((45, 5, 10, 10), (5, 17, 50, 68))


def test_lengths_grow_with_the_card_unless_they_are_in_mm():
    found = boxes("mine: {card: {inset: [4 mm, 4], rows: [a: 2, b: 2 or 3 mm, c: 2 or 5 mm]}}", unit=2)
    assert [found[name] for name in "abc"] == [(4, 8, 52, 4), (4, 12, 52, 4), (4, 16, 52, 5)]


def test_a_square_lies_in_the_middle():
    assert boxes("mine: {card: {square: 20, as: seal}}")["seal"] == (20, 35, 20, 20)


def test_a_layout_replaces_only_the_lines_that_it_gives():
    base = "base: {card: {rows: [top: 10, body: rest]}, top: {inset: 1, as: title}}\n"
    assert boxes(base + "mine: {extends: base, card: {rows: [body: rest, top: 10]}}")["title"] == (1, 81, 58, 8)


@pytest.mark.parametrize(
    ("layout", "words"),
    [
        ("{crad: {as: a}}", "no box crad"),
        ("{card: {as: card}}", "two boxes"),
        ("{card: {row: [a: 1]}}", "cannot be cut"),
        ("{card: {inset: 3 cm, as: a}}", "not a length"),
    ],
)
def test_a_slip_in_a_layout_is_refused(layout, words):
    with pytest.raises(ValueError, match=words):
        boxes(f"mine: {layout}")


@pytest.mark.parametrize(("name", "folder"), OURS, ids=[name for name, _ in OURS])
def test_every_box_of_our_layouts_is_in_the_safe_zone(name, folder):
    safe = CARD.inset(SAFE - 1e-9)
    named = [box for key, box in lay_out(bundled_plan(name, folder), CARD, 0.95).items() if key != "card"]
    assert named and all(
        safe.x <= b.x < b.right <= safe.right and safe.y <= b.y < b.bottom <= safe.bottom for b in named
    )
