"""Lays a game's cards and pieces out in piles, as they lie when its table is first opened."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from deckgen.packaging.boxed import BoxedProduct
from deckgen.paper.sheets.rows import packed
from deckgen.scene.component import Component
from deckgen.scene.paths import Box
from deckgen.scene.pieces import PieceSet
from deckgen.targets.context import Context
from deckgen.targets.screen.faces import Faces
from deckgen.targets.vendors import piles

_APART = 22
_WIDE, _TALL = 2.2, 0.85
_MOST_PILES_OF_A_SET = 12


class _Pile(NamedTuple):
    name: str
    deck: str
    kind: str
    things: Sequence[Component]
    turn: int = 90  # the degrees by which each is turned


def table_of(boxed: BoxedProduct, context: Context, faces: Faces) -> Mapping[str, object]:
    every_pile = list(_piles(boxed, context))
    things: dict[str, Mapping[str, object]] = {}
    keys: dict[object, str] = {}  # copies of a card are one thing, and so share their note

    def key_of(pile: _Pile, thing: Component) -> str:
        key = keys.setdefault((pile.deck, thing.name, thing.front, thing.back), f"{pile.deck}/{thing.id}")
        if key not in things:
            about = {"deck": thing.kind, "kind": pile.kind, "turn": pile.turn, "name": thing.name or pile.name}
            things[key] = {**faces.of(thing), **about}
        return key

    sizes = [pile.things[0].box.size for pile in every_pile]
    laid_out = []
    for pile, wide, tall in zip(every_pile, _middles(sizes, _WIDE), _middles(sizes, _TALL)):
        is_face_up = pile.kind not in ("card", "tile") or not pile.things[0].back
        held = [key_of(pile, thing) for thing in reversed(pile.things)]
        laid_out.append({"name": pile.name, "wide": wide, "tall": tall, "things": held, "isFaceUp": is_face_up})
    return {"things": things, "piles": laid_out, "players": boxed.product.spec.players}


def _middles(sizes: Sequence[tuple[float, float]], shape: float) -> list[tuple[int, int]]:
    """Places them in the rows that are seen largest in a window that is so many times wider than it is tall."""
    if not sizes:
        return []
    widest = max(width for width, _ in sizes)
    square = math.sqrt(shape * sum((width + _APART) * (height + _APART) for width, height in sizes))
    tries = (packed(sizes, Box(0, 0, max(widest, square * n / 10), math.inf), _APART) or [] for n in range(7, 20))
    best = min(tries, key=lambda places: max(max(box.right, shape * box.bottom) for _, _, box in places))
    return [(round(box.centre[0]), round(box.centre[1])) for _, _, box in sorted(best)]


def _piles(boxed: BoxedProduct, context: Context) -> Iterator[_Pile]:
    for deck in boxed.product.decks:
        for cards in piles(deck.cards(False)).values():
            yield _Pile(deck.pile_name(cards[0]), deck.key, "card", cards)
    for pieces in context.sets_of(boxed):
        if pieces.kind != "sheet":
            name = pieces.title or context.say.of_role("part", pieces.role)
            for group in _groups(pieces):
                yield _Pile(
                    name,
                    pieces.components[0].kind,
                    pieces.kind,
                    group,
                    60 if pieces.shape in ("hexagon", "triangle") else 90,
                )


def _groups(pieces: PieceSet) -> list[list[Component]]:
    """Tiles share a pile, as do tokens that are alike. Anything else lies by itself, unless there are too many."""
    copies = [piece for piece in pieces.components for _ in range(piece.count)]
    groups: dict[object, list[Component]] = {}
    for number, piece in enumerate(copies):
        groups.setdefault({"token": piece.front, "tile": ""}.get(pieces.kind, number), []).append(piece)
    return list(groups.values()) if len(groups) <= _MOST_PILES_OF_A_SET else [copies]
