"""Blueprint, cheat and muddle cards, front and back. `data/layouts.yaml` says where everything goes."""

import math
from functools import cache, lru_cache, partial
from itertools import cycle

from deckgen.games.common.ornaments import Backs
from deckgen.games.common.owners import Owner
from deckgen.games.flip_or_flop.art.blocks import BlockArt, Footing
from deckgen.games.flip_or_flop.art.ground import Grounds
from deckgen.games.flip_or_flop.art.look import pattern
from deckgen.games.flip_or_flop.art.solids import solid_list
from deckgen.games.flip_or_flop.art.tower_picture import TowerPictures
from deckgen.games.flip_or_flop.model.deck import ActionCard, Blueprint, TowerDeck, cheat_id
from deckgen.games.flip_or_flop.model.scale import fitting_scale, largest_scale, level_scales, size_of
from deckgen.games.flip_or_flop.physics.bodies import bounds
from deckgen.games.flip_or_flop.physics.shapes import pose, simplest_pose
from deckgen.games.flip_or_flop.spec.keys import BlueprintFurnitureSpec
from deckgen.illustration.identity import Identity
from deckgen.layout.faces import Layout, component
from deckgen.layout.layer_list import Parts
from deckgen.layout.layers import Card
from deckgen.running.progress import counted_off
from deckgen.scene.box_splits import REST, Gap, split_rows
from deckgen.scene.colour import Colour
from deckgen.scene.component import Component
from deckgen.scene.geometry import extent
from deckgen.scene.items import Item, Path, Symbol, clipped, kept_in, placed
from deckgen.scene.paths import Box, rectangle
from deckgen.theme.theme import POKER, Theme

_MOST_LISTED, _MOST_SOLIDS = 16, 10  # more blocks, or sorts of block, would be too small to make out in one row
_LISTED_SHARE, _LISTED_GAP = 0.33, 1.2  # the listed blocks' size against the tower's, and the space between them
_LISTS_SHARE_OF_EXTRA, _TWO_ROWS_HEIGHT, _LISTED_SHARE_IN_TWO_ROWS = 0.65, 10, 0.55
_FINEST_GRID_MM = 2  # lines that are closer cannot be counted
_HORIZON = 0.6
_BLUEPRINT_COLUMNS = ("id", "name", "level", "caption")
_BLUEPRINT_PARTS = ("tower", "setting", "grid", "ground", "horizon", "block-list")
_ACTION_COLUMNS = (*ActionCard._fields, "deck_name", "deck_emblem")


