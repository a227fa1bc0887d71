"""The peer: the sample deck made with protograf. Usage: protograf_deck.py MULTIPLIER OUT.pdf"""

import os
import sys

mult, out = int(sys.argv[1]), os.path.abspath(sys.argv[2])
del sys.argv[1:]  # protograf parses argv itself
import protograf as pg
from deck_content import BACKS, BLEED, LEFT, TOP, H, W, cards

FONT = "DejaVu Sans"
deck = cards(mult)
pg.Create(
    filename=os.path.basename(out),
    paper="A4-l",
    units="mm",
    margin_left=LEFT,
    margin_right=LEFT - 1,
    margin_top=TOP,
    margin_bottom=TOP - 1,
)
pg.Deck(
    cards=len(deck),
    width=W,
    height=H,
    spacing=2 * BLEED,
    stroke=None,
    fill=None,
    grid_marks=True,
    grid_marks_length=6,
    grid_marks_stroke="black",
    grid_marks_stroke_width=0.25,
)


def ground(colour):
    return pg.rectangle(x=-BLEED, y=-BLEED, width=W + 2 * BLEED, height=H + 2 * BLEED, fill=colour, stroke=None)


def label(s, y, size, colour="black"):
    return pg.text(text=s, x=W / 2, y=y, font_name=FONT, font_size=size, stroke=colour)


for i, c in enumerate(deck, 1):
    parts = [ground(c["bg"])]
    parts += [
        pg.circle(cx=x, cy=y, radius=r, fill=f, stroke="black", stroke_width=0.5) for f, x, y, r in c.get("circles", [])
    ]
    parts += [pg.polyshape(points=pts, fill=f, stroke="black", stroke_width=0.5) for f, pts in c.get("polys", [])]
    parts += [label(c["title"], 12, 14), label(c["n"], 83, 9)]
    if "body" in c:
        parts.append(
            pg.text(
                text=c["body"],
                x=6,
                y=22,
                width=W - 12,
                height=52,
                wrap=True,
                align="left",
                font_name=FONT,
                font_size=10,
                stroke="black",
            )
        )
    pg.Card(i, *parts)
for kind, colour in BACKS.items():
    pg.CardBack(
        [i for i, c in enumerate(deck, 1) if c["kind"] == kind], ground(colour), label(kind.upper(), 46, 18, "white")
    )
pg.Save(directory=os.path.dirname(out))
