"""A sketch: rows of letters, in which each rectangle of one letter is a part of the thing."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from deckgen.diagnostics import did_you_mean, quoted
from deckgen.diagnostics.finding import UnusableError
from deckgen.games.flip_or_flop.physics.shapes import Pose, Shape, pose
from deckgen.games.flip_or_flop.spec.details import details
from deckgen.scene.colour import Colour, from_hex

MOST_CELLS, MOST_PARTS, MOST_SKETCHES = 40, 24, 8  # the first along either side

_ARCH, _WEDGE, _QUARTER = Shape("arch", 2, 1, opening=1), Shape("wedge", 1, 1), Shape("quarter_round", 1, 1)
SHAPES: dict[str, Pose] = {
    "box": pose(Shape("box", 1, 1)),
    "round": pose(Shape("cylinder", 1, 1)),
    "roof": pose(Shape("triangle", 1, 1)),
    "dome": pose(Shape("half_round", 2, 1)),
    "rise": pose(_WEDGE, flip=True),
    "fall": pose(_WEDGE),
    "round-rise": pose(_QUARTER, flip=True),
    "round-fall": pose(_QUARTER),
    "arch": pose(_ARCH),
    "cup": pose(_ARCH, turn=180),
    "arch-right": pose(_ARCH, turn=90),
    "arch-left": pose(_ARCH, turn=270),
}
COLOURS: dict[str, Colour] = {
    name: from_hex(code)
    for name, code in {
        "red": "#e03a2f", "orange": "#f58220", "yellow": "#ffcf33", "green": "#35a24a", "blue": "#1f6fd0",
        "purple": "#8a4fc4", "brown": "#8a5a2b", "white": "#ffffff", "black": "#222222",
    }.items()
}  # fmt: skip


class SketchError(UnusableError):
    """A sketch that cannot be read."""


class PartStyle(NamedTuple):
    """What `parts` says of a letter."""

    shape: str = "box"
    needs_shape: bool = False
    colour: str = ""
    detail: str = ""


class Part(NamedTuple):
    """One rectangle of a sketch, in cells from the lower left."""

    letter: str
    x: int
    y: int
    width: int
    height: int
    style: PartStyle

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def top(self) -> int:
        return self.y + self.height

    @property
    def is_optional(self) -> bool:
        return self.letter.islower()


@dataclass(frozen=True, eq=False)
class Sketch:
    parts: tuple[Part, ...]  # from the bottom up

    @cached_property
    def under(self) -> tuple[tuple[int, ...], ...]:
        """The parts that each rests on."""
        flat = [(index, part) for index, part in enumerate(self.parts) if SHAPES[part.style.shape].tops]
        return tuple(
            tuple(index for index, below in flat if below.top == part.y and overlap(part, below) > 0)
            for part in self.parts
        )

    @cached_property
    def size(self) -> tuple[int, int]:
        """The width and height of the parts that it cannot do without."""
        needed = [part for part in self.parts if not part.is_optional]
        return max(p.right for p in needed) - min(p.x for p in needed), max(p.top for p in needed)


def overlap(first: Part, second: Part) -> int:
    """The cells that two parts share from left to right; negative for a gap."""
    return min(first.right, second.right) - max(first.x, second.x)


def read_style(words: str) -> PartStyle:
    style = PartStyle()
    for word in words.lower().replace("_", "-").replace(",", " ").split():
        if word in COLOURS:
            style = style._replace(colour=word)
        elif word.removesuffix("!") in SHAPES:
            style = style._replace(shape=word.removesuffix("!"), needs_shape=word.endswith("!"))
        elif word in details():
            style = style._replace(detail=word)
        else:
            known = f"The shapes are {', '.join(SHAPES)}; the colours are {', '.join(COLOURS)}."
            hint = f"{did_you_mean(word, [*SHAPES, *COLOURS, *details()])} {known}".lstrip()
            raise SketchError(f"{quoted(word)} is not a shape, a colour or a detail", hint)
    return style


def read_sketches(text: str, styles: Mapping[str, PartStyle]) -> tuple[Sketch, ...]:
    """Each way of drawing the thing, which empty lines part. `styles` is by small letter."""
    drawings = re.split(r"\n\s*\n", text.strip())
    if len(drawings) > MOST_SKETCHES:
        raise SketchError(f"there are {len(drawings)} sketches", f"Keep {MOST_SKETCHES} at most.")
    return tuple(_sketch([row.rstrip() for row in reversed(drawing.splitlines())], styles) for drawing in drawings)


def _sketch(rows: list[str], styles: Mapping[str, PartStyle]) -> Sketch:
    for row in rows:
        if stray := re.search("[^A-Za-z.]", row):
            hint = "Draw with letters and dots, one row to a line, under `sketch: |`."
            raise SketchError(f"the row {quoted(row)} has {'a space' if stray[0] == ' ' else quoted(stray[0])}", hint)
    if max(len(rows), max(map(len, rows), default=0)) > MOST_CELLS:
        raise SketchError("a sketch is too large", f"Keep to {MOST_CELLS} rows of {MOST_CELLS} letters.")
    cells = {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row) if letter != "."}
    if not any(letter.isupper() for letter in cells.values()):
        raise SketchError("a sketch has no part in capitals", "Small letters are for parts that may be left out.")
    ground = min(y for _, y in cells)
    parts = tuple(_parts({(x, y - ground): letter for (x, y), letter in cells.items()}, styles))
    if len(parts) > MOST_PARTS:
        raise SketchError(f"a sketch has {len(parts)} parts", f"Keep to {MOST_PARTS}.")
    sketch = Sketch(parts)
    for part, under in zip(parts, sketch.under):
        if part.y and not under:
            raise SketchError(f"part {part.letter} rests on nothing", "Put a part with a flat top right under it.")
    return sketch


def _parts(cells: dict[tuple[int, int], str], styles: Mapping[str, PartStyle]) -> Iterator[Part]:
    while cells:
        (x, y), letter = next(iter(cells.items()))
        joined, waiting = set[tuple[int, int]](), [(x, y)]
        while waiting:
            if cells.get(cell := waiting.pop()) == letter:
                del cells[cell]
                joined.add(cell)
                waiting += [(cell[0] + dx, cell[1] + dy) for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))]
        width, height = max(cell[0] for cell in joined) - x + 1, max(cell[1] for cell in joined) - y + 1
        if joined != {(x + across, y + up) for across in range(width) for up in range(height)}:
            raise SketchError(f"part {letter} is not a rectangle", "Give each rectangle a letter of its own.")
        yield Part(letter, x, y, width, height, styles.get(letter.lower(), PartStyle()))
