"""Reads all of a designer's decks and pieces, before any is drawn, and holds them to the limits."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from deckgen.diagnostics import DeckgenError, Finding, KeyPath, invalid, quoted
from deckgen.games.custom.balance.rule import Decks, Rule
from deckgen.games.custom.balance.rules import read_rules
from deckgen.games.custom.contents import DeckContents
from deckgen.games.custom.piece_shapes import LARGE_KINDS, piece_theme
from deckgen.games.custom.spaces import Spaces
from deckgen.scene.paths import Box
from deckgen.spec.keys.card_sizes import CARD_SIZES
from deckgen.spec.keys.decks import (
    MAX_ALL_SPACES,
    MAX_CARDS,
    MAX_LARGE_PIECES,
    MAX_PIECES,
    OWN_GAME,
    DeckSpec,
    PieceSpec,
)
from deckgen.spec.loader import Spec
from deckgen.theme.theme import Theme


class AsRead(NamedTuple):
    spec: DeckSpec | PieceSpec
    contents: DeckContents
    spaces: Sequence[Spaces] = ()
    rules: Sequence[Rule] = ()

    @property
    def spaces_drawn(self) -> int:
        """They are drawn once for each colour that the rows have."""
        columns = self.contents.layouts.colour.columns
        colours = {tuple(map(row.cells.get, columns)) for row in self.contents.rows}
        return len(colours) * sum(map(len, self.spaces))


def read_components(whole: Spec, theme: Theme, games: Collection[str], own_game_at: KeyPath) -> list[AsRead]:
    """Raises DeckgenError, with the faults of them all."""
    specs: list[DeckSpec | PieceSpec] = [*whole.shared.decks, *whole.shared.pieces]
    findings = [
        invalid("unknown-name", f"the spec has no game {quoted(spec.game)}", "Remove `game`.", spec.place_of("game"))
        for spec in specs
        if spec.game not in games
    ]
    if OWN_GAME in whole.games and all(spec.game != OWN_GAME for spec in specs):
        findings.append(invalid("missing-key", "`game` has no deck", "Add one under `decks`.", own_game_at))
    for piece in whole.shared.pieces:
        if any(deck.id == piece.id for deck in whole.shared.decks):
            message = f"the id {quoted(piece.id)} is used in `decks` and in `pieces`"
            findings.append(invalid("repeated-name", message, "Give each its own id.", piece.place_of("id")))
    read = []
    for spec in specs:
        try:
            read.append(_read(spec, whole, theme))
            if sum(each.spaces_drawn for each in read if each.spaces) > MAX_ALL_SPACES:
                message = f"the pieces come to more than {MAX_ALL_SPACES:,} spaces, which is the limit"
                findings.append(invalid("limit", message, "Use fewer.", spec.place_of("spaces")))
                break
        except DeckgenError as error:
            findings += error.findings
    findings += _limit_findings(read)
    read = read if findings else _with_rules(read, findings)
    if findings:
        raise DeckgenError(findings[0].message, dict.fromkeys(findings))
    return read


def _read(spec: DeckSpec | PieceSpec, whole: Spec, theme: Theme) -> AsRead:
    if isinstance(spec, DeckSpec):
        width, height = CARD_SIZES[spec.size] if spec.size else theme.card.size
        card = Box(0, 0, spec.width_mm or width, spec.height_mm or height)
        return AsRead(spec, DeckContents(spec, whole, theme.for_cards(card, spec.safe_mm)))
    theme = piece_theme(spec, theme)
    spaces: list[Spaces] = []
    for each in spec.spaces:
        spaces.append(Spaces(each, spec, whole, theme, tuple(spaces)))
    return AsRead(spec, DeckContents(spec, whole, theme), spaces)


def _with_rules(read: Sequence[AsRead], findings: list[Finding]) -> list[AsRead]:
    """Reads the balance rules last, since one can name any deck."""
    decks = Decks(each.contents for each in read)
    ruled = [each._replace(rules=read_rules(each.spec.balance, decks, each.spec.id, findings)) for each in read]
    for each in read:
        each.contents.use(decks.names_used[each.spec.id])
    return ruled


def _limit_findings(read: Sequence[AsRead]) -> Iterator[Finding]:
    pieces = [contents for spec, contents, *_ in read if isinstance(spec, PieceSpec)]
    large = [contents for spec, contents, *_ in read if isinstance(spec, PieceSpec) and spec.kind in LARGE_KINDS]
    decks = [contents for spec, contents, *_ in read if isinstance(spec, DeckSpec)]
    for key, what, counted, limit in (
        ("decks", "cards", decks, MAX_CARDS),
        ("pieces", "copies", pieces, MAX_PIECES),
        ("pieces", "boards and mats", large, MAX_LARGE_PIECES),
    ):
        if (total := sum(row.copies for contents in counted for row in contents.rows)) > limit:
            message = f"the {key} come to {total:,} {what}, and the limit is {limit:,}"
            yield invalid("limit", message, "Give the copies in one game, not in the whole run.", (key,))
