import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

from deckgen import api
from tests.balance.ruled import UNITS, judged, result, ruled
from tests.own_decks import own, workbook
from tests.support import ROOT, check, deckgen, write

STATS = {"more": ["attack", "defence"], "less": ["cost"]}
COINS = {"pieces": [{"id": "coins", "kind": "token", "rows": [{"name": "One", "value": 1, "count": 3}]}]}


@pytest.mark.parametrize(
    ("rule", "near_miss", "fault", "column", "words"),
    [
        (
            {"each": "attack + defence <= 2 * cost + 1"},
            "Ogre,Red,Unit,4,5,4",
            "Ogre,Red,Unit,4,5,6",
            5,
            "11 <= 9, which is out by 2",
        ),
        (
            {"each": "1 <= cost <= 5 and attack < 9"},
            "Ogre,Red,Unit,5,1,1",
            "Ogre,Red,Unit,8,1,1",
            4,
            "8 <= 5, which is out by 3",
        ),
        ({"each": "cost < 4", "where": "type == 'Unit'"}, "Ogre,Red,Spell,9,,", "Ogre,Red,Unit,4,,", 4, "4 < 4"),
        ({"unique": "name"}, "Scouts,Red,Unit,1,1,1", "SCOUT,Red,Unit,1,1,1", 1, 'as "Scout" (row 2)'),
        ({"unique": "name", "by": "faction"}, "Scout,Blue,Unit,1,1,1", "Scout,Red,Unit,1,1,1", 1, "(row 2)"),
        ({"unique": ["attack", "defence"]}, "Zap,Red,Spell,1,,", "Ogre,Red,Unit,1,3.0,2", 5, '"Raider" (row 3)'),
        ({"values": "type", "among": ["Unit", "Spell"]}, "Ogre,Red,ｕｎｉｔ,1,1,1", "Ogre,Red,Unti,1,1,1", 3, '"Unti"'),
        ({"values": "type", "among": ["Unit", "Spell"]}, "Ogre,Red,Spell,1,1,1", "Ogre,Red,,1,1,1", 3, "has no type"),
        ({"undominated": STATS}, "Ogre,Red,Unit,2,3,2", "Ogre,Red,Unit,3,3,2", 4, '"Raider" (row 3): cost 3 against 2'),
        (
            {"undominated": STATS, "by": "faction"},
            "Ogre,Blue,Unit,3,3,2",
            "Ogre,Red,Unit,2,3,1",
            6,
            "defence 1 against 2",
        ),
    ],
)
def test_a_row_that_breaks_a_rule_is_found_at_its_cell(rule, near_miss, fault, column, words):
    assert judged(rule, f"{UNITS}{near_miss},1").codes == []
    run = judged(rule, f"{UNITS}{fault},1")
    (found,) = run.json["findings"]
    assert (run.status, found["code"], found["file"], found["line"], found["column"]) == (
        1,
        "out-of-balance",
        "cards.csv",
        8,
        column,
    )
    assert words in found["message"]


@pytest.mark.parametrize(
    ("rule", "value"),
    [
        ({"count": "cards"}, 16),
        ({"count": "rows"}, 5),
        ({"count": "cards", "where": "cost == 1"}, 10),
        ({"sum": "cost"}, 25),
        ({"sum": "attack + defence", "where": "faction == 'red'"}, 27),
        ({"mean": "cost"}, 25 / 16),
        ({"mean": "attack"}, 27 / 14),
        ({"min": "attack"}, 1),
        ({"max": "defence"}, 5),
        ({"draw": 2, "where": "type == 'Spell'"}, 29 / 120),
        ({"draw": 2, "where": "type == 'Spell'", "at_least": 2}, 1 / 120),
    ],
)
def test_a_figure_counts_copies_and_may_lie_on_its_bound(rule, value):
    found = result({**rule, "between": [value, value]})
    assert found["holds"] and found["value"] == pytest.approx(value)
    for bounds, side in (([value + 0.001, value + 0.002], "under"), ([value - 0.002, value - 0.001], "over")):
        assert f"which is 0.001 {side}" in judged({**rule, "between": bounds}).finding("out-of-balance")["message"]


