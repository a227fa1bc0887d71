"""The manual's examples: `console` and `python` blocks are run, and `sh` blocks, the costly ones, are only parsed."""

import re
from pathlib import Path

import click
import pytest
import yaml

from deckgen.cli.main import cli
from deckgen.games.flip_or_flop.spec import keys as flip_or_flop
from deckgen.games.heads_up import spec as heads_up
from tests.support import ROOT, deckgen
from tools.examples import Command, examples
from tools.renew_docs import keys_page
from tools.renew_layout_pictures import samples, saved

DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]


def each_page(containing=""):
    pages = [page for page in PAGES if containing in text_of(page)]
    return pytest.mark.parametrize("page", pages, ids=[page.relative_to(ROOT).as_posix() for page in pages])


def text_of(page):
    return page.read_text(encoding="utf-8")


def prose_of(page):
    return re.sub(r"^```.*?^```", "", text_of(page), flags=re.DOTALL | re.MULTILINE)


def links_in(page):
    """Each as a file and an anchor, which may be empty."""
    links = re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", re.sub(r"`!?\[.*?`", "", prose_of(page)))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in links]


def anchors_in(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.sweep
@each_page("```console")
def test_the_examples_work_in_order(page):
    for example in examples(page):
        example.save()
        if example.language == "yaml":
            assert yaml.safe_load(example.code)
        elif example.language == "python":
            exec(example.code, {})
            assert Path("output/flip-or-flop/sheets-normal.pdf").exists()
        for command in example.commands if example.language == "console" else ():
            run = deckgen(*command.arguments)
            assert run.status == command.status and command.is_answered_by(run.out), (command, run)


@each_page("```sh")
def test_commands_that_are_not_run_have_real_options(page):
    for example in examples(page):
        for name, *rest in (command.arguments for command in example.commands if example.language == "sh"):
            for file in rest if name == "preflight" else ():
                Path(file).touch()
            if name != "--version":
                cli.get_command(click.Context(cli), name).make_context(name, rest)


@pytest.mark.parametrize(
    ("shown", "matches"),
    [("one\n", True), ("...\nthree\n", True), ("o...\n...\ntwo\n", True), ("two\n", False), ("one\nthree\n", False)],
)
def test_dots_stand_for_what_an_example_leaves_out(shown, matches):
    assert Command([], 0, shown).is_answered_by("one\ntwo\nthree\n") == matches


@pytest.mark.parametrize("picture", samples())
def test_a_sample_of_a_layout_has_no_finding(picture):
    run = deckgen("check", saved(samples()[picture]), "--strict")
    assert run.status == 0, run.out + run.err


def test_documented_keys_are_the_accepted_ones():
    assert text_of(DOCS / "spec-keys.md") == keys_page(), "run: python run.py tools/renew_docs.py"


@pytest.mark.parametrize(
    ("title", "facts"), [("Flip or Flop", flip_or_flop.TowerFacts), ("Heads Up!", heads_up.HeadFacts)]
)
def test_documented_placeholders_are_the_accepted_ones(title, facts):
    section = text_of(DOCS / "spec.md").partition(f"| In the booklet of {title} |")[2].partition("\n\n")[0]
    names = [name for row in section.splitlines()[2:] for name in re.findall(r"`(\w+)`", row.split("|")[1])]
    assert sorted(names) == sorted(facts._fields)


@each_page()
def test_links_lead_somewhere(page):
    links = links_in(page)
    assert [file for file, _ in links if not file.exists()] == []
    assert [(file.name, anchor) for file, anchor in links if anchor and anchor not in anchors_in(file)] == []


def test_every_page_and_picture_is_linked_to():
    linked = {file for page in PAGES for file, _ in links_in(page)}
    assert [file for file in DOCS.rglob("*.*") if file.suffix in (".md", ".jpg", ".png") and file not in linked] == []


def test_the_pre_commit_hook_runs():
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_bytes())
    deckgen("init", ".")
    run = deckgen(*hook["entry"].split()[1:], *hook["args"])
    assert run.status == 0 and run.out.startswith("deck.yaml: 4 of 4")
