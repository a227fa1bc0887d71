"""Which cards and other pieces a reprint holds."""

from collections.abc import Sequence
from pathlib import Path

from deckgen.diagnostics import DeckgenError, quoted, suggest
from deckgen.diagnostics.finding import LayoutError
from deckgen.jobs.options import BuildOptions
from deckgen.jobs.outputs import REFUSED, folder_of
from deckgen.jobs.pieces import piece_name
from deckgen.product.product import Deck, PieceDeck
from deckgen.project import Project
from deckgen.registry import GAMES
from deckgen.reprint.earlier_build import EarlierBuild
from deckgen.scene.component import Component
from deckgen.tables.expressions import Expression

_OF_GAMES = dict.fromkeys(name for game in GAMES.values() for name in game.selectors)
SELECTORS = ("game", "piece", "kind", *_OF_GAMES, "card")
SELECTORS_IN_WORDS = f"{', '.join(SELECTORS[:-1])} or {SELECTORS[-1]}"


class Selection:
    def __init__(self, project: Project, options: BuildOptions) -> None:
        since = options.changed_since
        self.earlier = EarlierBuild(Path(since), options.target_names, project.edition) if since else None
        self._names = _resolve(options.only, project) if options.only else None
        self._matching = None if options.where is None else _matching(options.where, project)
        self._is_of_cards = self.earlier is not None or self._matching is not None

    def has_piece(self, key: str, role: str) -> bool:
        names = (f"game:{folder_of(key)}", f"piece:{piece_name(key, role)}")
        return not self._is_of_cards and (self._names is None or not self._names.isdisjoint(names))

    def has_all_of(self, key: str) -> bool:
        return not self._is_of_cards and (self._names is None or f"game:{folder_of(key)}" in self._names)

    def has(self, deck: Deck, variant: str, card: Component) -> bool:
        if self._names is not None and self._names.isdisjoint(_names_of(deck, card)):
            return False
        if self._matching is not None and (deck.key, card.id) not in self._matching:
            return False
        return self.earlier is None or not self.earlier.has_printed(deck.filed_under, variant, card)


def _names_of(deck: Deck, card: Component) -> list[str]:
    particular = (f"{selector}:{value}" for selector, value in deck.selectors(card).items())
    names = [f"game:{folder_of(deck.key)}", f"kind:{card.kind}", *particular, f"card:{card.id}"]
    if isinstance(deck, PieceDeck):  # one with no rows has its kind for an id, and that is no second meaning
        names = [name for name in names if name != f"card:{card.kind}"]
        names += f"game:{folder_of(deck.filed_under)}", f"piece:{piece_name(deck.filed_under, card.kind)}"
    return names


def cards_where(written: str, project: Project) -> set[tuple[str, str]]:
    """Finds the cards that match, by deck and id. A deck is left out if it lacks a column that another has."""
    rows = {deck.key: {card.id: deck.cells(card) for card in deck.cards(False)} for deck in project.decks}
    columns = {key: dict.fromkeys(name for cells in deck.values() for name in cells) for key, deck in rows.items()}
    expression = Expression(written, {name: None for names in columns.values() for name in names})
    if faults := [fault for deck in project.decks for fault in deck.unsound_cells(expression.columns)]:
        raise DeckgenError(f"--where cannot be used on that column. {REFUSED}", faults)
    return {
        (key, card_id)
        for key, deck in rows.items()
        if all(column in columns[key] for column in expression.columns)
        for card_id, cells in deck.items()
        if expression.holds(cells)
    }


def _matching(written: str, project: Project) -> set[tuple[str, str]]:
    try:
        matching = cards_where(written, project)
    except LayoutError as error:
        (finding,) = error.findings
        if finding.at:
            raise DeckgenError(
                f"--where cannot be used on that row. {REFUSED}", [project.spec.locate(finding)]
            ) from error
        raise DeckgenError(f"--where: {finding.message}. {finding.hint}") from error
    if not matching:
        raise DeckgenError(f"--where: no card matches {quoted(written)}. {REFUSED}", status=1)
    return matching


def _resolve(wanted: Sequence[str], project: Project) -> set[str]:
    known = dict.fromkeys(f"game:{folder_of(key)}" for key in project.titles)
    known |= {name: None for deck in project.decks for card in deck.cards(False) for name in _names_of(deck, card)}
    known |= {f"piece:{piece_name(key, role)}": None for key, boxed in project.boxed.items() for role in boxed.roles}

    def meanings(word: str) -> list[str]:
        game = folder_of(word.removeprefix("game:").lower())
        tried = dict.fromkeys([word, f"game:{game}", *(f"{selector}:{word}" for selector in SELECTORS[1:])])
        return [name for name in tried if name in known]

    names = set()
    for word in (part.strip() for entry in wanted for part in ([entry] if meanings(entry) else entry.split(","))):
        found = meanings(word)
        if not found:
            options = [name if ":" in word else name.partition(":")[2] for name in known]
            raise DeckgenError(f"--only: there is no {SELECTORS_IN_WORDS} {quoted(word)}. {suggest(word, options)}")
        if len(found) > 1 and word not in found:
            raise DeckgenError(f"--only {word} could mean {' or '.join(found)}. Write one of those.")
        names.add(found[0])
    return names