def test_groups_are_held_within_a_distance_and_each_between_bounds():
    assert result({"count": "cards", "by": "faction", "within": 2})["groups"] == {"Red": 9, "Blue": 7}
    assert judged({"count": "cards", "by": "faction", "within": 2}).status == 0
    message = judged({"count": "cards", "by": "faction", "within": 1}).finding("out-of-balance")["message"]
    assert '9 for "Red" and 7 for "Blue", which is 2 apart: 1 over 1' in message
    (found,) = judged({"mean": "cost", "by": "faction", "between": [1, 1.5]}).json["findings"]
    assert '1.857 for "Blue"' in found["message"] and found["file"] == "deck.yaml"


@pytest.mark.parametrize(
    ("where", "groups"),
    [
        ("type == 'Spell'", {"Red": 2, "Blue": 0}),
        ("faction != 'Blue'", {"Red": 9}),
        ("type == 'Spell' and faction != 'Blue'", {"Red": 2}),
        ("type == 'Spell' and faction != 'Green'", {"Red": 2, "Blue": 0}),
    ],
)
def test_a_group_with_no_match_is_zero_unless_it_is_ruled_out(where, groups):
    assert result({"count": "cards", "by": "faction", "where": where, "between": [0, 9]})["groups"] == groups


def test_a_group_with_no_mean_breaks_the_rule():
    rule = {"min": "cost", "by": "faction", "between": [0, 9]}
    assert 'no value for "Blue"' in judged(rule | {"where": "type == 'Spell'"}).finding("out-of-balance")["message"]
    assert judged(rule | {"where": "type == 'Spell' and faction != 'Blue'"}).codes == []


@pytest.mark.parametrize(
    ("condition", "codes"),
    [
        ("type != 'Spel'", ["unknown-value"]),
        ("cost > 0 or faction in ('red', 'Bleu')", ["unknown-value"]),
        ("type != 'Trap' and faction in ('red', 'BLUE')", []),
    ],
)
def test_a_value_that_is_nearly_a_cells_gets_a_warning(condition, codes):
    assert judged({"each": condition}).codes == codes


