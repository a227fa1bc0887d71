"""The job ticket, which tells a factory what to make of its files, and the zip that holds them all."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, groupby, starmap
from pathlib import PurePosixPath

from deckgen.diagnostics.words import capitalised
from deckgen.export.pdf.pdfx import FLAVOURS, PressSettings
from deckgen.files.destination import sha256
from deckgen.files.zips import write_zip
from deckgen.jobs.outputs import ContentOf, Output, folder_of
from deckgen.packaging.boxed import BoxedProduct
from deckgen.packaging.boxes.outer_die import TURN_IN, closed
from deckgen.packaging.boxes.stacks import Layer
from deckgen.packaging.contents import BoxContents
from deckgen.packaging.outer_fit import OuterBox
from deckgen.paper.booklets.forms import BOLD, PLAIN, Form
from deckgen.paper.sheets.imposition import with_bleed
from deckgen.scene.component import BLEED
from deckgen.scene.items import Page
from deckgen.scene.story import Strip
from deckgen.targets.context import Context
from deckgen.targets.press.prepress import colour_findings, press_file

_COLUMNS = {"file": 19, "trim": 15, "pages": 6.5, "sides": 8.5, "quantity": 10, "finish": 48}  # shares of the width
_FACT = (22, 78)


def tickets_and_zips(
    context: Context, settings: PressSettings, files: Sequence[Output], content_of: ContentOf
) -> Iterator[Output]:
    """Makes a ticket and a zip for each game, and one of each for all of them together."""
    say = context.say
    writer = _Ticket(context, settings, content_of)

    def ticket(about: Output, pages: Sequence[Page]) -> Output:
        return press_file(context, replace(about, how=say("how_ticket")), list(map(with_bleed, pages)), settings)

    def zipped(about: Output, members: Sequence[Output]) -> Output:
        content = write_zip(((_name(file), content_of(file)) for file in members), context.date)
        return replace(about, content=content)

    tickets: list[Output] = []
    zips: list[tuple[Output, list[Output]]] = []
    every_page: list[Page] = []
    for key, boxed in context.project.boxed.items():
        if of_job := [file for file in files if file.product == key]:
            pages = writer.for_job(boxed, of_job)
            stem = f"press/{folder_of(key)}"
            title = context.title(boxed, "job-ticket")
            tickets.append(ticket(Output(f"{stem}-job-ticket.pdf", "job-ticket", key, title=title), pages))
            title, how = context.title(boxed, "job-zip"), say("how_zip")
            about = Output(f"{stem}-print-job.zip", "job-zip", key, title=title, how=how)
            zips.append((about, [tickets[-1], *of_job]))
            every_page += pages
    overview = writer.overview(tickets, [file for file in files if not file.product])
    whole = ticket(Output("press/job-ticket.pdf", "job-ticket", title=say("ticket_title")), overview + every_page)
    about = Output("press/print-job.zip", "press-zip", title=say("zip_title"), how=say("how_whole_zip"))
    yield zipped(replace(about, findings=list(colour_findings(context, settings.inks))), [whole, *tickets, *files])
    yield whole
    yield from starmap(zipped, zips)
    yield from tickets


class _Ticket:
    def __init__(self, context: Context, settings: PressSettings, content_of: ContentOf) -> None:
        self._content_of = content_of
        self._context, self._settings, self._say = context, settings, context.say
        self._form = Form(context.lettering.setter, context.paper.office_size)

    def overview(self, tickets: Sequence[Output], extras: Sequence[Output]) -> list[Page]:
        """Lists the jobs' tickets, and the `extras` that belong to no job."""
        say, form = self._say, self._form
        strips = [form.heading(say("ticket_title"), 20), form.paragraph(say("ticket_jobs", count=len(tickets)), BOLD)]
        strips += (self._fact(file.title, _name(file), [self._checksum(file)]) for file in tickets)
        if extras:
            strips += form.heading(say("ticket_extras_heading")), form.paragraph(say("ticket_extras"))
            strips += (self._fact(file.title, _name(file), [self._checksum(file)]) for file in extras)
        return self._pages(say("ticket_title"), strips)

    def for_job(self, boxed: BoxedProduct, files: Sequence[Output]) -> list[Page]:
        contents = boxed.contents
        context, say, form = self._context, self._say, self._form
        title = say("ticket_for", game=boxed.title)
        is_whole = all(map(context.selection.has_all_of, (boxed.key, *(deck.key for deck in boxed.product.decks))))
        packed = boxed.outer_box(context.paper.booklet_page) if contents.has_outer_box else None
        strips = [form.heading(title, 20), *self._job(contents, is_whole), *self._components(files)]
        if (contents.shares or packed) and is_whole:
            strips += form.heading(say("ticket_boxes")), *self._boxes(contents, packed)
            strips += form.heading(say("ticket_packing")), *self._packing(contents, packed)
        strips += form.heading(say("ticket_files")), *self._files()
        return self._pages(title, strips)

    def _job(self, contents: BoxContents, is_whole: bool) -> Iterator[Strip]:
        context, say, publisher = self._context, self._say, self._context.project.theme.publisher
        if not is_whole:
            yield self._form.paragraph(say("ticket_reprint"), BOLD)
        who = say("list_separator").join(filter(None, (publisher.name, *publisher.address, publisher.url)))
        blank, marks = say("ticket_blank"), say("ticket_marks", count=len(publisher.marks))
        barcode = say("ticket_barcode", number=contents.barcode) if contents.barcode else say("ticket_no_barcode")
        version: list[str] = [say("ticket_version", digest=context.project.digest[:8], language=context.language)]
        version[:0] = [f"{contents.product.version}."] if contents.product.version else []
        if context.date:
            version.append(say("ticket_date", date=context.date.date()))
        yield self._fact(say("ticket_publisher"), " ".join(who.split()) or blank)
        yield self._fact(say("ticket_copies"), str(contents.spec.copies or blank))
        yield self._fact(say("ticket_delivery"), blank)
        yield self._fact(say("ticket_edition"), " ".join(version))
        yield self._fact(say("ticket_markings"), f"{barcode} {marks}")
        yield self._fact(say("ticket_notes"), contents.spec.notes or say("ticket_no_notes"))

    def _components(self, files: Sequence[Output]) -> Iterator[Strip]:
        """Tabulates the orders. A file that orders nothing is a die, and stands under the one before it."""
        say, form, shares = self._say, self._form, list(_COLUMNS.values())
        yield form.heading(say("ticket_components"))
        yield form.paragraph(say("ticket_note"))._replace(keep_with_next=True)
        yield form.row([(say(f"ticket_{name}"), BOLD) for name in _COLUMNS], shares)._replace(keep_with_next=True)
        starts = [index for index, file in enumerate(files) if file.order]
        for start, end in zip(starts, [*starts[1:], None]):
            order, pages = files[start].order, str(files[start].pages or "–")
            assert order
            cells = [(words, PLAIN) for words in (order.size, pages, order.colours, order.quantity, order.finish)]
            listed = [f"{_name(file)}  ·  {self._checksum(file)}" for file in files[start:end]]
            yield form.row([(capitalised(order.name), BOLD), *cells], shares, listed)

    def _boxes(self, contents: BoxContents, packed: OuterBox | None) -> Iterator[Strip]:
        say = self._say
        if contents.shares:
            yield self._tuck_box(contents)
        if packed:
            box = say("ticket_outer_box", size=say.size(*closed(packed.base)), turn_in=say.number(TURN_IN))
            yield self._fact(say("part_outer_box"), box)
            for name, tray in (("ticket_lid", packed.base.lid), ("ticket_base", packed.base)):
                sizes = say("ticket_tray", outside=say.size(*tray.outside), inside=say.size(*tray.inside))
                yield self._fact(say(name), sizes)

    def _tuck_box(self, contents: BoxContents) -> Strip:
        say, tuck = self._say, contents.tuck
        inside = say.size(*(round(side, 1) for side in contents.tuck_inside))
        outside = say.size(*(round(side, 1) for side in tuck.outside))
        box = say("ticket_tuck_box", inside=inside, outside=outside, thickness=say.number(tuck.board))
        card = say("ticket_card_thickness", thickness=say.number(contents.card_thickness))
        sleeves = f" {say('ticket_sleeved')}" if contents.is_sleeved else ""
        return self._fact(say("part_box"), f"{box} {card}{sleeves}")

    def _packing(self, contents: BoxContents, packed: OuterBox | None) -> Iterator[Strip]:
        say = self._say
        for is_mirrored in (False, True):
            alike = [(n, share) for n, share in enumerate(contents.shares, 1) if share.is_mirrored == is_mirrored]
            for (number, share), last in zip(alike, accumulate(share.cards for _, share in alike)):
                cards = say("part_cards_mirrored" if is_mirrored else "part_cards_normal")
                words = say("ticket_share", cards=cards, first=last - share.cards + 1, last=last)
                yield self._fact(say("ticket_tuck_number", number=number), words)
        if contents.tuck_holds_booklet:
            yield self._form.paragraph(say("ticket_booklet_in_tuck"))
        for number, counts in enumerate(_as_shipped(packed.layers) if packed else (), 1):
            listed = [say("ticket_item", name=name, count=count) for name, count in counts.items()]
            yield self._fact(say("ticket_layer", number=number), say("list_separator").join(listed))
        yield self._form.paragraph(say("ticket_assembly" if packed else "ticket_assembly_tuck"))
        if contents.packaging.not_included:
            yield self._form.paragraph(contents.packaging.not_included)

    def _checksum(self, file: Output) -> str:
        return f"SHA-256 {sha256(self._content_of(file))}"

    def _files(self) -> Iterator[Strip]:
        say, inks, standard = self._say, self._settings.inks, FLAVOURS[self._settings.flavour][0]
        colour = say(
            "ticket_colour", standard=standard, condition=inks.description, ink=inks.ink_limit, bleed=say.number(BLEED)
        )
        for words in (colour, *say("ticket_reading").split("\n"), say("ticket_tolerances")):
            yield self._form.paragraph(words)

    def _fact(self, label: str, words: str, below: Sequence[str] = ()) -> Strip:
        return self._form.row([(capitalised(label), BOLD), (words, PLAIN)], _FACT, below)

    def _pages(self, title: str, strips: Sequence[Strip]) -> list[Page]:
        return self._form.pages(
            strips, lambda number, pages: self._say("ticket_page", title=title, number=number, pages=pages)
        )


def _as_shipped(layers: Sequence[Layer]) -> Iterator[Counter[str]]:
    """Counts what is shipped in each layer. Layers of the same things count as one."""
    names = ([place.content.name for place in layer if place.content.is_shipped] for layer in layers)
    for _, alike in groupby(filter(None, names), set):
        yield Counter(name for layer in alike for name in layer)


def _name(file: Output) -> str:
    return PurePosixPath(file.path).name
