"""The Flip or Flop deck as the spec describes it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from deckgen.diagnostics import KeyPath
from deckgen.games.common.owners import MARKS, Owner, read_owners
from deckgen.games.flip_or_flop.physics.placing import Body, drop
from deckgen.games.flip_or_flop.physics.proof import Physics
from deckgen.games.flip_or_flop.physics.shapes import Pose, Shape, pose
from deckgen.games.flip_or_flop.spec import ActionCardSpec, BlueprintSpec, FlipOrFlopSpec, LevelSpec
from deckgen.scene.colour import Colour
from deckgen.spec.shared_keys import ColourSpec


class Piece(NamedTuple):
    """A sort of block in the pool."""

    shape: str
    colour: str

    def __str__(self) -> str:
        return f"{self.colour} {self.shape}"


class Paint(NamedTuple):
    name: str
    colour: Colour
    mark: str


class Block(NamedTuple):
    piece: Piece
    pose: Pose
    x: float
    y: float | None = None


@dataclass(frozen=True)
class Blueprint:
    id: str
    name: str
    level: int
    blocks: tuple[Block, ...]
    declared_score: float | None = None
    waived: frozenset[str] = frozenset()
    at: KeyPath = ()

    @cached_property
    def bodies(self) -> list[Body]:
        return place(self.blocks)

    @cached_property
    def needs(self) -> Counter[Piece]:
        return Counter(block.piece for block in self.blocks)


@dataclass(frozen=True)
class Level:
    number: int
    colour_name: str | None
    cards: int | None
    band: tuple[float, float] | None
    cheats: bool
    blocks: int | None
    scale_mm: float | None
    at: KeyPath


class ActionCard(NamedTuple):
    id: str
    name: str
    text: str
    detail: str
    picture: str


@dataclass(frozen=True)
class Deck:
    physics: Physics
    depth: float
    rounds: int
    shapes: Mapping[str, Shape]
    shape_names: Mapping[str, str]
    paints: Mapping[str, Paint]
    pool: Counter[Piece]
    pool_at: Mapping[Piece, KeyPath]
    levels: Mapping[int, Level]  # easiest first
    weights: Mapping[str, float]
    blueprints: Sequence[Blueprint]
    teams: Sequence[Owner]
    cheats: Sequence[ActionCard]
    muddles: Sequence[ActionCard]

    @property
    def card_count(self) -> int:
        return len(self.blueprints) + len(self.cheats) * len(self.teams) + len(self.muddles)

    @property
    def closed_levels(self) -> list[int]:
        """Those at which no cheat may be played."""
        return [number for number in self.piles if not self.levels[number].cheats]

    @property
    def team_count(self) -> int:
        return max(2, len(self.teams))

    @cached_property
    def piles(self) -> list[int]:
        """The levels that have cards, or all of them while none has."""
        filled = {card.level for card in self.blueprints}
        return [number for number in self.levels if number in filled or not filled]

    def rival_levels(self, number: int) -> list[int]:
        """The levels whose cards can be on the table together with a card of this one."""
        numbers = list(self.levels)
        index = numbers.index(number)
        below = numbers[index - 1 : index] if index and self.levels[number].cheats else []
        return [*below, number, *(above for above in numbers[index + 1 : index + 2] if self.levels[above].cheats)]


def place(blocks: Iterable[Block]) -> list[Body]:
    bodies: list[Body] = []
    for block in blocks:
        bodies.append(drop(block.pose, block.x, bodies) if block.y is None else Body(block.pose, block.x, block.y))
    return bodies


def cheat_id(team: str, cheat: str) -> str:
    return f"{team}-{cheat}"


def read_deck(spec: FlipOrFlopSpec, colours: Mapping[str, ColourSpec]) -> Deck:
    shapes = {key: Shape(s.tidy_kind, s.width, s.height, s.opening_width) for key, s in spec.shapes.items()}
    pool: Counter[Piece] = Counter()
    pool_at: dict[Piece, KeyPath] = {}
    for entry in spec.blocks:
        piece = Piece(entry.shape, entry.colour)
        pool[piece] += entry.count
        pool_at.setdefault(piece, entry.place)
    return Deck(
        physics=Physics(spec.unit_mm, spec.min_margin_mm),
        depth=spec.depth,
        rounds=spec.rounds,
        shapes=shapes,
        shape_names={key: s.printed(key) if s.name is None else s.name for key, s in spec.shapes.items()},
        paints=_paints(colours),
        pool=pool,
        pool_at=pool_at,
        levels={level.number: _level(level) for level in spec.levels},
        weights=spec.scoring.weights.by_part(),
        blueprints=[_blueprint(card, shapes) for card in spec.blueprints],
        teams=read_owners(spec.teams),
        cheats=[_action_card(card, "star") for card in spec.cheats],
        muddles=[_action_card(card, "swirl") for card in spec.muddles],
    )


def _paints(colours: Mapping[str, ColourSpec]) -> dict[str, Paint]:
    chosen = {entry.mark for entry in colours.values()}
    spare = iter(mark for mark in MARKS if mark not in chosen)
    return {
        key: Paint(
            entry.printed(key) if entry.name is None else entry.name, entry.colour, entry.mark or next(spare, "none")
        )
        for key, entry in colours.items()
    }


def _level(spec: LevelSpec) -> Level:
    return Level(
        spec.number, spec.colour, spec.cards, spec.difficulty, spec.cheats, spec.blocks, spec.scale_mm, spec.place
    )


def _blueprint(spec: BlueprintSpec, shapes: Mapping[str, Shape]) -> Blueprint:
    blocks = tuple(
        Block(Piece(b.shape, b.colour), pose(shapes[b.shape], b.flip, b.turn), b.x, b.y) for b in spec.blocks
    )
    card_id = spec.printed(spec.id, "id")
    return Blueprint(card_id, spec.name, spec.level, blocks, spec.difficulty, frozenset(spec.waive), spec.place)


def _action_card(spec: ActionCardSpec, usual_picture: str) -> ActionCard:
    return ActionCard(spec.id, spec.name, spec.text, spec.detail, spec.picture or usual_picture)
