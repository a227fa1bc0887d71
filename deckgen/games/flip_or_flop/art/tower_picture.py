"""A tower as its card shows it: as large as one of a few scales allows, with its depth and its details."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckgen.games.flip_or_flop.art.blocks import BlockArt, Footing, silhouette
from deckgen.games.flip_or_flop.art.details import Drawn, Part, drawn_details
from deckgen.games.flip_or_flop.art.solids import front_of, painting_order, receding_faces
from deckgen.games.flip_or_flop.model.deck import Blueprint
from deckgen.games.flip_or_flop.model.scale import SMALLEST_STEP, size_of
from deckgen.games.flip_or_flop.physics.bodies import Body
from deckgen.games.flip_or_flop.physics.edges import Point
from deckgen.scene.geometry import extent, hull
from deckgen.scene.items import Item, clipped
from deckgen.scene.outlines import less
from deckgen.scene.paths import Box, rectangle, shifted

_RECEDES, _MOST_RECEDING = 0.2, 0.26  # across: for each unit of depth, and as a share of the tower's size
_RISE = 0.62  # for each step across
_STEPS, _PLAIN_STEPS = (3.2, 2.5, 2, 1.6, 1.25, 1, SMALLEST_STEP), (2.5, 1.6, 1)  # times its level's scale
_OVERHANG = 1.0  # mm that a detail may reach past the tower's box


class TowerPicture(NamedTuple):
    footing: Footing
    behind: Sequence[Item]
    blocks: Sequence[Item]
    on: Sequence[Item]
    horizon: float  # where the ground ends, behind the tower


class TowerPictures:
    def __init__(self, art: BlockArt, box: Box, largest: float, shows_details: bool) -> None:
        self._art, self._box, self._largest, self._shows_details = art, box, largest, shows_details
        self.is_oblique = not art.deck.has_one_depth

    def of(self, card: Blueprint, level_scale: float) -> TowerPicture:
        has_details = self._shows_details and any(block.detail for block in card.blocks)
        is_fixed = bool(self._art.deck.levels[card.level].scale_mm)
        if not (has_details or self.is_oblique):
            fits = min(self._largest, *(room / side for room, side in zip(self._box.size, size_of(card.bodies))))
            step = next((step for step in _PLAIN_STEPS if step * level_scale <= fits and not is_fixed), 1)
            footing = Footing.centred(card.bodies, self._box, step * level_scale)
            return TowerPicture(footing, (), self._art.tower(card, footing), (), self._box.bottom)
        at_one = Footing(0, 0, 1)
        blocks = hull(self._reach(body, _recedes(card)) for body in card.bodies)
        drawn = self._details(card, at_one) if has_details else Drawn([], [], [])
        whole = hull([blocks, *filter(None, [extent([*drawn.behind, *drawn.on])])])
        must_fit = min(self._box.width / blocks.width, self._box.height / blocks.height)
        roomy = self._box.inset(-_OVERHANG)
        fits = min(self._largest, must_fit, roomy.width / whole.width, roomy.height / (blocks.bottom - whole.y))
        step = 1 if is_fixed else next((step for step in _STEPS if step * level_scale <= fits), SMALLEST_STEP)
        scale = min(step * level_scale, must_fit)
        x = self._box.centre[0] - whole.centre[0] * scale
        x = min(max(x, self._box.x - blocks.x * scale), self._box.right - blocks.right * scale)
        return self._picture(card, Footing(x, self._box.bottom - blocks.bottom * scale, scale), has_details)

    def _picture(self, card: Blueprint, footing: Footing, has_details: bool) -> TowerPicture:
        art, items = self._art, list[Item]()
        fronts = self._fronts(card)
        for index in painting_order(card.bodies):
            block, body = card.blocks[index], card.bodies[index]
            if self.is_oblique:
                inside = [front for front, other in zip(fronts, card.bodies) if _lies_within(other, body)]
                items += receding_faces(art, fronts[index], block.piece, footing, _recedes(card), inside)
            is_bare = has_details and bool(block.detail)
            items.append(
                art.bare(fronts[index], block.piece, footing)
                if is_bare
                else art.in_tower(fronts[index], block.piece, footing)
            )
        drawn = self._details(card, footing) if has_details else Drawn([], [], [])
        detailed = [(front, block) for front, block in zip(fronts, card.blocks) if has_details and block.detail]
        deepest = max(
            body.pose.depth for body in card.bodies if body.y <= art.deck.physics.near or body is card.bodies[0]
        )
        lift = round(_recedes(card)[1] * deepest * footing.scale + 1) if self.is_oblique else 0
        on = [*drawn.on, *(art.small_signs(front, block.piece, footing) for front, block in detailed)]
        behind = drawn.behind
        if self.is_oblique and behind:  # they belong to the fronts, and so come before the sides
            faces = [shifted(silhouette(b.pose, footing.scale), *footing.point(b.x, b.y)) for b in fronts]
            sky = self._box.inset(-self._box.width)
            above_ground = rectangle(Box(sky.x, sky.y, sky.width, self._box.bottom - sky.y))
            behind, on = [], [clipped(behind, less(above_ground, faces)), *on]
        return TowerPicture(footing, [*drawn.scenery, *behind], items, on, self._box.bottom - lift)

    def _fronts(self, card: Blueprint) -> Sequence[Body]:
        return [front_of(body, _recedes(card)) for body in card.bodies] if self.is_oblique else card.bodies

    def _reach(self, body: Body, recedes: Point) -> Box:
        """What a block's picture covers, at a scale of 1."""
        depth = body.pose.depth if self.is_oblique else 0
        across, up = (share * depth / 2 for share in recedes)
        return Box(body.x, -body.top, body.pose.width, body.pose.height).inset(-across, -up)

    def _details(self, card: Blueprint, footing: Footing) -> Drawn:
        fronts, parts = self._fronts(card), []
        boxes = [
            Box(*footing.point(b.x, b.top), b.pose.width * footing.scale, b.pose.height * footing.scale) for b in fronts
        ]
        for group in _parts(card, self._art.deck.physics.near):
            outlines = (shifted(silhouette(fronts[n].pose, footing.scale), boxes[n].x, boxes[n].bottom) for n in group)
            outline = tuple(segment for each in outlines for segment in each)
            parts.append(Part(card.blocks[group[0]].detail, hull(boxes[n] for n in group), outline))
        return drawn_details(parts, hull(boxes), self._art.theme.ink, card.facing == "left")


def _recedes(card: Blueprint) -> Point:
    """How far a unit of depth goes across and up. A small tower of long blocks would be lost among their sides."""
    across = min(_RECEDES, _MOST_RECEDING * max(size_of(card.bodies)) / max(body.pose.depth for body in card.bodies))
    return across, _RISE * across


def _parts(card: Blueprint, near: float) -> Iterator[list[int]]:
    """Each group of blocks that touch and name the same detail."""
    bodies = card.bodies
    waiting = sorted(
        (n for n, block in enumerate(card.blocks) if block.detail), key=lambda n: (bodies[n].y, bodies[n].x)
    )
    while waiting:
        group = [waiting.pop(0)]
        for index in group:
            a, detail = bodies[index], card.blocks[index].detail
            for other in list(waiting):
                b = bodies[other]
                if card.blocks[other].detail == detail and a.overlap(b) > -near:
                    waiting.remove(other)
                    group.append(other)
        yield group


def _lies_within(inner: Body, outer: Body) -> bool:
    """Whether it stands in the other's hollow, as under an arch."""
    shared = inner.overlap(outer)
    return (
        inner is not outer
        and shared > 0.1 * min(inner.pose.width, inner.pose.height)
        and inner.pose.area < outer.pose.area
    )
