import re

import pytest
import yaml

from deckgen.diagnostics.finding import LayoutError
from deckgen.layout.cuts import lay_out
from deckgen.layout.inheritance import joined
from deckgen.registry import FORMAT
from deckgen.scene.component import SAFE
from deckgen.scene.paths import Box
from deckgen.spec.keys.layouts import LayoutSpec
from deckgen.spec.schema.binder import bind
from deckgen.theme.catalogue import Catalogue
from tests.support import check, deckgen, write

CARD = Box(0, 0, 60, 90)
OURS = list(FORMAT.library.written_layouts)


def boxes(cuts, unit=1, **placed):
    return lay_out(bind(LayoutSpec, {"cuts": yaml.safe_load(cuts)}, ("mine",)).cuts, placed, CARD, unit)


def test_each_box_is_cut_from_one_that_has_a_name():
    found = boxes("{top: {columns: [rest, seal: 10]}, card: {inset: [5], rows: [top: 10, 2, body: rest]}}")
    assert (found["seal"], found["body"]) == ((45, 5, 10, 10), (5, 17, 50, 68))


def test_lengths_grow_with_the_card_unless_they_are_in_mm():
    found = boxes("{card: {inset: [4 mm, 4], rows: [a: 2, b: 2 or 3 mm, c: 2 or 5 mm]}}", unit=2)
    assert [found[name] for name in "abc"] == [(4, 8, 52, 4), (4, 12, 52, 4), (4, 16, 52, 5)]


def test_a_square_lies_in_the_middle():
    assert boxes("{card: {square: 20, name: seal}}")["seal"] == (20, 35, 20, 20)


def test_a_box_that_is_placed_takes_its_parts_along():
    found = boxes("{card: {rows: [top: 10, body: rest]}, top: {inset: [1], name: title}}", top=Box(0, 80, 60, 10))
    assert (found["title"], found["body"]) == ((1, 81, 58, 8), (0, 10, 60, 80))


@pytest.mark.parametrize(
    ("cuts", "words"),
    [
        ("{crad: {name: a}}", "no box"),
        ("{card: {name: card}}", "two boxes"),
        ("{card: {inset: [1]}}", "exactly one thing"),
        ("{card: {inset: [3 feet], name: a}}", "not a size"),
        ("{card: {square: nan, name: a}}", "not a size"),
    ],
)
def test_a_slip_in_a_cut_is_refused(cuts, words):
    with pytest.raises(LayoutError, match=words):
        boxes(cuts)


@pytest.mark.parametrize("name", [name for name in OURS if not re.search("piece|board", name)])
def test_the_words_of_our_layouts_are_in_the_safe_zone(name):
    _, layers, cuts, _ = joined(Catalogue({}, FORMAT.library).ancestry(name), 0.95)
    named, safe = lay_out(cuts, {}, CARD, 0.95), CARD.inset(SAFE - 1e-9)
    for box in (named[layer.spec.box] for layer in layers if layer.spec.text and layer.spec.box != "caption"):
        assert safe.x <= box.x < box.right <= safe.right and safe.y <= box.y < box.bottom <= safe.bottom


def test_our_layouts_are_as_a_spec_would_write_them():
    """A run trusts these files, to save time."""
    assert deckgen("layouts").out.split() == OURS
    assert check(write("extends: shipped\n" + deckgen("layouts", *OURS).out), "--strict").json["findings"] == []


@pytest.mark.parametrize(
    ("size", "mm"), [("1 cm", 10), ("1cm", 10), ("1/2 in", 12.7), ("½ inch", 12.7), ("1 or 1 cm", 10)]
)
def test_a_size_takes_the_units_that_any_length_does(size, mm):
    assert boxes(f"{{card: {{inset: [{size}], name: all}}}}", unit=2)["all"].x == pytest.approx(mm)
