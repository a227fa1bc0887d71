import re
from collections import Counter
from random import Random

import pytest

from tests.spec.examples import CLEAN
from tests.support import ROOT, STARTER, check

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


@pytest.mark.parametrize(
    ("seed", "text", "runs"),
    [(1, CLEAN, 150), (2, STARTER.read_text(), 100), (3, EVERY_KEY, 200)],
    ids=["small", "starter", "every key"],
)
def test_every_outcome_is_a_result_or_a_located_finding(seed, text, runs):
    random, statuses = Random(seed), Counter()
    for _ in range(runs):
        run = check(mutated(text, random))
        statuses[run.status] += 1
        assert run.json["ok"] == (run.status == 0) and (run.status == 0 or run.codes)
        assert all(
            finding["file"] and finding["line"] >= 1 and finding["column"] >= 1 for finding in run.json["findings"]
        )
    assert statuses[2] and statuses[0] + statuses[1] and set(statuses) <= {0, 1, 2}
