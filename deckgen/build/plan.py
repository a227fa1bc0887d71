"""The jobs of one build, and what each gives. Any process that has the same plan can do any of them."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from deckgen.build.index.page import index_picture
from deckgen.files.destination import sha256
from deckgen.jobs.manifest import Entry, Origin, entry_for
from deckgen.jobs.options import BuildOptions
from deckgen.jobs.outputs import LastJob, Output
from deckgen.project import Project
from deckgen.reprint.inherited_options import settings_of
from deckgen.targets.by_name import target_jobs
from deckgen.targets.context import Context

Progress = Callable[[int, int, str], None]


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
        self, finished: Mapping[int, Iterator[Made]], progress: Progress, read_back: Callable[[str], bytes]
    ) -> Iterator[Made]:
        """Gives all files in order, doing each job that is not finished. `read_back` reads one that has been given."""
        earlier: dict[str, list[Output]] = {target: [] for target, _ in self.jobs}

        def content_of(output: Output) -> bytes:
            return output.content or read_back(self._prefix + output.path)

        for number, (target, job) in enumerate(self.jobs):
            if number in finished:
                files = finished[number]
            else:
                progress(max(number, len(finished)), len(self.jobs), self.label(number))
                outputs = job.make([*earlier[target]], content_of) if isinstance(job, LastJob) else job.make()
                files = self.made(number, outputs)
            for made in files:
                earlier[target].append(replace(made.output, content=b""))
                yield made
        progress(len(self.jobs), len(self.jobs), "")

    def made(self, number: int, outputs: Iterable[Output]) -> Iterator[Made]:
        """Gives each of that job's outputs its entry and its picture."""
        target, _ = self.jobs[number]
        for output in outputs:
            entry = entry_for(output, self._prefix + output.path, target, self.options.is_reprint, self.origin)
            picture = index_picture(output.content) if output.path.endswith(".pdf") else None
            yield Made(replace(output, sheets=()), entry, picture)
