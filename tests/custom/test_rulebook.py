"""A booklet from a Markdown file."""

import re
from pathlib import Path

import pypdf
import pytest

from tests.art_files import quartered, saved
from tests.decks import heads
from tests.support import HOME_PDF, build, check, deckgen, render, texts, write

FILLER = "\n\n".join(["Sail on, and mind the rocks along the way to the far harbour."] * 40)


def with_rules(markdown, name="rules.md", **game):
    write(markdown, name)
    decks = [{"id": "spells", "cards": [{"name": "Fire", "text": "Burn it.", "count": 3}, {"name": "Ice"}]}]
    pieces = [{"id": "coins", "kind": "token", "rows": [{"name": "Gold", "count": 12}, {"name": "Ice"}]}]
    return write(
        {"deckgen": 1, "game": {"title": "Harbour", "booklet": name, **game}, "decks": decks, "pieces": pieces}
    )


def booklet(spec, *flags):
    prefix = "game" if isinstance(spec, Path) else "heads-up"
    return build(spec, *HOME_PDF, "--only", f"{prefix}/booklet", *flags).file(role="booklet")["file"]


def pages(markdown, **game):
    return texts(booklet(with_rules(markdown, **game)))


@pytest.mark.parametrize(
    ("markdown", "printed"),
    [
        ("One line\nruns on.", "One line runs on."),
        ("**Bold**, *slanted* and 2*3*4.", "Bold, slanted and 2*3*4."),
        ("{title} has {cards} cards.", "Harbour has 4 cards."),
        ("Pay {W} or {{cards}}.", "Pay {W} or {cards}."),
        ("Type `**{cards}** [star]`.", "Type **{cards}** [star]."),
        ("\\*Not\\* slanted \\#1.", "*Not* slanted #1."),
        ("<b>No</b> <img src='/etc/passwd'> <!-- x -->", "<b>No</b> <img src='/etc/passwd'> <!-- x -->"),
        ("<script>\nf(){x}\n</script>", "<script> f(){x} </script>"),
        ("See [us](https://example.com/a_b_c).", "See us (https://example.com/a_b_c)."),
        ("See <https://example.com>.", "See https://example.com."),
        ("A [red](red) and a [hex](#c8102e) word.", "A red and a hex word."),
        ("3. Third\n4. Fourth\n   1. Inner", "3 Third 4 Fourth 1. Inner"),
        ("> [!TIP]\n> Keep dry.", "Tip: Keep dry."),
        ("#\xa0Pasted\n\n-\xa0item", "Pasted item"),
        ("| A | B |\n|---|---|\n| x \\| y | |", "A B x | y"),
    ],
)
def test_markdown_prints_as_it_is_meant(markdown, printed):
    assert pages(markdown)[1] == f"{printed} 2"


def test_headings_are_bookmarks_and_references_give_their_pages():
    file = booklet(
        with_rules(
            f"{{toc}}\n\n# Start\n\nSee [the end](#who-wins) or [](#ties).\n\n"
            f"{FILLER}\n\n# Who wins?\n\n{FILLER}\n\n## Ties\n\nNone.\n\n### Small\n\nNo."
        )
    )
    reader, words = pypdf.PdfReader(file), texts(file)
    on = {mark.title: reader.get_destination_page_number(mark) + 1 for mark in reader.outline}
    assert on["Start"] == 2 < on["Who wins?"] < on["Ties"] and "Ties" in words[on["Ties"] - 1]
    assert f"See the end (page {on['Who wins?']}) or page {on['Ties']}." in words[1]
    assert words[1].startswith(f"Start 2 Who wins? {on['Who wins?']} Ties {on['Ties']} Start See")


def test_a_long_table_repeats_its_headings():
    words = pages("| Roll | Prize |\n|--:|---|\n" + "".join(f"| {n} | Prize {n} |\n" for n in range(60)))
    assert words[1].startswith("Roll Prize 0") and words[2].startswith("Roll Prize")
    assert re.findall(r"(\d+) Prize \1\b", " ".join(words)) == list(map(str, range(60)))


def test_the_list_of_contents_is_counted_from_the_spec():
    assert re.search("4 cards: Spells .*13 tokens: Coins", pages("{contents}")[1])


def test_cards_and_pieces_are_shown_by_their_ids():
    words = pages("![Hot](card:fire) ![](piece:gold) ![](back:spells) ![](card:coins/ice)")[1]
    assert all(word in words for word in ("Burn it.", "Hot", "Gold", "Harbour", "Ice"))


def test_a_card_with_the_id_of_another_deck_is_not_taken_for_that_deck():
    write("![](card:coins)", "rules.md")
    decks = [{"id": "spells", "cards": [{"name": "Coins"}]}, {"id": "coins", "cards": [{"name": "Gold"}]}]
    (finding,) = check({"deckgen": 1, "game": {"booklet": "rules.md"}, "decks": decks}).json["findings"]
    assert finding["hint"] == "Write spells/coins or coins/gold."


