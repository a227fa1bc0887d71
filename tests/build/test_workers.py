import multiprocessing
import os
import signal
from pathlib import Path

import pytest
from filelock import FileLock

from deckgen import api
from deckgen.build import workers
from deckgen.build.plan import Plan
from deckgen.diagnostics import DeckgenError
from tests.own_decks import own
from tests.support import contents, process, write

SPEC = own([{"name": "Fire", "text": "Burn."}, {"name": "Ice", "text": "Freeze."}], mirrored=True)
FORKS = pytest.mark.skipif(not hasattr(os, "sched_getaffinity"), reason="only Linux forks")


def built(jobs, folder="out"):
    """The files, and the steps that this process did not leave to another."""
    steps = []
    api.build(api.load(write(SPEC)), folder, progress=lambda *step: steps.append(step[2]), jobs=jobs)
    return contents(folder), steps


@pytest.fixture(scope="module")
def alone(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("alone"))
        return built(1)[0]


@pytest.fixture
def others_go_first(monkeypatch):
    """This process takes no job until the others have ended, so that they cannot be spared the work."""
    take_jobs = workers._take_jobs

    def after_the_others(*arguments):
        for other in multiprocessing.active_children():
            other.join()
        take_jobs(*arguments)

    monkeypatch.setattr(workers, "_take_jobs", after_the_others)
    monkeypatch.setattr(workers, "can_fork", lambda: True)  # xdist has a thread of its own


@pytest.mark.slow
def test_the_command_gives_the_same_bytes_with_three_processes(alone):
    with process("build", write(SPEC), "-o", "out", "--jobs", 3) as build:
        assert build.wait() == 0
    assert contents("out") == alone


@FORKS
def test_forked_processes_give_the_same_bytes(alone, others_go_first):
    assert built(3) == (alone, ["press: Job ticket", ""])


@pytest.mark.slow
def test_processes_started_afresh_give_the_same_bytes(alone, others_go_first, monkeypatch):
    monkeypatch.setattr(workers, "can_fork", lambda: False)
    monkeypatch.setattr(workers, "_LEAST_WORTH_LOADING_AGAIN", 0)
    assert built(2) == (alone, ["press: Job ticket", ""])


@FORKS
def test_the_job_of_a_killed_process_is_done_again(alone, others_go_first, monkeypatch):
    made, build = Plan.made, os.getpid()

    def dying_halfway(plan, number, outputs):
        for file in made(plan, number, outputs):
            yield file
            if os.getpid() != build:
                os.kill(os.getpid(), signal.SIGKILL)

    monkeypatch.setattr(Plan, "made", dying_halfway)
    assert built(2)[0] == alone


@FORKS
def test_an_error_in_another_process_is_raised_in_this_one(others_go_first):
    with pytest.raises(DeckgenError, match="do not fit"):
        api.build(api.load(write(own(width_mm=120, height_mm=160))), "out", api.BuildOptions(paper="a6"), jobs=2)
    assert not Path("out").exists()


@FORKS
def test_a_job_that_was_refused_in_another_process_is_not_done_again(others_go_first, monkeypatch):
    def refused_there(*_):
        raise DeckgenError(f"Refused in {os.getpid()}.", status=1)

    monkeypatch.setattr("deckgen.targets.home.Home.cards", refused_there)
    with pytest.raises(DeckgenError, match="Refused in") as refusal:
        built(2)
    assert str(refusal.value) != f"Refused in {os.getpid()}." and refusal.value.status == 1


def test_a_calling_program_gets_no_worker_unless_it_asks(monkeypatch):
    monkeypatch.setattr(multiprocessing.process.BaseProcess, "start", lambda _: pytest.fail("a process was started"))
    monkeypatch.setattr(workers, "can_fork", lambda: True)
    assert api.build(api.load(write(SPEC)), "out", api.BuildOptions(targets=["home"], formats=["pdf"])).files


@pytest.mark.parametrize(("cores", "cards", "processes"), [(4, 260, 4), (64, 260, 8), (4, 12_000, 2), (4, 30_000, 1)])
def test_a_large_deck_gets_fewer_processes(cores, cards, processes, monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(cores), raising=False)
    assert workers.usual_processes(cards) == processes


@FORKS
def test_work_on_another_version_of_the_spec_is_not_used(alone, others_go_first, monkeypatch):
    work = workers._work

    def on_another_version(load_plan, folder):
        plan = load_plan()
        other = api.load(write(SPEC | {"date": "2026-01-01"}, "later.yaml"))._project
        work(lambda: Plan(other, plan.options, plan.root), folder)

    monkeypatch.setattr(workers, "_work", on_another_version)
    assert built(2)[0] == alone


@FORKS
def test_a_killed_builds_temporary_folder_is_removed_and_a_running_ones_is_not():
    killed, running = (Path("temporary", f"deckgen-jobs-{name}").absolute() for name in ("killed", "running"))
    for folder in (killed, running):
        folder.mkdir(parents=True)
    with (
        FileLock(running / ".deckgen-lock"),
        process("build", write(SPEC), "--jobs", 2, env=os.environ | {"TMPDIR": str(killed.parent)}) as build,
    ):
        assert build.wait() == 0
    assert list(killed.parent.iterdir()) == [running]
