"""deckgen from Python. The names in `__all__` are the whole public interface."""

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from deckgen.diagnostics import DeckgenError, Finding, passes, quoted, suggest
from deckgen.games.custom.balance.column_kinds import number_in_cell
from deckgen.games.custom.balance.rule import as_json_number
from deckgen.games.custom.cards import RowDeck
from deckgen.games.custom.columns import NUMBERS
from deckgen.games.flip_or_flop.game import FlipOrFlop
from deckgen.games.flip_or_flop.reports.results import Blueprint, PlacedBlock, result_for
from deckgen.jobs.options import BuildOptions
from deckgen.jobs.outputs import BuildResult
from deckgen.product.balance import RuleResult
from deckgen.project import Project, load_project
from deckgen.spec.bundled import SHIPPED, shipped_spec, theme_names

__all__ = [
    "Blueprint",
    "BuildOptions",
    "BuildResult",
    "CheckResult",
    "Deck",
    "DeckgenError",
    "Finding",
    "PlacedBlock",
    "Row",
    "RuleResult",
    "balance",
    "build",
    "check",
    "generate",
    "load",
    "rows",
]


class Deck:
    """A loaded spec. Get one from `load`."""

    def __init__(self, project: Project) -> None:
        self._project = project

    @property
    def path(self) -> Path:
        return self._project.spec.path


@dataclass(frozen=True)
class CheckResult:
    ok: bool
    findings: tuple[Finding, ...]
    blueprints: tuple[Blueprint, ...]


@dataclass(frozen=True)
class Row:
    """One row of a designer's deck or piece. Its columns have the names that expressions use."""

    id: str
    name: str
    copies: int
    cells: Mapping[str, str]
    numbers: Mapping[str, float]  # of the cells that hold one


def load(spec: str | os.PathLike[str] | None = None, *, theme: str | None = None, language: str | None = None) -> Deck:
    """Reads a spec, by default the shipped one. Raises DeckgenError, with findings, if it is not valid."""
    if theme is not None and theme not in theme_names():
        raise DeckgenError(f"There is no theme {quoted(theme)}. {suggest(theme, theme_names())}")
    return Deck(load_project(shipped_spec() if spec in (None, SHIPPED) else Path(spec or ""), theme, language))


def check(deck: Deck, *, strict: bool = False) -> CheckResult:
    """Runs every rule. With `strict`, a warning also makes `ok` false."""
    project = deck._project
    towers = (tower for game in project.products if isinstance(game, FlipOrFlop) for tower in game.towers)
    return CheckResult(passes(project.findings, strict), tuple(project.findings), tuple(map(result_for, towers)))


def rows(deck: Deck, deck_id: str) -> tuple[Row, ...]:
    """Reads the rows that have copies, of the deck or piece with that id. Copies that differ are a row each."""
    by_id = {each.id: each for each in deck._project.decks if isinstance(each, RowDeck)}
    if deck_id not in by_id:
        raise DeckgenError(f"There is no deck or piece {quoted(deck_id)}. {suggest(deck_id, by_id)}")
    table, found = by_id[deck_id].table(), []
    names = [name for name in table.names if name not in NUMBERS or name in table.contents.columns.used]
    for index, row in enumerate(table.rows):
        cells = {name: table.cells(name)[index] for name in names}
        numbers = {
            name: as_json_number(number) for name in names if (number := number_in_cell(cells[name])) is not None
        }
        found.append(
            Row(str(row.id), str(row.name), table.copies[index], dict(zip(cells, map(str, cells.values()))), numbers)
        )
    return tuple(found)


def balance(deck: Deck) -> tuple[RuleResult, ...]:
    """Runs the `balance` rules alone, with no card laid out. Raises DeckgenError if a cell does not suit one."""
    return tuple(verdict.result for verdict in deck._project.balance())


def build(
    deck: Deck,
    folder: str | os.PathLike[str] | None = None,
    options: BuildOptions | None = None,
    *,
    progress: Callable[[int, int, str], None] | None = None,
    jobs: int | None = 1,
) -> BuildResult:
    """Checks, then writes every file or none. `progress` is told the steps done, their total and what is next.

    Without a `folder` it writes to `output`, and refuses to replace another spec's files there.
    `jobs` is the most processes to use, this one included; None leaves that to deckgen. The files are the same.
    """
    from deckgen.build.run import run_build

    if jobs is not None and jobs < 1:
        raise DeckgenError(f"`jobs` must be 1 or more, not {jobs}.")
    chosen_folder = None if folder is None else Path(folder)
    return run_build(deck._project, chosen_folder, options or BuildOptions(), progress or _ignore, jobs)


def generate(
    deck: Deck,
    file: str | os.PathLike[str],
    *,
    seed: int,
    keep: Iterable[str] = (),
    overwrite: bool = False,
    allow_short: bool = False,
    progress: Callable[[int, int, str], None] | None = None,
) -> Deck:
    """Writes a whole spec with new blueprints, apart from those whose ids are in `keep`, and returns it loaded."""
    from deckgen.games.flip_or_flop.commands.new_spec import generate_spec

    outcome = generate_spec(deck._project, Path(file), seed, list(keep), overwrite, allow_short, progress or _ignore)
    return Deck(outcome.project)


def _ignore(done: int, total: int, step: str) -> None:
    pass
