"""Fills a `text` layer with a card's cells, and sets it."""

from collections.abc import Sequence
from functools import cached_property

from deckgen.diagnostics import Phrase, origin
from deckgen.i18n.placeholders import SIMPLE, with_column_keys
from deckgen.i18n.wording import composed
from deckgen.illustration.elements import on_patch
from deckgen.layout.cells import Cells, CellText
from deckgen.layout.layers import OURS, SHARE_BEFORE, Card, LayerArt
from deckgen.scene.geometry import lines_in
from deckgen.scene.items import Group, Item, Path, reflected
from deckgen.scene.lettering import as_one, drawn_letters, letter_outlines
from deckgen.scene.notes import findings_in
from deckgen.scene.paths import Box, Outline
from deckgen.scene.polygons import rounded_box
from deckgen.text.markup import marked
from deckgen.text.style import Align, Style

_ALIGN: dict[str, Align] = {
    "left": "start",
    "centre": "centre",
    "center": "centre",
    "right": "right",
    "justify": "justify",
}


class TextLayer(LayerArt):
    def height(self, card: Card, share: float) -> float:
        """The height that it needs at that share of its size. It is infinite if a word is too wide."""
        if not (words := self._words_on(card)):
            return 0
        inside = self._padded(self.box)
        height = self.theme.setter.height(words, self._style(card, share), inside.width, self.spec.wrap)
        return height and height + self.box.height - inside.height

    def fitting_share(self, card: Card) -> float:
        """The share of its size to which the card's words must shrink. Those that never fit do not count."""
        box = self._padded(self._before_turning(self.box))
        items = self._set(words, self._style(card, 1), box) if (words := self._words_on(card)) else []
        sizes = [] if _overflows(items) else [text.size_pt for text, _ in lines_in(items)]
        return min([self.spec.size_pt, *sizes]) / self.spec.size_pt

    def _drawn(self, box: Box, card: Card) -> Sequence[Item]:
        spec = self.spec
        if not (items := self._letters(self._padded(box), card)):
            return []
        if stroke := self._stroke(card):
            outlines = (Group((drawn_letters(text, None, stroke, spec.stroke_mm),), at) for text, at in lines_in(items))
            items = [*outlines, *items]
        items = self._with_gradients(items, None, card)
        if fill := self.paint("fill", card):
            if spec.padding_mm:
                items = self._with_gradients(
                    [Path(rounded_box(self._bled(box), self._corners), fill), *items], box, card
                )
            else:
                patched = on_patch(items, fill, self._corners if "corner_mm" in spec.given else None)
                items = self._with_gradients(patched, None, card)
        return [reflected(items, box.centre[0])] if card.mirrored and self.is_mirrored_with_card else items

    def _edge(self, box: Box, card: Card) -> Outline:
        return as_one(letter_outlines(self._letters(box, card)))

    def _letters(self, box: Box, card: Card) -> Sequence[Item]:
        if not (words := self._words_on(card)):
            return []
        style = self._style(card, card.share_of(self))
        items = self._set(words, style, box)
        if self.at and _overflows(items):
            shortest = self._words(dict.fromkeys(self.columns, "1"), self.has_markup(card))
            if self.columns and _overflows(self._set(Phrase(shortest, self.at), style, box)):
                return self._set(composed(words, self.at, [words]), style, box)
        return items

    def _style(self, card: Card, share: float) -> Style:
        spec = self.spec
        columns = self.texts["text"].columns
        is_ours = all(column.startswith(OURS) for column in columns)
        is_title = spec.font == "display" or columns == ["name"] or bool(columns and is_ours)
        return Style(
            spec.font,
            spec.size_pt if share == 1 else round(spec.size_pt * share, 6),
            self.paint("colour", card) or self.theme.ink,
            _ALIGN[spec.align],
            spec.leading,
            layer_at=self.at,
            halo=self._stroke(card),
            must_fit=not (is_ours or spec.id == "caption"),
            gap_mm=spec.gap_mm,
            is_in_capitals=spec.capitals,
            is_hyphenated=spec.wrap and (spec.align == "justify" if spec.hyphenate is None else spec.hyphenate),
            has_keywords=self.has_markup(card) and not is_title if spec.keywords is None else spec.keywords,
            main=card.main,
        )

    def _set(self, words: str, style: Style, box: Box) -> Sequence[Item]:
        setter = self.theme.setter
        down = SHARE_BEFORE[self.spec.valign]
        return setter.fit(words, style, box, down) if self.spec.wrap else [setter.line(words, style, box, down)]

    def _words_on(self, card: Card) -> str:
        return self._words(card.words or card.cells, self.has_markup(card)) if self.spec.text else ""

    def _words(self, cells: Cells, has_markup: bool) -> str:
        """Fills in the text. The layer's markup and each cell's are read apart, so that their stars never pair up."""
        text, fixed_words = self._templates[has_markup]
        printed = {column: cells.get(column, "") for column in text.columns}
        if has_markup:
            printed = {column: cell if column.startswith(OURS) else marked(cell) for column, cell in printed.items()}
        longest = max(filter(origin, printed.values()), key=len, default=fixed_words)
        words = text.filled({**cells, **printed}, self.theme.say)
        return composed(words, origin(longest), [fixed_words, *printed.values()])

    @cached_property
    def _templates(self) -> dict[bool, tuple[CellText, str]]:
        """By whether markup is read: the layer's text, and the words in it that are the layer's own."""
        at = self.texts["text"].at
        plain = with_column_keys(self.spec.text or "")
        both = {False: plain, True: marked(plain)}
        return {key: (CellText(text, at), Phrase(SIMPLE.sub("", text), at)) for key, text in both.items()}


def _overflows(items: Sequence[Item]) -> bool:
    return any(finding.code == "text-overflow" for finding in findings_in(items))