@pytest.mark.parametrize(
    "rule",
    [
        {"each": "cost < 9", "where": "type == 'Unti'"},
        {"each": "cost < 9", "where": "name == 'Cut'"},
        {"count": "cards", "where": "type == 'Unti'", "between": [0, 3]},
        {"mean": "attack", "where": "type == 'Spell'", "between": [0, 3]},
        {"unique": "attack", "where": "type == 'Spell'"},
        {"undominated": STATS, "by": "name"},
        {"count": "cards", "by": "faction", "where": "faction == 'Red'", "within": 1},
        {"draw": 17, "where": "cost == 1", "between": [0, 1]},
        {"each": "cost < most", "using": {"most": {"max": "cost", "where": "cost > 50"}}},
    ],
)
def test_a_rule_that_judges_nothing_is_broken(rule):
    run = judged(rule)
    assert run.status == 1 and "judges nothing" in run.finding("out-of-balance")["message"]
    assert [result(rule)[key] for key in ("holds", "value", "groups")] == [False, None, None]


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ({"each": "atack < 9"}, 'Did you mean "attack"?'),
        ({"each": "'cost' != 9"}, "names no column"),
        ({"unique": "nmae"}, 'Did you mean "name"?'),
        ({"count": "cards", "by": "fraction", "within": 1}, 'Did you mean "faction"?'),
        ({"undominated": {"more": "speed"}}, "speed"),
        ({"each": "type == 'Unit' or 'Spell'"}, "in ('Unit', 'Spell')"),
        ({"each": "cost > 0", "where": "cost == 1 or 2"}, "always"),
        ({"each": "attack + defence"}, "is no condition"),
        ({"each": "cost > 0", "where": "max(attack, 1)"}, "is no condition"),
        ({"count": "cards", "at_least": 3}, "`between: [3,"),
        ({"undominated": {"more": "cost", "less": "Cost"}}, "both"),
        ({"undominated": {}}, "names no column"),
        ({"where": "cost > 1"}, "does not say what to measure"),
        ({"each": "cost > 0", "unique": "name"}, "cannot go together"),
        ({"each": "cost > 0", "between": [1, 2]}, "`between` means nothing to `each`"),
        ({"mean": "cost"}, "has no limit"),
        ({"mean": "cost", "within": 1}, "Add `by`"),
        ({"mean": "cost", "between": [2, 1]}, "2"),
        ({"draw": 5, "where": "cost > 1", "between": [90, 100]}, "Write 90% as 0.9"),
        ({"draw": 5, "between": [0, 1]}, "which cards are wanted"),
        ({"draw": 2, "at_least": 3, "where": "cost > 1", "between": [0, 1]}, "cannot hold 3"),
        ({"values": "type"}, "which are allowed"),
        ({"values": "type", "among": "Unit"}, "neither a list nor"),
        ({"values": "type", "among": "spell.type"}, 'Did you mean "spells"?'),
        ({"values": "type", "among": "spells.tpye"}, 'Did you mean "type"?'),
        ({"each": "cost > 0", "using": {"top": {"max": "cost"}}}, "does not use"),
        ({"each": "cost > 0", "using": {"cost": {"max": "cost"}}}, "is a column already"),
        ({"each": "cost < top", "using": {"top": {"max": "cost", "deck": "nowhere"}}}, "no deck or piece"),
    ],
)
def test_a_malformed_rule_makes_the_spec_invalid(rule, words):
    run = judged(rule)
    found = run.finding("schema")
    assert run.status == 2 and found["file"] == "deck.yaml" and found["line"] > 4
    assert words in f"{found['message']} {found['hint']}"


def test_two_rules_cannot_share_a_name():
    assert check(ruled({"name": "A", "unique": "name"}, {"name": "A", "unique": "id"})).status == 2


@pytest.mark.parametrize("cell", ["X", "#REF!", '"1,200"'])
def test_a_cell_that_is_no_number_is_an_error_at_that_cell(cell):
    spec = ruled({"mean": "cost", "between": [0, 9999]}, table=f"{UNITS}Ogre,Red,Unit,{cell},1,1,1")
    found = check(spec).finding("schema")
    assert (found["file"], found["line"], found["column"]) == ("cards.csv", 8, 4)
    assert deckgen("report", spec).status == 2


def test_an_error_stops_a_build_and_a_warning_fails_only_strict():
    assert deckgen("build", ruled({"each": "cost < 3"})).status == 1 and not Path("output").exists()
    spec = ruled({"each": "cost < 3", "severity": "warning"})
    assert check(spec).finding("out-of-balance")["severity"] == "warning"
    assert (check(spec).status, check(spec, "--strict").status) == (0, 1)


def test_a_rule_can_use_the_figures_of_another_deck():
    purse = {"purse": {"sum": "value", "deck": "coins"}}
    assert judged({"each": "cost <= purse", "using": purse}, top=COINS).codes == []
    (found,) = judged({"each": "cost < purse", "using": purse}, top=COINS).json["findings"]
    assert found["line"] == 6 and "purse 3" in found["message"]
    whole = {"each": "dearest < purse", "using": {**purse, "dearest": {"max": "cost"}}}
    assert [found["file"] for found in judged(whole, top=COINS).json["findings"]] == ["deck.yaml"]
    assert result(whole, top=COINS)["groups"] == {"purse": 3, "dearest": 3}


