"""A product as it prints: its documents on pages, and its pieces together with its boxes."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from deckgen.diagnostics import Finding
from deckgen.packaging.contents import OUTER_BOX, BoxContents
from deckgen.packaging.outer_fit import OuterBox
from deckgen.paper.booklets.pages import A5, Size, booklet_pages, document_pages
from deckgen.paper.sizes import PAPERS, Paper
from deckgen.product.game import AnyProduct
from deckgen.product.product import BOOKLET
from deckgen.scene.items import Page
from deckgen.scene.pieces import PieceSet

_SQUARE = (200, 200)
_LONGER_SIDE = dict((PAPERS["a4"], PAPERS["letter"]))  # by the shorter


class BoxedProduct:
    def __init__(self, product: AnyProduct, card_thickness: float) -> None:
        self.product = product
        self.key = product.key
        self.title = product.title
        self.contents = BoxContents(product, card_thickness, lambda: self.booklet(A5))
        self.booklet = cache(self._booklet)
        self.outer_box = cache(self._outer_box)

    @property
    def roles(self) -> list[str]:
        """The roles of all that it prints besides cards."""
        return [*self.product.documents(), *(pieces.role for pieces in self.piece_sets())]

    def piece_sets(self, booklet_size: Size = A5) -> Sequence[PieceSet]:
        """Lists its pieces and its boxes. The outer box depends on the booklet's size."""
        return [*self.contents.kit, *([self.outer_box(booklet_size).part] if self.contents.has_outer_box else [])]

    def piece_set(self, role: str, paper: Paper) -> PieceSet | None:
        """Finds the one with that role, which is None for a document."""
        piece_sets = self.piece_sets(paper.booklet_page if role == OUTER_BOX else A5)
        return next((pieces for pieces in piece_sets if pieces.role == role), None)

    def document(self, role: str, paper: Paper) -> Sequence[Page]:
        """Lays one out. Only the booklet is kept, since another may be very long."""
        if role == BOOKLET:
            return self.booklet(paper.booklet_page)
        return document_pages(self.product.documents()[role](), self.product.theme.setter, paper.office_size)

    def _booklet(self, usual: Size, multiple: int = 4) -> list[Page]:
        """Lays it out at its own size. `usual` is the paper's: A5, or half Letter."""
        _, height = usual
        sizes = {"a4": (height, _LONGER_SIDE[height]), "square": _SQUARE, "card": self.contents.card.size}
        size = sizes.get(self.product.spec.booklet_size, usual)
        story = self.product.documents().get(BOOKLET)
        return booklet_pages(story(), self.product.theme.setter, size, multiple) if story else []

    def _outer_box(self, booklet_size: Size) -> OuterBox:
        return OuterBox(self.contents, self.booklet(booklet_size))


def box_findings(products: Iterable[BoxedProduct]) -> Iterator[Finding]:
    """Checks a spec's boxes, each alone and side by side."""
    by_barcode: dict[str, BoxedProduct] = {}
    for boxed in products:
        contents = boxed.contents
        yield from contents.findings()
        if contents.has_outer_box:
            yield from boxed.outer_box(A5).findings()
        if contents.barcode and (first := by_barcode.setdefault(contents.barcode, boxed)) is not boxed:
            message = f"{first.title} and {boxed.title} both carry the barcode {contents.barcode}"
            at = contents.spec.place_of("barcode") if contents.spec.barcode else ("publisher", "barcode")
            yield Finding("shared-barcode", message, at=at)
