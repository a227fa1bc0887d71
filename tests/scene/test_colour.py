import pytest

from deckgen.scene.colour import confused_with, from_hex


@pytest.mark.parametrize(
    ("first", "second", "blindness"),
    [
        ("#c0392b", "#4f5a2b", "protanopia"),
        ("#c0392b", "#6f8a1e", "deuteranopia"),
        ("#1f9fd0", "#1fa890", "tritanopia"),
    ],
)
def test_colours_that_merge_for_the_colour_blind(first, second, blindness):
    assert confused_with(from_hex(first), from_hex(second)) == blindness


@pytest.mark.parametrize(
    ("first", "second"), [("#f58220", "#1f6fd0"), ("#000", "#fff"), ("#800000", "#b0ffb0"), ("#ffcf33", "#8a4fc4")]
)
def test_colours_that_stay_distinct_for_the_colour_blind(first, second):
    assert confused_with(from_hex(first), from_hex(second)) is None
