"""The `press` target: one PDF/X file for each component, a job ticket, and a zip of them all."""

import io
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from deckgen.build.context import CardRun, Context
from deckgen.build.outputs import Job, Output, folder_of
from deckgen.build.pieces import BOOKLET
from deckgen.build.targets.prepress import colour_findings, press_file
from deckgen.build.targets.ticket import Order, ticket_page
from deckgen.files import sha256
from deckgen.paper.export.pdfx import FLAVOURS, PressSettings
from deckgen.paper.sheets.imposing import Imposition, impose, one_to_a_page, with_bleed
from deckgen.paper.sheets.marks import die_lines
from deckgen.paper.sheets.pieces import punchboard
from deckgen.paper.sizes import paper_named
from deckgen.project import AnyGame
from deckgen.scene.component import BLEED, KitPart
from deckgen.scene.items import Page
from deckgen.scene.paths import Box
from deckgen.spec.shared_keys import DEFAULT_INK_LIMIT


def press_jobs(context: Context) -> Iterator[Job]:
    press = _Press(context)
    for run in context.runs:
        yield Job(run.title, partial(press.cards, run))
    for game, role in context.pieces:
        if role == BOOKLET:
            yield Job(context.title(game, role), partial(press.booklet, game))
        elif (part := context.kit_part(game, role)) and part.for_press:
            yield Job(context.title(game, role), partial(press.kit, game, part))
    yield Job(context.say("ticket_title"), press.ticket_and_zip)


class _Press:
    def __init__(self, context: Context) -> None:
        self.context, self.say = context, context.say
        self.settings = PressSettings(context.options.pdfx, context.inks(DEFAULT_INK_LIMIT))
        self.files: dict[str, bytes] = {}
        self.orders: list[Order] = []
        self.colour_findings = list(colour_findings(context, self.settings.inks))

    def cards(self, run: CardRun) -> Iterator[Output]:
        name, quantity = (
            f"{folder_of(run.game.key)}-cards-{run.variant}",
            self.say("ticket_cards", count=len(run.cards)),
        )
        versions = {"cards": (name, run.title, one_to_a_page(run.cards, BLEED))}
        if sheet_name := self.context.options.press_sheet:
            imposition = Imposition(paper_named(sheet_name), "long", gutter=2 * BLEED, bleed=BLEED)
            imposed = impose(run.cards, imposition, run.title, self.context.lettering)
            versions["cards-imposed"] = f"{name}-imposed", self.say("imposed_cards", title=run.title), imposed
        for role, (stem, title, sheets) in versions.items():
            about = Output(stem, b"", role, run.game.key, run.variant, title, sheets=list(enumerate(sheets, 1)))
            yield self._file(about, [sheet.page for sheet in sheets], run.cards[0].box, 2, quantity)

    def booklet(self, game: AnyGame) -> Iterator[Output]:
        size = self.context.paper.booklet_page
        pages = self.context.project.booklet(game, size)
        about = Output(
            f"{folder_of(game.key)}-booklet",
            b"",
            "booklet",
            game.key,
            title=self.context.title(game, "booklet"),
            drawing=self.context.drawing(game, BOOKLET),
        )
        yield self._file(about, [with_bleed(page) for page in pages], Box(0, 0, *size), 2, "1")

    def kit(self, game: AnyGame, part: KitPart) -> Iterator[Output]:
        pieces = [punchboard(part.components, part.punchboard)] if part.punchboard else part.components
        stem, title, first = f"{folder_of(game.key)}-{part.role}", self.context.title(game, part.role), pieces[0]
        pages = [sheet.page for sheet in one_to_a_page(pieces, BLEED)]
        yield self._file(
            Output(stem, b"", part.role, game.key, title=title, drawing=self.context.drawing(game, part.role)),
            pages,
            first.box,
            2 if first.back else 1,
            str(first.count) if len(pieces) == 1 else self.say("ticket_each", count=first.count),
        )
        if dies := [
            with_bleed(Page(p.width, p.height, tuple(die_lines(p.die, over_art=False)))) for p in pieces if p.die
        ]:
            about = Output(f"{stem}-die", b"", "die-line", game.key, title=self.say("die_title", title=title))
            yield self._file(about, dies, first.box, 1, "–")

    def ticket_and_zip(self) -> Iterator[Output]:
        inks, title = self.settings.inks, self.say("ticket_title")
        colour = self.say(
            "ticket_colour",
            standard=FLAVOURS[self.settings.flavour][0],
            condition=inks.description,
            ink=inks.ink_limit,
            bleed=self.say.number(BLEED),
        )
        page = with_bleed(ticket_page(self.orders, colour, self.context.paper.office_size, self.context.lettering))
        about = Output("press/job-ticket.pdf", b"", "job-ticket", title=title, how=self.say("how_ticket"))
        ticket = press_file(self.context, about, [page], self.settings)
        self.files["job-ticket.pdf"] = ticket.content
        about = Output("press/print-job.zip", b"", "press-zip", title=self.say("zip_title"), how=self.say("how_zip"))
        yield replace(about, content=self._zip(), findings=self.colour_findings)
        yield ticket

    def _file(self, about: Output, pages: Sequence[Page], trim: Box, sides: int, quantity: str) -> Output:
        name, finish = f"{about.path}.pdf", self.context.words_for("finish", about.role)
        made = press_file(self.context, replace(about, path=f"press/{name}", how=finish), pages, self.settings)
        self.files[name] = made.content
        self.orders.append(Order(name, trim, len(pages), sides, quantity, finish, sha256(made.content)))
        return made

    def _zip(self) -> bytes:
        output, date = io.BytesIO(), self.context.date
        stamp = (min(max(date.year, 1980), 2107), date.month, date.day, date.hour, date.minute, date.second)
        with zipfile.ZipFile(output, "w") as archive:
            for name, content in self.files.items():
                member = zipfile.ZipInfo(name, stamp)
                member.create_system, member.external_attr = 3, 0o644 << 16  # the same bytes on every system
                archive.writestr(member, content, zipfile.ZIP_DEFLATED, 1)
        return output.getvalue()
