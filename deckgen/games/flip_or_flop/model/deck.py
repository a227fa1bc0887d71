"""The Flip or Flop deck as the spec describes it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from colorsys import rgb_to_hsv
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from typing import NamedTuple

from deckgen.diagnostics import KeyPath
from deckgen.games.common.owners import MARKS, Owner, read_owners
from deckgen.games.flip_or_flop.model.measures import is_measured, set_module, shape_of, sides_of, slack_of
from deckgen.games.flip_or_flop.physics.bodies import Body, drop
from deckgen.games.flip_or_flop.physics.module import Module
from deckgen.games.flip_or_flop.physics.proof import Physics
from deckgen.games.flip_or_flop.physics.shapes import Pose, Shape, pose
from deckgen.games.flip_or_flop.spec.keys import (
    KEY,
    ActionCardSpec,
    BlueprintSpec,
    FlipOrFlopSpec,
    LevelSpec,
    PlacedBlockSpec,
)
from deckgen.scene.colour import Colour
from deckgen.scene.lengths import Length, measured
from deckgen.spec.keys.shared import ColourSpec


class Piece(NamedTuple):
    """A sort of block in the pool."""

    shape: str
    colour: str

    def __str__(self) -> str:
        return f"{self.colour} {self.shape}"


class BlockPaint(NamedTuple):
    name: str
    colour: Colour
    mark: str
    is_wood: bool


class Block(NamedTuple):
    piece: Piece
    pose: Pose
    x: float
    y: float | None = None
    detail: str = ""

    def as_values(self) -> dict[str, object]:
        """Its values, by their keys in a spec."""
        place = {"x": self.x} if self.y is None else {"x": self.x, "y": self.y}
        way_up = {"face": self.pose.face, "flip": self.pose.flip, "turn": self.pose.turn}
        return {**self.piece._asdict(), **place, **way_up, **({"detail": self.detail} if self.detail else {})}


BLOCK_DEFAULTS = {name: PlacedBlockSpec.keys[name].default for name in ("y", "face", "flip", "turn", "detail")}


@dataclass(frozen=True)
class Blueprint:
    id: str
    name: str
    level: int
    blocks: tuple[Block, ...]
    declared_score: float | None = None
    waived: frozenset[str] = frozenset()
    at: KeyPath = ()
    slack: float = 0
    setting: str | None = None
    facing: str = "right"

    @cached_property
    def bodies(self) -> list[Body]:
        bodies: list[Body] = []
        for _, posed, x, y, _ in self.blocks:
            bodies.append(drop(posed, x, bodies, self.slack) if y is None else Body(posed, x, y))
        return bodies

    @cached_property
    def needs(self) -> Counter[Piece]:
        return Counter(block.piece for block in self.blocks)

    def with_block(self, index: int, block: Block) -> "Blueprint":
        return replace(self, blocks=(*self.blocks[:index], block, *self.blocks[index + 1 :]))


@dataclass(frozen=True)
class Level:
    number: int
    colour_name: str | None
    cards: int | None
    band: tuple[float, float] | None
    cheats: bool
    blocks: int | None
    min_tilt_deg: float
    is_tilt_stated: bool
    scale_mm: float | None
    back: str | None
    at: KeyPath


class ActionCard(NamedTuple):
    id: str
    name: str
    text: str
    detail: str
    picture: str
    front: str | None


@dataclass(frozen=True)
class TowerDeck:
    physics: Physics
    is_measured: bool  # with a ruler, so that its designer thinks in mm and not in units
    rounds: int
    shapes: Mapping[str, Shape]
    shape_names: Mapping[str, str]
    written_sides: Mapping[str, tuple[float, float, float]]
    paints: Mapping[str, BlockPaint]
    pool: Counter[Piece]
    pool_at: Mapping[Piece, KeyPath]
    levels: Mapping[int, Level]  # easiest first
    scoring_model: int
    weights: Mapping[str, float]
    blueprints: Sequence[Blueprint]
    teams: Sequence[Owner]
    cheats: Sequence[ActionCard]
    muddles: Sequence[ActionCard]
    muddle_back: str | None
    setting: str  # of a blueprint that has none

    @property
    def card_count(self) -> int:
        return len(self.blueprints) + len(self.cheats) * len(self.teams) + len(self.muddles)

    @property
    def closed_levels(self) -> list[int]:
        """The levels at which no cheat may be played."""
        return [number for number in self.piles if not self.levels[number].cheats]

    @property
    def team_count(self) -> int:
        return max(2, len(self.teams))

    @cached_property
    def piles(self) -> list[int]:
        """The levels that have cards, or all of them while none has."""
        filled = {card.level for card in self.blueprints}
        return [number for number in self.levels if number in filled or not filled]

    @cached_property
    def stocked(self) -> dict[str, Shape]:
        """The shapes of which the pool has any."""
        in_pool = {piece.shape for piece in +self.pool}
        return {name: shape for name, shape in self.shapes.items() if name in in_pool or not in_pool}

    @cached_property
    def module(self) -> Module:
        return set_module(list(self.stocked.values()))

    @cached_property
    def depth(self) -> float:
        """The commonest depth of its shapes."""
        depths = [shape.depth for shape in self.stocked.values()]
        return max(depths, key=depths.count, default=1)

    @cached_property
    def has_one_depth(self) -> bool:
        """Whether every block is as deep as any other, on every card."""
        depths = {block.pose.depth for card in self.blueprints for block in card.blocks}
        depths |= {shape.depth for shape in self.stocked.values()}
        return all(abs(depth - self.depth) <= self.physics.near for depth in depths)

    def as_written(self, length: float) -> str:
        """A length as this spec would write it."""
        return f"{round(length * self.physics.unit_mm, 4):.10g} mm" if self.is_measured else f"{round(length, 6):.10g}"

    def as_measured(self, length: float) -> float:
        """A length for writing in a spec: with a unit, if its shapes have one."""
        if not (self.is_measured and length):
            return length
        sides = (side for shape in self.written_sides.values() for side in shape)
        in_inches = all(isinstance(side, Length) and side.is_in_inches for side in sides)
        return measured(length, self.physics.unit_mm, f"{KEY}.unit_mm", in_inches)

    def rounded(self, length: float) -> float:
        """A length to as many places as a new spec is written with."""
        unit_mm = self.physics.unit_mm
        return (round(round(length * unit_mm, 4) / unit_mm, 12) if self.is_measured else round(length, 8)) + 0.0

    def free_ids(self, level: int, blueprints: Iterable[Blueprint]) -> Iterator[str]:
        """The ids that new cards can take beside those blueprints."""
        taken = {card.id for card in blueprints} | {card.id for card in self.muddles}
        taken |= {cheat_id(team.id, card.id) for team in self.teams for card in self.cheats}
        return (card_id for number in count(1) if (card_id := f"{level}-{number:02}") not in taken)

    def rival_levels(self, number: int) -> list[int]:
        """The levels whose cards can be on the table together with a card of this one."""
        numbers = list(self.levels)
        index = numbers.index(number)
        below = numbers[index - 1 : index] if index and self.levels[number].cheats else []
        return [*below, number, *(above for above in numbers[index + 1 : index + 2] if self.levels[above].cheats)]


def cheat_id(team: str, cheat: str) -> str:
    return f"{team}-{cheat}"


def read_deck(spec: FlipOrFlopSpec, colours: Mapping[str, ColourSpec]) -> TowerDeck:
    shapes = {key: shape_of(shape, spec.depth) for key, shape in spec.shapes.items()}
    slack = slack_of(spec)
    pool: Counter[Piece] = Counter()
    pool_at: dict[Piece, KeyPath] = {}
    for entry in spec.blocks:
        piece = Piece(entry.shape, entry.colour)
        pool[piece] += entry.count
        pool_at.setdefault(piece, entry.place)
    return TowerDeck(
        physics=Physics(spec.unit_mm, spec.min_margin_mm, slack, spec.placing_error_mm),
        is_measured=is_measured(spec),
        rounds=spec.rounds,
        shapes=shapes,
        shape_names={key: s.printed(key) if s.name is None else s.name for key, s in spec.shapes.items()},
        written_sides={key: sides_of(shape, spec.depth) for key, shape in spec.shapes.items()},
        paints=_paints(colours, need_marks=len({piece.colour for piece in pool}) > 1),
        pool=pool,
        pool_at=pool_at,
        levels={level.number: _level(level, spec) for level in spec.levels},
        scoring_model=spec.scoring_model,
        weights=spec.scoring.weights.by_part(spec.scoring_model),
        blueprints=[read_blueprint(card, shapes, slack) for card in spec.blueprints],
        teams=read_owners(spec.teams),
        cheats=[_action_card(card, "star") for card in spec.cheats],
        muddles=[_action_card(card, "swirl") for card in spec.muddles],
        muddle_back=spec.muddle_back,
        setting=spec.setting,
    )


def _paints(colours: Mapping[str, ColourSpec], need_marks: bool) -> dict[str, BlockPaint]:
    chosen = {entry.mark for entry in colours.values()}
    spare = iter(mark for mark in MARKS if mark not in chosen and need_marks)
    return {
        key: BlockPaint(
            entry.printed(key) if entry.name is None else entry.name,
            entry.colour,
            entry.mark or next(spare, "none"),
            _looks_like_wood(entry.colour) if entry.wood is None else entry.wood,
        )
        for key, entry in colours.items()
    }


def _looks_like_wood(colour: Colour) -> bool:
    """Whether it is between birch and walnut. Orange and yellow paint have those hues too, and are stronger."""
    hue, saturation, value = rgb_to_hsv(*(channel / 255 for channel in colour[:3]))
    return 18 <= hue * 360 <= 46 and value > 0.25 and 0.12 <= saturation <= (0.58 if value > 0.75 else 0.72)


def _level(spec: LevelSpec, game: FlipOrFlopSpec) -> Level:
    return Level(
        number=spec.number,
        colour_name=spec.colour,
        cards=spec.cards,
        band=spec.difficulty,
        cheats=spec.cheats,
        blocks=spec.blocks,
        min_tilt_deg=game.min_tilt_deg if spec.min_tilt_deg is None else spec.min_tilt_deg,
        is_tilt_stated="min_tilt_deg" in spec.given | game.given,
        scale_mm=spec.scale_mm,
        back=spec.back,
        at=spec.place,
    )


def read_blueprint(spec: BlueprintSpec, shapes: Mapping[str, Shape], slack: float) -> Blueprint:
    blocks = tuple(
        Block(Piece(b.shape, b.colour), pose(shapes[b.shape], b.flip, b.turn, b.face), b.x, b.y, b.detail or "")
        for b in spec.blocks
    )
    return Blueprint(
        id=spec.printed(spec.id, "id"),
        name=spec.name,
        level=spec.level,
        blocks=blocks,
        declared_score=spec.difficulty,
        waived=frozenset(spec.waive),
        at=spec.place,
        slack=slack,
        setting=spec.setting,
        facing=spec.facing,
    )


def _action_card(spec: ActionCardSpec, usual_picture: str) -> ActionCard:
    picture = spec.picture or ("none" if spec.front else usual_picture)
    return ActionCard(spec.id, spec.name, spec.text, spec.detail, picture, spec.front)
