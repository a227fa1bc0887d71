"""Lays out all that a spec prints, and gathers what is wrong with it as it is drawn."""

from collections.abc import Iterable, Iterator, Sequence

from deckgen.checks.inspection import Surface, inspected
from deckgen.diagnostics import Finding
from deckgen.packaging.boxed import BoxedProduct
from deckgen.paper.booklets.pages import A5
from deckgen.paper.sheets.marks import Lettering, glue_label
from deckgen.product.product import Deck, PieceDeck
from deckgen.running.progress import counted_off
from deckgen.scene.component import SAFE, Component
from deckgen.scene.items import Item, Symbol
from deckgen.scene.notes import findings_in
from deckgen.scene.outlines import grown
from deckgen.scene.paths import Box
from deckgen.scene.web_colours import checked_colour
from deckgen.spec.loader import Spec
from deckgen.text.style import Style
from deckgen.text.typesetter import Typesetter


def surfaces_of(boxed: BoxedProduct) -> Iterator[Surface]:
    for deck in boxed.product.decks:
        yield from _card_surfaces(deck)
    for piece_deck in boxed.product.piece_decks:
        yield from _piece_surfaces(piece_deck)
    lettering = Lettering(boxed.product.theme.setter, boxed.product.theme.say)
    for pieces in boxed.piece_sets():
        name = f"the {pieces.role.replace('-', ' ')}"
        faces = {side: piece.box for piece in pieces.components for side in (piece.front, piece.back) if side}
        yield from (Surface(name, [face], box) for face, box in faces.items())
        if (first := pieces.as_printed[0]).die and first.die.glue:
            yield Surface(name, [glue_label(first.die.glue, lettering)], first.box)
    for number, page in enumerate(boxed.booklet(A5), 1):
        yield Surface(f"page {number} of the booklet", page.items, Box(0, 0, page.width, page.height).inset(SAFE))


def print_findings(
    surfaces: Sequence[Surface], scenes: Iterable[Item], spec: Spec, setter: Typesetter
) -> list[Finding]:
    """Gathers the flaws in all the `scenes`, and inspects the surfaces, which stand for them all."""
    labels = spec.shared.wording.values()  # some are printed only by a build
    flaws = findings_in([*scenes, *(flaw for label in labels for flaw in setter.unprintable(label, Style("body", 10)))])
    explained = {finding.at for finding in flaws if finding.at}
    inspection = inspected(
        counted_off(surfaces, "face"), lambda: {at: checked_colour(text) for at, text in spec.users_hex_colours}
    )
    return [*flaws, *(finding for finding in inspection if finding.at not in explained)]


def face_surface(deck: Deck, card_id: str, items: Sequence[Item], is_back: bool) -> Surface:
    if not isinstance(deck, PieceDeck):
        return Surface(f"the back of {card_id}" if is_back else f"the card {card_id}", items, deck.theme.safe_area)
    theme = deck.theme.from_behind() if is_back else deck.theme
    name = f"{'the back of ' if is_back else ''}the {deck.kind} {card_id}"
    return Surface(name, items, theme.safe_area, grown(theme.cut, -theme.safe_mm), deck.folds, deck.at)


def _piece_surfaces(deck: PieceDeck) -> Iterator[Surface]:
    seen = set()
    for piece in deck.cards(False):
        for face, is_back in ((piece.front, False), (piece.back, True)):
            if face and face not in seen:
                seen.add(face)
                yield face_surface(deck, piece.id, [face], is_back)


def _card_surfaces(deck: Deck) -> Iterator[Surface]:
    fronts: dict[Symbol, Component] = {}
    backs: dict[Symbol, Component] = {}
    for card in deck.cards(False):
        fronts.setdefault(card.front, card)
        if card.back:
            backs.setdefault(card.back, card)
    one_mirrored_of_each_kind = {card.kind: card for card in deck.cards(True)}
    for card in (*fronts.values(), *one_mirrored_of_each_kind.values()):
        yield face_surface(deck, card.id, [card.front], is_back=False)
    for back, card in backs.items():
        yield face_surface(deck, card.id, [back], is_back=True)
