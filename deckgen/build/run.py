"""One build: check, make every file, and put them in place all together."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from deckgen.build.context import Context
from deckgen.build.folder import output_folder
from deckgen.build.index import INDEX, index_page
from deckgen.build.manifest import Entry, entry_for
from deckgen.build.options import BuildOptions
from deckgen.build.outputs import SHARED, Output
from deckgen.build.targets import target_jobs
from deckgen.diagnostics import Finding
from deckgen.project import Project

REPRINT_FOLDER = "reprint/"
_REFUSED = "Nothing was built."


class Built(NamedTuple):
    entries: list[Entry]  # this build's own
    findings: list[Finding]
    notes: list[str]


def run_build(project: Project, root: Path, options: BuildOptions, progress: Callable[[int, int, str], None]) -> Built:
    project.require(project.findings, _REFUSED)
    context = Context(project, options)
    targets, reprint = list(dict.fromkeys(target.lower() for target in options.targets)), context.selection.is_partial
    jobs = [(target, job) for target in targets for job in target_jobs(target, context)]
    if not context.runs and not context.whole_games:
        return Built([], project.findings, ["No card has changed, so nothing was written."])

    with output_folder(root) as folder:
        made: list[Entry] = []
        late: list[Finding] = []
        for done, (target, job) in enumerate(jobs):
            progress(done, len(jobs), f"{target}: {job.label}")
            for output in job.make():
                path = REPRINT_FOLDER * reprint + output.path
                folder.stage(path, output.content)
                made.append(entry_for(output, path, target, reprint))
                late += output.findings
        progress(len(jobs), len(jobs), "")
        findings = list(dict.fromkeys([*project.findings, *project.reported(late)]))
        project.require(findings, _REFUSED)

        written = {INDEX, *(entry["path"] for entry in made)}
        kept = [
            entry
            for entry in folder.earlier
            if entry["path"] not in written and not (entry["target"] in targets and entry["reprint"] == reprint)
        ]
        entries = sorted([*kept, *made], key=_place)
        title = " · ".join(game.title for game in project.games)
        index = Output(INDEX, index_page(entries, title, context.say, folder.read), "index", title=title)
        folder.stage(INDEX, index.content)
        made.append(entry_for(index, INDEX, SHARED, reprint=False))
        notes = folder.commit([*entries, made[-1]])
    return Built(made, findings, [*context.selection.notes(), *notes])


def _place(entry: Entry) -> tuple[bool, bool, bool, str]:
    """An order that does not depend on which build came first."""
    return not entry["reprint"], entry["target"] != "home", entry["target"] != "press", entry["target"]
