"""From a game's `booklet` wording to a story, and the figures that both games use."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache, partial
from typing import Any

from deckgen.diagnostics import Finding, KeyPath
from deckgen.layout.branding import Brand, back_ground, cover, inside_ground
from deckgen.layout.theme import Look
from deckgen.scene.colour import Colour
from deckgen.scene.items import Item, Path
from deckgen.scene.paths import Box, Outline, line, rectangle
from deckgen.scene.story import Figure, Painter, Section, Story, Strip
from deckgen.spec.references import mapping_at
from deckgen.spec.wording import fill, unknown_placeholders
from deckgen.text.setting import Style

Captioned = tuple[Painter, str]


def booklet_findings(spec: dict[str, Any], game: str, facts: Collection[str]) -> Iterator[Finding]:
    def walk(value: Any, at: KeyPath) -> Iterator[Finding]:
        if isinstance(value, str) and at[-1] != "id":
            yield from unknown_placeholders(value, facts, at)
        elif isinstance(value, dict | list):
            for step, child in value.items() if isinstance(value, dict) else enumerate(value):
                yield from walk(child, (*at, step))

    return walk(mapping_at(spec, game).get("booklet"), (game, "booklet"))


def rules_story(
    look: Look,
    brand: Brand,
    wording: list[dict[str, Any]],
    facts: Mapping[str, object],
    parts: Collection[str],
    figures: Mapping[str, Figure],
    spare_page: Painter,
) -> Story:
    """`parts` names what the deck has, so that the booklet speaks of nothing else."""

    def wanted(entries: list[Any]) -> list[dict[str, Any]]:
        mappings = ({"text": entry} if isinstance(entry, str) else entry for entry in entries)
        return [entry for entry in mappings if "needs" not in entry or entry["needs"] in parts]

    def section(entry: dict[str, Any]) -> Section:
        figure = figures.get(entry.get("figure", ""))
        return Section(
            fill(entry.get("heading", ""), facts),
            fill(entry.get("text", ""), facts),
            cache(figure) if figure else None,
            [fill(step["text"], facts) for step in wanted(entry["steps"])],
            [(fill(term["term"], facts), fill(term["text"], facts)) for term in wanted(entry["terms"])],
            fill(entry.get("note", ""), facts),
            entry["new_page"],
        )

    return Story(
        look.say("booklet_title", game=brand.title),
        brand.colour,
        [section(entry) for entry in wanted(wording) if not entry["on_back"]],
        lambda page: cover(look, brand, page, look.say("rules")),
        [section(entry) for entry in wanted(wording) if entry["on_back"]],
        spare_page,
        partial(inside_ground, look, brand),
        partial(back_ground, look, brand),
    )


def gallery(look: Look, colour: Colour, cells: Sequence[Captioned], across: int, height: float) -> Figure:
    """Pictures in rows, each with a caption below."""

    def strips(width: float) -> Sequence[Strip]:
        pitch, rows = width / across, []
        for start in range(0, len(cells), across):
            row = cells[start : start + across]
            items: list[Item] = []
            tallest = 0.0
            for index, (paint, caption) in enumerate(row):
                x = (width - pitch * len(row)) / 2 + index * pitch
                style = Style("bold", 9.5, look.ink, "centre", 1.18)
                words, used = look.type.flow(caption, style, x + 1.5, height + 4, pitch - 3)
                items += [*paint(Box(x + 2.5, 2.5, pitch - 5, height)), *words]
                tallest = max(tallest, used)
            total = height + tallest + 6
            rows.append(Strip(total, [backdrop(look, colour, Box(0, 0, width, total)), *items], space_before=2.5))
        return rows

    return strips


def backdrop(look: Look, colour: Colour, box: Box) -> Item:
    return Path(rectangle(box, look.corner), look.wash(look.gold, 0.84), None if look.solid else colour.tint(0.6), 0.25)


def picture_cell(look: Look, name: str, colour: Colour) -> Painter:
    return lambda box: [look.picture(name, box, colour)]


def score_sheet(look: Look, colour: Colour, columns: Sequence[str], rows: Sequence[str]) -> Callable[[Box], list[Item]]:
    def paint(box: Box) -> list[Item]:
        width, height = box.width / len(columns), min(14, box.height / (len(rows) + 1))
        table = box._replace(height=height * (len(rows) + 1))
        rules: Outline = ()
        for row in range(1, len(rows) + 1):
            rules += line(box.x, box.y + row * height, box.right, box.y + row * height)
        for column in range(1, len(columns)):
            rules += line(box.x + column * width, box.y, box.x + column * width, table.bottom)
        style = Style("display", min(12, height * 2), look.ink, "centre", 1.1)
        items: list[Item] = [
            Path(rectangle(box._replace(height=height)), look.wash(look.gold, 0.45)),
            Path(rectangle(Box(box.x, box.y + height, width, table.height - height)), look.wash(look.gold, 0.84)),
            Path(rules, stroke=colour.tint(0.5), width=0.25),
            Path(rectangle(table), stroke=colour, width=0.4),
        ]
        for column, label in enumerate(columns):
            items.append(look.type.line(label, style, Box(box.x + column * width + 1, box.y, width - 2, height)))
        for row, label in enumerate(rows, 1):
            items.append(look.type.line(label, style, Box(box.x + 1, box.y + row * height, width - 2, height)))
        return items

    return paint


def fixed_figure(paint: Painter, height: float) -> Figure:
    return lambda width: [Strip(height, paint(Box(0, 0, width, height)), space_before=2.5)]


def titled_page(look: Look, colour: Colour, title: str, paint: Painter) -> Painter:
    def page(box: Box) -> list[Item]:
        heading = look.type.line(title, Style("display", 19, colour), box._replace(height=10))
        return [heading, *paint(Box(box.x, box.y + 13, box.width, box.height - 13))]

    return page
