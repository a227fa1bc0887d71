"""The `deckgen` command. A subcommand's module is imported only when it is run."""

import gc
import importlib
import io
import os
import signal
import sys
from typing import Any

import click

from deckgen import __version__
from deckgen.cli.reporting import as_text
from deckgen.diagnostics import DeckgenError, printable

_MODULES = {
    "init": "cli.starting",
    "check": "cli.checking",
    "build": "cli.building",
    "preview": "cli.starting",
    "explain": "games.flip_or_flop.tools.commands",
    "report": "games.flip_or_flop.tools.commands",
    "score": "games.flip_or_flop.tools.commands",
    "generate": "games.flip_or_flop.tools.commands",
    "playtest": "games.flip_or_flop.tools.commands",
    "calibrate": "games.flip_or_flop.tools.commands",
    "preflight": "cli.checking",
    "rules": "cli.checking",
    "schema": "cli.starting",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return None
        command: click.Command = getattr(importlib.import_module(f"deckgen.{_MODULES[cmd_name]}"), cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except DeckgenError as error:
            click.echo(as_text(error.findings) + f"Error: {printable(str(error))}", err=True)
            ctx.exit(error.status)
        except KeyboardInterrupt:
            click.echo("\nStopped. Nothing is left half written.", err=True)
            ctx.exit(130)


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
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a name must not crash a terminal that cannot show it
    # A run makes a great many small objects and hardly any cycles, and its matrices are too small to share out.
    gc.set_threshold(500_000, 50, 100)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # clear up, as after Ctrl-C
    try:
        cli(prog_name="deckgen")
    except OSError as error:
        click.echo(f"Error: {printable(str(error))}", err=True)
        sys.exit(2)
    finally:
        gc.freeze()  # spares the exit a last search for cycles
