"""A designer's tokens, tiles, boards, mats and standees."""

from collections.abc import Iterable, Sequence
from functools import cache, partial

from deckgen.diagnostics import Finding, quoted
from deckgen.files.names import file_stem
from deckgen.games.custom.balance.rule import Rule
from deckgen.games.custom.cards import RowDeck
from deckgen.games.custom.contents import DeckContents
from deckgen.games.custom.piece_shapes import LARGE_KINDS, panels_of
from deckgen.games.custom.spaces import Spaces
from deckgen.i18n.edition import Edition, Printed
from deckgen.illustration.figures import Captioned, side_by_side
from deckgen.illustration.identity import Identity
from deckgen.layout.hidden_words import words_under
from deckgen.product.product import PieceDeck
from deckgen.scene.colour import Colour
from deckgen.scene.component import Component, Die
from deckgen.scene.items import Flaw, Symbol
from deckgen.scene.pieces import BOX_BOARD, GREYBOARD, PIECES, PieceSet, fold_lines
from deckgen.spec.keys.decks import OWN_GAME, PieceSpec

_MOST_PICTURED = 3


class CustomPieces(RowDeck, PieceDeck):
    def __init__(
        self,
        spec: PieceSpec,
        contents: DeckContents,
        spaces: Sequence[Spaces],
        rules: Sequence[Rule],
        index: int,
        identity: Identity,
        edition: Edition | None,
    ) -> None:
        super().__init__("pieces", spec, contents, rules, index, identity, edition)
        self._spec = spec
        self._spaces = spaces
        self._with_spaces = cache(self._over_front)
        self.filed_under = spec.game
        self.kind = spec.kind
        self.folds = fold_lines(self.theme.card, panels_of(spec, self.theme.card))
        self._space_faces = cache(lambda spaces, colour: spaces.faces(self._built_in, colour, edition))
        self._drawn_spaces = cache(lambda spaces, colour: spaces.drawn(self._space_faces(spaces, colour), colour))

    def draw(self, mirrored: bool) -> Sequence[Component]:
        return () if mirrored else [self._drawn(piece_id) for piece_id in self._row_of]

    def piece_set(self) -> PieceSet:
        spec, shape = self._spec, self.theme.shape
        assert shape
        is_thin = spec.kind == "mat" or spec.stand == "tube"
        is_large = spec.kind in LARGE_KINDS
        is_plain = spec.id == spec.kind and spec.game == OWN_GAME
        return PieceSet(
            role=spec.kind if is_large else PIECES,
            components=self.cards(False),
            kind=spec.kind,
            shape=shape.name,
            thickness=spec.thickness_mm or (BOX_BOARD if is_thin else GREYBOARD),
            panels=panels_of(spec, shape.box),
            is_tube=spec.stand == "tube",
            title=self.title,
            stem=f"{spec.kind}-{file_stem(spec.id)}" if is_large and not is_plain else "",
        )

    def findings(self) -> Iterable[Finding]:
        return [*super().findings(), *(finding for spaces in self._spaces for finding in spaces.findings())]

    def words(self) -> Iterable[Printed]:
        faces = (each for spaces in self._spaces for each in self._space_faces(spaces, self.colour))
        return [*super().words(), *(words for each in faces for words in each.words())]

    def heading(self, card: Component) -> str:
        return self._counted

    def pictured(self) -> Sequence[Captioned]:
        shown = self.different()[: 1 if self._spec.kind in LARGE_KINDS else _MOST_PICTURED]
        return [Captioned(partial(side_by_side, self.theme, shown), self._counted)] if shown else []

    @property
    def _counted(self) -> str:
        return self.theme.say(f"contents_{self._spec.kind}s_named", count=len(self._row_of), name=self.title)

    def _drawn(self, piece_id: str) -> Component:
        spec, shape = self._spec, self.theme.shape
        assert shape
        front, back = self._faces.front(piece_id), self._faces.back(piece_id)
        if self._spaces:
            whole = self._with_spaces(front, self._faces.colour_of(piece_id))
            front, back = whole, whole if back is front else back
        return Component(
            piece_id,
            spec.id,
            *shape.box.size,
            front=front,
            back=back,
            name=self._row_of[piece_id].name or self.title,
            group=spec.id,
            corner=spec.corner_mm,
            die=None if shape.name == "rect" else Die(shape.outline),
        )

    def _over_front(self, front: Symbol, colour: Colour) -> Symbol:
        drawn = [self._drawn_spaces(spaces, colour) for spaces in self._spaces]
        covered = (
            Finding("hidden-text", f"the spaces {quoted(spec.id)} hide {quoted(words)}", "Move them.", spec.place)
            for spec, spaces in zip(self._spec.spaces, drawn)
            for words in words_under([front], spaces.items)
        )
        return Symbol([front, *drawn, *map(Flaw, covered)])
