"""Times deckgen beside two baselines, as whole processes in one run. docs/speed.md has the method and the figures.

python run.py bench/benchmark.py [--peer-python PYTHON] [--runs N]
"""

import argparse
import http.client
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import product
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from deckgen.spec.bundled import shipped_spec

SETS = sorted((Path(__file__).resolve().parent.parent / "specs" / "sets").glob("*.yaml"))
BASELINES = Path(__file__).resolve().parent / "baselines"
PEER_VENV = BASELINES.parent.parent / ".venv-protograf"
DECKGEN = (sys.executable, "-m", "deckgen")
GENERATE = (*DECKGEN, "generate", "--seed", "1", "-o", "new.yaml")
HOME_PDF = ("--target", "home", "--format", "pdf")
PEER_FACES = 10 * 195 * 2


class Measure(NamedTuple):
    seconds: float
    mebibytes: float


def timed(*command: str | Path) -> tuple[Measure, int]:
    """Runs in a new, empty folder. Also gives the number of card faces in the manifest, if one is written."""
    # Bytecode is cached for all alike, as it is after any pip install.
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONDONTWRITEBYTECODE"}
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as log:
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdout=log, stderr=log, env=environment)
        _, status, usage = os.wait4(process.pid, 0)
        seconds, manifest = time.perf_counter() - start, Path(folder, "output", "manifest.json")
        if status:
            log.seek(0)
            sys.exit(f"Failed: {command}\n{log.read().decode(errors='replace')}")
        faces = (
            sum(len(file["cards"]) for file in json.loads(manifest.read_bytes())["files"]) if manifest.exists() else 0
        )
    return Measure(seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)), faces


def preview_seconds(scratch: Path, saves: int) -> float:
    """From saving a changed tower to holding its new picture."""
    spec, text = scratch / "preview.yaml", shipped_spec().read_text(encoding="utf-8")
    spec.write_text(text, encoding="utf-8")
    with subprocess.Popen(
        [*DECKGEN, "preview", spec, "--port", "0", "--no-open"], stdout=subprocess.PIPE, text=True
    ) as server:
        assert server.stdout
        connection = http.client.HTTPConnection(server.stdout.readline().split("/")[2])

        def get(path: str) -> bytes:
            connection.request("GET", path)
            return connection.getresponse().read()

        def first_picture(state: Any) -> str:
            return str(state["games"][0]["groups"][0]["cards"][0]["front"])

        times = []
        try:
            state = json.loads(get("/state"))
            for save in range(1, saves + 1):
                time.sleep(0.5)
                start, before = time.perf_counter(), first_picture(state)
                spec.write_text(text.replace("x: 2}", f"x: {2 + save / 20}}}", 1), encoding="utf-8")
                while first_picture(state) == before:
                    state = json.loads(get(f"/state?{state['version']}"))
                assert b"<svg" in get(f"/picture/{first_picture(state)}")
                times.append(time.perf_counter() - start)
        finally:
            server.terminate()
    return min(times)


def drag_seconds(scratch: Path) -> float:
    """The median, from asking about a moved block of an eight-block tower to holding the verdict."""
    spec = scratch / "dragged.yaml"
    spec.write_text("extends: shipped")
    with subprocess.Popen(
        [*DECKGEN, "preview", spec, "--port", "0", "--no-open"], stdout=subprocess.PIPE, text=True
    ) as server:
        assert server.stdout
        address = server.stdout.readline().split("/")[2]
        connection = http.client.HTTPConnection(address)
        try:
            connection.request("GET", "/")
            token = connection.getresponse().read().decode().split('name="token" content="')[1].partition('"')[0]

            def ask(action: str, **request: object) -> Any:
                headers = {"Origin": f"http://{address}", "X-Deckgen-Token": token}
                connection.request("POST", f"/editor/flip_or_flop/{action}", json.dumps(request), headers)
                return json.loads(connection.getresponse().read())

            times = []
            for number in range(1, 17):
                draft = ask("open", id=f"8-{number:02}")["draft"]
                for (index, block), shift in product(enumerate(draft["card"]["blocks"]), (-0.25, 0.05, 0.5)):
                    start = time.perf_counter()
                    assert ask("judge", draft=draft, change={"do": "move", "block": index, "x": block["x"] + shift})[
                        "verdict"
                    ]
                    times.append(time.perf_counter() - start)
        finally:
            server.terminate()
    return median(times)


