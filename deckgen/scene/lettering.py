"""The letters of a line of text, as shapes."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from deckgen.scene.colour import Colour
from deckgen.scene.geometry import lines_in, moved_outline, then
from deckgen.scene.items import MM_PER_PT, Group, Item, Path, Symbol, Text, placed
from deckgen.scene.paths import Outline
from deckgen.scene.typeface import FontFace


def letter_outlines(items: Iterable[Item]) -> Iterator[Outline]:
    """Gives the outline of each letter among them, in its place."""
    for text, matrix in lines_in(items):
        em = text.size_pt * MM_PER_PT
        for face, number, x, y in text.glyphs:
            if outline := face.outline(number):
                yield moved_outline(
                    outline, then((em / 1000, 0, 0, em / 1000, text.x + x * em, text.y + y * em), matrix)
                )


def as_one(outlines: Iterable[Outline]) -> Outline:
    return tuple(segment for outline in outlines for segment in outline)


def drawn_letters(text: Text, fill: Colour | None, stroke: Colour | None = None, reach: float = 0) -> Group:
    """Draws its letters as paths, with a stroke that reaches so far beyond them."""
    em = text.size_pt * MM_PER_PT
    letters = (
        placed([_letter(face, number, em, fill, stroke, reach)], text.x + x * em, text.y + y * em)
        for face, number, x, y in text.glyphs
    )
    return Group(tuple(letters))


@lru_cache(maxsize=2048)
def _letter(face: FontFace, glyph: int, em: float, fill: Colour | None, stroke: Colour | None, reach: float) -> Symbol:
    outline = moved_outline(face.outline(glyph), (em / 1000, 0, 0, em / 1000, 0, 0))
    return Symbol([Path(outline, fill, stroke, 2 * reach)] if outline else [])
