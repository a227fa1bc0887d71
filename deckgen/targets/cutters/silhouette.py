"""The targets for a Silhouette: sheets with its registration marks, and their cut files."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from deckgen.diagnostics import DeckgenError
from deckgen.export.cut_files import write_die_dxf
from deckgen.jobs.options import home_imposition
from deckgen.jobs.outputs import Job, Output, padded
from deckgen.paper.sheets.cutters import (
    ARM,
    INSET,
    SILHOUETTE_GUTTER,
    THICKNESS,
)
from deckgen.paper.sheets.grid import SheetGrid
from deckgen.paper.sheets.imposition import Sheet, impose
from deckgen.paper.sheets.piece_sheets import PieceSheets
from deckgen.scene.component import Die
from deckgen.scene.outlines import bounds_of
from deckgen.scene.paths import Box
from deckgen.targets.context import CardRun, Context
from deckgen.targets.cutters.cut_files import (
    card_outlines,
    cards_die_file,
    cut_kits,
    cutting_note,
    die_file,
    size_line,
    stem_of,
)
from deckgen.targets.home import Home
from deckgen.targets.kits import Kit


def silhouette_jobs(context: Context, target: str = "silhouette", corners: int = 3) -> Iterator[Job]:
    """Makes sheets with a Silhouette's marks in that many corners, and their cut files."""
    imposition = replace(home_imposition(context.options, SILHOUETTE_GUTTER), registration=corners)
    if imposition.set_grid or imposition.duplex == "fold":
        raise DeckgenError(f"--target {target} lays out its own sheets. Leave out columns, rows, margins and folding.")
    home = Home(context, imposition)
    sizes: list[str] = []
    for run in context.runs:
        grid = imposition.grid(*run.cards[0].box.size)
        sizes += size_line(context, run.title, grid.block), _settings_line(context, grid.page)
        yield Job(run.title, partial(_silhouette, home, target, run, grid))
    for kit in cut_kits(context):
        laid_out = PieceSheets(kit.sets, imposition, kit.about.title, context.lettering)
        sizes += (context.say("cutter_too_large", name=each.title or each.role) for each in laid_out.too_large)
        sheets = list(laid_out.nested_sheets())
        for number, (page, _, die) in enumerate((sheet for sheet in sheets if sheet.die), 1):
            assert die
            sizes.append(size_line(context, f"{kit.about.title}, {number}", bounds_of(die.cuts)))
            sizes.append(_settings_line(context, Box(0, 0, page.width, page.height)))
        if sheets:
            yield Job(kit.about.title, partial(_silhouette_pieces, home, target, kit, sheets, laid_out.sides))
    if imposition.duplex != "none" and not context.options.is_reprint:  # its sheets may lie the other way round
        yield Job(context.say("calibration_title"), partial(home.calibration, f"{target}/"))
    yield cutting_note(context, target, context.say("how_silhouette"), sizes)


silhouette_4_jobs = partial(silhouette_jobs, target="silhouette-4", corners=4)


def _silhouette(home: Home, folder: str, run: CardRun, grid: SheetGrid) -> Iterator[Output]:
    context, stem = home.context, f"{folder}/{run.name}"
    sheets = impose(run.cards, home.imposition, run.title, context.lettering)
    pages, how = [sheet.page for sheet in sheets], context.say("how_silhouette").partition("\n")[0]
    about = replace(run.output(f"{stem}.pdf", list(enumerate(sheets, 1))), how=how)
    yield home.pdf(pages, about, context.paper, sides=1 if home.imposition.duplex == "none" else 2)
    yield from home.sides_apart(pages, about, sheets)
    cards = [grid.slot(index) for index in range(grid.capacity)]
    svg = cards_die_file(context, run, f"{stem}-die.svg", cards, grid.page)
    yield svg
    yield replace(svg, path=f"{stem}-die.dxf", content=write_die_dxf(Die(card_outlines(run, cards)), grid.page))


def _silhouette_pieces(home: Home, folder: str, kit: Kit, sheets: Sequence[Sheet], sides: int) -> Iterator[Output]:
    context, stem = home.context, f"{folder}/{stem_of(kit)}"
    pages, how = [sheet.page for sheet in sheets], context.say("how_silhouette").partition("\n")[0]
    about = replace(kit.with_drawing(context), path=f"{stem}.pdf", how=how, sheets=kit.listed(sheets))
    yield home.pdf(pages, about, context.paper, sides)
    yield from home.sides_apart(pages, about, sheets if kit.is_listed else ()) if sides == 2 else ()
    dies = [(Box(0, 0, page.width, page.height), die) for page, _, die in sheets if die]
    for number, (page, die) in enumerate(dies, 1):
        svg = die_file(context, kit, f"{stem}-{padded(number, len(dies))}-die.svg", die, page)
        yield svg
        yield replace(svg, path=svg.path.replace("-die.svg", "-die.dxf"), content=write_die_dxf(die, page))


def _settings_line(context: Context, page: Box) -> str:
    """What a Silhouette's software must be told of the page and its marks."""
    say, frame = context.say, page.inset(INSET)
    lengths = {"inset": INSET, "length": ARM, "thickness": THICKNESS, "across": frame.width, "down": frame.height}
    return say("cutter_settings", page=say.size(*page.size), **{name: say.number(mm) for name, mm in lengths.items()})