def test_a_picture_counts_from_the_markdown_file_and_takes_the_height_given():
    Path("docs").mkdir()
    saved(quartered(colours=[(255, 0, 0)] * 4), "my art.png")
    page = render(booklet(with_rules('![](../my%20art.png "30 mm")', "docs/rules.md")), 2, per_mm=2)
    reds = [y for y in range(page.height) if page.getpixel((page.width // 2, y)) == (255, 0, 0)]
    assert len(reds) == pytest.approx(60, abs=2)


def test_lines_in_braces_start_a_page_and_the_back_cover():
    words = pages("First.\n\n{new-page}\nSecond.\n\n{back-cover}\n\nLast.")
    assert [page.split()[0] for page in words[1:3]] == ["First.", "Second."] and "Last." in words[3]


@pytest.mark.parametrize(
    ("markdown", "line", "words"),
    [
        ("# A\n\nOne,\nsee [it](#nowhere).", 4, 'there is no heading "#nowhere"'),
        ("# A\n\n![](card:fyre)", 3, 'there is no card or piece "fyre"'),
        ("# A\n\n![](card:ice)", 3, '"ice" could be 2 cards or pieces'),
        ("# A\n\nSee ![](card:fire) here.", 3, "cannot stand among words"),
        ("# A\n\n![](card:fire) ![](card:Big Fish)", 3, '"card:Big Fish" has a space'),
        ("# A\n\n| a | b |\n| c | d |", 3, "no line under its headings"),
        ("# A\n\n| a | b |\n|---|---|\n| c | d | e |", 5, "more cells than"),
        ("# A\n\n![](gone.png)", 3, "does not exist"),
        ("# A\n\n![](../secret.png)", 3, "outside the project"),
        ("# A\n\nAn [../secret.png] icon.", 3, "outside the project"),
        ("# A\n\n![](https://example.com/a.png)", 3, "is not a file"),
        ("# A\n\nOne,\nand {titel}.", 4, 'there is no placeholder "titel"'),
        ("# A\n\n{content}", 3, 'there is no figure "content"'),
        ("# A\n\n| a | b |\n|---|---|\n| c | d |\n| e | \U0001f600 |", 6, "cannot be printed"),
        ("# A\r\n\r\n> " + "Long. " * 600, 3, "in one piece"),
        ("|" + " a |" * 13 + "\n|" + "---|" * 13, 1, "the limit is 12"),
        ("word " * 40_001, 1, "the limit is 200,000"),
        ("\n", 1, "the file is empty"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_fault_is_reported_at_its_line(markdown, line, words):
    (finding,) = check(with_rules(markdown)).json["findings"]
    assert (finding["file"], finding["line"], finding["severity"]) == ("rules.md", line, "error")
    assert words in finding["message"]


@pytest.mark.parametrize(
    ("name", "words"), [("gone.md", "does not exist"), ("../rules.md", "outside"), ("rules.docx", "neither")]
)
def test_the_file_must_be_markdown_in_the_project(name, words):
    (finding,) = check({"extends": str(with_rules("Go.").rename("base.yaml")), "game": {"booklet": name}}).json[
        "findings"
    ]
    assert finding["file"] == "deck.yaml" and words in finding["message"]


@pytest.mark.parametrize(
    ("size", "paper", "mm"),
    [
        ("a5", "a4", (148, 210)),
        ("a4", "a4", (210, 297)),
        ("a4", "letter", (215.9, 279.4)),
        ("square", "a4", (200, 200)),
        ("card", "a4", (63.5, 88.9)),
    ],
)
def test_a_booklet_has_the_size_asked_for(size, paper, mm):
    file = booklet(with_rules("# Go\n\n{contents}\n\n![](card:fire)\n\n1. Sail.", booklet_size=size), "--paper", paper)
    sizes = [[float(side) * 25.4 / 72 for side in page.mediabox[2:]] for page in pypdf.PdfReader(file).pages]
    assert sizes == [pytest.approx(mm, abs=0.01)] * 4 and "Sail." in " ".join(texts(file))


@pytest.mark.slow
def test_a_card_sized_booklet_goes_in_the_tuck_box_and_is_cut_out_at_home():
    write("# Go\n\n1. Sail.", "rules.md")
    decks = [{"id": "a", "cards": [{"name": "A", "count": 50}]}]
    spec = {"deckgen": 1, "game": {"booklet": "rules.md", "booklet_size": "card"}, "decks": decks}
    built = build(spec, "--format", "pdf")
    ticket = " ".join(texts(built.file("game-job-ticket.pdf")["file"]))
    assert not built.files(role="outer-box") and "× 18.5 clear inside" in ticket and "in the tuck box" in ticket
    outside, inside = texts(built.file(role="booklet-imposed")["file"])
    assert "Rules" in outside and "Sail." in inside


def test_a_rulebook_is_translated_and_its_references_still_lead_somewhere():
    spec = write(
        {
            "extends": str(with_rules("See [it](#end).\n\n# End\n\n| Gold |\n|---|").rename("base.yaml")),
            "translations": "w.csv",
        }
    )
    deckgen("words", spec, "--language", "de")
    table = Path("w.csv").read_text(encoding="utf-8")
    for source, german in (
        ("See [it](#end).", "Sieh [es](#end)."),
        ("End", "Ende"),
        ("{words} (page {page})", "{words} (Seite {page})"),
        ("Gold", "Geld"),
    ):
        table = table.replace(f",{source},,", f",{source},{german},")
    write(table, "w.csv")
    assert texts(booklet(spec, "--language", "de"))[1] == "Sieh es (Seite 2). Ende Geld 2"


def test_markdown_replaces_the_booklet_of_one_of_our_games_and_can_use_its_figures():
    write("# House rules\n\nUse all {heads} heads.\n\n{folding}", "rules.md")
    write(heads(), "base.yaml")
    words = " ".join(texts(booklet({"extends": "base.yaml", "heads_up": {"booklet": "rules.md"}})))
    assert "Use all 4 heads." in words and "Cut out a strip" in words and "Game 1" not in words
