"""The jobs of one build, and what each gives. Any process that has the same plan can do any of them."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from deckgen.build.index.page import index_picture
from deckgen.files.cache import LARGEST_ENTRY, CacheEntry
from deckgen.files.contents import MOST_HELD, Content
from deckgen.files.destination import sha256
from deckgen.jobs.manifest import Entry, Origin, entry_for
from deckgen.jobs.options import BuildOptions
from deckgen.jobs.outputs import LastJob, Output
from deckgen.project import Project
from deckgen.reprint.inherited_options import settings_of
from deckgen.targets.by_name import target_jobs
from deckgen.targets.context import Context


class Made(NamedTuple):
    """One file. It holds no scene, so that it can pass from one process to another."""

    output: Output
    entry: Entry
    picture: bytes | None  # for the index


class Plan:
    def __init__(self, project: Project, options: BuildOptions, root: Path) -> None:
        self.project, self.options, self.root = project, options, root.absolute()
        self.folder = f"{project.edition}/" if project.edition else ""
        self._prefix = self.folder + ("reprint/" if options.is_reprint else "")  # of each output's path
        self.context = Context(project, options, self.root / self._prefix)
        self.origin = Origin(project.digest, project.edition, settings_of(options, project.base_theme))
        self.jobs = [(target, job) for target in options.target_names for job in target_jobs(target, self.context)]
        cards = [[card.id for card in run.cards] for run in self.context.runs]
        self.card_count = sum(map(len, cards))  # mirrored ones too
        labels = [self.label(number) for number in range(len(self.jobs))]
        self.key = sha256(ascii([project.digest, cards, labels]).encode())

    @property
    def is_empty(self) -> bool:
        return not (self.context.runs or self.context.pieces or self.context.piece_sets)

    def label(self, number: int) -> str:
        target, job = self.jobs[number]
        return f"{target}: {job.label}"

    def files(
        self,
        finished: Mapping[int, Iterator[Made]],
        starting: Callable[[int], None],
        read_back: Callable[[str], Content],
    ) -> Iterator[Made]:
        """Gives all files in order, doing each job that is not finished. `read_back` reads one that has been given."""
        earlier: dict[str, list[Output]] = {target: [] for target, _ in self.jobs}

        def content_of(output: Output) -> Content:
            return output.content or read_back(self._prefix + output.path)

        for number, (target, job) in enumerate(self.jobs):
            if number in finished:
                files = finished[number]
            else:
                starting(number)
                make = partial(job.make, [*earlier[target]], content_of) if isinstance(job, LastJob) else job.make
                files = self.made(number, make)
            for made in files:
                earlier[target].append(replace(made.output, content=b""))
                yield made

    def is_kept(self, number: int) -> bool:
        """Whether that job's files seem to be in the cache."""
        return CacheEntry(self._inputs, number).exists()

    def made(self, number: int, make: Callable[[], Iterable[Output]]) -> Iterator[Made]:
        """Gives that job's files: those that the same build made before, or else new ones."""
        in_cache = CacheEntry(self._inputs, number)
        if (files := in_cache.read()) is not None:
            yield from files
            return
        target, _ = self.jobs[number]
        files, size = [], 0  # only a job that is small in all is kept, as its files wait in memory
        for output in make():
            entry = entry_for(output, self._prefix + output.path, target, self.options.is_reprint, self.origin)
            picture = index_picture(output.content) if output.path.endswith(".pdf") else None
            made = Made(replace(output, sheets=()), entry, picture)
            size += len(output.content)
            files += [made._replace(entry=entry.copy())] if size <= MOST_HELD else ()
            yield made
        if size <= MOST_HELD:
            in_cache.write(files)

    @cached_property
    def _inputs(self) -> str:
        """A checksum of all that its files depend on. The spec's own digest leaves out how its cells are styled."""
        project, options = self.project, self.options
        files = [sha256(source.text.encode(errors="replace")) for source in project.spec.sources]
        translations = (
            [project.spec.path_of(name)] if project.edition and (name := project.spec.shared.translations) else []
        )
        for path in (*project.spec.tables, *translations, *([options.icc] if options.icc else ())):
            with suppress(OSError), Path(path).open("rb") as file:  # whatever needs it will say what is wrong
                files.append(sha256(file.read(LARGEST_ENTRY)))
        pieces = [piece.id for sets in self.context.piece_sets.values() for each in sets for piece in each.components]
        settings = options, self.origin, project.date, project.base_theme, str(self.root)
        return sha256(ascii([self.key, files, pieces, settings]).encode())
