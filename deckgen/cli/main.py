"""The `deckgen` command. A subcommand's module is imported only when it is run."""

import gc
import importlib
import os
import re
import sys
from typing import Any

import click

from deckgen import __version__
from deckgen.cli.finding_formats import as_text
from deckgen.cli.process import INTERRUPTED, no_tracebacks, prepare_streams
from deckgen.diagnostics import DeckgenError, printable
from deckgen.diagnostics.command_hints import as_typed, program

# Each is a module of this package, with a click command of its name. Help lists the games' commands between the two.
_FIRST_COMMANDS = ("init", "check", "build", "preview", "report", "diff", "pull", "words")
_LAST_COMMANDS = ("preflight", "rules", "layouts", "schema")


def _game_commands() -> dict[str, str]:
    from deckgen.registry import COMMAND_MODULES

    return COMMAND_MODULES


def _with_examples_as_typed(help_text: str | None) -> str:
    return re.sub(r"(?<=  )deckgen [a-z]+", lambda found: as_typed(found[0]), help_text or "")


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*_FIRST_COMMANDS, *_game_commands(), *_LAST_COMMANDS]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        is_general = cmd_name in (*_FIRST_COMMANDS, *_LAST_COMMANDS)
        if not (module := f"deckgen.cli.{cmd_name}" if is_general else _game_commands().get(cmd_name)):
            return None
        command: click.Command = getattr(importlib.import_module(module), cmd_name)
        command.help = _with_examples_as_typed(command.help)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except DeckgenError as error:
            click.echo(as_text(error.findings) + f"Error: {printable(str(error))}", err=True)
            ctx.exit(error.status)
        except KeyboardInterrupt:
            click.echo("\nStopped. Nothing is left half written.", err=True)
            ctx.exit(INTERRUPTED)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(__version__, prog_name="deckgen")
def cli() -> None:
    """Prove a tabletop deck playable, then print it.

    \b
    Example:
      deckgen init my-game
      deckgen build my-game/deck.yaml
    """


def main() -> None:
    prepare_streams()
    # A run makes a great many small objects, and a build lets go of hardly any cycles before it ends.
    gc.set_threshold(3_000_000 if sys.argv[1:2] == ["build"] else 500_000, 50, 100)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # our matrices are too small to share out
    try:
        with no_tracebacks():
            cli.help = _with_examples_as_typed(cli.help)
            cli(prog_name=program(), complete_var="_DECKGEN_COMPLETE")
    finally:
        gc.freeze()  # spares the exit a last search for cycles
