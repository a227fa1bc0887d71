"""The layers of a layout, a group or a stack, made ready for one box, and what they draw on a card."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import chain, count, takewhile
from typing import NamedTuple

from deckgen.diagnostics import KeyPath, origin, quoted, suggest
from deckgen.diagnostics.finding import LayoutError
from deckgen.layout.frames import Frame
from deckgen.layout.group_layer import GroupLayer
from deckgen.layout.hidden_words import DrawnLayer, hidden_words
from deckgen.layout.idle_keys import idle_keys
from deckgen.layout.inheritance import Contents, Layer, contents_of, joined
from deckgen.layout.layers import Card, LayerArt
from deckgen.layout.names import check_names, conditions_of
from deckgen.layout.picture_layer import PictureLayer
from deckgen.layout.shape_layer import ShapeLayer
from deckgen.layout.stacks import Stack
from deckgen.layout.text_layer import TextLayer
from deckgen.scene.items import Flaw, Item, Symbol
from deckgen.scene.notes import findings_in
from deckgen.scene.paths import Box, Outline
from deckgen.scene.story import Painter
from deckgen.spec.keys.layouts import LayoutSpec
from deckgen.tables.cell_values import says_yes
from deckgen.tables.expressions import Expression
from deckgen.theme.theme import Theme

MOST_NESTING = 8
MOST_LAYERS = 5000  # in one face, counting a layout's each time that it is placed

Parts = Mapping[str, Painter]  # what a game draws for one card

_ARTS = {"text": TextLayer, "picture": PictureLayer, "layout": PictureLayer, "shape": ShapeLayer, "part": LayerArt}


class Holder(NamedTuple):
    """The layer that a list belongs to."""

    outer: "LayerList"
    art: GroupLayer
    name: str = ""  # of the layout that it places, if it does

    @property
    def is_inline(self) -> bool:
        return not self.name


class LaidLayer(NamedTuple):
    art: LayerArt
    box: Box
    items: Sequence[Item] | None  # unless it is left out on this card
    inner: Sequence["LaidLayer"]  # of a group or a stack


class LayerList:
    """Raises LayoutError if it can draw no card; a fault in one card's cells is a flaw on that card."""

    def __init__(
        self,
        theme: Theme,
        contents: Contents,
        columns: Collection[str],
        parts: Collection[str] = (),
        holder: Holder | None = None,
    ) -> None:
        self.theme, self._columns, self._parts, self._holder = theme, columns, parts, holder
        self.is_bundled = not any(layout.place for layout in contents.ancestry)
        self._layers_made: Iterator[int] = holder.outer._layers_made if holder else count(1)
        self.frame = self._own_frame(contents)
        self._every = [self._art(layer, contents.ancestry) for layer in contents.layers]
        self.layers = [art for art in self._every if not art.spec.hide]
        self._clips = {art: self._clip(art.layer) for art in self.layers if art.spec.inside}
        self._conditions = {art: conditions_of(art.layer, columns) for art in self.layers}
        self._drawn: dict[tuple[object, ...], Sequence[Item]] = {}
        self._held: dict[tuple[LayerArt, str], LayerList | LayoutError] = {}
        for art in self.layers:
            check_names(art, columns, parts)
            art.check()
            if isinstance(art, GroupLayer):
                self._held[art, ""] = self._inner(Holder(self, art), contents_of(art.layer, contents.ancestry))
        self._idle_keys = [Flaw(finding) for art in self.layers for finding in idle_keys(art, art.layer.kind)]

    def drawn(self, card: Card, parts: Parts) -> list[Item]:
        """Draws its layers from the bottom up, with a flaw wherever one hides another's words."""
        flaws: list[Item] = [*self._idle_keys]
        places = self._places(card, parts, flaws)
        layers = [self._layer(art, box, own, parts) for art, box, own in places]
        if not self.is_bundled:
            flaws += hidden_words([DrawnLayer(art.spec, art.at, items) for (art, _, _), items in zip(places, layers)])
        return [*chain.from_iterable(layers), *flaws]

    def as_laid(self, card: Card, parts: Parts) -> list[LaidLayer]:
        """Says where each of its layers lies on that card, and what it draws there."""
        places = {art: (box, own) for art, box, own in self._places(card, parts, [])}
        laid = []
        for art in self._every:
            box, own = places.get(art, (art.box, card))
            held: Sequence[LaidLayer] = ()
            with suppress(LayoutError):  # which drawing the card will report
                if isinstance(inner := self._held.get((art, "")), LayerList):
                    held = inner.as_laid(inner.card_within(own), parts)
            laid.append(LaidLayer(art, box, self._layer(art, box, own, parts) if art in places else None, held))
        return laid

    def printed_columns(self, card: Card) -> Iterator[str]:
        """Lists the columns whose cells it sets as words on that card."""
        for art, inner in self._shown_with_inner(card):
            if inner:
                yield from art.outer_columns(inner.printed_columns(inner.card_within(card)))
            elif "text" in art.texts:
                yield from art.texts["text"].columns

    def fitting_shares(self, card: Card) -> Iterator[tuple[KeyPath, float]]:
        """Gives each `same_size` key, with the share of their size to which the card needs its words to shrink."""
        for art, inner in self._shown_with_inner(card):
            with suppress(LayoutError):  # which drawing the card will report
                if inner:
                    within = inner.card_within(card)
                    yield from inner.fitting_shares(within)
                    if art.spec.same_size and isinstance(art, GroupLayer) and art.spec.stack:
                        stack = Stack(art, list(inner._shown(within, [])), within)
                        yield art.layer.at("same_size"), stack.fitting_share() or 1
                elif art.spec.same_size and isinstance(art, TextLayer):
                    yield art.layer.at("same_size"), art.fitting_share(card)

    def meet(self, card: Card) -> None:
        """Makes ready each layout that it may place on that card, so that `every_layer` and `used_columns` know it."""
        for art in self.layers:
            with suppress(LayoutError):  # which drawing the card will report
                if (inner := self._held_by(art, card)) and inner.places_layouts:
                    inner.meet(inner.card_within(card))

    @cached_property
    def places_layouts(self) -> bool:
        return any(art.spec.layout for art in self.every_layer())

    def every_layer(self) -> Iterator[LayerArt]:
        yield from self.layers
        for _, inner in self._inner_lists():
            yield from inner.every_layer()

    def used_columns(self) -> set[str]:
        """Lists the columns that it takes anything from."""
        conditions = (condition for pair in self._conditions.values() for condition in pair if condition)
        used = {column for art in (*self.layers, *self._clips.values()) for column in art.columns}
        used.update(*(condition.columns for condition in conditions))
        return used.union(*(art.outer_columns(inner.used_columns()) for art, inner in self._inner_lists()))

    def card_within(self, card: Card) -> Card:
        """The card as its layers see it, given that of the list outside."""
        return self._holder.art.inner_card(card) if self._holder else card

    def _places(self, card: Card, parts: Parts, flaws: list[Item]) -> list[tuple[LayerArt, Box, Card]]:
        shown = list(self._shown(card, flaws))
        if not (self._holder and self._holder.art.spec.stack):
            return [(art, art.box, card) for art in shown]
        shown = [art for art in shown if isinstance(art, TextLayer) or self._layer(art, art.box, card, parts)]
        stack = Stack(self._holder.art, shown, card)
        places = list(stack.places())
        flaws += stack.flaws()
        return places

    def _inner_lists(self) -> Iterator[tuple[LayerArt, "LayerList"]]:
        return ((art, inner) for (art, _), inner in self._held.items() if isinstance(inner, LayerList))

    def _shown(self, card: Card, flaws: list[Item]) -> Iterator[LayerArt]:
        for art, (when, unless) in self._conditions.items():
            try:
                if (not when or self._holds(when, card)) and not (unless and self._holds(unless, card)):
                    yield art
            except LayoutError as error:
                flaws += map(Flaw, error.findings)

    def _shown_with_inner(self, card: Card) -> Iterator[tuple[LayerArt, "LayerList | None"]]:
        for art in self._shown(card, []):
            with suppress(LayoutError):  # which drawing the card will report
                yield art, self._held_by(art, card)

    def _holds(self, condition: Expression, card: Card) -> bool:
        if not (column := condition.only_column):
            return condition.holds(card.cells)
        return says_yes(card.cells.get(column, ""), is_printed=column in self._printed_anywhere)

    @cached_property
    def _printed_anywhere(self) -> set[str]:
        """The columns that the layout sets as words, in any group, and in any layout that it always places."""
        return self._holder.outer._printed_anywhere if self._holder and self._holder.is_inline else self._printed()

    def _printed(self) -> set[str]:
        printed: set[str] = set()
        for art in self.layers:
            with suppress(LayoutError):
                if inner := self._held_by(art, Card({}, self.theme.ink)):
                    printed.update(art.outer_columns(inner._printed()))
            printed.update(art.texts["text"].columns if "text" in art.texts else ())
        return printed

    def _layer(self, art: LayerArt, box: Box, card: Card, parts: Parts) -> Sequence[Item]:
        try:
            clip = self._clips[art].outline(card) if art.spec.inside else None
            if art.spec.part:
                return art.finished(art.turned(parts[art.spec.part], box), clip, card)
            return self._remembered(art, box, clip, card, parts)
        except LayoutError as error:
            return list(map(Flaw, error.findings))

    def _remembered(self, art: LayerArt, box: Box, clip: Outline | None, card: Card, parts: Parts) -> Sequence[Item]:
        """Draws a layer as one symbol, which is checked and stored once for all the cards on which it is the same."""
        inner = self._held_by(art, card) if art.spec.layout or self._held else None
        content = inner.drawn(inner.card_within(card), parts) if inner else []
        key = art, box, clip, art.depends_on(card), *content
        if (items := self._drawn.get(key)) is None:
            holder = inner and inner._holder
            drawn = art.finished(holder.art.around(content, box, card) if holder else art.items(box, card), clip, card)
            items = [Symbol(drawn)] if drawn else []
            if not (art.spec.text and findings_in(drawn)):  # or every such cell would be blamed on the first
                self._drawn[key] = items
        return items

    def _held_by(self, art: LayerArt, card: Card) -> "LayerList | None":
        """A group's layers; or the layout that the layer names for the card, if it names one and not a picture."""
        name = ""
        if art.spec.layout:
            name = (written := art.value("layout", card)).strip().lower()
            if name not in self.theme.layouts and (not name or "." in name or name in self.theme.picture_names):
                return None
            if (art, name) not in self._held:
                try:
                    self._held[art, name] = self._placed_layout(art, name, origin(written) or art.layer.at("layout"))
                except LayoutError as error:
                    self._held[art, name] = error
        if isinstance(held := self._held.get((art, name)), LayoutError):
            raise held.with_traceback(None)
        return held

    def _placed_layout(self, art: LayerArt, name: str, at: KeyPath) -> "LayerList":
        names = [*(holder.name for holder in reversed(self._holders()) if holder.name), name]
        if name in names[:-1]:
            raise LayoutError(f"layouts place each other: {' -> '.join(names)}", "Remove a `layout` layer.", at)
        group = GroupLayer(self.theme, art.layer, art.placing)
        inner = self._inner(
            Holder(self, group, name), joined(self.theme.layouts.ancestry(name, at), self.theme.card_scale)
        )
        inner._idle_keys += map(Flaw, idle_keys(group, "placed layout"))
        return inner

    def _inner(self, holder: Holder, contents: Contents) -> "LayerList":
        if len(self._holders()) >= MOST_NESTING:
            message = f"groups and layouts lie more than {MOST_NESTING} deep in each other, which is the limit"
            raise LayoutError(message, "Use fewer.", holder.art.layer.at())
        columns = dict.fromkeys([*self._columns, *holder.art.given_cells]) if holder.art.given_cells else self._columns
        return LayerList(self.theme, contents, columns, self._parts if holder.is_inline else (), holder)

    def _holders(self) -> list[Holder]:
        """The layers that it lies in, from the inside out."""
        return [self._holder, *self._holder.outer._holders()] if self._holder else []

    def _own_frame(self, contents: Contents) -> Frame:
        if not self._holder:
            return Frame(self.theme, self.theme.card).with_boxes_of(contents)
        outer, art, name = self._holder
        is_upright = outer.frame.is_upright and not art.spec.turn % 360
        frame = Frame(self.theme, art.frame, outer.frame.named, is_upright, art.at if art.spec.stack else None)
        return frame.with_boxes_of(contents) if name else frame

    def _art(self, layer: Layer, ancestry: Sequence[LayoutSpec]) -> LayerArt:
        if next(self._layers_made) > MOST_LAYERS:
            message = f"the face comes to more than {MOST_LAYERS:,} layers, which is the limit"
            outermost = self._holders()[-1].art.layer if self._holder else layer
            raise LayoutError(message, "Place fewer layouts inside layouts.", outermost.at())
        return _ARTS.get(layer.kind, GroupLayer)(self.theme, layer, self.frame.placing(layer, ancestry))

    def _clip(self, layer: Layer) -> LayerArt:
        """Finds the layer that it is to keep inside, in its own list or in one that holds that."""
        lists = [self, *(holder.outer for holder in takewhile(lambda holder: holder.is_inline, self._holders()))]
        named = {art.spec.id: art for each in reversed(lists) for art in each._every if art.spec.id}
        if (name := layer.spec.inside or "") not in named:
            raise LayoutError(f"there is no layer with the id {quoted(name)}", suggest(name, named), layer.at("inside"))
        named[name].check()
        return named[name]
