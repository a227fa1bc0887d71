"""Blocks seen from above and to the right, so that their depth shows."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise

from deckgen.games.flip_or_flop.art.blocks import BlockArt, Footing, silhouette
from deckgen.games.flip_or_flop.art.surfaces import badge
from deckgen.games.flip_or_flop.model.deck import Piece
from deckgen.games.flip_or_flop.physics.bodies import Body
from deckgen.games.flip_or_flop.physics.edges import Point
from deckgen.games.flip_or_flop.physics.shapes import Pose, pose
from deckgen.scene.box_splits import REST, Gap, centred, split_columns, split_rows
from deckgen.scene.items import Item, Path
from deckgen.scene.outlines import less
from deckgen.scene.paths import Box, ellipse, polygon, shifted
from deckgen.text.style import Style

_RECEDES = (0.42, 0.32)  # across and up, for each unit of depth
_EDGE_WIDTH = 0.18
_LABEL_SHARE, _LABEL_ASPECT = 0.3, 2.2  # its height in that of the list, and the least width of an entry in that


def solid_size(block: Pose) -> tuple[float, float]:
    """The width and height of the block's picture. A cylinder's shading shows its depth already."""
    depth = 0 if block.grain else block.depth
    return block.width + _RECEDES[0] * depth, block.height + _RECEDES[1] * depth


def solid(art: BlockArt, piece: Piece, footing: Footing, lying: Pose | None = None) -> list[Item]:
    body = Body(lying or pose(art.deck.shapes[piece.shape]), 0, 0)
    faces = () if body.pose.grain else receding_faces(art, body, piece, footing, _RECEDES)
    return [*faces, art.at(body, piece.colour, footing)]


def front_of(body: Body, recedes: Point) -> Body:
    """Where a block's front face is drawn, if its middle lies in the plane of the page."""
    half = 0 if body.pose.grain else body.pose.depth / 2
    return body._replace(x=body.x - recedes[0] * half, y=body.y - recedes[1] * half)


def receding_faces(
    art: BlockArt, front: Body, piece: Piece, footing: Footing, recedes: Point, in_its_hollow: Sequence[Body] = ()
) -> list[Item]:
    """Draws the faces of a block that run back from its front and can be seen."""
    block, fill, ink = front.pose, art.deck.paints[piece.colour].colour, art.theme.ink
    across, up = (share * block.depth for share in recedes)
    if block.grain:
        radii = block.width / 2 * footing.scale, up / 2 * footing.scale
        return [Path(ellipse(*footing.point(front.centre[0], front.top), *radii), fill.tint(0.35), ink, _EDGE_WIDTH)]
    hidden = [shifted(silhouette(body.pose, footing.scale), *footing.point(body.x, body.y)) for body in in_its_hollow]
    faces: list[Item] = []
    for edge in sorted(block.edges, key=lambda edge: sum(edge.start) + sum(edge.end)):
        steps = pairwise((front.x + x, front.y + y) for x, y in (*edge.points(), edge.end))
        if seen := [(a, b) for a, b in steps if (b[1] - a[1]) * across - (b[0] - a[0]) * up > 0]:
            near = [seen[0][0], *(end for _, end in seen)]
            band = polygon(footing.point(*point) for point in (*near, *((x + across, y + up) for x, y in near[::-1])))
            faces_up = edge.start[0] - edge.end[0] > abs(edge.start[1] - edge.end[1]) / 2
            faces.append(Path(less(band, hidden), fill.tint(0.35) if faces_up else fill.shade(0.2), ink, _EDGE_WIDTH))
    return faces


def painting_order(bodies: Sequence[Body]) -> list[int]:
    """An order in which each block comes after those that it can hide: the ones below it and to its left."""

    def is_hidden_by(a: Body, b: Body) -> bool:
        near = 0.1 * min(a.pose.width, a.pose.height, b.pose.width, b.pose.height)
        is_left, is_below = a.right <= b.x + near, a.top <= b.y + near
        return (is_left and a.y < b.top - near) or (is_below and a.x < b.right - near)

    waiting, order = sorted(range(len(bodies)), key=lambda n: (sum(bodies[n].centre), bodies[n].x)), list[int]()
    while waiting:
        ready = (
            n for n in waiting if not any(is_hidden_by(bodies[other], bodies[n]) for other in waiting if other != n)
        )
        order.append(next(ready, waiting[0]))
        waiting.remove(order[-1])
    return order


def solid_list(
    art: BlockArt,
    pieces: Sequence[tuple[Piece, Pose]],
    badges: Mapping[Piece, int],
    box: Box,
    most: float,
    label_pt: float,
) -> list[Item]:
    """Each sort of piece once, in the given pose, over how many are needed and its badge in the tower."""
    counts = Counter(pieces)
    pictures, labels = split_rows(box, REST, Gap(0.04 * box.height), _LABEL_SHARE * box.height)
    sizes = [solid_size(lying) for _, lying in counts]
    narrowest = min(_LABEL_ASPECT * labels.height, box.width / len(sizes) * 0.85)
    gap = min(2.5, 0.14 * box.width / len(sizes))
    scale = min(most, pictures.height / max(height for _, height in sizes))
    while sum(widths := [max(narrowest, width * scale) + gap for width, _ in sizes]) > box.width:
        scale *= 0.95
    items: list[Item] = []
    places = split_columns(centred(labels, sum(widths), labels.height), *widths)
    for ((piece, lying), count), (width, _), place in zip(counts.items(), sizes, places):
        items += solid(art, piece, Footing(place.centre[0] - width * scale / 2, pictures.bottom, scale), lying)
        items += _label(art, badges.get(piece, 0), count, place, label_pt)
    return items


def _label(art: BlockArt, pips: int, count: int, box: Box, size_pt: float) -> list[Item]:
    theme, style = art.theme, Style("bold", size_pt, art.theme.ink, "centre")
    words = theme.say("list_count", count=count)
    if not pips:
        return [theme.setter.line(words, style, box)]
    side = min(box.height, 0.45 * box.width)
    both = centred(box, min(box.width, side + 0.4 + theme.setter.width(words, style)), box.height)
    sign, number = split_columns(both, side, Gap(0.4), REST)
    return [*badge(theme, pips, sign), theme.setter.line(words, style, number)]
