"""Writes a command's lines and its progress."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import click

from deckgen.diagnostics import printable
from deckgen.diagnostics.command_hints import pasteable


def say(*lines: str) -> None:
    click.echo("\n".join(printable(pasteable(line)) for line in lines))


@contextmanager
def checking() -> Iterator[None]:
    """Says on a terminal that a deck is being checked, which takes a while if it is large. What follows replaces it."""
    note = "Checking the deck..." if sys.stderr.isatty() else ""
    click.echo(note and f"{note}\r", err=True, nl=False)
    try:
        yield
    finally:
        click.echo(note and f"{' ' * len(note)}\r", err=True, nl=False)


@contextmanager
def progress() -> Iterator[Callable[[int, int, str], None]]:
    """Gives a function that shows a bar on a terminal, and plain lines in a pipe."""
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
