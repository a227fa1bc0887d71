"""What the job ticket orders for a batch of pieces."""

from collections.abc import Iterator, Sequence

from deckgen.i18n.wording import Wording
from deckgen.jobs.outputs import Order
from deckgen.packaging.batches import Batch
from deckgen.paper.sheets.imposition import Sheet
from deckgen.paper.sheets.wraps import WRAP
from deckgen.scene.pieces import PieceSet

BOTH_SIDES, ONE_SIDE = "4/4", "4/0"
_THINNEST_GREYBOARD = 1


def order_for(batch: Batch, sheets: Sequence[Sheet], say: Wording) -> Order:
    first = batch.sets[0]
    sizes = dict.fromkeys(say.size(*sheet.page.trim.size) for sheet in sheets if sheet.page.trim)
    has_backs = any(piece.back for each in batch.sets for piece in each.as_printed)
    several = len(batch.punchboards) if batch.punchboards else len(first.components)
    each = 1 if batch.punchboards else first.components[0].count
    name = say.of_role("part", batch.role)
    return Order(
        say("ticket_named", part=name, name=first.title) if first.title and not batch.punchboards else name,
        "\n".join(sizes),
        BOTH_SIDES if has_backs and not batch.is_wrapped else ONE_SIDE,
        str(each) if several == 1 else say("ticket_each", count=each),
        " ".join([stock_of(batch, say), *_particulars(batch, say)]),
    )


def stock_of(batch: Batch, say: Wording) -> str:
    first = batch.sets[0]
    if not first.title or first.kind == "board":
        return say.of_role("finish", batch.role)
    if any(each.is_tube for each in batch.sets):
        return say("finish_folding")
    return say("finish_lined" if first.thickness >= _THINNEST_GREYBOARD else "finish_card")


def _particulars(batch: Batch, say: Wording) -> Iterator[str]:
    first = batch.sets[0]
    if first.title or first.kind == "board":
        yield say("ticket_thickness", thickness=say.number(first.thickness))
    if batch.punchboards and first.title:
        yield say("ticket_nested", pieces=say.listed([_counted(each, say) for each in batch.sets]))
    elif batch.punchboards:
        size = say.size(*first.as_printed[0].box.size)
        yield say("ticket_punched", count=first.copies, size=size, boards=len(batch.punchboards))
    if clips := sum(each.copies for each in batch.sets if each.kind == "standee" and not each.is_tube):
        yield say("ticket_clips", count=clips)
    if first.kind == "board":
        size = say.size(*first.components[0].box.size)
        yield say("ticket_wrapped", size=size, wrap=say.number(WRAP)) if batch.is_wrapped else say("ticket_flush")
        across, down = first.panels
        folded = say.size(*batch.bulk[:2])
        yield say("ticket_panels", across=across, down=down, size=folded) if across * down > 1 else say("ticket_flat")


def _counted(pieces: PieceSet, say: Wording) -> str:
    return say("ticket_set", name=pieces.title, count=pieces.copies, size=say.size(*pieces.as_printed[0].box.size))
