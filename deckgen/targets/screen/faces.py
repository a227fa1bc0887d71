"""The site's pictures. Each is a file of its own, so that the page loads only those that it shows."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from deckgen.export.art_forms import SCREEN_PPI
from deckgen.export.svg import write_svg
from deckgen.jobs.outputs import Output
from deckgen.scene.colour import WHITE
from deckgen.scene.component import Component
from deckgen.scene.digest import digest
from deckgen.scene.geometry import lines_in
from deckgen.scene.items import Page, Path, Symbol, clipped

FOLDER = "screen"


class Faces:
    def __init__(self) -> None:
        self.pages: dict[str, Page] = {}  # by their addresses in the site

    def of(self, component: Component) -> Mapping[str, object]:
        """Describes a card or piece for the page, and notes its faces to be drawn."""
        front, back = (face and self._cut_out(component, face) for face in (component.front, component.back))
        about = {"id": component.id, "name": component.name, "words": _words(component.front)}
        return about | {"front": front, "back": back, "size": component.box.size}

    def of_page(self, page: Page) -> Mapping[str, object]:
        return self.of(Component("", "page", page.width, page.height, Symbol(page.items)))

    def _cut_out(self, component: Component, face: Symbol) -> str:
        cut = Symbol([Path(component.outline, WHITE), clipped([face], component.outline)])
        address = f"faces/{digest(cut)}.svg"  # so that no browser shows an earlier build's
        self.pages[address] = Page(component.width, component.height, (cut,))
        return address


def face_files(pages: Sequence[tuple[str, Page]], about: Output) -> Iterator[Output]:
    for address, page in pages:
        content = write_svg(page, about.title, SCREEN_PPI, paper=None)
        yield replace(about, path=f"{FOLDER}/{address}", role="screen-face", content=content)


def _words(face: Symbol) -> str:
    return " ".join(text.words for text, _ in lines_in([face]))
