"""The images and documents that saved objects name by their addresses."""

from dataclasses import replace

from deckgen.export.raster import clear_png, png_pages
from deckgen.files.contents import Content
from deckgen.files.destination import sha256
from deckgen.jobs.outputs import Output
from deckgen.scene.items import Page
from deckgen.targets.context import Context

TARGET = "tabletop-simulator"
DPI, MAX_PIXELS = 300, 4096


class Assets:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.files: list[Output] = []

    def image(self, about: Output, page: Page, dpi: float, is_cut_out: bool = False) -> str:
        pdf = self.context.pdf([page], about.title)
        return self.address(about, clear_png(pdf, dpi) if is_cut_out else next(png_pages(pdf, dpi)), "png")

    def address(self, about: Output, content: Content, suffix: str) -> str:
        """Adds a file. The game caches by address, so the checksum goes on the end of `about`'s path."""
        path = f"{about.path}-{sha256(content)[:8]}.{suffix}"
        self.files.append(replace(about, path=path, content=content))
        if not (base := self.context.options.image_base):
            return (self.context.destination / path).as_uri()
        return base + ("" if base.endswith(("/", "\\")) else "/") + path.removeprefix(f"{TARGET}/")
