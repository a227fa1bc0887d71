from pathlib import Path

import pytest
from PIL import Image

from tests.art_files import quartered, saved, showing
from tests.decks import both_games
from tests.own_decks import own, text_file
from tests.support import block, deckgen, texts, tool, write


def diff(old, new, *flags):
    run = deckgen("diff", write(old, "old.yaml"), write(new, "new.yaml"), *(flags or ("--format", "json")))
    assert run.status == 0, run.err
    return run


def with_step(**changes):
    spec = both_games()
    spec["flip_or_flop"]["blueprints"][0] |= changes
    return spec


def test_how_a_spec_is_written_is_no_difference():
    same = with_step(blocks=[block("cube", 5, 1), block("brick", 5, 0, colour="blue", turn=180)])
    same["flip_or_flop"] |= {"rounds": 8, "blocks": same["flip_or_flop"]["blocks"][::-1]}
    same["flip_or_flop"]["blueprints"].reverse()
    assert diff(both_games(), same).json["cards"] == []
    assert diff(both_games(), {"extends": "old.yaml", "flip_or_flop": {"rounds": 8}}).json == {
        "cards": [],
        "balance": [],
        "other": [],
    }


@pytest.mark.parametrize(
    ("changes", "how"),
    [
        ({"name": "Stair"}, 'name: "Step" -> "Stair"'),
        ({"facing": "left"}, 'facing: "right" -> "left"'),
        ({"level": 2}, "level: 1 -> 2"),
        ({"blocks": [block("brick", 0, colour="blue"), block("cube", 0.5)]}, "the red cube moved right by 0.5"),
        ({"blocks": [block("brick", 0), block("cube", 0)]}, "the blue brick is now red"),
        ({"blocks": [block("brick", 0, colour="blue", turn=90), block("cube", 0)]}, "the blue brick is turned"),
        ({"blocks": [block("brick", 0, colour="blue"), block("cap", 0)]}, "a red cap is new"),
    ],
)
def test_it_says_how_a_tower_changed(changes, how):
    (card,) = diff(both_games(), with_step(**changes)).json["cards"]
    assert (card["id"], card["change"]) == ("step", "changed") and how in card["how"]
    assert any(line.startswith("score") for line in card["how"]) == (card["old_difficulty"] != card["new_difficulty"])


def test_cards_of_every_kind_are_added_removed_and_changed():
    new = both_games() | own([{"name": "Fire", "text": "Blaze.", "count": 2}])
    new["flip_or_flop"]["blueprints"][1]["id"] = "chute"
    new["flip_or_flop"]["cheats"][0]["text"] = "Look twice."
    new["heads_up"]["tops"][0]["picture"] = "top-chef"
    found = {card["id"]: card["change"] for card in diff(both_games() | own(), new).json["cards"]}
    heads = dict.fromkeys(["one-a-c", "one-a-d", "two-a-c", "two-a-d", "owls-peek", "cats-peek", "fire"], "changed")
    assert found == {"chute": "added", "slide": "removed", "fire-2": "added", **heads}


def test_an_art_file_counts():
    old, new = (showing(saved(quartered(), name)) for name in ("a.png", "b.png"))
    saved(quartered().rotate(90), "b.png")
    assert "its art has changed" in diff(old, new).json["cards"][0]["how"]


def test_changes_to_rules_and_pool_are_listed_apart():
    pool = [*both_games()["flip_or_flop"]["blocks"][1:], {"shape": "brick", "colour": "blue", "count": 3}]
    booklet = [{"id": "end", "text": "Most cards wins."}, {"id": "tips", "remove": True}]
    new = {
        "extends": "old.yaml",
        "flip_or_flop": {"rounds": 5, "blocks": pool, "booklet": booklet},
        "theme": {"palette": {"sky": "#fff"}},
    }
    found = diff(both_games(), new).json
    other = {change["key"].removeprefix("flip_or_flop."): change for change in found["other"]}
    assert found["cards"] == [] and other.keys() == {
        "rounds",
        "blocks.blue brick",
        "booklet.end.text",
        "booklet.tips",
        "theme.palette.sky",
        "printing",
    }
    assert [other["blocks.blue brick"][side] for side in ("old", "new")] == [8, 3] and other["booklet.tips"][
        "change"
    ] == "removed"


def test_a_long_number_keeps_every_digit():
    old, new = both_games(), both_games()
    old["flip_or_flop"]["unit_mm"], new["flip_or_flop"]["unit_mm"] = 33.33333, 33.33334
    assert "flip_or_flop.unit_mm: 33.33333 -> 33.33334" in [change["how"] for change in diff(old, new).json["other"]]


def test_markdown_keeps_words_as_words():
    lines = diff(both_games(), with_step(name="<b>|*x* @kim\n[a](b)"), "--format", "markdown").out.splitlines()
    assert lines[0] == "**1 card changed.**" and len(lines) == 5
    assert r"\<b\>\|\*x\* @" + "\u200bkim" in lines[4] and r"\[a\](b)" in lines[4]


def test_pictures_show_the_card_before_and_after():
    diff(both_games(), with_step(name="Stair"), "-o", "changes.pdf")
    assert "step Stair" in texts("changes.pdf")[0]
    diff(both_games(), with_step(blocks=[block("brick", 0), block("cube", 0)]), "-o", "changes.png")
    with Image.open("changes.png") as image:
        before, after = (image.crop((x, 0, x + image.width // 6, image.height)) for x in (0, image.width // 6 + 40))
        assert [(31, 111, 208) in {colour for _, colour in half.getcolors(2**16)} for half in (before, after)] == [
            True,
            False,
        ]


def git(*arguments):
    assert tool("git", "-c", "user.name=a", "-c", "user.email=a@example.com", *arguments).returncode == 0


def test_old_may_be_a_git_revision_with_its_own_tables():
    Path("game").mkdir()
    write(own("cards.csv"), "game/deck.yaml")
    text_file("name,text\nA,Old.", "game/cards.csv")
    for arguments in (["init"], ["add", "."], ["commit", "-m", "First"]):
        git(*arguments)
    text_file("name,text\nA,New.", "game/cards.csv")
    for old in ("HEAD", "HEAD:game/deck.yaml"):
        assert 'text: "Old." -> "New."' in deckgen("diff", old, "game").out
    assert tool("git", "status", "--short").stdout == " M game/cards.csv\n"
    for old, words in (("nowhere", "neither a file nor"), ("HEAD:other.yaml", "has no file")):
        run = deckgen("diff", old, "game")
        assert run.status == 2 and words in run.err


def test_a_revision_has_its_own_rulebook():
    write(own(top={"game": {"booklet": "rules.md"}}))
    text_file("# Play\n\nDraw one card.", "rules.md")
    for arguments in (["init"], ["add", "."], ["commit", "-m", "First"]):
        git(*arguments)
    text_file("# Play\n\nDraw two cards.", "rules.md")
    run = deckgen("diff", "HEAD", "deck.yaml")
    assert run.status == 0 and "Draw one card." in run.out and "Draw two cards." in run.out


def test_a_column_called_score_is_no_difficulty():
    rows = [{"name": "Old", "score": 3}, {"name": "New", "score": 7}]
    (card,) = diff(own(rows[:1]), own(rows)).json["cards"]
    assert (card["change"], card["new_difficulty"]) == ("added", None)
