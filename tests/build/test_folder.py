"""Nothing is lost: not earlier output, not the user's own files."""

import errno
import hashlib
import itertools
import json
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from deckgen.build.folder import staging as folder
from tests.support import HOME_PDF, STARTER, build, contents, deckgen, process, write

RENAMED = STARTER.read_text().replace("Tugboat", "Steamer")


def assert_whole(root="out"):
    listed = {entry["path"]: entry["sha256"] for entry in json.loads(Path(root, "manifest.json").read_bytes())["files"]}
    found = {
        path: hashlib.sha256(data).hexdigest()
        for path, data in contents(root).items()
        if not path.startswith((".", "manifest"))
    }
    assert found == listed


@pytest.fixture(scope="module")
def starter(tmp_path_factory):
    return build(STARTER, *HOME_PDF, folder=tmp_path_factory.mktemp("starter") / "out").folder


@pytest.fixture
def earlier(starter):
    return contents(shutil.copytree(starter, "out"))


@pytest.mark.slow
def test_a_build_replaces_only_its_own_targets_files():
    build(STARTER)
    Path("out/flip-or-flop/svg/mine.svg").write_text("mine")
    press = contents("out/press")
    built = build(RENAMED, *HOME_PDF)
    assert contents("out/press") == press and built.files(target="press")
    assert contents("out/flip-or-flop/svg") == {"mine.svg": b"mine"}


@pytest.mark.slow
def test_an_edited_file_is_kept(earlier):
    for name in ("flip-or-flop/booklet.pdf", "calibration.pdf"):
        Path("out", name).write_text("edited")
    run = deckgen("build", STARTER, "-o", "out", *HOME_PDF, "--duplex", "none")
    now = contents("out")
    assert now["flip-or-flop/booklet.edited-1.pdf"] == now["calibration.pdf"] == b"edited" and "edited" in run.out
    assert now["flip-or-flop/booklet.pdf"] == earlier["flip-or-flop/booklet.pdf"]


@pytest.mark.parametrize("name", ["index.html", "manifest.json", "flip-or-flop"])
def test_a_strangers_file_in_the_way_stops_the_build(name):
    Path("out").mkdir()
    Path("out", name).write_text("{}")
    assert deckgen("build", STARTER, "-o", "out", *HOME_PDF).status == 2 and contents("out") == {name: b"{}"}


def test_a_broken_spec_changes_nothing(earlier):
    assert deckgen("build", write(RENAMED.replace("x: 2}", "x: 2.9}")), "-o", "out").status == 1
    assert contents("out") == earlier


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("trouble", "status"),
    [
        (OSError(errno.ENOSPC, "No space left on device"), 2),
        (PermissionError(errno.EACCES, "Permission denied"), 2),
        (KeyboardInterrupt(), 130),
    ],
)
def test_trouble_part_way_changes_nothing(earlier, monkeypatch, trouble, status):
    spec, real = write(RENAMED), Path.open

    def failing(path, mode="r", *rest, **more):
        if path.name == "booklet.pdf" and "w" in mode:
            raise trouble
        return real(path, mode, *rest, **more)

    monkeypatch.setattr(Path, "open", failing)
    run = deckgen("build", spec, "-o", "out", *HOME_PDF)
    assert run.status == status and getattr(trouble, "strerror", "Stopped") in run.err and contents("out") == earlier


def test_a_file_where_a_folder_must_go_changes_nothing(earlier):
    Path("out/press").write_text("a file where a folder must go")
    assert deckgen("build", write(RENAMED), "-o", "out").status == 2
    assert contents("out") == earlier | {"press": b"a file where a folder must go"}


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("how", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_a_stopped_build_leaves_the_old_output_and_the_next_clears_up(earlier, how):
    with process(
        "build",
        write(RENAMED),
        "-o",
        "out",
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as running:
        next(line for line in running.stderr if line.startswith("[3/"))
        running.send_signal(getattr(signal, how))
        assert "Traceback" not in running.stderr.read()
    left = contents("out")
    assert left == earlier or (how == "SIGKILL" and left == earlier | {".deckgen-lock": b""})
    Path("out", folder.STAGING).mkdir()
    Path("out", folder.STAGING, "left by a larger build").touch()
    assert contents(build(STARTER, *HOME_PDF).folder) == earlier


KILLED_AT_A_RENAME = """
import itertools, os, pathlib, sys
from deckgen.cli.main import main
rename, renames, last = pathlib.Path.rename, itertools.count(), int(sys.argv.pop())
pathlib.Path.rename = lambda old, new: os._exit(9) if next(renames) == last else rename(old, new)
main()
"""


@pytest.mark.slow
@pytest.mark.parametrize("renames_done", [1, 7, 12, 18])
def test_a_build_killed_among_its_renames_does_not_pass_for_whole_and_the_next_mends_it(earlier, renames_done):
    renamed = contents(build(RENAMED, *HOME_PDF, folder="renamed").folder)
    command = [sys.executable, "-c", KILLED_AT_A_RENAME, "build", "deck.yaml", "-o", "out", *HOME_PDF]
    assert subprocess.run([*command, str(renames_done)], capture_output=True, check=False).returncode == 9
    left = {path: data for path, data in contents("out").items() if not path.startswith(".")}
    assert "manifest.json" not in left and all(data in (earlier[path], renamed[path]) for path, data in left.items())
    assert contents(build(STARTER, *HOME_PDF).folder) == earlier


@pytest.mark.sweep
@pytest.mark.parametrize("renames_done", [0, 5, 15])
def test_an_interrupt_among_the_renames_undoes_them(earlier, monkeypatch, renames_done):
    rename, renames = Path.rename, itertools.count()

    def interrupted(old, new):
        rename(old, new)
        if next(renames) == renames_done:
            raise KeyboardInterrupt

    monkeypatch.setattr(Path, "rename", interrupted)
    assert deckgen("build", write(RENAMED), "-o", "out", *HOME_PDF).status == 130 and contents("out") == earlier


def test_a_build_too_large_for_memory_gives_the_same_files(earlier, monkeypatch):
    monkeypatch.setattr(folder, "_HELD_IN_MEMORY", 50_000)
    assert contents(build(STARTER, *HOME_PDF, folder="large").folder) == earlier


@pytest.mark.slow
def test_builds_at_once_take_turns():
    specs = [STARTER, write(RENAMED), STARTER]
    running = [
        process("build", spec, "-o", "out", "--target", target)
        for spec, target in zip(specs, ("home", "home", "press"))
    ]
    assert [build.communicate() and build.returncode for build in running] == [0, 0, 0]
    assert_whole()
    assert Path("out/press/print-job.zip").exists() and Path("out/calibration.pdf").exists()
