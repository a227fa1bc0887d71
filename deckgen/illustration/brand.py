"""A game's brand, the cover that its booklet and its box share, and the booklet's page grounds."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from deckgen.illustration.elements import art_ground, on_patch, sunburst
from deckgen.illustration.identity import Identity
from deckgen.scene.box_splits import REST, Extent, Gap, centred, even_columns, in_mm, split_columns, split_rows
from deckgen.scene.colour import Colour
from deckgen.scene.component import BLEED
from deckgen.scene.items import Item, Path, clipped, kept_in
from deckgen.scene.paths import Box, rectangle
from deckgen.scene.story import FOOT_BAND, Painter, page_scale
from deckgen.text.style import Style
from deckgen.theme.theme import Theme

_COVER = Box(0, 0, 100, 140)  # the units that a cover is designed in
_LEAST_ROOM_FOR_NAME = 12
_BACK_LOGO_SHARE, _TALLEST_BACK_LOGO = 0.8, 36


class Fact(NamedTuple):
    picture: str
    words: str


class Look(NamedTuple):
    """The illustrations of a game that has its own."""

    scene: Callable[[Box, Box], Sequence[Item]]  # on the cover, given the page with its bleed and the room for it
    pattern: Callable[[Colour, Box, float], Sequence[Item]]  # tone on tone, at that pitch
    trim: Painter  # a row of small ornaments
    guide: Sequence[str]  # pictures of whoever speaks to the reader, which are used in turn


class Brand(NamedTuple):
    identity: Identity
    tagline: str
    facts: tuple[Fact, ...]
    colour: Colour
    hero: Painter  # the picture on the back of the box, and on a cover that has no scene
    look: Look | None
    guide: Sequence[str]

    @property
    def title(self) -> str:
        return self.identity.title


class Packaging(NamedTuple):
    """What a game's boxes say of it, besides its brand."""

    holds: Callable[[int], str]  # on a tuck box, given the cards in it
    not_included: str = ""  # what the players must find for themselves
    also_needed: str = ""  # by someone who prints it at home


def cover(
    theme: Theme,
    brand: Brand,
    box: Box,
    subtitle: str = "",
    has_ground: bool = False,
    headroom: float = 0,
    small_print: str = "",
) -> list[Item]:
    """Fills the box and its bleed, unless it lies on art that does. `headroom` is left clear above the title."""
    unit = min(box.width / _COVER.width, box.height / _COVER.height)
    inner = box.inset(in_mm(Extent(7, mm=4.5), unit))
    inner, footnote = _footnote(theme, small_print, inner, brand.colour, unit)
    title_height = 34 if brand.identity.drawn_logo else 24
    title, tagline, stage, facts = split_rows(
        inner, Gap(Extent(mm=headroom)), title_height, Extent(8, mm=7.5), Gap(3), REST, Gap(4), 15, unit=unit
    )
    words = theme.on(brand.colour)
    title_style = Style("display", 39 * unit, theme.gold if theme.solid else words, "centre", 1.1)
    tagline_style = Style("bold", max(10 * unit, 8), words, "centre", 1.15)
    tagline = tagline.inset(7 * unit if brand.look else 0, 0)
    art, room = brand.identity.cover, box._replace(y=tagline.bottom, height=facts.bottom - tagline.bottom)
    patch = theme.field(brand.colour) if art or has_ground else None
    name = on_patch(theme.setter.fit(brand.title, title_style, title), patch)
    if patch:
        ground = art_ground(theme, brand.colour, box, art) if art else []
    elif brand.look:
        scene = brand.look.scene(box.inset(-BLEED), stage.inset(-4 * unit, 0))
        ground = [*plain_ground(theme, brand, box, 16 * unit), *scene]
    else:
        ground = [*plain_ground(theme, brand, box, unit), kept_in(brand.hero(stage), room, "the cover's picture")]
    return [
        *ground,
        *brand.identity.logo_or(name, theme, title, title_style.colour),
        *on_patch(theme.setter.fit(brand.tagline, tagline_style, tagline), patch),
        *_facts(theme, [*brand.facts, *([Fact("book", subtitle)] if subtitle else [])], brand.colour, facts, unit),
        *footnote,
    ]


