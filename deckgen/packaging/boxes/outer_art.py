"""The art on an outer box's two wraps."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from deckgen.illustration.brand import cover, plain_ground
from deckgen.illustration.figures import Captioned
from deckgen.illustration.imprint import Details, imprint
from deckgen.packaging.boxes.outer_die import Tray, wrap_die
from deckgen.packaging.boxes.small_print import BoxMatter, name_on
from deckgen.scene.box_splits import REST, Gap, Share, centred, even_columns, even_rows, split_columns, split_rows
from deckgen.scene.component import BLEED, Component
from deckgen.scene.items import Item, Path, Symbol, clipped, kept_in, placed
from deckgen.scene.notes import findings_in
from deckgen.scene.paths import Box, rectangle
from deckgen.text.style import Style
from deckgen.theme.theme import Theme

_BACK = Box(0, 0, 160, 220)  # the units that the back is designed in
_PAST_THE_EDGE = 1.5  # the cover runs onto the walls, in case the wrap is a little off
_PATTERN_PITCH, _WALL_MARGIN = 26, 8.0
_MOST_PICTURED, _NARROWEST_CELL = 16, 19
_SMALLEST_PICTURE, _WIDEST_PICTURE = 18, 2.8  # words go beside one that would be so many times as wide as high


class SalesPitch(NamedTuple):
    about: str
    contents: Sequence[Captioned]
    not_included: str
    version: str


def outer_box(theme: Theme, matter: BoxMatter, pitch: SalesPitch, base: Tray) -> tuple[Component, Component]:
    """The lid and the base."""
    brand, lid = matter.brand, base.lid
    front = cover(theme, brand, lid.face, has_ground=bool(brand.identity.box), small_print=pitch.not_included)
    return (
        _wrap(theme, matter, lid, "lid", [clipped(front, rectangle(lid.face.inset(-_PAST_THE_EDGE)))], turn=180),
        _wrap(theme, matter, base, "base", _back(theme, matter, pitch, base.face), turn=0),
    )


def _wrap(theme: Theme, matter: BoxMatter, tray: Tray, name: str, face: Sequence[Item], turn: int) -> Component:
    brand, whole = matter.brand, tray.wrap
    ground = plain_ground(theme, brand, whole, _PATTERN_PITCH)
    if art := brand.identity.box:
        ground = [
            Path(rectangle(whole.inset(-BLEED)), theme.field(brand.colour)),
            *theme.ground(art, whole, brand.colour),
        ]
    names = []
    for wall_turn, wall in tray.walls.items():
        panel = wall.inset(0, _WALL_MARGIN) if wall_turn % 180 else wall.inset(_WALL_MARGIN, 0)
        names.append(name_on(theme, brand, panel, wall_turn + turn, 44))
    return Component(name, "outer-box", whole.width, whole.height, Symbol([*ground, *face, *names]), die=wrap_die(tray))


def _back(theme: Theme, matter: BoxMatter, pitch: SalesPitch, face: Box) -> list[Item]:
    """Lays out the back from the foot up, so that the picture has whatever is left."""
    brand, setter = matter.brand, theme.setter
    unit = min(face.width / _BACK.width, face.height / _BACK.height)
    title, sheet = split_rows(face.inset(max(5, 7 * unit)), 24, Gap(1), REST, unit=unit)
    inner = sheet.inset(max(3, 5 * unit))
    publisher = imprint(theme, inner.width, Details(matter.barcode, has_marks=True))
    (rest,) = split_rows(inner, REST, Gap(publisher.height and publisher.height + 3))
    items: list[Item] = [
        name_on(theme, brand, title.inset(0, -0.2 * title.height), 0, 40 * unit),
        Path(rectangle(sheet, 4 * unit), theme.paper, theme.accent(brand.colour), 0.9),
        placed(publisher.items, inner.x, inner.bottom - publisher.height),
    ]
    small_print = Style("body", max(8, 9.5 * unit), theme.ink, "centre", 1.2)
    bold = small_print._replace(font="bold")
    for words, style in ((pitch.version, small_print), (matter.warning, bold), (pitch.not_included, small_print)):
        if words:
            paragraph = setter.flow(words, style, rest._replace(y=0))
            items.append(placed(paragraph.lines, 0, rest.bottom - paragraph.height))
            (rest,) = split_rows(rest, REST, Gap(paragraph.height + 1.5 * unit))
    picture, about, heading, contents = split_rows(
        rest, Share(9), Gap(2), Share(3.4), Gap(2), 6, Gap(1), Share(5), Gap(1), unit=unit
    )
    if picture.height < _SMALLEST_PICTURE:
        about, heading, contents = split_rows(rest, REST, Gap(1), 4, Gap(1), REST)
    else:
        if picture.width > _WIDEST_PICTURE * picture.height:
            both = picture._replace(height=about.bottom - picture.y)
            picture, about = split_columns(both, Share(3), Gap(5 * unit), Share(2))
        items.append(kept_in(brand.hero(picture), sheet, "the box's picture"))
    colour = theme.legible(brand.colour)
    return [
        *items,
        *setter.fit(pitch.about or brand.tagline, Style("bold", max(9, 12.5 * unit), theme.ink, "centre", 1.2), about),
        setter.line(theme.say("box_contents"), Style("display", max(9, 14 * unit), colour, "centre"), heading),
        *_contents(theme, pitch.contents, contents, Style("bold", max(8, 9 * unit), theme.ink, "centre", 1.1)),
    ]


def _contents(theme: Theme, contents: Sequence[Captioned], box: Box, style: Style) -> list[Item]:
    """Pictures the contents, or just lists them if they are too many for that."""
    rows = math.ceil(len(contents) / max(1, box.width // _NARROWEST_CELL))
    across, captions = math.ceil(len(contents) / rows), 2.4 * style.line_height
    if len(contents) <= _MOST_PICTURED and box.height / rows > 2 * captions:
        items: list[Item] = []
        for start, row in zip(range(0, len(contents), across), even_rows(box, rows)):
            shown = contents[start : start + across]
            cells = even_columns(centred(row, row.width / across * len(shown), row.height), len(shown))
            for content, cell in zip(shown, cells):
                picture, caption = split_rows(cell.inset(1, 0), REST, Gap(1), captions)
                items += [*content.paint(picture), *theme.setter.fit(content.caption, style, caption, down=0)]
        if not any(finding.code in ("text-overflow", "cut-short") for finding in findings_in(items)):
            return items
    return theme.setter.fit(theme.say.listed([content.caption for content in contents]), style, box, down=0)
