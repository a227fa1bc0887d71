"""Which cards a reprint holds."""

import os
from collections.abc import Sequence
from pathlib import Path

from deckgen.build.manifest import printed_faces, read_manifest
from deckgen.build.outputs import folder_of
from deckgen.diagnostics import DeckgenError, quoted, suggest
from deckgen.games.common.game import Game
from deckgen.project import Project
from deckgen.scene.component import Component


class Selection:
    def __init__(self, project: Project, only: Sequence[str], changed_since: str | os.PathLike[str] | None) -> None:
        self.is_partial = bool(only or changed_since)
        self._printed = printed_faces(read_manifest(Path(changed_since))) if changed_since else None
        self._names = _resolve(only, project) if only else None

    def has_whole(self, game: Game) -> bool:
        """Whether its booklet and the rest of its box are wanted too."""
        return self._printed is None and (self._names is None or f"game:{folder_of(game.key)}" in self._names)

    def has(self, game: Game, variant: str, card: Component) -> bool:
        if self._names is not None and self._names.isdisjoint(_names_of(game, card)):
            return False
        if self._printed is None:
            return True
        front, back = (self._printed.get((game.key, variant, card.id, side)) for side in ("front", "back"))
        return front != card.front.digest or (back is not None and card.back is not None and back != card.back.digest)


def _names_of(game: Game, card: Component) -> list[str]:
    level = [f"level:{card.group}"] if card.kind == "blueprint" else []
    return [f"game:{folder_of(game.key)}", f"kind:{card.kind}", *level, f"card:{card.id}"]


def _resolve(wanted: Sequence[str], project: Project) -> set[str]:
    known = {f"game:{folder_of(game.key)}": None for game in project.games}
    known |= dict.fromkeys(
        name for game in project.games for card in project.cards(game, False) for name in _names_of(game, card)
    )

    def meanings(word: str) -> list[str]:
        game = folder_of(word.removeprefix("game:").lower())
        tried = dict.fromkeys([word, f"game:{game}", f"kind:{word}", f"level:{word}", f"card:{word}"])
        return [name for name in tried if name in known]

    names = set()
    for word in (part.strip() for entry in wanted for part in ([entry] if meanings(entry) else entry.split(","))):
        found = meanings(word)
        if not found:
            options = [name if ":" in word else name.partition(":")[2] for name in known]
            raise DeckgenError(
                f"--only: there is no game, kind, level or card {quoted(word)}. {suggest(word, options)}"
            )
        if len(found) > 1 and word not in found:
            raise DeckgenError(f"--only {word} could mean {' or '.join(found)}. Write one of those.")
        names.add(found[0])
    return names
