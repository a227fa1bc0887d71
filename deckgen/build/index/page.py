"""`index.html`: what to do first, and pictures of what is in the folder, with which file to print and how."""

import base64
from collections.abc import Callable, Sequence
from html import escape
from pathlib import PurePosixPath

from deckgen.build.index.routes import Point, Route
from deckgen.diagnostics import printable
from deckgen.export.raster import thumbnail
from deckgen.files.contents import Content
from deckgen.i18n.wording import Wording
from deckgen.jobs.manifest import Entry

Pictures = Callable[[str], bytes | None]  # of a PDF, by its path

INDEX = "index.html"
_NAMED_TARGETS = ("tonight", "home", "press", "blocks", "print-and-play", "pictures", "screen")
_PICTURE_PIXELS = 240
_STYLE = """
body{font:16px/1.45 system-ui,sans-serif;margin:0;background:#f4f1ea;color:#1d2b53}
header{background:#1d2b53;color:#fff}header,main{padding:1.2rem max(1rem,50% - 36rem)}
h1{margin:0;color:#ffc72c}h2{margin:1.6rem 0 .7rem}h3{margin:0;font-size:1rem}p{margin:.35rem 0}
.files{display:grid;gap:1rem;grid-template-columns:repeat(auto-fill,minmax(min(21rem,100%),1fr))}
article{display:flex;gap:1rem;background:#fff;border-radius:.6rem;padding:.9rem;font-size:.88rem;overflow-wrap:anywhere}
img{width:7.5rem;max-height:11rem;object-fit:contain;align-self:flex-start;box-shadow:0 1px 4px #0005}
a{color:#0b6e75;font-weight:600}details a{display:block;font-weight:400}summary{cursor:pointer}
.routes{display:grid;gap:1rem;grid-template-columns:repeat(auto-fit,minmax(min(19rem,100%),1fr));align-items:start}
section{background:#fff;border-radius:.6rem;border-top:.4rem solid #ffc72c;padding:1rem;overflow-wrap:anywhere}
section h3{font-size:1.35rem}ol{padding-left:1.3rem;margin:.5rem 0 0}ol>li{margin:.6rem 0}code{white-space:nowrap}
ul{padding-left:1rem;font-size:.9rem}ul li{margin:.25rem 0}a+span{display:block}
.warning{background:#b3122d;color:#fff;font-weight:600;padding:.5rem .9rem;border-radius:.6rem;margin-bottom:.8rem}
.warning+.files img{filter:grayscale(1);opacity:.5}
"""


def index_page(
    entries: Sequence[Entry], routes: Sequence[Route], title: str, say: Wording, pictures: Pictures
) -> bytes:
    sections: dict[tuple[str, bool], dict[str, list[Entry]]] = {}
    for entry in entries:
        heading = say.of_role("index", entry["target"]) if entry["target"] in _NAMED_TARGETS else entry["target"]
        heading = say("index_reprint", target=heading) if entry["reprint"] else heading
        heading = say("index_stale", target=heading) if entry.get("stale") else heading
        sections.setdefault((heading, bool(entry.get("stale"))), {}).setdefault(entry["title"], []).append(entry)
    ways = "".join(_route(route, say) for route in routes)
    body = f'<h2>{_text(say("index_question"))}</h2>\n<div class="routes">\n{ways}</div>\n'
    for (heading, is_stale), groups in sections.items():
        in_order = sorted(groups.values(), key=lambda files: files[0]["role"] != "calibration")
        articles = "".join(_article(files, say, pictures) for files in in_order)
        warning = f'<p class="warning">{_text(say("index_stale_note"))}</p>\n' if is_stale else ""
        body += f'<h2>{_text(heading)}</h2>\n{warning}<div class="files">\n{articles}</div>\n'
    return (
        f'<!doctype html>\n<html lang="{_text(say.language.replace("_", "-"))}">\n'
        '<meta charset="utf-8">\n<meta name="viewport" content="width=device-width,initial-scale=1">\n'
        f"<title>{_text(title)}</title>\n<style>{_STYLE}</style>\n"
        f"<header><h1>{_text(title)}</h1><p>{_text(say('index_note'))}</p></header>\n<main>\n{body}</main>\n"
    ).encode()


def index_picture(pdf: Content) -> bytes | None:
    return thumbnail(pdf, _PICTURE_PIXELS)


def _route(route: Route, say: Wording) -> str:
    steps = "".join(f"<li>{_text(step.words)}{_points(step.points)}</li>" for step in route.steps)
    reason = say("index_outdated" if route.is_outdated else "index_not_built")
    absent = f"<p>{_text(reason)} <code>--target {route.name}</code></p>"
    heading = _text(say(f"index_route_{route.name}"))
    return f'<section id="{route.name}"><h3>{heading}</h3>{f"<ol>{steps}</ol>" if steps else absent}</section>\n'


def _points(points: Sequence[Point]) -> str:
    def link(file: Entry | None) -> str:
        return f'<a href="{_text(file["path"])}">{_text(file["title"])}</a> ' if file else ""

    listed = "".join(f"<li>{link(point.file)}<span>{_text(point.words)}</span></li>" for point in points)
    return f"<ul>{listed}</ul>" if listed else ""


def _article(files: Sequence[Entry], say: Wording, pictures: Pictures) -> str:
    first, links = files[0], ""
    by_type: dict[str, list[Entry]] = {}
    for entry in files:
        by_type.setdefault(PurePosixPath(entry["path"]).suffix[1:].upper(), []).append(entry)
    for kind, group in by_type.items():
        anchors = "".join(f'<a href="{_text(e["path"])}">{_text(PurePosixPath(e["path"]).name)}</a>' for e in group)
        if len(group) > 1:
            summary = _text(say("index_files", count=len(group), kind=kind))
            links += f"<details><summary>{summary}</summary>{anchors}</details>"
        else:
            pages = _text(say("index_pages", count=group[0]["pages"])) if group[0]["pages"] else ""
            links += f"<p>{anchors} {pages}</p>"
    source = first["path"] if first["path"].endswith((".svg", ".png")) else ""
    if first["path"].endswith(".pdf") and (jpeg := pictures(first["path"])):
        source = "data:image/jpeg;base64," + base64.b64encode(jpeg).decode()
    picture = f'<img alt="" src="{_text(source)}">' if source else ""
    words = f"<h3>{_text(first['title'])}</h3><p>{_text(first['how'])}</p>"
    return f"<article>{picture}<div>{words}{links}</div></article>\n"


def _text(words: str) -> str:
    return escape(printable(" ".join(words.split())))
