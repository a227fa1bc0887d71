"""The floor: the sample deck drawn straight on a canvas. Usage: reportlab_floor.py MULTIPLIER OUT.pdf"""

import sys

from deck_content import BACKS, BLEED, COLS, LEFT, PAGE_H, PAGE_W, ROWS, TOP, H, W, cards
from reportlab.lib.colors import HexColor
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

FONT = "Vera"
pdfmetrics.registerFont(TTFont(FONT, "Vera.ttf"))
deck = cards(int(sys.argv[1]))
cv = Canvas(sys.argv[2], pagesize=(PAGE_W * mm, PAGE_H * mm), initialFontName=FONT, invariant=1)
DX, DY = W + 2 * BLEED, H + 2 * BLEED


def ground(colour):
    cv.setFillColor(HexColor(colour))
    cv.rect(-BLEED * mm, -(H + BLEED) * mm, DX * mm, DY * mm, stroke=0, fill=1)


def label(s, y, size, grey=0):
    cv.setFillGray(grey)
    cv.setFont(FONT, size)
    cv.drawCentredString(W / 2 * mm, -y * mm, s)


def front(c):
    ground(c["bg"])
    for f, x, y, r in c.get("circles", []):
        cv.setFillColor(HexColor(f))
        cv.circle(x * mm, -y * mm, r * mm, fill=1)
    for f, pts in c.get("polys", []):
        p = cv.beginPath()
        p.moveTo(pts[0][0] * mm, -pts[0][1] * mm)
        for x, y in pts[1:]:
            p.lineTo(x * mm, -y * mm)
        p.close()
        cv.setFillColor(HexColor(f))
        cv.drawPath(p, fill=1)
    label(c["title"], 12, 14)
    label(c["n"], 83, 9)
    if "body" in c:
        cv.setFont(FONT, 10)
        for k, line in enumerate(simpleSplit(c["body"], FONT, 10, (W - 12) * mm)):
            cv.drawString(6 * mm, -22 * mm - 10 - 12 * k, line)


def back(c):
    ground(BACKS[c["kind"]])
    label(c["kind"].upper(), 46, 18, 1)


def marks():
    cv.setLineWidth(0.25)
    for x in (LEFT + i * DX + e for i in range(COLS) for e in (0, W)):
        for a in (3, PAGE_H - 9):
            cv.line(x * mm, a * mm, x * mm, (a + 6) * mm)
    for y in (TOP + i * DY + e for i in range(ROWS) for e in (0, H)):
        for a in (3, PAGE_W - 9):
            cv.line(a * mm, y * mm, (a + 6) * mm, y * mm)


for start in range(0, len(deck), COLS * ROWS):
    for draw in (front, back):
        marks()
        cv.setLineWidth(0.5)
        for k, c in enumerate(deck[start : start + COLS * ROWS]):
            row, col = divmod(k, COLS)
            if draw is back:
                col = COLS - 1 - col
            cv.saveState()
            cv.translate((LEFT + col * DX) * mm, (PAGE_H - TOP - row * DY) * mm)
            draw(c)
            cv.restoreState()
        cv.showPage()
cv.save()
