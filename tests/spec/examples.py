"""A small spec, other ways of writing it, and random damage."""

import json
import re

import yaml

from tests.support import ROOT

CLEAN = """\
deckgen: 1
colours:
  red: "#c8102e"
  yellow: "#ffd23f"
flip_or_flop:
  unit_mm: 30
  shapes:
    cube: {kind: box, width: 1, height: 1}
    plank: {kind: box, width: 3, height: 0.5}
    ramp: {kind: wedge, width: 1, height: 1}
  blocks:
    - {shape: cube, colour: red, count: 4}
    - {shape: plank, colour: yellow, count: 2}
    - {shape: ramp, colour: red, count: 2}
  levels:
    - {number: 5}
  blueprints:
    - id: gate
      name: Café Gate
      level: 5
      blocks:
        - {shape: cube, colour: red, x: 0}
        - {shape: cube, colour: red, x: 2}
        - {shape: plank, colour: yellow, x: 0}
        - {shape: ramp, colour: red, x: 1.5, flip: true}
"""


def changed(old, new):
    assert old in CLEAN
    return CLEAN.replace(old, new)


SAME = {
    "bom": CLEAN.encode("utf-8-sig"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 unmarked": CLEAN.encode("utf-16-be"),
    "color": changed("colour", "color"),
    "key case": changed("shape:", "Shape:").replace("flip_or_flop", "Flip-or-Flop").replace("x:", "X:"),
    "name case": changed("shape: cube", "shape: CUBE").replace("  red:", "  Red:").replace("wedge", "Wedge"),
    "quoted numbers": changed("x: 2", 'x: "2"').replace("level: 5", "level: '5'"),
    "fractions": changed("0.5", "1/2").replace("1.5", "1 1/2"),
    "vulgar fractions": changed("0.5", "½").replace("1.5", "1½"),
    "leading zero": changed("unit_mm: 30", "unit_mm: 030"),
    "yes": changed("true", "Yes"),
    "anchors": changed("{shape: cube, colour: red, x: 0}", "&leg {shape: cube, colour: red, x: 0}").replace(
        "{shape: cube, colour: red, x: 2}", "{<<: *leg, X: 2}"
    ),
    "markers": f"%YAML 1.1\n---\n{CLEAN}...\n---\n",
    "comment": changed("Café Gate", "Café Gate # the first"),
    "decomposed": changed("é", "e\u0301"),
    "folded": changed('"#c8102e"', ">\n    #c8102e").replace("Café Gate", ">\n        Café\n        Gate"),
    "literal": changed("id: gate", "id: |\n        gate") + "date: >\n  2026-12-25\n",
    "stray spaces": changed('"#c8102e"', '" #c8102e "') + 'date: "2026-12-25 "\n',
    "json": json.dumps(yaml.safe_load(CLEAN)),
}


VALUES = [
    "",
    "~",
    "[]",
    "{}",
    "[[1]]",
    "{a: 1}",
    "[{}]",
    "-1",
    "0",
    "0.01",
    "100",
    "9999",
    "1/0",
    "true",
    "x",
    '""',
    "*a",
    "&a 1",
    "'{x}'",
    "é" * 90,
    "\\",
    "|",
]


def mutated(text, random):
    lines = text.split("\n")
    for _ in range(random.choice([1, 1, 2, 3])):
        n = random.randrange(len(lines))
        spots = list(re.finditer(r"(?<=: )[^,{}\n]+|(?<=:)$", lines[n]))
        choice = random.random()
        if choice < 0.7 and spots:
            spot = random.choice(spots)
            lines[n] = f"{lines[n][: spot.start()]} {random.choice(VALUES)}{lines[n][spot.end() :]}"
        elif choice < 0.8:
            del lines[n : n + random.randint(1, 4)]
        elif choice < 0.9:
            lines.insert(n, random.choice(lines))
        else:
            at = random.randint(0, len(lines[n]))
            lines[n] = lines[n][:at] + random.choice("\t:,{}[]#&*!'\"-\x00\u2028 ") + lines[n][at + 1 :]
    return "\n".join(lines)


EVERY_KEY = (ROOT / "tests" / "release" / "5767d0a" / "specs" / "every-key.yaml").read_text(encoding="utf-8")
