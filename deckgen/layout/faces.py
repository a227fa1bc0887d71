"""A layout, made ready for one size of card, and the faces that it gives."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from deckgen.diagnostics import KeyPath, quoted
from deckgen.diagnostics.finding import LayoutError
from deckgen.layout.badge import mirror_badge
from deckgen.layout.inheritance import joined
from deckgen.layout.layer_list import LayerList, Parts
from deckgen.layout.layers import Card, LayerArt
from deckgen.layout.outline_bleed import with_outline_bleed
from deckgen.scene.component import Component
from deckgen.scene.items import Item, Symbol, reflected
from deckgen.spec.keys.layouts import LayoutSpec
from deckgen.theme.theme import Theme


class FaceSource(NamedTuple):
    """What a face was drawn from."""

    layout: "Layout"
    card: Card
    parts: Parts


_sources: ContextVar[dict[Symbol, FaceSource] | None] = ContextVar("sources", default=None)


@contextmanager
def noting_sources(sources: dict[Symbol, FaceSource]) -> Iterator[None]:
    """Notes what each face is drawn from meanwhile. A build does not, since that would keep every card's cells."""
    token = _sources.set(sources)
    try:
        yield
    finally:
        _sources.reset(token)


class Layout(LayerList):
    """The layers of a whole face."""

    name = ""  # if it was asked for by one

    def __init__(
        self, theme: Theme, ancestry: Sequence[LayoutSpec], columns: Collection[str], parts: Collection[str] = ()
    ) -> None:
        super().__init__(theme, joined(ancestry, theme.card_scale), columns, parts)
        self.ancestry = ancestry

    @classmethod
    def named(
        cls,
        theme: Theme,
        name: str,
        columns: Collection[str],
        parts: Collection[str] = (),
        optional_parts: Collection[str] = (),
    ) -> "Layout":
        layout = cls(theme, ancestry := theme.layouts.ancestry(name), columns, (*parts, *optional_parts))
        layout.name = name
        if parts and not layout.layer_of(needed := next(iter(parts))):  # the first is the one that matters
            hint = f"Add `{{part: {needed}}}`, or start from the bundled layout with `extends: {name}`."
            at = next(ancestor.place for ancestor in reversed(ancestry) if ancestor.place)
            raise LayoutError(f"the layout {quoted(name)} does not draw the {needed}", hint, at)
        return layout

    def layer_of(self, part: str) -> LayerArt | None:
        return next((art for art in self.every_layer() if art.spec.part == part), None)

    def face(self, card: Card, parts: Parts | None = None) -> Symbol:
        items: Sequence[Item] = self.drawn(card, parts or {})
        if self.theme.shape and not self.is_bundled:
            items = with_outline_bleed(items, self.theme.shape)
        face = Symbol([*items, *([self.badge] if card.mirrored else ())])
        if (sources := _sources.get()) is not None:
            sources[face] = FaceSource(self, card, parts or {})
        return face

    @cached_property
    def badge(self) -> Symbol:
        box = self.frame.named.get("badge")
        return mirror_badge(self.theme, box) if box else _usual_badge(self.theme)


def same_shares(faces: Iterable[tuple[Layout, Card]]) -> dict[KeyPath, float]:
    """Gives each `same_size` key the share of their size at which the words of all those faces fit."""
    shares: dict[KeyPath, float] = {}
    for layout, card in faces:
        for key, share in layout.fitting_shares(card):
            shares[key] = min(share, shares.get(key, 1))
    return shares


def component(
    theme: Theme, card_id: str, kind: str, front: Symbol, back: Symbol | None, *, name: str, group: str
) -> Component:
    return Component(card_id, kind, *theme.card.size, front, back, name=name, group=group, corner=theme.card_corner)


def with_reflected_faces(theme: Theme, cards: Sequence[Component]) -> list[Component]:
    """Ordinary cards as a mirror shows them, words and all."""
    badge = _usual_badge(theme)
    return [replace(card, front=Symbol([reflected([card.front, badge], card.width / 2)])) for card in cards]


def _usual_badge(theme: Theme) -> Symbol:
    return Layout(theme, [theme.layouts.named("front", bundled=True)], ()).badge
