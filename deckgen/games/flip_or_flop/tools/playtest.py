"""A sheet on which to note how long each tower took to build."""

from pathlib import Path

from deckgen.diagnostics import DeckgenError
from deckgen.games.flip_or_flop.game import FlipOrFlop
from deckgen.paper.booklets.pages import document_pages
from deckgen.paper.export.saving import save_pages
from deckgen.paper.sizes import paper_named
from deckgen.project import Project
from deckgen.scene import items as scene
from deckgen.scene.paths import Box, rectangle
from deckgen.scene.story import Section, Story, Strip
from deckgen.text.setting import Style

_TIMES, _ROW = 5, 13.0


def save_playtest_sheet(project: Project, paper: str, file: Path, overwrite: bool) -> None:
    if file.suffix.lower() != ".pdf":
        raise DeckgenError(f"The playtest sheet is a PDF. End the name {file} with .pdf.")
    game, look = project.tower_game(), project.look
    title = look.say("playtest_title", game=game.title)
    story = Story(
        title, look.palette["night"], [Section(title, look.say("playtest_note"), lambda width: _rows(game, width))]
    )
    pages = document_pages(story, look.type, paper_named(paper))
    project.require(project.reported(look.type.findings), "Nothing was written.")
    save_pages(pages, title, file, overwrite, project)


def _rows(game: FlipOrFlop, width: float) -> list[Strip]:
    look, cell = game.look, width * 0.6 / _TIMES
    blanks: list[scene.Item] = []
    for number in range(1, _TIMES + 1):
        box = Box(width * 0.4 + (number - 1) * cell, 0, cell, _ROW).inset(0.8)
        label = look.type.line(
            look.say("playtest_time", number=number), Style("body", 6), Box(box.x + 1, box.y + 0.6, box.width - 2, 2.4)
        )
        blanks += [scene.Path(rectangle(box, 1), stroke=look.ink.tint(0.5), width=0.2), label]
    form = scene.Symbol(blanks)
    return [
        Strip(
            _ROW,
            [
                *game.art.blocks.tower_in(card, Box(0, 1, 14, _ROW - 2)),
                *look.type.fit(
                    look.say("guide_tower", id=card.id, name=card.name),
                    Style("bold", 10),
                    Box(17, 0, width * 0.4 - 18, _ROW),
                ),
                form,
            ],
            space_before=0 if index else 3,
        )
        for index, card in enumerate(game.deck.blueprints)
    ]
