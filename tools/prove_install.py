"""Installs deckgen from a wheel, an sdist and a git URL, each in a clean environment, and runs every command there.

The wheel is proved a second time with every dependency at its lower bound. The git URL gives the last commit.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
import venv
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from urllib.parse import urlsplit

ROOT = Path(__file__).resolve().parent.parent
MAX_INSTALLED_MB = 290  # docs/speed.md says why it is over 200
# No UTF-8 anywhere, as on an old server or a Windows console.
PLAIN_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONPATH": ""}
OWN_FILES = {
    "art.yaml": "extends: shipped\nflip_or_flop:\n"
    "  muddles: [{id: pirate, picture: a.svg}, {id: hurry-up, front: photo.jpg}]",
    "a.svg": '<svg viewBox="0 0 9 9"><circle r="8" opacity=".5"/></svg>',
    "times.csv": "id,seconds\n"  # made up
    + "".join(f"{level}-{card:02},{4 * level + card}\n" for level in range(5, 9) for card in range(1, 17)),
}
USES = (  # `preview`, `pull` and `--help` come after these
    "check shipped --strict",
    "build shipped",
    "build shipped -o more --target tonight,blocks,silhouette,cricut,screen",
    "init mine",
    "generate mine/deck.yaml --seed 1 -o new.yaml",
    "build new.yaml -o new --format png --dpi 50",
    "build art.yaml -o art --pdfx x1a --only pirate,hurry-up",
    "preflight --strict output/press/flip-or-flop-booklet.pdf",
    "init planks --blocks planks",
    "score planks/deck.yaml --write",
    "init cards --deck",
    "build cards/deck.yaml -o cards/output --target home,game-crafter,tabletop-simulator --format pdf",
    "words cards/deck.yaml --language de -o words.xlsx",
    "diff shipped art.yaml -o changes.png",
    "explain 8-01 shipped -o tower.svg",
    "report shipped --times times.csv -o balance.pdf",
    "calibrate times.csv shipped",
    "playtest shipped",
    "subjects shipped",
    "init game --game",
    "report game/deck.yaml -o balance.html",
    "rules",
    "layouts standard",
    "schema",
)


def run(*command: str | Path, cwd: Path) -> str:
    done = subprocess.run(command, cwd=cwd, env=os.environ | PLAIN_LOCALE, capture_output=True, check=False)
    if done.returncode:
        sys.exit(f"Failed: {' '.join(map(str, command))}\n{(done.stdout + done.stderr).decode(errors='replace')}")
    return done.stdout.decode(errors="replace")


def prove_preview(deckgen: Path, work: Path) -> None:
    """Its page and the editor's are files that a package could lack."""
    command = [str(deckgen), "preview", "mine/deck.yaml", "--port", "0"]
    with subprocess.Popen(command, cwd=work, env=os.environ | PLAIN_LOCALE, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            address = urlsplit(server.stdout.readline().decode().split()[2]).netloc
            for path in ("/", "/app.js", "/state", "/editor/flip_or_flop/editor.js"):
                with closing(HTTPConnection(address, timeout=60)) as connection:
                    connection.request("GET", path)
                    if connection.getresponse().status != 200:
                        sys.exit(f"The preview does not serve {path}.")
        finally:
            server.terminate()


def prove_pull(deckgen: Path, work: Path) -> None:
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=work / "cards")) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        cards = {"file": "pulled.csv", "from": f"http://127.0.0.1:{server.server_port}/cards.csv"}
        spec = {"deckgen": 1, "decks": [{"id": "pulled", "cards": cards}]}
        (work / "pull.json").write_text(json.dumps(spec), encoding="utf-8")
        run(deckgen, "pull", "pull.json", cwd=work)
        server.shutdown()


def environment(folder: Path, *packages: str | Path) -> tuple[Path, float]:
    """Its folder of commands, and how many megabytes the packages added."""

    def megabytes() -> float:
        return (
            sum(file.stat().st_size for file in folder.rglob("*") if file.is_file() and "lib64" not in file.parts) / 1e6
        )

    venv.create(folder, with_pip=True)
    commands, empty = folder / ("Scripts" if sys.platform == "win32" else "bin"), megabytes()
    run(commands / "python", "-m", "pip", "install", "--prefer-binary", *packages, cwd=folder)
    return commands, megabytes() - empty


def prove(name: str, scratch: Path, *packages: str | Path) -> None:
    commands, size = environment(scratch / name, *packages)
    work, deckgen = scratch / f"{name}-work", commands / "deckgen"
    work.mkdir()
    for file_name, text in OWN_FILES.items():
        (work / file_name).write_text(text, encoding="utf-8")
    shutil.copy(ROOT / "docs" / "images" / "output.jpg", work / "photo.jpg")
    for arguments in USES:
        run(deckgen, *arguments.split(), cwd=work)
    prove_preview(deckgen, work)
    prove_pull(deckgen, work)
    offered = re.findall(r"^  (\w+)", run(deckgen, "--help", cwd=work).split("Commands:")[1], re.MULTILINE)
    if untried := {*offered} - {"preview", "pull", *(arguments.split()[0] for arguments in USES)}:
        sys.exit(f"Add a use of: {', '.join(untried)}.")
    files = json.loads((work / "output" / "manifest.json").read_bytes())["files"]
    cards = {(file["game"], card["id"]) for file in files for card in file["cards"]}
    print(f"{name}: {len(cards)} cards in {len(files)} files; {size:.0f} MB installed", flush=True)
    if len(cards) != 131 or size > MAX_INSTALLED_MB:
        sys.exit(f"Expected 131 cards and at most {MAX_INSTALLED_MB} MB.")


def main() -> None:
    dependencies = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        builder, _ = environment(scratch / "builder", "build")
        run(builder / "python", "-m", "build", "--outdir", scratch / "dist", cwd=ROOT)
        wheel, sdist = (next((scratch / "dist").glob(pattern)) for pattern in ("*.whl", "*.tar.gz"))
        prove("wheel", scratch, wheel)
        prove("sdist", scratch, sdist)
        prove("git", scratch, f"git+{ROOT.as_uri()}")
        if sys.version_info[:2] == (3, 11):  # the oldest releases have no wheels for later Pythons
            oldest = (dependency.replace(">=", "==") for dependency in dependencies)
            prove("lower-bounds", scratch, wheel, *oldest)


if __name__ == "__main__":
    main()
