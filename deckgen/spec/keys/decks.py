"""The keys of a designer's decks, pieces and spaces. Each is rows, and the faces that are drawn from them."""

from collections.abc import Mapping, Sequence
from typing import Annotated, ClassVar, Literal

from deckgen.spec.keys.balance import MAX_RULES, BalanceRuleSpec
from deckgen.spec.keys.card_sizes import CARD_SIZES
from deckgen.spec.keys.layers import Mm
from deckgen.spec.keys.layouts import Layers
from deckgen.spec.schema.keywords import (
    IN_MM,
    NAMED_BY_ID,
    OR_A_TABLE,
    Cell,
    Formula,
    Id,
    PictureName,
    ShapeOrFile,
    Supplied,
    WithCells,
    Words,
    between,
    described,
    entries,
    names,
    one_of,
    outdates,
)
from deckgen.spec.schema.records import Record, key
from deckgen.spec.yaml.limits import MAX_ENTRIES
from deckgen.tables.grid import MAX_COLUMNS

OWN_GAME = "game"  # the key of a designer's own
MAX_COPIES, MAX_CARDS = 1000, 20_000  # of one row, and in all of a spec's decks
MAX_PIECES, MAX_LARGE_PIECES = 10_000, 100  # in a spec, and of those the boards and mats
MAX_SPACES, MAX_ALL_SPACES = 2500, 10_000  # in one grid, and in a spec
SMALLEST_PIECE, LARGEST_PUNCHED, LARGEST_BOARD = 8, 300, (680, 950)

Row = Annotated[Mapping[str, Cell], names(most=MAX_COLUMNS)]

_ROWS = "the path of a table, or a list of rows, each a mapping from column to cell"
_GAME = "The key of the game whose box, title and logo it shares."
_PieceSide = Annotated[float, between(SMALLEST_PIECE, max(LARGEST_BOARD)), IN_MM]
_Panels = Annotated[int, described("Panels."), between(1, 4)]


class RowsSpec(Record):
    """What decks, pieces and spaces have in common."""

    rows_key: ClassVar[str] = "rows"

    id: Id = key("Names its files, and is the `kind` of each in the manifest.")
    columns: Mapping[str, Formula] = key(
        "Names for columns, as in `{text: effect}`, or computed ones, as in `{power: attack + defence}`. "
        "The roles are `id`, `name`, `text`, `picture` and `count`; `none` leaves one without a column.",
        names(most=MAX_COLUMNS),
        default={},
    )
    copies: int = key("How many copies are printed of each row that has no `count`.", between(0, MAX_COPIES), default=1)
    colour: WithCells | None = key(
        "Its `main` colour; or `{column}`, for the fronts. Each gets its own by default.", default=None
    )
    front: Layers = key(
        "A layout's name, a picture, or layers. The standard one shows `name`, `text` and `picture`.", default=()
    )
    markup: bool = key("Whether its words may hold Markdown, `[icons]` and keywords.", default=True)

    @property
    def listed(self) -> Sequence[Mapping[str, str]]:
        """Its rows."""
        rows: Sequence[Mapping[str, str]] = getattr(self, self.rows_key)
        return rows


class ComponentsSpec(RowsSpec):
    """What decks and pieces have in common."""

    name: Words | None = key("Its printed name. Defaults to its id.", NAMED_BY_ID, default=None)
    emblem: PictureName | None = key("Its sign on the standard faces. Each gets its own by default.", default=None)
    game: str = key(_GAME, Supplied("games"), default=OWN_GAME)
    balance: Sequence[BalanceRuleSpec] = key(
        "Rules that `check` holds its rows to.", entries(most=MAX_RULES), default=()
    )


class DeckSpec(ComponentsSpec):
    """One kind of card."""

    rows_key = "cards"

    cards: Sequence[Row] = key(f"Its cards: {_ROWS}.", entries(least=1, most=MAX_ENTRIES), OR_A_TABLE)
    size: str | None = key(
        "The size of its cards, by name. Defaults to the size under the spec's own `cards`.",
        one_of(CARD_SIZES),
        outdates("width_mm", "height_mm"),
        default=None,
    )
    width_mm: float | None = key(
        "The width of its cards, in place of that of `size`.", between(40, 200), IN_MM, default=None
    )
    height_mm: float | None = key(
        "The height of its cards, in place of that of `size`.", between(40, 280), IN_MM, default=None
    )
    safe_mm: float | None = key(
        "How far its words and pictures must keep from the cut. Defaults to that under the spec's own `cards`.",
        between(0, 15),
        IN_MM,
        default=None,
    )
    back: Layers = key("A layout's name, a picture, or layers. Defaults to `standard-back`.", default=())
    mirrored: bool = key("Whether it also gets a mirrored variant.", default=False)


