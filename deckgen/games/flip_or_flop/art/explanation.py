"""`explain`: why one tower stands or falls, in words and as a drawing."""

from functools import cached_property

from deckgen.diagnostics import DeckgenError, quoted, suggest
from deckgen.games.flip_or_flop.art.blocks import mark_place, silhouette
from deckgen.games.flip_or_flop.art.guide import build_steps
from deckgen.games.flip_or_flop.game import FlipOrFlop
from deckgen.games.flip_or_flop.physics.placing import Contact, bounds
from deckgen.games.flip_or_flop.physics.proof import weakest_joint
from deckgen.games.flip_or_flop.physics.solver import Solver
from deckgen.games.flip_or_flop.rules.fit import fitting_scale
from deckgen.games.flip_or_flop.rules.physics import checked_move, describe
from deckgen.games.flip_or_flop.tower import Tower, study
from deckgen.scene.colour import BLACK, WHITE, Colour
from deckgen.scene.items import Item, Page, Path, placed
from deckgen.scene.paths import Box, around, ellipse, line, polygon, quadratic, rectangle
from deckgen.text.setting import Style

_WIDTH = 180.0
_CONTACT, _WEAKEST, _FAULT = Colour(0, 220, 235), Colour(255, 128, 0), Colour(225, 0, 140)


def find_tower(game: FlipOrFlop, card_id: str) -> Tower:
    cards = {card.name: card for card in game.deck.blueprints if card.name} | {c.id: c for c in game.deck.blueprints}
    if card_id not in cards:
        raise DeckgenError(f"There is no blueprint {quoted(card_id)}. {suggest(card_id, cards)}")
    return study(cards[card_id], game.deck, Solver())


class Explanation:
    def __init__(self, game: FlipOrFlop, tower: Tower) -> None:
        self.game, self.tower, self.physics = game, tower, game.deck.physics
        self.weakest = weakest_joint(tower.proof, self.physics) or next((f.tipping for f in tower.proof.faults), None)

    @cached_property
    def verdict(self) -> list[str]:
        tower, proof = self.tower, self.tower.proof
        lines = [f"It {describe(tower, fault, self.physics)}." for fault in proof.faults]
        if len(proof.faults) == 1:
            lines += filter(None, [checked_move(tower, proof.faults[0], self.physics, Solver())])
        if not proof.faults:
            lines.append(
                f"It stands with a margin of {proof.margin_mm:g} mm; {self.physics.min_margin_mm:g} mm is needed."
            )
        if self.weakest:
            lines.append(
                f"Weakest joint: {self._joint(self.weakest.contact)}. It gives way to the {self.weakest.direction}."
            )
        return lines

    def words(self) -> list[str]:
        tower, proof, unit = self.tower, self.tower.proof, self.physics.unit_mm
        lines = [
            f"{tower.label}, level {tower.blueprint.level}, difficulty {tower.score:g}",
            *self.verdict,
            "",
            "Contacts:",
        ]
        for c in proof.structure.contacts:
            lines.append(f"  {self._joint(c)}, from x = {c.left:g} to {c.right:g} ({(c.right - c.left) * unit:g} mm)")
        lines += ["", "Build steps:"] if proof.order else []
        for step, block in enumerate(proof.order or (), 1):
            body = proof.structure.bodies[block]
            lines.append(f"  {step}. {tower.block_label(block)} at x = {body.x:g}, y = {body.y:g}")
        return lines

    def page(self) -> Page:
        setter, inner = self.game.look.type, _WIDTH - 16
        items: list[Item] = [setter.line(self.tower.label, Style("display", 18), Box(8, 6, inner, 10))]
        verdict, height = setter.flow("\n".join(self.verdict).replace("`", ""), Style("body", 11), 8, 18, inner)
        stage = Box(8, 21 + height, inner, 104)
        items += [*verdict, *self.diagram(stage)]
        keys = [(_CONTACT, "Contact"), (_WEAKEST, "Weakest joint"), (_FAULT, "Block at fault, and the way it tips")]
        for x, (colour, label) in zip((8, 40, 82), keys):
            key = Box(x + 9, stage.bottom + 2, 80, 5)
            items += [*_bar(x, x + 7, key.centre[1], colour), setter.line(label, Style("body", 9.5), key)]
        y = stage.bottom + 11
        for strip in build_steps(self.game.art.blocks, self.tower, inner):
            items.append(placed(strip.items, 8, y))
            y += strip.height + 2
        return Page(_WIDTH, y + 4, tuple(items))

    def diagram(self, box: Box) -> list[Item]:
        """The tower with its blocks numbered as the spec lists them."""
        card, proof, look = self.tower.blueprint, self.tower.proof, self.game.look
        left, right, _ = bounds(card.bodies)
        room = box.inset(12.5, box.height * 0.09)
        scale = min(fitting_scale(card.bodies, room), room.height / 2.5)
        origin, ground = box.centre[0] - (left + right) / 2 * scale, room.bottom
        items: list[Item] = [
            Path(rectangle(box, 3), look.palette["sky"]),
            Path(line(box.x, ground, box.right, ground), stroke=BLACK, width=0.6),
            *self.game.art.blocks.tower(card, box.centre[0], ground, scale),
        ]
        for number, body in enumerate(card.bodies, 1):
            across, up, _ = mark_place(body.pose)  # the number takes the place of the colour's mark
            x, y = origin + (body.x + across) * scale, ground - (body.y + up) * scale
            radius = max(1.6, min(7, scale * 0.21))
            digits = look.type.line(str(number), Style("bold", radius * 3.6, align="centre"), around(x, y, 3 * radius))
            items += [Path(ellipse(x, y, radius), WHITE, BLACK, 0.2), digits]
        for fault in proof.faults:
            body = card.bodies[fault.block]
            outline = Path(silhouette(body.pose, scale), stroke=_FAULT, width=1.3)
            items.append(placed([outline], origin + body.x * scale, ground - body.y * scale))
            if fault.tipping:
                tipper, way = card.bodies[fault.tipping.block], 1 if fault.tipping.direction == "right" else -1
                items += _tipping_arrow(
                    origin + (tipper.right if way > 0 else tipper.x) * scale, ground - tipper.top * scale, way
                )
        for contact in proof.structure.contacts:
            colour = _WEAKEST if self.weakest and contact == self.weakest.contact else _CONTACT
            items += _bar(
                origin + contact.left * scale, origin + contact.right * scale, ground - contact.y * scale, colour
            )
        return items

    def _joint(self, contact: Contact) -> str:
        return f"{self.tower.block_label(contact.upper)} on {self.tower.block_label(contact.lower)}"


def _bar(left: float, right: float, y: float, colour: Colour) -> list[Item]:
    return [Path(rectangle(Box(left, y - 0.7, right - left, 1.4)), colour, BLACK, 0.15)]


def _tipping_arrow(x: float, y: float, way: int) -> list[Item]:
    start, end = (x + way * 1.5, y - 3), (x + way * 9, y + 6)
    head = polygon([(end[0] - 2.6, end[1] - 0.5), (end[0] + 2.6, end[1] - 0.5), (end[0], end[1] + 4.5)])
    return [
        Path((("M", start), quadratic(start, (end[0], start[1]), end)), stroke=_FAULT, width=1.3),
        Path(head, _FAULT),
    ]
