"""The arguments and options that several commands take, and the choice of a spec where none is named."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from deckgen.diagnostics import DeckgenError, invalid, listed, printable, shell_word
from deckgen.files.roots import ROOT_VARIABLE
from deckgen.product.balance import PLAYED_ON
from deckgen.spec.bundled import SHIPPED, shipped_spec

Command = TypeVar("Command", bound=Callable[..., Any])

# No checks here: a missing spec is a finding like any other, in whichever format was asked for.
PATH = click.Path(path_type=Path, readable=False)

SPEC_SUFFIXES = (".yaml", ".yml", ".json")
_USUAL_SPEC = "deck.yaml"
_MOST_NAMED = 5


class _SpecPath(click.Path):
    """A spec, a folder that holds a deck.yaml, or the word `shipped`."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Path:
        return named_spec(value)


SPEC = _SpecPath(readable=False)


def _widen_root(context: click.Context, _: click.Parameter, folders: tuple[str, ...]) -> None:
    """Adds the folders to the variable, which the build's other processes and the preview's threads see too."""
    if folders:
        earlier = os.environ.get(ROOT_VARIABLE, "")
        os.environ[ROOT_VARIABLE] = os.pathsep.join([earlier, *map(os.path.realpath, folders)])
        context.call_on_close(lambda: os.environ.update({ROOT_VARIABLE: earlier}))


played_on_option = click.option(
    "--played-on",
    type=click.Choice([*PLAYED_ON, "both"]),
    help="Which times to use, if some were played on a screen and some on a table.",
)

root_option = click.option(
    "--root",
    multiple=True,
    type=click.Path(exists=True, file_okay=False),
    metavar="DIR",
    expose_value=False,
    callback=_widen_root,
    help="Let the spec name files in this folder too, outside its own or its git repository. Repeatable.",
)
language_option = click.option(
    "--language", metavar="CODE", help="Use that column of the spec's `translations`, such as de."
)
force_option = click.option("--force", is_flag=True, help="Replace the file if it exists.")
strict_option = click.option("--strict", is_flag=True, help="Fail on warnings too.")


def output_option(description: str, name: str = "file") -> Callable[[Command], Command]:
    return click.option("-o", "--output", name, type=PATH, help=description)


picture_option = output_option("Also draw it, in this .png, .svg or .pdf file.")


def format_option(*forms: str) -> Callable[[Command], Command]:
    choice = click.Choice(forms)
    return click.option("--format", "form", type=choice, default="text", show_default=True, help="How to report.")


def spec_argument(command: Command) -> Command:
    return click.argument("spec", required=False, type=SPEC)(root_option(command))


def named_spec(word: str | Path) -> Path:
    if word == SHIPPED:
        return shipped_spec()
    return Path(word, _USUAL_SPEC) if os.path.isfile(Path(word, _USUAL_SPEC)) else Path(word)  # noqa: PTH113


def chosen_spec(spec: Path | None) -> Path:
    """The spec that is named; or this folder's deck.yaml; or the shipped deck, if no other spec could be meant."""
    if spec is not None:
        return spec
    if os.path.lexists(_USUAL_SPEC):
        return Path(_USUAL_SPEC)
    if others := _specs_here():
        names = listed(list(map(str, others)), _MOST_NAMED)
        message = f"no spec is named, and this folder has no {_USUAL_SPEC} but holds {names}"
        hint = f"Put {shell_word(others[0])} after the command, or `{SHIPPED}` for the games that come with deckgen."
        raise DeckgenError("Name a spec.", [invalid("file", message, hint, file=str(others[0]), line=1, column=1)])
    click.echo(printable(f"Using the shipped spec, {shipped_spec()}."), err=True)
    return shipped_spec()


def _specs_here() -> list[Path]:
    from deckgen.registry import FORMAT
    from deckgen.spec.spec_or_not import holds_a_spec

    files = (file for file in sorted(Path().glob("[!.]*")) if file.suffix.lower() in SPEC_SUFFIXES)
    return [file for file in files if file.is_file() and holds_a_spec(file, FORMAT)]
