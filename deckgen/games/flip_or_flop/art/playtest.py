"""A sheet on which to note how long each tower took to build."""

from functools import partial

from deckgen.games.flip_or_flop.art.cards import CardArt
from deckgen.scene.box_splits import REST, Gap, Share, even_columns, split_columns, split_rows
from deckgen.scene.items import Item, Path, Symbol
from deckgen.scene.paths import Box, rectangle
from deckgen.scene.story import Section, Story, Strip
from deckgen.text.style import Style
from deckgen.theme.theme import Theme

_TIMES, _ROW_HEIGHT = 5, 13.0


def playtest_sheet(art: CardArt) -> Story:
    theme = art.theme
    title = theme.say("playtest_title", game=art.title)
    return Story(title, theme.palette["night"], [Section(title, theme.say("playtest_note"), partial(_rows, art))])


def _rows(art: CardArt, width: float) -> list[Strip]:
    theme, strips = art.theme, list[Strip]()
    about, times = split_columns(Box(0, 0, width, _ROW_HEIGHT), Share(2), Share(3))
    picture, name = split_columns(about, 14, Gap(3), REST, Gap(1))
    blanks = _blanks(theme, times)
    for card in art.deck.blueprints:
        label = theme.setter.fit(theme.say("guide_tower", id=card.id, name=card.name), Style("bold", 10), name)
        items = [*art.blocks.tower_in(card, picture.inset(0, 1)), *label, blanks]
        strips.append(Strip(_ROW_HEIGHT, items, space_before=0 if strips else 3))
    return strips


def _blanks(theme: Theme, box: Box) -> Symbol:
    items: list[Item] = []
    for number, cell in enumerate(even_columns(box, _TIMES), 1):
        blank = cell.inset(0.8)
        (label,) = split_rows(blank.inset(1, 0.6), 2.4)
        items += [
            Path(rectangle(blank, 1), stroke=theme.ink.tint(0.5), width=0.2),
            theme.setter.line(theme.say("playtest_time", number=number), Style("body", 6), label),
        ]
    return Symbol(items)