def peer_python(base: str) -> Path:
    """protograf is GPL and large, so it gets an environment of its own."""
    python = PEER_VENV / "bin" / "python"
    if not python.exists():
        subprocess.run([base, "-m", "venv", PEER_VENV], check=True)
    subprocess.run(
        [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "protograf<=0.6.0"], check=True
    )
    subprocess.run(
        [python, "-c", "import importlib.metadata as m; print('protograf', m.version('protograf'))"], check=True
    )
    return python


def large_spec(scratch: Path) -> Path:
    levels = [{"number": number, "cards": 160} for number in (5, 6, 7, 8)]
    (scratch / "levels.yaml").write_text(json.dumps({"extends": "shipped", "flip_or_flop": {"levels": levels}}))
    timed(*DECKGEN, "generate", scratch / "levels.yaml", "--seed", "1", "-o", scratch / "large.yaml")
    return scratch / "large.yaml"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer-python", default=sys.executable, help="protograf 0.6.0 needs Python 3.13")
    parser.add_argument("--runs", type=int, default=5)
    arguments = parser.parse_args()
    peer = (peer_python(arguments.peer_python), BASELINES / "protograf_deck.py")
    with tempfile.TemporaryDirectory() as name:
        work: dict[str, tuple[str | Path, ...]] = {
            "floor": (sys.executable, BASELINES / "reportlab_floor.py", "1", "out.pdf"),
            "protograf": (*peer, "1", "out.pdf"),
            "check": (*DECKGEN, "check"),
            "home PDFs": (*DECKGEN, "build", *HOME_PDF),
            "default build": (*DECKGEN, "build"),
            "generate": GENERATE,
            **{f"generate, {file.stem}": (*GENERATE, file) for file in SETS},
            "640 blueprints": (*DECKGEN, "build", large_spec(Path(name)), *HOME_PDF),
        }
        # Taken in turns, and the fastest of each counts, since other load only adds time. Round one is a warm-up.
        rounds = [{job: timed(*command) for job, command in work.items()} for _ in range(arguments.runs + 1)][1:]
        found = {
            job: Measure(min(r[job][0].seconds for r in rounds), max(r[job][0].mebibytes for r in rounds))
            for job in work
        }
        found["protograf, 10 times the cards"] = timed(*peer, "10", "out.pdf")[0]
        report(
            found, preview_seconds(Path(name), arguments.runs), drag_seconds(Path(name)), rounds[0]["640 blueprints"][1]
        )


def report(found: dict[str, Measure], preview: float, drag: float, faces: int) -> None:
    print("| Work | Seconds | Peak MiB |\n|---|---|---|")
    for job, measure in found.items():
        print(f"| {job} | {measure.seconds:.2f} | {measure.mebibytes:.0f} |")
    print(f"| preview, save to picture | {preview:.2f} | |\n\n| Goal | Limit | Measured | Met |\n|---|---|---|---|")
    s = {job: measure.seconds for job, measure in found.items()}
    per_face = s["protograf, 10 times the cards"] / PEER_FACES / (s["640 blueprints"] / faces)
    meets: dict[str, Callable[[float, float], bool]] = {"at most": float.__le__, "at least": float.__ge__}
    for goal, bound, limit, value in (
        ("check, in floors", "at most", 3, s["check"] / s["floor"]),
        ("home PDFs, times protograf's speed", "at least", 4, s["protograf"] / s["home PDFs"]),
        ("default build, times protograf's speed", "at least", 1, s["protograf"] / s["default build"]),
        ("preview, in floors", "at most", 2, preview / s["floor"]),
        ("editor, median milliseconds to a verdict on eight blocks", "at most", 50, 1000 * drag),
        ("generate, in seconds for the slowest set", "at most", 15, max(s[job] for job in s if "generate" in job)),
        ("640 blueprints, times the time of 64", "at most", 10, s["640 blueprints"] / s["home PDFs"]),
        ("640 blueprints, peak MiB", "at most", 250, found["640 blueprints"].mebibytes),
        ("640 blueprints, times protograf's speed a face", "at least", 10, per_face),
    ):
        print(f"| {goal} | {bound} {limit} | {value:.1f} | {'yes' if meets[bound](value, limit) else 'NO'} |")


if __name__ == "__main__":
    main()
