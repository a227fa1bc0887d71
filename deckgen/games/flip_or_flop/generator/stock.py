"""What one level's new towers may be made of, and how large they may be."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean, median_low
from typing import NamedTuple

from deckgen.games.flip_or_flop.model.deck import Level, Piece, TowerDeck
from deckgen.games.flip_or_flop.model.scale import THINNEST_BLOCK_MM, fitting_scale, largest_scale
from deckgen.games.flip_or_flop.model.similar_blocks import LookAlikes
from deckgen.games.flip_or_flop.physics.edges import TOLERANCE
from deckgen.games.flip_or_flop.physics.shapes import Face, Pose, distinct_poses
from deckgen.scene.paths import Box

EASIEST_TILT_DEG, OTHER_TILT_DEG = 10, 6
_ROOM_BY_AREA = 2.0  # a card's width, in sides of the square that a tower's blocks would fill
_ROOM_BY_ROW = 1.35  # the same for thin blocks, in the shortest length
_ROOM_BY_LENGTH, _MOST_WIDENING = 1.15, 1.4  # in the longest block; and by how much that may widen a lower level
_CLEAR_THINNESS_MM = 2.5  # on the card
_STEADY_SLOPE = math.tan(math.radians(5))
_OUTSIZE = 8  # times the usual length; such a block must not shrink all the others
_ENOUGH_SHAPES = 4  # of one depth, to do without other faces


class PosedShape(NamedTuple):
    """One way to set down one shape."""

    shape: str
    pose: Pose
    has_flat_top: bool  # all across
    is_flat_both_sides: bool  # above and below
    lean: int  # the side on which it is heavier: -1, 0 or 1
    needs_badge: bool


@dataclass(frozen=True)
class Stock:
    least_tilt: float
    scale: float  # no card of the level will be printed smaller
    room: tuple[float, float]  # in units
    share: Counter[Piece]  # what every card may take
    spare: Counter[Piece]  # what one card among those that meet may take as well
    choices: Sequence[PosedShape]
    unusable: dict[Piece, str]  # with the reason

    @property
    def supply(self) -> Counter[str]:
        """How many blocks of each shape a card may take, with the spares."""
        return Counter(piece.shape for piece in (self.share + self.spare).elements())

    @property
    def plenty(self) -> Counter[str]:
        return Counter(piece.shape for piece in self.share.elements())


def stock_for(deck: TowerDeck, level: Level, blocks: int, sharing: int, card: Box, any_face: bool) -> Stock:
    """A level's stock, where `sharing` cards can be on the table at once and each has `card` for its tower."""
    shapes, rivals = deck.stocked, deck.rival_levels(level.number)
    one_depth = keeps_one_depth(deck, any_face)
    likeness = LookAlikes(deck, has_one_depth=one_depth)
    poses = {name: list(_poses(deck, name, one_depth)) for name in shapes}
    kept_scales = (fitting_scale(kept.bodies, card) for kept in deck.blueprints if kept.level == level.number)
    every_pose = [block for its_poses in poses.values() for block in its_poses if _is_steady(block)]
    scale = level.scale_mm or min([_scale(deck, level, blocks, every_pose, card), *kept_scales])
    room = card.width / scale, card.height / scale

    unusable = {piece: f"it looks like the {other}" for piece, other in likeness.confusable(scale).items()}
    choices: list[PosedShape] = []
    for name in shapes:
        pieces = [piece for piece in +deck.pool if piece.shape == name and piece not in unusable]
        usable, reason = _usable(poses[name], pieces, likeness, scale, room)
        choices += (_posed(name, block, any(likeness.pips(p, block.face) for p in pieces)) for block in usable)
        unusable |= dict.fromkeys(() if usable else pieces, reason)

    reserved: Counter[Piece] = Counter()
    for kept in deck.blueprints:
        reserved |= kept.needs if kept.level in rivals else Counter()
    share, spare = Counter[Piece](), Counter[Piece]()
    for piece, count in deck.pool.items():
        if piece not in unusable:
            share[piece] = max(0, min(count // sharing, (count - reserved[piece]) // max(1, sharing - 1)))
            spare[piece] = count - share[piece] - (sharing - 1) * max(count // sharing, reserved[piece])
    usual_tilt = EASIEST_TILT_DEG if level.number == next(iter(deck.levels)) else OTHER_TILT_DEG
    tilt = level.min_tilt_deg if level.is_tilt_stated else usual_tilt
    return Stock(tilt, scale, room, +share, +spare, choices, unusable)


def keeps_one_depth(deck: TowerDeck, any_face: bool) -> bool:
    """Whether no block is to be turned to another depth. That makes plainer cards, if the set has shapes enough."""
    if not deck.has_one_depth:
        return False
    other_faces = (shape.showing(face) for shape in deck.stocked.values() for face in shape.faces)
    could_differ = any(abs(face.depth - deck.depth) > deck.physics.near for face in other_faces)
    return not could_differ or (len(deck.stocked) >= _ENOUGH_SHAPES and not any_face)


def _poses(deck: TowerDeck, name: str, one_depth: bool) -> Iterator[Pose]:
    """The poses of a shape that have a flat face to stand on."""
    shape, seen = deck.shapes[name], set[str]()
    for face in shape.faces:
        for block in distinct_poses(shape, face):
            changes_depth = abs(block.depth - deck.depth) > deck.physics.near
            if block.soles and block.look not in seen and not (one_depth and changes_depth):
                seen.add(block.look)
                yield block


def _is_steady(block: Pose) -> bool:
    """Whether it is steady by itself, while it waits for the next block."""
    return min(block.width, block.depth) / 2 >= _STEADY_SLOPE * block.centre[1]


def _scale(deck: TowerDeck, level: Level, blocks: int, poses: Sequence[Pose], card: Box) -> float:
    """Room enough for towers of that many blocks. The top level has room for the longest block, whatever it costs."""
    if not poses:
        return largest_scale(deck, card)
    usual = median_low({block.shape: max(block.shape.width, block.shape.height) for block in poses}.values())
    poses = [block for block in poses if max(block.width, block.height) <= _OUTSIZE * usual] or poses
    areas = {(block.shape, block.face): block.area for block in poses}
    thinnest = min(min(block.width, block.height) for block in poses)
    width = _ROOM_BY_AREA * math.sqrt(blocks * fmean(areas.values()))
    width = max(width, _ROOM_BY_ROW * math.sqrt(blocks) * min(max(block.width, block.height) for block in poses))
    width = max(width / _MOST_WIDENING, min(width, thinnest * card.width / _CLEAR_THINNESS_MM))
    longest = _ROOM_BY_LENGTH * max(max(block.width, block.height) for block in poses)
    is_top = level.number == list(deck.levels)[-1]
    if width < longest <= (thinnest * card.width / THINNEST_BLOCK_MM if is_top else _MOST_WIDENING * width):
        width = longest
    return min(largest_scale(deck, card), math.sqrt(card.width * min(card.width, card.height)) / width)


def _usable(
    poses: Sequence[Pose], pieces: Sequence[Piece], likeness: LookAlikes, scale: float, room: tuple[float, float]
) -> tuple[list[Pose], str]:
    """The poses that a card can use, and the reason if there are none."""
    steady = list(filter(_is_steady, poses))
    fitting = [block for block in steady if block.width <= room[0] and block.height <= room[1]]
    printable = [block for block in fitting if min(block.width, block.height) * scale >= THINNEST_BLOCK_MM]
    clear = [block for block in printable if not any(likeness.doubt(piece, block, scale) for piece in pieces)]
    if not steady:
        return [], "it is too slender to stand steady" if poses else "it has no flat face to stand on"
    if not printable:
        return [], f"it is too {'thin' if fitting else 'large'} to print beside the others"
    return clear if pieces else [], "a card could not show which block or face it is"


def _posed(shape: str, block: Pose, needs_badge: bool) -> PosedShape:
    def spans(faces: Sequence[Face]) -> bool:
        return any(face.right - face.left > block.width - TOLERANCE for face in faces)

    shift = block.centre[0] - block.width / 2
    lean = 1 if shift > TOLERANCE else -1 if shift < -TOLERANCE else 0
    return PosedShape(shape, block, spans(block.tops), spans(block.tops) and spans(block.soles), lean, needs_badge)
