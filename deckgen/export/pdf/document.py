"""One PDF file. reportlab numbers its objects, and writes its fonts, bookmarks and catalogue.

Drawings and images go to the file as they are added, so that memory does not grow with them.
"""

import hashlib
import io
import re
import zlib
from collections.abc import Sequence
from datetime import datetime
from functools import cache
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.pdfdoc import BasicFonts, PDFIndirectObject, PDFInfo, PDFObject, PDFString
from reportlab.pdfgen.canvas import Canvas

from deckgen.diagnostics import printable
from deckgen.files.contents import Content, content_in, new_file
from deckgen.scene.colour import Colour
from deckgen.scene.items import MM_PER_PT
from deckgen.scene.paths import Box

if TYPE_CHECKING:
    from deckgen.export.images import EncodedImage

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
        return self.content


class _Information(PDFInfo):
    def __init__(self, entries: dict[str, str]) -> None:
        self.entries = entries

    def format(self, document: object) -> bytes:
        return f"<< {' '.join(f'/{key} {value}' for key, value in self.entries.items())} >>".encode()


class Document:
    def __init__(
        self, title: str, date: datetime | None, language: str, is_for_press: bool, version: tuple[int, int]
    ) -> None:
        self._file = new_file()
        self._file.write(b"%%PDF-%d.%d\n%%\xe2\xe3\xcf\xd3\n" % version)  # the second line says that it is binary
        self._offsets: dict[int, int] = {}  # of each object that has been written, by its number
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
        self.note_transparency()
        corners = " ".join(f"{side * PT:.2f}" for side in (box.x, box.y, box.right, box.bottom))
        return self._form(f"/BBox [{corners}] /Group << /S /Transparency{space and f' /CS {space}'} >>", code)

    def note_transparency(self) -> None:
        """Has its pages say in what colours they blend, or each reader would choose."""
        self._page_group = f" /Group << /S /Transparency /CS {self._blending_space} >>"

    def add_image(self, colour: "EncodedImage", alpha: "EncodedImage | None") -> str:
        """Adds an image. Alpha of one bit is a stencil, which is no transparency to PDF/X-1a."""
        entries = colour.pdf_entries
        if alpha and alpha.mode != "1":
            self.note_transparency()
        if alpha:
            entries += f" /{'Mask' if alpha.mode == '1' else 'SMask'} {self.add_stream(alpha.pdf_entries, alpha.data)}"
        return self.placed(self.add_stream(entries, colour.data))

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
            self._shared[dictionary] = self._add(dictionary.encode())
        return self._shared[dictionary]

    def add_stream(self, entries: str, content: bytes) -> str:
        """Adds a stream, and gives a reference to it."""
        head = f"<< {entries} /Length {len(content)} >>\nstream\n"
        return self._add(head.encode(), content, b"\nendstream")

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

    def finished(self) -> Content:
        objects = self.objects
        objects.Outlines.prepare(objects, self._canvas)
        if objects.Outlines.ready < 0:
            objects.Catalog.Outlines = None
        trailer = f"/Root {self._reference(objects.Catalog)} /Info {self._reference(objects.info)}"
        count = 1
        while name := objects.numberToId.get(count):  # formatting one may add others
            if count not in self._offsets:
                self._write(count, PDFIndirectObject(name, objects.idToObject[name]).format(objects))
            count += 1
        vars(objects).clear()  # its objects refer to each other, and would stay until the next search for cycles
        index = "".join([f"{self._offsets[number]:010} 00000 n \n" for number in range(1, count)])
        identity = self.fingerprint.hexdigest()[:32]
        self._file.write(
            f"xref\n0 {count}\n0000000000 65535 f \n{index}trailer\n"
            f"<< /ID [<{identity}><{identity}>] {trailer} /Size {count} >>\n"
            f"startxref\n{self._file.tell()}\n%%EOF\n".encode()
        )
        return content_in(self._file)

    def _add(self, *parts: bytes) -> str:
        """Writes an object now, and gives a reference to it."""
        number = self._number(PDFObject())
        self._write(number, b"".join([b"%d 0 obj\n" % number, *parts, b"\nendobj\n"]))
        return f"{number} 0 R"

    def _write(self, number: int, written: bytes) -> None:
        self._offsets[number] = self._file.tell()
        self._file.write(written)
        self.fingerprint.update(written)

    def _drawing(self, entries: str, code: str) -> str:
        return self.add_stream(f"{entries} /Filter /FlateDecode", zlib.compress(code.encode(), _COMPRESSION))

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
        return f"{self._number(item)} 0 R"

    def _number(self, item: PDFObject) -> int:
        number, _ = self.objects.idToObjectNumberAndVersion[self.objects.Reference(item).name]
        return int(number)


def short(number: float) -> str:
    """Drops trailing zeros. Adding 0.0 turns -0.0, which a cache cannot tell from 0.0, into 0.0."""
    return f"{number + 0.0:.6f}".rstrip("0").rstrip(".")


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
