"""Draws what a booklet's `show` names: cards and pieces by their ids, and pictures."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from deckgen.diagnostics import invalid, quoted, suggest
from deckgen.illustration.elements import pictured_piece
from deckgen.illustration.figures import Captioned, gallery, picture_cell
from deckgen.product.product import Deck
from deckgen.scene.colour import Colour
from deckgen.scene.component import Component, Die
from deckgen.scene.geometry import extent, hull
from deckgen.scene.items import Flaw, Item, Symbol
from deckgen.scene.paths import Box
from deckgen.scene.story import Figure, Painter, Strip
from deckgen.spec.keys.game import ShownSpec
from deckgen.theme.theme import Theme

_MOST_ACROSS = 4
_LARGEST = 0.95  # of its true size
_BESIDE = 3  # the room that a gallery leaves beside each


def shown_figure(
    theme: Theme, decks: Sequence[Deck], shown: Sequence[tuple[ShownSpec, str]], colour: Colour, most_height: float
) -> Figure:
    """Takes each with its caption. Cards and pieces in one figure are all to one scale."""
    found = [_component(decks, spec) for spec, _ in shown]
    if flaws := [each for each in found if isinstance(each, Flaw)]:
        return lambda _: [Strip(0, flaws)]
    pieces = [each for each in found if isinstance(each, Component)]
    largest = hull(piece.box for piece in pieces) if pieces else None
    across = min(_MOST_ACROSS, len(shown))

    def piece_cell(piece: Component, box: Box) -> list[Item]:
        assert largest
        scale = min(_LARGEST, box.width / largest.width, box.height / largest.height)
        return [pictured_piece(theme, piece, box.centre, scale)]

    painters: list[Painter] = [
        partial(piece_cell, each) if isinstance(each, Component) else picture_cell(theme, spec.picture or "", colour)
        for each, (spec, _) in zip(found, shown)
    ]

    def strips(width: float) -> Sequence[Strip]:
        room = Box(0, 0, width / across - _BESIDE, min(most_height, width))
        height = min(room.height, max((extent(paint(room)) or room).height for paint in painters))
        cells = [Captioned(paint, caption) for paint, (_, caption) in zip(painters, shown)]
        return gallery(theme, cells, across, height)(width)

    return strips


def _component(decks: Sequence[Deck], spec: ShownSpec) -> Component | Flaw | None:
    """Finds a card or piece by its id, by `deck/id`, or as the first of a deck. It is None for a picture."""
    if len(given := spec.given - {"caption"}) != 1:
        return Flaw(invalid("wrong-value", "this must show one thing", "Give `card`, `back` or `picture`.", spec.place))
    if not (name := spec.card or spec.back):
        return None
    known: dict[str, dict[str, tuple[Deck, Component]]] = {}
    for deck in decks:
        for card in deck.cards(False):
            for each in (card.id, card.kind, f"{card.kind}/{card.id}"):
                known.setdefault(each.lower(), {}).setdefault(card.kind, (deck, card))
    at = spec.place_of(*given)
    if not (meanings := known.get(name.lower())):
        return Flaw(invalid("unknown-name", f"there is no card or piece {quoted(name)}", suggest(name, known), at))
    if len(meanings) > 1:
        hint = f"Write {' or '.join(f'{kind}/{card.id}' for kind, (_, card) in meanings.items())}."
        return Flaw(invalid("wrong-value", f"{quoted(name)} could be {len(meanings)} cards or pieces", hint, at))
    deck, card = next(iter(meanings.values()))
    if spec.card:
        return card
    return replace(card, front=card.back or Symbol(()), die=card.die and Die(deck.theme.from_behind().cut))
