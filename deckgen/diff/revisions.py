"""A spec as it was at a git revision, with the files that it names. The working tree and index are left alone."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from deckgen.diagnostics import DeckgenError, quoted
from deckgen.spec.named_files import ART_SUFFIXES, MARKDOWN_SUFFIXES
from deckgen.tables.table import TABLE_SUFFIXES

_SUFFIXES = (
    ".yaml",
    ".yml",
    ".json",
    ".ttf",
    ".otf",
    ".ttc",
    ".otc",
    *ART_SUFFIXES,
    *MARKDOWN_SUFFIXES,
    *TABLE_SUFFIXES,
)


@contextmanager
def at_revision(wanted: str, spec: Path) -> Iterator[Path]:
    """Gives a copy of the spec at a revision, or of REVISION:PATH with a path from the top of its repository."""
    revision, _, named = wanted.partition(":")
    top = _git(spec.absolute().parent, "rev-parse", "--show-toplevel")
    root = Path(os.fsdecode(top or b"").strip("\r\n")).resolve()
    if not top or revision.startswith("-") or not (tree := _git(root, "rev-parse", "--verify", f"{revision}^{{tree}}")):
        raise DeckgenError(f"{quoted(wanted)} is neither a file nor a git revision in the repository of {spec}.")
    inside = Path(named) if named else (spec.absolute().parent.resolve() / spec.name).relative_to(root)
    with tempfile.TemporaryDirectory() as scratch:
        index, copy = Path(scratch, "index"), Path(scratch, "tree")
        _git(root, "read-tree", tree.decode().strip(), index=index)
        names = os.fsdecode(_git(root, "ls-files", "-z", index=index) or b"").split("\0")
        needed = "\0".join(name for name in names if name.lower().endswith(_SUFFIXES) or Path(name) == inside)
        _git(root, "checkout-index", "-z", "--stdin", f"--prefix={copy.as_posix()}/", index=index, given=needed)
        if inside.is_absolute() or not (copy / inside).is_file():
            hint = f"If it had another name, write {revision}:PATH."
            raise DeckgenError(f"{revision} has no file {inside.as_posix()}. {hint}")
        (copy / ".git").touch()  # so that the copy has the root that the repository has
        yield copy / inside


def _git(folder: Path, *arguments: str, index: Path | None = None, given: str = "") -> bytes | None:
    """Runs git and gives its output, or None if it fails or there is no git."""
    environment = os.environ | ({"GIT_INDEX_FILE": str(index)} if index else {})
    try:
        done = subprocess.run(
            ["git", *arguments], cwd=folder, env=environment, input=os.fsencode(given), capture_output=True, check=False
        )
    except (OSError, ValueError):
        return None
    return None if done.returncode else done.stdout
