"""Shares a build's jobs out between processes.

Each process claims a job by making its file in a temporary folder, and leaves the results there. The build then reads
those in the jobs' order, so its output does not depend on who did what. It raises any refusal that is among them, and
does again any job that crashed or was lost.
"""

import multiprocessing
import pickle
import shutil
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from functools import partial
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from typing import BinaryIO

from filelock import FileLock

from deckgen.build.plan import Made, Plan
from deckgen.build.steps import Steps
from deckgen.diagnostics import DeckgenError
from deckgen.files.contents import content_in, new_file, write_content
from deckgen.files.links import is_link
from deckgen.jobs.options import BuildOptions
from deckgen.jobs.outputs import Job
from deckgen.project import load_project
from deckgen.running.progress import EVERY_SECONDS, telling
from deckgen.running.threads import cores

_MOST_PROCESSES = 8  # past this, the longest single job sets the time
_MOST_CARDS_HELD = 24_000  # by all processes together, unless told otherwise: some 600 MiB
_LEAST_WORTH_LOADING_AGAIN = 500  # cards, times targets, times formats
_FOLDER_PREFIX = "deckgen-jobs-"
_LOCK = ".deckgen-lock"
_PART = 2**20  # bytes

Finished = dict[int, Iterator[Made]]  # the files of each job, by its number


@contextmanager
def workers(plan: Plan, processes: int | None) -> Iterator[Callable[[Steps], Finished]]:
    """Starts the other processes, and stops them on leaving. Gives a function with which this one joins in."""
    started: list[BaseProcess] = []

    def finish(steps: Steps) -> Finished:
        if not started:
            return {}
        _take_jobs(plan, folder, steps.reach)
        files = {number: _results_file(plan, folder, number) for number in range(len(plan.jobs))}
        for process in started:
            while not wait([process.sentinel], EVERY_SECONDS):
                _pass_on_progress([number for number, file in files.items() if not file.exists()], folder, steps)
        return {number: _results_in(file) for number, file in files.items() if file.exists()}

    with ExitStack() as stack:
        with suppress(OSError):  # the build can do without them
            if count := _other_processes(plan, processes):
                folder = stack.enter_context(_temporary_folder())
            for _ in range(count):
                process = _new_process(plan, folder)
                process.start()
                stack.callback(process.join)
                stack.callback(process.kill)
                started.append(process)
        yield finish


def can_fork() -> bool:
    """Says whether forking is safe: macOS's libraries do not survive it, and another thread might hold a lock."""
    return sys.platform == "linux" and threading.active_count() == 1


def usual_processes(cards: int) -> int:
    """Gives one for each core, or fewer for a deck so large that each would take much memory."""
    return max(1, min(cores(), _MOST_PROCESSES, _MOST_CARDS_HELD // max(1, cards)))


@contextmanager
def _temporary_folder() -> Iterator[Path]:
    """Makes one that is locked while it is in use, and first removes any that a killed build has left."""
    for left in Path(gettempdir()).glob(f"{_FOLDER_PREFIX}*"):
        if not is_link(left):
            with suppress(OSError), FileLock(left / _LOCK, timeout=0):
                shutil.rmtree(left)
    with TemporaryDirectory(prefix=_FOLDER_PREFIX, ignore_cleanup_errors=True) as name, FileLock(Path(name, _LOCK)):
        yield Path(name)


def _other_processes(plan: Plan, processes: int | None) -> int:
    size = plan.card_count * len(plan.options.target_names) * len(plan.options.formats)
    # A new Python runs the main script again, and only our own is known to be safe.
    may_spawn = size >= _LEAST_WORTH_LOADING_AGAIN and "deckgen.cli.main" in sys.modules
    if multiprocessing.current_process().daemon or not (can_fork() or may_spawn):
        return 0
    to_do = sum(not plan.is_kept(number) for number in range(len(plan.jobs)))
    return max(0, min(processes or usual_processes(plan.card_count), to_do) - 1)


def _new_process(plan: Plan, folder: Path) -> BaseProcess:
    if can_fork():  # it then starts with all that has been laid out so far
        return multiprocessing.get_context("fork").Process(target=_work, args=(lambda: plan, folder))
    project = plan.project
    load_plan = partial(_load_plan, project.spec.path, project.base_theme, project.edition, plan.options, plan.root)
    return multiprocessing.get_context("spawn").Process(target=_work, args=(load_plan, folder))


def _load_plan(spec: Path, theme: str | None, language: str, options: BuildOptions, root: Path) -> Plan:
    return Plan(load_project(spec, theme, language), options, root)


def _pass_on_progress(unfinished: Sequence[int], folder: Path, steps: Steps) -> None:
    if claimed := [number for number in unfinished if _claim(folder, number).exists()]:
        steps.reach(claimed[0], _claim(folder, claimed[0]).read_text())


def _work(load_plan: Callable[[], Plan], folder: Path) -> None:
    claims: list[Path] = []

    def starting(number: int) -> None:
        if (build := multiprocessing.parent_process()) and not build.is_alive():
            sys.exit()
        claims.append(_claim(folder, number))

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the build stops us
    with suppress(Exception, KeyboardInterrupt), telling(lambda how_far: claims and claims[-1].write_text(how_far)):
        _take_jobs(load_plan(), folder, starting)


def _take_jobs(plan: Plan, folder: Path, starting: Callable[[int], None]) -> None:
    for number, (_, job) in enumerate(plan.jobs):
        if not isinstance(job, Job):
            continue
        try:
            (claim := _claim(folder, number)).touch(exist_ok=False)
        except OSError:
            continue
        starting(number)
        try:
            with (draft := claim.with_suffix(".draft")).open("wb") as file:
                is_refused = _write_results(plan.made(number, job.make), file)
            draft.rename(_results_file(plan, folder, number))
        except Exception:  # the build will meet it again, and report it
            return
        if is_refused:
            return


def _claim(folder: Path, number: int) -> Path:
    """Names the file by which a process takes a job, and in which it notes how far it has got."""
    return folder / f"{number}.claim"


def _results_file(plan: Plan, folder: Path, number: int) -> Path:
    """Names a job's results by the plan's key, since the spec may have been saved before another process read it."""
    return folder / f"{number}-{plan.key}"


def _write_results(files: Iterator[Made], results: BinaryIO) -> bool:
    """Writes each file's content after the rest of it, as it may be too large to hold. True if the job is refused."""
    try:
        for made in files:
            pickle.dump((made._replace(output=replace(made.output, content=b"")), len(made.output.content)), results)
            write_content(made.output.content, results)
    except DeckgenError as error:  # which may have taken a minute to find
        pickle.dump(DeckgenError(str(error), error.findings, error.status), results)
        return True
    return False


def _results_in(path: Path) -> Iterator[Made]:
    with path.open("rb") as file:
        while file.peek(1):
            if isinstance(result := pickle.load(file), DeckgenError):
                raise result
            made, size = result
            content = new_file()
            for start in range(0, size, _PART):
                content.write(file.read(min(_PART, size - start)))
            yield made._replace(output=replace(made.output, content=content_in(content)))
