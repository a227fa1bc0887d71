"""A product in its outer box."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property, partial

from deckgen.diagnostics import Finding
from deckgen.illustration.elements import HAIRLINE, scaled_into
from deckgen.illustration.figures import Captioned, fan
from deckgen.packaging.boxes.outer_art import SalesPitch, outer_box
from deckgen.packaging.boxes.outer_die import Tray
from deckgen.packaging.boxes.stacks import PLAY, Content, box_for, depth_of, packing
from deckgen.packaging.contents import OUTER_BOX, BoxContents, booklet_depth
from deckgen.scene.box_splits import largest_in
from deckgen.scene.component import Bulk
from deckgen.scene.items import Item, Page, Path, clipped
from deckgen.scene.paths import Box, rectangle
from deckgen.scene.pieces import PUNCHBOARD, PieceSet
from deckgen.scene.solid import MOST_PIECES

_CLIP = Bulk(20, 20, 12)  # in which a standee stands


class OuterBox:
    def __init__(self, boxed: BoxContents, booklet: Sequence[Page]) -> None:
        """Packs the box. The booklet is as printed, since its size depends on the paper. It may have no pages."""
        self.boxed, self._booklet, self._theme = boxed, booklet, boxed.product.theme
        self._pieces = sum(solid.pieces for solid in boxed.solids)
        self.contents = list(self._contents())
        given = Bulk(*boxed.spec.inside_mm) if boxed.spec.inside_mm else None
        self._misfit = self._why_not_in(given) if given else ""
        # The art is laid out on a box that fits, so that one fault gives one finding.
        self.base = Tray(given if given and not self._misfit else box_for(self.contents), boxed.spec.outer_board_mm)
        self.layers = packing(self.contents, *self.base.inside[:2]) or []

    @cached_property
    def part(self) -> PieceSet:
        boxed = self.boxed
        pitch = SalesPitch(
            boxed.product.spec.about, list(self._pictured()), boxed.packaging.not_included, boxed.product.version
        )
        return PieceSet(OUTER_BOX, outer_box(self._theme, boxed.matter, pitch, self.base), for_home=False)

    def findings(self) -> Iterator[Finding]:
        at = self.boxed.spec.place_of
        if self._pieces > MOST_PIECES:
            message = f"a box holds up to {MOST_PIECES:,} blocks, not {self._pieces:,}"
            yield Finding("does-not-fit", message, "Lower their `count`, or leave them out.", at("blocks"))
        if self._misfit:
            size = " x ".join(f"{side:g}" for side in self.boxed.spec.inside_mm or ())
            message = f"{self.boxed.product.title} does not fit a box of {size} mm: {self._misfit}"
            enough = ", ".join(f"{side:g}" for side in self.base.inside)
            yield Finding("does-not-fit", message, f"[{enough}] is enough; or leave `inside_mm` out.", at("inside_mm"))

    def _why_not_in(self, inside: Bulk) -> str:
        if (layers := packing(self.contents, inside.width, inside.height)) is None:
            largest = next(thing for thing in self.contents if packing([thing], inside.width, inside.height) is None)
            _, short, long = sorted(largest.bulk)
            return f"{largest.name} is {short:.4g} x {long:.4g} mm, and needs {PLAY:g} mm more on each side"
        needed = depth_of(layers) + PLAY
        return f"the contents stack {math.ceil(needed)} mm deep" if needed > inside.depth else ""

    def _contents(self) -> Iterator[Content]:
        boxed, say = self.boxed, self._theme.say
        if boxed.shares:
            yield Content(say("part_box"), boxed.tuck.outside, len(boxed.shares))
        for batch in boxed.batches:
            name, bulk = say.of_role("part", batch.role), batch.bulk
            if batch.punchboards:
                name = name if batch.role == PUNCHBOARD else say("ticket_board", name=name)
                bulk = Bulk(bulk.width + boxed.punchboard_play, bulk.height + boxed.punchboard_play, bulk.depth)
            elif title := batch.sets[0].title:
                name = say("ticket_named", part=name, name=title)
            yield Content(name, bulk, batch.copies)
        for each in boxed.every_piece:
            if made_up := each.made_up:
                yield Content(each.title or say.of_role("part", each.role), made_up, each.copies, is_shipped=False)
            elif each.kind == "standee":
                yield Content(say("ticket_clip"), _CLIP, each.copies)
        if self._pieces <= MOST_PIECES:
            for solid in boxed.solids:
                bulk = Bulk(solid.width, solid.height, solid.thickness)
                yield Content(solid.name, bulk, solid.pieces)
        if (pages := self._booklet) and not boxed.tuck_holds_booklet:
            yield Content(say("part_booklet"), Bulk(*pages[0][:2], booklet_depth(pages)), is_on_top=True)

    def _pictured(self) -> Iterator[Captioned]:
        boxed, say = self.boxed, self._theme.say
        for deck in (*boxed.product.decks, *boxed.product.piece_decks):
            yield from deck.pictured()
        if count := boxed.card_count(mirrored=True):
            deck = next(deck for deck in boxed.product.decks if deck.cards(True))
            faces = [card.front for card in deck.cards(True)[:3]]
            yield Captioned(partial(fan, deck.theme, faces), say("contents_mirrored", count=count))
        if self._booklet:
            yield Captioned(self._booklet_cover, say("contents_booklet"))

    def _booklet_cover(self, box: Box) -> list[Item]:
        page = Box(0, 0, *self._booklet[0][:2])
        shown = largest_in(box, page)
        cover = scaled_into([clipped(self._booklet[0].items, rectangle(page))], page, shown)
        return [cover, Path(rectangle(shown), stroke=self._theme.ink, width=HAIRLINE)]
