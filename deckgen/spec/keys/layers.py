"""The keys of one layer of a card's face."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, Self

from deckgen.spec.schema.keywords import (
    IN_MM,
    ONE_OR_MORE,
    FontName,
    Formula,
    Id,
    Keywords,
    Name,
    Template,
    WithCells,
    between,
    characters,
    entries,
    names,
)
from deckgen.spec.schema.records import Record, key

Mm = Annotated[float, between(-1000, 1000), IN_MM]

_Share = Annotated[float, between(0, 1)]
_Picture = Annotated[WithCells, Keywords(x_picture_template=True)]
_Shape = Literal[
    "rect", "ellipse", "circle", "hexagon", "polygon", "star", "line", "panel", "rays", "outline", "safe-outline"
]
_PAINT = "a colour or `main`, perhaps after a word such as `light` or `on`; or a gradient"


class GradientSpec(Record):
    """A colour, or a gradient."""

    gradient: Sequence[WithCells] = key("Its colours in order. `none` fades to nothing.", entries(least=2, most=16))
    angle: float = key("In degrees: 0 runs left to right, and 90 top to bottom.", between(-360, 360), default=0)
    radial: bool = key("Whether it runs outwards from a centre.", default=False)
    centre: tuple[_Share, _Share] | None = key(
        "Makes it radial about this point: shares of the way across and down.", default=None
    )
    stops: Sequence[_Share] = key(
        "How far along each colour lies, from 0 to 1. They are evenly spaced by default.", entries(most=16), default=()
    )


_Paint = Annotated[GradientSpec | str, characters(most=1000)]


class ShadowSpec(Record):
    """A shadow. A colour alone is short for `colour`."""

    short_for = "colour"

    colour: WithCells = key("Its colour, or `none` for no shadow.", default="black")
    x: float = key("How far it lies to the right.", between(-20, 20), IN_MM, default=0.4)
    y: float = key("How far it lies down.", between(-20, 20), IN_MM, default=0.4)
    blur: float = key("How far its edge is softened; 0 leaves it sharp.", between(0, 20), IN_MM, default=0.6)
    opacity: _Share | None = key("From 0 to 1. Defaults to 1, or to 0.5 if no `colour` is given.", default=None)


class FaceLayerSpec(Record):
    """One layer: a `text`, `picture`, `shape`, `group`, `stack`, `layout` or `part`. A name alone is a `layout`."""

    short_for = "layout"

    id: Id | None = key("Names it for `inside`, and lets a layout that extends this one change it.", default=None)
    text: Template | None = key("Words, in which `{column}` is the card's cell.", default=None)
    picture: _Picture | None = key("A picture's name, an art file, `icons.svg#sword`, or `{column}`.", default=None)
    shape: _Shape | None = key(
        "A shape to draw. A `panel` is a rectangle with the theme's corners. "
        "`outline` follows the cut of the card or piece, and `safe-outline` its safe area.",
        default=None,
    )
    group: Sequence[Self] = key(
        "Layers that act as one. Their boxes count from its own.", entries(least=1, most=100), default=()
    )
    stack: Sequence[Self] = key("Layers that share its box, one under another.", entries(least=1, most=100), default=())
    layout: _Picture | None = key(
        "A layout's name, to place it as a group; or a picture that fills the face.", default=None
    )
    part: Name | None = key("Something that a bundled game draws.", default=None)

    box: tuple[Mm, Mm, Mm, Mm] | str | None = key(
        "Left, top, width and height from the cut card's top left, or the name of a box. Defaults to the whole card.",
        default=None,
    )
    padding_mm: Sequence[Annotated[float, between(0, 100), IN_MM]] = key(
        "Room inside its box: all round; or above and below, then at the sides; or top, right, bottom and left.",
        entries(least=1, most=4),
        ONE_OR_MORE,
        default=(),
    )
    height_mm: float | None = key(
        "Its height in a stack. Defaults to 5, or a line's own.", between(0.1, 1000), IN_MM, default=None
    )
    align: Literal["left", "centre", "center", "right", "justify"] = key(
        "Where it lies across its box. A picture or a shape is centred unless this is given.", default="left"
    )
    valign: Literal["top", "middle", "bottom"] = key("Where it lies in its box from top to bottom.", default="middle")
    inside: Id | None = key("Cuts it off at the shape, the letters or the box of the layer with this id.", default=None)
    when: Formula | None = key("Draws it only if this expression holds, or this column says yes.", default=None)
    unless: Formula | None = key("Leaves it out if this expression holds, or this column says yes.", default=None)
    hide: bool = key("Leaves out an inherited layer, or one that is only for `inside`.", default=False)
    repeat: WithCells | None = key("Draws it so many times, up to 100, along its box.", default=None)
    turn: float = key("Turns it clockwise, in degrees.", between(-360, 360), default=0)
    both_ways: bool = key("Draws it again, half turned about the middle of the card.", default=False)
    mirror: bool | None = key(
        "Whether a mirrored card reflects it. By default it reflects a picture, and not words.", default=None
    )
    cells: Mapping[str, WithCells] = key(
        'More columns for the layers of a group or layout, as in `{value: "{attack}"}`.', names(most=50), default={}
    )

    colour: _Paint | None = key(
        f"The colour of words, or the `main` colour of a picture, group or layout: {_PAINT}.", default=None
    )
    fill: _Paint | None = key(
        f"Fills a shape, lies under words or a group, or recolours a file: {_PAINT}.", default=None
    )
    stroke: _Paint | None = key(f"The colour of its outline, or of a line: {_PAINT}.", default=None)
    stroke_mm: float = key("The width of that outline.", between(0.1, 20), IN_MM, default=0.4)
    dash_mm: Sequence[Annotated[float, between(0, 100), IN_MM]] = key(
        "Breaks that outline into dashes: their length, and that of the gaps. A length of 0 gives dots.",
        entries(least=1, most=2),
        ONE_OR_MORE,
        default=(),
    )
    corner_mm: Sequence[Annotated[float, between(-8, 100), IN_MM]] = key(
        "Rounds all its corners, or each in turn, clockwise from the top left. On a `panel` it adds to the theme's.",
        entries(least=1, most=200),
        ONE_OR_MORE,
        default=(),
    )
    opacity: _Share = key("From 0, which is clear, to 1, which hides what is under it.", default=1)
    shadow: ShadowSpec | None = key("The shadow that it casts.", default=None)

    sides: int = key("The sides of a regular `polygon`, or the points of a `star`.", between(3, 60), default=5)
    depth: float | None = key(
        "How far in a star's notches go, as a share of its radius. Defaults to 0.55.", between(0.01, 0.99), default=None
    )
    points: Sequence[tuple[Mm, Mm]] = key(
        "The corners of a `polygon` or a `line`, from the top left of its box.", entries(least=2, most=200), default=()
    )

    fit: Literal["contain", "cover"] | None = key(
        "Shows all of a picture, or crops it to fill its box. The default is `contain` if it has a `box`.", default=None
    )
    focus: Sequence[WithCells] = key(
        "Crops a picture to keep this point in view: shares of the way across and down, which may come from cells.",
        entries(least=1, most=2),
        ONE_OR_MORE,
        default=(),
    )

    font: FontName = key("The font of words.", default="body")
    size_pt: float = key("The size of words. They shrink to fit their box.", between(4, 400), default=10)
    same_size: bool = key("Sets its words on every card at the size that the longest need.", default=False)
    leading: float = key(
        "The distance from line to line, as a multiple of the type size.", between(0.8, 3), default=1.2
    )
    gap_mm: float | None = key(
        "The gap between paragraphs, by default half a line; "
        "between the layers of a stack, by default 1.5; or between what is repeated.",
        between(0, 100),
        IN_MM,
        default=None,
    )
    wrap: bool = key("Whether words may take several lines.", default=True)
    hyphenate: bool | None = key("Whether words are hyphenated. By default they are if justified.", default=None)
    capitals: bool = key("Sets the words in capitals.", default=False)
    markup: bool | None = key("Whether it reads Markdown and `[icons]`. Defaults to the deck's.", default=None)
    keywords: bool | None = key(
        "Whether the spec's `keywords` get their look. By default they do, except in a name or the `display` font.",
        default=None,
    )
