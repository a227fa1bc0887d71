"""The art files that a deck uses: those that its spec names, and those that its cells turn out to."""

from pathlib import Path

from deckgen.diagnostics import Finding, KeyPath, quoted
from deckgen.layout.file_pictures import NamedArt
from deckgen.spec.loading import Spec


class ArtShelf:
    def __init__(self, spec: Spec) -> None:
        self._spec = spec
        self.files: dict[str, NamedArt] = {}  # that can be used
        self.paths: dict[str, Path] = {}  # of all that were asked for
        self.findings: list[Finding] = []
        for name, at in spec.art_files.items():
            self.add(name, at)

    def add_from_cell(self, path: str, at: KeyPath) -> str:
        """Gives its name as a picture."""
        return self.add(self._spec.name_of(path, at), at)

    def add(self, name: str, at: KeyPath) -> str:
        if name not in self.paths:
            from deckgen.artwork.limits import ArtError
            from deckgen.artwork.loading import load_art

            self.paths[name] = self._spec.path_of(name)
            try:
                self.files[name] = NamedArt(name, at, file := load_art(self.paths[name]))
                self.findings += [Finding("art-differs", f"{quoted(name)} {how}", at=at) for how in file.differences]
            except ArtError as error:
                self.findings.append(Finding("schema", f"the picture {quoted(name)} {error.reason}", error.hint, at))
        return name
