"""The keys under `flip_or_flop`."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from deckgen.games.flip_or_flop.physics.shapes import KINDS
from deckgen.games.flip_or_flop.physics.tilt import MOST_TILT_DEG
from deckgen.games.flip_or_flop.spec.sketches import COLOURS
from deckgen.games.flip_or_flop.spec.weights import WeightsSpec
from deckgen.spec.keys.game import ID_MEANING, WHOLE_BACK, GameSpec, OwnerSpec, booklet_names
from deckgen.spec.schema.keywords import (
    IN_MM,
    LOW_TO_HIGH,
    NAMED_BY_ID,
    OR_A_TABLE,
    ColourName,
    Id,
    Keywords,
    Name,
    PictureName,
    WarningCode,
    Words,
    between,
    characters,
    entries,
    in_units_of,
    names,
    one_of,
    refers_to,
)
from deckgen.spec.schema.records import EntryList, Record, key
from deckgen.spec.yaml.limits import MAX_ENTRIES

KEY = "flip_or_flop"
BLUEPRINTS = EntryList(KEY, "blueprints")
LEVELS = EntryList(KEY, "levels", "number")
DATA = Path(__file__).parent.parent / "data"
MAX_TOWER_BLOCKS = 64
MAX_CORNERS = 48
MAX_SUBJECTS = 1000
SETTINGS = ("meadow", "pond", "sea", "street", "room", "desert", "snow", "night", "none")

_IN_UNITS = in_units_of(f"{KEY}.unit_mm")
_Side = Annotated[float, between(0.01, 10_000), _IN_UNITS]
_Position = Annotated[float, between(-10_000, 10_000), _IN_UNITS]
_Tilt = Annotated[float, between(0, MOST_TILT_DEG)]
_Score = Annotated[float, between(0, 1e6)]
_LevelNumber = Annotated[int, between(0, 999)]
_Setting = Annotated[str, one_of(SETTINGS)]


class TowerFacts(NamedTuple):
    """What a booklet's placeholders can name."""

    title: str
    rounds: int
    blueprints: int
    blocks: int
    piles: int
    lowest_level: int
    top_level: int
    closed_levels: str
    closed_count: int
    cheats: int
    muddles: int
    muddles_each: int
    team_size: int
    first_team: str
    second_team: str
    example_level: int
    first_card: str
    second_card: str
    teams: int
    team_names: str
    teams_at_once: int
    goggles: int
    upper_block: str
    lower_block: str
    boxed_blocks: int
    mirrored_cards: int


class ShapeSpec(Record):
    """One shape, seen from the front."""

    kind: Name = key("Its kind of outline.", Keywords(examples=list(KINDS)))
    width: _Side = key("Its width, from left to right.")
    height: _Side = key("Its height. A half round's is half its width, and a quarter round's equals its width.")
    depth: _Side | None = key("Front to back. Defaults to the game's `depth`; a cylinder's is its width.", default=None)
    points: Sequence[tuple[_Position, _Position]] | None = key(
        "The corners of an `outline`, in order, as [across, up]. They are stretched to `width` and `height`.",
        entries(least=3, most=MAX_CORNERS),
        default=None,
    )
    opening: _Side | None = key("The width of an arch's opening. Defaults to half the arch's.", default=None)
    name: Words | None = key("Its printed name. Defaults to its key.", NAMED_BY_ID, default=None)

    @property
    def tidy_kind(self) -> str:
        return self.kind.replace("-", "_").replace(" ", "_")

    @property
    def opening_width(self) -> float:
        return self.opening or self.width / 2


class _PieceSpec(Record):
    shape: Name = key("The block's shape: a name from `shapes`.", refers_to("shape", among=f"{KEY}.shapes"))
    colour: Name = key("The block's colour: a name from `colours`.", refers_to("colour", among="colours"))


class PoolEntrySpec(_PieceSpec):
    """Some blocks of one shape and colour."""

    count: int = key("How many such blocks the pool holds.", between(0, 10_000))


