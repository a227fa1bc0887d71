"""Conditions, computed columns, quotes, the numbers of cards, and `build --where`."""

import csv
from pathlib import Path

import pytest

from tests.own_decks import own, sheets, text_file
from tests.support import HOME_PDF, build, check, deckgen, texts, write

UNITS = "Name,Type,Attack,Defence,Mana Cost\nKnight,Unit,5,4,4\nSquire,unit,1,2,1\nBolt,Spell,,,1\n"


def printed(cards, text, **deck):
    """What each card prints."""
    spec = own(cards, front=[{"text": f"«{text}»"}], **deck)
    return [part.partition("»")[0] for part in " ".join(texts(sheets(spec)["file"])).split("«")[1:]]


def place(finding):
    return Path(finding["file"]).name, finding["line"]


def test_a_layer_is_drawn_where_its_expression_holds():
    layers = [
        {"text": "Elite {name}", "when": "power >= 8 and type == 'UNIT'"},
        {"text": "Cheap {name}", "unless": "mana_cost > 1 or type != 'unit'"},
    ]
    page = texts(sheets(own(text_file(UNITS), front=layers, columns={"power": "attack + defence"}))["file"])[0]
    assert page.startswith("Elite Knight Cheap Squire") and "Bolt" not in page


def test_columns_are_computed_from_each_other_in_any_order_and_exactly():
    columns = {"whole": "third * 3", "third": "power / 3", "power": "Attack + Defence + 1"}
    assert printed(text_file(UNITS), "{third} {whole}", columns=columns) == ["3.33 10", "1.33 4", "0.33 1"]


def test_a_column_can_be_computed_from_the_tables_own():
    assert printed(text_file(UNITS), "{attack}", columns={"attack": "attack * 2"}) == ["10", "2", "0"]


def test_a_computed_column_can_have_a_role_or_choose_a_layout():
    layouts = {"big": {"layers": [{"text": "Big {defence}"}]}, "small": {"layers": [{"text": "{name}"}]}}
    columns = {
        "count": "if(type == 'spell', 2, 1)",
        "name": "join(type, mana_cost)",
        "look": "if(attack > 3, 'big', 'small')",
    }
    entry = sheets(own(text_file(UNITS), {"layouts": layouts}, columns=columns, front="{look}"))
    assert [card["id"] for card in entry["cards"] if card["side"] == "front"] == [
        "unit4",
        "unit1",
        "spell1",
        "spell1-2",
    ]
    assert texts(entry["file"])[0].startswith("Big 4 unit1 Spell1 Spell1")


@pytest.mark.parametrize(
    "deck", [{"columns": {"power": "attack + 1"}}, {"front": [{"text": "a", "when": "attack > 1"}]}]
)
def test_text_in_a_sum_is_an_error_at_its_row(deck):
    run = check(own(text_file(UNITS.replace("unit,1", "unit,many")), **deck))
    assert run.status == 2 and [place(finding) for finding in run.json["findings"]] == [("cards.csv", 3)]


@pytest.mark.parametrize(
    ("deck", "words"),
    [
        ({"columns": {"power": "atack + 1"}}, 'no column "atack"'),
        ({"columns": {"a": "b + 1", "b": "a + 1"}}, "computed from each other"),
        ({"front": [{"text": "a", "unless": "type == 'x' and atack"}]}, 'no column "atack"'),
    ],
)
def test_a_fault_in_an_expression_is_an_error_in_the_spec(deck, words):
    (finding,) = check(own(text_file(UNITS), **deck)).json["findings"]
    assert words in finding["message"] and place(finding)[0] == "deck.yaml"


def test_a_row_of_notes_is_not_computed():
    table = text_file("name,attack,notes\nA,1,\n,,Check these\nB,2,\n")
    assert printed(table, "{name}{card_number}/{card_total} {half}", columns={"half": "2 / attack"}) == [
        "A1/2 2",
        "B2/2 1",
    ]


def test_a_spreadsheets_error_is_refused_where_an_expression_uses_it():
    table = text_file("name,type\nA,#REF!\n")
    assert check(own(table)).status == 0
    assert check(own(table, columns={"count": "if(type == 'unit', 2, 1)"})).status == 2
    assert deckgen("build", write(own(table)), "--where", "type != 'unit'").status == 2


@pytest.mark.parametrize(
    ("cell", "wanted"),
    [
        ("Deal {attack} for {Mana Cost}, {power} in all", "Deal 3 for 2, 6 in all"),
        ("{T}: {} {{T}} {1} {text}", "{T}: {} {{T}} {1} {text}"),
        ("{{attack}}", "{attack}"),
        ("{note}!", "A is no. 1!"),
        ("**{empty}**{star}a{star}", "*a*"),
    ],
)
def test_a_cell_quotes_others(cell, wanted):
    row = {"name": "A", "attack": 3, "Mana Cost": 2, "note": "{name} is no. {card_number}", "empty": "", "star": "*"}
    assert printed([row | {"text": cell}], "{text}", columns={"power": "attack * 2"}) == [wanted]


