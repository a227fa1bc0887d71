"""The `print-and-play` target: for each game, one PDF with a cover, a guide to printing, the rules and every piece."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deckgen.diagnostics.words import capitalised
from deckgen.illustration.brand import cover
from deckgen.jobs.options import home_imposition
from deckgen.jobs.outputs import Job, Output, folder_of
from deckgen.packaging.boxed import BoxedProduct
from deckgen.paper.booklets.forms import BOLD, PLAIN, Form
from deckgen.paper.booklets.signatures import in_reading_order
from deckgen.paper.sheets.grid import sides_of
from deckgen.paper.sheets.imposition import Sheet, impose
from deckgen.paper.sheets.piece_sheets import PieceSheets
from deckgen.product.product import BOOKLET
from deckgen.scene.items import Page, clipped
from deckgen.scene.notes import findings_in
from deckgen.scene.paths import Box, rectangle
from deckgen.targets.context import Context
from deckgen.targets.kits import home_kits

_ROLE = "print-and-play"
_COLUMNS = {"part": 22, "pages": 11, "stock": 17, "how": 50}  # shares of the width
_COVER_MARGIN = 8


class _Part(NamedTuple):
    name: str
    sheets: Sequence[Sheet]
    sides: int
    stock: str
    how: str


def print_and_play_jobs(context: Context) -> Iterator[Job]:
    for boxed in context.project.boxed.values():
        owners = (*(run.boxed for run in context.runs), *(owner for owner, _ in context.pieces), *context.piece_sets)
        if boxed in owners:
            yield Job(context.title(boxed, _ROLE), partial(_file, context, boxed))


def _file(context: Context, boxed: BoxedProduct) -> Iterator[Output]:
    say, paper = context.say, context.paper
    title = context.title(boxed, _ROLE)
    parts = list(_parts(context, boxed))
    sides = max((part.sides for part in parts), default=1)
    guide_pages = len(_guide(context, boxed, parts, _starts(parts, 2, sides)))  # which move those that it lists
    guide = _guide(context, boxed, parts, _starts(parts, 1 + guide_pages, sides))
    pages = [_cover(context, boxed, title), guide[0]._replace(bookmarks=(say("pnp_guide"),)), *guide[1:]]
    listed: list[tuple[int, Sheet]] = []
    for part, start in zip(parts, _starts(parts, len(pages), sides)):
        pages += [Page(*paper, ())] * (start - 1 - len(pages))
        first, *rest = (sheet.page for sheet in part.sheets)
        pages += first._replace(bookmarks=(part.name, *first.bookmarks)), *rest
        listed += enumerate(part.sheets, start)
    yield Output(
        f"{_ROLE}/{folder_of(boxed.key)}.pdf",
        _ROLE,
        boxed.key,
        title=title,
        how=say("how_print_and_play"),
        content=context.pdf(pages, title),
        sheets=listed,
        pages=len(pages),
        findings=findings_in(pages),
    )


def _starts(parts: Sequence[_Part], pages_before: int, sides: int) -> list[int]:
    """Gives each part's first page. If any is printed on both sides, each starts on a front."""
    starts = []
    for part in parts:
        starts.append(math.ceil(pages_before / sides) * sides + 1)
        pages_before = starts[-1] - 1 + len(part.sheets)
    return starts


def _parts(context: Context, boxed: BoxedProduct) -> Iterator[_Part]:
    say, imposition = context.say, home_imposition(context.options)
    paper, card = say("pnp_paper"), say("pnp_card")
    if (boxed, BOOKLET) in context.pieces:
        pages = in_reading_order(boxed.booklet(context.paper.booklet_page, multiple=1), context.paper)
        yield _Part(say("rules"), list(map(Sheet, pages)), 1, paper, say("pnp_rules"))
    for run in context.runs:
        if run.boxed is boxed and (run.variant == "normal" or boxed.contents.spec.mirrored_cards):
            sheets = impose(run.cards, imposition, run.title, context.lettering)
            name: str = say("contents_deck", count=len(run.cards), name=run.deck.title)
            name = name if run.variant == "normal" else say("contents_mirrored", count=len(run.cards))
            sides = sides_of(imposition.duplex)
            yield _Part(name, sheets, sides, card, say(f"how_cards_{imposition.duplex}"))
    for kit in home_kits(context):
        if kit.boxed is boxed:
            laid_out = PieceSheets(kit.sets, imposition, kit.about.title, context.lettering)
            sheets = [sheet if kit.is_listed else Sheet(sheet.page) for sheet in laid_out.sheets()]
            name = say.listed([each.title or say.of_role("part", each.role) for each in kit.sets])
            stock = paper if kit.sets[0].thickness < 0.2 else card
            yield _Part(capitalised(name), sheets, laid_out.sides, stock, kit.described(laid_out, context).how)


def _cover(context: Context, boxed: BoxedProduct, title: str) -> Page:
    product, box = boxed.product, Box(0, 0, *context.paper).inset(_COVER_MARGIN)
    subtitle = context.say("pnp_cover")
    subtitle = context.say("versioned", title=subtitle, version=product.version) if product.version else subtitle
    drawn = clipped(cover(product.theme, product.brand, box, subtitle), rectangle(box, 4))
    return Page(*context.paper, (drawn,), (title,))


def _guide(context: Context, boxed: BoxedProduct, parts: Sequence[_Part], starts: Sequence[int]) -> list[Page]:
    say, form, shares = context.say, Form(context.lettering.setter, context.paper), list(_COLUMNS.values())
    strips = [
        form.heading(say("pnp_guide"), 20),
        form.paragraph(say("pnp_note", paper=context.paper.name)),
        form.row([(say(f"pnp_{name}"), BOLD) for name in _COLUMNS], shares)._replace(space_before=4),
    ]
    for part, start in zip(parts, starts):
        last = start + len(part.sheets) - 1
        sheets = say("index_sheets", count=math.ceil(len(part.sheets) / part.sides), paper=part.stock)
        stock = sheets + say("list_separator") + say("index_both_sides" if part.sides > 1 else "index_one_side")
        cells = f"{start}–{last}" if last > start else str(start), stock, part.how
        strips.append(form.row([(part.name, BOLD), *((words, PLAIN) for words in cells)], shares))
    needs = [say("index_home_tools"), boxed.contents.packaging.also_needed]
    strips += form.heading(say("index_also_needed")), *(form.paragraph(need) for need in needs if need)
    strips += [form.paragraph(warning, BOLD)] if (warning := boxed.contents.matter.warning) else []
    return form.pages(strips, lambda *_: context.title(boxed, _ROLE))
