"""One PDF file. reportlab keeps its objects, bookmarks and index.

Pages and forms are compressed as they are added, and given to it ready-made: it would take longer to format their
dictionaries than we take to draw them.
"""

import hashlib
import io
import re
import zlib
from collections.abc import Sequence
from datetime import datetime
from functools import cache
from types import SimpleNamespace
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.pdfdoc import BasicFonts, PDFInfo, PDFObject, PDFString
from reportlab.pdfgen.canvas import Canvas

from deckgen.diagnostics import printable
from deckgen.scene.colour import Colour
from deckgen.scene.items import MM_PER_PT
from deckgen.scene.paths import Box

PT = 1 / MM_PER_PT
OVERPRINT = "/Overprint"  # a graphics state, in a document for a press
_OVERPRINTING = "<< /Type /ExtGState /OP true /op true /OPM 1 >>"
_FORM = "/Type /XObject /Subtype /Form"
_ANYWHERE = "/BBox [-8000 -8000 8000 8000]"
_NAMED = re.compile(r"(/\w+) (?:Do|gs|CS|scn|SCN|sh)")
_COMPRESSION = 4  # past this, zlib takes half as long again to save a twentieth


class _ReadyMade(PDFObject):
    def __init__(self, content: bytes) -> None:
        self.content = content

    def format(self, document: object) -> bytes:
        """Gives its bytes. It is asked once, and then lets go, so that a large file is not held twice."""
        return bytes(vars(self).pop("content"))


class _Information(PDFInfo):
    def __init__(self, entries: dict[str, str]) -> None:
        self.entries = entries

    def format(self, document: object) -> bytes:
        return f"<< {' '.join(f'/{key} {value}' for key, value in self.entries.items())} >>".encode()


