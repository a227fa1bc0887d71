"""Long work says how far it has got."""

import os
import time

import pytest

from deckgen import api
from deckgen.build import workers
from deckgen.build.plan import Plan
from deckgen.running import progress
from deckgen.terminal import output
from tests.own_decks import own
from tests.support import write

SPEC = own([{"name": f"Card {number}"} for number in range(10)])


@pytest.fixture
def all_is_long(monkeypatch):
    monkeypatch.setattr(progress, "EVERY_SECONDS", 0)


def steps_of_a_build(on_step=lambda step: None, jobs=1):
    steps = []

    def told(done, total, step):
        steps.append((done, total, step))
        on_step(step)

    api.build(api.load(write(SPEC)), "out", api.BuildOptions(targets=("home",)), progress=told, jobs=jobs)
    return steps


def test_a_long_job_counts_its_pages_and_the_steps_never_go_back(all_is_long):
    steps = steps_of_a_build()
    _, total, first = steps[0]
    assert {(0, total, f"{first}, page 3 of 4"), (0, total, f"{first}, SVG sheet 4 of 4")} <= set(steps)
    assert [done for done, _, _ in steps] == sorted(done for done, _, _ in steps) and steps[-1] == (total, total, "")


def test_a_program_that_stops_a_build_from_its_progress_spoils_no_later_one(all_is_long):
    def cancel(done, total, step):
        if "preflight" in step:
            raise ValueError("cancelled")

    deck, press = api.load(write(SPEC)), api.BuildOptions(targets=("press",))
    with pytest.raises(ValueError, match="cancelled"):
        api.build(deck, "out", press, progress=cancel)
    assert api.build(deck, "out", press).files


def test_a_program_that_stops_a_build_at_its_last_step_gets_no_files(tmp_path):
    def cancel(step):
        if not step:
            raise ValueError("cancelled")

    with pytest.raises(ValueError, match="cancelled"):
        steps_of_a_build(cancel)
    assert not (tmp_path / "out").exists()


def test_a_short_job_gives_only_its_name(monkeypatch):
    monkeypatch.setattr(progress, "EVERY_SECONDS", 1000)
    steps = steps_of_a_build()
    assert [done for done, _, _ in steps] == list(range(len(steps)))


@pytest.mark.skipif(not hasattr(os, "sched_getaffinity"), reason="only Linux forks")
def test_the_build_tells_how_far_another_process_has_got(all_is_long, monkeypatch, tmp_path):
    made, take_jobs, build, heard = Plan.made, workers._take_jobs, os.getpid(), tmp_path / "heard"

    def until_it_is_heard(plan, number, make):
        for _ in progress.counted_off(range(1), "thing"):
            for _ in range(3000):
                time.sleep(0 if heard.exists() else 0.01)
        return made(plan, number, make)

    monkeypatch.setattr(Plan, "made", until_it_is_heard)
    monkeypatch.setattr(workers, "_take_jobs", lambda *given: os.getpid() == build or take_jobs(*given))
    monkeypatch.setattr(workers, "can_fork", lambda: True)
    steps_of_a_build(lambda step: step.endswith("cards, thing 1 of 1") and heard.touch(), jobs=2)
    assert heard.exists()


def test_a_pipe_gets_a_line_for_each_step_and_a_few_more_for_a_long_one(monkeypatch, capsys):
    calls = {0: (0, "cards"), 1: (0, "cards, page 1 of 9"), 6: (0, "cards, page 5 of 9"), 7: (1, "box"), 8: (2, "")}
    with output.progress() as advance:
        for second, (done, step) in calls.items():
            monkeypatch.setattr(output, "monotonic", lambda second=second: second)
            advance(done, 2, step)
    assert capsys.readouterr().err.splitlines() == ["[1/2] cards", "[1/2] cards, page 5 of 9", "[2/2] box"]


def test_a_terminal_is_told_which_card_is_being_checked(all_is_long, monkeypatch, capsys):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    with output.checking():
        api.check(api.load(write(SPEC)))
    assert "Checking the deck... card 7 of 10" in capsys.readouterr().err
