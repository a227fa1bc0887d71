"""Writing one file without ever leaving half of it, and making names that are safe as file names."""

import hashlib
import os
import re
import shutil
from pathlib import Path

from deckgen.diagnostics import DeckgenError


def write_whole(path: Path, content: bytes, overwrite: bool) -> None:
    """Write beside the file, then rename over it. A link is followed and the file's mode is kept."""
    refuse_to_overwrite(path, overwrite)
    real = Path(os.path.realpath(path))
    if real.exists() and not real.is_file():
        raise DeckgenError(f"{path} is not a plain file. Give the name of a file to write.")
    draft = real.with_name(f".deckgen-{os.getpid()}.tmp")
    try:
        real.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(content)
            if real.exists():
                shutil.copymode(real, draft)
            draft.replace(real)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise cannot_write(path, error) from error


def refuse_to_overwrite(path: Path, allowed: bool) -> None:
    if not allowed and os.path.lexists(path):
        raise DeckgenError(f"{path} exists already. Choose another name, or pass --force to replace it.")


def cannot_write(path: Path, error: OSError) -> DeckgenError:
    return DeckgenError(
        f"Cannot write {path}: {error.strerror or error}. Nothing was changed; free some space or choose another place."
    )


def file_stem(name: str) -> str:
    """Lower-case ASCII that cannot leave its folder. A name that had to change gets a suffix that keeps it unique."""
    safe = re.sub(r"[^a-z0-9]+", "-", name.lower())[:48].strip("-")
    if safe == name:
        return safe
    return f"{safe}_{hashlib.sha256(name.encode(errors='replace')).hexdigest()[:8]}"
