"""Pieces and the booklet as the game's objects, and where all objects lie on the table."""

import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from deckgen.files.names import file_stem
from deckgen.jobs.outputs import Output, folder_of
from deckgen.packaging.boxed import BoxedProduct
from deckgen.paper.sheets.rows import packed
from deckgen.product.product import BOOKLET
from deckgen.scene.colour import WHITE
from deckgen.scene.component import Component
from deckgen.scene.geometry import hull
from deckgen.scene.items import MM_PER_INCH, Page, Path, Symbol, clipped, placed
from deckgen.scene.paths import Box
from deckgen.scene.pieces import PieceSet
from deckgen.targets.tabletop.assets import DPI, MAX_PIXELS, TARGET, Assets

Json = dict[str, Any]

_MM_A_UNIT = 29  # a poker card is about 2.2 units wide
_TILE_SIDE, _TOKEN_SIDE, _BOOKLET_HEIGHT = 2, 3.6, 5  # in units at a scale of 1; a token's is that of an equal square
_TILE_TYPES = {"rect": 0, "hexagon": 1, "circle": 2, "rounded": 3}
_BAG = Box(0, 0, 60, 60)
_TABLE_WIDTH, _APART = 1500, 20


class Thing(NamedTuple):
    state: Json
    box: Box  # the room that it takes, in mm


def state(kind: str, name: str, scale: float, is_face_down: bool = False) -> Json:
    place = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180 if is_face_down else 0}
    size = {"scaleX": round(scale, 3), "scaleY": 1, "scaleZ": round(scale, 3)}
    return {"Name": kind, "Nickname": name, "Transform": place | size}


def laid_out(things: Sequence[Thing]) -> list[Json]:
    """Puts them in rows about the middle of the table, the largest furthest away."""
    places = packed([thing.box.size for thing in things], Box(0, 0, _TABLE_WIDTH, math.inf), _APART) or []
    middle_x, middle_y = hull(place.box for place in places).centre if places else (0, 0)
    states = []
    for number, _, box in sorted(places):
        x, y = box.centre
        place = {"posX": round((x - middle_x) / _MM_A_UNIT, 2), "posZ": round((middle_y - y) / _MM_A_UNIT, 2)}
        states.append(things[number].state | {"Transform": things[number].state["Transform"] | place})
    return states


def piece_things(pieces: PieceSet, boxed: BoxedProduct, assets: Assets) -> Iterator[Thing]:
    """Tokens that are alike share a bag, as do all the tiles of a set. Anything else lies by itself."""
    if pieces.kind == "sheet":
        return
    name = pieces.title or assets.context.say.of_role("part", pieces.role)
    title = assets.context.titled(boxed, name)
    urls: dict[Symbol, str] = {}
    groups: dict[object, list[Json]] = {}
    for piece in pieces.components:
        for face in filter(None, (piece.front, piece.back if pieces.shape in _TILE_TYPES else None)):
            if face not in urls:
                parts = (
                    folder_of(boxed.key),
                    file_stem(piece.kind) if pieces.title else pieces.role,
                    file_stem(piece.id),
                )
                path = f"{TARGET}/{'-'.join(parts)}{'' if face is piece.front else '-back'}"
                about = Output(path, pieces.role, boxed.key, title=title)
                urls[face] = _image(about, piece, face, pieces, assets)
        group = {"token": piece.front, "tile": name}.get(pieces.kind, piece.id)
        groups.setdefault(group, []).extend([_piece(piece, pieces, piece.name or name, urls)] * piece.count)
    for held in groups.values():
        if len(held) == 1:
            yield Thing(held[0], pieces.components[0].box)
        else:
            called = held[0]["Nickname"] if pieces.kind == "token" else name
            bag = state("Bag", called if called == name else f"{name}: {called}", 0.7)
            bag["Transform"]["scaleY"] = 0.7
            yield Thing(bag | {"ContainedObjects": held}, _BAG)


def booklet(boxed: BoxedProduct, assets: Assets) -> Thing:
    context = assets.context
    pages, title = boxed.booklet(context.paper.booklet_page), context.title(boxed, BOOKLET)
    about = Output(f"{TARGET}/{folder_of(boxed.key)}-{BOOKLET}", BOOKLET, boxed.key, title=title, pages=len(pages))
    url = assets.address(about, context.pdf(pages, title), "pdf")
    document = {"CustomPDF": {"PDFUrl": url, "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}}
    scale = pages[0].height / _MM_A_UNIT / _BOOKLET_HEIGHT
    return Thing(state("Custom_PDF", title, scale) | document, Box(0, 0, *pages[0][:2]))


def _image(about: Output, piece: Component, face: Symbol, pieces: PieceSet, assets: Assets) -> str:
    page = Page(piece.width, piece.height, (face,))
    if pieces.shape == "hexagon":  # the game's has its corners at the sides of a square picture
        side = piece.height
        page = Page(side, side, (placed([face], side, (side - piece.width) / 2, turn=90),))
    elif pieces.shape not in _TILE_TYPES:  # which the game cuts out where its picture is clear
        page = page._replace(items=(Path(piece.outline, WHITE), clipped([face], piece.outline)))
    dpi = min(DPI, MAX_PIXELS * MM_PER_INCH / max(page.width, page.height))
    return assets.image(about, page, dpi, is_cut_out=pieces.shape not in _TILE_TYPES)


def _piece(piece: Component, pieces: PieceSet, name: str, urls: dict[Symbol, str]) -> Json:
    front = urls[piece.front]
    form = {"Thickness": 0.1, "Stackable": pieces.kind == "token" and pieces.copies > 1}
    if pieces.shape in _TILE_TYPES:
        side = piece.height if pieces.shape == "hexagon" else min(piece.box.size)
        thing = state("Custom_Tile", name, side / _MM_A_UNIT / _TILE_SIDE)
        thing["Transform"]["rotY"] = 90 if pieces.shape == "hexagon" else 180
        tile = form | {"Type": _TILE_TYPES["rounded" if piece.corner else pieces.shape], "Stretch": True}
        image = {"ImageSecondaryURL": urls[piece.back or piece.front], "CustomTile": tile}
    else:
        thing = state("Custom_Token", name, math.sqrt(piece.width * piece.height) / _MM_A_UNIT / _TOKEN_SIDE)
        image = {"CustomToken": form | {"MergeDistancePixels": 5}}
    return thing | {"GMNotes": piece.id, "Locked": pieces.kind == "board", "CustomImage": {"ImageURL": front, **image}}
