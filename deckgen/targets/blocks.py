"""The `blocks` target: files to make a game's solid pieces from."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from deckgen.diagnostics import DeckgenError
from deckgen.export.models import write_3mf, write_outlines, write_stl
from deckgen.files.contents import Content
from deckgen.files.names import file_stem
from deckgen.jobs.outputs import Job, Output, folder_of
from deckgen.paper.booklets.pages import document_pages
from deckgen.product.extras import HasSolids
from deckgen.product.game import AnyProduct
from deckgen.scene.box_splits import REST, Gap, split_columns
from deckgen.scene.items import Path, placed
from deckgen.scene.notes import findings_in
from deckgen.scene.paths import Box, line
from deckgen.scene.solid import MOST_PIECES, Solid
from deckgen.scene.story import Section, Story, Strip
from deckgen.targets.context import Context
from deckgen.text.style import Style
from deckgen.theme.theme import Theme

_ROW, _PICTURE = 15.0, 26.0


def blocks_jobs(context: Context) -> Iterator[Job]:
    if not any(isinstance(game, HasSolids) and game.solids() for game in context.project.products):
        raise DeckgenError("This spec has no blocks, so --target blocks has nothing to make.")
    for game in context.products:
        solids = game.solids() if isinstance(game, HasSolids) else ()
        if (count := sum(solid.pieces for solid in solids)) > MOST_PIECES:
            raise DeckgenError(f"--target blocks makes up to {MOST_PIECES} blocks, not {count}. Lower their `count`.")
        if solids:
            yield Job(context.title(game, "block-model"), partial(_files, context, game, solids))


def _files(context: Context, game: AnyProduct, solids: Sequence[Solid]) -> Iterator[Output]:
    say = context.say

    def output(role: str, name: str, content: Content) -> Output:
        path = f"{folder_of(game.key)}/blocks/{name}"
        return Output(
            path, role, game.key, title=context.title(game, role), how=say.of_role("how", role), content=content
        )

    title, notes = context.title(game, "parts-list"), "\n".join((say("parts_note"), say("parts_outlines")))
    scale = min(min(_PICTURE / solid.width, (_ROW - 3) / solid.height) for solid in solids)
    listed = Section(title, notes, lambda width: [_row(game.theme, solid, scale, width) for solid in solids])
    story = Story(title, game.brand.colour, [listed, Section(note=say("warning"))])
    pages = document_pages(story, game.theme.setter, context.paper.office_size)
    parts_list = output("parts-list", "parts-list.pdf", context.pdf(pages, title))
    yield replace(parts_list, pages=len(pages), findings=findings_in(pages))
    for solid in solids:
        yield replace(output("block-model", _model_name(solid), write_stl(solid)), shape=solid.key)
    yield output("block-set", "whole-set.3mf", write_3mf(solids, game.title, say("parts_note")))
    for thickness in sorted({_mm(solid.thickness) for solid in solids}):
        alike = [solid for solid in solids if _mm(solid.thickness) == thickness]
        yield output("block-outlines", f"outlines-{thickness}mm.svg", write_outlines(alike, game.title))


def _model_name(solid: Solid) -> str:
    return f"block-{file_stem(solid.key)}.stl"


def _mm(length: float) -> str:
    return f"{round(length, 2):g}"


def _row(theme: Theme, solid: Solid, scale: float, width: float) -> Strip:
    say, row, style = theme.say, Box(0, 0, width, _ROW), Style("body", 10.5, leading=1.1)
    picture, *cells = split_columns(row.inset(0, 1.2), _PICTURE, Gap(4), 32, 48, REST, 36)
    sides = {
        side: _mm(getattr(solid, side)).replace(".", say("decimal_point")) for side in ("width", "height", "thickness")
    }
    counts = say.listed([say("parts_batch", count=batch.pieces, colour=batch.colour_name) for batch in solid.batches])
    words = solid.name, say("parts_size", **sides), counts, _model_name(solid)
    styles = style._replace(font="bold"), style, style, style._replace(size_pt=8.5)
    drawn = Path(solid.outline, solid.batches[0].colour, theme.ink, 0.25 / scale)
    texts = [theme.setter.flow(text, look, cell.inset(1, 4)) for text, look, cell in zip(words, styles, cells)]
    height = max(_ROW, *(text.height + 8 for text in texts))
    rule = Path(line(0, height, width, height), stroke=theme.ink.tint(0.7), width=0.2)
    figure = placed([drawn], picture.x, picture.centre[1] - solid.height * scale / 2, scale)
    return Strip(height, [figure, *(item for text in texts for item in text.lines), rule], 1)
