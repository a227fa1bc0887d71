"""A grid or a track on a piece. Each space is a small face, drawn from a row as a card is."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from deckgen.diagnostics import Finding, origin, quoted
from deckgen.diagnostics.finding import LayoutError
from deckgen.games.custom.contents import DeckContents
from deckgen.games.custom.faces import RowFaces
from deckgen.i18n.edition import Edition
from deckgen.layout.cells import Cells
from deckgen.layout.grids import check_keys, grid_centres, path_centres, space_shape
from deckgen.layout.inheritance import checked_box
from deckgen.scene.colour import Colour
from deckgen.scene.geometry import hull
from deckgen.scene.items import Item, Path, Symbol, clipped, placed
from deckgen.scene.lettering import as_one
from deckgen.scene.outlines import grown, less, overlap_of
from deckgen.scene.paths import Box, Outline, around, polyline, shifted
from deckgen.scene.shapes import boxes_in
from deckgen.spec.keys.decks import MAX_SPACES, PieceSpec, SpacesSpec
from deckgen.spec.loader import Spec
from deckgen.tables.grid import whole_number
from deckgen.theme.theme import Theme

_NUMBERED = ("track", "snake")
_RIM, _WIDEST_RIM = 0.035, 1.5  # the first as a share of a space's width
_PATH_WIDTH = 0.3  # the same
_PAST_THE_CUT = _TOUCHING = 0.2
_CLEAR_OF_A_TRACK = 0.1  # as a share of a space's width


class Spaces:
    """Raises DeckgenError if they cannot be laid out, or a row has a fault."""

    def __init__(
        self, spec: SpacesSpec, piece: PieceSpec, whole: Spec, theme: Theme, earlier: Sequence["Spaces"]
    ) -> None:
        check_keys(spec)
        self._spec = spec
        self._piece_theme = theme
        self._earlier = earlier
        usual = theme.boxes["safe" if piece.front else "field"]
        usual = next((each.inside for each in reversed(earlier) if each.inside), usual)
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

    def __len__(self) -> int:
        return len(self._centres)

    @property
    def inside(self) -> Box | None:
        """The room within a track."""
        if self._spec.grid != "track":
            return None
        room = hull(self._places).inset(self._shape.box.width * (1 + _CLEAR_OF_A_TRACK))
        return room if min(room.size) > 0 else None

    def findings(self) -> Iterable[Finding]:
        spec, cut = self._spec, self._piece_theme.cut
        yield from self._sets[0][0].findings() if spec.rows else ()
        if not self._centres:
            return
        if less(as_one(self._outlines), [grown(cut, _PAST_THE_CUT)]):
            message = f"the spaces {quoted(spec.id)} reach past the cut"
            yield Finding("out-of-place", message, "Move them, or make them smaller.", spec.place)
        for other in self._earlier:
            if other._centres and overlap_of(self._outlines, other._outlines):
                message = f"the spaces {quoted(spec.id)} lie on the spaces {quoted(other._spec.id)}"
                yield Finding("out-of-place", message, "Give them another `box`, or a smaller `width_mm`.", spec.place)

    def faces(self, built_in: Cells, colour: Colour, edition: Edition | None) -> list[RowFaces]:
        """Makes their faces for a piece of that colour."""
        built_in = {name: cell for name, cell in built_in.items() if name != "name"}
        return [RowFaces(contents, built_in, colour, edition) for contents, _ in self._sets]

    def drawn(self, faces: Sequence[RowFaces], colour: Colour) -> Symbol:
        items: list[Item] = []
        if self._spec.grid == "path":
            items.append(Path(polyline(self._spec.points), stroke=colour, width=_PATH_WIDTH * self._shape.box.width))
        for own, (_, numbers) in zip(faces, self._sets):
            for space_id, number in zip(own.row_of, numbers):
                items.append(
                    placed([clipped([own.front(space_id)], self._shape.outline)], *self._places[number - 1][:2])
                )
        return Symbol(items)

    @cached_property
    def _places(self) -> list[Box]:
        return [around(*centre, *self._shape.box.size) for centre in self._centres]

    @cached_property
    def _outlines(self) -> list[Outline]:
        """Each a little smaller than its space, so that two may touch."""
        return [shifted(grown(self._shape.outline, -_TOUCHING), *place[:2]) for place in self._places]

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