@pytest.mark.parametrize(("needs", "holds"), [("scout; Page", True), ("Scout; Pge", False), ("Cut", False)])
def test_every_card_that_a_quest_names_exists(needs, holds):
    rule = {"name": "Real", "values": "needs", "among": "units.name", "separator": ";"}
    ruled()
    spec = own([{"name": "Hunt", "needs": needs}], balance=[rule])
    spec["decks"].append({"id": "units", "cards": "cards.csv", "columns": {"text": "none"}})
    assert check(spec).codes == ([] if holds else ["out-of-balance"])


def test_rules_see_computed_columns_exactly_and_copies_that_differ():
    assert result({"sum": "third", "between": [0, 9]}, columns={"third": "cost / 3"})["value"] == 25 / 3
    assert result({"sum": "rank", "between": [0, 99]}, columns={"rank": "copy_number"})["value"] == 35
    assert result({"unique": "name"}, columns={"rank": "copy_number"})["holds"]


def test_a_column_that_only_a_rule_uses_is_used():
    run = judged({"each": "price > 0"}, columns={"price": "cost"})
    assert run.codes == [] and "Cost" not in run.json["decks"][0]["unused_columns"]


def test_a_finding_names_the_row_of_a_workbook():
    workbook(Cards=[["My cards"], ["Name", "Cost"], ["A", 1], [], ["a", 2]])
    found = check(own("cards.xlsx", balance=[{"name": "Names", "unique": "name"}])).finding("out-of-balance")
    assert "(row 3)" in found["message"] and found["line"] == 5


def test_a_rule_lists_a_hundred_rows_and_counts_the_rest():
    table = "name,cost\n" + "".join(f"Card {number},5\n" for number in range(130))
    findings = judged({"each": "cost < 5"}, table).json["findings"]
    assert len(findings) == 101 and "30 more" in findings[-1]["message"]
    assert result({"each": "cost < 5"}, table)["value"] == 130


def test_junit_has_a_case_for_each_rule():
    spec = ruled({"unique": "name"}, {"name": "<Cheap>", "each": "cost < 3"})
    cases = ElementTree.fromstring(deckgen("check", spec, "--format", "junit").out).iter("testcase")
    assert {case.get("name"): len(case.findall("failure")) for case in cases} == {"Rule 1": 0, "<Cheap>": 1}


def test_one_cell_of_the_example_game_fails_ci_at_its_row():
    shutil.copytree(ROOT / "specs" / "tide-pool", "pool")
    assert all(rule.holds for rule in api.balance(api.load("pool/deck.yaml")))
    table = Path("pool/creatures.csv")
    write(table.read_text("utf-8").replace("#c93a28,1", "#c93a28,2"), table)
    run = deckgen("check", "pool", "--strict", "--format", "github")
    assert run.status == 1 and run.out.startswith("::error file=pool/creatures.csv,line=3,col=5,title=out-of-balance::")


def test_the_api_gives_rows_and_results():
    deck = api.load(ruled({"mean": "cost", "by": "faction", "between": [0, 1.5]}, columns={"half": "cost / 2"}))
    scout, _, spark, *others = api.rows(deck, "spells")
    assert (scout.id, scout.name, scout.copies, scout.cells["faction"], len(others)) == ("scout", "Scout", 4, "Red", 2)
    assert spark.numbers == {"cost": 1, "half": 0.5, "count": 2}
    assert api.balance(deck) == (
        api.RuleResult("spells", "Rule 1", False, "error", None, {"Red": 4 / 3, "Blue": 13 / 7}),
    )
    with pytest.raises(api.DeckgenError, match="spells"):
        api.rows(deck, "spell")


def test_groups_that_print_alike_are_judged_apart():
    table = "Name,Power,Cost,Count\nA,1,8,9\nB,2,15,1\n"
    outcome = result({"count": "cards", "by": "power / cost", "between": [1, 2]}, table)
    assert not outcome["holds"] and sorted(outcome["groups"].values()) == [1, 9]