class CardArt:
    def __init__(self, deck: TowerDeck, theme: Theme, identity: Identity, furniture: BlueprintFurnitureSpec) -> None:
        self.deck, self.theme, self.identity, self.furniture = deck, theme, identity, furniture
        self.title, self.blocks = identity.title, BlockArt(deck, theme)
        self._lists_solids = _lists_solids(deck, deck.has_one_depth)
        self._layout = self._blueprint_layout(self._lists_solids)
        self._action = Layout.named(theme, "action", _ACTION_COLUMNS)
        self._action_on_art = Layout.named(theme, "action-on-art", _ACTION_COLUMNS)
        self._backs = Backs(theme, identity, pattern, "pile-back", "level")
        self.room = _tower_box(self._layout)  # the most that a tower may take
        self.scales = level_scales(deck, self.room)
        self._raised_by = self._spare_sky() if furniture.block_list and self._layout.is_bundled else 0
        self.tower_box = self.room._replace(height=self.room.height - self._raised_by)
        self._pictures = TowerPictures(self.blocks, self.tower_box, largest_scale(deck, self.room), furniture.details)
        self.picture = lru_cache(maxsize=64)(lambda card: self._pictures.of(card, self.scales[card.level]))
        in_turn = cycle(colour for role, colour in theme.palette.items() if role.startswith("level_"))
        self.level_colours = {
            level.number: theme.colour(level.colour_name) if level.colour_name else usual
            for level, usual in zip(deck.levels.values(), in_turn)
        }
        self.level_back = cache(self._level_back)
        self._grounds = Grounds(theme, deck.module)
        self._drawn: dict[
            tuple[str, str, Box], Symbol
        ] = {}  # by part, card and place, for its mirrored twin and the booklet

    def all(self, mirrored: bool) -> list[Component]:
        deck, place = self.deck, {number: index for index, number in enumerate(self.deck.levels)}
        blueprints = sorted(deck.blueprints, key=lambda card: place[card.level])
        return [
            *(self.blueprint(card, mirrored) for card in counted_off(blueprints, "card")),
            *(self.cheat(card, team, mirrored) for team in deck.teams for card in deck.cheats),
            *(self.muddle(card, mirrored) for card in deck.muddles),
        ]

    def blueprint(self, card: Blueprint, mirrored: bool = False) -> Component:
        caption, level = card.id if self.furniture.ids and card.name else "", str(card.level)
        cells = {"id": card.id, "name": card.name or card.id, "level": level, "caption": caption}
        parts: Parts = {
            "tower": partial(self._tower_part, card, mirrored),
            "grid": partial(self._grid_part, card, mirrored),
            "setting": partial(self._setting_part, card, mirrored),
            "ground": partial(self._ground, card),
            "horizon": self._horizon,
            "block-list": partial(self._list_part, card),
        }
        front = self._layout.face(Card(cells, self.level_colours[card.level], mirrored), parts)
        back = self.level_back(card.level)
        return component(self.theme, card.id, "blueprint", front, back, name=card.name, group=level)

    def cheat(self, card: ActionCard, team: Owner, mirrored: bool = False) -> Component:
        colour, card_id = self.theme.colour(team.colour_name), cheat_id(team.id, card.id)
        front = self._action_face(card, colour, team.emblem, team.name, mirrored)
        back = self._backs.face(colour, self.theme.say("cheat"), team.emblem, team.back)
        return component(self.theme, card_id, "cheat", front, back, name=card.name, group=team.id)

    def muddle(self, card: ActionCard, mirrored: bool = False) -> Component:
        colour, word = self.theme.palette["muddle"], self.theme.say("muddle")
        front = self._action_face(card, colour, "swirl", word, mirrored)
        back = self._backs.face(colour, word, "swirl", self.deck.muddle_back)
        return component(self.theme, card.id, "muddle", front, back, name=card.name, group="muddle")

    def footing(self, card: Blueprint) -> Footing:
        """Where its tower stands on its card."""
        return self.picture(card).footing

    def lists_blocks(self, card: Blueprint) -> bool:
        fits = len(card.needs) <= _MOST_SOLIDS if self._lists_solids else len(card.blocks) <= _MOST_LISTED
        return self.furniture.block_list and fits and self.box_of("block-list") is not None

    def list_extent(self, card: Blueprint) -> Box | None:
        box = self.box_of("block-list")
        return extent(self._list_part(card, box)) if box else None

    def box_of(self, layer_id: str) -> Box | None:
        """The box of the layer with that id or part, on a blueprint."""
        return next((art.box for art in self._layout.every_layer() if layer_id in (art.spec.id, art.spec.part)), None)

    def room_for(self, has_one_depth: bool) -> Box:
        """The most that a tower could take, in a deck of other towers."""
        return _tower_box(self._blueprint_layout(_lists_solids(self.deck, has_one_depth)))

    def _blueprint_layout(self, lists_solids: bool) -> Layout:
        with_list = "blueprint-with-solids" if lists_solids else "blueprint"
        name = with_list if self.furniture.block_list else "blueprint-without-list"
        return Layout.named(self.theme, name, _BLUEPRINT_COLUMNS, _BLUEPRINT_PARTS)

    def _spare_sky(self) -> float:
        """How much of a tall card's extra height goes to the list of blocks. No tower is made smaller for it."""
        heights = (size_of(card.bodies)[1] * self.scales[card.level] for card in self.deck.blueprints)
        extra = self.theme.card.height - self.theme.scaled(POKER.height)
        return round(max(0, min(_LISTS_SHARE_OF_EXTRA * extra, self.room.height - max(heights, default=0))), 1)

    def _tower_part(self, card: Blueprint, mirrored: bool, _: Box) -> list[Item]:
        if ("tower", card.id, self.tower_box) not in self._drawn:
            footing, behind, blocks, on, _horizon = self.picture(card)
            panel = rectangle(self.box_of("panel") or self.tower_box)
            if footing.scale <= fitting_scale(card.bodies, self.room) and min(body.y for body in card.bodies) >= 0:
                whole = kept_in(blocks, self.tower_box, "the tower")
            else:  # it breaks a rule of its own
                whole = clipped(blocks, panel)
            self._drawn["tower", card.id, self.tower_box] = Symbol(
                [clipped(behind, panel), whole, clipped(on, panel)] if on or behind else [whole]
            )
        tower = self._drawn["tower", card.id, self.tower_box]
        return [self.theme.mirrored([tower], self.tower_box.centre[0]) if mirrored else tower]

    def _setting_of(self, card: Blueprint) -> str:
        is_shown = self.furniture.settings and self.theme.solid and self._layout.layer_of("setting")
        return (card.setting or self.deck.setting) if is_shown else "none"

    def _setting_part(self, card: Blueprint, mirrored: bool, box: Box) -> list[Item]:
        setting, sky = self._setting_of(card), box._replace(height=self.tower_box.bottom - box.y)
        return [] if setting == "none" else [self._grounds.scenery(setting, sky, mirrored)]

    def _ground(self, card: Blueprint, box: Box) -> list[Item]:
        """Draws the ground, whose edge lies under the horizon so that none of it shows above."""
        (below,) = split_rows(box, Gap(self.picture(card).horizon - box.y + self.theme.scaled(_HORIZON) / 2), REST)
        return [Path(rectangle(below), self._grounds.colour(self._setting_of(card)))]

    def _horizon(self, box: Box) -> list[Item]:
        horizon = box._replace(y=self.tower_box.bottom, height=self.theme.scaled(_HORIZON))
        return [] if self._pictures.is_oblique else [Path(rectangle(horizon), self.theme.ink)]

    def _grid_part(self, card: Blueprint, mirrored: bool, box: Box) -> list[Item]:
        """Draws the grid from the tower's left edge, which a mirror puts on the right."""
        footing, foot = self.footing(card), self.tower_box.bottom
        pitch, left = footing.scale * self.deck.module.length, footing.point(bounds(card.bodies)[0], 0)[0]
        if not self.furniture.grid or pitch <= _FINEST_GRID_MM or self._pictures.is_oblique:
            return []
        grid: Item
        if self._setting_of(card) == "none":
            grid = self._grounds.grid(box._replace(height=foot - box.y), pitch, round((left - box.x) % pitch, 3))
        else:  # just the whole squares that the tower takes
            across, up = (math.ceil(side * footing.scale / pitch - 0.05) for side in size_of(card.bodies))
            grid = placed([self._grounds.squares(across, up, pitch)], left, foot)
        return [self.theme.mirrored([grid], self.tower_box.centre[0]) if mirrored else grid]

    def _list_part(self, card: Blueprint, box: Box) -> list[Item]:
        if not self.lists_blocks(card):
            return []
        if ("list", card.id, box) not in self._drawn:
            shelf = box._replace(y=box.y - self._raised_by, height=box.height + self._raised_by)
            self._drawn["list", card.id, box] = Symbol(
                [kept_in(self._block_list(card, shelf), shelf, "the list of blocks")]
            )
        return [self._drawn["list", card.id, box]]

    def _block_list(self, card: Blueprint, shelf: Box) -> list[Item]:
        """Draws the blocks that the card needs in one row, or in two where there is the height for them."""
        shapes, gap = list(self.deck.shapes), self.theme.scaled(_LISTED_GAP)
        pieces = sorted(card.needs.elements(), key=lambda piece: (shapes.index(piece.shape), piece.colour))
        if self._lists_solids:
            pips = self.blocks.likeness.pips
            badges = {block.piece: n for block in card.blocks if (n := pips(block.piece, block.pose.face))}
            posed = [(piece, pose(self.deck.shapes[piece.shape])) for piece in pieces]
            if len(self.deck.pool) == 1:  # where all blocks are the same, what matters is how each lies
                posed = sorted(((b.piece, simplest_pose(b.pose)) for b in card.blocks), key=lambda each: each[1].look)
            return solid_list(self.blocks, posed, badges, shelf, self.scales[card.level], self.theme.scaled(8))
        if shelf.height < self.theme.scaled(_TWO_ROWS_HEIGHT) or len(pieces) < 4:
            return self.blocks.row(pieces, shelf, _LISTED_SHARE * self.scales[card.level], gap)
        half, places = (len(pieces) + 1) // 2, split_rows(shelf, REST, Gap(gap), REST)
        rows = list(zip((pieces[:half], pieces[half:]), places))
        most = _LISTED_SHARE_IN_TWO_ROWS * self.scales[card.level]
        scale = min(self.blocks.row_scale(row, place, most, 2 * gap) for row, place in rows)
        return [item for row, place in rows for item in self.blocks.row(row, place, scale, 2 * gap)]

    def _action_face(self, card: ActionCard, colour: Colour, emblem: str, kind: str, mirrored: bool) -> Symbol:
        cells = card._asdict() | {"front": card.front or "", "deck_name": kind, "deck_emblem": emblem}
        layout = self._action_on_art if card.front else self._action
        return layout.face(Card(cells, colour, mirrored))

    def _level_back(self, level: int) -> Symbol:
        name = self.theme.say("level", number=level)
        return self._backs.face(self.level_colours[level], name, "", self.deck.levels[level].back, level=str(level))


def _tower_box(layout: Layout) -> Box:
    layer = layout.layer_of("tower")
    assert layer
    return layer.box


def _lists_solids(deck: TowerDeck, has_one_depth: bool) -> bool:
    return not has_one_depth or (deck.is_measured and len(deck.pool) == 1)
