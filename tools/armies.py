"""Made-up decks whose prices follow a known formula, for the tests and the manual's pictures."""

import csv
import io
from collections.abc import Mapping
from random import Random

KEYWORDS = {"Flying": 1.0, "Haste": 0.6, "Guard": 0.4}
PER_ATTACK, PER_DEFENCE = 0.55, 0.45
_FIRSTS = "Ash Bog Cinder Dawn Elm Frost Gale Hollow Iron Jade Kelp Lumen Moss Night Oak Pyre Quill Rust Storm Thorn"
_SECONDS = "Knight Witch Hound Giant Scout Drake Monk Rider Imp Warden Seer Golem"


def made_up_army(rows: int, seed: int, slips: Mapping[int, int] = {}) -> str:
    """A CSV. Every sixth row is a spell. `slips` adds to the prices of some rows, by their index."""
    random, table = Random(seed), io.StringIO()
    names = [f"{first} {second}" for first in _FIRSTS.split() for second in _SECONDS.split()]
    random.shuffle(names)
    writer = csv.writer(table, lineterminator="\n")
    writer.writerow(["Name", "Faction", "Type", "Count", "Cost", "Attack", "Defence", "Text"])
    for index, name in enumerate(names[:rows]):
        start = [name, ("Ember", "Tide", "Grove", "Stone")[index % 4]]
        count, attack, defence = random.randint(1, 3), random.randint(0, 7), random.randint(1, 7)
        words = [word for word in KEYWORDS if random.random() < 0.2]
        cost = round(PER_ATTACK * attack + PER_DEFENCE * defence + sum(KEYWORDS[word] for word in words))
        if index % 6 == 3 and index not in slips:
            writer.writerow([*start, "Spell", count, cost, "", "", f"Gain {cost} [star], and then draw a card."])
        else:
            slip = slips.get(index, 0)
            writer.writerow([*start, "Unit", count, cost + slip, attack, defence, ", ".join(words) + "." * bool(words)])
    return table.getvalue()
