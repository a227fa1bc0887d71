"""Blueprint, cheat and muddle cards, front and back."""

import math
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import cycle

from deckgen.games.common.owners import Owner
from deckgen.games.flip_or_flop.art.blocks import BlockArt, Footing
from deckgen.games.flip_or_flop.art.solids import solid_list
from deckgen.games.flip_or_flop.model import ActionCard, Blueprint, Deck, cheat_id
from deckgen.games.flip_or_flop.scale import fitting_scale, level_scales, size_of
from deckgen.games.flip_or_flop.spec import DATA, BlueprintFurnitureSpec
from deckgen.layout.drawing import disc, on_plate, sunburst
from deckgen.layout.frames import Frames
from deckgen.layout.identity import Identity
from deckgen.layout.plans import bundled_plan
from deckgen.layout.splitting import REST, Gap, split_rows
from deckgen.layout.theme import POKER, Theme
from deckgen.scene.colour import Colour
from deckgen.scene.component import Component
from deckgen.scene.items import Item, Path, Symbol, clipped, kept_in
from deckgen.scene.paths import Box, Outline, line, rectangle
from deckgen.text.setting import Style

_MOST_LISTED, _MOST_SOLIDS = 16, 10  # more blocks, or sorts of block, would be too small to make out in one row
_LISTED_SHARE, _LISTED_GAP = 0.33, 1.2  # the listed blocks' size against the tower's, and the space between them
_LISTS_SHARE_OF_EXTRA, _TWO_ROWS_HEIGHT, _LISTED_SHARE_IN_TWO_ROWS = 0.65, 10, 0.55
_FINEST_GRID_MM, _FINEST_PART_MM = 2, 1.2  # lines that are closer cannot be counted
_GRID_BLUE = Colour(40, 110, 170)