class SpacesSpec(RowsSpec):
    """One grid or track, which is drawn over the front."""

    id: Id = key("Tells it from the piece's others.")
    colour: WithCells | None = key("Their `main` colour, or `{column}`. Defaults to that of their piece.", default=None)
    grid: Literal["square", "hexagon", "track", "snake", "path"] = key(
        "A `track` runs clockwise round the edge of a square grid, a `snake` to and fro from its bottom left, "
        "and a `path` through `points`.",
        default="square",
    )
    across: int | None = key("The spaces in a row.", between(1, 100), default=None)
    down: int | None = key("The spaces in a column. Defaults to `across`.", between(1, 100), default=None)
    rings: int | None = key(
        "For hexagons, in place of those two: the rings round a middle one.", between(1, 25), default=None
    )
    points: Sequence[tuple[Mm, Mm]] = key(
        "The first and last spaces of a `path`, and its bends, from the top left of the piece.",
        entries(least=2, most=200),
        default=(),
    )
    box: tuple[Mm, Mm, Mm, Mm] | None = key(
        "Left, top, width and height. Defaults to the room inside an earlier track, or else the piece's own.",
        default=None,
    )
    width_mm: float | None = key(
        "The width of a space. By default they are as large as fit.", between(4, 680), IN_MM, default=None
    )
    gap_mm: float = key("The gap between spaces.", between(0, 100), IN_MM, default=0)
    rows: Sequence[Row] = key(
        f"What is on them, in order: {_ROWS}. A column `space` puts a row on the space of that number.",
        entries(least=1, most=MAX_SPACES),
        OR_A_TABLE,
        default=(),
    )


class PieceSpec(ComponentsSpec):
    """One kind of token, tile, board, mat or standee."""

    kind: Literal["token", "tile", "board", "mat", "standee"] = key("What it is, which decides how it is made.")
    shape: ShapeOrFile = key("The shape that it is cut to.", default="rect")
    width_mm: _PieceSide | None = key(
        "Its width, which for a hexagon is across its flats. Each kind has a usual one.", default=None
    )
    height_mm: _PieceSide | None = key(
        "Its height, unless it is a circle or a hexagon. By default it follows from the width.", default=None
    )
    corner_mm: float = key("The radius of a rectangle's corners.", between(0, 50), IN_MM, default=0)
    thickness_mm: float | None = key(
        "The thickness of the factory's stock, which sizes the box. Defaults to 2.3, or to 0.45 for a mat or a tube.",
        between(0.2, 5),
        IN_MM,
        default=None,
    )
    safe_mm: float | None = key(
        "How far its words and pictures must keep from the cut. Defaults to 3, or less on a small piece; 6 on a board.",
        between(0, 50),
        IN_MM,
        default=None,
    )
    rows: Sequence[Row] = key(
        f"Its pieces: {_ROWS}. Without any, it is one row with its own name.",
        entries(least=1, most=MAX_ENTRIES),
        OR_A_TABLE,
        default=(),
    )
    back: Layers = key(
        "A layout's name, a picture, layers, or `same` for its front again. By default a token and a standee have "
        "their front again, a tile has `standard-piece-back`, and a board or a mat has none.",
        default=(),
    )
    panels: tuple[_Panels, _Panels] | None = key(
        "How many panels a board folds into, across and down. By default it folds if a side is over 300 mm.",
        default=None,
    )
    stand: Literal["clip", "tube"] = key(
        "How a standee stands: in a plastic clip, or folded into a tube with three faces.", default="clip"
    )
    spaces: Sequence[SpacesSpec] = key("Its grids and tracks.", entries(most=20), default=())

    @property
    def listed(self) -> Sequence[Mapping[str, str]]:
        return self.rows or ({"id": self.printed(self.id, "id")},)
