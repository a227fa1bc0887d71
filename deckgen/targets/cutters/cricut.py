"""The target for a Cricut: pictures that are clear outside the cuts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from deckgen.export.raster import clear_png
from deckgen.jobs.outputs import Job, Output, padded
from deckgen.paper.sheets.cutters import (
    CRICUT_AREA,
    CRICUT_GUTTER,
    cricut_grid,
)
from deckgen.paper.sheets.grid import SheetGrid
from deckgen.paper.sheets.imposition import Placement, Sheet
from deckgen.paper.sheets.nest_art import NestArt, behind, placements
from deckgen.paper.sheets.nesting import Spot, block_of, die_of, fits, nested
from deckgen.scene.colour import WHITE
from deckgen.scene.component import Component
from deckgen.scene.items import Page, Path, Symbol, clipped, placed
from deckgen.scene.outlines import turned_over
from deckgen.scene.paths import Box, Outline, rectangle
from deckgen.targets.context import CardRun, Context
from deckgen.targets.cutters.cut_files import (
    block_of_cards,
    card_outlines,
    cards_die_file,
    cut_kits,
    cutting_note,
    die_file,
    size_line,
    stem_of,
)
from deckgen.targets.kits import Kit

_CRICUT_DPI = 300


def cricut_jobs(context: Context) -> Iterator[Job]:
    sizes = []
    for run in context.runs:
        grid = cricut_grid(run.cards[0].box.size, CRICUT_GUTTER)
        batches = [run.cards[start : start + grid.capacity] for start in range(0, len(run.cards), grid.capacity)]
        first, last = block_of_cards(grid, len(batches[0])), block_of_cards(grid, len(batches[-1]))
        sizes.append(size_line(context, run.title, first))
        if last != first:
            sizes.append(size_line(context, f"{run.title}, {padded(len(batches), len(batches))}", last))
        yield Job(run.title, partial(_cricut, context, run, grid, batches))
    for whole in cut_kits(context):
        rooms = [Box(0, 0, *area) for area in (CRICUT_AREA, CRICUT_AREA[::-1])]
        room = max(rooms, key=lambda room: sum(fits(each, room) for each in whole.sets))
        sizes += (
            context.say("cutter_too_large", name=each.title or each.role) for each in whole.sets if not fits(each, room)
        )
        kit = whole._replace(sets=[each for each in whole.sets if fits(each, room)])
        nests = nested(kit.sets, room, lambda _: CRICUT_GUTTER, CRICUT_GUTTER)
        for number, spots in enumerate(nests, 1):
            sizes.append(size_line(context, f"{kit.about.title}, {padded(number, len(nests))}", block_of(spots)))
        yield Job(kit.about.title, partial(_cricut_pieces, context, kit, nests))
    yield cutting_note(context, "cricut", context.say("how_cricut"), sizes)


def _cricut(
    context: Context, run: CardRun, grid: SheetGrid, batches: Sequence[Sequence[Component]]
) -> Iterator[Output]:
    sides = ("front",) if context.options.duplex == "none" else ("front", "back")
    for number, batch in enumerate(batches, 1):
        cards, page = [grid.slot(index) for index in range(len(batch))], block_of_cards(grid, len(batch))
        stem = f"cricut/{run.name}-{padded(number, len(batches))}"
        for side in sides:
            placements = tuple(Placement(card, side, box) for card, box in zip(batch, cards))
            faces = (card.front if side == "front" else card.back or Symbol(()) for card in batch)
            items = (clipped([placed([face], *box[:2])], rectangle(box.inset(-1))) for face, box in zip(faces, cards))
            sheet = Sheet(Page(*page.size, tuple(items)), placements)
            yield run.output(
                f"{stem}-{side}s.png", [(1, sheet)], _cut_out(context, sheet.page, card_outlines(run, cards))
            )
        if number == 1 or len(batch) < grid.capacity:
            yield cards_die_file(context, run, f"{stem}-die.svg", cards, page)


def _cricut_pieces(context: Context, kit: Kit, nests: Sequence[Sequence[Spot]]) -> Iterator[Output]:
    art = NestArt(kit.sets, 1, [CRICUT_GUTTER] * len(kit.sets))
    for number, spots in enumerate(nests, 1):
        block = block_of(spots)
        page, fronts = Box(0, 0, *block.size), [spot.moved(-block.x, -block.y) for spot in spots]
        stem = f"cricut/{stem_of(kit)}-{padded(number, len(nests))}"
        sides = {"front": (fronts, die_of(fronts).cuts)}
        if context.options.duplex != "none" and (backed := [spot for spot in fronts if spot.piece.back]):
            sides["back"] = [behind(spot, page) for spot in backed], turned_over(die_of(backed).cuts, page.width)
        for side, (shown, outlines) in sides.items():
            sheet = Sheet(Page(*page.size, tuple(art.drawn(shown, side))), placements(shown, side))
            png = _cut_out(context, sheet.page, outlines)
            yield replace(
                kit.with_drawing(context), path=f"{stem}-{side}s.png", how="", content=png, sheets=kit.listed([sheet])
            )
        yield die_file(context, kit, f"{stem}-die.svg", die_of(fronts), page)


def _cut_out(context: Context, page: Page, outlines: Outline) -> bytes:
    """A PNG that is clear outside the outlines."""
    cut = page._replace(items=(Path(outlines, WHITE), clipped(page.items, outlines)))
    return clear_png(context.pdf([cut], ""), _CRICUT_DPI)
