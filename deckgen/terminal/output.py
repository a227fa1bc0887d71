"""Writes a command's lines and its progress."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from time import monotonic
from typing import Any, NamedTuple

import click

from deckgen.diagnostics import printable
from deckgen.diagnostics.command_hints import pasteable
from deckgen.running.progress import telling

_CHECKING = "Checking the deck..."
_NOTE_WIDTH = 50
_SECONDS_A_LINE = 5


class _Line(NamedTuple):
    done: int
    step: str
    time: float


def say(*lines: str) -> None:
    click.echo("\n".join(printable(pasteable(line)) for line in lines))


@contextmanager
def checking() -> Iterator[None]:
    """Says on a terminal how far the check of a deck has got. What follows replaces it."""

    def show(note: str) -> None:
        if sys.stderr.isatty():
            click.echo(f"{note:{_NOTE_WIDTH}}\r", err=True, nl=False)

    show(_CHECKING)
    try:
        with telling(lambda how_far: show(f"{_CHECKING} {how_far}")):
            yield
    finally:
        show("")


@contextmanager
def progress() -> Iterator[Callable[[int, int, str], None]]:
    """Gives a function that shows a bar on a terminal; and in a pipe, a line for each step and more for a long one."""
    with ExitStack() as stack:
        bars: list[Any] = []
        shown = _Line(-1, "", 0)

        def advance(done: int, total: int, step: str) -> None:
            nonlocal shown
            if sys.stderr.isatty():
                if not bars:
                    bar = click.progressbar(
                        length=total, file=sys.stderr, item_show_func=lambda item: item, width=16, show_eta=False
                    )
                    bars.append(stack.enter_context(bar))
                bars[0].update(done - bars[0].pos, _shortened(printable(step)))
                bars[0].render_progress()
            elif step and step != shown.step and (done != shown.done or monotonic() > shown.time + _SECONDS_A_LINE):
                click.echo(f"[{done + 1}/{total}] {printable(step)}", err=True)
                shown = _Line(done, step, monotonic())

        yield advance


def _shortened(step: str) -> str:
    """Leaves out its middle, since its end says how far it has got."""
    half = _NOTE_WIDTH // 2
    return step if len(step) <= _NOTE_WIDTH else f"{step[: half - 5]}…{step[-half - 4 :]}"
