"""`deal`."""

from pathlib import Path

import click

from deckgen.cli.shared import chosen_spec, spec_argument
from deckgen.project import load_project


@click.command()
@spec_argument
def deal(spec: Path | None) -> None:
    """Say how many cards each of two players gets."""
    project = load_project(chosen_spec(spec))
    click.echo(sum(len(project.cards(game, False)) for game in project.games if game.key == "snap") // 2)