class Document:
    def __init__(self, title: str, date: datetime | None, language: str, is_for_press: bool) -> None:
        rl_config.useA85 = 0  # it would add a quarter to the size of fonts
        self._canvas = Canvas(io.BytesIO(), invariant=1, initialFontName=_initial_font())  # type: ignore[arg-type]
        self.objects: Any = self._canvas._doc  # type: ignore[attr-defined]
        program = text_string("deckgen")
        self.information = {"Title": text_string(printable(title)), "Creator": program, "Producer": program}
        if date:
            when = text_string(f"D:{date.year:04}{date:%m%d%H%M%S}+00'00'")
            self.information |= {"CreationDate": when, "ModDate": when}
        self.information["Trapped"] = "/False"
        self.objects.info = _Information(self.information)
        self.fingerprint = hashlib.sha256(repr([self.information, language]).encode())
        if language:
            self._canvas.setCatalogEntry("Lang", PDFString(language))
        if not is_for_press:
            self._canvas.setViewerPreference("PrintScaling", "None")
        self._page_tree = self._reference(self.objects.Pages)
        self._fonts = f"/Font {self._reference(self.objects.idToObject[BasicFonts])}"
        self._shared: dict[str, str] = {}  # references, by what they refer to
        self._named = {OVERPRINT: ("ExtGState", _OVERPRINTING)}  # each resource's kind and value
        self._names: dict[str, str] = {}  # by value
        self._blending_space = "/DeviceCMYK" if is_for_press else "/DeviceRGB"
        self._page_group = ""

    def add_page(self, code: str, boxes: str, bookmarks: Sequence[str]) -> None:
        for index, bookmark in enumerate(bookmarks):
            self._canvas.bookmarkPage(key := f"{self.objects.pageCounter}-{index}")
            self._canvas.addOutlineEntry(printable(bookmark), key)
        entries = f"/Parent {self._page_tree} {boxes}{self._page_group} {self._resources(code)}"
        entries += f" /Contents {self._drawing('', code)}"
        self.objects.addPage(_ReadyMade(f"<< /Type /Page {entries} >>".encode()))

    def add_form(self, code: str) -> str:
        """Adds a form, and gives the operator that draws it, as `add_image` does."""
        return self.placed(self._form(_ANYWHERE, code))

    def add_group(self, code: str, box: Box, space: str = "") -> str:
        """Adds a form that is blended as one thing, and gives a reference to it."""
        self._page_group = f" /Group << /S /Transparency /CS {self._blending_space} >>"  # or each reader chooses
        corners = " ".join(f"{side * PT:.2f}" for side in (box.x, box.y, box.right, box.bottom))
        return self._form(f"/BBox [{corners}] /Group << /S /Transparency{space and f' /CS {space}'} >>", code)

    def add_image(self, image: PDFObject, identity: bytes) -> str:
        self.fingerprint.update(identity)
        return self.placed(self._reference(image))

    def placed(self, reference: str) -> str:
        return f"{self.resource('XObject', reference)} Do"

    def resource(self, kind: str, value: str) -> str:
        """Gives the name by which operators can use it."""
        if value not in self._names:
            self._names[value] = name = f"/r{len(self._names)}"
            self._named[name] = kind, value
        return self._names[value]

    def once(self, dictionary: str) -> str:
        """Adds a dictionary unless the file has it, and gives a reference to it."""
        if dictionary not in self._shared:
            self.fingerprint.update(dictionary.encode())
            self._shared[dictionary] = self._reference(_ReadyMade(dictionary.encode()))
        return self._shared[dictionary]

    def add_stream(self, entries: str, content: bytes) -> str:
        """Adds a stream, and gives a reference to it."""
        head = f"<< {entries} /Length {len(content)} >>\nstream\n"
        return self._reference(_ReadyMade(b"".join([head.encode(), content, b"\nendstream\n"])))

    def spot_colour(self, colour: Colour) -> str:
        """Adds a spot colour, and gives the name of its colour space."""
        solid = " ".join(f"{ink / 100:g}" for ink in colour.cmyk or ())
        tint = f"<< /FunctionType 2 /Domain [0 1] /N 1 /C0 [0 0 0 0] /C1 [{solid}] >>"
        self._named[f"/{colour.spot}"] = "ColorSpace", f"[/Separation /{colour.spot} /DeviceCMYK {tint}]"
        return f"/{colour.spot}"

    def add_to_catalogue(self, key: str, value: str) -> None:
        catalogue = self.objects.Catalog
        catalogue.__NoDefault__ = [*catalogue.__NoDefault__, key]  # or reportlab would leave it out
        setattr(catalogue, key, value.encode())

    def finished(self, version: tuple[int, int] = (1, 4)) -> bytes:
        self.objects._pdfVersion = version
        self.objects.updateSignature(self.fingerprint.hexdigest())  # or every reproducible document has the same ID
        content: bytes = self.objects.GetPDFData(self._canvas)
        vars(self.objects).clear()  # its objects refer to each other, and would stay until the next search for cycles
        return content

    def _drawing(self, entries: str, code: str) -> str:
        self.fingerprint.update(packed := zlib.compress(code.encode(), _COMPRESSION))
        return self.add_stream(f"{entries} /Filter /FlateDecode", packed)

    def _form(self, entries: str, code: str) -> str:
        return self._drawing(f"{_FORM} {entries} {self._resources(code)}", f"1 j\n{code}")

    def _resources(self, code: str) -> str:
        by_kind: dict[str, str] = {}
        for name in filter(self._named.__contains__, dict.fromkeys(_NAMED.findall(code))):
            kind, value = self._named[name]
            by_kind[kind] = f"{by_kind.get(kind, '')} {name} {value}"
        used = "".join([f" /{kind} <<{entries} >>" for kind, entries in by_kind.items()])
        return f"/Resources {self.once(f'<< {self._fonts}{used} >>')}"

    def _reference(self, item: PDFObject) -> str:
        number, _ = self.objects.idToObjectNumberAndVersion[self.objects.Reference(item).name]
        return f"{number} 0 R"


def text_string(text: str) -> str:
    if text.isascii() and text.isprintable():
        return "(" + re.sub(r"[\\()]", r"\\\g<0>", text) + ")"
    return f"<feff{text.encode('utf-16-be', 'replace').hex()}>"


@cache
def _initial_font() -> str:
    """Registers a font that waits until it is used. Otherwise reportlab names Helvetica, and does not embed it."""
    name = "deckgen-unused"
    unused: Any = SimpleNamespace(fontName=name, face=SimpleNamespace(name=name), _dynamicFont=1, _multiByte=0)
    pdfmetrics.registerFont(unused)
    return name
