"""A game's outermost box, standing, seen from a little above and to its right."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageEnhance, ImageFilter

from deckgen.export.raster import page_images
from deckgen.packaging.boxed import BoxedProduct
from deckgen.scene.box_splits import largest_in
from deckgen.scene.geometry import Point, hull, moved, onto
from deckgen.scene.items import Page, Symbol, half_turned, placed
from deckgen.scene.paths import Box, around
from deckgen.targets.context import Context
from deckgen.targets.pictures.spreads import PIXELS

_YAW, _PITCH = math.radians(27), math.radians(14)
_DISTANCE = 4  # times its longest side
_FINER = 2  # it is drawn so many times too large, to smooth its edges
_BRIGHTNESS = (1, 0.72, 1.12)  # of the front, the right side and the top


class _Faces(NamedTuple):
    art: Symbol
    places: tuple[Box, Box, Box]  # of the front, the right side and the top, on the art
    is_top_turned: bool


def box_view(context: Context, boxed: BoxedProduct) -> Image.Image | None:
    if not (faces := _faces(context, boxed)):
        return None
    width, height = faces.places[0].size
    depth = faces.places[1].width
    longest = max(width, height, depth)

    def seen(across: int, down: int, back: int) -> Point:
        x, y, z = (across - 0.5) * width, (down - 0.5) * height, (back - 0.5) * depth
        x, z = x * math.cos(_YAW) + z * math.sin(_YAW), z * math.cos(_YAW) - x * math.sin(_YAW)
        y, z = y * math.cos(_PITCH) - z * math.sin(_PITCH), z * math.cos(_PITCH) + y * math.sin(_PITCH)
        nearness = _DISTANCE * longest / (_DISTANCE * longest + z)
        return x * nearness, y * nearness

    square = (0, 0), (1, 0), (1, 1), (0, 1)
    front = [seen(a, b, 0) for a, b in square]
    right = [seen(1, b, a) for a, b in square]
    top = [seen(a, 0, 1 - b) for a, b in square]
    floor = [seen(a, 1, b) for a, b in square]
    canvas = Box(0, 0, *(_FINER * side for side in PIXELS))
    whole = hull(around(*point, 0) for point in (*front, *right, *top))
    to_canvas = onto(whole, largest_in(canvas.inset(0.09 * canvas.height), whole))
    picture = _shadow([moved(point, to_canvas) for point in floor], canvas)
    for number, corners in enumerate((front, right, top)):
        face = _face(context, faces, number, 0.8 * canvas.height / longest)
        picture.alpha_composite(_in_perspective(face, [moved(point, to_canvas) for point in corners], picture.size))
    return picture.resize(PIXELS, Image.Resampling.LANCZOS)


def _faces(context: Context, boxed: BoxedProduct) -> _Faces | None:
    contents = boxed.contents
    if contents.has_outer_box:
        box = boxed.outer_box(context.paper.booklet_page)
        lid = box.base.lid
        return _Faces(box.part.components[0].front, (lid.face, lid.walls[90], lid.walls[0]), is_top_turned=False)
    if not contents.shares:
        return None
    net = contents.tuck
    return _Faces(contents.kit[-1].components[0].front, (net.front, net.second_side, net.lids[0]), is_top_turned=True)


def _face(context: Context, faces: _Faces, number: int, per_mm: float) -> Image.Image:
    place = faces.places[number]
    art = half_turned([faces.art], *place.centre) if number == 2 and faces.is_top_turned else faces.art
    page = Page(*place.size, (placed([art], -place.x, -place.y),))
    (image,) = page_images(context.pdf([page], ""), (math.ceil(place.width * per_mm), math.ceil(place.height * per_mm)))
    return ImageEnhance.Brightness(image).enhance(_BRIGHTNESS[number])


def _in_perspective(image: Image.Image, corners: Sequence[Point], size: tuple[int, int]) -> Image.Image:
    """Stretches an image so that its corners, clockwise from the top left, lie at those points."""
    own = (0.5, 0.5), (image.width - 0.5, 0.5), (image.width - 0.5, image.height - 0.5), (0.5, image.height - 0.5)
    equations = [
        row
        for (x, y), (u, v) in zip(corners, own)
        for row in ([x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y])
    ]
    terms = np.linalg.solve(equations, np.ravel(own)).round(12).tolist()
    return image.convert("RGBA").transform(size, Image.Transform.PERSPECTIVE, terms, Image.Resampling.BILINEAR)


def _shadow(floor: Sequence[Point], canvas: Box) -> Image.Image:
    size = round(canvas.width), round(canvas.height)
    darkness = Image.new("L", size)
    ImageDraw.Draw(darkness).polygon(list(floor), fill=170, outline=170, width=1)
    ImageDraw.Draw(darkness).line([*floor, floor[0]], fill=170, width=size[1] // 60, joint="curve")
    shadow = Image.new("RGBA", size)
    shadow.putalpha(darkness.filter(ImageFilter.GaussianBlur(size[1] / 70)))
    return shadow
