"""Which pieces share a file when they are printed at home."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from deckgen.jobs.outputs import Output, folder_of
from deckgen.jobs.pieces import drawing_of
from deckgen.packaging.boxed import BoxedProduct
from deckgen.paper.sheets.imposition import Sheet
from deckgen.paper.sheets.piece_sheets import PieceSheets
from deckgen.scene.pieces import PIECES, PieceSet
from deckgen.targets.context import Context


class Kit(NamedTuple):
    boxed: BoxedProduct
    sets: Sequence[PieceSet]
    about: Output

    @property
    def is_listed(self) -> bool:
        """Whether the manifest says where each piece lies. It does for a designer's, which are reprinted singly."""
        return bool(self.sets[0].title)

    def described(self, laid_out: PieceSheets, context: Context) -> Output:
        """Describes its file, with all that it takes to print and make these sheets."""
        say = context.say
        steps = [self.about.how]
        steps += [say(f"print_{laid_out.duplex}")] if laid_out.duplex != "none" else []
        standees = (each for each in self.sets if each.kind == "standee" and each.title)
        steps += dict.fromkeys(say("how_tubes" if each.is_tube else "how_clips") for each in standees)
        how = say("how_tiled", how=" ".join(steps)) if laid_out.too_large else " ".join(steps)
        return replace(self.with_drawing(context), how=how)

    def with_drawing(self, context: Context) -> Output:
        drawing = None if self.is_listed else drawing_of(self.boxed, self.sets[0].role, context.paper)
        return replace(self.about, drawing=drawing)

    def listed(self, sheets: Sequence[Sheet]) -> list[tuple[int, Sheet]]:
        return list(enumerate(sheets, 1)) if self.is_listed else []


def home_kits(context: Context) -> Iterator[Kit]:
    """Each of our sets has a file, as has each board of a designer's. The rest of a designer's share one."""

    def kit(boxed: BoxedProduct, sets: Sequence[PieceSet], role: str, stem: str = "", name: str = "") -> Kit:
        part = context.say.of_role("part", role)
        title = context.titled(boxed, context.say("ticket_named", part=part, name=name) if name else part)
        how = context.say.of_role("how", role)
        return Kit(
            boxed, sets, Output(f"{folder_of(boxed.key)}/{stem or role}.pdf", role, boxed.key, title=title, how=how)
        )

    for boxed, sets in context.piece_sets.items():
        yield from (kit(boxed, [each], each.role, each.stem, each.title) for each in sets if each.kind == "board")
        if others := [each for each in sets if each.kind != "board"]:
            yield kit(boxed, others, PIECES)
    for boxed, role in context.pieces:
        if (each := boxed.piece_set(role, context.paper)) and each.for_home:
            yield kit(boxed, [each], role)
