import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from lxml import html
from markdown_it import MarkdownIt

from tests.balance.ruled import UNITS, ruled
from tests.support import ROOT, deckgen, tool
from tools.examples import examples

RULES = (
    {"name": "Cheap", "each": "cost <= 3"},
    {"name": "Curve | <i>", "mean": "cost", "by": "faction", "between": [1, 3]},
    {"name": "Names", "unique": "name"},
)


def git(*arguments):
    assert tool("git", "-c", "user.name=a", "-c", "user.email=a@example.com", *arguments).returncode == 0


def commit():
    for arguments in (["init"], ["add", "."], ["commit", "-m", "Cards"]):
        git(*arguments)


@pytest.fixture
def diff():
    ruled(*RULES)
    commit()
    ruled({"name": "Size", "count": "cards", "between": [16, 16]}, *RULES, table=UNITS.replace("Unit,2,3", "Unit,5,3"))
    return lambda *flags: deckgen("diff", "HEAD", "deck.yaml", *flags)


def test_diff_gives_the_cell_once_and_each_figure_that_moved(diff):
    assert diff().out.splitlines()[1:] == [
        "~ raider Raider (3 copies)",
        '    cost: "2" -> "5"',
        "  spells: Size (new, and holds): 16",
        "! spells: Cheap (now broken): rows at fault 0 -> 1 (+1)",
        "  spells: Curve | <i> (still holds): Red 1.333 -> 2.333 (+1)",
        "+ decks.spells.balance.Size is new",
    ]
    found = diff("--format", "json").json
    moves = {rule["name"]: (rule["old"] and rule["old"]["holds"], rule["new"]["holds"]) for rule in found["balance"]}
    assert moves == {"Size": (None, True), "Cheap": (True, False), "Curve | <i>": (True, True)}
    assert len(found["cards"]) == 3


def test_the_markdown_and_the_page_show_the_same_as_text(diff):
    markdown = diff("--format", "markdown", "-o", "changes.html").out
    page = html.parse("changes.html").getroot()
    for shown in (html.fromstring(MarkdownIt().enable("table").render(markdown)), page):
        cells = [cell.text_content() for cell in shown.iter("td")]
        assert cells[8:11] == ["spells: Curve | <i>", "still holds", "Red 1.333 -> 2.333 (+1)"]
        assert 'cost: "2" -> "5"' in shown.text_content()
    assert page.xpath("//img/@alt") == ["raider Raider (3 copies)"]


@pytest.mark.slow
def test_the_markdown_of_many_changes_fits_a_comment():
    table = "name,note\n" + "".join(f"Card {number},old{'x' * 50}\n" for number in range(700))
    ruled(table=table)
    commit()
    ruled(table=table.replace("old", "new"))
    markdown = deckgen("diff", "HEAD", "deck.yaml", "--format", "markdown").out
    assert 50_000 < len(markdown) < 65_536 and re.search(r"There are \d+ more lines", markdown)


@pytest.mark.slow
def test_the_tutorials_workflow_fails_at_the_row_and_writes_its_summary():
    blocks = list(examples(ROOT / "docs" / "tutorials" / "ci.md"))
    for block in blocks:
        block.save()
    table = Path("pool/creatures.csv")
    broken = table.read_text("utf-8")
    for version in (broken.replace("Crab,7,2", "Crab,7,1"), broken):
        table.write_text(version, "utf-8")
        commit()
    steps = yaml.safe_load(blocks[-1].code)["jobs"]["balance"]["steps"]
    environment = os.environ | {"GITHUB_STEP_SUMMARY": "summary.md"}
    environment["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    checked, shown = (
        subprocess.run(["sh", "-ec", step["run"]], env=environment, capture_output=True, text=True, check=False)
        for step in steps
        if step.get("run", "").startswith("deckgen")
    )
    assert (checked.returncode, shown.returncode) == (1, 0) and "file=pool/creatures.csv,line=3" in checked.stdout
    assert "**now broken**" in Path("summary.md").read_text("utf-8")
    assert sorted(file.name for file in Path("pages").iterdir()) == ["balance.html", "changes.html"]
