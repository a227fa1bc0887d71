"""Scenes as SVG at true size, needing no other file. Letters are outlines; the words stay in a label.

svgwrite makes the document, with its title and its glyphs, clips and images. The hundreds of marks that use those are
formatted here, since an element object for each would take four times as long.
"""

import base64
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from html import escape
from typing import Any

import svgwrite
from lxml import etree

from deckgen.diagnostics import printable
from deckgen.export.art_forms import PRINT_PPI, Sampling, survey
from deckgen.scene.colour import WHITE, Colour, Gradient
from deckgen.scene.geometry import onto
from deckgen.scene.items import IDENTITY, MM_PER_PT, Art, ArtUse, Flaw, Group, Item, Page, Path, Shadow, Symbol, Text
from deckgen.scene.lettering import as_one, letter_outlines
from deckgen.scene.paths import Box, Outline, rectangle
from deckgen.scene.svg_terms import paint_attributes, path_data, transform
from deckgen.scene.typeface import FontFace

_NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'


def true_size_drawing(page: Box, title: str) -> Any:
    view = " ".join(f"{length:g}" for length in page)
    drawing = svgwrite.Drawing(size=(f"{page.width:g}mm", f"{page.height:g}mm"), viewBox=view, debug=False)
    drawing.set_desc(title=printable(title))
    return drawing


def write_svg(page: Page, title: str, ppi: float = PRINT_PPI, paper: Colour | None = WHITE) -> bytes:
    whole = Box(0, 0, page.width, page.height)
    drawing = true_size_drawing(whole, title)
    writer = _Writer(drawing, page.items, ppi)
    marks = writer.marks([Path(rectangle(whole), paper), *page.items] if paper else page.items)
    body = f'<svg {_NAMESPACES}><defs>{"".join(writer.symbols)}</defs><g stroke-linejoin="round">{marks}</g></svg>'
    parser = etree.XMLParser(huge_tree=True)  # an image is one long attribute
    root = etree.fromstring(drawing.tostring(), parser)
    root.extend(etree.fromstring(body, parser))
    return bytes(etree.tostring(root, encoding="utf-8", xml_declaration=True))


