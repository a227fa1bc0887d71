"""The children who play in a booklet's pictures."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from deckgen.scene.colour import Colour, from_hex
from deckgen.scene.geometry import Point
from deckgen.scene.items import Item, Path, placed, reflected
from deckgen.scene.paths import CLOSE, Box, Outline, ellipse, polygon, polyline, quadratic, rectangle
from deckgen.theme.pictures import SQUARE
from deckgen.theme.theme import Theme

Mood = Literal["smiling", "thinking", "cheering", "waiting"]

# In the units of a head's picture, from the middle of its chin.
_CHIN = (50, 90)
_SHOULDER = (21, 15)
_ARM_LENGTH, _SLEEVE_WIDTH, _CUFF_WIDTH, _LINE, _HAND_SCALE = 52, 17, 12, 1.8, 0.42
_ARM_STEPS = 14
_FORESHORTENING = 0.9  # of an elbow, which points partly at the reader


class Child(NamedTuple):
    hairstyle: str
    hair: Colour
    skin: Colour
    shirt: Colour


CHILDREN = tuple(
    Child(hairstyle, *map(from_hex, colours))
    for hairstyle, *colours in (
        ("puffs", "#3a2418", "#a96c43", "#f0603c"),
        ("tousled", "#d9772b", "#fbd7b5", "#3b8fe0"),
        ("bob", "#2b2b3d", "#f3c795", "#9a62d0"),
        ("curls", "#4a2c1a", "#cf9463", "#f7b733"),
        ("bob", "#e8b84a", "#fbd7b5", "#2fa89a"),
        ("tousled", "#2b2b3d", "#c98f5c", "#e0507a"),
        ("puffs", "#b4502a", "#f6cba4", "#5a9e3a"),
        ("curls", "#24160f", "#96603a", "#3b8fe0"),
    )
)


class Posed(NamedTuple):
    """A drawn child, in two parts, between which go a table and what is on it."""

    body: Item
    arms: Item


def seated(
    theme: Theme,
    child: Child,
    chin: Point,
    size: float,
    hands: tuple[Point, Point],
    mood: Mood = "smiling",
    *,
    looks_left: bool = False,
    wearing: Item | None = None,
) -> Posed:
    """Draws a child. `size` is the head's width, `hands` the left and right wrists, and `wearing` is on the head."""
    scale = size / SQUARE.width

    def layer(name: str, colour: Colour) -> Item:
        return theme.drawing(f"kid-{name}", colour, SQUARE, overhang=10)

    head = [
        layer(f"{child.hairstyle}-behind", child.hair),
        layer("face", child.skin),
        layer(mood, child.skin),
        layer(child.hairstyle, child.hair),
        *([wearing] if wearing else ()),
    ]
    centred_head = placed([reflected(head, _CHIN[0])] if looks_left else head, -_CHIN[0], -_CHIN[1])
    wrists = [((x - chin[0]) / scale, (y - chin[1]) / scale) for x, y in hands]
    body = [*_torso(theme, child), placed([centred_head], 0, 0, turn=-5 if looks_left else 5)]
    arms = [*_arm(theme, child, -1, wrists[0]), *_arm(theme, child, 1, wrists[1])]
    return Posed(placed(body, *chin, scale), placed(arms, *chin, scale))


def _torso(theme: Theme, child: Child) -> list[Item]:
    shirt: Outline = (("M", (-30, 70)), ("C", (-32, 10, -26, 0, 0, 0)), ("C", (26, 0, 32, 10, 30, 70)), CLOSE)
    collar: Outline = (("M", (-12, -2)), ("C", (-10, 15, 10, 15, 12, -2)), CLOSE)
    stripes: Outline = ()
    for y in (28, 42, 56):
        stripes += (("M", (-26, y)), quadratic((-26, y), (0, y + 6), (26, y)))
    return [
        Path(shirt, child.shirt, theme.ink, _LINE),
        Path(stripes, stroke=child.shirt.tint(0.45), width=5),
        Path(collar, child.skin, theme.ink, _LINE),
    ]


def _arm(theme: Theme, child: Child, side: int, wrist: Point) -> list[Item]:
    """An arm whose elbow goes outwards and down. It does not stretch: a wrist too far away is not reached."""
    shoulder = side * _SHOULDER[0], _SHOULDER[1]
    distance = max(1, math.dist(shoulder, wrist))
    reach = min(distance, 0.98 * _ARM_LENGTH)
    across, down = ((to - start) / distance for start, to in zip(shoulder, wrist))
    wrist = shoulder[0] + reach * across, shoulder[1] + reach * down
    bend = _FORESHORTENING * math.sqrt(_ARM_LENGTH**2 - reach**2) / 2
    x, y = (shoulder[0] + wrist[0]) / 2, (shoulder[1] + wrist[1]) / 2
    elbows = ((x + way * bend * down, y - way * bend * across) for way in (1, -1))
    elbow = max(elbows, key=lambda point: side * point[0] + 2 * point[1])
    spine = [_on_curve(shoulder, elbow, wrist, step / _ARM_STEPS) for step in range(_ARM_STEPS + 1)]
    widths = [_SLEEVE_WIDTH + (_CUFF_WIDTH - _SLEEVE_WIDTH) * step / _ARM_STEPS for step in range(_ARM_STEPS + 1)]
    degrees = math.degrees(math.atan2(wrist[1] - spine[-2][1], wrist[0] - spine[-2][0]))
    hand = placed([theme.drawing("kid-hand", child.skin, SQUARE, overhang=10)], -44, -50)
    thumb_up = placed([reflected([hand], 0)], 0, 0, turn=180) if abs(degrees) > 90 else hand
    cuff = Path(
        rectangle(Box(-4, -_CUFF_WIDTH / 2 - 0.6, 5.5, _CUFF_WIDTH + 1.2), 2), child.shirt.tint(0.45), theme.ink, _LINE
    )
    return [
        placed([thumb_up], *wrist, _HAND_SCALE, degrees),
        Path(ellipse(*shoulder, _SLEEVE_WIDTH / 2), child.shirt, theme.ink, _LINE),
        Path(polygon(sides := _sides(spine, widths)), child.shirt),
        Path(polyline(sides), stroke=theme.ink, width=_LINE),
        placed([cuff], *wrist, 1, degrees),
        Path(ellipse(shoulder[0] - 5 * side, shoulder[1] + 1, 7), child.shirt),  # joins the sleeve to the shirt
    ]


def _on_curve(start: Point, elbow: Point, end: Point, share: float) -> Point:
    """A point of a curve that rounds off the elbow."""
    weights = (1 - share) ** 3, 3 * share * (1 - share), share**3
    x, y = (sum(weight * point[axis] for weight, point in zip(weights, (start, elbow, end))) for axis in (0, 1))
    return x, y


def _sides(spine: Sequence[Point], widths: Sequence[float]) -> list[Point]:
    """The outline of a sleeve: down one side, and back up the other."""
    places = [complex(*point) for point in spine]
    onward = [after - before for before, after in zip([places[0], *places], [*places[1:], places[-1]])]
    across = [1j * way / (abs(way) or 1) * width / 2 for way, width in zip(onward, widths)]
    one, other = ([place + side * step for place, step in zip(places, across)] for side in (1, -1))
    return [(point.real, point.imag) for point in (*one, *other[::-1])]
