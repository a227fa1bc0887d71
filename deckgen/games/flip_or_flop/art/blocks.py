"""Blocks and towers as pictures."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from deckgen.diagnostics import Phrase, origin
from deckgen.games.flip_or_flop.art.surfaces import badge, barrel_shading, grain, mark_place
from deckgen.games.flip_or_flop.model.deck import BlockPaint, Blueprint, Piece, TowerDeck
from deckgen.games.flip_or_flop.model.scale import fitting_scale
from deckgen.games.flip_or_flop.model.similar_blocks import LookAlikes, badge_side
from deckgen.games.flip_or_flop.physics.bodies import Body, bounds
from deckgen.games.flip_or_flop.physics.edges import TOLERANCE
from deckgen.games.flip_or_flop.physics.shapes import Pose, pose, simplest_pose
from deckgen.scene.box_splits import REST, Gap, split_columns, split_rows
from deckgen.scene.geometry import extent
from deckgen.scene.items import Item, Path, Symbol, clipped, placed
from deckgen.scene.paths import CLOSE, Box, Outline, Segment, around, quarter
from deckgen.theme.theme import Theme

_SCALE_STEP = 0.1  # in mm a module; rows at one scale share their blocks' drawings
_FADED_TINT = 0.72
_THINNEST_EDGE, _THICKEST_EDGE, _EDGE_SHARE = 0.16, 0.5, 0.042  # the last of a block's shorter side
_LEAST_BEVELLED_SIDE, _LEAST_GRAINED_SIDE = 3.5, 1.2
_SMALL_MARK_SHARE, _SMALLEST_MARK = 0.55, 1.8
_MARK_SHARE = 0.4  # of a module, or of a larger block's shorter side


class Footing(NamedTuple):
    """Where a tower's own (0, 0) lies on the page, and how many millimetres one unit takes."""

    x: float
    y: float
    scale: float

    @classmethod
    def centred(cls, bodies: Sequence[Body], box: Box, scale: float) -> "Footing":
        """Stands the bodies in the middle of the bottom of the box."""
        left, right, _ = bounds(bodies)
        return cls(box.centre[0] - (left + right) / 2 * scale, box.bottom, scale)

    def point(self, across: float, up: float) -> tuple[float, float]:
        return self.x + across * self.scale, self.y - up * self.scale


def silhouette(block: Pose, scale: float) -> Outline:
    """The block's outline, with its lower left corner at the origin."""
    segments: list[Segment] = []
    for edge in block.edges:
        start, end = ((x * scale, -y * scale) for x, y in (edge.start, edge.end))
        if not segments:
            segments.append(("M", start))
        if edge.centre:
            corner = start[0] + end[0] - edge.centre[0] * scale, start[1] + end[1] + edge.centre[1] * scale
            segments.append(quarter(start, corner, end))
        else:
            segments.append(("L", end))
    return (*segments, CLOSE)


def mark_side(block: Pose, module: float) -> float:
    _, _, room = mark_place(block)
    return min(room, _MARK_SHARE * max(module, min(block.width, block.height)))


