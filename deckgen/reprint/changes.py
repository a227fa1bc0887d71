"""What a reprint does not hold, and yet has changed: cards to throw away, and other pieces to print again."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from deckgen.diagnostics import counted, listed, shell_word
from deckgen.jobs.options import BuildOptions
from deckgen.jobs.pieces import drawing_of, piece_name
from deckgen.packaging.contents import OUTER_BOX
from deckgen.paper.sizes import Paper
from deckgen.project import Project
from deckgen.reprint.earlier_build import EarlierBuild
from deckgen.reprint.inherited_options import as_flags

_MOST_NAMED = 100


def other_changes(project: Project, earlier: EarlierBuild, options: BuildOptions, root: Path) -> Iterator[str]:
    cards = {(deck.filed_under, card.kind, card.id) for deck in project.decks for card in deck.cards(False)}
    if gone := [card_id for game, kind, card_id in earlier.cards if (game, kind, card_id) not in cards]:
        yield f"Throw away {counted(len(gone), 'card')} that the deck no longer has: {listed(gone, _MOST_NAMED)}."
    pieces = {(key, role): boxed for key, boxed in project.boxed.items() for role in boxed.roles}
    if gone := [piece_name(*piece) for piece in earlier.pieces if piece not in pieces]:
        yield f"Throw away these too, which the deck no longer has: {listed(gone, _MOST_NAMED)}."
    if not earlier.is_comparable:
        return
    changed = []
    is_for_press = "press" in options.target_names
    for (key, role), boxed in pieces.items():
        if role == OUTER_BOX and not (is_for_press and (key, role) in earlier.pieces):
            continue
        if drawing := earlier.pieces.get((key, role)):
            is_changed = drawing != drawing_of(boxed, role, Paper(*drawing["paper_mm"]))
        else:
            is_changed = earlier.has_every_piece
        changed += [piece_name(key, role)] if is_changed else []
    if changed:
        command = _command(project, replace(options, changed_since=None, only=[",".join(changed)]), root)
        yield f"Also changed, and to be printed again: {listed(changed, _MOST_NAMED)}. `{command}` writes just those."


def _command(project: Project, options: BuildOptions, root: Path) -> str:
    """The command that prints them: into a folder of its own, or it would replace the reprint of the cards."""
    words: list[str | Path] = ["deckgen", "build", project.spec.path, "-o", root / "pieces"]
    words += ["--theme", project.base_theme] if project.base_theme else []
    words += ["--language", project.edition] if project.edition else []
    return " ".join(map(shell_word, (*words, *as_flags(options))))
