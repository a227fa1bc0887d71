"""Seeded benchmark content shared by both renderers. mm, origin at card top-left."""

import random

W, H, BLEED = 63.5, 88.9, 3.0
PAGE_W, PAGE_H, COLS, ROWS = 297.0, 210.0, 4, 2  # A4 landscape: 3x3 leaves no room for marks
LEFT = (PAGE_W - (COLS * W + (COLS - 1) * 2 * BLEED)) / 2
TOP = (PAGE_H - (ROWS * H + (ROWS - 1) * 2 * BLEED)) / 2
INKS = ["#d62828", "#1d6fd6", "#f2b705", "#2a9d4b", "#7b3fb5", "#f27405"]
LEVELS = ["#dff3df", "#dfeaf8", "#fdf0cf", "#f8dfdf"]
BACKS = {"plan": "#1b3a6b", "text": "#6b1b3a", "head": "#1b6b4a"}
BODY = (
    "Swap two blocks in the tower of the player on your left, then draw a new "
    "blueprint. If the tower falls, return this card to the bottom of the pile."
)


def tower(rng):
    polys = []
    for k in range(rng.randint(4, 12)):
        x, y = 9 + (k % 3) * 15.5, 74 - (k // 3) * 13
        w, h = rng.uniform(10, 14.5), 12
        pts = rng.choice(
            [
                [(0, 0), (w, 0), (w, -h), (0, -h)],
                [(0, 0), (w, 0), (0, -h)],
                [(0, 0), (w, 0), (w, -h / 2), (w / 2, -h / 2), (w / 2, -h), (0, -h)],
            ]
        )
        polys.append((rng.choice(INKS), [(x + a, y + b) for a, b in pts]))
    return polys


def cards(mult):
    rng, out = random.Random(1), []
    for m in range(mult):
        plans = [
            dict(kind="plan", bg=LEVELS[i // 16], title=f"Tower {m * 64 + i + 1}", polys=tower(rng)) for i in range(64)
        ]
        out += plans
        out += [dict(p, polys=[(c, [(W - x, y) for x, y in pts]) for c, pts in p["polys"]]) for p in plans]
        out += [dict(kind="text", bg="#f3e3f7", title="Muddle" if i < 6 else "Cheat", body=BODY) for i in range(12)]
        out += [
            dict(
                kind="head",
                bg="#e3f7f3",
                title="Head",
                polys=[("#d62828", [(23, 53), (40.5, 53), (31.75, 56 + rng.uniform(0, 5))])],
                circles=[("#f6cfa0", W / 2, 46, 20), ("#222222", 24, 41, 2.5), ("#222222", 39.5, 41, 2.5)],
            )
            for _ in range(55)
        ]
    return [dict(c, n=str(i + 1)) for i, c in enumerate(out)]
