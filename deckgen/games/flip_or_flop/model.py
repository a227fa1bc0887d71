"""The Flip or Flop deck as the spec describes it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from deckgen.diagnostics import KeyPath, Phrase
from deckgen.games.flip_or_flop.physics.placing import Body, drop
from deckgen.games.flip_or_flop.physics.proof import Physics
from deckgen.games.flip_or_flop.physics.shapes import Pose, Shape, pose
from deckgen.layout.frames import Owner, read_owners
from deckgen.layout.theme import MARKS, Look
from deckgen.scene.colour import Colour

KEY = "flip_or_flop"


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
    colour: Colour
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


def read_deck(data: dict[str, Any], look: Look) -> Deck:
    shapes = {
        key: Shape(s["kind"].replace("-", "_"), s["width"], s["height"], s.get("opening", s["width"] / 2))
        for key, s in data["shapes"].items()
    }
    pool: Counter[Piece] = Counter()
    pool_at: dict[Piece, KeyPath] = {}
    for index, entry in enumerate(data["blocks"]):
        piece = Piece(entry["shape"], entry["colour"])
        pool[piece] += entry["count"]
        pool_at.setdefault(piece, (KEY, "blocks", index))
    return Deck(
        physics=Physics(data["unit_mm"], data["min_margin_mm"]),
        depth=data["depth"],
        rounds=data["rounds"],
        shapes=shapes,
        shape_names={key: s.get("name", Phrase(key, (KEY, "shapes", key))) for key, s in data["shapes"].items()},
        paints=_paints(look),
        pool=pool,
        pool_at=pool_at,
        levels={entry["number"]: _level(entry, index, look) for index, entry in enumerate(data["levels"])},
        weights=data["scoring"]["weights"],
        blueprints=[_blueprint(entry, index, shapes) for index, entry in enumerate(data["blueprints"])],
        teams=read_owners(data["teams"], look, (KEY, "teams")),
        cheats=[_action_card(entry, "star") for entry in data["cheats"]],
        muddles=[_action_card(entry, "swirl") for entry in data["muddles"]],
    )


def _paints(look: Look) -> dict[str, Paint]:
    chosen = {entry.get("mark") for entry in look.colours.values()}
    spare = iter(mark for mark in MARKS if mark not in chosen)
    return {
        key: Paint(
            entry.get("name", Phrase(key, ("colours", key))), look.colour(key), entry.get("mark") or next(spare, "none")
        )
        for key, entry in look.colours.items()
    }


def _level(entry: dict[str, Any], index: int, look: Look) -> Level:
    in_turn = [colour for role, colour in look.palette.items() if role.startswith("level_")]
    return Level(
        entry["number"],
        look.colour(entry["colour"]) if "colour" in entry else in_turn[index % len(in_turn)],
        entry.get("cards"),
        tuple(entry["difficulty"]) if "difficulty" in entry else None,
        entry["cheats"],
        entry.get("blocks"),
        entry.get("scale_mm"),
        (KEY, "levels", index),
    )


def _blueprint(entry: dict[str, Any], index: int, shapes: Mapping[str, Shape]) -> Blueprint:
    at = (KEY, "blueprints", index)
    blocks = tuple(
        Block(Piece(b["shape"], b["colour"]), pose(shapes[b["shape"]], b["flip"], b["turn"]), b["x"], b.get("y"))
        for b in entry["blocks"]
    )
    card_id = Phrase(entry["id"], (*at, "id"))
    return Blueprint(
        card_id, entry.get("name", ""), entry["level"], blocks, entry.get("difficulty"), frozenset(entry["waive"]), at
    )


def _action_card(entry: dict[str, Any], picture: str) -> ActionCard:
    return ActionCard(entry["id"], entry["name"], entry["text"], entry.get("detail", ""), entry.get("picture", picture))
