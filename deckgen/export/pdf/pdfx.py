"""Press PDFs: pages in inks, with the boxes, output intent and metadata of PDF/X."""

import uuid
import zlib
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import lru_cache
from html import escape
from typing import NamedTuple

from deckgen.diagnostics import DeckgenError, printable
from deckgen.export.art_forms import PRINT_PPI
from deckgen.export.inks.separation import Separation
from deckgen.export.pdf.document import PT, Document, text_string
from deckgen.export.pdf.transparency import made_opaque
from deckgen.export.pdf.writer import add_pages
from deckgen.files.contents import Content
from deckgen.scene.component import BLEED
from deckgen.scene.items import Page
from deckgen.scene.paths import Box

FLAVOURS = {"x4": ("PDF/X-4", (1, 6)), "x1a": ("PDF/X-1a:2003", (1, 4))}
_UNDATED = datetime(1970, 1, 1, tzinfo=UTC)  # PDF/X demands a date, and time zero is the usual way to give none


class PressSettings(NamedTuple):
    flavour: str
    inks: Separation


def write_pdfx(
    pages: Sequence[Page], title: str, date: datetime | None, settings: PressSettings, language: str = ""
) -> Content:
    date = date or _UNDATED
    standard, version = FLAVOURS[settings.flavour]
    if settings.flavour == "x1a" and settings.inks.profile[8] > 2:
        raise DeckgenError("PDF/X-1a cannot embed a version 4 profile. Use --pdfx x4, or ask the shop for version 2.")
    document = Document(title, date, language, is_for_press=True, version=version)
    opaque = made_opaque(pages, settings.inks) if settings.flavour == "x1a" else pages
    add_pages(document, opaque, settings.inks, PRINT_PPI, _boxes)
    document.fingerprint.update(f"{settings.inks.key}{standard}{settings.inks.condition}".encode())
    metadata = _xmp(printable(title), date, standard, document.fingerprint.digest()[:16])
    document.information["GTS_PDFXVersion"] = text_string(standard)
    document.add_to_catalogue("Metadata", document.add_stream("/Type /Metadata /Subtype /XML", metadata))
    document.add_to_catalogue("OutputIntents", f"[{_output_intent(document, settings.inks)}]")
    return document.finished()


def _boxes(page: Page) -> str:
    width, height = page.width, page.height

    def corners(box: Box) -> str:
        sides = max(0, box.x), max(0, height - box.bottom), min(width, box.right), height - max(0, box.y)
        return " ".join(f"{side * PT:.3f}" for side in sides)

    media = Box(0, 0, width, height)
    trim = page.trim or media
    return f"/MediaBox [{corners(media)}] /BleedBox [{corners(trim.inset(-BLEED))}] /TrimBox [{corners(trim)}]"


def _output_intent(document: Document, inks: Separation) -> str:
    """Names and embeds the profile that the colours were converted through."""
    profile = document.add_stream("/N 4 /Filter /FlateDecode", _compressed(inks.profile))
    entries = [
        f"/Type /OutputIntent /S /GTS_PDFX /OutputConditionIdentifier {text_string(inks.condition)}",
        f"/Info {text_string(inks.description)} /DestOutputProfile {profile}",
    ]
    if inks.condition != "Custom":
        entries.append("/RegistryName (http://www.color.org)")
    return f"<< {' '.join(entries)} >>"


_compressed = lru_cache(maxsize=2)(zlib.compress)


def _xmp(title: str, date: datetime, standard: str, identity: bytes) -> bytes:
    when, document = date.isoformat(), uuid.UUID(bytes=identity, version=4)
    return f"""<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:xmp="http://ns.adobe.com/xap/1.0/"
 xmlns:xmpMM="http://ns.adobe.com/xap/1.0/mm/" xmlns:pdf="http://ns.adobe.com/pdf/1.3/"
 xmlns:pdfxid="http://www.npes.org/pdfx/ns/id/">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{escape(title)}</rdf:li></rdf:Alt></dc:title>
<xmp:CreateDate>{when}</xmp:CreateDate><xmp:ModifyDate>{when}</xmp:ModifyDate>
<xmp:MetadataDate>{when}</xmp:MetadataDate><xmp:CreatorTool>deckgen</xmp:CreatorTool>
<pdf:Producer>deckgen</pdf:Producer><pdf:Trapped>False</pdf:Trapped>
<xmpMM:DocumentID>uuid:{document}</xmpMM:DocumentID><xmpMM:InstanceID>uuid:{document}</xmpMM:InstanceID>
<xmpMM:VersionID>1</xmpMM:VersionID><xmpMM:RenditionClass>default</xmpMM:RenditionClass>
<pdfxid:GTS_PDFXVersion>{standard}</pdfxid:GTS_PDFXVersion>
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="w"?>""".encode()
