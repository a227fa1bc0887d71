"""Sets a section's words as strips of a column."""

from collections.abc import Iterator, Sequence

from deckgen.diagnostics import Phrase, origin
from deckgen.illustration.elements import disc
from deckgen.paper.booklets.tables import listing_strips, table_strips
from deckgen.scene.box_splits import REST, Gap, centred, split_columns, split_rows
from deckgen.scene.colour import WHITE
from deckgen.scene.items import Item, Path, placed
from deckgen.scene.paths import Box, rectangle
from deckgen.scene.story import ListItem, Section, Story, Strip
from deckgen.scene.style_marks import BOLD_ON
from deckgen.text.markup import marked, shown
from deckgen.text.style import Style
from deckgen.text.typesetter import Paragraph, Typesetter

_ORNAMENT = Box(0, 3.2, 23, 3.7)
_SUBHEADINGS_PT = {2: 14.5, 3: 12}
_SHORT = 6  # a paragraph of up to this many lines is not split across pages


class Column:
    def __init__(self, setter: Typesetter, width: float, size_pt: float, story: Story, scale: float = 1) -> None:
        """`scale` is that at which its strips will be drawn."""
        self._has_small_type = scale < 1  # which a press cannot print in white
        self._setter = setter
        self._column = Box(0, 0, width, 0)
        self._colour = story.colour
        self._trim = story.trim
        self._has_markup = story.markup
        self._body = Style("body", size_pt, leading=1.34, has_keywords=story.markup, main=story.colour)
        self._space = self._body.line_height * 0.42

    def strips(self, section: Section) -> list[Strip]:
        figure = section.figure(self._column.width) if section.figure else ()
        paragraphs = list(self._paragraphs(section.text))
        if paragraphs and figure:  # words that introduce a figure stay on its page
            paragraphs[-1] = paragraphs[-1]._replace(keep_with_next=True)
        heading = list(self._heading(self._read(section.heading), section))
        setting = self._setter, self._body, self._colour, self._column.width
        table = section.table and section.table._replace(rows=[[*map(self._read, row)] for row in section.table.rows])
        body = [
            *paragraphs,
            *figure,
            *listing_strips([each._replace(heading=self._read(each.heading)) for each in section.listing], *setting),
            *(strip for item in section.items for strip in self._item(item._replace(text=self._read(item.text)))),
            *(table_strips(table, *setting) if table else ()),
            *(s for term, text in section.terms for s in self._term(self._read(term), self._read(text))),
            *self._note(self._read(section.note)),
            *(section.aside(self._column.width) if section.aside else ()),
        ]
        if body:
            last_words = section.items[-1].text if section.items else section.text
            leads_on = last_words.endswith(":") and not (figure or table or section.terms or section.note)
            body[-1] = body[-1]._replace(keep_with_next=leads_on)
        if strips := [*heading, *body]:
            strips[0] = strips[0]._replace(new_page=section.new_page)
        return strips

    def _read(self, written: str) -> str:
        return marked(written) if self._has_markup else written

    def _heading(self, text: str, section: Section) -> Iterator[Strip]:
        if not text:
            return
        size_pt = _SUBHEADINGS_PT.get(section.level, 21 if self._trim else 19)
        style = Style("display", size_pt, self._colour, leading=1.2)
        words = self._setter.flow(text, style, self._column)
        strip = Strip(words.height, words.lines, 2 * self._space, True, shown(text), section.anchor, words=text)
        if section.level == 1:
            rule, below = split_rows(self._column, Gap(words.height + 0.6), 0.8, 0.4)
            underline = Path(rectangle(rule, rule.height / 2), self._colour.tint(0.75))
            items = [*words.lines, *(self._ornament(text, style, words) if self._trim else [underline])]
            strip = strip._replace(height=below.bottom, items=items, space_before=3 * self._space)
        yield strip

    def _ornament(self, text: str, style: Style, words: Paragraph) -> Sequence[Item]:
        """Draws the trim after a heading of one line, where there is room."""
        taken = self._setter.width(text, style) + 3
        if not self._trim or len(words.lines) > 1 or taken + _ORNAMENT.width / 2 > self._column.width:
            return ()
        width = min(_ORNAMENT.width, self._column.width - taken)
        (box,) = self._as_read(text, [_ORNAMENT._replace(x=taken, width=width)])
        return self._trim(box)

    def _paragraphs(self, text: str) -> Iterator[Strip]:
        for paragraph in filter(str.strip, self._read(text).split("\n")):
            yield from self._lines(Phrase(paragraph, origin(text)), self._body, self._column)

    def _item(self, item: ListItem) -> list[Strip]:
        text, height = item.text, self._body.line_height
        indent = Gap((item.depth - 1) * (1.06 * height + 2.2))
        first_line = self._column._replace(height=height)
        marker, words = self._as_read(text, split_columns(first_line, indent, 1.06 * height, Gap(2.2), REST))
        strips = self._lines(text, self._body, words)
        if item.number is None:
            strips[0] = strips[0]._replace(space_before=self._space / 2)
            dot = disc(centred(marker, 1.8 if item.depth == 1 else 1.3))
            return _with_marker(strips, [Path(dot, self._colour)])
        if item.depth > 1 or self._has_small_type:
            number = self._setter.line(f"{item.number}.", self._body._replace(font="bold", align="right"), marker)
            return _with_marker(strips, [number])
        button = centred(marker, marker.width)
        style = Style("display", 9.5, WHITE, "centre")
        digit = self._setter.line(str(item.number), style, button.inset(button.width / 20))
        return _with_marker(strips, [Path(disc(button), self._colour), digit])

    def _term(self, term: str, text: str) -> list[Strip]:
        first_line = self._column._replace(height=self._body.line_height)
        bullet, words = self._as_read(text, split_columns(first_line, Gap(0.2), 1.8, Gap(2), REST))
        name = self._lines(term, self._body._replace(font="bold", colour=self._colour), words)
        first, *rest = self._lines(text, self._body, words)
        strips = [*(strip._replace(keep_with_next=True) for strip in name), first._replace(space_before=0), *rest]
        return _with_marker(strips, [Path(disc(bullet), self._colour)])

    def _as_read(self, text: str, boxes: list[Box]) -> list[Box]:
        """Mirrors the boxes for words that run right to left, so that a marker stands where they start."""
        if not self._setter.starts_at_the_right(text, self._body):
            return boxes
        return [box._replace(x=self._column.right - box.right) for box in boxes]

    def _note(self, text: str) -> Iterator[Strip]:
        if text:
            inside, border = self._column.inset(3.5, 2.4), 0.4
            font = "body" if BOLD_ON in text else "bold"  # so that its own bold shows
            words = self._setter.flow(text, self._body._replace(font=font), inside)
            frame = self._column._replace(height=words.height + 2 * inside.y).inset(border / 2, 0)
            items = [Path(rectangle(frame, 2.5), stroke=self._colour, width=border), *words.lines]
            yield Strip(frame.height, items, 1.7 * self._space, words=text)

    def _lines(self, text: str, style: Style, box: Box) -> list[Strip]:
        """A strip for each line. No single line is left alone at the foot or head of a page."""
        lines, height = self._setter.flow(text, style, box)
        pitch, last = height / len(lines), len(lines) - 1
        return [
            Strip(
                pitch,
                [placed([line], 0, -n * pitch)],
                0 if n else self._space,
                keep_with_next=n < last and (last < _SHORT or n in (0, last - 1)),
                words=text,
            )
            for n, line in enumerate(lines)
        ]


def _with_marker(strips: list[Strip], marker: Sequence[Item]) -> list[Strip]:
    return [strips[0]._replace(items=[*marker, *strips[0].items]), *strips[1:]]
