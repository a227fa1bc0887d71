"""A grid or a track on a piece. Each space is a small face, drawn from a row as a card is."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from deckgen.diagnostics import Finding, origin, quoted
from deckgen.diagnostics.finding import LayoutError
from deckgen.games.custom.contents import DeckContents
from deckgen.games.custom.faces import RowFaces
from deckgen.i18n.edition import Edition, Printed
from deckgen.layout.cells import Cells
from deckgen.layout.grids import check_keys, grid_centres, path_centres, space_shape
from deckgen.layout.inheritance import checked_box
from deckgen.scene.colour import Colour
from deckgen.scene.geometry import hull, overshoot
from deckgen.scene.items import Flaw, Item, Path, Symbol, clipped, placed
from deckgen.scene.outlines import distance_outside, rings_of
from deckgen.scene.paths import around, polyline
from deckgen.scene.shapes import boxes_in
from deckgen.spec.keys.decks import MAX_SPACES, PieceSpec, SpacesSpec
from deckgen.spec.loader import Spec
from deckgen.tables.grid import whole_number
from deckgen.theme.theme import Theme

_NUMBERED = ("track", "snake")
_RIM, _WIDEST_RIM = 0.035, 1.5  # the first as a share of a space's width
_PATH_WIDTH = 0.3  # the same
_PAST_THE_CUT = 0.3


class Spaces:
    """Raises DeckgenError if they cannot be laid out, or a row has a fault."""

    def __init__(self, spec: SpacesSpec, piece: PieceSpec, whole: Spec, theme: Theme) -> None:
        check_keys(spec)
        self._spec = spec
        self._piece_theme = theme
        usual = theme.boxes["safe" if piece.front else "field"]
        box = checked_box(spec.box, spec.place_of("box")) if spec.box else usual
        self._shape = shape = space_shape(spec, box)
        rim = min(_WIDEST_RIM, _RIM * shape.box.width)
        own_theme = theme.for_piece(shape, rim, {shape: boxes_in(shape, 2 * rim)})
        spec = spec.changed(id=f"{piece.id}.{spec.id}")  # as a table of words knows it
        filled = DeckContents(spec, whole, own_theme) if spec.rows else None
        if (count := sum(row.copies for row in filled.rows) if filled else 0) > MAX_SPACES:
            message = f"the rows come to {count:,} spaces, and the limit is {MAX_SPACES:,}"
            raise LayoutError(message, "Use fewer.", spec.place_of("rows"))
        self._centres = path_centres(spec, count, shape) if spec.grid == "path" else grid_centres(spec, box, shape)
        taken = self._numbers(filled) if filled else []
        left = sorted({*range(1, len(self._centres) + 1)} - {*taken})
        self._sets = [(filled, taken)] if filled else []
        if left:
            rows = [{"name": spec.printed(str(number) if spec.grid in _NUMBERED else "")} for number in left]
            plain = spec.changed(front=(), colour=None, columns={}) if filled else spec
            self._sets.append(
                (DeckContents(plain.changed(rows=rows, copies=1), whole, own_theme, has_table=False), left)
            )
        self._faces: list[RowFaces] = []
        self._colour = theme.ink

    def __len__(self) -> int:
        return len(self._centres)

    def prepare(self, built_in: Cells, colour: Colour, edition: Edition | None) -> None:
        """Gives them what they take from their piece."""
        self._colour = colour
        built_in = {name: cell for name, cell in built_in.items() if name != "name"}
        self._faces = [RowFaces(contents, built_in, colour, edition) for contents, _ in self._sets]

    def findings(self) -> Iterable[Finding]:
        return self._sets[0][0].findings() if self._spec.rows else ()

    def words(self) -> Iterable[Printed]:
        return (words for faces in self._faces for words in faces.words())

    @cached_property
    def drawn(self) -> Symbol:
        width, height = self._shape.box.size
        items: list[Item] = [*self._flaws()]
        if self._spec.grid == "path":
            items.append(Path(polyline(self._spec.points), stroke=self._colour, width=_PATH_WIDTH * width))
        for faces, (_, numbers) in zip(self._faces, self._sets):
            for space_id, number in zip(faces.row_of, numbers):
                x, y = self._centres[number - 1]
                face = clipped([faces.front(space_id)], self._shape.outline)
                items.append(placed([face], x - width / 2, y - height / 2))
        return Symbol(items)

    def _flaws(self) -> Iterable[Flaw]:
        cut = self._piece_theme.shape
        assert cut
        places = [around(*centre, *self._shape.box.size) for centre in self._centres]
        if cut.name == "rect":
            reach = overshoot(hull(places), cut.box) if places else 0
        else:
            corners = [(box.x + x, box.y + y) for box in places for x, y in rings_of(self._shape.outline)[0][::4]]
            reach = max((distance_outside(cut.outline, corner) for corner in corners), default=0)
        if reach > _PAST_THE_CUT:
            message = f"the spaces {quoted(self._spec.id)} reach {reach:.1f} mm past the cut"
            yield Flaw(Finding("out-of-place", message, "Move them, or make them smaller.", self._spec.place))

    def _numbers(self, contents: DeckContents) -> list[int]:
        """Gives each copy of each row a space: the one that it names, or else the next."""
        numbers: dict[int, None] = {}
        last = 0
        for row in contents.rows:
            last = _named_space(row.cells) - 1 if row.cells.get("space") else last
            for last in range(last + 1, last + 1 + row.copies):  # noqa: B020
                at = origin(row.cells.get("space") or next(filter(origin, row.written.values()), ""))
                if last in numbers:
                    raise LayoutError(f"space {last} is filled twice", "Give this row another `space`.", at)
                if last > len(self._centres):
                    message = f"this row needs space {last}, and there are {len(self._centres)}"
                    raise LayoutError(message, "Add spaces, or take rows away.", at or self._spec.place)
                numbers[last] = None
        return list(numbers)


def _named_space(cells: Mapping[str, str]) -> int:
    if not (number := whole_number(cells["space"])):
        message = f"there is no space {quoted(cells['space'])}"
        raise LayoutError(message, "Give its number, counting from 1.", origin(cells["space"]))
    return number
