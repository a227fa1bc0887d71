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
from deckgen.spec.keys.layers import FaceLayerSpec
from deckgen.spec.keys.layouts import LayoutSpec
from deckgen.spec.keys.shared import DeckSpec
from deckgen.spec.schema.binder import bind
from deckgen.theme.theme import Theme

STANDARD_COLUMNS = ("name", "text", "picture")

_STANDARD_FRONTS = {  # by whether a card has a picture, and text
    (True, True): "standard",
    (True, False): "standard-picture",
    (False, True): "standard-words",
    (False, False): "standard-name",
}


class DeckLayouts:
    """A deck's layouts. Raises LayoutError if one of them names a column that is not among those given."""

    def __init__(self, deck: DeckSpec, theme: Theme, columns: Collection[str]) -> None:
        self._theme = theme
        self._columns = dict.fromkeys([*columns, "id", *BACK_COLUMNS])
        self.colour = CellText(deck.colour or "", deck.place_of("colour"))
        for column in self.colour.columns:
            if column not in self._columns:
                raise LayoutError(f"there is no column {quoted(column)}", suggest(column, columns), self.colour.at)
        self._standard = cache(lambda name: Layout.named(theme, name, self._columns))
        self._front = self._layout(deck.front, deck.place_of("front")) if deck.front else None
        self.back = self._layout(deck.back, deck.place_of("back")) if deck.back else self._standard("standard-back")

    def front(self, cells: Cells) -> Layout:
        """That card's front. Raises LayoutError if it needs a standard one that the spec has broken."""
        return self._front or self._standard(_STANDARD_FRONTS[bool(cells.get("picture")), bool(cells.get("text"))])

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
        return [*([self._front] if self._front else self._standard_fronts()), self.back]

    def _standard_fronts(self) -> Iterator[Layout]:
        for name in _STANDARD_FRONTS.values():
            with suppress(LayoutError):  # which matters, and is reported, only if a card needs that front
                yield self._standard(name)

    def _layout(self, layers: Sequence[FaceLayerSpec], at: KeyPath) -> Layout:
        """Makes a layout of the layers. If the first is just a layout's name, it extends that layout."""
        first = layers[0]
        blank = bind(LayoutSpec, {}, at)
        if first.given == {"layout"} and (name := (first.layout or "").strip().lower()) in self._theme.layouts:
            ancestry = [*self._theme.layouts.ancestry(name, first.place), blank.changed(layers=layers[1:])]
        else:
            ancestry = [blank.changed(layers=layers)]
        return Layout(self._theme, ancestry, self._columns)
