"""Checks that each art file can be used, and has pixels enough for the largest place that it is printed in."""

import math
from collections.abc import Iterable, Iterator, Sequence

from deckgen.checks.inspection import Surface
from deckgen.diagnostics import Finding, quoted
from deckgen.diagnostics.rules import LEAST_PPI
from deckgen.scene.appearances import appearances
from deckgen.scene.items import MM_PER_INCH, ArtUse
from deckgen.theme.art_shelf import ArtShelf
from deckgen.theme.file_pictures import NamedArt

_GOOD_PPI = 300


def art_findings(surfaces: Iterable[Surface], uses: Sequence[ArtUse], shelf: ArtShelf) -> Iterator[Finding]:
    for use in uses:
        yield from shelf.findings(use)
    if files := [shelf.files[name]._replace(at=at) for name, at in uses if name in shelf.files]:
        yield from _resolution_findings(surfaces, files)


def _resolution_findings(surfaces: Iterable[Surface], files: Iterable[NamedArt]) -> Iterator[Finding]:
    coarsest: dict[str, tuple[float, str]] = {}  # each file's fewest pixels an inch, and where
    for surface in surfaces:
        for shown in appearances(surface.items):
            key = shown.file_key
            ppi = shown.art.source.size[0] * MM_PER_INCH / max(shown.size_mm[0], 1e-9)
            if key not in coarsest or ppi < coarsest[key][0]:
                coarsest[key] = ppi, surface.name
    for name, at, file in files:
        if file.key in coarsest and not file.is_scalable:
            ppi, where = coarsest[file.key]
            if ppi < LEAST_PPI:
                wanted = " x ".join(f"{math.ceil(round(side * _GOOD_PPI / ppi, 3)):,}" for side in file.size)
                pixels = " x ".join(f"{side:,}" for side in file.size)
                message = f"{quoted(name)} has {pixels} pixels, which is {int(round(ppi, 3))} an inch on {where}"
                yield Finding("art-resolution", message, f"Use a file of {wanted} pixels or more.", at)
