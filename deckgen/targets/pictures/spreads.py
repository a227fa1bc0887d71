"""Pictures from above: a fan of cards, and the whole game laid out."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from PIL import Image

from deckgen.export.raster import clear_image
from deckgen.packaging.boxed import BoxedProduct
from deckgen.paper.sheets.rows import packed
from deckgen.scene.box_splits import largest_in
from deckgen.scene.colour import BLACK, WHITE
from deckgen.scene.component import Component
from deckgen.scene.geometry import hull, moved_box, moved_outline, onto, then
from deckgen.scene.items import Group, Item, Matrix, Page, Path, Shadow, Symbol, clipped, placed
from deckgen.scene.paths import Box
from deckgen.scene.pieces import PieceSet
from deckgen.targets.context import Context

PIXELS = 2000, 1500
_PAGE, _MARGIN = Box(0, 0, 200, 150), 9
_IN_A_FAN, _DEGREES_APART = 6, 13
_MOST_OF_A_SET, _MOST_MATS = 6, 2
_TURNS = (-4, 3, -1, 5, -3, 2)  # so that things look put down by hand
_APART = 14


class _Lying(NamedTuple):
    piece: Component
    matrix: Matrix


_Heap = Sequence[_Lying]  # things that lie together


def fan_view(context: Context, boxed: BoxedProduct) -> Image.Image | None:
    decks = [cards for deck in boxed.product.decks if (cards := deck.cards(False))]
    if not decks:
        return None
    shown = [card for cards in decks for card in _some_of(cards, math.ceil(_IN_A_FAN / len(decks)))][:_IN_A_FAN]
    return _picture(context, _fan([_face_down(shown[0]), *shown], _DEGREES_APART))


def table_view(context: Context, boxed: BoxedProduct) -> Image.Image | None:
    """The largest thing lies on the left, and the rest in rows beside it."""
    heaps = [heap for each in boxed.contents.every_piece for heap in _heaps_of(each)]
    for deck in boxed.product.decks:
        if cards := deck.cards(False):
            heaps += [_at(_face_down(cards[0]), 0.9 * n, 0.9 * n) for n in (2, 1, 0)], _fan(_some_of(cards, 3), 12)
    if pages := boxed.booklet(context.paper.booklet_page):
        heaps.append([_at(Component("", "", *pages[0][:2], Symbol(pages[0].items)), 0, 0, 3)])
    if not heaps:
        return None
    largest, *others = sorted(heaps, key=lambda heap: -math.prod(_extent(heap).size))
    left, sizes = _extent(largest), [_extent(heap).size for heap in others]
    least = max((width for width, _ in sizes), default=0)
    ways = (packed(sizes, Box(0, 0, least * 1.06**step, math.inf), _APART) or [] for step in range(40))

    def whole(boxes: Sequence[Box]) -> Box:
        rest = hull(boxes) if boxes else Box(0, 0, 0, 0)
        return Box(0, 0, left.width + _APART + rest.width, max(left.height, rest.height))

    places = max(ways, key=lambda way: largest_in(_PAGE, both := whole([each.box for each in way])).width / both.width)
    rest = hull(place.box for place in places) if places else left
    lying = _moved(largest, 0, -left.height / 2)
    for number, _, box in places:
        row = hull(place.box for place in places if place.box.y == box.y)
        x = left.width + _APART + box.x + (rest.width - row.width) / 2
        lying += _moved(others[number], x, box.y + (row.height - box.height - rest.height) / 2)
    return _picture(context, lying)


def _heaps_of(pieces: PieceSet) -> Iterator[_Heap]:
    if pieces.kind == "board":
        yield [_at(pieces.components[0], 0, 0)]
    elif pieces.kind == "mat":
        yield from ([_at(mat, 0, 0, turn / 2)] for mat, turn in zip(_some_of(pieces.components, _MOST_MATS), _TURNS))
    elif pieces.kind != "sheet":
        shown = list(dict.fromkeys([*_some_of(pieces.components, _MOST_OF_A_SET), *pieces.components]))
        shown = [piece for piece in shown for _ in range(piece.count)][:_MOST_OF_A_SET]
        width, height = (1.12 * side for side in shown[0].box.size)
        yield [_at(piece, n % 3 * width, n // 3 * height, 2 * _TURNS[n]) for n, piece in enumerate(shown)]


def _some_of(pieces: Sequence[Component], most: int) -> list[Component]:
    """Picks different ones, from all through."""
    different = list({piece.front: piece for piece in pieces}.values())
    count = min(most, len(different))
    return [different[n * len(different) // count] for n in range(count)]


def _face_down(card: Component) -> Component:
    return replace(card, front=card.back or card.front)


def _fan(cards: Sequence[Component], degrees: float) -> _Heap:
    radius = 1.5 * max(card.height for card in cards)
    turns = [(n - (len(cards) - 1) / 2) * degrees for n in range(len(cards))]
    angles = map(math.radians, turns)
    return [_at(card, radius * math.sin(a), -radius * math.cos(a), turn) for card, turn, a in zip(cards, turns, angles)]


def _at(piece: Component, x: float, y: float, turn: float = 0) -> _Lying:
    return _Lying(piece, then((1, 0, 0, 1, -piece.width / 2, -piece.height / 2), placed((), x, y, turn=turn).matrix))


def _extent(heap: _Heap) -> Box:
    return hull(moved_box(piece.box, matrix) for piece, matrix in heap)


def _moved(heap: _Heap, left: float, top: float) -> list[_Lying]:
    x, y, _, _ = _extent(heap)
    return [_Lying(piece, then(matrix, (1, 0, 0, 1, left - x, top - y))) for piece, matrix in heap]


def _picture(context: Context, lying: _Heap) -> Image.Image:
    whole = _extent(lying)
    to_page = onto(whole, largest_in(_PAGE.inset(_MARGIN), whole))
    items: list[Item] = []
    for piece, on_table in lying:
        matrix = then(on_table, to_page)
        below = then(matrix, (1, 0, 0, 1, 0.3, 0.5))
        shape = Path(moved_outline(piece.outline, below), BLACK)
        items += [
            Shadow((shape,), BLACK, 0.45, 1.3, moved_box(piece.box, below).inset(-2.5)),
            Group((Path(piece.outline, WHITE), clipped([piece.front], piece.outline)), matrix),
        ]
    return clear_image(context.pdf([Page(*_PAGE.size, tuple(items))], ""), PIXELS)
