"""A deck's front, back and colour, and the columns that they use."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache

from deckgen.diagnostics import KeyPath, quoted, suggest
from deckgen.diagnostics.finding import LayoutError
from deckgen.illustration.identity import BACK_COLUMNS
from deckgen.layout.cells import Cells, CellText
from deckgen.layout.faces import Layout
from deckgen.layout.layers import Card
from deckgen.spec.keys.decks import DeckSpec, PieceSpec, RowsSpec
from deckgen.spec.keys.layers import FaceLayerSpec
from deckgen.spec.keys.layouts import LayoutSpec
from deckgen.spec.schema.binder import bind
from deckgen.theme.theme import Theme

STANDARD_COLUMNS = ("name", "text", "picture")

_SAME = "same"  # as a piece's back
_LONGEST_SIGN = 2  # letters of a name that is set as large as a number on a coin
_OF_CARDS = {  # by whether a card has a picture, and text
    (True, True): "standard",
    (True, False): "standard-picture",
    (False, True): "standard-words",
    (False, False): "standard-name",
}
_OF_PIECES = {has: name.replace("standard", "standard-piece") for has, name in _OF_CARDS.items()}
_SIGN, _BARE_PICTURE, _OF_BOARDS = "standard-piece-sign", "standard-piece-emblem", "standard-board"


class DeckLayouts:
    """A deck's layouts. Raises LayoutError if one of them names a column that is not among those given."""

    def __init__(self, deck: RowsSpec, theme: Theme, columns: Collection[str]) -> None:
        self._theme = theme
        self._kind = deck.kind if isinstance(deck, PieceSpec) else "card" if isinstance(deck, DeckSpec) else "space"
        is_named_once = isinstance(deck, PieceSpec) and not deck.rows
        self._columns = dict.fromkeys([*columns, "id", *BACK_COLUMNS, *(["name"] if is_named_once else [])])
        usual = "{colour}" if theme.shape and "colour" in columns else ""
        self.colour = CellText(deck.colour or usual, deck.place_of("colour"))
        for column in self.colour.columns:
            if column not in self._columns:
                raise LayoutError(f"there is no column {quoted(column)}", suggest(column, columns), self.colour.at)
        behind = theme.from_behind()
        self._standard = cache(lambda name, side: Layout.named(side, name, self._columns))
        self._sides = theme, behind
        back = deck.back if isinstance(deck, DeckSpec | PieceSpec) else ()
        is_same = theme.shape and len(back) == 1 and (back[0].layout or "").strip().lower() == _SAME
        self.repeats_front = bool(is_same) or (not back and self._kind in ("token", "standee"))
        self.back: Layout | None = None
        if back and not is_same:
            self.back = self._layout(back, deck.place_of("back"), behind)
        elif self._kind in ("card", "tile") and not is_same:
            self.back = self._standard("standard-back" if self._kind == "card" else "standard-piece-back", behind)
        sides = self._sides if self.repeats_front else [theme]
        self._fronts = {side: self._layout(deck.front, deck.place_of("front"), side) for side in sides if deck.front}

    @property
    def back_is_front(self) -> bool:
        """Whether the very same drawing serves both sides."""
        return self.repeats_front and self._sides[0] is self._sides[1]

    def front(self, cells: Cells, is_behind: bool = False) -> Layout:
        """That card's front. Raises LayoutError if it needs a standard one that the spec has broken."""
        side = self._sides[is_behind]
        return self._fronts.get(side) or self._standard(self._standard_name(cells), side)

    def _standard_name(self, cells: Cells) -> str:
        has = bool(cells.get("picture")), bool(cells.get("text"))
        if self._kind in ("card", "board", "mat"):
            return _OF_CARDS[has] if self._kind == "card" else _OF_BOARDS
        if has == (True, False) and not cells.get("name"):
            return _BARE_PICTURE
        return _SIGN if not any(has) and len(cells.get("name", "")) <= _LONGEST_SIGN else _OF_PIECES[has]

    def used_columns(self, rows: Callable[[], Iterable[Cells]]) -> set[str]:
        """Lists the columns that its faces use. It asks for the rows only if they may choose a layout."""
        for layout in self._layouts():
            for cells in rows() if layout.places_layouts else ():
                layout.meet(Card(cells, self._theme.ink))
        return set(self.colour.columns).union(*(layout.used_columns() for layout in self._layouts()))

    @property
    def share_sizes(self) -> bool:
        """Whether a layer may have `same_size`."""
        return any(art.spec.same_size or art.spec.layout for layout in self._layouts() for art in layout.every_layer())

    def _layouts(self) -> list[Layout]:
        return [*(self._fronts.values() or self._standard_fronts()), *filter(None, [self.back])]

    def _standard_fronts(self) -> Iterator[Layout]:
        names = _OF_CARDS.values() if self._kind == "card" else (*_OF_PIECES.values(), _SIGN, _BARE_PICTURE)
        for name in [_OF_BOARDS] if self._kind in ("board", "mat") else names:
            with suppress(LayoutError):  # which matters, and is reported, only if a card needs that front
                yield self._standard(name, self._theme)

    def _layout(self, layers: Sequence[FaceLayerSpec], at: KeyPath, side: Theme) -> Layout:
        """Makes a layout of the layers. If the first is just a layout's name, it extends that layout."""
        first = layers[0]
        blank = bind(LayoutSpec, {}, at)
        if first.given == {"layout"} and (name := (first.layout or "").strip().lower()) in self._theme.layouts:
            ancestry = [*self._theme.layouts.ancestry(name, first.place), blank.changed(layers=layers[1:])]
        else:
            ancestry = [blank.changed(layers=layers)]
        return Layout(side, ancestry, self._columns)
