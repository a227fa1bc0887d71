"""One build: check, make every file, and put them in place all together."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from deckgen.build.folder.kept_files import in_order, is_replaced, kept_entries, removal_notes, stale_notes
from deckgen.build.folder.ownership import USUAL_FOLDER, refuse_if_anothers, spec_name
from deckgen.build.folder.staging import OutputFolder, output_folder
from deckgen.build.index.page import INDEX, index_page, index_picture
from deckgen.build.index.routes import routes
from deckgen.build.plan import Made, Plan
from deckgen.build.steps import Progress, Steps
from deckgen.build.workers import workers
from deckgen.diagnostics import DeckgenError, Finding
from deckgen.files.links import plain_file
from deckgen.jobs.manifest import MANIFEST, Entry, entry_for, of_edition, read_manifest
from deckgen.jobs.options import BuildOptions
from deckgen.jobs.outputs import REFUSED, SHARED, BuildResult, Output
from deckgen.project import Project
from deckgen.reprint.changes import other_changes
from deckgen.reprint.inherited_options import as_the_full_build
from deckgen.running.progress import telling


def run_build(
    project: Project, chosen_folder: Path | None, options: BuildOptions, progress: Progress, processes: int | None
) -> BuildResult:
    """Builds into the chosen folder; or else into the usual one, unless that holds another spec's files."""
    root = chosen_folder or USUAL_FOLDER
    notes: list[str] = []
    if options.is_reprint:
        project, options, notes = as_the_full_build(project, options, root)
    try:
        plan = Plan(project, options, root)
    except Exception:
        project.require(project.findings, REFUSED)  # a broken rule is the likelier cause, and the better message
        raise
    with workers(plan, processes) as finish:  # the others start making files while this process checks the deck
        project.require(project.findings, REFUSED)
        earlier = plan.context.selection.earlier
        changes = list(other_changes(project, earlier, options, root)) if earlier else []
        notes += [*(earlier.notes() if earlier else ()), *changes]
        if plan.is_empty:
            if not earlier:
                raise DeckgenError(f"No cards are left to print. {REFUSED}", status=1)
            is_outdated = bool(changes) or _has_outdated_reprint(root, project)
            if is_outdated:
                notes.insert(0, "There is no card to print again.")
            else:
                notes.append("No card has changed, so nothing was written.")
            if not (is_outdated and (root / MANIFEST).exists()):
                return BuildResult((), tuple(project.findings), tuple(notes))
        steps = Steps(plan, progress)
        # Even with no file to make, the index has to say what is now out of date.
        with output_folder(root) as folder, telling(steps.advance):
            if not chosen_folder:
                refuse_if_anothers([entry for entry in folder.earlier if is_replaced(entry, plan)], project)
            files = () if plan.is_empty else steps.through(plan.files(finish(steps), steps.reach, folder.read))
            built = _put_in_place(files, plan, folder)
    return replace(built, notes=(*notes, *built.notes))


def _has_outdated_reprint(root: Path, project: Project) -> bool:
    """Says whether the folder has a reprint of another version, as when the reprinted change has been undone."""
    entries = read_manifest(manifest) if (manifest := plain_file(root, MANIFEST)) else []
    current = (entry for entry in of_edition(entries, project.edition) if not entry.get("stale"))
    return any(entry["reprint"] and entry.get("spec_digest") != project.digest for entry in current)


def _put_in_place(files: Iterable[Made], plan: Plan, folder: OutputFolder) -> BuildResult:
    project = plan.project
    made: list[Entry] = []
    late: list[Finding] = []
    pictures: dict[str, bytes | None] = {}
    for output, entry, picture in files:
        pictures[entry["path"]] = picture
        folder.stage(entry["path"], output.content, entry["sha256"])
        made.append(entry)
        late += output.findings
    findings = list(dict.fromkeys([*project.findings, *project.reported(late)]))
    project.require(findings, REFUSED)
    kept = kept_entries(folder.earlier, plan, written={plan.folder + INDEX, *pictures})
    entries = in_order([*kept, *made])
    made.append(_staged_index(entries, plan, folder, pictures))
    if spec := spec_name(project, folder.root):
        for entry in made:
            entry["spec"] = spec
    notes = folder.commit([*entries, made[-1]])
    notes += [] if plan.options.is_reprint else removal_notes(folder.earlier, [*entries, made[-1]])
    notes += stale_notes(of_edition(kept, project.edition))
    return BuildResult(tuple(folder.root / entry["path"] for entry in made), tuple(findings), tuple(notes))


def _staged_index(
    entries: Sequence[Entry], plan: Plan, folder: OutputFolder, pictures: Mapping[str, bytes | None]
) -> Entry:
    project, inside = plan.project, plan.folder

    def picture(path: str) -> bytes | None:
        return pictures.get(inside + path) or index_picture(folder.read(inside + path))

    title = " · ".join(product.title for product in project.products)
    listed = [entry.copy() for entry in of_edition(entries, project.edition)]
    for entry in listed:
        entry["path"] = entry["path"].removeprefix(inside)
    page = index_page(listed, routes(listed, project), title, project.theme.say, picture)
    index = Output(INDEX, "index", title=title, content=page)
    entry = entry_for(index, inside + INDEX, SHARED, False, plan.origin)
    folder.stage(entry["path"], index.content, entry["sha256"])
    return entry
