"""The fonts, tables and art files that a spec names. A path counts from the folder of the file that holds it."""

import os
import re
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from deckgen.diagnostics import KeyPath
from deckgen.files.roots import HOW_TO_WIDEN, is_in_project, outside_message
from deckgen.spec.blame import Blame
from deckgen.spec.schema.json_schema import Schema, walk
from deckgen.spec.yaml.tree import Node, Plain
from deckgen.tables.grid import TableSource

ART_SUFFIXES = (".png", ".jpg", ".jpeg", ".svg")
MARKDOWN_SUFFIXES = (".md", ".markdown", ".txt")
HOW_TO_NAME_A_PICTURE = (
    "Name a file that ends in .png, .jpg or .svg, one of the spec's `pictures`, "
    'or one that comes with deckgen, such as "star". The manual lists those in docs/art.md.'
)
_WITH_SYMBOL = re.compile(r"(.*\.svg)#([^#/\\]+)", re.IGNORECASE)


class NamedFile(NamedTuple):
    kind: str  # "font", "art", "table", or "template" for a path with {columns} in it
    name: str  # its path from the folder of the spec that was loaded
    at: KeyPath
    sheet: str = ""


def file_kind(text: str, schema: Schema) -> str | None:
    """What sort of file the text names, under a key with that schema."""
    if "x-picture-template" in schema and is_path(text):
        return "template"
    is_art = schema.get("x-refers") in ("picture", "shape") and is_art_file(text)
    return "art" if is_art else schema.get("x-file")


def file_named(node: Node, name: str) -> Path:
    """The file that a value names. It is refused if it lies outside the project."""
    path = on_disk(node.source.path.parent, portable_path(name).as_posix())
    if not is_in_project(path, node.source.path):
        raise node.refusal(outside_message(name, node.source.path), HOW_TO_WIDEN, "file")
    return path


def file_and_symbol(name: str) -> tuple[str, str]:
    """Parts `icons.svg#sword` into the file, and the id of what is drawn from it. Most names have no id."""
    found = _WITH_SYMBOL.fullmatch(name) if "#" in name else None
    return (found[1], found[2]) if found else (name, "")


def is_art_file(name: str) -> bool:
    return file_and_symbol(name.strip())[0].lower().endswith(ART_SUFFIXES)


def is_path(picture: str) -> bool:
    """Whether it is a path, and not the name of a picture or a column that holds either."""
    return is_art_file(picture) or bool(re.search(r"[/\\]", picture))


def portable_path(path: str) -> Path:
    return Path(path.replace("\\", "/"))


def on_disk(folder: Path, name: str) -> Path:
    """Finds a file by its name. One that comes from a Mac may have its accents apart from its letters."""
    with suppress(OSError, ValueError):
        if not folder.exists():  # as for a spec that is about to be written, whose paths lead out of it
            return Path(os.path.normpath(folder / name))
        if not (folder / name).exists() and (apart := folder / unicodedata.normalize("NFD", name)).exists():
            return apart
    return folder / name


def name_from(folder: Path, path: Path) -> str:
    return (path.relative_to(folder) if path.is_relative_to(folder) else path.absolute()).as_posix()


def settle_files(written: Plain, schema: Schema, blame: Blame, folder: Path) -> tuple[NamedFile, ...]:
    """Rewrites each path to count from that one folder. A name from `pictures` stays a name, whatever its ending."""
    pictures = written.get("pictures")
    files = []
    for at, value, declared in walk(written, schema):
        if "x-table" in declared and isinstance(value, list):
            if isinstance(source := blame.node(at)[1].source, TableSource):
                files.append(NamedFile("table", name_from(folder, source.path), at, source.sheet))
        elif isinstance(value, str) and value and (kind := file_kind(value, declared)):
            if "x-file" not in declared and isinstance(pictures, dict) and value.lower() in pictures:
                replace_at(written, at, value.lower())
            else:
                name = name_from(folder, blame.node(at)[1].source.path.parent / portable_path(value))
                replace_at(written, at, name)
                files.append(NamedFile(kind, name, at))
    return tuple(files)


def replace_at(written: Any, at: KeyPath, value: object) -> None:
    for step in at[:-1]:
        written = written[step]
    written[at[-1]] = value
