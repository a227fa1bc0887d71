"""`explain`: says why one tower stands or falls."""

import os
import sys
from pathlib import Path

import click

from deckgen.diagnostics import DeckgenError, shell_word
from deckgen.export.picture_files import picture_destination, save_pages
from deckgen.games.flip_or_flop.commands.lookup import find_tower, tower_game
from deckgen.games.flip_or_flop.reports.explanation import Explanation
from deckgen.games.flip_or_flop.reports.explanation_picture import explanation_page
from deckgen.project import load_project
from deckgen.terminal.arguments import SPEC_SUFFIXES, chosen_spec, force_option, picture_option, spec_argument
from deckgen.terminal.output import say


@click.command()
@click.argument("card_id", metavar="ID")
@spec_argument
@picture_option
@force_option
def explain(card_id: str, spec: Path | None, file: Path | None, force: bool) -> None:
    """Say why one tower stands or falls. It gives contacts, weakest joint, margin, tilt and build steps.

    \b
    Example:
      deckgen explain 8-01 -o tower.png
    """
    if card_id.endswith(SPEC_SUFFIXES) and os.path.isfile(card_id):  # noqa: PTH113 (Path raises on a long name)
        raise DeckgenError(
            f"The blueprint's id comes first: `deckgen explain {shell_word(str(spec or 'ID'))} {shell_word(card_id)}`"
        )
    picture = picture_destination(file, force) if file else None
    project = load_project(chosen_spec(spec))
    game = tower_game(project)
    explanation = Explanation(find_tower(game, card_id), game.deck, game.rescoring)
    if picture:
        save_pages([explanation_page(game.art, explanation)], explanation.tower.label, project.date, picture)
    say(*explanation.words(), "", f"Drew it in {file}." if file else "To draw it, add -o tower.png or -o tower.svg.")
    sys.exit(1 if explanation.tower.proof.faults else 0)