class _Writer:
    def __init__(self, drawing: Any, items: Sequence[Item], ppi: float) -> None:
        self._drawing = drawing
        self._uses, self._art_forms = survey(items, ppi)
        self._ids: dict[object, str] = {}
        self.symbols: list[str] = []  # their definitions

    def marks(self, items: Iterable[Item]) -> str:
        marks = []
        for item in items:
            if type(item) is Path:
                has_gradient = (item.fill and item.fill.gradient) or (item.stroke and item.stroke.gradient)
                marks.append(self._shaded_path(item) if has_gradient else _path(item))
            elif type(item) is Group:
                marks.append(self._group(item))
            elif type(item) is Symbol:
                marks.append(self.marks(item.items) if self._uses[item] == 1 else self._reused(item))
            elif type(item) is Text:
                marks.append(self._text(item))
            elif type(item) is Art:
                marks.append(self._art(item))
            elif type(item) is Shadow:
                marks.append(self._shadow(item))
            elif type(item) not in (Flaw, ArtUse):
                raise TypeError(f"SVG cannot show a {type(item).__name__}")
        return "".join(marks)

    def _new_id(self, key: object) -> str:
        return self._ids.setdefault(key, f"d{len(self._ids)}")

    def _reused(self, symbol: Symbol) -> str:
        if symbol not in self._ids:
            self.symbols.append(f'<g id="{self._new_id(symbol)}">{self.marks(symbol.items)}</g>')
        return f'<use xlink:href="#{self._ids[symbol]}"/>'

    def _art(self, art: Art) -> str:
        if not (form := self._art_forms.get(art.source)):
            return ""
        if not isinstance(form, Sampling):
            return self._group(Group((form.symbol,), onto(form.box, art.box)))
        image = Box(0, 0, form.part[2] - form.part[0], form.part[3] - form.part[1])
        if form not in self._ids:
            from deckgen.export.images import as_file

            kind, data = as_file(form)
            url = f"data:{kind};base64,{base64.b64encode(data).decode()}"
            self._drawing.defs.add(self._drawing.image(url, size=image.size, id=self._new_id(form)))
        return f'<use transform="{transform(onto(image, form.place_in(art.box)))}" xlink:href="#{self._ids[form]}"/>'

    def _group(self, group: Group) -> str:
        attributes = f' clip-path="url(#{self._clip(group.clip)})"' if group.clip else ""
        if group.matrix != IDENTITY:
            attributes += f' transform="{transform(group.matrix)}"'
        if group.opacity < 1:
            attributes += f' opacity="{group.opacity:g}"'
        return f"<g{attributes}>{self.marks(group.items)}</g>" if attributes else self.marks(group.items)

    def _shaded_path(self, path: Path) -> str:
        sides = {"fill": path.fill, "stroke": path.stroke}
        gradients = {
            side: self._gradient(colour.gradient) for side, colour in sides.items() if colour and colour.gradient
        }
        return _path_element(path, paint_attributes(path) | gradients)

    def _gradient(self, gradient: Gradient) -> str:
        if gradient not in self._ids:
            placing = {"id": self._new_id(gradient), "gradientUnits": "userSpaceOnUse"}
            drawing = self._drawing
            element = (
                drawing.radialGradient((0, 0), 1, gradient.focus, **placing)
                if gradient.centre
                else drawing.linearGradient((0, 0), (1, 0), **placing)
            )
            element["gradientTransform"] = transform(gradient.matrix or IDENTITY)
            for stop in gradient.stops:
                element.add_stop_color(round(stop.share, 6), stop.colour.hex, stop.opacity)
            drawing.defs.add(element)
        return f"url(#{self._ids[gradient]})"

    def _shadow(self, shadow: Shadow) -> str:
        if (key := shadow._replace(items=())) not in self._ids:
            x, y, width, height = (round(side, 3) for side in shadow.box)
            effect = self._drawing.filter((x, y), (width, height), id=self._new_id(key), filterUnits="userSpaceOnUse")
            effect["color-interpolation-filters"] = "sRGB"
            effect.feFlood(flood_color=shadow.colour.hex, flood_opacity=shadow.opacity, result="ink")
            effect.feComposite("ink", in2="SourceAlpha", operator="in", result="shape")
            if shadow.blur:
                effect.feGaussianBlur("shape", stdDeviation=shadow.deviation)
            self._drawing.defs.add(effect)
        unlabelled = re.sub(r' aria-label="[^"]*"', "", self.marks(shadow.items))
        return f'<g aria-hidden="true" filter="url(#{self._ids[key]})">{unlabelled}</g>'

    def _clip(self, outline: Outline) -> str:
        if not (name := self._ids.get(outline)):
            clip = self._drawing.defs.add(self._drawing.clipPath(id=(name := self._new_id(outline))))
            clip.add(self._drawing.path(path_data(outline)))
        return name

    def _text(self, text: Text) -> str:
        label = escape(printable(text.words))
        if text.colour.gradient:  # which would start again at each glyph that is placed by reference
            letters = self._shaded_path(Path(as_one(letter_outlines([text])), text.colour))
            return f'<g aria-label="{label}" role="img">{letters}</g>'
        glyphs = []
        for face, number, x, y in text.glyphs:
            if data := _glyph_data(face, number):
                if (face, number) not in self._ids:
                    self._drawing.defs.add(self._drawing.path(data, id=self._new_id((face, number))))
                rise = f' y="{1000 * y:.0f}"' if y else ""
                glyphs.append(f'<use x="{1000 * x:.0f}"{rise} xlink:href="#{self._ids[face, number]}"/>')
        place = f"translate({text.x:.3f} {text.y:.3f}) scale({text.size_pt * MM_PER_PT / 1000:.8f})"
        return f'<g aria-label="{label}" fill="{text.colour.hex}" role="img" transform="{place}">{"".join(glyphs)}</g>'


@lru_cache(maxsize=4096)
def _path(path: Path) -> str:
    return _path_element(path, paint_attributes(path))


def _path_element(path: Path, attributes: dict[str, str]) -> str:
    paint = "".join([f' {name}="{value}"' for name, value in attributes.items()])
    return f'<path d="{path_data(path.outline)}"{paint}/>' if path.outline else ""


@lru_cache(maxsize=2048)
def _glyph_data(face: FontFace, glyph: int) -> str:
    return "".join(command + " ".join(f"{value:.0f}" for value in points) for command, points in face.outline(glyph))
