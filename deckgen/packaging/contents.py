"""Which cards and pieces a product has, and its tuck boxes."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from deckgen.diagnostics import Finding
from deckgen.illustration.stamps import stamped
from deckgen.packaging.batches import Batch, batches_of, usual_punchboard
from deckgen.packaging.boxes.outer_die import Tray
from deckgen.packaging.boxes.small_print import BoxMatter
from deckgen.packaging.boxes.stacks import PLAY
from deckgen.packaging.boxes.tuck_art import tuck_box
from deckgen.packaging.boxes.tuck_die import TuckNet, tuck_net
from deckgen.product.extras import HasSolids
from deckgen.product.game import AnyProduct
from deckgen.product.product import BOOKLET
from deckgen.scene.component import Bulk
from deckgen.scene.geometry import hull
from deckgen.scene.items import Page
from deckgen.scene.paths import Box
from deckgen.scene.pieces import PieceSet
from deckgen.spec.keys.ean import ean_digits

TUCK_BOX, OUTER_BOX = "box", "outer-box"
_SMALLER_THAN_THE_LID = 15.0
_PAGE, _STAPLE = 0.06, 0.8  # make up a booklet's thickness
_CARD_PLAY, _SLEEVE = 1.5, 3.5
_THINNEST, _THICKEST = 12.0, 45.0  # a thicker deck is shared between several tuck boxes


class TuckShare(NamedTuple):
    """What goes in one tuck box."""

    cards: int
    is_mirrored: bool


class BoxContents:
    def __init__(self, product: AnyProduct, card_thickness: float, booklet: Callable[[], Sequence[Page]]) -> None:
        self._booklet = booklet
        self.product = product
        self.card_thickness = card_thickness
        self.spec = product.spec.product
        self.packaging = product.packaging()
        self.barcode = ean_digits(self.spec.barcode or product.theme.publisher.barcode or "")
        warning = product.theme.say("warning") if product.has_small_parts else ""
        self.matter = BoxMatter(product.brand, warning, self.barcode)
        self.solids = product.solids() if isinstance(product, HasSolids) and self.spec.blocks else ()
        self.pieces = [
            each._replace(components=stamped(each.components, product.stamp, product.theme))
            for each in product.pieces()
        ]
        cards = [deck.theme.card for deck in product.decks] or [product.theme.card]
        self.card = _holding_all(cards)
        self._theme = product.theme.for_cards(self.card)

    @cached_property
    def every_piece(self) -> Sequence[PieceSet]:
        """Its own pieces, and a designer's."""
        return [*self.pieces, *(deck.piece_set() for deck in self.product.piece_decks if deck.cards(False))]

    @cached_property
    def batches(self) -> Sequence[Batch]:
        return list(batches_of(self.every_piece, self.largest_punchboard))

    @property
    def largest_punchboard(self) -> Box:
        if not self.spec.inside_mm:
            return usual_punchboard(self.every_piece)
        return Box(0, 0, *sorted(self.spec.inside_mm[:2])).inset(PLAY + self.punchboard_play / 2)

    @property
    def punchboard_play(self) -> float:
        """What a punchboard needs besides the usual play, to be as much smaller than the lid as factories ask."""
        lid = Tray(Bulk(2 * PLAY, 0, 0), self.spec.outer_board_mm).lid
        return max(0, _SMALLER_THAN_THE_LID - lid.outside.width)

    def card_count(self, mirrored: bool) -> int:
        """Counts the cards that go in the box."""
        is_in = self.spec.mirrored_cards or not mirrored
        return sum(len(deck.cards(mirrored)) for deck in self.product.decks) if is_in else 0

    @cached_property
    def kit(self) -> Sequence[PieceSet]:
        """All that it prints besides cards, documents and the outer box."""
        say, boxes = self._theme.say, []
        for number, share in enumerate(self.shares, 1):
            words = say("box_mirrored", cards=share.cards) if share.is_mirrored else self.packaging.holds(share.cards)
            if are_several := len(self.shares) > 1:
                words = say("box_of_several", number=number, boxes=len(self.shares), contents=words)
            words = say("versioned_words", words=words, version=version) if (version := self.product.version) else words
            box_id = f"{TUCK_BOX}-{number}" if are_several else TUCK_BOX
            boxes.append(tuck_box(self._theme, self.matter, self.tuck, box_id, words, not self.has_outer_box))
        return [*self.pieces, *([PieceSet(TUCK_BOX, tuple(boxes))] if boxes else [])]

    @cached_property
    def shares(self) -> Sequence[TuckShare]:
        """Shares the cards between tuck boxes as evenly as can be, with the mirrored cards apart."""
        shares: list[TuckShare] = []
        for is_mirrored in (False, True):
            cards = self.card_count(is_mirrored)
            boxes = math.ceil(cards * self.card_room.depth / _THICKEST)
            shares += (TuckShare(len(range(index, cards, boxes)), is_mirrored) for index in range(boxes))
        return shares

    @property
    def is_sleeved(self) -> bool:
        return bool(self.spec.sleeved or self.spec.sleeve_mm)

    @property
    def card_room(self) -> Bulk:
        """The room that one card takes, in its sleeve if it has one."""
        card, thickness = self._theme.card, self.card_thickness
        if not self.is_sleeved:
            return Bulk(card.width, card.height, thickness)
        sleeve = Box(0, 0, *(self.spec.sleeve_mm or card.inset(-_SLEEVE / 2).size))
        return Bulk(*_holding_all([card, sleeve]).size, thickness + self.spec.sleeve_thickness_mm)

    @property
    def tuck_inside(self) -> Bulk:
        width, height, thickness = self.card_room
        stack = max(share.cards for share in self.shares) * thickness
        stack += booklet_depth(self._booklet()) if self.tuck_holds_booklet else 0
        return Bulk(width + _CARD_PLAY, height + _CARD_PLAY, max(_THINNEST, round(stack + _CARD_PLAY, 1)))

    @cached_property
    def tuck(self) -> TuckNet:
        return tuck_net(self.tuck_inside, self.spec.tuck_board_mm)

    @property
    def is_one_tuck_box(self) -> bool:
        has_loose_booklet = BOOKLET in self.product.documents() and not self.tuck_holds_booklet
        return len(self.shares) <= 1 and not (self.every_piece or has_loose_booklet or self.solids)

    @property
    def tuck_holds_booklet(self) -> bool:
        return (
            len(self.shares) == 1 and self.product.spec.booklet_size == "card" and BOOKLET in self.product.documents()
        )

    @property
    def has_outer_box(self) -> bool:
        is_needed = not self.is_one_tuck_box or bool(self.spec.inside_mm)
        return self._has_contents and (is_needed if self.spec.outer_box is None else self.spec.outer_box)

    @property
    def _has_contents(self) -> bool:
        return bool(self.shares) or any(deck.cards(False) for deck in self.product.piece_decks)

    def findings(self) -> Iterator[Finding]:
        """Checks all that does not depend on the outer box."""
        at, card = self.spec.place_of, self._theme.card
        if self.spec.sleeve_mm and any(a < b for a, b in zip(sorted(self.spec.sleeve_mm), sorted(card.size))):
            width, height = self.spec.sleeve_mm
            message = f"cards of {card.width:g} x {card.height:g} mm do not fit sleeves of {width:g} x {height:g} mm"
            yield Finding("does-not-fit", message, "Measure the outside of a sleeve.", at("sleeve_mm"))
        if self._has_contents and not self.has_outer_box and not self.is_one_tuck_box:
            message = f"{self.product.title} has more than one tuck box can hold, and no outer box"
            yield Finding("does-not-fit", message, "Remove `outer_box: false`.", at("outer_box"))


def booklet_depth(pages: Sequence[Page]) -> float:
    return len(pages) * _PAGE + _STAPLE


def _holding_all(cards: Sequence[Box]) -> Box:
    """The room for any of them, when all are turned to lie as the first does."""
    is_upright = cards[0].height >= cards[0].width
    return hull(Box(0, 0, *sorted(card.size, reverse=not is_upright)) for card in cards)
