"""`report`: shows the balance of each deck."""

import json
from pathlib import Path
from typing import Any

import click

from deckgen.diagnostics import DeckgenError, listed, quoted
from deckgen.export.picture_files import holds_many_pages, is_a_web_page, picture_destination, save_pages
from deckgen.export.reports.lines import report_lines
from deckgen.export.reports.pages import report_pages
from deckgen.export.reports.web_page import web_page
from deckgen.product.balance import ReportRequest
from deckgen.project import Project, load_project
from deckgen.scene.report import Report
from deckgen.spec.keys.balance import MAX_HAND
from deckgen.terminal.arguments import (
    PATH,
    chosen_spec,
    force_option,
    format_option,
    output_option,
    played_on_option,
    spec_argument,
)
from deckgen.terminal.output import say


@click.command()
@spec_argument
@format_option("text", "json")
@output_option("Also draw it, in this .html, .pdf, .png or .svg file.")
@force_option
@click.option("--price", metavar="COLUMN", help="The column that is a card's price, unless it is `cost` or `price`.")
@click.option("--hand", type=click.IntRange(1, MAX_HAND), metavar="N", help="The size of an opening hand, if not 5.")
@click.option("--where", metavar="EXPRESSION", help="Describe only the rows that match, as in \"type == 'Unit'\".")
@click.option("--propose", is_flag=True, help="Print a first `balance` block for each deck, in place of the report.")
@click.option(
    "--times", type=PATH, metavar="TABLE", help="Build times of towers. Adds what they say of luck and length."
)
@played_on_option
def report(spec: Path | None, form: str, file: Path | None, force: bool, propose: bool, **asked: Any) -> None:
    """Show the balance of each deck.

    For towers it gives scores, outliers and demand on the pool. For your own cards it gives each rule's figure, the
    spread of each column, the odds of a hand, and the cards that are cheap or dear.

    \b
    Examples:
      deckgen report deck.yaml -o balance.html
      deckgen report deck.yaml --propose
    """
    if propose and (file or form != "text" or asked["where"] or asked["times"]):
        raise click.UsageError("--propose prints YAML for whole decks. Leave out -o, --format, --where and --times.")
    if asked["played_on"] and not asked["times"]:
        raise click.UsageError("--played-on chooses among the --times, so give those too.")
    picture = picture_destination(file, force, takes_web_page=True) if file else None
    request = ReportRequest(**asked, may_run_on=bool(picture and holds_many_pages(picture)))
    project = load_project(chosen_spec(spec))
    if propose:
        proposals = ["\n".join(lines) for deck in project.decks if (lines := deck.proposed_rules(request))]
        _refuse_what_is_idle(project, request, bool(proposals))
        say(*"\n\n".join(proposals).split("\n"))
        return
    reports = _reports(project, request)
    if picture:
        title = listed([product.title for product in project.products], 3)
        if is_a_web_page(picture):
            picture.write(web_page(reports, title))
        else:
            save_pages(report_pages(project.theme.setter, reports, request.may_run_on), title, project.date, picture)
    if form == "json":
        click.echo(json.dumps(_figures(reports), default=vars))
    else:
        said = (line for each in reports if each.panels for line in (*report_lines(each), ""))
        say(*said, f"Drew it in {file}." if file else "To draw it, add -o balance.html.")


def _reports(project: Project, request: ReportRequest) -> list[Report]:
    project.balance()
    try:
        reports = [each for deck in project.decks if (each := deck.report(request))]
    except DeckgenError as error:
        raise DeckgenError(
            str(error), project.reported(each for each in error.findings if each.at or each.file)
        ) from error
    _refuse_what_is_idle(project, request, bool(reports))
    return reports


def _refuse_what_is_idle(project: Project, request: ReportRequest, has_any: bool) -> None:
    if not has_any:
        raise DeckgenError(f"{project.spec.path} has no deck that this can describe. Add one under `decks`.")
    for name in ("times", "hand", "where", "price"):
        if (value := getattr(request, name)) is not None and name not in request.answered:
            reason = (
                request.reasons.get(name) or f"The spec has no {'towers' if name == 'times' else 'decks of its own'}."
            )
            raise DeckgenError(f"--{name} {quoted(value)} suits no deck. {reason}")


def _figures(reports: list[Report]) -> dict[str, Any]:
    figures: dict[str, Any] = {"decks": []}
    for each in reports:
        figures |= {key: figures[key] + value if key in figures else value for key, value in each.figures.items()}
    return figures
