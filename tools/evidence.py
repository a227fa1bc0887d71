"""Holds the checks against the block-building experiments of the Cognitive Tools Lab; see docs/checks.md.

python run.py tools/evidence.py built-towers.json   the verdicts on towers that fell and that did not
python run.py tools/evidence.py build-times.json    how the score ranks against building time
"""

import json
import sys
import tempfile
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import correlation
from typing import Any

from deckgen import api

VERDICTS = ("unstable", "wobbly", "no-build-order", "sound")
_FAULTS = {*VERDICTS, "overlap", "floating", "no-flat-support", "undecided"}


def checked(towers: list[dict[str, Any]]) -> api.CheckResult:
    def block(b: dict[str, float]) -> dict[str, Any]:
        return {"shape": f"{b['w']}x{b['h']}", "colour": "wood", "x": b["x"], "y": b["y"]}

    shapes = {
        block(b)["shape"]: {"kind": "box", "width": b["w"], "height": b["h"]} for t in towers for b in t["blocks"]
    }
    game = {
        "unit_mm": 30,
        "min_margin_mm": 3,
        "shapes": shapes,
        "blocks": [{"shape": shape, "colour": "wood", "count": 200} for shape in shapes],
        "levels": [{"number": 1}],
        "blueprints": [
            {"id": tower["id"], "level": 1, "blocks": list(map(block, tower["blocks"]))} for tower in towers
        ],
    }
    with tempfile.TemporaryDirectory() as folder:
        spec = Path(folder, "towers.yaml")
        spec.write_text(json.dumps({"deckgen": 1, "colours": {"wood": "#c89b5a"}, "flip_or_flop": game}))
        return api.check(api.load(spec))


def verdict_table(towers: list[dict[str, Any]]) -> int:
    faults = {f.blueprints[0]: f.code for f in checked(towers).findings if f.code in _FAULTS}
    counts = Counter((tower["fell"], faults.get(tower["id"], "sound")) for tower in towers)
    columns = [*VERDICTS, *sorted({code for _, code in counts} - set(VERDICTS))]
    print(f"| | {' | '.join(columns)} |\n|---{'|---' * len(columns)}|")
    for fell, label in ((True, "Fell"), (False, "Did not fall")):
        print(f"| {label} | {' | '.join(str(counts[fell, column]) for column in columns)} |")
    return 1 if counts[True, "sound"] else 0


def rank_correlation(towers: list[dict[str, Any]]) -> int:
    def ranks(values: Sequence[float]) -> list[float]:
        return [sum(other < value for other in values) + (values.count(value) + 1) / 2 for value in values]

    cards, seconds = checked(towers).blueprints, ranks([tower["mean_seconds"] for tower in towers])
    for name, values in (("score", [c.difficulty for c in cards]), ("block count", [len(c.blocks) for c in cards])):
        print(
            f"Spearman correlation of {name} with time, {len(cards)} towers: {correlation(ranks(values), seconds):.2f}"
        )
    return 0


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    cases = json.loads(Path(sys.argv[1]).read_bytes())
    sys.exit((verdict_table if "fell" in cases[0] else rank_correlation)(cases))
