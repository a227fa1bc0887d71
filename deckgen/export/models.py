"""Solids as files for a 3D printer or a cutter, all in mm."""

import math
import struct
from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, tostring

from deckgen.diagnostics import printable
from deckgen.export.meshes import mesh_of
from deckgen.export.svg import true_size_drawing
from deckgen.files.contents import Content
from deckgen.files.zips import write_zip
from deckgen.paper.sheets.rows import packed
from deckgen.scene.geometry import hull
from deckgen.scene.paths import Box, shifted
from deckgen.scene.solid import Batch, Solid
from deckgen.scene.svg_terms import path_data

_GAP = 4.0
_PACKAGE = "http://schemas.openxmlformats.org/package/2006"
_MODEL = "3D/3dmodel.model"
_TYPES = (
    f'<Types xmlns="{_PACKAGE}/content-types">'
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
    '<Default Extension="model" ContentType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml"/></Types>'
)
_RELATIONS = (
    f'<Relationships xmlns="{_PACKAGE}/relationships"><Relationship Target="/{_MODEL}" Id="model" '
    'Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/></Relationships>'
)


def write_stl(solid: Solid) -> bytes:
    vertices, triangles = mesh_of(solid)
    facets = []
    for a, b, c in ([vertices[index] for index in triangle] for triangle in triangles):
        (ux, uy, uz), (vx, vy, vz) = ([end - start for start, end in zip(a, other)] for other in (b, c))
        normal = uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx
        length = math.hypot(*normal) or 1
        facets.append(struct.pack("<12fH", *(part / length for part in normal), *a, *b, *c, 0))
    return struct.pack("<80sI", b"deckgen, in mm", len(facets)) + b"".join(facets)


def write_3mf(solids: Sequence[Solid], title: str, note: str) -> Content:
    """Writes an object for each shape and colour, and an item for each piece."""
    model = Element("model", unit="millimeter", xmlns="http://schemas.microsoft.com/3dmanufacturing/core/2015/02")
    for name, words in (("Title", title), ("Description", note)):
        SubElement(model, "metadata", name=name).text = printable(words)
    resources, build = SubElement(model, "resources"), SubElement(model, "build")
    materials, batches = SubElement(resources, "basematerials", id="1"), _batches(solids)
    colours = list(dict.fromkeys((batch.colour_name, batch.colour.hex) for _, batch in batches))
    for name, colour in colours:
        SubElement(materials, "base", name=printable(name), displaycolor=colour.upper())
    ids = []
    for number, (solid, batch) in enumerate(batches, 2):
        name, material = f"{solid.name}, {batch.colour_name}", colours.index((batch.colour_name, batch.colour.hex))
        attributes = {"id": str(number), "type": "model", "name": printable(name), "pid": "1", "pindex": str(material)}
        _add_mesh(SubElement(resources, "object", attributes), solid)
        ids += [number] * batch.pieces
    for number, box in zip(ids, _laid_out([solid for solid, batch in batches for _ in range(batch.pieces)])):
        SubElement(build, "item", objectid=str(number), transform=f"1 0 0 0 1 0 0 0 1 {box.x:.3f} {box.y:.3f} 0")
    parts = {"[Content_Types].xml": _TYPES, "_rels/.rels": _RELATIONS, _MODEL: tostring(model, "unicode")}
    return write_zip((name, f'<?xml version="1.0" encoding="UTF-8"?>\n{text}'.encode()) for name, text in parts.items())


def write_outlines(solids: Sequence[Solid], title: str) -> bytes:
    """Writes an SVG with a hairline round every piece, and nothing else that a cutter could take for a cut."""
    pieces = [(solid, batch) for solid, batch in _batches(solids) for _ in range(batch.pieces)]
    boxes = _laid_out([solid for solid, _ in pieces])
    width, height = (round(side + 2 * _GAP, 3) for side in hull(boxes).size)
    drawing = true_size_drawing(Box(0, 0, width, height), title)
    for (solid, batch), box in zip(pieces, boxes):
        outline = path_data(shifted(solid.outline, box.x, box.y))
        path = drawing.add(drawing.path(outline, fill="none", stroke="#ff0000", stroke_width=0.1))
        path.set_desc(title=printable(f"{solid.name}, {batch.colour_name}"))
    return str(drawing.tostring()).encode()


def _batches(solids: Sequence[Solid]) -> list[tuple[Solid, Batch]]:
    return [(solid, batch) for solid in solids for batch in solid.batches]


def _add_mesh(parent: Element, solid: Solid) -> None:
    vertices, triangles = mesh_of(solid)
    mesh = SubElement(parent, "mesh")
    points, faces = SubElement(mesh, "vertices"), SubElement(mesh, "triangles")
    for vertex in vertices:
        SubElement(points, "vertex", {axis: f"{value:.5f}" for axis, value in zip("xyz", vertex)})
    for triangle in triangles:
        SubElement(faces, "triangle", {f"v{n}": str(index) for n, index in enumerate(triangle, 1)})


def _laid_out(pieces: Sequence[Solid]) -> list[Box]:
    """Places the pieces in about a square."""
    area = sum((piece.width + _GAP) * (piece.height + _GAP) for piece in pieces)
    room = Box(_GAP, _GAP, max(math.sqrt(area), *(piece.width for piece in pieces)), math.inf)
    return [place.box for place in sorted(packed([(piece.width, piece.height) for piece in pieces], room, _GAP) or ())]