class CardArt:
    def __init__(self, deck: Deck, theme: Theme, identity: Identity, furniture: BlueprintFurnitureSpec) -> None:
        self.deck, self.theme, self.identity, self.furniture = deck, theme, identity, furniture
        self.title = identity.title
        self.frames, self.blocks = Frames(theme), BlockArt(deck, theme)
        self._lists_solids = _lists_solids(deck, deck.has_one_depth)
        self.boxes = self._blueprint_boxes(self._lists_solids)
        self._action_boxes, self._back_boxes = (
            self.frames.boxes(bundled_plan(name, DATA)) for name in ("action", "medallion-back")
        )
        self.room = self.boxes["tower"]  # the most that a tower may take
        self.scales = level_scales(deck, self.room)
        if furniture.block_list:
            self.boxes = _with_horizon_raised(self.boxes, self._spare_sky())
        in_turn = cycle(colour for role, colour in theme.palette.items() if role.startswith("level_"))
        self.level_colours = {
            level.number: theme.colour(level.colour_name) if level.colour_name else usual
            for level, usual in zip(deck.levels.values(), in_turn)
        }
        self.level_back, self._action_back = cache(self._draw_level_back), cache(self._draw_action_back)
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
        colour, card_id = self.theme.colour(team.colour_name), cheat_id(team.id, card.id)
        face = self._action_face(card, colour, team.emblem, team.name, mirrored)
        back = self._action_back(colour, team.emblem, self.theme.say("cheat"), team.back)
        return self.frames.card(card_id, "cheat", face, back, mirrored, name=card.name, group=team.id)

    def muddle(self, card: ActionCard, mirrored: bool = False) -> Component:
        colour, word = self.theme.palette["muddle"], self.theme.say("muddle")
        face = self._action_face(card, colour, "swirl", word, mirrored)
        back = self._action_back(colour, "swirl", word, self.deck.muddle_back)
        return self.frames.card(card.id, "muddle", face, back, mirrored, name=card.name, group="muddle")

    def footing(self, card: Blueprint) -> Footing:
        """Where its tower stands on its card."""
        return Footing.centred(card.bodies, self.boxes["tower"], self.scales[card.level])

    def lists_blocks(self, card: Blueprint) -> bool:
        fits = len(card.needs) <= _MOST_SOLIDS if self._lists_solids else len(card.blocks) <= _MOST_LISTED
        return self.furniture.block_list and fits

    def room_for(self, has_one_depth: bool) -> Box:
        """The most that a tower could take, in a deck of other towers."""
        return self._blueprint_boxes(_lists_solids(self.deck, has_one_depth))["tower"]

    def _blueprint_boxes(self, lists_solids: bool) -> Mapping[str, Box]:
        with_list = "blueprint-with-solids" if lists_solids else "blueprint"
        return self.frames.boxes(
            bundled_plan(with_list if self.furniture.block_list else "blueprint-without-list", DATA)
        )

    def _spare_sky(self) -> float:
        """How much of a tall card's extra height goes to the list of blocks. No tower is made smaller for it."""
        heights = (size_of(card.bodies)[1] * self.scales[card.level] for card in self.deck.blueprints)
        extra = self.theme.card.height - self.frames.scaled(POKER.height)
        return round(max(0, min(_LISTS_SHARE_OF_EXTRA * extra, self.room.height - max(heights, default=0))), 1)

    def _facing(self, art: Item, mirrored: bool) -> Item:
        return self.theme.mirrored([art], self.theme.card.width / 2) if mirrored else art

    def _draw_setting(self, level: int) -> Symbol:
        theme, frames, colour = self.theme, self.frames, self.level_colours[level]
        from_the_horizon_down = theme.card._replace(y=self.boxes["tower"].bottom)
        number = frames.sized(Style("display", 19, theme.legible(colour), "centre"))
        return Symbol(
            [
                frames.front(colour, theme.palette["sky"]),
                clipped([Path(rectangle(from_the_horizon_down), theme.palette["ground"])], frames.panel_outline),
                theme.setter.line(str(level), number, self.boxes["number"]),
            ]
        )

    def _tower_layer(self, card: Blueprint) -> Symbol:
        footing = self.footing(card)
        pitch = footing.scale * self.deck.module.length
        phase = round((self.boxes["sky"].width - size_of(card.bodies)[0] * footing.scale) / 2 % pitch, 3)
        grid = [self._grid(pitch, phase)] if self.furniture.grid and pitch > _FINEST_GRID_MM else []
        horizon = Path(rectangle(self.boxes["horizon"]), self.theme.ink)
        tower = self.blocks.tower(card, footing)
        if footing.scale <= fitting_scale(card.bodies, self.room) and min(body.y for body in card.bodies) >= 0:
            return Symbol([*grid, horizon, kept_in(tower, self.boxes["tower"], "the tower")])
        return Symbol([*grid, horizon, clipped(tower, self.frames.panel_outline)])  # it breaks a rule of its own

    def _draw_grid(self, pitch: float, phase: float) -> Symbol:
        """Lines at the pitch, and fainter ones where smaller blocks divide it, starting from the tower's left edge."""
        sky, blue = self.boxes["sky"], self.theme.palette["sky"].mixed(_GRID_BLUE, 0.3)
        parts, items = self.deck.module.parts, []
        between = [part / parts for part in range(1, parts) if pitch / parts >= _FINEST_PART_MM]
        faint = blue.mixed(self.theme.palette["sky"], 0.5)
        for shift, colour, width in (*((shift, faint, 0.14) for shift in between), (0, blue, 0.2)):
            lines: Outline = ()
            for step in range(-1, math.ceil(max(sky.width, sky.height) / pitch) + 1):
                x, y = sky.x + phase + (step + shift) * pitch, sky.bottom - (step + shift) * pitch
                lines += line(x, sky.y, x, sky.bottom) if sky.x < x < sky.right else ()
                lines += line(sky.x, y, sky.right, y) if sky.y < y < sky.bottom else ()
            items.append(Path(lines, stroke=colour, width=width))
        return Symbol([clipped(items, self.frames.panel_outline)])

    def _label_layer(self, card: Blueprint) -> Symbol:
        furniture, frames, colour = self.furniture, self.frames, self.level_colours[card.level]
        items = [*frames.rim(colour), *frames.title(card.name or card.id, colour)]
        if furniture.ids and card.name:
            items.append(frames.caption(card.id))
        if self.lists_blocks(card):
            items.append(kept_in(self._block_list(card), self.boxes["block_list"], "the list of blocks"))
        return Symbol(items)

    def _block_list(self, card: Blueprint) -> list[Item]:
        """In one row, or in two where there is the height for them."""
        shapes, shelf, gap = list(self.deck.shapes), self.boxes["block_list"], self.frames.scaled(_LISTED_GAP)
        pieces = sorted(card.needs.elements(), key=lambda piece: (shapes.index(piece.shape), piece.colour))
        if self._lists_solids:
            pips = self.blocks.likeness.pips
            badges = {block.piece: n for block in card.blocks if (n := pips(block.piece, block.pose.face))}
            return solid_list(self.blocks, pieces, badges, shelf, self.scales[card.level], self.frames.scaled(8))
        if shelf.height < self.frames.scaled(_TWO_ROWS_HEIGHT) or len(pieces) < 4:
            return self.blocks.row(pieces, shelf, _LISTED_SHARE * self.scales[card.level], gap)
        half, places = (len(pieces) + 1) // 2, split_rows(shelf, REST, Gap(gap), REST)
        rows = list(zip((pieces[:half], pieces[half:]), places))
        most = _LISTED_SHARE_IN_TWO_ROWS * self.scales[card.level]
        scale = min(self.blocks.row_scale(row, place, most, 2 * gap) for row, place in rows)
        return [item for row, place in rows for item in self.blocks.row(row, place, scale, 2 * gap)]

    def _action_face(self, card: ActionCard, colour: Colour, emblem: str, kind: str, mirrored: bool) -> list[Item]:
        theme, frames, boxes = self.theme, self.frames, self._action_boxes
        title = frames.title(card.name, colour)
        text = theme.setter.fit(card.text, frames.sized(Style("bold", 10.5, theme.ink, "centre", 1.2)), boxes["text"])
        if card.front:
            ground = [
                self._facing(frames.covered(card.front, colour), mirrored),
                *self._plates(colour, has_title=bool(card.name)),
            ]
        else:
            stage = rectangle(boxes["stage"])
            rays = sunburst(theme, boxes["stage"].centre, boxes["panel"].height, colour.tint(0.85))
            ground = [
                frames.front(colour, theme.paper),
                clipped([clipped([Path(stage, theme.wash(colour)), *rays], stage)], frames.panel_outline),
                *frames.rim(colour),
            ]
        return [
            *ground,
            theme.picture(emblem, boxes["emblem"], colour),
            *title,
            self._facing(theme.picture(card.picture, boxes["picture"], colour), mirrored),
            *text,
            frames.caption(kind),
        ]

    def _plates(self, colour: Colour, has_title: bool) -> Sequence[Item]:
        """What a card's words stand on, where art fills it."""
        theme, boxes = self.theme, self._action_boxes
        header = (boxes["header"] if has_title else boxes["seal"]).inset(-self.frames.scaled(0.8))
        legend = boxes["legend"]._replace(height=boxes["panel"].bottom - boxes["legend"].y)
        return [
            Path(rectangle(header, header.height / 2), theme.field(colour), theme.edge(colour)),
            Path(disc(boxes["seal"]), theme.paper),
            Path(rectangle(legend, self.frames.scaled(theme.corner_mm)), theme.paper, colour, 0.6),
        ]

    def _draw_level_back(self, level: int) -> Symbol:
        theme, colour = self.theme, self.level_colours[level]
        if own := self.deck.levels[level].back:
            return self.frames.covered(own, colour)
        style = self.frames.sized(Style("display", 92, theme.legible(colour), "centre"))
        number = theme.setter.line(str(level), style, self._back_boxes["number"])
        return self._back(colour, number, theme.say("level", number=level))

    def _draw_action_back(self, colour: Colour, emblem: str, label: str, own: str | None) -> Symbol:
        if own:
            return self.frames.covered(own, colour)
        return self._back(colour, self.theme.picture(emblem, self._back_boxes["emblem"], colour), label)

    def _back(self, colour: Colour, middle: Item, label: str) -> Symbol:
        theme, boxes, ground = self.theme, self._back_boxes, self.identity.backs
        style = self.frames.sized(Style("display", 17, theme.on(colour), "centre", 1.05))
        name, pile = (
            on_plate(theme, theme.setter.fit(words, style, boxes[place]), colour if ground else None)
            for words, place in ((self.title, "title"), (label, "label"))
        )
        art = [
            Path(disc(boxes["ring"]), theme.field(theme.gold), theme.edge(colour), 0.8),
            Path(disc(boxes["disc"]), theme.paper),
            middle,
            *self.identity.logo_or(name, theme, boxes["title"], style.colour),
            *pile,
        ]
        return self.frames.back(theme.palette["night"], colour, art, ground)


def _lists_solids(deck: Deck, has_one_depth: bool) -> bool:
    return not has_one_depth or (deck.is_measured and len(deck.pool) == 1)


def _with_horizon_raised(boxes: Mapping[str, Box], by: float) -> dict[str, Box]:
    sky, tower, horizon, shelf = (boxes[name] for name in ("sky", "tower", "horizon", "block_list"))
    return {
        **boxes,
        "sky": sky._replace(height=sky.height - by),
        "tower": tower._replace(height=tower.height - by),
        "horizon": horizon._replace(y=horizon.y - by),
        "block_list": shelf._replace(y=shelf.y - by, height=shelf.height + by),
    }
