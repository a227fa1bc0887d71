import csv
import re
import statistics
from math import comb
from pathlib import Path

import pytest
from lxml import html

from tests.balance.ruled import UNITS, reported, ruled
from tests.browser import chromium_page
from tests.decks import both_games
from tests.own_decks import own
from tests.support import check, deckgen, texts, write
from tools.armies import KEYWORDS, PER_ATTACK, PER_DEFENCE, made_up_army

ARMY = made_up_army(120, seed=3, slips={10: -2, 50: 2})
ROWS = list(csv.DictReader(ARMY.splitlines()))
CARDS = [row for row in ROWS for _ in range(int(row["Count"]))]
ODD = "<b>R&d</b> *x* `y`"


def by(key, entries):
    return {entry[key]: entry for entry in entries}


def in_hand(cards, hand=5):
    return pytest.approx(1 - comb(len(CARDS) - cards, hand) / comb(len(CARDS), hand))


def test_the_spread_of_each_number_counts_copies():
    numbers = by("column", reported(ruled(table=ARMY))["numbers"])
    assert list(numbers) == ["cost", "attack", "defence"]
    for name, found in numbers.items():
        values = [int(card[name.title()]) for card in CARDS if card[name.title()]]
        measures = len, min, statistics.median, statistics.mean, max, statistics.pstdev
        figures = [found[key] for key in ("cards", "min", "median", "mean", "max", "deviation")]
        assert figures == pytest.approx([measure(values) for measure in measures])
        for part in found["spread"]:
            assert part["cards"] == values.count(part["low"])
            assert part["up_to_in_hand"] == in_hand(sum(value <= part["low"] for value in values))


@pytest.mark.parametrize("scale", [7, 0.013, -250])
def test_many_values_fall_into_a_few_bins(scale):
    values = [round(scale * number, 2) for number in range(0, 90, 2)]
    table = "name,gold\n" + "".join(f"Card {index},{value}\n" for index, value in enumerate(values))
    spread = reported(ruled(table=table))["numbers"][0]["spread"]
    assert 4 <= len(spread) <= 12 and sum(part["cards"] for part in spread) == len(values)
    assert all(part["cards"] == sum(part["low"] <= value <= part["high"] for value in values) for part in spread)


def test_one_wild_value_does_not_flatten_the_curve():
    costs = [*range(10)] * 9 + [*range(10, 18), 100]
    spread = reported(ruled(table="name,cost\n" + "".join(f"A,{cost}\n" for cost in costs)))["numbers"][0]["spread"]
    assert [part["cards"] for part in spread] == [9] * 10 + [1] * 5 + [4]


def test_each_category_has_its_split_its_curve_and_its_odds():
    report = reported(ruled(table=ARMY), "--hand", 7)
    categories = by("column", report["categories"])
    assert list(categories) == ["faction", "type"]
    costs = [int(card["Cost"]) for card in CARDS if card["Faction"] == "Tide"]
    tide = by("name", categories["faction"]["groups"])["Tide"]
    assert (tide["rows"], tide["cards"], tide["in_hand"]) == (30, len(costs), in_hand(len(costs), 7))
    assert tide["means"]["cost"] == pytest.approx(statistics.mean(costs))
    assert tide["spreads"]["cost"] == [costs.count(part["low"]) for part in report["numbers"][0]["spread"]]


def test_keywords_and_icons_are_counted():
    cards = [
        {
            "name": "A",
            "text": "**Flying** (It flies, and is hard to block.)\nPoisons a foe. [heart] [heart]",
            "count": 2,
        },
        {"name": "B", "text": "Armour 2, flying. Then draw a card, twice.", "tags": "Beast"},
        {"name": "C", "text": "[star] Armour 1. Gain 3 [heart], or poison one [sic]."},
        {"name": "D", "text": "Gain 1 [heart]. Alone."},
        *({"name": name, "text": "Summon a 1/1. It has **Rush**."} for name in "EF"),
    ]
    report = reported(write(own(cards, {"keywords": {"poison": {"bold": True, "also": "poisons"}}})))
    assert {each["name"]: each["cards"] for each in report["keywords"]} == {
        "flying": 3,
        "poison": 3,
        "armour": 2,
        "beast": 1,
        "rush": 2,
    }
    assert {each["name"]: (each["cards"], each["times"]) for each in report["icons"]} == {
        "heart": (4, 6),
        "star": (1, 1),
    }


def test_the_price_fit_finds_the_formula_and_the_two_slips():
    price = reported(ruled(table=ARMY))["price"]
    wanted = {"attack": PER_ATTACK, "defence": PER_DEFENCE} | {f'"{word.lower()}"': by for word, by in KEYWORDS.items()}
    assert price["weights"] == pytest.approx(wanted, abs=0.2) and price["explained"] > 0.9 and price["rows"] == 100
    assert [[card["name"] for card in price[side]] for side in ("cheap", "dear")] == [
        [ROWS[10]["Name"]],
        [ROWS[50]["Name"]],
    ]
    assert re.search(rf"{ROWS[10]['Name']} +row 12 +cheap", deckgen("report", "deck.yaml").out)


