"""`init`: starts a project from one of the bundled specs."""

import os
from pathlib import Path

import click

from deckgen.diagnostics import DeckgenError, printable, shell_word
from deckgen.diagnostics.command_hints import program
from deckgen.files.destination import Destination
from deckgen.files.source import read_source
from deckgen.registry import FORMAT
from deckgen.spec.bundled import shipped_spec
from deckgen.spec.schema.editor_schema import schema_json
from deckgen.spec.yaml.editor import TextEditor, Verbatim
from deckgen.terminal.arguments import PATH

BLOCK_SETS = sorted(file.stem for file in shipped_spec("sets").glob("*.yaml"))
_SCHEMA_FILE = "deck.schema.json"


@click.command()
@click.argument("folder", metavar="DIR", type=PATH)
@click.option("--full", is_flag=True, help="Start from a copy of the whole shipped deck.")
@click.option(
    "--blocks",
    "block_set",
    type=click.Choice(BLOCK_SETS, case_sensitive=False),
    help="Start from a whole game for a common set of blocks.",
)
@click.option("--deck", "own_deck", is_flag=True, help="Start a card game of your own, from a spreadsheet.")
@click.option("--game", "own_game", is_flag=True, help="Start a board game of your own, with pieces and a rulebook.")
def init(folder: Path, full: bool, block_set: str | None, own_deck: bool, own_game: bool) -> None:
    """Start a project in DIR/deck.yaml. Nothing is overwritten.

    \b
    Example:
      deckgen init my-game --blocks planks
    """
    starts = {f"sets/{block_set}.yaml": block_set, "cards/deck.yaml": own_deck, "board-game/deck.yaml": own_game}
    if sum(map(bool, (full, *starts.values()))) > 1:
        raise click.UsageError("--full, --blocks, --deck and --game are different starts. Choose one.")
    starter = shipped_spec(next((name for name, is_chosen in starts.items() if is_chosen), "starter.yaml"))
    spec, schema = folder / "deck.yaml", folder / _SCHEMA_FILE
    if os.path.lexists(spec):
        raise DeckgenError(f"{spec} exists already, and `init` overwrites nothing. Choose another folder.")
    for beside in sorted(starter.parent.iterdir()) if own_deck or own_game else ():
        if beside != starter and not os.path.lexists(folder / beside.name):
            Destination(folder / beside.name, overwrite=False).write(beside.read_bytes())
    if not os.path.lexists(schema):
        Destination(schema, overwrite=False).write(schema_json(FORMAT.schema).encode())
    text = _shipped_with_booklets() if full else read_source(starter).text
    Destination(spec, overwrite=False).write(f"# yaml-language-server: $schema={_SCHEMA_FILE}\n{text}".encode())
    named = printable(shell_word(spec))
    click.echo(f"Wrote {printable(str(spec))}. Next:")
    click.echo(f"  {program()} preview {named}   to see each edit as you save it")
    click.echo(f"  {program()} build {named}     to print it")


def _shipped_with_booklets() -> str:
    """The shipped spec, with each game's default booklet written out so that its words are there to edit."""
    editor = TextEditor(read_source(shipped_spec()))
    parts = (part for part in FORMAT.parts if part.default_booklet.exists())
    booklets = {part.key: {"booklet": Verbatim(read_source(part.default_booklet).text)} for part in parts}
    return editor.text_with(editor.changed_mapping(editor.root, booklets))
