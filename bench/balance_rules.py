"""Times twenty balance rules on 2,500 to 10,000 rows, in which hardly any two rows have the same numbers."""

import gc
import tempfile
import time
from collections.abc import Mapping
from pathlib import Path
from random import Random

import yaml

from deckgen import api

STATS = ["attack", "defence", "speed"]
ANY = {"between": [0, 10**9]}
RULES: list[Mapping[str, object]] = [
    *({"each": f"attack + defence <= {times} * cost + 1", "where": "type == 'Unit'"} for times in (1, 2, 3)),
    {"each": "0 <= cost <= 20000"},
    {"each": "length(name) < 30"},
    {"each": "speed <= top", "using": {"top": {"max": "speed"}}},
    {"unique": "name"},
    {"unique": ["name", "faction"]},
    {"values": "type", "among": ["Unit", "Spell"]},
    {"values": "friend", "among": "army.name"},
    {"undominated": {"more": STATS, "less": "cost"}},
    {"undominated": {"more": STATS, "less": "cost"}, "by": "faction"},
    {"count": "cards", "by": "faction", "within": 2},
    {"count": "cards", "by": "name", **ANY},
    {"mean": "cost", "by": "faction", **ANY},
    {"sum": "attack + defence", "by": ["faction", "type"], **ANY},
    {"max": "cost", **ANY},
    {"mean": "attack", "where": "type == 'Unit'", **ANY},
    {"draw": 5, "where": "cost <= 5000", "between": [0, 1]},
    {"draw": 7, "by": "faction", "at_least": 2, "between": [0, 1]},
]


def table(rows: int) -> str:
    random, lines = Random(1), ["name,faction,type,cost,attack,defence,speed,friend"]
    for row in range(rows):
        stats = [random.randint(0, 5000) for _ in STATS]
        cells = f"Card {row}", f"F{row % 6}", random.choice(["Unit", "Spell"]), sum(stats), *stats
        lines.append(",".join([*map(str, cells), f"Card {random.randrange(rows)}"]))
    return "\n".join(lines)


def seconds(spec: Path) -> float:
    deck, start = api.load(spec), time.perf_counter()
    assert all(rule.holds for rule in api.balance(deck))
    return time.perf_counter() - start


def main() -> None:
    gc.set_threshold(500_000, 50, 100)  # as the command does
    rules = [{"name": f"Rule {number}", **rule} for number, rule in enumerate(RULES)]
    with tempfile.TemporaryDirectory() as folder:
        spec = Path(folder, "deck.yaml")
        written = {"deckgen": 1, "decks": [{"id": "army", "cards": "army.csv", "balance": rules}]}
        spec.write_text(yaml.safe_dump(written), encoding="utf-8")
        for rows in (2500, 5000, 10_000):
            Path(folder, "army.csv").write_text(table(rows), encoding="utf-8")
            print(f"{rows:,} rows: {min(seconds(spec) for _ in range(5)):.2f} s")


if __name__ == "__main__":
    main()
