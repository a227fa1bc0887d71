"""What every target works from."""

import itertools
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from deckgen.export.art_forms import PRINT_PPI
from deckgen.export.pdf.writer import write_pdf
from deckgen.files.contents import Content
from deckgen.jobs.options import BuildOptions
from deckgen.jobs.outputs import VARIANTS, Output, folder_of
from deckgen.layout.faces import with_reflected_faces
from deckgen.packaging.boxed import BoxedProduct
from deckgen.paper.sheets.imposition import Sheet
from deckgen.paper.sheets.marks import Lettering
from deckgen.paper.sizes import paper_named
from deckgen.product.game import AnyProduct
from deckgen.product.product import Deck
from deckgen.project import Project
from deckgen.reprint.selection import Selection
from deckgen.scene.component import Component
from deckgen.scene.items import Page
from deckgen.scene.pieces import PieceSet


class CardRun(NamedTuple):
    """The cards of one deck in one variant."""

    boxed: BoxedProduct
    deck: Deck
    variant: str
    cards: Sequence[Component]
    title: str

    @property
    def name(self) -> str:
        return f"{folder_of(self.deck.key)}-{self.variant}"

    def output(self, path: str, sheets: Sequence[tuple[int, Sheet]] = (), content: Content = b"") -> Output:
        return Output(path, "cards", self.deck.key, self.variant, self.title, content=content, sheets=sheets)


class Context:
    def __init__(self, project: Project, options: BuildOptions, destination: Path) -> None:
        self.destination = destination  # the absolute folder that the outputs' paths start from
        self.project, self.options, self.say = project, options, project.theme.say
        self.lettering = Lettering(project.theme.setter, self.say)
        self.date, self.language = project.date, project.language
        self._versions = {deck.key: product.version for product in project.products for deck in product.decks}
        self._versions |= {product.key: product.version for product in project.products}
        self.selection = Selection(project, options)
        self.runs = list(self._card_runs())
        every_piece = ((boxed, role) for boxed in project.boxed.values() for role in boxed.roles)
        self.pieces = [(boxed, role) for boxed, role in every_piece if self.selection.has_piece(boxed.key, role)]
        chosen_sets = ((boxed, list(self._chosen_sets(boxed))) for boxed in project.boxed.values())
        self.piece_sets = {boxed: sets for boxed, sets in chosen_sets if sets}  # a designer's
        chosen = {*(run.deck.key for run in self.runs), *(boxed.key for boxed, _ in self.pieces)}
        self.products = [product for product in project.products if product.key in chosen]
        self.paper = paper_named(options.paper)

    def pdf(self, pages: Sequence[Page], title: str, ppi: float = PRINT_PPI) -> Content:
        return write_pdf(pages, title, self.date, ppi=ppi, language=self.language)

    def title(self, owner: Deck | AnyProduct | BoxedProduct, role: str) -> str:
        return self.titled(owner, self.say.of_role("part", role))

    def titled(self, owner: Deck | AnyProduct | BoxedProduct, part: str) -> str:
        title = self.say("file_title", game=owner.title, part=part)
        version = self._versions[owner.key]
        return self.say("versioned", title=title, version=version) if version else title

    def sets_of(self, boxed: BoxedProduct) -> list[PieceSet]:
        """Lists the product's chosen pieces, our own and a designer's, without its boxes."""
        ours = (each for each in boxed.contents.pieces if (boxed, each.role) in self.pieces)
        return [*ours, *self.piece_sets.get(boxed, ())]

    def _chosen_sets(self, boxed: BoxedProduct) -> Iterator[PieceSet]:
        for deck in boxed.product.piece_decks:
            if chosen := [piece for piece in deck.cards(False) if self.selection.has(deck, "normal", piece)]:
                yield deck.piece_set()._replace(components=chosen)

    def _card_runs(self) -> Iterator[CardRun]:
        for boxed in self.project.boxed.values():
            for deck, variant in itertools.product(boxed.product.decks, VARIANTS):
                cards = deck.cards(variant == "mirrored")
                if variant == "mirrored" and self.options.mirror_text and cards:
                    cards = with_reflected_faces(deck.theme, deck.cards(False))
                if cards := [card for card in cards if self.selection.has(deck, variant, card)]:
                    yield CardRun(boxed, deck, variant, cards, self.title(deck, f"cards-{variant}"))
