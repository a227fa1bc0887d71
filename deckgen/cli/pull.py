"""`pull`: saves shared sheets as a spec's tables."""

from pathlib import Path

import click

from deckgen.diagnostics import DeckgenError
from deckgen.project import InvalidSpecError
from deckgen.pull.tables import pull_tables
from deckgen.registry import FORMAT
from deckgen.spec.chain import spec_source
from deckgen.spec.loader import read_spec
from deckgen.terminal.arguments import chosen_spec, spec_argument
from deckgen.terminal.output import say


@click.command()
@spec_argument
@click.option("--force", is_flag=True, help="Replace a table even if it has been edited here.")
@click.option(
    "--timeout",
    type=click.IntRange(1, 3600),
    default=30,
    metavar="SECONDS",
    help="How long to wait for each, if not 30.",
)
def pull(spec: Path | None, force: bool, timeout: int) -> None:
    """Save Google sheets as the spec's tables.

    It fetches each table that has a `from` address. No other command uses the network.

    \b
    Example:
      deckgen pull deck.yaml
    """
    read = read_spec(spec_source(chosen_spec(spec), FORMAT), FORMAT)  # its tables may be missing or at fault
    if read.table_links:
        say(*pull_tables(read.table_links, force, timeout))
    elif read.problems:
        raise InvalidSpecError(read.problems)
    else:
        raise DeckgenError(f"{read.path} has no table to pull. Write `cards: {{file: cards.csv, from: ADDRESS}}`.")
