"""Whose files the usual output folder holds, so that one spec's build cannot replace another's unasked."""

import os
from collections.abc import Sequence
from pathlib import Path

from deckgen.diagnostics import DeckgenError, shell_word
from deckgen.jobs.manifest import Entry
from deckgen.jobs.outputs import SHARED
from deckgen.project import Project
from deckgen.spec.bundled import SHIPPED

USUAL_FOLDER = Path("output")


def spec_name(project: Project, root: Path) -> str:
    """What the manifest calls the spec. Only the usual folder records a path, so others' bytes depend on none."""
    if project.spec.is_shipped:
        return SHIPPED
    if os.path.realpath(root) != os.path.realpath(USUAL_FOLDER):
        return ""
    try:
        return Path(os.path.relpath(os.path.realpath(project.spec.path))).as_posix()
    except ValueError:  # on another drive
        return project.spec.path.resolve().as_posix()


def refuse_if_anothers(replaced: Sequence[Entry], project: Project) -> None:
    """Raises if the files that this build would replace in the usual folder are another spec's."""
    this = spec_name(project, USUAL_FOLDER)
    other_versions = [entry for entry in replaced if entry.get("spec_digest") != project.digest]
    owners = [entry["spec"] for entry in other_versions if entry.get("spec") not in (None, this)]
    if not owners and _are_mostly_in(project, [entry for entry in other_versions if "spec" not in entry]):
        return
    owner = "another spec" if not owners else "the shipped deck" if owners[0] == SHIPPED else owners[0]
    raise DeckgenError(
        f"The folder {USUAL_FOLDER} holds the files of {owner}, so nothing was built. "
        f"Add `-o {shell_word(_folder_for(project))}` to keep both, or `-o {USUAL_FOLDER}` to replace them."
    )


def _are_mostly_in(project: Project, entries: Sequence[Entry]) -> bool:
    """Says whether files that name no spec pass for this one's: it still has their games and most of their cards."""
    if any(entry["game"] not in (SHARED, *project.titles) for entry in entries):
        return False
    then = {(entry["game"], card["id"]) for entry in entries for card in entry["cards"]}
    now = {(deck.filed_under, card.id) for deck in project.decks for card in deck.cards(False)}
    return 2 * len(then & now) > len(then) or not then


def _folder_for(project: Project) -> Path:
    spec = project.spec.path
    if project.spec.is_shipped:
        return Path(f"{USUAL_FOLDER}-{SHIPPED}")
    if spec.parent.resolve() == Path.cwd().resolve():
        return Path(f"{USUAL_FOLDER}-{spec.stem}")
    return spec.parent / USUAL_FOLDER
