"""Decks with balance rules."""

from tests.own_decks import own, text_file
from tests.support import check, deckgen, write

UNITS = """\
Name,Faction,Type,Cost,Attack,Defence,Count
Scout,Red,Unit,1,2,1,4
Raider,Red,Unit,2,3,2,3
Spark,Red,Spell,1,,,2
Page,Blue,Unit,1,1,2,4
Guard,blue,Unit,3,2,5,3
Cut,Blue,Unit,1,9,9,0
"""


def ruled(*rules, table=UNITS, top=None, **deck):
    text_file(table)
    named = [{"name": f"Rule {number}", **rule} for number, rule in enumerate(rules, 1)]
    return write(own("cards.csv", top, balance=named, **{"front": [{"text": "{name}"}]} | deck))


def judged(rule, table=UNITS, **deck):
    return check(ruled(rule, table=table, **deck))


def reported(spec, *flags):
    run = deckgen("report", spec, "--format", "json", *flags)
    assert run.status == 0, run.err
    return run.json["decks"][0]


def result(rule, table=UNITS, **deck):
    return reported(ruled(rule, table=table, **deck))["balance"][0]
