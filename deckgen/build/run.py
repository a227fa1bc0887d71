"""One build: check, make every file, and put them in place all together."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from deckgen.build.changes import other_changes
from deckgen.build.context import Context
from deckgen.build.folder import OutputFolder, output_folder
from deckgen.build.index import INDEX, index_page
from deckgen.build.manifest import MANIFEST, Entry, entry_for
from deckgen.build.options import BuildOptions
from deckgen.build.outputs import SHARED, Output
from deckgen.build.targets import target_jobs
from deckgen.diagnostics import Finding, counted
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
    earlier = context.selection.earlier
    changes = list(other_changes(project, earlier, options, root)) if earlier else []
    notes = [*(earlier.notes() if earlier else ()), *changes]
    if not context.runs and not context.pieces:
        if not changes:
            return Built([], project.findings, [*notes, "No card has changed, so nothing was written."])
        notes.insert(0, "There is no card to print again.")
        if not (root / MANIFEST).exists():
            return Built([], project.findings, notes)
        jobs = []  # but the index has to say what is now out of date

    with output_folder(root) as folder:
        made: list[Entry] = []
        late: list[Finding] = []
        for done, (target, job) in enumerate(jobs):
            progress(done, len(jobs), f"{target}: {job.label}")
            for output in job.make():
                path = REPRINT_FOLDER * reprint + output.path
                folder.stage(path, output.content)
                made.append(entry_for(output, path, target, reprint, project.digest))
                late += output.findings
        progress(len(jobs), len(jobs), "")
        findings = list(dict.fromkeys([*project.findings, *project.reported(late)]))
        project.require(findings, _REFUSED)

        written = {INDEX, *(entry["path"] for entry in made)}
        kept = [
            _dated(entry, project)
            for entry in folder.earlier
            if entry["path"] not in written and not (entry["target"] in targets and entry["reprint"] == reprint)
        ]
        entries = sorted([*kept, *made], key=_place)
        made.append(_staged_index(entries, context, folder))
        notes += [*folder.commit([*entries, made[-1]]), *_stale_notes(kept)]
    return Built(made, findings, notes)


def _dated(entry: Entry, project: Project) -> Entry:
    dated = entry.copy()
    dated["stale"] = entry.get("spec_digest") != project.digest
    return dated


def _staged_index(entries: Sequence[Entry], context: Context, folder: OutputFolder) -> Entry:
    title = " · ".join(game.title for game in context.project.games)
    index = Output(INDEX, index_page(entries, title, context.say, folder.read), "index", title=title)
    folder.stage(INDEX, index.content)
    return entry_for(index, INDEX, SHARED, False, context.project.digest)


def _stale_notes(kept: Sequence[Entry]) -> list[str]:
    stale = [entry for entry in kept if entry.get("stale")]
    sets = ", ".join(dict.fromkeys(entry["target"] + " reprint" * entry["reprint"] for entry in stale))
    note = f"Out of date, and marked so in {INDEX}: {counted(len(stale), 'file')} from another version of the spec"
    return [f"{note} ({sets})."] if stale else []


def _place(entry: Entry) -> tuple[bool, bool, bool, bool, str]:
    """An order that does not depend on which build came first."""
    target = entry["target"]
    return bool(entry.get("stale")), not entry["reprint"], target != "home", target != "press", target
