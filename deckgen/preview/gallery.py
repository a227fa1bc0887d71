"""Answers the gallery's questions about a deck's rows."""

from collections.abc import Mapping

from deckgen.diagnostics import DeckgenError
from deckgen.project import Project
from deckgen.reprint.selection import cards_where


def gallery_answer(project: Project, question: str, request: object) -> Mapping[str, object]:
    try:
        match question, request:
            case "where", {"expression": str(expression)}:
                return {"cards": sorted(cards_where(expression, project))}
            case "charts", {"deck": str(key)}:
                charts = (chart for deck in project.decks if deck.key == key for chart in deck.tallies())
                return {"charts": [chart._asdict() for chart in charts]}
    except DeckgenError as error:
        words = (f"{finding.message}. {finding.remedy}" for finding in error.findings)
        raise DeckgenError(next(words, str(error))) from error
    raise DeckgenError("The gallery has no such question.")
