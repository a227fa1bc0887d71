"""The `press` target: a PDF/X file for each component and each die, and then a ticket and a zip for each game."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from deckgen.export.cut_files import write_die_svg
from deckgen.export.models import write_stl
from deckgen.export.pdf.pdfx import PressSettings
from deckgen.files.names import file_stem
from deckgen.jobs.outputs import REFUSED, Job, LastJob, Order, Output, folder_of
from deckgen.jobs.pieces import drawing_of
from deckgen.packaging.batches import Batch, batches_of
from deckgen.packaging.boxed import BoxedProduct
from deckgen.packaging.boxes.outer_die import board_die
from deckgen.packaging.contents import OUTER_BOX
from deckgen.paper.sheets.imposition import Imposition, impose, one_to_a_page, with_bleed
from deckgen.paper.sheets.marks import die_plates
from deckgen.paper.sizes import paper_named
from deckgen.product.product import BOOKLET, Deck
from deckgen.scene.colour import BLACK, WHITE
from deckgen.scene.component import BLEED, Die
from deckgen.scene.items import Page, Path
from deckgen.scene.paths import Box, rectangle
from deckgen.spec.keys.shared import DEFAULT_INK_LIMIT
from deckgen.targets.context import CardRun, Context
from deckgen.targets.press.pieces import BOTH_SIDES, order_for, stock_of
from deckgen.targets.press.prepress import press_file, separation
from deckgen.targets.press.ticket import tickets_and_zips


def press_jobs(context: Context) -> Iterator[Job | LastJob]:
    press = _Press(context)
    project = context.project
    for boxed in project.boxed.values():
        if boxed.contents.has_outer_box:  # `check` has proved it for an A5 booklet, and this paper's may be taller
            project.require(project.reported(boxed.outer_box(context.paper.booklet_page).findings()), REFUSED)
    for run in context.runs:
        yield Job(run.title, partial(press.cards, run))
    for boxed, role in context.pieces:
        if role == BOOKLET:
            yield Job(context.title(boxed, role), partial(press.booklet, boxed))
        elif part := boxed.piece_set(role, context.paper):
            for batch in batches_of([part], boxed.contents.largest_punchboard):
                yield Job(context.title(boxed, role), partial(press.pieces, boxed, batch))
    for boxed, sets in context.piece_sets.items():
        for batch in batches_of(sets, boxed.contents.largest_punchboard):
            yield Job(context.title(boxed, batch.role), partial(press.pieces, boxed, batch))
    for boxed in project.boxed.values():
        if boxed.contents.solids and context.selection.has_piece(boxed.key, "blocks"):
            yield Job(context.title(boxed, "block-model"), partial(press.models, boxed))
    yield LastJob(context.say("ticket_title"), partial(tickets_and_zips, context, press.settings))


class _Press:
    def __init__(self, context: Context) -> None:
        self.context, self.say = context, context.say
        self.settings = PressSettings(context.options.pdfx, separation(context, DEFAULT_INK_LIMIT))

    def cards(self, run: CardRun) -> Iterator[Output]:
        say, card, corner = self.say, run.cards[0].box, run.cards[0].corner
        about = self._about(run.boxed, "cards", f"cards-{run.variant}", run.deck)
        if run.variant == "mirrored" and not run.boxed.contents.spec.mirrored_cards:
            about = replace(about, product="")
        finish = f"{about.how} {say('ticket_corners', radius=say.number(corner))}" if corner else about.how
        if run.variant == "mirrored":
            finish += f" {say('ticket_same_die')}"
        name = run.title if run.deck.key != run.boxed.key else say.of_role("part", f"cards-{run.variant}")
        order = Order(name, say.size(*card.size), BOTH_SIDES, say("ticket_cards", count=len(run.cards)), finish)
        sheets = one_to_a_page(run.cards, BLEED)
        about = replace(about, variant=run.variant, order=order, sheets=list(enumerate(sheets, 1)))
        yield self._file(about, [sheet.page for sheet in sheets])
        if run.variant == "normal":
            yield from self._dies(about, [(card, Die(run.cards[0].outline))], f"{folder_of(run.deck.key)}-cards")
        if sheet_name := self.context.options.press_sheet:
            imposition = Imposition(paper_named(sheet_name), "long", gutter=2 * BLEED, bleed=BLEED)
            sheets = impose(run.cards, imposition, run.title, self.context.lettering)
            how, title = say("finish_cards_imposed"), say("imposed_cards", title=run.title)
            order = order._replace(name=say("imposed_cards", title=name), finish=how)
            about = replace(about, path=about.path.replace(".pdf", "-imposed.pdf"), role="cards-imposed", title=title)
            about = replace(about, how=how, order=order, sheets=list(enumerate(sheets, 1)))
            yield self._file(about, [sheet.page for sheet in sheets])

    def booklet(self, boxed: BoxedProduct) -> Iterator[Output]:
        about = self._about(boxed, BOOKLET, BOOKLET)
        trimmed = boxed.booklet(self.context.paper.booklet_page)
        finish = f"{about.how} {self.say('ticket_sealed')}"
        order = Order(self.say("part_booklet"), self.say.size(*trimmed[0][:2]), BOTH_SIDES, "1", finish)
        pages = [with_bleed(page) for page in trimmed]
        yield self._file(replace(about, order=order, drawing=drawing_of(boxed, BOOKLET, self.context.paper)), pages)

    def pieces(self, boxed: BoxedProduct, batch: Batch) -> Iterator[Output]:
        say, product, first = self.say, boxed.product, batch.sets[0]
        stem = f"{folder_of(boxed.key)}-{batch.stem}"
        sheets = batch.sheets(product.theme.wash(product.brand.colour, 0.35))
        order = order_for(batch, sheets, say)
        about = Output(
            f"press/{stem}.pdf",
            batch.role,
            boxed.key,
            how=stock_of(batch, say),
            product=boxed.key,
            title=self.context.titled(boxed, order.name),
            order=order,
            drawing=None if first.title else drawing_of(boxed, batch.role, self.context.paper),
            sheets=list(enumerate(sheets, 1)) if first.title else (),
        )
        yield self._file(about, [sheet.page for sheet in sheets])
        dies = [(Box(0, 0, *page.trim.size), die) for page, _, die in sheets if die and page.trim]
        yield from self._dies(about, dies, stem)
        if first.kind == "sheet" and dies and dies[0][1].glue:
            yield self._varnish_mask(about, dies[0][0], dies[0][1].glue, stem)
        if batch.role == OUTER_BOX:
            base = boxed.outer_box(self.context.paper.booklet_page).base
            blanks = [board_die(tray) for tray in (base.lid, base)]
            size = "\n".join(say.size(*box.size) for box, _ in blanks)
            stock = say("finish_outer_box_board", thickness=say.number(base.board))
            order = Order(say("part_outer_box_board"), size, "0/0", order.quantity, stock)
            about = replace(about, title=self.context.title(boxed, "outer-box-board"))
            yield from self._dies(about, blanks, f"{stem}-board", order)

    def models(self, boxed: BoxedProduct) -> Iterator[Output]:
        say = self.say
        for solid in boxed.contents.solids:
            batches = [
                say("parts_batch", count=batch.pieces, colour=f"{batch.colour_name} ({batch.colour.hex})")
                for batch in solid.batches
            ]
            size = say.size(solid.width, solid.height, solid.thickness)
            count = str(solid.pieces)
            yield Output(
                f"press/{folder_of(boxed.key)}-block-{file_stem(solid.key)}.stl",
                "block-model",
                boxed.key,
                title=self.context.title(boxed, "block-model"),
                content=write_stl(solid),
                shape=solid.key,
                order=Order(solid.name, size, "–", count, say("finish_block_model", colours=say.listed(batches))),
                product=boxed.key,
            )

    def _about(self, boxed: BoxedProduct, role: str, part: str, deck: Deck | None = None) -> Output:
        owner = deck or boxed
        path = f"press/{folder_of(owner.key)}-{part}.pdf"
        how = self.say.of_role("finish", role)
        return Output(path, role, owner.key, title=self.context.title(owner, part), how=how, product=boxed.key)

    def _varnish_mask(self, art: Output, sheet: Box, flap: Box, stem: str) -> Output:
        """Black wherever varnish goes, which is everywhere but on the flap that is glued."""
        bare = flap.inset(-BLEED)._replace(width=flap.width + BLEED)
        page = Page(*sheet.size, (Path(rectangle(sheet.inset(-BLEED)), BLACK), Path(rectangle(bare), WHITE)))
        title, how = self.say("varnish_title", title=art.title), self.say("finish_varnish_mask")
        about = Output(f"press/{stem}-varnish.pdf", "varnish-mask", art.game, title=title, how=how, product=art.product)
        return self._file(about, [with_bleed(page)])

    def _dies(
        self, art: Output, dies: Sequence[tuple[Box, Die]], stem: str, order: Order | None = None
    ) -> Iterator[Output]:
        """Writes the dies as a PDF and as SVGs: one for each piece, or one for all if they are alike."""
        if not (dies := dies[:1] if len(set(dies)) == 1 else dies):
            return
        title, how = self.say("die_title", title=art.title), self.say("finish_die_line")
        about = Output(f"press/{stem}-die.pdf", "die-line", art.game, title=title, how=how, product=art.product)
        pages = [with_bleed(Page(*box.size, die_plates(die))) for box, die in dies]
        yield self._file(replace(about, order=order), pages)
        for number, (box, die) in enumerate(dies, 1):
            path = f"press/{stem}-die-{number}.svg" if len(dies) > 1 else f"press/{stem}-die.svg"
            yield replace(about, path=path, role="die-drawing", content=write_die_svg(die, box.inset(-BLEED), title))

    def _file(self, about: Output, pages: Sequence[Page]) -> Output:
        return press_file(self.context, about, pages, self.settings)
