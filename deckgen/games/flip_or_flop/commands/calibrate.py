"""`calibrate`: fits the scoring weights to measured build times."""

import json
from pathlib import Path

import click

from deckgen.games.flip_or_flop.commands.lookup import tower_game
from deckgen.project import load_project
from deckgen.terminal.arguments import PATH, chosen_spec, format_option, played_on_option, spec_argument
from deckgen.terminal.output import say


@click.command()
@click.argument("times", metavar="CSV", type=PATH)
@spec_argument
@played_on_option
@format_option("text", "json")
def calibrate(times: Path, spec: Path | None, played_on: str | None, form: str) -> None:
    """Fit the scoring weights to build times. CSV is a table with the columns id and seconds.

    \b
    Example:
      deckgen calibrate playtests.csv deck.yaml
    """
    from deckgen.games.flip_or_flop.playtests.calibration import fit_weights, fit_words
    from deckgen.games.flip_or_flop.playtests.times import read_times

    project = load_project(chosen_spec(spec))
    game = tower_game(project)
    timed = read_times(times, game.deck.blueprints, played_on)
    for note in timed.notes:
        click.echo(note, err=form == "json")
    fit = fit_weights(game.deck, game.towers, timed.seconds)
    if form == "json":
        click.echo(json.dumps(fit._asdict()))
    else:
        path = Path("deck.yaml") if project.spec.is_shipped else project.spec.path
        say(*fit_words(fit, game.deck.scoring_model, path))
