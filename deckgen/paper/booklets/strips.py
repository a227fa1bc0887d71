"""Sets a section's words as strips of a column."""

from collections.abc import Iterator, Sequence

from deckgen.diagnostics import Phrase, origin
from deckgen.scene.colour import WHITE, Colour
from deckgen.scene.items import Item, Path, placed
from deckgen.scene.paths import Box, around, ellipse, rectangle
from deckgen.scene.story import Section, Strip
from deckgen.text.setting import Style, Typesetter

_SHORT = 6  # a paragraph of up to this many lines is not split across pages


class Column:
    def __init__(self, setter: Typesetter, width: float, size_pt: float, colour: Colour) -> None:
        self._type, self._width, self._colour = setter, width, colour
        self._body = Style("body", size_pt, leading=1.34)
        self._space = self._body.line_height * 0.42

    def strips(self, section: Section) -> list[Strip]:
        figure = section.figure(self._width) if section.figure else ()
        strips = [
            *self._heading(section.heading),
            *_leading_into(list(self._paragraphs(section.text)), bool(figure)),
            *figure,
            *(s for number, text in enumerate(section.steps, 1) for s in self._step(number, text)),
            *(s for term, text in section.terms for s in self._term(term, text)),
            *self._note(section.note),
        ]
        if strips:
            strips[0] = strips[0]._replace(new_page=section.new_page)
            strips[-1] = strips[-1]._replace(keep_with_next=False)
        return strips

    def _heading(self, text: str) -> Iterator[Strip]:
        if text:
            lines, height = self._type.flow(text, Style("display", 19, self._colour, leading=1.2), 0, 0, self._width)
            rule = Path(rectangle(Box(0, height + 0.6, self._width, 0.8), 0.4), self._colour.tint(0.75))
            yield Strip(height + 1.8, [*lines, rule], 3 * self._space, keep_with_next=True, bookmark=text)

    def _paragraphs(self, text: str) -> Iterator[Strip]:
        for paragraph in filter(str.strip, text.split("\n")):
            yield from self._lines(Phrase(paragraph, origin(text)), self._body, 0)

    def _step(self, number: int, text: str) -> list[Strip]:
        radius = self._body.line_height * 0.53
        x, y = radius, self._body.line_height / 2
        digit = self._type.line(str(number), Style("display", 9.5, WHITE, "centre"), around(x, y, 1.8 * radius))
        return _marked(
            self._lines(text, self._body, 2 * radius + 2.2), [Path(ellipse(x, y, radius), self._colour), digit]
        )

    def _term(self, term: str, text: str) -> list[Strip]:
        name = self._lines(term, self._body._replace(font="bold", colour=self._colour), 4)
        first, *rest = self._lines(text, self._body, 4)
        bullet = Path(ellipse(1.1, self._body.line_height / 2, 0.9), self._colour)
        return _marked(
            [*(s._replace(keep_with_next=True) for s in name), first._replace(space_before=0), *rest], [bullet]
        )

    def _note(self, text: str) -> Iterator[Strip]:
        if text:
            lines, height = self._type.flow(text, self._body._replace(font="bold"), 3.5, 2.4, self._width - 7)
            box = Path(rectangle(Box(0.2, 0, self._width - 0.4, height + 4.8), 2.5), stroke=self._colour, width=0.4)
            yield Strip(height + 4.8, [box, *lines], 1.7 * self._space)

    def _lines(self, text: str, style: Style, indent: float) -> list[Strip]:
        """A strip for each line. No single line is left alone at the foot or head of a page."""
        lines, height = self._type.flow(text, style, indent, 0, self._width - indent)
        pitch, last = height / len(lines), len(lines) - 1
        return [
            Strip(
                pitch,
                [placed([line], 0, -n * pitch)],
                0 if n else self._space,
                keep_with_next=n < last and (last < _SHORT or n in (0, last - 1)),
            )
            for n, line in enumerate(lines)
        ]


def _leading_into(strips: list[Strip], more: bool) -> list[Strip]:
    """Words that introduce a figure stay on its page."""
    return [*strips[:-1], strips[-1]._replace(keep_with_next=True)] if strips and more else strips


def _marked(strips: list[Strip], marker: Sequence[Item]) -> list[Strip]:
    return [strips[0]._replace(items=[*marker, *strips[0].items]), *strips[1:]]
