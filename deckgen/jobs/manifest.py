"""`manifest.json`: every file that builds have left in a folder, and where each card lies."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple, NotRequired, TypedDict

from deckgen.diagnostics import DeckgenError
from deckgen.files.destination import sha256
from deckgen.jobs.outputs import SHARED, Output, PieceDigest, Printing
from deckgen.paper.sizes import LARGEST_MM
from deckgen.scene.digest import DIGEST_VERSION, digest

MANIFEST = "manifest.json"
MAX_MANIFEST_BYTES = 256 * 2**20
# Inside the folder, and of a type that a build writes.
_OUR_TYPES = "pdf|svg|png|zip|json|txt|html|stl|3mf|dxf"
_OUR_PATH = re.compile(rf"(?!manifest\.json$)([\w-][\w.-]*/)*[\w-][\w.-]*\.({_OUR_TYPES})", re.ASCII)

Settings = dict[str, object]  # by the name of the option, for those that differ from their defaults


class CardEntry(TypedDict):
    id: str
    kind: str
    side: str
    page: int
    box_mm: list[float]
    face: str


class Entry(TypedDict):
    path: str
    game: str
    target: str
    role: str
    variant: str
    reprint: bool
    title: str
    how: str
    pages: int | None
    sha256: str
    edition: NotRequired[str]  # the language that it was translated into, if it was
    options: NotRequired[Settings]  # of its build
    spec: NotRequired[str]  # that it was built from, where that is recorded
    spec_digest: NotRequired[str]  # of that spec
    stale: NotRequired[bool]  # whether that differs from the spec of the folder's latest build
    drawing: NotRequired[PieceDigest | None]  # of a piece other than cards
    face_version: NotRequired[int]  # of the digests under `face`; 1 if left out
    printing: NotRequired[Printing]
    shape: NotRequired[str]
    cards: list[CardEntry]


class Origin(NamedTuple):
    """What all the files of one build are made from."""

    spec_digest: str
    edition: str
    options: Settings


def entry_for(output: Output, path: str, target: str, reprint: bool, origin: Origin) -> Entry:
    cards: list[CardEntry] = [
        {
            "id": card.id,
            "kind": card.kind,
            "side": side,
            "page": page,
            "box_mm": [round(length + 0.0, 3) for length in box],
            "face": digest(card.back if side == "back" and card.back else card.front),
        }
        for page, sheet in output.sheets
        for card, side, box in sheet.placements
    ]
    entry: Entry = {
        "path": path,
        "game": output.game,
        "target": target,
        "role": output.role,
        "variant": output.variant,
        "reprint": reprint,
        "edition": origin.edition,
        "title": output.title,
        "how": output.how,
        "pages": output.pages,
        "sha256": sha256(output.content),
        "options": origin.options,
        "spec_digest": origin.spec_digest,
        "stale": False,
        "drawing": output.drawing,
        "face_version": DIGEST_VERSION,
        "cards": cards,
    }
    if output.printing:
        entry["printing"] = output.printing
    if output.shape is not None:
        entry["shape"] = output.shape
    return entry


def manifest_bytes(entries: Iterable[Entry]) -> bytes:
    """Writes one file a line, so that a diff shows which files changed."""
    return b'{"files": [\n%b\n]}\n' % b",\n".join([json.dumps(entry).encode() for entry in entries])


def read_manifest(path: Path) -> list[Entry]:
    try:
        with path.open("rb") as file:
            entries: list[Entry] = json.loads(file.read(MAX_MANIFEST_BYTES))["files"]
        if isinstance(entries, list) and all(map(_is_sound, entries)):
            return entries
    except OSError as error:
        raise DeckgenError(f"Cannot read {path}: {error.strerror}. Give the {MANIFEST} of an earlier build.") from error
    except (ValueError, LookupError, AttributeError, TypeError, RecursionError):
        pass
    raise DeckgenError(f"{path} is not a manifest as deckgen writes them. Move it away, or use another folder.")


def of_edition(entries: Iterable[Entry], edition: str) -> list[Entry]:
    return [entry for entry in entries if entry.get("edition", "") == edition]


def full_build(entries: Iterable[Entry], edition: str) -> list[Entry]:
    """The files of that edition that no reprint wrote."""
    return [entry for entry in of_edition(entries, edition) if entry["target"] != SHARED and not entry["reprint"]]


def _is_sound(entry: Entry) -> bool:
    words = [entry[key] for key in ("path", "game", "target", "role", "variant", "title", "how", "sha256")]
    return (
        _are_text(*words, entry.get("edition", ""), entry.get("spec", ""), entry.get("spec_digest", ""))
        and isinstance(entry["reprint"], bool)
        and isinstance(entry["pages"], int | None)
        and isinstance(entry.get("options", {}), dict)
        and bool(_OUR_PATH.fullmatch(entry["path"]))
        and ((drawing := entry.get("drawing")) is None or _is_sound_drawing(drawing))
        and ((printing := entry.get("printing")) is None or _is_sound_printing(printing))
        and all(map(_is_sound_card, entry["cards"]))
    )


def _is_sound_drawing(drawing: PieceDigest) -> bool:
    width, height = drawing["paper_mm"]
    return _are_text(drawing["piece"], drawing["digest"]) and 0 < width <= height


def _is_sound_printing(printing: Printing) -> bool:
    are_counts = all(type(n) is int and 0 <= n < 10**9 for n in (printing["sheets"], printing["sides"]))
    return are_counts and _are_text(printing["paper"], printing.get("also_needed", ""))


def _is_sound_card(card: CardEntry) -> bool:
    _, _, width, height = card["box_mm"]
    is_placed = isinstance(card["page"], int) and all(abs(length) <= 2 * LARGEST_MM for length in card["box_mm"])
    return is_placed and min(width, height) > 1 and _are_text(card["id"], card["kind"], card["side"], card["face"])


def _are_text(*values: object) -> bool:
    return all(isinstance(value, str) for value in values)
