"""A table of build times is read as it was meant, or refused at the cell that is in doubt."""

import pytest

from deckgen.diagnostics import DeckgenError
from deckgen.games.flip_or_flop.model.deck import Blueprint
from deckgen.games.flip_or_flop.playtests.times import read_times
from tests.support import STARTER, deckgen, write

CARDS = [Blueprint(card_id, name, 1, ()) for card_id, name in (("a", "Tower"), ("b", "Gate"), ("c", "Gate"))]


def read(text):
    return read_times(write(text, "times.csv"), CARDS).seconds


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("id,seconds\na,1200\na,60\n", [1200, 60]),
        ("id;seconds\na;1\xa0200\n", [1200]),
        ("id;seconds\na;1,2\na;83,5\n", [1.2, 83.5]),
        ("id,seconds\na,83.125\na,60\n", [83.125, 60]),
        ("id;seconds\na;83,125\na;61,204\n", [83.125, 61.204]),
        ("id,seconds\na,1:01.200\n", [61.2]),
        ("id,time\na,00:02:00\na,00:01:23\n", [120, 83]),
        ("id,time,duration\na,14:05,83\n", [83]),
        ("id,time,time 2\na,70,83\n", [70, 83]),
        ("id,time 1,time 2 (sec)\na,70,83\n", [70, 83]),
        ("id,minutes,seconds\na,1.5,90\n", [90]),
        ("card,seconds\nTower,70\nTotal,70\n", [70]),
    ],
)
def test_a_time_is_read_as_it_was_meant(text, seconds):
    assert read(text) == {"a": seconds}


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ('id,seconds\na,60\na,"1,200"\n', 3, "1200 seconds or 1.2"),
        ("id;seconds\na;60,5\na;1,200 s\n", 3, "1200 seconds or 1.2"),
        ("id\tseconds\na\t60\na\t1.200\n", 3, "1200 seconds or 1.2"),
        ("id,seconds,notes\na,60,\na,1,200\n", 3, "1200 seconds or 1.2"),
        ('id,seconds\na,60\na,"12,000"\n', 3, "12000 seconds or 12"),
        ("id,time\na,00:25:00\n", 2, "hours and minutes"),
        ("id,time\na,1.5\na,2\na,7\n", 1, "look like minutes"),
        ("id,minutes,seconds\na,1,23\n", 1, "minutes are in one column"),
        ("card,seconds\nGate,70\n", 2, '2 blueprints are called "Gate"'),
        ("id,seconds,notes\na,60,Zoë\n".encode("cp1252"), 2, "code page"),
    ],
)
def test_what_could_be_read_in_two_ways_is_refused(text, line, words):
    with pytest.raises(DeckgenError) as refusal:
        read(text)
    (finding,) = refusal.value.findings
    assert finding.line == line and words in finding.message


def test_report_names_the_cell_and_the_remedy():
    run = deckgen("report", STARTER, "--times", write('id,seconds\nhouse,"1,200"\n', "times.csv"))
    assert run.status == 2 and "times.csv:2:2" in run.err and "no separator" in run.err


MIXED = """id,seconds,result,played_on,variant
a,4.5,right,screen,
a,20,wrong,screen,
a,30,right,screen,no-goggles
a,70,right,Table,
a,80,,,
a,90,unfinished,table,
"""


@pytest.mark.parametrize(("place", "seconds"), [("screen", [4.5]), ("table", [70, 80]), ("both", [4.5, 70, 80])])
def test_only_right_builds_from_the_place_asked_for_count(place, seconds):
    assert read_times(write(MIXED, "times.csv"), CARDS, place).seconds == {"a": seconds}


def test_a_result_means_nothing_in_a_table_that_names_no_place():
    assert read("id,seconds,result,variant\na,70,lost,quick\n") == {"a": [70]}


@pytest.mark.parametrize("command", [("calibrate", "times.csv", STARTER), ("report", STARTER, "--times", "times.csv")])
@pytest.mark.parametrize(
    ("text", "flags", "words"),
    [
        (MIXED, (), "--played-on both"),
        ("id,seconds\ncat,70\n", ("--played-on", "screen"), "no times that were played on a screen"),
        ("id,seconds,played_on\ncat,70,phone\n", (), '"phone" is no place'),
        ("id,seconds,played_on,result\ncat,70,table,ok\n", (), '"ok" is no result'),
    ],
)
def test_times_of_two_kinds_are_never_mixed_unasked(command, text, flags, words):
    write(text, "times.csv")
    run = deckgen(*command, *flags)
    assert run.status == 2 and words in run.err