def _footnote(theme: Theme, words: str, box: Box, colour: Colour, unit: float) -> tuple[Box, list[Item]]:
    """The room that is left above it, and the words on a band at the foot of the box."""
    if not words:
        return box, []
    style = Style("bold", max(6 * unit, 8), theme.ink, "centre", 1.15)
    padding = 1.2 * unit
    height = theme.setter.flow(words, style, box.inset(2 * padding)).height + 2 * padding
    rest, band = split_rows(box, REST, Gap(padding), height)
    ground = Path(rectangle(band, 2 * padding), theme.paper, theme.edge(colour))
    return rest, [ground, *theme.setter.flow(words, style, band.inset(2 * padding, padding)).lines]


def banner(theme: Theme, brand: Brand, paint: Painter, box: Box) -> list[Item]:
    """The head of a sheet of rules: the game's name beside its picture."""
    name, picture = split_columns(box, REST, Gap(7), REST)
    title, tagline, facts = split_rows(name, REST, Gap(1), 7, Gap(1), 14)
    colour = theme.legible(brand.colour)
    words = theme.setter.fit(brand.title, Style("display", 36, colour, "centre", 1.1), title)
    return [
        *brand.identity.logo_or(words, theme, title, colour),
        *theme.setter.fit(brand.tagline, Style("bold", 11, colour, "centre", 1.1), tagline),
        *_facts(theme, brand.facts, brand.colour, facts, 0.93),
        *paint(picture),
    ]


def inside_ground(theme: Theme, brand: Brand, page: Box) -> list[Item]:
    (foot,) = split_rows(page.inset(-BLEED), Gap(REST), page_scale(page.width) * FOOT_BAND + BLEED)
    (piping,) = split_rows(foot, 0.9)
    return [
        Path(rectangle(foot), theme.field(brand.colour)),
        *(brand.look.pattern(brand.colour, foot, 7) if brand.look else ()),
        Path(rectangle(piping), theme.gold),
    ]


def back_ground(theme: Theme, brand: Brand, page: Box, words_end: float) -> list[Item]:
    """A panel round the words, and the game's name below it where there is room."""
    margin, padding = (7, 5) if page_scale(page.width) == 1 else (3, 2.5)
    whole, accent = page.inset(margin), theme.accent(brand.colour)
    panel, name = split_rows(whole, words_end - whole.y + padding, Gap(4), REST)
    has_name = name.height > _LEAST_ROOM_FOR_NAME
    words = theme.setter.fit(brand.title, Style("display", 32, accent, "centre", 1.05), name) if has_name else ()
    logo = centred(name, _BACK_LOGO_SHARE * name.width, min(_TALLEST_BACK_LOGO, _BACK_LOGO_SHARE * name.height))
    return [
        *plain_ground(theme, brand, page, 22),
        Path(rectangle(panel if has_name else whole, padding), theme.paper, accent, 0.9),
        *(brand.identity.logo_or(words, theme, logo, accent) if has_name else ()),
    ]


def plain_ground(theme: Theme, brand: Brand, page: Box, pitch: float) -> list[Item]:
    """The game's pattern at that pitch, or rays. It fills the bleed too."""
    bled = page.inset(-BLEED)
    field = Path(rectangle(bled), theme.field(brand.colour))
    if brand.look:
        return [field, *brand.look.pattern(brand.colour, bled, pitch)]
    return [field, clipped(sunburst(theme, page.centre, page.width + page.height, brand.colour, 18), field.outline)]


def _facts(theme: Theme, facts: Sequence[Fact], colour: Colour, band: Box, unit: float) -> list[Item]:
    if not facts:
        return []
    style = Style("bold", max(7.2 * unit, 6), theme.ink, "centre")
    items: list[Item] = [Path(rectangle(band, 3 * unit), theme.paper, theme.edge(colour))]
    for fact, cell in zip(facts, even_columns(band.inset(unit, 0), len(facts))):
        picture, label = split_rows(cell, Gap(1.7), 6.6, Gap(0.7), 5, unit=unit)
        items += [theme.picture(fact.picture, picture, colour), theme.setter.line(fact.words, style, label)]
    return items
