"""Scenes as SVG at true size. Letters are outlines, so no font is needed; the words stay in a label."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import svgwrite
from svgwrite.container import Group as SvgGroup
from svgwrite.container import Use
from svgwrite.masking import ClipPath
from svgwrite.path import Path as SvgPath

from deckgen.diagnostics import printable
from deckgen.paper.export.reuse import repeated_symbols
from deckgen.scene.colour import WHITE
from deckgen.scene.items import IDENTITY, MM_PER_PT, Flaw, Group, Item, Page, Path, Symbol, Text
from deckgen.scene.paths import Box, Outline, rectangle
from deckgen.scene.typeface import Face

_COMMANDS = {"M": "M%.3f %.3f", "L": "L%.3f %.3f", "C": "C%.3f %.3f %.3f %.3f %.3f %.3f", "Z": "Z"}


def write_svg(page: Page, title: str) -> bytes:
    size = f"{page.width:g}", f"{page.height:g}"
    drawing = svgwrite.Drawing(size=tuple(f"{side}mm" for side in size), viewBox=f"0 0 {' '.join(size)}", debug=False)
    drawing.set_desc(title=printable(title))
    root = drawing.add(drawing.g(stroke_linejoin="round"))
    paper = Path(rectangle(Box(0, 0, page.width, page.height)), WHITE)
    _Writer(drawing, repeated_symbols(page.items)).draw([paper, *page.items], root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{drawing.tostring()}\n'.encode()


class _Writer:
    def __init__(self, drawing: Any, repeated: set[Symbol]) -> None:
        self.drawing, self.repeated = drawing, repeated
        self.ids: dict[object, str] = {}

    def draw(self, items: Iterable[Item], parent: Any) -> None:
        for item in items:
            if type(item) is Path:
                self._path(item, parent)
            elif type(item) is Text:
                self._text(item, parent)
            elif type(item) is Group:
                self._group(item, parent)
            elif type(item) is Symbol and item in self.repeated:
                if item not in self.ids:
                    self.draw(item.items, self._define(item, SvgGroup(factory=self.drawing)))
                parent.add(Use(f"#{self.ids[item]}", factory=self.drawing))
            elif type(item) is Symbol:
                self.draw(item.items, parent)
            elif type(item) is not Flaw:
                raise TypeError(f"SVG cannot show a {type(item).__name__}")

    def _define(self, key: object, element: Any) -> Any:
        element["id"] = self.ids[key] = f"d{len(self.ids)}"
        return self.drawing.defs.add(element)

    def _path(self, path: Path, parent: Any) -> None:
        if not path.outline:
            return
        element = parent.add(SvgPath(_data(path.outline), factory=self.drawing))
        element["fill"] = path.fill.hex if path.fill else "none"
        if path.stroke:
            element["stroke"], element["stroke-width"] = path.stroke.hex, f"{path.width:.3f}"
            if path.dash:
                element["stroke-dasharray"] = " ".join(f"{length:g}" for length in path.dash)
            if path.has_round_ends:
                element["stroke-linecap"] = "round"

    def _group(self, group: Group, parent: Any) -> None:
        is_plain = group.matrix == IDENTITY and not group.clip
        element = parent if is_plain else parent.add(SvgGroup(factory=self.drawing))
        if group.matrix != IDENTITY:
            element["transform"] = f"matrix({' '.join(f'{value:.7g}' for value in group.matrix)})"
        if group.clip:
            if group.clip not in self.ids:
                self._define(group.clip, ClipPath(factory=self.drawing)).add(
                    SvgPath(_data(group.clip), factory=self.drawing)
                )
            element["clip-path"] = f"url(#{self.ids[group.clip]})"
        self.draw(group.items, element)

    def _text(self, text: Text, parent: Any) -> None:
        element = parent.add(SvgGroup(factory=self.drawing))
        element["transform"] = f"translate({text.x:.3f} {text.y:.3f}) scale({text.size_pt * MM_PER_PT / 1000:.8f})"
        element["fill"], element["aria-label"], element["role"] = text.colour.hex, printable(text.words), "img"
        for face, number, x, y in text.glyphs:
            if data := _glyph_data(face, number):
                if (face, number) not in self.ids:
                    self._define((face, number), SvgPath(data, factory=self.drawing))
                use = element.add(Use(f"#{self.ids[face, number]}", factory=self.drawing))
                use.update({"x": f"{1000 * x:.0f}"} | ({"y": f"{1000 * y:.0f}"} if y else {}))


def _data(outline: Outline) -> str:
    return "".join([_COMMANDS[command] % points for command, points in outline])


@lru_cache(maxsize=2048)
def _glyph_data(face: Face, glyph: int) -> str:
    return "".join(command + " ".join(f"{value:.0f}" for value in points) for command, points in face.outline(glyph))
