"""Makes each picture of a game twice: on a background, and clear."""

import io
from collections.abc import Callable, Iterator
from functools import partial

from PIL import Image

from deckgen.jobs.outputs import Job, Output, folder_of
from deckgen.packaging.boxed import BoxedProduct
from deckgen.scene.colour import Colour
from deckgen.targets.context import Context
from deckgen.targets.pictures.box_view import box_view
from deckgen.targets.pictures.spreads import fan_view, table_view

_ROLE = "product-picture"
_VIEWS = {"cards": fan_view, "box": box_view, "table": table_view}

View = Callable[[Context, BoxedProduct], Image.Image | None]


def pictures_jobs(context: Context) -> Iterator[Job]:
    for boxed in context.project.boxed.values():
        if context.selection.has_all_of(boxed.key):
            for name, view in _VIEWS.items():
                yield Job(context.title(boxed, f"picture-{name}"), partial(_files, context, boxed, name, view))


def _files(context: Context, boxed: BoxedProduct, name: str, view: View) -> Iterator[Output]:
    if not (clear := view(context, boxed)):
        return
    on_ground = Image.alpha_composite(_ground(boxed.product.brand.colour, clear.size), clear).convert("RGB")
    title, how = context.title(boxed, f"picture-{name}"), context.say("how_picture")
    for suffix, image in (("", on_ground), ("-clear", clear)):
        image.save(content := io.BytesIO(), "PNG", compress_level=4)
        path = f"pictures/{folder_of(boxed.key)}-{name}{suffix}.png"
        yield Output(path, _ROLE, boxed.key, title=title, how=how, content=content.getvalue())


def _ground(colour: Colour, size: tuple[int, int]) -> Image.Image:
    """A pale tint of the colour, which deepens towards the corners."""
    middle, corners = (Image.new("RGBA", size, colour.tint(share)[:3]) for share in (0.93, 0.7))
    return Image.composite(corners, middle, Image.radial_gradient("L").resize(size, Image.Resampling.BICUBIC))
