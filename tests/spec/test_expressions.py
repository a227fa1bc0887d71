"""The language of `when`, `columns` and `--where`."""

import random
from fractions import Fraction

import pytest

from deckgen.diagnostics import Phrase
from deckgen.diagnostics.finding import LayoutError
from deckgen.tables.expressions import Expression

CELLS = {
    "attack": "3",
    "mana_cost": "+2",
    "type": "Unit",
    "class": "Mage",
    "def": "0.1",
    "empty": "",
    "dash": "–",
    "star": "X",
    "zero": "0",
    "ticked": "WAHR",
    "half": "1,5",
    "doubtful": "1,200",
    "stärke": "4",
    "2nd": "7",
    "atk_def": "9",
    "atk": "1",
    "attack_2": "99",
    "text": "Has Flying.",
}
ROW = {column: Phrase(cell, ("row", column)) for column, cell in CELLS.items()}
AT = ("when",)


def value(written):
    return Expression(written, ROW, AT).text(ROW.__getitem__)


def refusal(written):
    with pytest.raises(LayoutError) as raised:
        value(written)
    return raised.value.findings[0]


@pytest.mark.parametrize(
    ("written", "printed"),
    [
        ("3 / 2", "1.5"),
        ("4 / 2", "2"),
        ("2 / 3", "0.67"),
        ("-1 / 1000", "0"),
        ("attack + Mana_Cost * 2", "7"),
        ("(attack + 1) * -2", "-8"),
        ("-7 % 3", "2"),
        ("007 + stärke + 2nd + half", "19.5"),
        ("empty + attack", "3"),
        ("empty + dash", ""),
        ("round(2.5) + round(-0.5) + round(1.25, 1)", "3.3"),
        ("floor(-1.5) + ceil(1.2) + abs(-4)", "4"),
        ("min(attack, 5, empty) + MAX(attack, 1)", "3"),
        ("if(zero, attack / zero, 'none')", "none"),
        ("choose(attack, 'a', 'b', type)", "Unit"),
        ("join(type, ': ', 1 / 2, \"'s\")", "Unit: 0.5's"),
        ("pad(attack, 3)", "003"),
        ("length(type)", "4"),
    ],
)
def test_values(written, printed):
    assert value(written) == printed


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("attack >= 3", "attack > 3"),
        ("type == 'UNIT'", "type != 'unit'"),
        ("class == ‘mage’", "class == “rogue”"),
        ("def + 0.2 == 0.3", "def + 0.2 > 0.3"),
        ("1 / 3 * 3 == 1", "1 / 3 == 0.33"),
        ("2 <= attack <= 3", "1 <= attack <= 2"),
        ("attack == '3.0'", "star == 3"),
        ("empty == 0 and empty == ''", "zero == ''"),
        ("ticked AND not zero", "dash or empty"),
        ("ticked == true", "zero == true"),
        ("attack in (1, 3)", "attack in (13)"),
        ("star not in (1, 'y')", "star not in (1, 'x')"),
        ("'flying' in text", "empty in text"),
        ("is_number(half)", "is_number(star) and star > 1"),
        ("type < 'v'", "type < 'U'"),
    ],
)
def test_conditions(true, false):
    assert Expression(true, ROW).holds(ROW) and not Expression(false, ROW).holds(ROW)


@pytest.mark.parametrize(
    ("written", "printed"), [("Mana Cost", "+2"), ("ATK/DEF", "9"), ("atk / def", "10"), ("attack * 2", "6")]
)
def test_a_heading_alone_is_its_column_and_a_sum_is_a_sum(written, printed):
    assert value(written) == printed


@pytest.mark.parametrize(
    ("written", "cell"),
    [("attack + star", "star"), ("star > 1", "star"), ("star < type", "star")],
)
def test_text_in_a_sum_is_an_error_at_its_cell(written, cell):
    finding = refusal(written)
    assert finding.at == ("row", cell) and "is text" in finding.message


@pytest.mark.parametrize(
    ("written", "words"),
    [
        ("1 > 2 and atack", 'no column "atack"'),
        ("type == Unit", 'no column "unit"'),
        ("Mana Kost", 'no column "Mana Kost"'),
        ("attack = 3", '"="'),
        ("attack +", "not a whole expression"),
        ("type == 'Unit", "cannot have"),
        ("def, 2", "not a whole expression"),
        ("2 (attack)", "bracket"),
        ("sqrt(4)", "no function"),
        ("round()", "wrong number"),
        ("{attack} > 1", "cannot have"),
        ("attack in (1, 2) + 1", "goes on after its list"),
        ("attack in (1, 2) < 3", "goes on after its list"),
    ],
)
def test_a_malformed_one_is_refused_before_any_row_is_seen(written, words):
    with pytest.raises(LayoutError, match=words) as raised:
        Expression(written, ROW, AT)
    assert raised.value.findings[0].at == AT


@pytest.mark.parametrize(
    "written",
    [
        "__import__('os')",
        "type.__class__",
        "open('deck.yaml')",
        "type[0]",
        "9 ** 9 ** 9",
        "1 << 99",
        "type * 999999999",
        "[x for x in type]",
        "lambda: 1",
        "f'{type}'",
        "max(*type, 1)",
        "attack / zero",
        "999999999999 * 999999999999",
        "1" * 40,
        "pad(1, 999999999)",
        "round(1, 999999999)",
        "choose(4, 1, 2)",
        "(" * 400 + "1" + ")" * 400,
        "-" * 900 + "1",
        "1+" * 499 + "1",
        "1 + " * 300 + "1",
    ],
    ids=lambda written: written[:20],
)
def test_it_reaches_nothing_but_its_row_and_is_bounded(written):
    assert refusal(written).fault == "layout"


@pytest.mark.parametrize(
    ("cell", "doubled"), [("１．５", "3"), ("1.5E+01", "30"), ("−0.125", "-0.25"), ("1,2500", "2.5")]
)
def test_a_number_is_read_as_it_is_usually_written(cell, doubled):
    assert Expression("a * 2", ["a"]).text(lambda _: cell) == doubled


@pytest.mark.parametrize("cell", ["1,200", "1.200"])
@pytest.mark.parametrize("written", ["a + 1", "a == 1200"])
def test_a_number_that_can_be_read_in_two_ways_is_refused(cell, written):
    with pytest.raises(LayoutError, match="cannot tell"):
        Expression(written, ["a"]).holds({"a": cell})


def test_joined_text_is_bounded():
    with pytest.raises(LayoutError, match="4,000"):
        Expression("join(a, a)", ["a"]).text(lambda _: "x" * 2001)


def test_sums_agree_with_exact_arithmetic():
    dice = random.Random(3)
    for _ in range(300):
        numbers = [f"{dice.randint(1, 400) / 10}" for _ in range(4)]
        template = "({} " + "{} {{}}) {} {{}} {} {{}}".format(*dice.choices("+-*/", k=3))
        exact = eval(template.format(*(f"Fraction('{number}')" for number in numbers)), {"Fraction": Fraction})
        assert value(template.format(*numbers)).value == exact


def test_any_jumble_gives_a_value_or_a_located_error():
    dice = random.Random(5)
    words = [*CELLS, *"+-*/%(),<>'=.", "==", "and", "or", "not", "in", "if(", "min(", "join(", "in (", "1", "2.5", "''"]
    values = 0
    for _ in range(3000):
        try:
            values += isinstance(value(" ".join(dice.choices(words, k=dice.randint(1, 6)))), str)
        except LayoutError as error:
            assert error.findings[0].at
    assert values > 200
