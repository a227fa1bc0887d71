"""Times deckgen beside its peers, as whole processes in one run. docs/speed.md has the method and the figures.

python run.py bench/benchmark.py [--peer-python PYTHON] [--runs N] [--quick]
"""

import argparse
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from large_specs import clip_art, generated, photos, recoloured
from latencies import drag_seconds, layout_seconds, preview_seconds
from measuring import DECKGEN, Command, Measure, measured

ROOT = Path(__file__).resolve().parent.parent
BASELINES = ROOT / "bench" / "baselines"
GENERATE = (*DECKGEN, "generate", "--seed", "1", "-o", "new.yaml")
HOME_PDF = ("--target", "home", "--format", "pdf")
LARGE_PNG = ("--target", "home", "--format", "png", "--dpi", "1200", "--only", "5-01")
# typst's like of each job that has these words in its name
PEERS = {"2,000 rows": "typst, 2,000 rows", "clip art": "typst, 60 cards of clip art", "shipped": "typst"}

Measures = dict[str, Measure]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer-python", default=sys.executable, help="protograf 0.6.0 needs Python 3.13")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--quick", action="store_true", help="leave out protograf, the largest decks and the editors")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        found = in_turns(quick_work(scratch), arguments.runs) | warm_work(scratch, arguments.runs)
        found |= illustrated_work(scratch, arguments.runs)
        if not arguments.quick:
            found |= {job: measured(command, 0.5) for job, command in long_work(scratch, arguments.peer_python).items()}
            found |= {job: Measure(seconds, 0, 0) for job, seconds in waits(scratch, arguments.runs).items()}
    print("| Work | Seconds | Peak MiB | Times typst's time |\n|---|---|---|---|")
    for job, (seconds, mebibytes, _) in found.items():
        peer = next((peer for words, peer in PEERS.items() if words in job and "typst" not in job), "")
        ratio = f"{seconds / found[peer].seconds:.1f}" if peer else ""
        print(f"| {job} | {seconds:.{2 if seconds >= 0.1 else 3}f} | {round(mebibytes) or ''} | {ratio} |")


def quick_work(scratch: Path) -> dict[str, Command]:
    table = BASELINES / "typst_table.py"
    measured((sys.executable, table, "write", scratch, "2000"))
    return {
        "typst": (sys.executable, BASELINES / "typst_deck.py", "1", "out.pdf"),
        "bare reportlab": (sys.executable, BASELINES / "reportlab_floor.py", "1", "out.pdf"),
        "shipped: check": (*DECKGEN, "check"),
        "shipped: home PDFs": (*DECKGEN, "build", *HOME_PDF),
        "shipped: default build": (*DECKGEN, "build"),
        "shipped: default build, one process": (*DECKGEN, "build", "--jobs", "1"),
        "typst, 2,000 rows": (sys.executable, table, "draw", scratch),
        "home PDFs, 2,000 rows": (*DECKGEN, "build", scratch / "deck.yaml", *HOME_PDF),
    }


def warm_work(scratch: Path, runs: int) -> Measures:
    table = scratch / "cards.csv"

    def add_a_row() -> None:
        rows = table.read_bytes()
        table.write_bytes(rows + b"new-" + rows.splitlines(keepends=True)[-1])

    work = {
        "shipped: default build, warm": ((*DECKGEN, "build"), lambda: None),
        "home PDFs, 2,000 rows, warm, one row added": (
            (*DECKGEN, "build", scratch / "deck.yaml", *HOME_PDF),
            add_a_row,
        ),
    }
    return {job: min(measured(command, edit=edit) for _ in range(runs)) for job, (command, edit) in work.items()}


def illustrated_work(scratch: Path, runs: int) -> Measures:
    script = BASELINES / "typst_art.py"
    drawn, photographed = scratch / "drawn", scratch / "photographed"
    for folder, art in ((drawn, clip_art(scratch, 60)), (photographed, photos(scratch, 500))):
        folder.mkdir()
        measured((sys.executable, script, "write", folder, art))
    home = (*DECKGEN, "build", drawn, *HOME_PDF)

    def add_a_card() -> None:
        with (drawn / "cards.csv").open("a") as table:
            table.write("New,art-1.svg,Draw.\n")

    cold = {
        "typst, 60 cards of clip art": (sys.executable, script, "draw", drawn),
        "home PDFs, 60 cards of clip art": home,
    }
    found = in_turns(cold, runs)
    print(f"Clip art: typst's PDF has {(drawn / 'typst.pdf').stat().st_size:,} bytes")
    measured((*home, "-o", scratch / "sheets"))
    print(f"Clip art: ours has {next((scratch / 'sheets').glob('*/sheets-normal.pdf')).stat().st_size:,} bytes")
    return found | {
        "home PDFs, 60 cards of clip art, warm": measured(home, edit=lambda: None),
        "home PDFs, 60 cards of clip art, warm, one card added": measured(home, edit=add_a_card),
        "default build, 500 cards with photos": measured((*DECKGEN, "build", photographed), 0.1),
    }


def waits(scratch: Path, runs: int) -> dict[str, float]:
    few = scratch / "few"
    few.mkdir()
    measured((sys.executable, BASELINES / "typst_table.py", "write", few, "200"))
    return {
        "preview, from saving to the new picture": preview_seconds(scratch, runs),
        "tower editor, from a move to its verdict": drag_seconds(scratch),
        "layout editor, from a move to its faces, 200 cards": layout_seconds(few / "deck.yaml", "deck-spells"),
    }


def long_work(scratch: Path, base_python: str) -> dict[str, Command]:
    protograf = peer_python("protograf", "<=0.6.0", base_python), BASELINES / "protograf_deck.py"
    measured((*protograf, "1", "out.pdf"))  # its first run fills a cache of fonts
    with ProcessPoolExecutor(1) as apart:  # a child's peak memory starts at this process's, so that must stay low
        largest = apart.submit(recoloured, scratch, 10_000).result()
    return {
        "protograf": (*protograf, "1", "out.pdf"),
        "protograf, 10 times the cards": (*protograf, "10", "out.pdf"),
        "home PDFs, 640 blueprints": (*DECKGEN, "build", generated(scratch, 640), *HOME_PDF),
        "default build, 10,000 blueprints": (*DECKGEN, "build", largest),
        "one card as PNG at 1200 dpi": (*DECKGEN, "build", *LARGE_PNG),
        "generate": GENERATE,
        **{f"generate, {file.stem}": (*GENERATE, file) for file in sorted((ROOT / "specs" / "sets").glob("*.yaml"))},
    }


def in_turns(work: Mapping[str, Command], runs: int) -> Measures:
    """The fastest run counts, since other load only adds time. A warm-up and a run for memory come first."""
    for command in work.values():
        measured(command)
    watched = {job: measured(command, watch_every_s=0.005) for job, command in work.items()}
    rounds = [{job: measured(command).seconds for job, command in work.items()} for _ in range(runs)]
    return {job: watched[job]._replace(seconds=min(own[job] for own in rounds)) for job in work}


def peer_python(package: str, versions: str, base: str) -> Path:
    """Installs a peer that is no dependency in an environment of its own."""
    python = ROOT / f".venv-{package}" / "bin" / "python"
    if not python.exists():
        subprocess.run([base, "-m", "venv", python.parent.parent], check=True)
    for arguments in (
        ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", package + versions],
        ["-c", f"import importlib.metadata as m; print('{package}', m.version('{package}'))"],
    ):
        subprocess.run([python, *arguments], check=True)
    return python


if __name__ == "__main__":
    main()