class PlacedBlockSpec(_PieceSpec):
    """One block of a tower."""

    x: _Position = key("Its left edge, after `face`, `flip` and `turn`.")
    y: _Position | None = key("Its bottom edge. Without it, the block drops onto those listed before it.", default=None)
    face: Literal["front", "top", "end"] = key(
        "The face of a box that the builder sees: width by height, width by depth, or depth by height.", default="front"
    )
    flip: bool = key("Reflects it left to right, before any `turn`.", default=False)
    turn: Literal[0, 90, 180, 270] = key("Turns it anticlockwise, in degrees, after any `flip`.", default=0)
    detail: Name | None = key(
        "Drawn on it, and on the blocks that touch it and name the same: a face, wheels or the like.", default=None
    )


class LevelSpec(Record):
    """One pile."""

    number: _LevelNumber = key("The number on its backs.")
    cards: int | None = key(
        "How many blueprints it must have. `generate` makes 16 without it.", between(0, MAX_ENTRIES), default=None
    )
    difficulty: tuple[_Score, _Score] | None = key("The lowest and highest score allowed.", LOW_TO_HIGH, default=None)
    cheats: bool = key("Whether cheats may be played, so that its cards can meet the level below.", default=True)
    blocks: int | None = key(
        "Blocks in each tower that `generate` makes. Defaults to `number` where levels run from 3 to 12.",
        between(2, 24),
        default=None,
    )
    min_tilt_deg: _Tilt | None = key("The least tilt for this level's towers, in place of the game's.", default=None)
    scale_mm: float | None = key(
        "The printed size of one unit. By default it is the largest at which all fit, and small towers are enlarged.",
        between(0.01, 100),
        IN_MM,
        default=None,
    )
    colour: ColourName | None = key("The colour of its cards.", default=None)
    back: PictureName | None = key(WHOLE_BACK, default=None)


class ScoringSpec(Record):
    model: Literal[1, 2] | None = key(
        "The version of the scoring model. Defaults to 2, or to 1 if a blueprint or level has a `difficulty`.",
        default=None,
    )
    weights: WeightsSpec = key("Points for each unit of each part.", default={})


class ActionCardSpec(Record):
    """One card."""

    id: Id = key(ID_MEANING)
    name: Words = key("The title on the card.")
    text: Words = key("What it does, briefly.")
    detail: Words = key("More about it, for the booklet only.", default="")
    picture: PictureName | None = key("What a non-reader sees.", default=None)
    front: PictureName | None = key("Fills the face, under the words and any `picture`.", default=None)


class BlueprintSpec(Record):
    """One blueprint card."""

    id: Id = key(ID_MEANING)
    name: Words = key("The tower's printed name.", default="")
    level: _LevelNumber = key("The `number` of its level.", refers_to("level", among=f"{KEY}.levels"))
    difficulty: _Score | None = key("Its score, which must agree with the computed one.", default=None)
    waive: Sequence[WarningCode] = key("Warnings that are not reported for this card.", entries(most=50), default=())
    setting: _Setting | None = key("The pale scenery behind it. Defaults to the game's `setting`.", default=None)
    facing: Literal["left", "right"] = key("The way that the details on its blocks look.", default="right")
    blocks: Sequence[PlacedBlockSpec] = key(
        "The tower's blocks, usually from the bottom up.", entries(least=1, most=MAX_TOWER_BLOCKS)
    )


class SubjectSpec(Record):
    """A thing for `generate` to build; or a change to a bundled one, or to the name of a composed building."""

    id: Id = key("Any id that is yours; or a bundled one, as `deckgen subjects` lists them.")
    name: str | None = key("The name that its card gets.", characters(most=100), default=None)
    sketch: str | None = key(
        "Rows of letters and dots, with a letter for each part.", characters(most=15_000), default=None
    )
    parts: Mapping[str, Id] = key("The shape, colour and detail of a part, by its letter.", names(most=52), default={})
    colour: Name | None = key("The colour that suits it.", one_of(COLOURS), default=None)
    setting: _Setting | None = key("The scenery that its card gets.", default=None)
    like: Id | None = key("The id of a subject that it could be taken for. A deck seldom gets both.", default=None)
    mirror: bool = key("Whether it may face the other way.", default=True)
    use: bool = key("Whether `generate` may build it.", default=True)


