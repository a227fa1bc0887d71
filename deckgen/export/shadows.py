"""Shadows for a PDF, which cannot blur: a sharp one is paths, and a soft one is pixels."""

import math
from functools import lru_cache

from PIL import ImageChops, ImageFilter

from deckgen.artwork.silhouettes import silhouette
from deckgen.export.art_forms import PRINT_PPI
from deckgen.export.images import EncodedImage, lossless
from deckgen.export.pdf.writer import write_pdf
from deckgen.export.raster import page_images
from deckgen.scene.appearances import appearances
from deckgen.scene.colour import BLACK
from deckgen.scene.items import MM_PER_INCH, Group, Page, Shadow, placed


def as_paths(shadow: Shadow) -> Group | None:
    """Draws it, if it is sharp and needs no pixels."""
    if shadow.blur or appearances(shapes := silhouette(shadow.items, shadow.colour)):
        return None
    return Group(shapes, opacity=shadow.opacity)


@lru_cache(maxsize=512)  # each target prints the same shadows
def darkness(shadow: Shadow) -> EncodedImage:
    """Its opacity at each place in its box."""
    box = shadow.box
    per_mm = PRINT_PPI / MM_PER_INCH * (1 if shadow.blur else 2)
    size = math.ceil(box.width * per_mm), math.ceil(box.height * per_mm)
    page = Page(*box.size, (placed(silhouette(shadow.items, BLACK), -box.x, -box.y),))
    (drawn,) = page_images(write_pdf([page], "", None), size)
    alpha = ImageChops.invert(drawn.getchannel(0)).filter(ImageFilter.GaussianBlur(shadow.deviation * per_mm))
    return lossless(alpha.point([round(level * shadow.opacity) for level in range(256)]))
