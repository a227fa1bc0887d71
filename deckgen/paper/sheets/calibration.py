"""Two pages that measure how far a printer's backs drift and turn from its fronts."""

import math

from deckgen.paper.sheets.imposition import Imposition, as_a_back
from deckgen.paper.sheets.marks import Cuts, Label, Lettering, margin_notes
from deckgen.scene.box_splits import REST, Gap, Share, centred, split_rows
from deckgen.scene.colour import BLACK
from deckgen.scene.items import Group, Item, Page, Path
from deckgen.scene.notes import findings_in
from deckgen.scene.paths import Box, Segment, around, ellipse, line
from deckgen.text.style import Style

MAX_OFFSET_MM, MAX_TURN_DEGREES = 6, 2
_DEGREES_A_MM = (0.25, 0.5, 1)  # by which rulers A and B differ. The first for which the page is long enough
_MARGIN, _WIDEST_TEXT, _ROOM_FOR_BOTH = 14, 140, 45
_LEAST_REACH = 26  # with less, the rulers would meet
_RING = 10
_RULER_PLACE = 0.7  # along an arm of the cross


def calibration_pages(imposition: Imposition, card: Box, lettering: Lettering) -> list[Page]:
    """Draws both pages. They lie the same way as the card sheets, so that what is read off is the offset to give."""
    setter, say = lettering
    page = imposition.grid(card.width, card.height).page
    x, y = page.centre
    reach = max(_LEAST_REACH, min(40, page.width / 2 - 12, page.height / 4))
    cross = Path(line(x - reach, y, x + reach, y) + line(x, y - reach, x, y + reach), stroke=BLACK, width=0.35)
    zero_x, zero_y = x + imposition.back_offset[0], y + imposition.back_offset[1]
    scales = [
        _ruler("x", zero_x, zero_y - _RULER_PLACE * reach, lettering),
        _ruler("y", zero_x - _RULER_PLACE * reach, zero_y, lettering),
    ]
    now = " ".join(f"{shift:g}" for shift in imposition.back_offset)
    front, back, degrees = _turn_gauge(page, imposition.back_offset, reach, lettering)
    turn = say("calibration_turn", degrees=say.number(degrees), turn=f"{imposition.back_turn:g}") if degrees else ""
    turned = list(as_a_back([*scales, *back], page, imposition))
    sides: list[tuple[list[Item], str, str, str]] = [
        ([cross, *front], "fronts", "calibration_front", ""),
        (turned, "backs", "calibration_back", turn),
    ]
    ends = page.inset(0, y - _gauge_reach(degrees) + _RING if degrees and page.height > page.width else 12)
    widest = 2 * (_gauge_reach(degrees) - _RING) if degrees and page.height < page.width else page.width - 2 * _MARGIN
    above, below = split_rows(centred(ends, min(_WIDEST_TEXT, widest), ends.height), REST, Gap(2 * reach + 8), REST)
    if above.height > _ROOM_FOR_BOTH:
        heading, words = split_rows(above, Gap(Share(0.3)), Share(1), Share(3))
    else:
        heading, (words, below) = above, split_rows(below, REST, REST)
    title = say("calibration_title")
    pages = []
    for art, side, instructions, more in sides:
        label = Label(title, say(f"sheet_{side}", number=1, sheets=1), say(f"print_{imposition.duplex}"))
        items = [
            *_if_it_fits(setter.fit(title, Style("display", 24, align="centre"), heading)),
            *_if_it_fits(setter.fit(say(instructions, offset=now), Style("body", 12, align="centre"), words, down=0)),
            *_if_it_fits(setter.fit(more, Style("body", 12, align="centre"), below, down=0) if more else []),
            *margin_notes(page, page.inset(_MARGIN), Cuts([x], []), label, lettering),
        ]
        pages.append(Page(page.width, page.height, (*art, *items)))
    return pages


def _gauge_reach(degrees_a_mm: float) -> float:
    return 0.5 / math.tan(math.radians(degrees_a_mm))


def _turn_gauge(
    page: Box, offset: tuple[float, float], cross: float, lettering: Lettering
) -> tuple[list[Item], list[Item], float]:
    """A line at each end of the page, the rulers A and B behind them, and the degrees for each mm that they differ.

    A is at the top or at the right, so that it reads more than B where the backs need turning clockwise.
    """
    room, (x, y) = max(page.size) / 2 - _MARGIN - _RING / 2, page.centre
    if not (degrees := next((step for step in _DEGREES_A_MM if cross + 2 * _RING < _gauge_reach(step) < room), 0)):
        return [], [], 0
    reach, is_upright = _gauge_reach(degrees), page.height > page.width
    spots = {"A": (x, y - reach), "B": (x, y + reach)} if is_upright else {"A": (x + reach, y), "B": (x - reach, y)}
    across, down = (0, _RING) if is_upright else (_RING, 0)
    lines: list[Item] = [
        Path(line(a - across, b - down, a + across, b + down), stroke=BLACK, width=0.35) for a, b in spots.values()
    ]
    axis = "x" if is_upright else "y"
    rulers = [_ruler(axis, a + offset[0], b + offset[1], lettering, name) for name, (a, b) in spots.items()]
    return lines, rulers, degrees


def _if_it_fits(words: list[Item]) -> list[Item]:
    """Leaves out words that overflow. The rulers are of use on any paper, and the manual says how to read them."""
    return [] if any(finding.code == "text-overflow" for finding in findings_in(words)) else words


def _ruler(axis: str, x: float, y: float, lettering: Lettering, name: str = "") -> Item:
    """Draws a ruler with its zero at (x, y). The numbers stay upright, since a 6 upside down is a 9."""

    def spot(along: float, out: float) -> tuple[float, float]:
        return (x + along, y + out) if axis == "x" else (x - out, y + along)

    setter, ticks = lettering.setter, list[Segment]()
    labels = [setter.line(name or axis, Style("display", 14, align="centre"), around(*spot(-14, 1), 6))]
    ring = Path(ellipse(*spot(0, 1), _RING), stroke=BLACK, width=0.3, dash=(1, 1))
    for half in range(-2 * MAX_OFFSET_MM, 2 * MAX_OFFSET_MM + 1):
        ticks += line(*spot(half / 2, 0), *spot(half / 2, 5 if half % 6 == 0 else 3.5 if half % 2 == 0 else 2))
        if half % 6 == 0:
            number = f"{half // 2:+}" if half else "0"
            labels.append(setter.line(number, Style("body", 6, align="centre"), around(*spot(half / 2, -2), 5)))
    return Group((ring, *labels, Path(tuple(ticks), stroke=BLACK, width=0.12)))
