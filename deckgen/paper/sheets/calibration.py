"""Two pages that measure how far a printer's backs drift from its fronts."""

from deckgen.layout.splitting import REST, Gap, Share, centred, split_rows
from deckgen.paper.sheets.imposing import Imposition
from deckgen.paper.sheets.marks import Cuts, Label, Lettering, margin_notes
from deckgen.scene.colour import BLACK
from deckgen.scene.flaws import findings_in
from deckgen.scene.items import Group, Item, Page, Path
from deckgen.scene.paths import Box, Segment, around, ellipse, line
from deckgen.text.setting import Style

MAX_OFFSET_MM = 6
_MARGIN, _WIDEST_TEXT, _ROOM_FOR_BOTH = 14, 140, 45
_LEAST_REACH = 26  # with less, the rulers would meet
_RULER_PLACE = 0.7  # along an arm of the cross


def calibration_pages(imposition: Imposition, card: Box, lettering: Lettering) -> list[Page]:
    """They lie the same way as the card sheets, so that what is read off is the offset to give."""
    page, (setter, say) = imposition.grid(card.width, card.height).page, lettering
    x, y = page.centre
    reach = max(_LEAST_REACH, min(40, page.width / 2 - 12, page.height / 4))
    cross = Path(line(x - reach, y, x + reach, y) + line(x, y - reach, x, y + reach), stroke=BLACK, width=0.35)
    zero_x, zero_y = x + imposition.back_offset[0], y + imposition.back_offset[1]
    scales = [
        _ruler("x", zero_x, zero_y - _RULER_PLACE * reach, lettering),
        _ruler("y", zero_x - _RULER_PLACE * reach, zero_y, lettering),
    ]
    now = " ".join(f"{shift:g}" for shift in imposition.back_offset)
    sides: list[tuple[list[Item], str, str]] = [
        ([cross], "fronts", "calibration_front"),
        (scales, "backs", "calibration_back"),
    ]
    column = centred(page, min(_WIDEST_TEXT, page.width - 2 * _MARGIN), page.height)
    above, below = split_rows(column, Gap(12), REST, Gap(2 * reach + 8), REST, Gap(12))
    heading, words = (
        split_rows(above, Gap(Share(1)), Share(1), Share(3)) if above.height > _ROOM_FOR_BOTH else (above, below)
    )
    pages = []
    for art, side, instructions in sides:
        label = Label(
            say("calibration_title"), say(f"sheet_{side}", number=1, sheets=1), say(f"print_{imposition.duplex}")
        )
        items = [
            *_if_it_fits(setter.fit(say("calibration_title"), Style("display", 24, align="centre"), heading)),
            *_if_it_fits(setter.fit(say(instructions, offset=now), Style("body", 12, align="centre"), words, down=0)),
            *margin_notes(page, page.inset(_MARGIN), Cuts([x], []), label, lettering),
        ]
        pages.append(Page(page.width, page.height, (*art, *items)))
    return pages


def _if_it_fits(words: list[Item]) -> list[Item]:
    """The rulers are of use on any paper, and the manual says how to read them."""
    return [] if any(finding.code == "text-overflow" for finding in findings_in(words)) else words


def _ruler(axis: str, x: float, y: float, lettering: Lettering) -> Item:
    """With its zero at (x, y). The numbers stay upright, since a 6 upside down is a 9."""

    def spot(along: float, out: float) -> tuple[float, float]:
        return (x + along, y + out) if axis == "x" else (x - out, y + along)

    setter, ticks = lettering.setter, list[Segment]()
    labels = [setter.line(axis, Style("display", 14, align="centre"), around(*spot(-14, 1), 6))]
    ring = Path(ellipse(*spot(0, 1), 10), stroke=BLACK, width=0.3, dash=(1, 1))
    for half in range(-2 * MAX_OFFSET_MM, 2 * MAX_OFFSET_MM + 1):
        ticks += line(*spot(half / 2, 0), *spot(half / 2, 5 if half % 6 == 0 else 3.5 if half % 2 == 0 else 2))
        if half % 6 == 0:
            number = f"{half // 2:+}" if half else "0"
            labels.append(setter.line(number, Style("body", 6, align="centre"), around(*spot(half / 2, -2), 5)))
    return Group((ring, *labels, Path(tuple(ticks), stroke=BLACK, width=0.12)))
