"""Blueprint, cheat and muddle cards, front and back."""

import math
from functools import cache

from deckgen.games.flip_or_flop.art.blocks import BlockArt
from deckgen.games.flip_or_flop.model import ActionCard, Blueprint, Deck, cheat_id
from deckgen.games.flip_or_flop.physics.placing import bounds
from deckgen.games.flip_or_flop.rules.fit import level_scales, typical_side
from deckgen.layout.frames import Frames, Owner, sunburst
from deckgen.layout.theme import Look
from deckgen.scene.colour import Colour
from deckgen.scene.component import Component
from deckgen.scene.items import Item, Path, Symbol, clipped, reflected
from deckgen.scene.paths import Box, Outline, around, ellipse, line, rectangle
from deckgen.text.setting import Style

_MOST_LISTED = 16  # more blocks than this would be too small to make out in one row
_FINEST_GRID_MM = 2  # where a unit prints smaller than this, the grid counts in typical blocks


class CardArt:
    def __init__(self, deck: Deck, look: Look, title: str) -> None:
        self.deck, self.look, self.title = deck, look, title
        self.frames, self.blocks = Frames(look), BlockArt(deck, look)
        panel, zoom = self.frames.panel, look.zoom
        self.ground = self.frames.footer.y - (7.2 if look.block_list else 1) * zoom
        self.room = Box(
            panel.x + 1.2 * zoom, panel.y + 1.5 * zoom, panel.width - 2.4 * zoom, self.ground - panel.y - 1.5 * zoom
        )
        self.scales = level_scales(deck, self.room)
        self.level_back, self._action_back = cache(self._level_back), cache(self._draw_action_back)
        self._setting, self._grid = cache(self._draw_setting), cache(self._draw_grid)
        self._layers: dict[str, tuple[Symbol, Symbol]] = {}

    def all(self, mirrored: bool) -> list[Component]:
        deck, place = self.deck, {number: index for index, number in enumerate(self.deck.levels)}
        return [
            *(self.blueprint(card, mirrored) for card in sorted(deck.blueprints, key=lambda card: place[card.level])),
            *(self.cheat(card, team, mirrored) for team in deck.teams for card in deck.cheats),
            *(self.muddle(card, mirrored) for card in deck.muddles),
        ]

    def blueprint(self, card: Blueprint, mirrored: bool = False) -> Component:
        if card.id not in self._layers:
            self._layers[card.id] = self._tower_layer(card), self._label_layer(card)
        tower, labels = self._layers[card.id]
        face = [self._setting(card.level), self._facing(tower, mirrored), labels]
        back = self.level_back(card.level)
        return self.frames.card(card.id, "blueprint", face, back, mirrored, name=card.name, group=str(card.level))

    def cheat(self, card: ActionCard, team: Owner, mirrored: bool = False) -> Component:
        face = self._action_face(card, team.colour, team.emblem, team.name, mirrored)
        back = self._action_back(team.colour, team.emblem, self.look.say("cheat"))
        return self.frames.card(
            cheat_id(team.id, card.id), "cheat", face, back, mirrored, name=card.name, group=team.id
        )

    def muddle(self, card: ActionCard, mirrored: bool = False) -> Component:
        colour, word = self.look.palette["muddle"], self.look.say("muddle")
        face, back = self._action_face(card, colour, "swirl", word, mirrored), self._action_back(colour, "swirl", word)
        return self.frames.card(card.id, "muddle", face, back, mirrored, name=card.name, group="muddle")

    def _facing(self, art: Item, mirrored: bool) -> Item:
        return reflected([art], self.look.card.width / 2) if mirrored else art

    def _draw_setting(self, level: int) -> Symbol:
        look, frames, colour = self.look, self.frames, self.deck.levels[level].colour
        earth = rectangle(Box(0, self.ground, look.card.width, look.card.height))
        number = Style("display", 19 * look.zoom, look.legible(colour), "centre")
        return Symbol(
            [
                frames.front(colour, look.palette["sky"]),
                clipped([Path(earth, look.palette["ground"])], frames.panel_outline),
                look.type.line(str(level), number, frames.seal.inset(0.8 * look.zoom)),
            ]
        )

    def _tower_layer(self, card: Blueprint) -> Symbol:
        scale, middle, panel = self.scales[card.level], self.look.card.width / 2, self.frames.panel
        left, right, _ = bounds(card.bodies)
        pitch = scale if scale > _FINEST_GRID_MM else scale * typical_side(self.deck)
        phase = round((middle - (right - left) / 2 * scale - panel.x) % pitch, 3)
        horizon = Path(rectangle(Box(panel.x, self.ground, panel.width, 0.6 * self.look.zoom)), self.look.ink)
        tower = clipped(self.blocks.tower(card, middle, self.ground, scale), self.frames.panel_outline)
        grid = [self._grid(pitch, phase)] if self.look.grid and pitch > _FINEST_GRID_MM else []
        return Symbol([*grid, horizon, tower])

    def _draw_grid(self, pitch: float, phase: float) -> Symbol:
        """Lines at the pitch, and fainter ones halfway between, starting from the tower's left edge."""
        panel, tone = self.frames.panel, self.look.palette["sky"].mixed(Colour(40, 110, 170), 0.3)
        items = []
        for shift, colour, width in ((0.5, tone.mixed(self.look.palette["sky"], 0.5), 0.14), (0, tone, 0.2)):
            lines: Outline = ()
            for step in range(-1, math.ceil(max(panel.width, panel.height) / pitch) + 1):
                x, y = panel.x + phase + (step + shift) * pitch, self.ground - (step + shift) * pitch
                lines += line(x, panel.y, x, self.ground) if panel.x < x < panel.right else ()
                lines += line(panel.x, y, panel.right, y) if panel.y < y < self.ground else ()
            items.append(Path(lines, stroke=colour, width=width))
        return Symbol([clipped(items, self.frames.panel_outline)])

    def _label_layer(self, card: Blueprint) -> Symbol:
        look, frames, colour = self.look, self.frames, self.deck.levels[card.level].colour
        items = [*frames.rim(colour), *frames.title(card.name or card.id, colour)]
        if look.ids and card.name:
            items.append(frames.caption(card.id))
        if look.block_list and len(card.blocks) <= _MOST_LISTED:
            shapes = list(self.deck.shapes)
            pieces = sorted(card.needs.elements(), key=lambda piece: (shapes.index(piece.shape), piece.colour))
            shelf = Box(frames.footer.x, self.ground + 1.9 * look.zoom, frames.footer.width, 4.6 * look.zoom)
            items += self.blocks.row(pieces, shelf, 0.33 * self.scales[card.level], 1.2 * look.zoom)
        return Symbol(items)

    def _action_face(self, card: ActionCard, colour: Colour, emblem: str, kind: str, mirrored: bool) -> list[Item]:
        look, frames, panel, zoom = self.look, self.frames, self.frames.panel, self.look.zoom
        # On small cards the words keep their size and the picture gives way.
        stage = panel._replace(height=frames.footer.y - panel.y - max(20 * zoom, 17))
        words = Box(
            frames.footer.x, stage.bottom + zoom, frames.footer.width, frames.footer.y - stage.bottom - 1.5 * zoom
        )
        glow = [
            Path(rectangle(stage), look.wash(colour)),
            *sunburst(look, *stage.centre, panel.height, colour.tint(0.85)),
        ]
        return [
            frames.front(colour, look.paper),
            clipped([clipped(glow, rectangle(stage))], frames.panel_outline),
            *frames.rim(colour),
            look.picture(emblem, frames.seal.inset(1.7 * zoom), colour),
            *frames.title(card.name, colour),
            self._facing(look.picture(card.picture, stage.inset(1.5 * zoom), colour), mirrored),
            *look.type.fit(card.text, Style("bold", 10.5 * zoom, look.ink, "centre", 1.2), words),
            frames.caption(kind),
        ]

    def _level_back(self, level: int) -> Symbol:
        look, colour = self.look, self.deck.levels[level].colour
        number = Style("display", 92 * look.zoom, look.legible(colour), "centre")
        digits = look.type.line(str(level), number, around(*look.card.centre, 28 * look.zoom))
        return self._back(colour, digits, look.say("level", number=level))

    def _draw_action_back(self, colour: Colour, emblem: str, word: str) -> Symbol:
        return self._back(
            colour, self.look.picture(emblem, around(*self.look.card.centre, 25 * self.look.zoom), colour), word
        )

    def _back(self, colour: Colour, middle: Item, word: str) -> Symbol:
        look, zoom, (x, y) = self.look, self.look.zoom, self.look.card.centre
        width, style = (
            self.frames.back_panel.width - 8 * zoom,
            Style("display", 17 * zoom, look.on(colour), "centre", 1.05),
        )
        return Symbol(
            [
                *self.frames.back(look.palette["night"], colour, sunburst(look, x, y, x + y, colour)),
                Path(ellipse(x, y, 20 * zoom), look.field(look.gold), None if look.solid else colour, 0.8),
                Path(ellipse(x, y, 18.3 * zoom), look.paper),
                middle,
                *look.type.fit(self.title, style, around(x, y - 29.5 * zoom, width, 14 * zoom)),
                *look.type.fit(word, style, around(x, y + 29 * zoom, width, 14 * zoom)),
            ]
        )