class BlockArt:
    def __init__(self, deck: TowerDeck, theme: Theme) -> None:
        self.deck, self.theme = deck, theme
        self.block, self.likeness = cache(self._block), LookAlikes(deck)
        # In a large deck, most blocks lie just where they do on another card.
        self._placed = lru_cache(maxsize=32768)(lambda drawing, x, y: placed([drawing], x, y))

    def name_of(self, piece: Piece) -> str:
        """Names the piece as it is said in the middle of a sentence."""
        say, shape = self.theme.say, self.deck.shape_names[piece.shape]
        if say.language.lower().startswith("en") and shape.istitle():  # other languages may need the capital
            shape = Phrase(shape.lower(), origin(shape))
        if len({piece.colour for piece in self.deck.pool}) == 1:
            return shape
        return say("block_name", colour=self.deck.paints[piece.colour].name, shape=shape)

    def tower(self, blueprint: Blueprint, footing: Footing) -> list[Item]:
        """Draws the tower, in the same way however its blocks are listed."""
        placed_blocks = sorted(zip(blueprint.blocks, blueprint.bodies), key=lambda pair: (pair[1].y, pair[1].x))
        return [self.in_tower(body, block.piece, footing) for block, body in placed_blocks]

    def in_tower(self, body: Body, piece: Piece, footing: Footing) -> Item:
        """Draws one block of a tower, with its badge if that face needs one."""
        return self.at(body, piece.colour, footing, pips=self.likeness.pips(piece, body.pose.face))

    def bare(self, body: Body, piece: Piece, footing: Footing) -> Item:
        """Draws a block without its mark or badge, to make room for a detail."""
        drawing = self.block(simplest_pose(body.pose), piece.colour, footing.scale, False, None)
        return self._placed(drawing, *footing.point(body.x, body.y))

    def small_signs(self, body: Body, piece: Piece, footing: Footing) -> Item:
        """Draws what `bare` leaves out: at one end or corner, if the block has room."""
        pips, block = self.likeness.pips(piece, body.pose.face), simplest_pose(body.pose)
        signs = self._signs(block, self.deck.paints[piece.colour], pips, footing.scale)
        if len(block.edges) != 4 or block.shape.kind == "outline" or not (reach := extent(signs)):
            return placed(signs, *footing.point(body.x, body.y))
        shrink = 1 if pips else min(1, max(_SMALL_MARK_SHARE, _SMALLEST_MARK / reach.width))
        margin = min(1, (min(block.width, block.height) * footing.scale - shrink * min(reach.size)) / 2)
        x, y = footing.point(body.x, body.y)
        return placed(signs, x + margin - shrink * reach.x, y - margin - shrink * reach.bottom, shrink)

    def tower_in(self, blueprint: Blueprint, box: Box, most: float = 100) -> list[Item]:
        """Draws the tower as large as fits, up to `most` millimetres a module."""
        scale = min(most / self.deck.module.length, fitting_scale(blueprint.bodies, box))
        return self.tower(blueprint, Footing.centred(blueprint.bodies, box, scale))

    def at(self, body: Body, colour: str, footing: Footing, faded: bool = False, pips: int = 0) -> Item:
        drawing = self.block(simplest_pose(body.pose), colour, footing.scale, faded, pips)
        return self._placed(drawing, *footing.point(body.x, body.y))

    def row(self, pieces: Sequence[Piece], box: Box, most: float, gap: float) -> list[Item]:
        """Pieces side by side in the middle of the box, each lying as the spec describes its shape."""
        poses = [pose(self.deck.shapes[piece.shape]) for piece in pieces]
        scale, gap = self.row_scale(pieces, box, most, gap), _narrowed(gap, box, len(pieces))
        length = sum(block.width for block in poses) * scale + gap * (len(poses) - 1)
        x, items = box.centre[0] - length / 2, []
        for piece, block in zip(pieces, poses):
            footing = Footing(x, box.centre[1] + block.height * scale / 2, scale)
            items.append(self.at(Body(block, 0, 0), piece.colour, footing))
            x += block.width * scale + gap
        return items

    def row_scale(self, pieces: Sequence[Piece], box: Box, most: float, gap: float) -> float:
        shapes = [self.deck.shapes[piece.shape] for piece in pieces]
        length = box.width - _narrowed(gap, box, len(pieces)) * (len(pieces) - 1)
        scale = min(most, length / sum(shape.width for shape in shapes), box.height / max(s.height for s in shapes))
        step = _SCALE_STEP / self.deck.module.length
        return int(scale / step + TOLERANCE) * step or scale

    def _block(self, block: Pose, colour: str, scale: float, faded: bool, pips: int | None) -> Symbol:
        theme, paint = self.theme, self.deck.paints[colour]
        outline, short = silhouette(block, scale), min(block.width, block.height) * scale
        fill = paint.colour.tint(_FADED_TINT) if faded else paint.colour
        module = self.deck.module.length * scale
        edge = min(_THICKEST_EDGE, max(_THINNEST_EDGE, _EDGE_SHARE * max(short, min(module, 2 * short))))
        items: list[Item] = [Path(outline, fill)]
        if block.grain:
            items.append(clipped(barrel_shading(block, scale, fill), outline))
        elif paint.is_wood and short > _LEAST_GRAINED_SIDE and not faded:
            items.append(clipped(grain(block, scale, fill), outline))
        if not block.grain and theme.solid and short > _LEAST_BEVELLED_SIDE and not faded:
            bevel = 1.3 * edge
            light, dark = (Path(outline, stroke=tone, width=2 * bevel) for tone in (fill.tint(0.35), fill.shade(0.14)))
            rims = placed([dark], -bevel / 2, -bevel / 2), placed([light], bevel / 2, bevel / 2)
            items.append(clipped(rims, outline))
        items += () if faded or pips is None else self._signs(block, paint, pips, scale)
        items.append(Path(outline, stroke=theme.ink.tint(0.55) if faded else theme.ink, width=edge))
        return Symbol(items)

    def _signs(self, block: Pose, paint: BlockPaint, pips: int, scale: float) -> list[Item]:
        """The colour's mark and the badge; side by side where there are both."""
        theme, (x, y, _) = self.theme, mark_place(block)
        side = mark_side(block, self.deck.module.length) * scale
        mark, plate = around(x * scale, -y * scale, side), around(x * scale, -y * scale, badge_side(block, scale))
        if pips and paint.mark != "none":
            side = min(side, plate.width)
            room = 0.9 * max(block.width, block.height) * scale * block.area / block.width / block.height
            length = min(2.2 * side, room)
            is_wide = block.width >= block.height
            both = around(*mark.centre, *((length, side) if is_wide else (side, length)))
            mark, plate = (split_columns if is_wide else split_rows)(both, REST, Gap(0.08 * length), REST)
        ink = theme.ink.mixed(paint.colour, 0.25) if paint.colour.is_light else theme.paper
        return [theme.picture(paint.mark, mark, ink), *(badge(theme, pips, plate) if pips else ())]


def _narrowed(gap: float, row: Box, count: int) -> float:
    return min(gap, row.width / 4 / count)
