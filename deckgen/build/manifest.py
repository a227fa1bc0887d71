"""`manifest.json`: every file that builds have left in a folder, and where each card lies."""

import hashlib
import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from deckgen.build.outputs import Output
from deckgen.diagnostics import DeckgenError

MANIFEST = "manifest.json"
_SAFE_PATH = re.compile(r"([\w-][\w.-]*/)*[\w-][\w.-]*", re.ASCII)

Entry = dict[str, Any]


def sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def entry_for(output: Output, path: str, target: str, reprint: bool) -> Entry:
    cards = [
        {
            "id": card.id,
            "kind": card.kind,
            "side": side,
            "page": page,
            "box_mm": [round(value, 3) for value in box],
            "face": (card.back if side == "back" and card.back else card.front).digest,
        }
        for page, sheet in output.sheets
        for card, side, box in sheet.placements
    ]
    return {
        "path": path,
        "game": output.game,
        "target": target,
        "role": output.role,
        "variant": output.variant,
        "reprint": reprint,
        "title": output.title,
        "how": output.how,
        "pages": output.pages,
        "sha256": sha256(output.content),
        "cards": cards,
    }


def manifest_bytes(entries: Iterable[Entry]) -> bytes:
    """One file a line, so that a diff shows which files changed."""
    return ('{"files": [\n' + ",\n".join(map(json.dumps, entries)) + "\n]}\n").encode()


def read_manifest(path: Path) -> list[Entry]:
    try:
        entries: list[Entry] = json.loads(path.read_bytes())["files"]
        if isinstance(entries, list) and all(map(_is_sound, entries)):
            return entries
    except OSError as error:
        raise DeckgenError(f"Cannot read {path}: {error.strerror}. Give the {MANIFEST} of an earlier build.") from error
    except (ValueError, LookupError, TypeError, RecursionError):
        pass
    raise DeckgenError(f"{path} is not a manifest as deckgen writes them. Move it away, or use another folder.")


def printed_faces(entries: Iterable[Entry]) -> dict[tuple[str, str, str, str], str]:
    """By game, variant, id and side. A full build counts over a reprint beside it, which the next reprint replaces."""
    return {
        (entry["game"], entry["variant"], card["id"], card["side"]): card["face"]
        for entry in sorted(entries, key=lambda entry: (not entry["reprint"], entry["target"] == "home"))
        for card in entry["cards"]
    }


def _is_sound(entry: Entry) -> bool:
    words = [entry[key] for key in ("path", "game", "target", "role", "variant", "title", "how", "sha256")]
    words += [card[key] for card in entry["cards"] for key in ("id", "side", "face")]
    typed = isinstance(entry["reprint"], bool) and isinstance(entry["pages"], int | None)
    return typed and all(isinstance(word, str) for word in words) and bool(_SAFE_PATH.fullmatch(entry["path"]))