class BlueprintFurnitureSpec(Record):
    grid: bool = key("Whether a grid is drawn behind towers.", default=True)
    settings: bool = key("The scenery behind towers. It is left out wherever `solid` is off.", default=True)
    details: bool = key("The faces, wheels and other details that blocks name.", default=True)
    block_list: bool = key("The blocks needed, under each tower.", default=True)
    ids: bool = key("Whether each blueprint's id is printed on its card.", default=True)


class FlipOrFlopSpec(GameSpec):
    """Flip or Flop: two teams copy block towers through reversing goggles."""

    supplies = booklet_names(
        figures=(
            "contents", "card", "mirrored", "set-up", "example", "judging", "cheats", "muddles", "round", "score-sheet",
            "race", "parade", "story", "winning", "no-goggles", "mirror-image",
        ),
        parts=(
            "blueprints", "cheats", "muddles", "closed-levels", "taking-turns", "depths", "mirrored-cards",
            "full-game", "starter",
        ),
        facts=TowerFacts._fields,
    )  # fmt: skip

    title = "Flip or Flop"
    tagline = "The building race where left is right!"
    about = (
        "Study a tower, turn the card over, and race to build it from memory. Easy? Now try it in goggles that swap "
        "left and right! Be first, be right, and the card is yours."
    )
    players: tuple[int, int] = (2, 8)
    minutes = 30
    rounds: int = key("Rounds in a game.", between(1, 30), default=8)
    unit_mm: float = key(
        "The length of one unit. A length that is a bare number is in units.", between(1, 1000), IN_MM, default=30
    )
    depth: _Side = key("The depth of blocks that give none of their own.", default=1)
    min_margin_mm: float = key(
        "The least margin that a tower must keep while it is built.", between(0, 1000), IN_MM, default=3
    )
    placing_error_mm: float = key(
        "How far to one side a builder sets each block, as a standard deviation.", between(0, 100), IN_MM, default=2
    )
    min_tilt_deg: _Tilt = key("The least angle by which the table can be tipped under a finished tower.", default=3)
    tolerance_mm: float | None = key(
        "Faces this near in height count as level, and edges this near as in line. Defaults to 1 if a shape is "
        "measured with a unit, and otherwise to 0. No more than a quarter of the thinnest block counts.",
        between(0, 10),
        IN_MM,
        default=None,
    )
    shapes: Mapping[str, ShapeSpec] = key("Block shapes by name.", names(most=256))
    blocks: Sequence[PoolEntrySpec] = key("The pool that both teams build from.", entries(least=1, most=1000))
    levels: Sequence[LevelSpec] = key("The piles, easiest first.", entries(least=1, most=50))
    scoring: ScoringSpec = key("How difficulty is scored.", default={})
    teams: Sequence[OwnerSpec] = key("The teams. Each gets one of every cheat card.", entries(most=8), default=())
    cheats: Sequence[ActionCardSpec] = key("The kinds of cheat card.", entries(most=50), OR_A_TABLE, default=())
    muddles: Sequence[ActionCardSpec] = key(
        "The muddle cards: handicaps that one team plays on another.", entries(most=200), OR_A_TABLE, default=()
    )
    setting: _Setting = key("The scenery behind towers that name none of their own.", default="none")
    muddle_back: PictureName | None = key("The whole back of the muddle cards.", default=None)
    subjects: Sequence[SubjectSpec] = key("Things for `generate` to build.", entries(most=MAX_SUBJECTS), default=())
    blueprints: Sequence[BlueprintSpec] = key(
        "The tower cards, each a front view of its blocks.", entries(most=MAX_ENTRIES), default=()
    )

    @property
    def records_scores(self) -> bool:
        """Whether a blueprint has a score written down, or a level a band of them."""
        return any("difficulty" in entry.given for entry in (*self.levels, *self.blueprints))

    @property
    def scoring_model(self) -> int:
        """The model in use. Scores that are recorded with no model beside them are model 1's."""
        return self.scoring.model or (1 if self.records_scores else 2)