def test_a_quoted_column_is_in_use_and_takes_no_role():
    spec = own(text_file("name,text,amount\nA,Gain {amount}.,3\n"))
    assert check(spec).codes == [] and texts(sheets(spec)["file"])[0].count("Gain 3.") == 1


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ({"text": "{a}", "a": "{text}"}, "made from itself"),
        ({"text": "{a}" * 50, "a": "{b}" * 50, "b": "{c}" * 50, "c": "x" * 50}, "4,000"),
        ({"text": "{c0}", **{f"c{n}": f"{{c{n + 1}}}" for n in range(400)}}, "steps deep"),
    ],
)
def test_quotes_are_bounded(row, words):
    run = check(own([row]))
    assert run.status == 2 and words in run.finding("schema")["message"]


def test_a_translator_sees_a_quote_and_not_its_value():
    spec = write(own([{"name": "Fire", "text": "{name} deals {attack}.", "attack": 3}], {"translations": "words.csv"}))
    deckgen("words", spec, "--language", "de")
    german = {"Fire": "Feuer", "{name} deals {attack}.": "{attack} durch {name}."}
    with Path("words.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [row | {"de": german.get(row["source"], row["source"])} for row in csv.DictReader(file)]
    with Path("words.csv").open("w", encoding="utf-8", newline="") as file:
        table = csv.DictWriter(file, rows[0])
        table.writeheader()
        table.writerows(rows)
    assert "3 durch Feuer." in texts(build(spec, *HOME_PDF, "--language", "de").sheets("deck-spells")["file"])[0]
    Path("words.csv").write_bytes(Path("words.csv").read_bytes().replace(b"{attack} durch", b"{Angriff} durch"))
    assert check(spec, "--language", "de").codes == ["missing-placeholder"]


def test_rows_and_copies_are_numbered():
    rows = [{"name": "A", "count": 2}, {"name": "B", "count": 0}, {"name": "C"}]
    numbers = "{card_number}/{card_total} {copy_number}/{copy_total}"
    assert printed(rows, numbers) == ["1/3 1/2", "1/3 2/2", "3/3 1/1"]


def test_a_copys_number_reaches_computed_columns_and_quotes():
    columns = {"suit": "choose(copy_number, 'red', 'blue')"}
    assert printed([{"text": "{suit} {copy_number}"}], "{text}", columns=columns, copies=2) == ["red 1", "blue 2"]


@pytest.mark.parametrize(
    ("role", "ids"), [("name", ["red-sun", "red-sun-2", "blue-sun"]), ("id", ["red sun", "red sun-2", "blue sun"])]
)
def test_copies_with_names_or_ids_of_their_own_are_cards_of_their_own(role, ids):
    columns = {role: "join(if(copy_number < 3, 'red ', 'blue '), sign)"}
    spec = own([{"sign": "sun"}], columns=columns, copies=3, front=[{"text": "{sign}"}])
    assert [card["id"] for card in sheets(spec)["cards"] if card["side"] == "front"] == ids
    assert reprinted(spec, "--only", ids[0]) == ids[:2]


def test_a_column_comes_before_a_number_of_its_name():
    assert printed([{"Card Number": "X7"}], "{card_number}") == ["X7"]


def reprinted(spec, *flags):
    files = build(spec, *HOME_PDF, *flags, folder="reprint").files(".pdf")
    assert all(entry["reprint"] and entry["role"] == "cards" for entry in files)
    return [
        card["id"]
        for entry in files
        if entry["variant"] == "normal"
        for card in entry["cards"]
        if card["side"] == "front"
    ]


@pytest.mark.parametrize(
    ("flags", "ids"),
    [
        (("--where", "mana_cost <= 1"), ["squire", "squire-2", "bolt", "bolt-2"]),
        (("--where", "power > 5 and copy_number == 2"), ["knight-2"]),
        (("--where", "type == 'unit'", "--only", "squire,bolt"), ["squire", "squire-2"]),
    ],
)
def test_where_reprints_the_cards_that_match(flags, ids):
    spec = own(text_file(UNITS), columns={"power": "attack + defence"}, copies=2)
    spec["decks"].append({"id": "others", "cards": [{"name": "Has no such column"}]})
    assert reprinted(spec, *flags) == ids


@pytest.mark.slow
def test_where_picks_our_own_cards_too():
    assert reprinted(Path("shipped"), "--where", "level == 5 and id < '5-03'") == ["5-01", "5-02"]


@pytest.mark.parametrize(
    ("where", "status", "words"),
    [
        ("cots > 1", 2, 'no column "cots"'),
        ("type > 1", 2, "cards.csv"),
        ("attack > 9", 1, "no card matches"),
        ("", 2, "--where"),
    ],
)
def test_where_never_builds_nothing_in_silence(where, status, words):
    run = deckgen("build", write(own(text_file(UNITS))), "--where", where, "-o", "out")
    assert run.status == status and words in run.err and not Path("out").exists()


def test_the_count_is_computed_with_under_its_own_name_alone():
    rows = [{"name": "A", "n": 3}]
    assert check(own(rows, columns={"qty": "n", "text": "count * 2"})).status == 0
    assert 'no column "qty"' in check(own(rows, columns={"qty": "n", "text": "qty * 2"})).finding("schema")["message"]
