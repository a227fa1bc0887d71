"""What illustrations are made of, besides people: a frame, a table and speech."""

from collections.abc import Callable, Sequence

from deckgen.illustration.elements import disc, scaled_into
from deckgen.illustration.people import Posed
from deckgen.scene.box_splits import largest_in
from deckgen.scene.colour import Colour, from_hex
from deckgen.scene.geometry import Point, extent, onto
from deckgen.scene.items import Group, Item, Path, clipped
from deckgen.scene.paths import Box, Outline, around, line, polygon, rectangle
from deckgen.scene.story import Painter
from deckgen.text.style import Style
from deckgen.theme.theme import Theme

WOOD = from_hex("#f0cf9b")
_IN_SKY = ((0.76, -0.24), (0.26, 0.24))  # where the sun and a cloud show through a window
_GRAIN = ((0.06, 0.2, 0.16), (0.55, 0.12, 0.2), (0.3, 0.55, 0.22), (0.78, 0.62, 0.15), (0.1, 0.85, 0.2))


def vignette(theme: Theme, wall: Colour, stage: Box, draw: Callable[[Box], Sequence[Item]]) -> Painter:
    """A scene in a rounded frame. All of `stage` shows; `draw` is given the whole view, which may be larger."""

    def paint(box: Box) -> list[Item]:
        frame = rectangle(box, min(5, box.height / 8))
        return [
            Path(frame, theme.field(wall)),
            clipped([_scene(stage, draw, largest_in(box, stage), box)], frame),
            *([] if theme.solid else [Path(frame, stroke=theme.ink, width=0.2)]),
        ]

    return paint


def staged(stage: Box, draw: Callable[[Box], Sequence[Item]], page: Box, room: Box) -> list[Item]:
    """A scene whose `stage` stands at the foot of the room, and whose view is the whole page."""
    shown = largest_in(room, stage)
    return [clipped([_scene(stage, draw, shown._replace(y=room.bottom - shown.height), page)], rectangle(page))]


def _scene(stage: Box, draw: Callable[[Box], Sequence[Item]], shown: Box, whole: Box) -> Item:
    """The stage lies on `shown`, and `draw` is given `whole` in the stage's units."""
    scale = shown.width / stage.width
    view = Box((whole.x - shown.x) / scale, (whole.y - shown.y) / scale, whole.width / scale, whole.height / scale)
    return scaled_into(draw(view), stage, shown)


def table_top(theme: Theme, view: Box, far_edge: float) -> list[Item]:
    top = Box(view.x - 2, far_edge, view.width + 4, view.bottom - far_edge + 2)
    grain: Outline = ()
    for across, down, length in _GRAIN:
        x, y = top.x + across * top.width, top.y + down * top.height
        grain += line(x, y, x + length * top.width, y)
    return [Path(rectangle(top), theme.field(WOOD), theme.ink, 0.7), Path(grain, stroke=WOOD.shade(0.08), width=0.8)]


def at_table(theme: Theme, view: Box, edge: float, children: Sequence[Posed], things: Sequence[Item]) -> list[Item]:
    """Children behind a table's far edge, with their arms over the things on it."""
    return [*(one.body for one in children), *table_top(theme, view, edge), *things, *(one.arms for one in children)]


def window(theme: Theme, box: Box) -> list[Item]:
    frame, (x, y) = rectangle(box, 1.5), box.centre
    sky, bars = from_hex("#a9d8f5"), line(x, box.y, x, box.bottom) + line(box.x, y, box.right, y)
    sun, cloud = (
        around(box.x + across * box.width, y + down * box.height, 0.5 * box.height) for across, down in _IN_SKY
    )
    return [
        Path(frame, theme.field(sky)),
        Path(disc(sun.inset(0.15 * sun.width)), theme.field(theme.gold)),
        theme.picture("cloud", cloud, theme.paper),
        Path(frame + bars, stroke=theme.ink, width=3),
        Path(frame + bars, stroke=theme.paper, width=1.8),
    ]


def balloon(theme: Theme, box: Box, speaker: Point, edge: Colour, width: float) -> list[Item]:
    """A speech balloon whose tail points at the speaker, from the side or from below."""
    x, y = speaker
    half = min(0.16 * box.height, 3.5)
    if y > box.bottom:
        middle = min(max(x, box.x + 0.25 * box.width), box.right - 0.25 * box.width)
        tail = polygon([(middle - half, box.bottom - width), speaker, (middle + half, box.bottom - width)])
    else:
        side = box.x + width if x < box.x else box.right - width
        tail = polygon([(side, box.centre[1] - half), speaker, (side, box.centre[1] + half)])
    body = rectangle(box, min(5, box.height / 2.5))
    return [Path(tail + body, stroke=edge, width=2 * width), Path(body, theme.paper), Path(tail, theme.paper)]


def exclaimed(theme: Theme, words: str, box: Box, speaker: Point) -> list[Item]:
    style = Style("display", 26, theme.ink, "centre", 1.0)
    return [*balloon(theme, box, speaker, theme.ink, 0.7), *theme.setter.fit(words, style, box.inset(2.5, 1))]


def fitted(items: Sequence[Item], box: Box) -> list[Item]:
    """Scales the items as large as fits, in the middle of the box."""
    drawn = extent(items)
    return [Group(tuple(items), onto(drawn, largest_in(box, drawn)))] if drawn else []
