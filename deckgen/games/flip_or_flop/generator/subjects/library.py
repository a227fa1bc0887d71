"""The bundled subjects, with the spec's own laid over them."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from deckgen.games.flip_or_flop.spec.keys import DATA, SubjectSpec
from deckgen.games.flip_or_flop.spec.sketches import Sketch, read_sketches, read_style
from deckgen.spec.bundled import bundled
from deckgen.spec.schema.binder import bind

OWN = "own"
LETTERS = "letters"
_GROUPS = ("animals", "vehicles", "buildings", "furniture", "things", LETTERS)
_SETTINGS = {"animals": "meadow", "vehicles": "street", "buildings": "street", OWN: "meadow"}  # the rest are indoors


class Subject(NamedTuple):
    id: str
    name: str
    group: str
    colour: str
    may_mirror: bool
    sketches: tuple[Sketch, ...]
    setting: str
    family: str  # shared with those that it could be taken for


@cache
def bundled_subjects() -> dict[str, tuple[str, SubjectSpec]]:
    """Each bundled subject with its group, by id."""
    entries = ((group, entry) for group in _GROUPS for entry in bundled(DATA / "subjects", group))
    return {entry["id"]: (group, bind(SubjectSpec, entry)) for group, entry in entries}


def library(own_subjects: Sequence[SubjectSpec]) -> list[Subject]:
    entries = dict(bundled_subjects())
    for entry in own_subjects:
        if entry.sketch:
            entries[entry.id] = OWN, entry
        elif entry.id in entries:
            group, base = entries[entry.id]
            entries[entry.id] = group, entry.laid_over(base)
    return [_subject(entry, group) for group, entry in entries.values() if entry.use]


def _subject(entry: SubjectSpec, group: str) -> Subject:
    styles = {letter.lower(): read_style(words) for letter, words in entry.parts.items()}
    sketches = read_sketches(entry.sketch or "", styles)
    setting = entry.setting or _SETTINGS.get(group, "room")
    return Subject(
        entry.id,
        str(entry.name or entry.id),
        group,
        entry.colour or "",
        entry.mirror,
        sketches,
        setting,
        entry.like or entry.id,
    )
