"""A tuck box's art."""

from deckgen.diagnostics import Finding
from deckgen.illustration.brand import cover
from deckgen.illustration.imprint import Details, imprint
from deckgen.packaging.boxes.small_print import BoxMatter, name_on
from deckgen.packaging.boxes.tuck_die import TuckNet, tuck_die
from deckgen.scene.box_splits import REST, Extent, Gap, in_mm, split_columns, split_rows
from deckgen.scene.component import BLEED, Component
from deckgen.scene.geometry import extent
from deckgen.scene.items import Flaw, Item, Path, Symbol, clipped, kept_in, placed
from deckgen.scene.paths import Box, Outline, rectangle
from deckgen.scene.story import Strip
from deckgen.text.style import Style
from deckgen.theme.theme import Theme

_PAST_THE_FOLD = 1.5  # how far the print runs onto the glue flap
_PAST_THE_CREASE = 0.8  # and the cover onto the sides, in case a crease is a little off
_TITLE_MARGIN, _BELOW_NOTCH, _GAP, _SMALLEST_PICTURE = 5.0, 2.0, 1.5, 14.0


def tuck_box(theme: Theme, matter: BoxMatter, net: TuckNet, box_id: str, words: str, is_outermost: bool) -> Component:
    """Draws a tuck box. `words` say what it holds."""
    brand, (lid, base), sides = matter.brand, net.lids, (net.first_side, net.second_side)
    (unprinted,) = split_columns(net.glue.inset(-BLEED), REST, Gap(_PAST_THE_FOLD + BLEED))
    die, field, art = tuck_die(net), theme.field(brand.colour), brand.identity.box
    walls = net.back._replace(x=0, width=net.flat.width)
    parts = walls, net.back.inset(0, -walls.y), *(side.inset(0, -net.dust_flap) for side in sides)
    printed: Outline = sum((rectangle(part.inset(-BLEED)) for part in parts), ())
    items: list[Item] = [
        Path(printed, field),
        *([clipped(theme.ground(art, net.flat, brand.colour), printed)] if art else ()),
        clipped(
            cover(theme, brand, net.front, has_ground=bool(art), headroom=_BELOW_NOTCH),
            rectangle(net.front.inset(-_PAST_THE_CREASE, -BLEED)),
        ),
        *_back_panel(theme, matter, words, net.back, is_outermost),
        Path(rectangle(unprinted), theme.paper),
        *(name_on(theme, brand, side.inset(0, _TITLE_MARGIN), turn) for side, turn in zip(sides, (-90, 90))),
        *(name_on(theme, brand, end.inset(_TITLE_MARGIN, 0), turn) for end, turn in ((lid, 180), (base, 0))),
    ]
    return Component(box_id, "box", net.flat.width, net.flat.height, Symbol(items), die=die)


def _back_panel(theme: Theme, matter: BoxMatter, words: str, panel: Box, is_outermost: bool) -> list[Item]:
    """Draws the back. On a small box the words keep their size, and the picture gives way."""
    sheet, scale, warning = panel.inset(4.5), theme.card_scale, matter.warning
    inner = sheet.inset(2.5 * scale)
    sizes = (Extent(18, mm=16), Extent(17, mm=11)) if warning else (Extent(26, mm=18), Extent())
    publisher = _publisher(theme, matter, inner, inner.height - sum(size.mm for size in sizes), is_outermost)
    (above,) = split_rows(inner, REST, Gap(publisher.height))
    spare = above.height - sum(in_mm(size, scale) + _GAP for size in sizes)
    if has_picture := spare >= _SMALLEST_PICTURE or not publisher.height:
        art, contents, foot = split_rows(above, REST, Gap(_GAP), sizes[0], Gap(_GAP), sizes[1], unit=scale)
    else:
        art, contents, foot = split_rows(above, 0, REST, sizes[1].mm, Gap(_GAP))
    return [
        Path(rectangle(sheet, theme.furniture.corner_mm), theme.paper, theme.edge(matter.brand.colour)),
        *([kept_in(matter.brand.hero(art), sheet, "the box's picture")] if has_picture else ()),
        *theme.setter.fit(words, Style("body", 8.5 * scale, theme.ink, "centre", 1.2), contents),
        *(theme.setter.fit(warning, Style("bold", 7.5 * scale, theme.ink, "centre", 1.15), foot) if warning else ()),
        placed(publisher.items, inner.x, above.bottom),
    ]


def _publisher(theme: Theme, matter: BoxMatter, inner: Box, most_height: float, is_outermost: bool) -> Strip:
    """Sets the publisher's details that fit. An outer box has them all, so only without one is a lack a fault."""
    whole = Details(matter.barcode, has_marks=True)
    choices = {
        "": whole,
        "the QR code": whole._replace(has_url=False),
        "the QR code and the barcode": Details(has_marks=True, has_url=False),
        "the address, marks and codes": Details(has_address=False, has_url=False),
    }
    for left_out, details in choices.items():  # noqa: B007 (it is used below)
        strip = imprint(theme, inner.width, details)
        if strip.height <= most_height and (extent(strip.items) or inner).x > -1:
            break
    else:
        left_out, strip = "all of them", Strip(0, ())
    if not (left_out and is_outermost):
        return strip
    message = f"the tuck box has too little room for the publisher's details, and leaves out {left_out}"
    return strip._replace(items=[*strip.items, Flaw(Finding("no-room-for-publisher", message, at=("publisher",)))])
