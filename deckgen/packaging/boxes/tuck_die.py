"""The die of a tuck box with a lid at each end, and where its panels lie."""

from itertools import pairwise
from typing import NamedTuple

from deckgen.scene.box_splits import Gap, split_columns, split_rows
from deckgen.scene.component import Bulk, Die
from deckgen.scene.geometry import Point
from deckgen.scene.paths import CLOSE, Box, Outline, line, polyline, quarter

_GLUE, _GLUE_SLOPE = 9.0, 5.0
_TUCK, _TUCK_CORNER = 14.0, 9.0
_SLIT, _SLIT_HOOK = 6.0, 1.5  # at each end of a tuck's crease; a dust flap's shoulder catches in it
_SHOULDER, _SHOULDER_STEP = 4.5, 2.0
_NOTCH_REACH, _NOTCH_DEPTH = 8.0, 4.8  # for a thumb
_LONGEST_DUST_FLAP, _DUST_FLAP_SLOPE = 16.0, 2.5


class TuckNet(NamedTuple):
    """The box, flat. Panels are measured from crease to crease."""

    board: float
    flat: Box
    glue: Box
    back: Box
    first_side: Box
    front: Box
    second_side: Box
    lids: tuple[Box, Box]

    @property
    def outside(self) -> Bulk:
        return Bulk(self.back.width + self.board, self.back.height + 3 * self.board, self.first_side.width + self.board)

    @property
    def dust_flap(self) -> float:
        return min(_LONGEST_DUST_FLAP, self.first_side.width)


def tuck_net(inside: Bulk, board: float) -> TuckNet:
    """Lays out the panels of a box that keeps `inside` clear once it is closed.

    The walls take half a board at each crease. The glue flap, a tuck and the dust flaps take one more each way.
    """
    width, height, depth = (side + 2 * board for side in inside)
    last_side = lid = depth - board  # the one ends short of a crease, and the other's tuck goes inside the front
    flap = _TUCK + lid + board  # a lid's crease lies one board further out, so that it clears the dust flaps
    flat = Box(0, 0, _GLUE + 2 * width + depth + last_side, height + 2 * flap)
    (walls,) = split_rows(flat, Gap(flap), height)
    glue, back, first_side, front, second_side = split_columns(walls, _GLUE, width, depth, width, last_side)
    top, bottom = split_rows(back.inset(0, -lid - board), lid, Gap(height + 2 * board), lid)
    return TuckNet(board, flat, glue, back, first_side, front, second_side, (top, bottom))


def tuck_die(net: TuckNet) -> Die:
    back, (top, bottom) = net.back, net.lids
    cuts: Outline = (*_edge(net, back.y, -1), *_backwards(_edge(net, back.bottom, 1)), CLOSE)
    folds: Outline = ()
    for panel in (back, net.first_side, net.front, net.second_side):
        folds += line(panel.x, panel.y, panel.x, panel.bottom)
    for y, hinge, tuck, out in ((back.y, top.bottom, top.y, -1), (back.bottom, bottom.y, bottom.bottom, 1)):
        folds += line(back.x, hinge, back.right, hinge) + line(back.x + _SLIT, tuck, back.right - _SLIT, tuck)
        for side in (net.first_side, net.second_side):
            folds += line(side.x, y, side.right, y)
        for end, inward in ((back.x, 1), (back.right, -1)):
            slit, hook = tuck + out * net.board, end + inward * _SLIT
            cuts += polyline([(end + inward * net.board, slit), (hook, slit), (hook, slit - out * _SLIT_HOOK)])
    return Die(cuts, folds, net.glue)


def _edge(net: TuckNet, y: float, out: int) -> Outline:
    """The top edge (out = -1) or bottom edge (1), left to right."""
    back, crease = net.back, net.lids[0].y if out < 0 else net.lids[1].bottom
    slit, tip = crease + out * net.board, crease + out * _TUCK
    left, right, bend = back.x + net.board, back.right - net.board, tip - out * _TUCK_CORNER
    first, second = net.first_side, net.second_side
    return (
        *polyline([(0, y - out * _GLUE_SLOPE), (back.x, y), (back.x, slit), (left, slit), (left, bend)]),
        quarter((left, bend), (left, tip), (left + _TUCK_CORNER, tip)),
        ("L", (right - _TUCK_CORNER, tip)),
        quarter((right - _TUCK_CORNER, tip), (right, tip), (right, bend)),
        *(
            ("L", point)
            for point in ((right, slit), (back.right, slit), *_dust_flap(net, first.right, first.x, y, out)[::-1])
        ),
        *(_notch(net.front) if out < 0 else ()),
        *(("L", point) for point in _dust_flap(net, second.x, second.right, y, out)),
    )


def _dust_flap(net: TuckNet, front: float, back: float, y: float, out: int) -> list[Point]:
    """A dust flap's edge, from its shoulder, which is beside the front, to its other end."""
    way = 1 if back > front else -1
    shoulder, tip = front + way * net.board, y + out * net.dust_flap
    return [
        (front, y),
        (shoulder, y),
        (shoulder, y + out * _SHOULDER),
        (shoulder + way * _SHOULDER_STEP, y + out * (_SHOULDER + _SHOULDER_STEP)),
        (shoulder + way * (_SHOULDER_STEP + 1), tip),
        (back - way * (_DUST_FLAP_SLOPE + 1), tip),
        (back - way * _DUST_FLAP_SLOPE, y + out * _DUST_FLAP_SLOPE),
        (back, y),
    ]


def _notch(front: Box) -> Outline:
    x, y, dip = front.centre[0], front.y, front.y + _NOTCH_DEPTH
    return (
        ("L", (x - _NOTCH_REACH, y)),
        quarter((x - _NOTCH_REACH, y), (x - _NOTCH_REACH, dip), (x, dip)),
        quarter((x, dip), (x + _NOTCH_REACH, dip), (x + _NOTCH_REACH, y)),
    )


def _backwards(outline: Outline) -> Outline:
    """The same way from its far end, starting with a line to that end."""
    steps = [
        ("C", (*points[2:4], *points[0:2], *before[-2:])) if command == "C" else ("L", before[-2:])
        for (_, before), (command, points) in pairwise(outline)
    ]
    return (("L", outline[-1][1][-2:]), *reversed(steps))
