"""Print-on-demand targets, each described by a preset in YAML."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from deckgen.diagnostics import DeckgenError, Finding
from deckgen.export.inks.separation import Separation
from deckgen.export.pdf.pdfx import PressSettings
from deckgen.export.raster import png_pages
from deckgen.files.names import file_stem, in_plain_letters
from deckgen.jobs.outputs import Job, Output, padded
from deckgen.paper.sheets.imposition import Sheet, one_to_a_page, quarter_turned
from deckgen.scene.component import Component
from deckgen.scene.items import MM_PER_INCH, Symbol
from deckgen.spec.keys.shared import VendorSpec
from deckgen.targets.context import CardRun, Context
from deckgen.targets.press.prepress import colour_findings, press_file, separation

_SAME_SIZE = 0.071  # 0.05 mm each way


class _VendorSize(NamedTuple):
    """How a run's cards go into one of the vendor's decks."""

    product: str  # the deck's name, if the preset gives one
    is_turned: bool


def vendor_jobs(key: str, preset: VendorSpec, context: Context) -> Iterator[Job]:
    folder = file_stem(key)
    inks = separation(context, preset.ink_limit, preset.condition) if preset.delivers == "pdf" else None
    warnings = list(colour_findings(context, inks)) if inks else []
    lines: list[str] = []
    for run in context.runs:
        fit = _fit(key, preset, run)
        lines += _order_lines(context, preset, run, fit)
        if inks:
            yield Job(run.title, partial(_pdf, context, preset, folder, run, fit, inks))
        else:
            yield Job(run.title, partial(_images, context, preset, folder, run, fit))
    if names := [each.title for sets in context.piece_sets.values() for each in sets]:
        lines.append(context.say("upload_no_pieces", names=context.say.listed(names)))
    vendor = key if preset.name is None else preset.name
    note = "\n".join([preset.note, *lines, ""]) if lines else preset.note
    yield upload_note(context, folder, vendor, note, warnings)


def _fit(key: str, preset: VendorSpec, run: CardRun) -> _VendorSize:
    """Finds the vendor's deck for cards of this size, either way round. Raises if there is none."""
    card = run.cards[0].box
    offered = {size.card_mm: size.name for size in preset.sizes}
    offered = {preset.card_mm: ""} | offered if preset.card_mm else offered
    if not offered:
        return _VendorSize("", is_turned=False)
    for is_turned, wanted in ((False, card.size), (True, card.size[::-1])):
        for size, product in offered.items():
            if math.dist(size, wanted) < _SAME_SIZE:
                return _VendorSize(product, is_turned)
    sizes = " or ".join(f"{width:g} x {height:g}" for width, height in offered)
    raise DeckgenError(
        f"The {key} preset is for cards of {sizes} mm, not {card.width:g} x {card.height:g}. "
        f"Change the size of {run.deck.title}, leave it out with --only, or add a preset under `vendors`."
    )


def _order_lines(context: Context, preset: VendorSpec, run: CardRun, fit: _VendorSize) -> Iterator[str]:
    """Which of the vendor's decks to order, and whether the cards have been turned for it."""
    if fit.product:
        page = _pages(run.cards[:1], preset, fit)[0].page
        inches = [page.width / MM_PER_INCH, page.height / MM_PER_INCH]
        size, unit = (inches, "in") if preset.delivers == "pdf" else ([round(n * preset.dpi) for n in inches], "px")
        yield context.say("upload_size", name=run.name, product=fit.product, size=context.say.size(*size), unit=unit)
    if fit.is_turned:
        yield context.say("upload_turned", name=run.name)


def upload_note(context: Context, folder: str, vendor: str, note: str, findings: Sequence[Finding] = ()) -> Job:
    title = context.say("upload_title", vendor=vendor)
    about = Output(f"{folder}/UPLOAD.txt", "upload-note", title=title, how=note, findings=findings)
    return Job(title, lambda: [replace(about, content=f"{title}\n\n{note}".encode())])


def piles(cards: Sequence[Component]) -> dict[str, list[Component]]:
    """The cards that are shuffled together, whatever their backs, by a name that is safe for a file."""
    by_group: dict[tuple[str, str], list[Component]] = {}
    for card in cards:
        by_group.setdefault((card.kind, card.group), []).append(card)
    return {
        _numbered(number, len(by_group), "-".join(dict.fromkeys(names))): pile
        for number, (names, pile) in enumerate(by_group.items(), 1)
    }


def share_a_back(cards: Sequence[Component]) -> bool:
    return len({card.back for card in cards}) == 1


def _numbered(number: int, of: int, name: str) -> str:
    """A name for a file, which its number makes unique."""
    return f"{padded(number, of)}-{in_plain_letters(name)}".rstrip("-")


def _pages(cards: Sequence[Component], preset: VendorSpec, fit: _VendorSize) -> list[Sheet]:
    sheets = one_to_a_page(cards, preset.bleed_mm, preset.first == "back")
    return list(map(quarter_turned, sheets)) if fit.is_turned else sheets


def _pdf(
    context: Context, preset: VendorSpec, folder: str, run: CardRun, fit: _VendorSize, inks: Separation
) -> Iterator[Output]:
    sheets = _pages(run.cards, preset, fit)
    about = run.output(f"{folder}/{run.name}.pdf", list(enumerate(sheets, 1)))
    pages = [sheet.page for sheet in sheets]
    yield press_file(context, about, pages, PressSettings(preset.pdfx, inks), preset.bleed_mm)


def _images(context: Context, preset: VendorSpec, folder: str, run: CardRun, fit: _VendorSize) -> Iterator[Output]:
    names = {card.id: _numbered(number, len(run.cards), card.id) for number, card in enumerate(run.cards, 1)}
    files: dict[str, list[Sheet]] = {}
    for pile, cards in piles(run.cards).items():
        inside = f"{pile}/" if preset.backs == "shared" else ""
        has_one_back = preset.backs == "shared" and share_a_back(cards)
        for sheet in _pages(cards, preset, fit):
            card, side, _ = sheet.placements[0]
            if has_one_back:
                file = names[card.id] if side == "front" else "back"
            else:
                file = f"{side}s/{names[card.id]}-{side}"
            files.setdefault(f"{inside}{file}.png", []).append(sheet)

    def face(sheet: Sheet) -> tuple[str, Symbol | None]:
        card, side, _ = sheet.placements[0]
        return side, card.front if side == "front" else card.back

    pages = {face(sheets[0]): sheets[0].page for sheets in files.values()}
    images = dict(zip(pages, png_pages(context.pdf(list(pages.values()), run.title, preset.dpi), preset.dpi)))
    for name, sheets in files.items():
        yield run.output(f"{folder}/{run.name}/{name}", [(1, sheet) for sheet in sheets], images[face(sheets[0])])
