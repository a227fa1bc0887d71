"""The command as a process: pipes, signals, code pages and faults of our own."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.spec.examples import CLEAN, changed
from tests.support import HOME_PDF, build, contents, deckgen, process, write

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX pipes and signals")
FALLS = changed("1.5", "2.9")


@pytest.mark.slow
@posix
@pytest.mark.parametrize(
    ("call", "spec", "status"), [(["build", *HOME_PDF], CLEAN, 0), (["check"], CLEAN, 0), (["check"], FALLS, 1)]
)
def test_a_reader_that_leaves_early_changes_neither_the_work_nor_the_status(call, spec, status):
    reader, writer = os.pipe()
    os.close(reader)
    assert process(*call, write(spec), stdout=writer, stderr=writer).wait() == status
    assert Path("output/index.html").exists() == (call[0] == "build")
    os.close(writer)


def with_trouble_on_importing(module, trouble, *arguments, **environment):
    """Runs deckgen as its script does."""
    program = (
        "import os, signal, sys\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "def trouble(event, details):\n"
        f"    if event == 'import' and details[0] == {module!r}:\n"
        f"        {trouble}\n"
        "sys.addaudithook(trouble)\n"
        "from deckgen.__main__ import main\n"
        "main()"
    )
    command = [sys.executable, "-c", program, *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False, env=os.environ | environment)


@pytest.mark.sweep
@posix
@pytest.mark.parametrize(
    ("module", "call"),
    [
        ("click", "check"),
        ("deckgen.cli.process", "check"),
        ("yaml", "check"),
        ("uharfbuzz", "--help"),
        ("pikepdf", "build"),
    ],
)
def test_ctrl_c_at_any_point_of_starting_is_quiet(module, call):
    done = with_trouble_on_importing(module, f"os.kill(os.getpid(), {signal.SIGINT:d})", call)
    assert done.returncode == 130 and "Traceback" not in done.stderr


@pytest.mark.parametrize("debug", ["", "1"])
def test_a_fault_of_our_own_is_a_message_unless_a_traceback_is_asked_for(debug):
    done = with_trouble_on_importing("uharfbuzz", "1 / 0", "check", DECKGEN_DEBUG=debug)
    assert (done.returncode, "ZeroDivisionError" in done.stderr, "Traceback" in done.stderr) == (2, True, bool(debug))


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("workspace", "spec", "shown"),
    [
        ("..", "../a/deck.yaml", "a/deck.yaml"),
        ("..", "top.yaml", "a/deck.yaml"),
        ("", "../b/../b/own.yaml", "own.yaml"),
        ("..", "own.yaml", "b/own.yaml"),
    ],
)
def test_github_paths_are_from_the_workspace_and_normalised(monkeypatch, workspace, spec, shown):
    Path("a").mkdir(), Path("b").mkdir()
    write(FALLS, "a/deck.yaml"), write(FALLS, "b/own.yaml"), write("extends: ../a/deck.yaml\n", "b/top.yaml")
    monkeypatch.chdir("b")
    monkeypatch.setenv("GITHUB_WORKSPACE", workspace and str(Path(workspace).resolve()))
    assert deckgen("check", spec, "--format", "github").out.startswith(f"::error file={shown},line=25,")


def test_github_annotations_are_utf_8_on_any_code_page():
    spec, cp1252 = write(FALLS.replace("Gate", "Жираф")), os.environ | {"PYTHONIOENCODING": "cp1252"}
    assert (
        "Café Жираф".encode() in process("check", spec, "--format", "github", env=cp1252, text=False).communicate()[0]
    )


@pytest.mark.parametrize(("system", "status"), [("win32", 0), ("linux", 1)])
def test_an_invalid_argument_is_a_closed_pipe_only_on_windows(system, status):
    program = (
        "import errno, io, os, sys\n"
        "class Closed(io.FileIO):\n"
        "    def write(self, data): raise OSError(errno.EINVAL, 'Invalid argument')\n"
        "io.FileIO = Closed\n"
        "from deckgen.cli.process import prepare_streams\n"
        f"sys.platform = {system!r}\n"
        "prepare_streams()\n"
        "try: print('words')\n"
        "except OSError: os._exit(1)"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == status


def test_a_file_that_is_open_elsewhere_is_named_and_nothing_changes(monkeypatch):
    """As on Windows, where an open file cannot be renamed."""
    before = contents(build(write(CLEAN), *HOME_PDF).folder)
    rename = Path.rename

    def unless_open(old, new):
        if old.name == "sheets-normal.pdf":
            raise PermissionError(13, "It is in use", str(old))
        rename(old, new)

    monkeypatch.setattr(Path, "rename", unless_open)
    run = deckgen("build", write(CLEAN.replace("Gate", "Door")), "-o", "out", *HOME_PDF)
    assert run.status == 2 and f"Cannot write {Path('out/flip-or-flop/sheets-normal.pdf')}: It is in use" in run.err
    assert "close it" in run.err and contents("out") == before


@pytest.mark.slow
@posix
@pytest.mark.parametrize("call", [["check"], ["build", *HOME_PDF]])
def test_a_terminal_is_told_of_the_check_and_a_pipe_is_not(call):
    command = [sys.executable, "-m", "deckgen", *call, write(CLEAN)]
    ours, theirs = os.openpty()
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=theirs, check=True)
    assert os.read(ours, 100).startswith(b"Checking the deck...")
    assert b"Checking" not in subprocess.run(command, capture_output=True, check=True).stderr
    for end in (ours, theirs):
        os.close(end)
