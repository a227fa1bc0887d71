"""The booklet and the starter give the same rules, and their figures follow the spec."""

import pytest

from tests.decks import both_games, heads
from tests.support import ROOT, build, check, deckgen, render, texts, write

TONIGHT = ("--target", "tonight")


def starter_of(spec, game):
    return " ".join(texts(build(spec, *TONIGHT, folder="starter").file(role="starter", game=game)["file"]))


def piece_of(spec, game, role="booklet", target="home"):
    only = f"piece:{game.replace('_', '-')}/{role}"
    built = build(spec, "--target", target, "--format", "pdf", "--only", only, folder="piece")
    return texts(built.file(role=role)["file"])


def booklet_of(spec, game):
    return " ".join(piece_of(spec, game))


def changed(game, **keys):
    write(both_games(), "base.yaml")
    return {"extends": "base.yaml", game: keys}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "section", "old"),
    [
        ("flip_or_flop", {"id": "round", "steps": ["Sing first."]}, "Count to three"),
        ("flip_or_flop", {"id": "end", "text": "Sing first."}, "deciding round."),
        ("flip_or_flop", {"id": "rulings", "terms": [{"id": "both-call", "text": "Sing first."}]}, "younger"),
        ("heads_up", {"id": "game-1", "steps": ["Sing first."]}, "30 seconds"),
        ("heads_up", {"id": "game-2", "says": "Sing first."}, "each right row"),
    ],
)
def test_a_changed_rule_is_changed_in_the_starter(game, section, old):
    words = starter_of(changed(game, booklet=[section]), game)
    assert "Sing first." in words and old not in words and old in starter_of(both_games(), game)


@pytest.mark.slow
def test_an_added_rule_is_in_both_unless_it_needs_one():
    sections = [
        {"id": "a", "text": "For both."},
        {"id": "b", "text": "For the box.", "needs": "full-game"},
        {"id": "c", "text": "For tonight.", "needs": "starter"},
    ]
    spec = changed("heads_up", booklet=sections)
    for words, wanted in ((booklet_of(spec, "heads_up"), "ab"), (starter_of(spec, "heads_up"), "ac")):
        assert "".join(own["id"] for own in sections if own["text"] in words) == wanted


def test_a_designers_section_may_share_an_id_with_one_that_the_starter_leaves_out():
    assert "Most wins." in starter_of(heads(booklet=[{"id": "scores", "text": "Most wins."}]), "heads_up")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "rulings"),
    [
        ("flip_or_flop", ["build its mirror image", "With no token, check the younger caller."]),
        ("heads_up", ["ends once each player has led twice", "everyone turns their cards over sideways"]),
    ],
)
def test_a_ruling_is_the_same_in_both(game, rulings):
    for words in (booklet_of(both_games(), game), starter_of(both_games(), game)):
        assert all(ruling in words for ruling in rulings)


def test_no_muddle_is_played_at_the_top_level():
    words = booklet_of(both_games(), "flip_or_flop")
    assert "not at level 2" in words and "below level 2" in words and "in every round" not in words


@pytest.mark.slow
@pytest.mark.parametrize("game", ["flip_or_flop", "heads_up"])
def test_the_booklet_speaks_only_of_what_is_in_the_box(game):
    words = booklet_of(both_games(), game).lower()
    assert "mirrored" not in words and "builder’s guide" not in words
    assert "a box of their own" in booklet_of(changed(game, product={"mirrored_cards": True}), game)


@pytest.mark.sweep
@pytest.mark.parametrize(("tokens", "target"), [(36, 5), (10, 5), (4, 2), (1, 1), (0, 5)])
def test_the_target_follows_the_tokens(tokens, target):
    spec = heads(whole=True, tokens=tokens)
    for words in (booklet_of(spec, "heads_up"), starter_of(spec, "heads_up")):
        assert f"{target} is usual" in words
        assert (f"{target} token{'s' if target > 1 else ''}: the most" in words) == bool(tokens)


@pytest.mark.slow
def test_the_starter_plays_the_rounds_of_the_spec_while_it_has_cards():
    for rounds, played in ((6, 6), (30, 16)):
        spec = {"extends": "shipped", "heads_up": None, "flip_or_flop": {"rounds": rounds}}
        assert f"Play {played} rounds." in starter_of(spec, "flip_or_flop")


def sets(count):
    return [{"id": f"s{n}", "colour": "#e03a2f"} for n in range(count)]


def test_the_starter_is_for_as_many_players_as_it_has_sets():
    words = starter_of(heads(whole=True, players=[2, 16], sets=sets(16)), "heads_up")
    assert "2–13 players" in words and "into 13 sets" in words


def test_the_score_sheet_lets_everyone_lead_twice():
    pages = piece_of(heads(whole=True, players=[2, 8], sets=sets(8)), "heads_up")
    assert any("15 16 Total" in page for page in pages)


def test_a_stored_starter_label_is_named_and_not_printed():
    spec = heads(whole=True) | {"wording": {"tonight_heads_end": "Play to {target}."}}
    run = check(spec)
    assert (run.status, run.codes) == (0, ["unprinted-label"]) and "Play to" not in starter_of(spec, "heads_up")


def test_the_lid_says_what_is_not_in_the_box():
    lid, _ = piece_of(both_games(), "flip_or_flop", "outer-box", "press")
    assert "Not included: 48 blocks and two pairs" in lid


@pytest.mark.slow
@pytest.mark.parametrize("game", ["flip_or_flop", "heads_up"])
def test_a_starter_names_its_paper_and_has_a_line_round_each_card(game):
    starter = build(both_games(), *TONIGHT).file(role="starter", game=game)
    assert "160 gsm" in texts(starter["file"])[0]
    for card in starter["cards"]:
        left, top, width, height = card["box_mm"]
        page = render(starter["file"], card["page"], per_mm=12).convert("L")
        for x, y in ((left, top + height / 2), (left + width / 2, top + height)):
            assert min(page.getpixel((round(12 * x) + n, round(12 * y) + n)) for n in (-1, 0, 1)) < 60


def test_the_german_starters_keep_to_eight_sheets():
    run = deckgen("build", ROOT / "specs" / "german.yaml", "--language", "de", *TONIGHT, "-o", "out")
    assert "warning" not in run.err
    assert [len(texts(f"out/de/{game}/starter.pdf")) <= 8 for game in ("flip-or-flop", "heads-up")] == [True, True]
