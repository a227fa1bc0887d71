"""Pictures of a designer's game, for its box and its booklet."""

from collections.abc import Sequence

from deckgen.games.custom.cards import CustomDeck, RowDeck
from deckgen.illustration.elements import miniature, pictured_piece
from deckgen.scene.appearances import appearances
from deckgen.scene.box_splits import REST, Share, even_columns, largest_in, split_rows
from deckgen.scene.component import Component
from deckgen.scene.geometry import hull
from deckgen.scene.items import Item
from deckgen.scene.paths import Box
from deckgen.theme.theme import Theme

_FAN = ((-1, 0.88), (1, 0.88), (0, 1))  # each card's side and size, from the bottom up
_LARGE = 120  # mm; a larger piece lies behind the others
_MOST_IN_FRONT, _LEAST_IN_FRONT = 5, 3


def hero(theme: Theme, decks: Sequence[RowDeck], box: Box) -> list[Item]:
    """Shows the largest board, with cards and small pieces in front of it."""
    of_cards = [deck for deck in decks if isinstance(deck, CustomDeck)]
    kinds = [deck.different() for deck in decks if deck not in of_cards]
    if not kinds:
        return _fan(of_cards, box)
    large = max((kind[0] for kind in kinds), key=lambda piece: piece.width * piece.height)
    small = [kind for kind in kinds if max(kind[0].box.size) <= _LARGE]
    in_turn = [kind[n] for n in range(_LEAST_IN_FRONT) for kind in small if n < len(kind)]
    in_front = in_turn[: min(_MOST_IN_FRONT, max(_LEAST_IN_FRONT, len(small)))]
    if max(large.box.size) <= _LARGE:
        behind, front = split_rows(box, Share(3 if of_cards else 0), REST)
        return [*_fan(of_cards, behind), *_in_a_row(theme, in_front, front)]
    behind, _ = split_rows(box, Share(9 if in_front or of_cards else 1000), REST)
    scale = min(1, 0.92 * largest_in(behind, large.box).width / large.width)
    items = [pictured_piece(theme, large, behind.centre, scale, -3)]
    stage = largest_in(box, Box(0, 0, 1.25, 1))
    _, front = split_rows(stage._replace(y=box.bottom - stage.height), Share(1.3), REST)
    left, right = even_columns(front, 2) if of_cards else (front, front)
    _, low = split_rows(right, Share(0.6), REST)
    return [*items, *_fan(of_cards, left), *_in_a_row(theme, in_front, low)]


def sample(decks: Sequence[CustomDeck], deck: CustomDeck, box: Box) -> list[Item]:
    """Draws a deck's first card, at the same scale as the others'."""
    largest = hull(other.theme.card for other in decks)
    height = deck.theme.card.height * largest_in(box, largest).height / largest.height
    return [miniature(deck.theme, deck.cards(False)[0].front, box.centre, height)]


def _in_a_row(theme: Theme, pieces: Sequence[Component], box: Box) -> list[Item]:
    """Lines pieces up on the foot of the box. Their sizes differ less than in life, so that all can be seen."""
    if not pieces:
        return []
    shrunk = [max(piece.box.size) ** -0.5 for piece in pieces]
    widths = [1.08 * piece.width * own for piece, own in zip(pieces, shrunk)]
    tallest = max(piece.height * own for piece, own in zip(pieces, shrunk))
    scale = min(box.width / sum(widths), 0.95 * box.height / tallest)
    for piece, own in zip(pieces, shrunk):  # a photo may have just the pixels that its true size needs
        if not all(shown.art.source.is_scalable for shown in appearances([piece.front])):
            scale = min(scale, 1 / own)
    x = box.centre[0] - scale * sum(widths) / 2
    items = []
    for piece, own, width in zip(pieces, shrunk, widths):
        items.append(pictured_piece(theme, piece, (x + scale * width / 2, box.centre[1]), scale * own))
        x += scale * width
    return items


def _fan(decks: Sequence[CustomDeck], box: Box) -> list[Item]:
    """Three cards, from different decks if there are several."""
    items = []
    for number, (side, size) in enumerate(_FAN if decks else ()):
        deck = decks[(number + 1) % len(_FAN) % len(decks)]
        card = deck.theme.card
        row = deck.rows[(side + 1) * len(deck.rows) // 3]
        front = next(each.front for each in deck.cards(False) if each.id == row.id)
        height = size * min(0.8 * box.height, 0.43 * box.width * card.height / card.width, 0.8 * box.width)
        centre = box.centre[0] + side * 0.25 * box.width, box.centre[1] + (abs(side) * 0.1 - 0.05) * height
        items.append(miniature(deck.theme, front, centre, height, side * 11))
    return items
