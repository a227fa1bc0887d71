"""The `home` target: sheets for a desk printer."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from deckgen.export.art_forms import PRINT_PPI
from deckgen.export.raster import png_pages
from deckgen.files.names import file_stem
from deckgen.jobs.options import home_imposition
from deckgen.jobs.outputs import Job, Output, PieceDigest, Printing, folder_of, padded
from deckgen.jobs.pieces import drawing_of_pages
from deckgen.packaging.boxed import BoxedProduct
from deckgen.paper.booklets.signatures import saddle_stitched, spreads
from deckgen.paper.sheets.calibration import calibration_pages
from deckgen.paper.sheets.grid import sides_of
from deckgen.paper.sheets.imposition import Imposition, Sheet, impose, one_to_a_page
from deckgen.paper.sheets.piece_sheets import PieceSheets
from deckgen.paper.sizes import Paper
from deckgen.product.product import BOOKLET
from deckgen.running.progress import counted_off
from deckgen.scene.items import Page
from deckgen.scene.notes import findings_in
from deckgen.targets.context import CardRun, Context
from deckgen.targets.kits import Kit, home_kits


def home_jobs(context: Context) -> Iterator[Job]:
    home = Home(context, home_imposition(context.options))
    for run in context.runs:
        yield Job(run.title, partial(home.cards, run))
    for boxed, role in context.pieces:
        if not boxed.piece_set(role, context.paper):
            yield Job(context.title(boxed, role), partial(home.document, boxed, role))
    for kit in home_kits(context):
        yield Job(kit.about.title, partial(home.pieces, kit))
    if sides_of(context.options.duplex) == 2 and not context.options.is_reprint:
        yield Job(context.say("calibration_title"), home.calibration)


class Home:
    def __init__(self, context: Context, imposition: Imposition) -> None:
        self.context, self.options, self.say = context, context.options, context.say
        self.imposition = imposition

    def cards(self, run: CardRun) -> Iterator[Output]:
        sheets = impose(run.cards, self.imposition, run.title, self.context.lettering)
        how = [self.say(f"how_cards_{self.imposition.duplex}")]
        if self.options.marks == "guillotine":
            how.append(self.say("how_guillotine"))
        if self.options.margins:
            how.append(self.say("how_precut"))
        folder = folder_of(run.deck.key)
        about = replace(run.output(f"{folder}/sheets-{run.variant}.pdf", list(enumerate(sheets, 1))), how=" ".join(how))
        yield from self._in_each_format(sheets, about, sides=sides_of(self.options.duplex))
        yield from self.sides_apart([sheet.page for sheet in sheets], about, sheets)
        if "png" in self.options.formats:
            singles = one_to_a_page(run.cards, bleed=0)
            pdf = self.context.pdf([sheet.page for sheet in singles], run.title, self.options.dpi)
            title = self.say("single_cards", title=run.title)
            for sheet, png in zip(singles, png_pages(pdf, self.options.dpi)):
                card, side, _ = sheet.placements[0]
                path = f"{folder}/png/cards-{run.variant}/card-{file_stem(card.id)}-{side}.png"
                yield replace(run.output(path, [(1, sheet)], png), role="card-image", title=title)

    def pieces(self, kit: Kit) -> Iterator[Output]:
        laid_out = PieceSheets(kit.sets, self.imposition, kit.about.title, self.context.lettering)
        sheets = list(laid_out.sheets())
        about = replace(kit.described(laid_out, self.context), sheets=kit.listed(sheets))
        yield from self._in_each_format(sheets, about, laid_out.sides)
        if laid_out.sides == 2:
            yield from self.sides_apart([sheet.page for sheet in sheets], about, sheets if kit.is_listed else ())

    def document(self, boxed: BoxedProduct, role: str) -> Iterator[Output]:
        """Writes it as a PDF whatever the formats, since it is for reading and searching as well as printing."""
        paper = self.context.paper
        pages = boxed.document(role, paper)
        drawing = drawing_of_pages(pages, role, paper)
        about = self._about(boxed, role, drawing)
        if role != BOOKLET:
            yield self.pdf(pages, about, paper.office_size)
        elif 2 * pages[0].width > paper.office_size.height or pages[0].height > paper.office_size.width:
            about = replace(about, how=self.say("how_booklet_whole"))
            yield self.pdf(pages, about, paper.office_size, sides=2)
            yield from self.sides_apart(pages, about)
        else:
            yield self.pdf(pages, about, None)
            yield from self._imposed(pages, self._about(boxed, "booklet-imposed", drawing), paper)

    def _imposed(self, pages: Sequence[Page], about: Output, paper: Paper) -> Iterator[Output]:
        if pages[0][:2] == paper.booklet_page:
            imposed = saddle_stitched(pages, paper.office_size)
        else:
            imposition = Imposition(paper.office_size, "short", 0, 0, self.options.back_offset, self.options.back_turn)
            sheets = impose(spreads(pages), imposition, about.title, self.context.lettering)
            imposed = [sheet.page for sheet in sheets]
            about = replace(about, how=f"{self.say('print_short')} {self.say('how_booklet_small')}")
        yield self.pdf(imposed, about, paper.office_size, sides=2)
        yield from self.sides_apart(imposed, about)

    def sides_apart(self, pages: Sequence[Page], whole: Output, sheets: Sequence[Sheet] = ()) -> Iterator[Output]:
        """Writes fronts and backs apart, if asked. Backs come in both orders, since printers stack either way."""
        if not self.options.separate_sides:
            return
        parts = {
            ("fronts", "fronts_only"): slice(0, None, 2),
            ("backs", "backs_only"): slice(1, None, 2),
            ("backs-reversed", "backs_reversed"): slice(None, None, -2),
        }
        for (name, label), part in parts.items():
            path, role = f"{whole.path.removesuffix('.pdf')}-{name}.pdf", f"{whole.role}-{name}"
            title, how = self.say(label, title=whole.title), self.say.of_role("how", name)
            about = replace(whole, path=path, role=role, title=title, how=how, sheets=list(enumerate(sheets[part], 1)))
            yield self.pdf(pages[part], about, None)

    def calibration(self, folder: str = "") -> Iterator[Output]:
        context = self.context
        card = context.runs[0].cards[0].box if context.runs else context.project.theme.card
        title = self.say("calibration_title")
        about = Output(f"{folder}calibration.pdf", "calibration", title=title, how=self.say("how_calibration"))
        yield self.pdf(calibration_pages(self.imposition, card, context.lettering), about, context.paper, sides=2)

    def pdf(self, pages: Sequence[Page], about: Output, paper: Paper | None, sides: int = 1) -> Output:
        content, sheets = self.context.pdf(pages, about.title), math.ceil(len(pages) / sides)
        printing: Printing | None = {"paper": paper.name, "sheets": sheets, "sides": sides} if paper else None
        return replace(about, content=content, pages=len(pages), findings=findings_in(pages), printing=printing)

    def _about(self, boxed: BoxedProduct, role: str, drawing: PieceDigest) -> Output:
        title = self.context.title(boxed, role)
        how = self.say.of_role("how", role)
        return Output(f"{folder_of(boxed.key)}/{role}.pdf", role, boxed.key, title=title, how=how, drawing=drawing)

    def _in_each_format(self, sheets: Sequence[Sheet], about: Output, sides: int) -> Iterator[Output]:
        """Writes the PDF that `about` describes, and an image of each sheet, as far as they are asked for."""
        formats, dpi = self.options.formats, self.options.dpi
        pages = [sheet.page for sheet in sheets]
        listed = about.sheets
        findings = [] if "pdf" in formats else findings_in(pages)  # the PDF has them, if there is one

        def images(suffix: str, contents: Iterable[bytes]) -> Iterator[Output]:
            folder, _, name = about.path.removesuffix(".pdf").rpartition("/")
            for number, content in enumerate(contents, 1):
                path = f"{folder}/{suffix}/{name}-{padded(number, len(sheets))}.{suffix}"
                yield replace(about, path=path, content=content, sheets=listed[number - 1 : number], findings=findings)

        if "pdf" in formats or "png" in formats:
            pdf = self.pdf(pages, about, self.context.paper, sides)
        if "pdf" in formats:
            yield pdf
        if "png" in formats:
            drawn = pdf.content if dpi <= PRINT_PPI else self.context.pdf(pages, about.title, dpi)
            yield from images("png", png_pages(drawn, dpi))
        if "svg" in formats:
            from deckgen.export.svg import write_svg

            yield from images("svg", (write_svg(page, about.title) for page in counted_off(pages, "SVG sheet")))
