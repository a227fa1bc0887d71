"""What several commands have in common."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import click

from deckgen.diagnostics import printable
from deckgen.spec.bundled import shipped_spec

# No checks here: a missing spec is a finding like any other, in whichever format was asked for.
PATH = click.Path(path_type=Path, readable=False)

spec_argument = click.argument("spec", required=False, type=PATH)
language_option = click.option(
    "--language", metavar="CODE", help="Use that column of the spec's `translations`, such as de."
)
force_option = click.option("--force", is_flag=True, help="Replace the file if it exists.")


def chosen_spec(spec: Path | None) -> Path:
    if spec is not None:
        return spec / "deck.yaml" if (spec / "deck.yaml").is_file() else spec
    note = f"Using the shipped spec, {shipped_spec()}."
    if Path("deck.yaml").is_file() and not Path("deck.yaml").samefile(shipped_spec()):
        note += " To use the deck.yaml in this folder, name it."
    click.echo(printable(note), err=True)
    return shipped_spec()


@contextmanager
def progress() -> Iterator[Callable[[int, int, str], None]]:
    """A bar on a terminal, and plain lines in a pipe."""
    with ExitStack() as stack:
        bars: list[Any] = []
        shown = ""

        def advance(done: int, total: int, step: str) -> None:
            nonlocal shown
            if sys.stderr.isatty():
                if not bars:
                    bar = click.progressbar(
                        length=total, file=sys.stderr, item_show_func=lambda item: item, width=24, show_eta=False
                    )
                    bars.append(stack.enter_context(bar))
                bars[0].update(done - bars[0].pos, printable(step)[:42])
            elif step and step != shown:
                click.echo(f"[{done + 1}/{total}] {printable(step)}", err=True)
            shown = step

        yield advance
