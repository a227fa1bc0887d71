"""Results from Paterson and Zwick, "Overhang" (2009), each on both sides of its limit."""

import pytest

from tests.support import block, verdicts

SHAPES = {"table": {"kind": "box", "width": 40, "height": 4}}
TABLE = block("table", -40)


def rows(*counts):
    return [block("brick", 2 * n - count, y) for y, count in enumerate(counts) for n in range(count)]


@pytest.mark.parametrize("count", [1, 2, 4, 10])
def test_a_harmonic_stack_reaches_half_the_harmonic_number(count):
    def stack(stretch):
        reaches = (sum(1 / k for k in range(count - level, count + 1)) for level in range(count))
        return [TABLE, *(block("brick", reach * stretch - 2) for reach in reaches)]

    inside, on_edge, past = verdicts(stack(0.999), stack(1), stack(1.001), shapes=SHAPES)
    assert [card["stands"] for card in (inside, on_edge, past)] == [True, True, False]
    assert on_edge["margin_mm"] == 0


def test_three_blocks_reach_one_whole_length():
    def three(more):
        return [TABLE, block("brick", -1), block("brick", -2), block("brick", more)]

    assert [card["stands"] for card in verdicts(three(0), three(0.001), shapes=SHAPES)] == [True, False]


def test_inverted_triangles_stand_up_to_two_rows():
    assert [card["stands"] for card in verdicts(rows(1, 2), rows(1, 2, 3))] == [True, False]


def test_diamonds_stand_up_to_four_across():
    four, five = verdicts(rows(1, 2, 3, 4, 3, 2, 1), rows(1, 2, 3, 4, 5, 4, 3, 2, 1))
    assert (four["stands"], five["stands"]) == (True, False)