def test_a_price_can_be_named_and_is_never_explained_by_itself():
    spec = ruled(table=ARMY.replace("Cost", "Gold Coins"), columns={"twice": "2 * gold_coins"})
    assert reported(spec)["price"] is None
    assert "twice" not in reported(spec, "--price", "Gold Coins")["price"]["weights"]


def test_a_name_that_repeats_is_pointed_out():
    assert "Names that repeat" not in deckgen("report", ruled(table=ARMY)).out
    name = ROWS[0]["Name"]
    out = deckgen("report", ruled(table=ARMY.replace(ROWS[5]["Name"], name.upper()))).out
    assert f'"{name}" (row 2), "{name.upper()}" (row 7)' in out


def test_each_faction_can_be_a_deck_from_one_table():
    assert reported(ruled(columns={"count": "if(faction == 'Red', count, 0)"}))["cards"] == 9


def test_a_small_deck_gets_no_fit():
    assert (
        "takes 12 rows" in reported(ruled())["price"]["declined"]
        and "No fit of cost" in deckgen("report", "deck.yaml").out
    )


def test_where_narrows_the_description_but_not_the_hand_or_the_rules():
    report = reported(ruled({"count": "cards", "between": [0, 99]}), "--where", "faction == 'Red'", "--hand", 1)
    assert (report["cards"], report["balance"][0]["value"]) == (9, 16)
    assert report["numbers"][0]["spread"][-1]["up_to_in_hand"] == 9 / 16


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--price", "cots"], 'Did you mean "cost"?'),
        (["--price", "faction"], "no column of numbers"),
        (["--where", "cots > 1"], 'Did you mean "cost"?'),
        (["--where", "cost > 99"], "No row matches"),
        (["--where", "faction > 1"], "needs a number"),
        (["--times", "cards.csv"], "no towers"),
        (["--propose", "--format", "json"], "Leave out"),
        (["-o", "report.doc"], ".html"),
    ],
)
def test_an_option_that_suits_no_deck_is_refused(flags, words):
    run = deckgen("report", ruled(), *flags)
    assert run.status == 2 and words in run.err


def test_towers_and_a_designers_deck_share_one_report():
    spec = write(both_games() | {"decks": own([{"name": "A", "cost": 1}, {"name": "B", "cost": 2}])["decks"]})
    report = deckgen("report", spec, "--format", "json", "-o", "report.pdf").json
    assert report["blueprints"] and [deck["id"] for deck in report["decks"]] == ["spells"]
    pages = texts("report.pdf")
    assert "Scores by level" in pages[0] and "Spells: 2 rows" in pages[-1]


def test_the_pdf_and_the_page_hold_the_report_with_users_words_as_text():
    spec = ruled({"name": ODD, "unique": "name"}, table=ARMY.replace("Tide", ODD))
    for name in ("report.pdf", "report.html", "again.html", "report.png", "report.svg"):
        assert deckgen("report", spec, "-o", name).status == 0
    assert Path("report.html").read_bytes() == Path("again.html").read_bytes()
    page = html.parse("report.html").getroot()
    assert not page.xpath("//b | //script") and len(page.xpath("//img[@alt]")) >= 6
    for words in (" ".join(texts("report.pdf")), page.text_content()):
        assert all(part in words for part in (ODD, "Cheap and dear cards", ROWS[10]["Name"], "flying"))


@pytest.mark.slow
def test_the_page_shows_its_charts_and_fits_a_phone():
    deckgen("report", ruled(table=ARMY), "-o", "report.html")
    with chromium_page() as page:
        page.set_viewport_size({"width": 390, "height": 800})
        page.goto(Path("report.html").resolve().as_uri())
        assert page.evaluate("[...document.images].every(image => image.naturalWidth > 0)")
        assert page.evaluate("document.documentElement.scrollWidth") <= 390


@pytest.mark.parametrize(
    "table",
    [
        ARMY,
        UNITS,
        UNITS.replace("Red", '"Red, #1: {x}"').replace("Spell,1", ",X").replace("Faction", "Class (or not)"),
        "name,weight,kind\nA,-0.125,yes\nB,1e-4,no\nC,3.5,yes\nD,,no",
    ],
    ids=["army", "units", "odd words", "odd numbers"],
)
def test_a_proposed_block_can_be_pasted_and_holds(table):
    ruled(table=table)
    start = "deckgen: 1\ndecks:\n  - id: spells\n    cards: cards.csv\n    columns: {text: none}\n"
    spec = write(start + deckgen("report", write(start), "--propose").out)
    assert check(spec).codes == [] and len(reported(spec)["balance"]) >= 5


def test_a_proposal_catches_a_later_slip_and_shows_what_is_broken_now():
    ruled(table=ARMY.replace(ROWS[1]["Name"], ROWS[0]["Name"]))
    start = "deckgen: 1\ndecks:\n  - id: spells\n    cards: cards.csv\n"
    block = deckgen("report", write(start), "--propose").out
    assert "# - {name: Names differ, unique: name}" in block
    write(ARMY.replace("Ember", "Embr", 1), "cards.csv")
    assert check(write(start + block)).finding("out-of-balance")["line"] == 2
