"""Every row of a designer's table is a card, plainly not one, or named in a finding."""

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image
from openpyxl.styles import Font

from tests.art_files import quartered, saved
from tests.own_decks import by_xlsxwriter, open_document, own, rows_of, sheets, text_file, workbook
from tests.support import HOME_PDF, build, check, contents, deckgen, texts, write

CARDS = "Name,Text,Count,Rare,Notes\nWolf,Bite.,2,TRUE,\nOwl,Look.,3,FALSE,\n"


def outcome(table, **deck):
    run = check(own(text_file(table), **deck))
    return run.json["decks"][0]["copies"], run.codes


@pytest.mark.parametrize(
    "more",
    [
        ",,,FALSE,\n,,,FALSCH,",
        ",,0,FALSE,#DIV/0!",
        "---,---,---,---,---",
        ",,,,think about bears",
        "Total cards,,5,,",
        "TOTAL:,,5,FALSE,",
        "Summe,,5,,",
        ",Grand total,5,,",
        "Total,,5,,\n,,,,keep it under 60",
    ],
)
def test_spare_rows_totals_and_notes_are_skipped(more):
    assert outcome(CARDS + more) == (5, [])


def test_subtotals_and_a_total_at_the_top_are_skipped():
    assert outcome("name,count\nA,2\nB,3\nTotal beasts,5\nC,1\nD,1\nSubtotal,2\nTotal,7") == (7, [])
    assert outcome("name,count\nTotal,5\nA,2\nB,3") == (5, [])
    assert outcome("name,count\nA,\nB,3\nTotal,4") == (4, [])


@pytest.mark.parametrize(
    ("more", "copies"),
    [
        ("Total,,5,,\nKeep it under 60,,,,", 5),
        (",,5,,", 5),
        ("Total,,7,,", 12),
        ("Total Eclipse,,5,,", 10),
        (",,,TRUE,", 5),
        (",,2,,\nBear,Roar.,1,,", 8),
    ],
)
def test_a_row_that_could_be_either_is_named(more, copies):
    assert outcome(CARDS + more) == (copies, ["doubtful-row"])


@pytest.mark.parametrize(
    ("table", "copies"),
    [
        (CARDS + "Total Eclipse,Darkness falls.,5,,", 10),
        (CARDS + "Bear,,5,,", 10),
        ("name\nTRUE\nFALSE", 2),
        ("name,text\nYes,\nNo,\n0,", 3),
    ],
)
def test_cards_that_look_like_those_are_printed(table, copies):
    assert outcome(table) == (copies, [])


def test_a_deck_of_numbers_has_no_total_and_no_spare_row():
    assert outcome("value\n0\n1\n2\n3", front=[{"text": "{value}"}]) == (4, [])


def test_a_full_row_above_the_headings_is_named_and_a_title_is_not():
    assert outcome("Bear,Roar.,1\nname,text,count\nWolf,Bite.,2") == (2, ["doubtful-row"])
    assert outcome("Version,3,\nname,text,count\nWolf,Bite.,2") == (2, [])


def test_with_every_count_0_it_says_no_cards_and_leaves_the_folder():
    before = contents(build(own(), *HOME_PDF).folder)
    spec = write(own([{"name": "Fire", "count": 0}]))
    run = deckgen("build", spec, "-o", "out")
    assert run.status == 1 and "No cards" in run.err and contents("out") == before
    assert check(spec).codes == ["no-cards"]


@pytest.mark.parametrize(
    ("column", "result", "status"), [("count", 0, 2), ("text", 0, 2), ("notes", 0, 0), ("count", 3, 0)]
)
def test_a_formula_that_was_never_worked_out_matters_where_it_is_used(column, result, status):
    assert check(own(by_xlsxwriter(["name", column], ["A", "=1+2"], result=result))).status == status


def test_a_text_format_is_shown():
    assert rows_of(workbook(A=[["name", "text"], ["A", ("Beast", '"Type: "@')]]))[0]["text"] == "Type: Beast"


def in_a_workbook(change):
    book = openpyxl.load_workbook(workbook(A=[["My cards"], ["name", "text"], ["Fire", "Deal three damage"]]))
    change(book.active)
    book.save("cards.xlsx")
    return "cards.xlsx"


@pytest.mark.parametrize(("cell", "codes"), [("C3", ["pasted-picture"]), ("C1", [])])
def test_a_picture_pasted_on_a_card_is_named_and_a_logo_above_is_not(cell, codes):
    assert check(own(in_a_workbook(lambda sheet: sheet.add_image(Image(saved(quartered())), cell)))).codes == codes


def printed(cards, **deck):
    return sheets(own(cards, **deck))["sha256"]


@pytest.mark.parametrize("markup", [True, False])
def test_bold_and_italics_in_a_workbook_print_as_markup_does(markup):
    def in_part(sheet):
        sheet["B3"] = CellRichText(["Deal ", TextBlock(InlineFont(b=True), "three"), " damage"])

    def whole(sheet):
        sheet["B3"].font = Font(italic=True)

    for change, text in ((in_part, "Deal **three** damage"), (whole, "*Deal three damage*")):
        wanted = printed([{"name": "Fire", "text": text}])
        assert printed(in_a_workbook(change), markup=markup) == wanted != printed(in_a_workbook(lambda _: None))


def test_bold_in_an_open_document_prints_as_markup_does():
    def row(*cells):
        inner = "".join(f"<table:table-cell><text:p>{cell}</text:p></table:table-cell>" for cell in cells)
        return f"<table:table-row>{inner}</table:table-row>"

    style = '<style:style style:name="T1"><style:text-properties fo:font-weight="bold"/></style:style>'
    rows = row("name", "text") + row("Fire", 'Deal <text:span text:style-name="T1">three</text:span> damage')
    assert printed(open_document(rows, styles=style)) == printed([{"name": "Fire", "text": "Deal **three** damage"}])


def test_a_bold_cell_still_serves_as_an_id_a_count_and_a_picture():
    book = openpyxl.load_workbook(workbook(A=[["name", "picture", "count"], ["Fire", "flame", 2]]))
    for cell in book.active[2]:
        cell.font = Font(bold=True)
    book.save("cards.xlsx")
    entry = sheets(own("cards.xlsx"))
    assert {card["id"] for card in entry["cards"]} == {"fire", "fire-2"} and "Fire" in texts(entry["file"])[0]


def test_a_note_under_the_total_and_past_the_headings_gets_a_message():
    run = check(own(text_file("name,count,text\nA,1,x\nB,2,y\nTotal,3,\n,,FALSE,note\n")))
    assert run.status == 2 and "more cells" in run.finding("schema")["message"]


@pytest.mark.parametrize(("count", "status"), [("1.000", 2), ("1.00", 0), ("3.000", 0)])
def test_a_count_that_may_be_a_thousand_is_refused(count, status):
    assert check(own(text_file(f"name;count\nA;{count}\n"))).status == status


def test_a_dash_repeats_a_layer_no_times():
    layers = [{"text": "{name}"}, {"shape": "circle", "repeat": "{pips}", "box": [5, 5, 40, 5]}]
    assert check(own([{"name": "A", "pips": "-"}, {"name": "B", "pips": 2}], front=layers)).codes == []
