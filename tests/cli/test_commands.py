import os
import sys
from pathlib import Path

import pytest
import yaml

from deckgen import __version__, api
from deckgen.api import BuildOptions
from deckgen.games.flip_or_flop.physics.shapes import KINDS
from tests.support import HOME_PDF, PACKAGE, SHIPPED, STARTER, block, build, check, deck, deckgen, process

COMMANDS = [
    "init",
    "check",
    "build",
    "preview",
    "explain",
    "report",
    "pull",
    "score",
    "generate",
    "subjects",
    "playtest",
    "calibrate",
    "preflight",
    "rules",
    "schema",
]


@pytest.mark.parametrize("command", COMMANDS)
def test_help_shows_an_example(command):
    assert f"\n    deckgen {command} " in deckgen(command, "--help").out


def test_no_commands_summary_is_cut_short_on_an_ordinary_terminal():
    summaries = process("--help", env=os.environ | {"COLUMNS": "80"}).communicate()[0].split("Commands:")[1]
    assert "build" in summaries and "..." not in summaries


def test_version():
    assert __version__ in deckgen("--version").out


def test_completion():
    asking = {"_DECKGEN_COMPLETE": "bash_complete", "COMP_WORDS": "deckgen pre", "COMP_CWORD": "1"}
    assert process(env=os.environ | asking).communicate()[0].split() == ["plain,preview", "plain,preflight"]


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--target pres", 'Did you mean "press"'),
        ("--target home,pres", 'Did you mean "press"'),
        ("--paper leter", 'Did you mean "letter"'),
        ("--paper 12x18", "For inches"),
        ("--paper 80x80mm", "never shrunk"),
        ("--gutter 2 --bleed 3", "Two bleeds"),
        ("--gutter nan", "--gutter must be"),
        ("--dpi 100000", "--dpi must be"),
        ("--duplex fold --back-offset 1 0", "needs --duplex"),
        ("--theme pink", "no theme"),
        ("--icc nothing.icc", "cannot be used"),
        ("--only level:9", "there is no"),
        ("--changed-since nothing.json", "Cannot read"),
        ("--duplx long", "No such option"),
    ],
)
def test_a_wrong_call_is_refused_and_writes_nothing(flags, words):
    run = deckgen("build", STARTER, *flags.split())
    assert run.status == 2 and words in run.err and not list(Path().iterdir())


@pytest.mark.slow
def test_init_gives_a_project_that_checks_and_builds():
    assert deckgen("init", "my game").status == 0
    assert check(Path("my game"), "--strict").status == 0 and build(Path("my game"), *HOME_PDF).sheets()["cards"]


def test_init_points_editors_at_the_schema():
    deckgen("init", ".")
    schema = Path(Path("deck.yaml").read_text().splitlines()[0].partition("$schema=")[2])
    assert schema.read_text() == deckgen("schema").out


def test_init_overwrites_nothing():
    Path("deck.yaml").write_text("mine")
    assert deckgen("init", ".").status == 2 and Path("deck.yaml").read_text() == "mine"


def test_init_full_copies_the_shipped_deck_with_its_booklets_written_out():
    deckgen("init", "all", "--full")
    copy = yaml.safe_load(Path("all/deck.yaml").read_bytes())
    for game in ("flip_or_flop", "heads_up"):
        assert copy[game].pop("booklet") == yaml.safe_load(
            (PACKAGE / "games" / game / "data/booklet.yaml").read_bytes()
        )
    assert copy == yaml.safe_load(SHIPPED.read_bytes())


@pytest.mark.parametrize("key", ["pictures", "vendors", "wording"])
def test_bundled_data_is_written_as_a_spec_would_write_it(key):
    files = list(PACKAGE.rglob(f"data/{key}.yaml"))
    own = {name: value for file in files for name, value in yaml.safe_load(file.read_bytes()).items()}
    assert own and check(deck([block("ramp", 0)]) | {key: own}).codes == []


def test_the_schema_offers_every_kind_of_block():
    shapes = deckgen("schema").json["properties"]["flip_or_flop"]["properties"]["shapes"]
    assert shapes["additionalProperties"]["properties"]["kind"]["examples"] == list(KINDS)


@pytest.mark.slow
def test_a_pipe_gets_plain_lines():
    out, err = process("build", STARTER, *HOME_PDF).communicate()
    assert "[1/" in err and "Print first" in out and "\x1b" not in out + err and "####" not in err


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_gets_a_bar():
    reader, terminal = os.openpty()
    process("build", STARTER, *HOME_PDF, stderr=terminal).communicate()
    assert "####" in os.read(reader, 4000).decode()
    os.close(reader), os.close(terminal)


def test_the_api_raises_with_findings():
    Path("bad.yaml").write_text("deckgen: 1\ncolour: 3\n")
    with pytest.raises(api.DeckgenError) as caught:
        api.load("bad.yaml")
    assert caught.value.status == 2 and 2 in [finding.line for finding in caught.value.findings]


def test_explain_says_that_the_id_comes_first():
    run = deckgen("explain", STARTER, "cat")
    assert run.status == 2 and f"deckgen explain cat {STARTER}" in run.err


def test_a_targets_name_may_be_in_any_case_beside_its_options():
    assert BuildOptions(targets=["Press", "press"], press_sheet="sra3").target_names == ["press"]
