"""Shaped text in a PDF: the operators that show it, and the font subsets that they name.

A glyph's code is its number in the font. A table beside each font gives the letters that a code stands for, so that
text can be searched and copied. Where one glyph stands for different letters in different places, the same subset is
listed again with another table. Marks are drawn as outlines, and their letters go with the glyph under them, since
readers take a glyph that is out of line for a new word, and one without letters for a stray letter.
"""

import hashlib
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from reportlab.pdfbase.pdfdoc import BasicFonts, PDFArray, PDFDictionary, PDFStream, PDFZCompress

from deckgen.diagnostics import DeckgenError
from deckgen.scene.typeface import Cluster, Face, Glyph, Subset
from deckgen.text.fonts import FontError

_SYMBOLIC, _MOST_IN_A_BLOCK = 4, 100


class _Table:
    def __init__(self, name: str) -> None:
        self.name, self.letters = name, dict[int, str]()


class Fonts:
    def __init__(self, document: Any) -> None:
        self._document = document
        self._tables: dict[Face, list[_Table]] = {}

    def operators(self, clusters: Sequence[Cluster], size_pt: float) -> str:
        """For between BT and ET."""
        code: list[str] = []
        table, pen, rise, shown = None, 0, 0.0, ""  # the pen is in thousandths of an em
        for cluster in clusters:
            for glyph, letters in _with_letters(cluster):
                own = self._table(glyph, letters)
                if own is not table or glyph.y != rise:
                    code += [f"[{shown}] TJ"] * bool(shown)
                    code += [f"/{own.name} {size_pt:.3f} Tf"] * (own is not table)
                    code += [f"{-glyph.y * size_pt + 0.0:.3f} Ts"] * (glyph.y != rise)
                    table, rise, shown = own, glyph.y, ""
                x = round(1000 * glyph.x)
                shown += f"{pen - x or ''}<{glyph.number:04x}>"
                pen = x + _width(glyph.face, glyph.number)
        code += [f"[{shown}] TJ"] * bool(shown) + ["0 Ts"] * bool(rise)
        return " ".join(code).replace("><", "")

    def embed(self) -> None:
        listed = self._document.idToObject[BasicFonts].dict
        for face, tables in self._tables.items():
            glyphs = tuple(sorted(tables[0].letters))
            subset = _subset(face, glyphs)
            tag = "".join(chr(ord("A") + byte % 26) for byte in hashlib.sha256(subset.program).digest()[:6])
            name = f"/{tag}+{subset.name}"
            descendant = PDFArray([self._object(_glyph_font(face, glyphs, subset, name, self._document))])
            for table in tables:
                font = {"Type": "/Font", "Subtype": "/Type0", "BaseFont": name, "Encoding": "/Identity-H"}
                listed[table.name] = self._object(font | {"DescendantFonts": descendant, "ToUnicode": _letters(table)})

    def _object(self, entries: dict[str, object]) -> Any:
        return self._document.Reference(PDFDictionary(entries))

    def _table(self, glyph: Glyph, letters: str) -> _Table:
        tables = self._tables.setdefault(glyph.face, [])
        for table in tables:
            if table.letters.setdefault(glyph.number, letters) == letters:
                return table
        tables.append(_Table(f"F{sum(map(len, self._tables.values()))}"))
        tables[-1].letters[glyph.number] = letters
        return tables[-1]


def marks_in(clusters: Sequence[Cluster]) -> list[Glyph]:
    """The glyphs that `operators` leaves out."""
    return [glyph for c in clusters if len(c.glyphs) > 1 for glyph in c.glyphs if glyph not in _carriers(c)]


def _carriers(cluster: Cluster) -> Sequence[Glyph]:
    spacing = [glyph for glyph in cluster.glyphs if glyph.face.plain_advance(glyph.number)]
    return spacing[: len(cluster.letters)] or cluster.glyphs[:1]


def _with_letters(cluster: Cluster) -> Iterable[tuple[Glyph, str]]:
    """Shares the letters out, so that they come back in order. Readers turn right-to-left text round themselves."""
    if len(cluster.letters) == len(cluster.glyphs) == 1:
        return ((cluster.glyphs[0], cluster.letters),)
    letters, glyphs = cluster.letters[:: -1 if cluster.is_right_to_left else 1], _carriers(cluster)
    first_takes = 1 + len(letters) - len(glyphs)
    return zip(glyphs, [letters[:first_takes], *letters[first_takes:]])


def _width(face: Face, glyph: int) -> int:
    return round(1000 * face.plain_advance(glyph))


@lru_cache(maxsize=32)
def _subset(face: Face, glyphs: tuple[int, ...]) -> Subset:
    try:
        return face.subset(glyphs)
    except FontError as error:
        raise DeckgenError(f"A font under `theme.fonts` {error.reason}. {error.hint}") from error


def _glyph_font(face: Face, glyphs: Sequence[int], subset: Subset, name: str, document: Any) -> dict[str, object]:
    box, about = subset.bounds, {"Subtype": "/CIDFontType0C"} if subset.is_cff else {"Length1": len(subset.program)}
    descriptor = {
        "Type": "/FontDescriptor",
        "FontName": name,
        "Flags": _SYMBOLIC,
        "FontBBox": PDFArray(round(1000 * side) for side in (box.x, -box.bottom, box.right, -box.y)),
        "ItalicAngle": 0,
        "Ascent": round(1000 * subset.ascent),
        "Descent": round(1000 * subset.descent),
        "CapHeight": round(1000 * face.cap_height),
        "StemV": 80,
        "FontFile3" if subset.is_cff else "FontFile2": PDFStream(PDFDictionary(about), subset.program, [PDFZCompress]),
    }
    return {
        "Type": "/Font",
        **({"Subtype": "/CIDFontType0"} if subset.is_cff else {"Subtype": "/CIDFontType2", "CIDToGIDMap": "/Identity"}),
        "BaseFont": name,
        "CIDSystemInfo": "<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
        "FontDescriptor": document.Reference(PDFDictionary(descriptor)),
        "W": "[" + " ".join(f"{glyph} [{_width(face, glyph)}]" for glyph in glyphs) + "]",
    }


def _letters(table: _Table) -> PDFStream:
    pairs = [
        f"<{glyph:04x}> <{letters.encode('utf-16-be', 'replace').hex()}>"
        for glyph, letters in sorted(table.letters.items())
    ]
    blocks = (pairs[start : start + _MOST_IN_A_BLOCK] for start in range(0, len(pairs), _MOST_IN_A_BLOCK))
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange\n<0000> <ffff>\nendcodespacerange",
        *(line for block in blocks for line in (f"{len(block)} beginbfchar", *block, "endbfchar")),
        "endcmap CMapName currentdict /CMap defineresource pop end end",
    ]
    return PDFStream(content="\n".join(lines), filters=[PDFZCompress])
