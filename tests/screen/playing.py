"""Someone who plays on the screen, and knows each tower from `check`."""

import csv
from functools import cache
from pathlib import Path

from tests.browser import Pointer
from tests.support import SHIPPED, check

# A point of an element at which a pointer would meet it.
GRIP = """part => {
  const box = part.getBoundingClientRect();
  const shares = [0.5, 0.3, 0.7, 0.15, 0.85];
  const points = shares.flatMap(y => shares.map(x => [box.x + x * box.width, box.y + y * box.height]));
  return points.find(point => part.contains(document.elementFromPoint(...point)));
}"""
CORNERS = "shape => Array.from(shape.points, ({x, y}) => [x, -y])"


@cache
def towers(spec=SHIPPED):
    return {card["id"]: card for card in check(spec).json["blueprints"]}


def at_origin(outline):
    left, bottom = (min(lengths) for lengths in zip(*outline))
    return (left, bottom), sorted((round(x - left, 2) + 0, round(y - bottom, 2) + 0) for x, y in outline)


def steps_of(card, is_mirrored):
    """Each block in the order of building: its name in the tray, its lower left corner and its outline."""
    blocks = [card["blocks"][index] for index in card["order"]]
    outlines = [[(-x if is_mirrored else x, y) for x, y in block["outline"]] for block in blocks]
    left = min(x for outline in outlines for x, _ in outline)
    moved = ([(x - left, y) for x, y in outline] for outline in outlines)
    return [(block, *at_origin(outline)) for block, outline in zip(blocks, moved)]


class Player(Pointer):
    def tap(self, locator):
        _ = locator.tap() if self.touch else locator.click()

    def press(self, *names):
        for name in names:
            self.tap(self.page.get_by_role("button", name=name, exact=True).last)

    def choose(self, *labels):
        for label in labels:
            self.tap(self.page.get_by_label(label, exact=True).first)

    def carry(self, locator, end):
        self.drag(locator.evaluate(GRIP), end if isinstance(end, tuple) else middle(end))

    def saved_table(self):
        with self.page.expect_download() as download:
            self.press("Save as a table")
        download.value.save_as(file := Path(download.value.suggested_filename))
        with file.open(encoding="utf-8-sig", newline="") as text:
            return list(csv.DictReader(text))

    @property
    def words(self):
        return " ".join(self.page.inner_text("main").split())

    @property
    def heading(self):
        return self.page.inner_text("main h2")

    def card_in_view(self, known):
        words = self.page.locator(".turn .face").first.get_attribute("alt").split()
        return next(card for card in known.values() if card["id"] in words)

    def build(self, steps):
        for block, (x, y), outline in steps:
            self.take(block, outline)
            held = self.page.locator(".block.selected")
            corner = held.evaluate("block => new DOMPoint().matrixTransform(block.getScreenCTM()).toJSON()")
            grip, (to_x, to_y) = held.evaluate(GRIP), self.on_screen(x, y)
            end = grip[0] + to_x - corner["x"], grip[1] + to_y - corner["y"]
            self.drag(grip, end if abs(end[0] - grip[0]) + abs(end[1] - grip[1]) > 8 else (end[0], end[1] - 9))

    def take(self, block, outline):
        """From the tray, and sets it the way round that gives that outline."""
        pool = "[...JSON.parse(site.text).games[0].play.facts.sorts]"
        name = next(
            sort["name"]
            for sort in self.page.evaluate(pool)
            if (sort["shape"], sort["colour"]) == (block["shape"], block["colour"])
        )
        self.tap(self.page.locator(f'.tray button[title="{name}"]'))
        for way in [*(["Turn"] * 4 + ["Flip"]) * 2, "Face"] * 3:
            if at_origin(self.page.locator(".block.selected polygon").evaluate(CORNERS))[1] == outline:
                return self.settle()
            if self.page.get_by_role("button", name=way, exact=True).is_enabled():
                self.press(way)
        raise AssertionError(f"The {name} cannot be set that way.")

    def take_turn(self, known, is_mirrored=True, leave_out=0):
        self.press("Turn it up")
        card = self.card_in_view(known)
        self.press("Hide it and build")
        steps = steps_of(card, is_mirrored)
        self.build(steps[: len(steps) - leave_out])
        self.press("DOWN TOOLS!")
        return card


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
