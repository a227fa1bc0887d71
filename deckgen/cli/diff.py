"""`diff`: compares two specs."""

import os
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

import click

from deckgen.cli.process import write_utf_8
from deckgen.diagnostics import DeckgenError
from deckgen.terminal.arguments import SPEC, force_option, format_option, named_spec, output_option, root_option


@click.command()
@click.argument("old")
@click.argument("new", type=SPEC)
@format_option("text", "json", "markdown")
@output_option("Also draw the cards before and after, in this .html, .png, .svg or .pdf file.")
@force_option
@root_option
def diff(old: str, new: Path, form: str, file: Path | None, force: bool) -> None:
    """Say which cards, rules and balance figures differ in two specs.

    OLD is a spec, `shipped`, or a git revision of NEW. It exits with 0 whether or not they differ.

    \b
    Examples:
      deckgen diff before.yaml deck.yaml -o changes.png
      deckgen diff HEAD~1 deck.yaml --format markdown
    """
    from deckgen.diff import reports as wording
    from deckgen.diff.differences import differences
    from deckgen.diff.pictures import change_pages, change_report
    from deckgen.diff.revisions import at_revision
    from deckgen.export.picture_files import holds_many_pages, is_a_web_page, picture_destination, save_pages
    from deckgen.export.reports.web_page import web_page
    from deckgen.project import InvalidSpecError, load_project
    from deckgen.spec.bundled import SHIPPED

    picture = picture_destination(file, force, takes_web_page=True) if file else None
    after = load_project(new)
    with ExitStack() as stack:
        is_a_file = os.path.exists(old)  # noqa: PTH110 (Path.exists raises on a name that is too long)
        path = named_spec(old) if is_a_file or old == SHIPPED else stack.enter_context(at_revision(old, new))
        try:
            found = differences(load_project(path), after)
        except InvalidSpecError as error:
            named = (replace(finding, file=f"{old}:{Path(finding.file or '').name}") for finding in error.findings)
            raise DeckgenError(str(error), error.findings if is_a_file else named) from error
        if picture and is_a_web_page(picture):
            picture.write(web_page([change_report(after.theme, found)], "deckgen diff"))
        elif picture:
            save_pages(change_pages(after.theme, found, holds_many_pages(picture)), "deckgen diff", after.date, picture)
    if form == "markdown":
        write_utf_8(wording.as_markdown(found))
    else:
        click.echo((wording.as_json if form == "json" else wording.as_text)(found), nl=False)
