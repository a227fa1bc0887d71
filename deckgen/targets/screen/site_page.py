"""Puts the site's code, styles and facts into one page.

A browser loads no module from a file, so each goes into the page's import map, under a name that others import it by.
"""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from pathlib import Path
from urllib.parse import quote

from deckgen.diagnostics import printable

_PACKAGE = Path(__file__).resolve().parents[2]
_WEB = _PACKAGE / "web"
_OWN_FILES = (_WEB / "screen" / "app.js", *(_WEB / "screen" / name for name in ("screen.css", "table/table.css")))
_IMPORT = re.compile(r'^((?:import .*|\}) from )"(.+)";$', re.MULTILINE)
# No request can leave the page, but for its own pictures.
_POLICY = "default-src 'none'; img-src 'self' file: data:; style-src 'unsafe-inline'; script-src 'unsafe-inline' data:"


def module_name(file: Path) -> str:
    return file.resolve().relative_to(_PACKAGE).as_posix()


def site_page(title: str, language: str, facts: Mapping[str, object], games_files: Sequence[Path]) -> bytes:
    files = [*_OWN_FILES, *games_files]
    styles = "".join(file.read_text("utf-8") for file in files if file.suffix == ".css")
    modules = _linked(file for file in files if file.suffix == ".js")
    return (
        f'<!doctype html>\n<html lang="{escape(language.replace("_", "-"))}">\n<meta charset="utf-8">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
        '<meta name="viewport" content="width=device-width,initial-scale=1">\n<link rel="icon" href="data:,">\n'
        f"<title>{escape(printable(title))}</title>\n<style>\n{styles}</style>\n"
        f'<script type="importmap">{_json({"imports": modules})}</script>\n'
        f'<script type="application/json" id="site">{_json(facts)}</script>\n'
        f'<script type="module">import "{module_name(_OWN_FILES[0])}";</script>\n'
    ).encode()


def _linked(entries: Iterable[Path]) -> dict[str, str]:
    """Gives the address of each of those modules, and of all that they import, by its name."""
    addresses = {}
    waiting = list(entries)
    while waiting:
        file = waiting.pop()
        if module_name(file) not in addresses:
            source = file.read_text("utf-8")
            for start, path in _IMPORT.findall(source):
                waiting.append(_WEB / path[1:] if path.startswith("/") else file.parent / path)
                source = source.replace(f'{start}"{path}";', f'{start}"{module_name(waiting[-1])}";')
            addresses[module_name(file)] = "data:text/javascript;charset=utf-8," + quote(source, safe=" (){}[]=,;:/*")
    return addresses


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")
