"""Blocks seen from above and to the right, so that their depth shows."""

from collections import Counter
from collections.abc import Mapping, Sequence

from deckgen.games.flip_or_flop.art.blocks import BlockArt, Footing
from deckgen.games.flip_or_flop.art.surfaces import badge
from deckgen.games.flip_or_flop.model.deck import Piece
from deckgen.games.flip_or_flop.physics.bodies import Body
from deckgen.games.flip_or_flop.physics.shapes import Pose, pose
from deckgen.scene.box_splits import REST, Gap, centred, split_columns, split_rows
from deckgen.scene.items import Item, Path
from deckgen.scene.paths import Box, polygon
from deckgen.text.style import Style

_RECEDES = (0.42, 0.32)  # across and up, for each unit of depth
_EDGE_WIDTH = 0.16
_LABEL_SHARE, _LABEL_ASPECT = 0.3, 2.2  # its height in that of the list, and the least width of an entry in that


def solid_size(block: Pose) -> tuple[float, float]:
    """The width and height of the block's picture. A cylinder's shading shows its depth already."""
    depth = 0 if block.grain else block.depth
    return block.width + _RECEDES[0] * depth, block.height + _RECEDES[1] * depth


def solid(art: BlockArt, piece: Piece, footing: Footing) -> list[Item]:
    block, fill = pose(art.deck.shapes[piece.shape]), art.deck.paints[piece.colour].colour
    across, up = (share * block.depth for share in _RECEDES)
    sides: list[Item] = []
    for edge in sorted(() if block.grain else block.edges, key=lambda edge: sum(edge.start) + sum(edge.end)):
        front = [*edge.points(), edge.end]
        band = [*front, *((x + across, y + up) for x, y in reversed(front))]
        faces_up = edge.start[0] - edge.end[0] > abs(edge.start[1] - edge.end[1]) / 2
        tone = fill.tint(0.35) if faces_up else fill.shade(0.2)
        sides.append(Path(polygon(footing.point(*point) for point in band), tone, art.theme.ink, _EDGE_WIDTH))
    return [*sides, art.at(Body(block, 0, 0), piece.colour, footing)]


def solid_list(
    art: BlockArt, pieces: Sequence[Piece], badges: Mapping[Piece, int], box: Box, most: float, label_pt: float
) -> list[Item]:
    """Each sort of piece once, over how many are needed and the badge that it has in the tower."""
    counts = Counter(pieces)
    pictures, labels = split_rows(box, REST, Gap(0.04 * box.height), _LABEL_SHARE * box.height)
    sizes = [solid_size(pose(art.deck.shapes[piece.shape])) for piece in counts]
    narrowest = min(_LABEL_ASPECT * labels.height, box.width / len(sizes) * 0.85)
    gap = min(2.5, 0.14 * box.width / len(sizes))
    scale = min(most, pictures.height / max(height for _, height in sizes))
    while sum(widths := [max(narrowest, width * scale) + gap for width, _ in sizes]) > box.width:
        scale *= 0.95
    items: list[Item] = []
    places = split_columns(centred(labels, sum(widths), labels.height), *widths)
    for (piece, count), (width, _), place in zip(counts.items(), sizes, places):
        items += solid(art, piece, Footing(place.centre[0] - width * scale / 2, pictures.bottom, scale))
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
