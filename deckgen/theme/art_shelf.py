"""Opens the art files that a spec and its cells name. It is only a cache: a scene says itself which it used."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from deckgen.artwork.limits import ArtError
from deckgen.diagnostics import Finding, KeyPath, invalid, origin, quoted
from deckgen.scene.items import ArtUse, Item
from deckgen.scene.notes import notes_in
from deckgen.spec.loader import Spec
from deckgen.spec.named_files import ART_SUFFIXES, file_and_symbol
from deckgen.theme.file_pictures import NamedArt

_NAMES_A_FILE = re.compile("|".join(map(re.escape, ART_SUFFIXES)), re.IGNORECASE)


class ArtShelf:
    def __init__(self, spec: Spec) -> None:
        self._spec = spec
        self.files: dict[str, NamedArt] = {}  # that have been opened, and can be used
        self._errors: dict[str, ArtError] = {}
        self._allowed: set[tuple[str, Path]] = set()  # names, each with a spec whose root holds it
        self.named_by_spec = [self.use(name, at) for name, at in spec.art_files.items()]

    def folders_for(self, cells: Iterable[str]) -> list[Path]:
        """The folder that each cell's path counts from, for those that may name a file."""
        return [self._spec.folder_at(origin(cell)) for cell in cells if _NAMES_A_FILE.search(cell)]

    def has(self, name: str) -> bool:
        """Whether there is such a file or folder."""
        return os.path.exists(self._spec.path_of(name))  # noqa: PTH110 (Path.exists raises on a name that is too long)

    def with_suffix(self, stem: str, at: KeyPath) -> str | None:
        """The name of a file that would be found if a suffix were added."""
        for suffix in ART_SUFFIXES:
            name = self._spec.name_of(stem + suffix, at)
            # Path.is_file would raise on a name that is too long.
            if not self._spec.outside_finding(name, at) and os.path.isfile(self._spec.path_of(name)):  # noqa: PTH113
                return stem + suffix
        return None

    def use_from_cell(self, path: str, at: KeyPath) -> ArtUse:
        return self.use(self._spec.name_of(path, at), at)

    def use(self, name: str, at: KeyPath) -> ArtUse:
        """Opens the file, if that place may name it. It can then be drawn as a picture of that name."""
        from deckgen.artwork.loader import load_art

        use = ArtUse(name, at)
        if name not in self.files and name not in self._errors and self.is_allowed(use):
            try:
                file = load_art(self._spec.path_of(name), file_and_symbol(name)[1])
                self.files[name] = NamedArt(name, self._spec.art_files.get(name, ()), file)
            except ArtError as error:
                self._errors[name] = error
        return use

    def is_allowed(self, use: ArtUse) -> bool:
        key = use.name, self._spec.spec_at(use.at)
        if key not in self._allowed and not self._spec.outside_finding(*use):
            self._allowed.add(key)
        return key in self._allowed

    def findings(self, use: ArtUse) -> list[Finding]:
        name, at = use
        if refusal := self._spec.outside_finding(name, at):
            return [refusal]
        if error := self._errors.get(name):
            return [invalid("file", f"the picture {quoted(name)} {error.reason}", error.hint, at)]
        return [Finding("art-differs", f"{quoted(name)} {how}", at=at) for how in self.files[name].file.differences]

    def used_by(self, items: Iterable[Item]) -> list[ArtUse]:
        """Lists the first use of each file: by the spec, or else in those scenes."""
        first: dict[tuple[str, bool], ArtUse] = {}
        for use in (*self.named_by_spec, *notes_in(items, ArtUse)):
            first.setdefault((use.name, self.is_allowed(use)), use)
        return list(first.values())
