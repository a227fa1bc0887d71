import re
import shlex
from pathlib import Path

import pytest
import yaml

from deckgen.games.flip_or_flop import spec as flip_or_flop
from deckgen.games.heads_up import spec as heads_up
from tests.support import ROOT, deckgen
from tools.renew_docs import keys_page

PAGES = {page.name: page for page in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))}


def text_of(name):
    return PAGES[name].read_text(encoding="utf-8")


@pytest.mark.parametrize("name", [name for name in PAGES if "```console" in text_of(name)])
def test_the_examples_work_in_order(name):
    for language, code in re.findall(r"```(\w+)\n(.*?)```", text_of(name), re.DOTALL):
        if language == "yaml" and (file := re.match(r"# (\S+\.yaml)", code)):
            Path(file[1]).write_text(code, encoding="utf-8")
        elif language == "csv":
            Path(code.split()[1]).write_text(code.partition("\n")[2], encoding="utf-8")
        elif language == "svg":
            Path(code.split()[1]).write_text(code, encoding="utf-8")
        elif language == "yaml":
            assert yaml.safe_load(code)
        elif language == "python":
            exec(code, {})
            assert Path("output/flip-or-flop/sheets-normal.pdf").exists()
        for command, shown in re.findall(r"^\$ deckgen (.*)\n((?:[^$].*\n)*)", code, re.MULTILINE):
            run = deckgen(*shlex.split(command, comments=True))
            assert run.status == int("# exits with 1" in command) and shown in run.out, run


def test_documented_keys_are_the_accepted_ones():
    assert text_of("spec-keys.md") == keys_page(), "run: python run.py tools/renew_docs.py"


@pytest.mark.parametrize(("title", "game"), [("Flip or Flop", flip_or_flop), ("Heads Up!", heads_up)])
def test_documented_placeholders_are_the_accepted_ones(title, game):
    row = next(line for line in text_of("spec.md").splitlines() if line.startswith(f"| {title} |"))
    assert tuple(re.findall(r"`(\w+)`", row)) == game.Facts._fields


@pytest.mark.parametrize("name", PAGES)
def test_links_lead_somewhere(name):
    links = re.findall(r"\]\((?!http)([^)#]+)", text_of(name))
    assert [link for link in links if not (PAGES[name].parent / link).exists()] == []


def test_the_pre_commit_hook_runs():
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_bytes())
    deckgen("init", ".")
    run = deckgen(*hook["entry"].split()[1:], *hook["args"])
    assert run.status == 0 and run.out.startswith("deck.yaml: 4 of 4")
