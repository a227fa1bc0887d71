"""The `tonight` target: for each game, one short file with all that a first evening needs."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from deckgen.diagnostics import DeckgenError, Finding
from deckgen.jobs.outputs import Job, Output, folder_of
from deckgen.paper.booklets.pages import document_pages, leaflet_pages
from deckgen.paper.sheets.cut_outs import cut_out_pages, shrunk_cards
from deckgen.paper.sheets.grid import best_grid
from deckgen.paper.sheets.imposition import Imposition, Sheet, impose
from deckgen.paper.sizes import Paper
from deckgen.product.extras import HasStarter, Starter
from deckgen.product.game import AnyProduct
from deckgen.scene.colour import BLACK, WHITE
from deckgen.scene.items import Page, Path
from deckgen.scene.notes import findings_in
from deckgen.scene.paths import rectangle
from deckgen.scene.story import Section, Story
from deckgen.targets.context import Context

T = TypeVar("T")

_ROLE = "starter"
_USUAL_SHEETS = 8
_USUAL_PAGES_OF_RULES = 2  # longer rules add sheets, and do not shrink the pieces


def tonight_jobs(context: Context) -> Iterator[Job]:
    paper = context.paper.office_size
    starters = {
        game: starter
        for game in context.products
        if isinstance(game, HasStarter) and (starter := game.starter(_cards_a_sheet(game, paper)))
    }
    if context.products and not starters and context.options.target_names == ["tonight"]:
        raise DeckgenError(
            "--target tonight is for the bundled games, and needs at least two cards. Use --target home --duplex none."
        )
    for game, starter in starters.items():
        yield Job(context.title(game, _ROLE), partial(_starter_file, context, game, starter, paper))


def _cards_a_sheet(game: AnyProduct, paper: Paper) -> int:
    """Counts the cards that fit a sheet at their true size; or one, if even that has to be shrunk."""
    grid = best_grid(paper, *game.theme.card.size, gutter=0, duplex="none")
    return grid.capacity if grid else 1


def _starter_file(context: Context, game: AnyProduct, starter: Starter, paper: Paper) -> Iterator[Output]:
    title = context.title(game, _ROLE)
    rules = _pages_of_rules(game, starter, title, paper)
    cards = _on_enough_sheets(partial(shrunk_cards, starter.cards, paper), starter.card_sheets, len(starter.cards))
    sheets = impose(cards, Imposition(paper, "none"), title, context.lettering)
    pieces = _on_enough_sheets(
        lambda count: cut_out_pages(starter.pieces, paper, count, starter.how_to_cut, context.lettering),
        _USUAL_SHEETS - min(len(rules), _USUAL_PAGES_OF_RULES) - min(len(sheets), starter.card_sheets),
        sum(piece.count for piece in starter.pieces),
    )
    pages = [*rules, *map(_with_cut_lines, sheets), *pieces]
    yield Output(
        f"{folder_of(game.key)}/{_ROLE}.pdf",
        _ROLE,
        game.key,
        title=title,
        how=context.say.of_role("how", _ROLE),
        content=context.pdf(pages, title),
        sheets=list(enumerate(sheets, len(rules) + 1)),
        pages=len(pages),
        findings=[_as_a_warning(finding) for finding in findings_in(pages)],
        printing={"paper": paper.name, "sheets": len(pages), "sides": 1, "also_needed": starter.also_needed},
    )


def _with_cut_lines(sheet: Sheet) -> Page:
    """Draws a line round each card, since scissors cannot follow marks in the margin."""
    edges = tuple(segment for placement in sheet.placements for segment in rectangle(placement.box))
    lines = Path(edges, stroke=WHITE, width=0.5), Path(edges, stroke=BLACK, width=0.15)
    return sheet.page._replace(items=(*sheet.page.items, *lines))


def _pages_of_rules(game: AnyProduct, starter: Starter, title: str, paper: Paper) -> list[Page]:
    """Sets the rules in two columns; or in one, which holds whatever a page of the booklet does."""
    brand = game.brand
    story = Story(title, brand.colour, starter.rules, starter.banner, trim=brand.look.trim if brand.look else None)
    in_columns = leaflet_pages(story, game.theme.setter, paper)
    if not findings_in(in_columns):
        return in_columns
    heading = Section(heading=game.title, text=brand.tagline)
    plain = document_pages(story._replace(sections=[heading, *starter.rules]), game.theme.setter, paper)
    return min(in_columns, plain, key=lambda pages: len(findings_in(pages)))


def _on_enough_sheets(laid_out: Callable[[int], Sequence[T] | None], usual: int, most: int) -> Sequence[T]:
    """Lays it out on the usual number of sheets, or on more where those would make it too small to play with."""
    sheets = max(1, usual)
    while not (result := laid_out(sheets)):
        assert sheets < most, "a game gives its starter nothing that is too large for a sheet of its own"
        sheets *= 2
    return result


def _as_a_warning(finding: Finding) -> Finding:
    """Softens an error: `check` has passed the spec, so a flaw in its starter must not cost the other files."""
    if finding.severity != "error":
        return finding
    message = f"in the starter, {finding.message}"
    return replace(finding, code="starter-overflow", message=message, hint=finding.remedy, fault=None)
