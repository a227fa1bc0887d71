"""Follows a spec's files, and keeps the last version that could be read."""

import json
import threading
import time
from collections.abc import Sequence
from operator import attrgetter
from pathlib import Path

from deckgen.diagnostics import DeckgenError, Finding, invalid
from deckgen.preview.snapshot import Snapshot
from deckgen.project import InvalidSpecError, load_project

_PAUSE, _SETTLING = 0.04, 0.01  # seconds
_IDLE_SHARE = 30  # times as long as a look takes, where there are very many files


class Follower:
    def __init__(self, spec: Path, language: str | None = None) -> None:
        self.spec, self._language = spec, language
        self.snapshot: Snapshot | None = None
        self._changed = threading.Condition()
        self._stamps = {spec: _stamp(spec)}
        self._version, self._state = "", b""
        self._reloading = threading.Lock()
        self._reload()

    def reload(self, spec: Path | None = None) -> None:
        """Reads the spec at once, as after a save. If another is given, it follows that one from then on."""
        with self._reloading:
            self.spec = spec or self.spec
            self._reload()

    def state_after(self, version: str, timeout: float) -> bytes:
        """Waits until there is something newer than the version that a page has."""
        with self._changed:
            self._changed.wait_for(lambda: self._version != version, timeout)
            return self._state

    def follow(self) -> None:
        """Looks at the files many times a second, which works on any disk and however an editor saves."""
        seen = self._stamps
        while True:
            started = time.monotonic()
            with self._reloading:
                earlier, seen = seen, {file: _stamp(file) for file in self._stamps}
                looking, has_changed = time.monotonic() - started, seen != self._stamps
                if has_changed and seen == earlier:  # and so the save is over
                    self._reload()
            time.sleep(_SETTLING if has_changed else max(_PAUSE, _IDLE_SHARE * looking))

    def _our_fault(self, trouble: Exception) -> Finding:
        message = f"deckgen met a fault of its own: {trouble!r}"
        return invalid("file", message, "Undo the last edit.", file=str(self.spec), line=1, column=1)

    def _reload(self) -> None:
        before = {file: _stamp(file) for file in self._stamps}  # so that a save during the reload is not missed
        findings: Sequence[Finding]
        stale = False
        try:
            project = load_project(self.spec, language=self._language)
            findings = project.findings
            self.snapshot = Snapshot(project, load_project(self.spec) if project.edition else project)
            files = project.paths
        except Exception as error:  # whatever it is, the next save may cure it
            stale = True
            findings = error.findings if isinstance(error, DeckgenError) else [self._our_fault(error)]
            # The cure may be a file that does not exist yet, so look at the folder too.
            named = (Path(finding.file) for finding in findings if finding.file)
            wanted = error.spec.paths if isinstance(error, InvalidSpecError) and error.spec else ()
            files = [*before, *named, *wanted, self.spec.absolute().parent]
        self._stamps = {file: before[file] if file in before else _stamp(file) for file in files}
        version = str(time.monotonic_ns())
        state = {
            "version": version,
            "spec": str(self.spec),
            "specPath": str(self.spec.absolute()),
            "stale": stale,
            "findings": [self._as_json(finding, stale) for finding in sorted(findings, key=attrgetter("severity"))],
            "games": self.snapshot.games if self.snapshot else [],
        }
        with self._changed:
            self._version, self._state = version, json.dumps(state).encode()
            self._changed.notify_all()

    def _as_json(self, finding: Finding, is_stale: bool) -> dict[str, object]:
        shown_on = self.snapshot.cards_concerned(finding, is_stale) if self.snapshot else []
        place = f"{finding.file}:{finding.line}:{finding.column}"
        return finding.as_json() | {"place": place, "excerpt": finding.excerpt[:200], "shownOn": shown_on}


def _stamp(file: Path) -> tuple[int, int, int] | None:
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
