"""Specs with pieces, and what their files show."""

import numpy as np
import pikepdf

from tests.support import check

GREEN, BLUE, WHITE = (0, 160, 0), (0, 0, 255), (255, 255, 255)
ELL = '<path d="M10 10H45V55H90V90H10Z" fill="none" stroke="red"/>'


def game(*pieces, **keys):
    return {"deckgen": 1, "game": {"title": "Harbour", **keys}, "pieces": list(pieces)}


def piece(kind="token", **keys):
    return {"id": "bits", "kind": kind, **keys}


def two_coloured(kind="token", **keys):
    faces = {"front": [{"shape": "outline", "fill": "#00a000"}], "back": [{"shape": "outline", "fill": "#0000ff"}]}
    return piece(kind, **faces | keys)


def only_finding(spec):
    (finding,) = check(spec).json["findings"]
    return finding


def side(entry, name):
    return [card for card in entry["cards"] if card["side"] == name]


def is_like(colour, wanted, within=40):
    return max(abs(a - b) for a, b in zip(colour, wanted)) <= within


def die_rings(file, page=0):
    """The points of each line of a die, in mm from the page's top left. Curves give their middles too."""
    rings = []
    with pikepdf.open(file) as pdf:
        for values, operator in pikepdf.parse_content_stream(pdf.pages[page], "m l c"):
            points = np.array([float(value) for value in values]).reshape(-1, 2) * 25.4 / 72 + 3.2
            if str(operator) == "m":
                rings.append([points[0]])
            elif str(operator) == "l":
                rings[-1] += list(np.linspace(rings[-1][-1], points[0], 20)[1:])
            else:
                a, (b, c, d) = rings[-1][-1], points
                shares = np.linspace(0, 1, 20)[1:, None]
                rings[-1] += list(
                    (1 - shares) ** 3 * a + 3 * (1 - shares) * shares * ((1 - shares) * b + shares * c) + shares**3 * d
                )
    return [np.array(ring) for ring in rings]
