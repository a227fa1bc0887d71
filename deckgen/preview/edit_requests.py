"""Passes the page's requests to a game's editor, and saves what that gives in the spec being previewed."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from deckgen.diagnostics import DeckgenError, quoted
from deckgen.files.destination import Destination
from deckgen.preview.drafts import Drafts
from deckgen.preview.follower import Follower
from deckgen.preview.gallery import gallery_answer
from deckgen.preview.snapshot import editors_of
from deckgen.product.extras import Editor
from deckgen.project import InvalidSpecError, load_project
from deckgen.spec.bundled import is_installed, shipped_spec
from deckgen.spec.loader import Spec
from deckgen.spec.yaml.dumper import on_one_line

_COPY_FOLDER = "my-game"


class ReadOnlyError(DeckgenError):
    """The spec comes with deckgen, so a change must go in a copy."""


class Editing:
    def __init__(self, follower: Follower) -> None:
        self._follower = follower
        self._last_deletion: tuple[str, str] | None = None  # the spec's text before it, and after

    def page_folder(self, game: str) -> Path | None:
        snapshot = self._follower.snapshot
        return snapshot.editors[game].page_folder if snapshot and game in snapshot.editors else None

    def answer(self, path: str, request: object) -> Mapping[str, object]:
        match path.split("/"), request:
            case ["", "copy"], _:
                return self._start_copy()
            case ["", "gallery", question], _ if snapshot := self._follower.snapshot:
                return gallery_answer(snapshot.project, question, request)
            case ["", "editor", game, "save"], dict(given):
                return self._save(game, given)
            case ["", "editor", game, "delete"], dict(given):
                return self._delete(game, given)
            case ["", "editor", game, "undelete"], dict(given):
                return self._undelete(game, given)
            case ["", "editor", game, action], dict(given):
                return self._editor(game).answer(action, given)
        raise DeckgenError("The preview has no such action.")

    def _editor(self, game: str) -> Editor:
        snapshot = self._follower.snapshot
        if not snapshot or game not in snapshot.editors:
            raise DeckgenError(f"The spec has no game {quoted(game)} to edit.")
        return snapshot.editors[game]

    def _save(self, game: str, request: Mapping[str, object]) -> Mapping[str, object]:
        with self._afresh(game) as (spec, editor):
            text, card_id = editor.saved(request)
            _write(spec, text)
        return self._editor(game).answer("open", {**request, "id": card_id})

    def _delete(self, game: str, request: Mapping[str, object]) -> Mapping[str, object]:
        with self._afresh(game) as (spec, editor):
            text = editor.without(request)
            _write(spec, text)
        self._last_deletion = spec.sources[0].text, text
        return self._editor(game).answer("open", {"id": None})

    def _undelete(self, game: str, request: Mapping[str, object]) -> Mapping[str, object]:
        """Puts back the very lines that the last deletion took, if nothing has been written since."""
        with self._afresh(game) as (spec, _):
            before, after = self._last_deletion or ("", None)
            if after != spec.sources[0].text:
                raise DeckgenError("The file has changed since. Press Undo, and save it as a new card.")
            _write(spec, before)
        return self._editor(game).answer("open", request)

    @contextmanager
    def _afresh(self, game: str) -> Iterator[tuple[Spec, Editor]]:
        """Gives the spec as it is now, which may be newer than what the page shows; and then updates the page."""
        path = self._follower.spec
        if is_installed(path):
            raise ReadOnlyError("This deck comes with deckgen, and is never written to.")
        try:
            project = load_project(path)
        except InvalidSpecError as error:
            first = error.findings[0]
            message = f"The spec has an error to mend first, at line {first.line}: {first.message}."
            raise DeckgenError(message) from error
        if not (editor := editors_of(project).get(game)):
            raise DeckgenError(f"The spec has no game {quoted(game)} any more.")
        try:
            yield project.spec, editor
        finally:
            self._follower.reload()  # after a conflict too: the page may ask for the file's card before it is watched

    def _start_copy(self) -> Mapping[str, object]:
        """Writes a spec that extends the installed one, in a new folder. The preview then follows that."""
        if not is_installed(installed := self._follower.spec):
            raise DeckgenError("This spec is your own already.")
        names = (_COPY_FOLDER + (f"-{number}" if number > 1 else "") for number in count(1))
        path = Path(next(name for name in names if not os.path.lexists(name)), "deck.yaml")
        is_shipped = installed.resolve() == shipped_spec().resolve()
        text = f"extends: {'shipped' if is_shipped else on_one_line(installed.resolve().as_posix())}\n"
        Destination(path, overwrite=False).write(text.encode())
        Drafts(installed).move_to(path)
        self._follower.reload(path)
        return {"spec": str(path.absolute())}


def _write(spec: Spec, text: str) -> None:
    source = spec.sources[0]
    if text != source.text:
        spec.destination(spec.path, overwrite=True).write(source.encoded(text))
