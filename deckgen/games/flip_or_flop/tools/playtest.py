"""`playtest`: saves the sheet for noting build times."""

from pathlib import Path

from deckgen.diagnostics import DeckgenError
from deckgen.files import Destination
from deckgen.games.flip_or_flop.art.playtest import playtest_sheet
from deckgen.games.flip_or_flop.tools.lookup import tower_game
from deckgen.paper.booklets.pages import document_pages
from deckgen.paper.export.saving import save_pages
from deckgen.paper.sizes import paper_named
from deckgen.project import Project
from deckgen.scene.flaws import findings_in


def save_playtest_sheet(project: Project, paper: str, file: Path, overwrite: bool) -> None:
    if file.suffix.lower() != ".pdf":
        raise DeckgenError(f"The playtest sheet is a PDF. End the name {file} with .pdf.")
    destination = Destination(file, overwrite)
    story = playtest_sheet(tower_game(project).art)
    pages = document_pages(story, project.theme.setter, paper_named(paper))
    project.require(project.reported(findings_in(pages)), "Nothing was written.")
    save_pages(pages, story.title, project.date, destination)
