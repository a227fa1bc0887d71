"""A game's identity, the cover that its booklet and its box share, and the booklet's page grounds."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from deckgen.diagnostics import Finding
from deckgen.layout.frames import rayed_ground
from deckgen.layout.theme import Look
from deckgen.scene.colour import Colour
from deckgen.scene.component import BLEED
from deckgen.scene.items import Item, Path
from deckgen.scene.paths import Box, around, rectangle
from deckgen.scene.story import FOOT_BAND, Painter
from deckgen.spec.references import mapping_at
from deckgen.text.setting import Style


class Brand(NamedTuple):
    title: str
    tagline: str
    facts: tuple[tuple[str, str], ...]  # a picture and its words
    colour: Colour
    hero: Painter


def read_brand(data: dict[str, Any], look: Look, colour: Colour, hero: Painter) -> Brand:
    fewest, most = data["players"]
    facts = [
        ("players", look.say("players" if fewest < most else "players_exactly", fewest=fewest, most=most)),
        ("cake", look.say("age", age=data["age"])),
        *([("clock", look.say("minutes", minutes=data["minutes"]))] if data["minutes"] else []),
    ]
    return Brand(data["title"], data["tagline"], tuple(facts), colour, hero)


def range_findings(holder: dict[str, Any], key: str, at: tuple[str | int, ...]) -> Iterator[Finding]:
    match holder.get(key):
        case [int() | float() as low, int() | float() as high] if low > high:
            message = f"`{key}` runs from {low:g} down to {high:g}"
            yield Finding("schema", message, "Put the lower number first; write decimals with a point.", (*at, key))


def brand_findings(spec: dict[str, Any], game: str) -> Iterator[Finding]:
    return range_findings(mapping_at(spec, game), "players", (game,))


def cover(look: Look, brand: Brand, box: Box, subtitle: str = "") -> list[Item]:
    """Fills the box and its bleed. Sizes are in hundredths of its width."""
    unit = min(box.width, box.height / 1.4) / 100
    inner, words = box.inset(max(7 * unit, 4.5)), look.on(brand.colour)
    title = inner._replace(height=24 * unit)
    tagline = Box(inner.x, title.bottom, inner.width, max(8 * unit, 7.5))
    facts = Box(inner.x, inner.bottom - 15 * unit, inner.width, 15 * unit)
    stage = Box(inner.x, tagline.bottom + 3 * unit, inner.width, facts.y - tagline.bottom - 7 * unit)
    items: list[Item] = [
        *rayed_ground(look, brand.colour, box, stage.centre),
        *look.type.fit(
            brand.title, Style("display", 39 * unit, look.gold if look.solid else words, "centre", 1.1), title
        ),
        *look.type.fit(brand.tagline, Style("bold", max(10 * unit, 8), words, "centre", 1.15), tagline),
        *brand.hero(stage),
    ]
    cells = [*brand.facts, *([("book", subtitle)] if subtitle else [])]
    items.append(Path(rectangle(facts, 3 * unit), look.paper, None if look.solid else brand.colour))
    width = (facts.width - 2 * unit) / len(cells)
    for index, (picture, label) in enumerate(cells):
        x = facts.x + unit + (index + 0.5) * width
        label_box = Box(x - width / 2, facts.y + 9 * unit, width, 5 * unit)
        items += [
            look.picture(picture, around(x, facts.y + 5 * unit, 6.6 * unit), brand.colour),
            look.type.line(label, Style("bold", max(7.2 * unit, 6), look.ink, "centre"), label_box),
        ]
    return items


def inside_ground(look: Look, brand: Brand, page: Box, _words_end: float) -> list[Item]:
    foot = Box(-BLEED, page.bottom - FOOT_BAND, page.width + 2 * BLEED, FOOT_BAND + BLEED)
    return [Path(rectangle(foot), look.field(brand.colour)), Path(rectangle(foot._replace(height=0.9)), look.gold)]


def back_ground(look: Look, brand: Brand, page: Box, words_end: float) -> list[Item]:
    """A panel round the words, and the game's name below it where there is room."""
    panel, accent = page.inset(7), look.accent(brand.colour)
    below = Box(panel.x, words_end + 9, panel.width, panel.bottom - words_end - 9)
    name: list[Item] = []
    if below.height > 12:
        panel = panel._replace(height=words_end + 5 - panel.y)
        name += look.type.fit(brand.title, Style("display", 32, accent, "centre", 1.05), below)
    return [
        *rayed_ground(look, brand.colour, page, page.centre),
        Path(rectangle(panel, 5), look.paper, accent, 0.9),
        *name,
    ]
