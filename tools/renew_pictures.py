"""Makes the manual's pictures from real output. For a tutorial, it follows the page's own steps.

It needs Chromium, and the packages that the tests use. To renew only some, name them as `PAGES` does.
"""

import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import chdir
from io import BytesIO
from pathlib import Path
from urllib.parse import urljoin

import pypdfium2
from PIL import Image
from playwright.sync_api import sync_playwright

from deckgen import api
from deckgen.spec.bundled import shipped_spec
from tools.armies import made_up_army
from tools.examples import examples

DOCS = Path(__file__).resolve().parent.parent / "docs"
IMAGES, TUTORIALS = DOCS / "images", DOCS / "tutorials"
_OUTPUT = Path("output")
_PER_MM, _WIDTH, _GAP, _BACKDROP = 5, 1100, 12, "#e9e4d8"
_MOST_BYTES, _QUALITIES = 150_000, range(85, 40, -5)
_SET_ROWS = (
    {"painted-100": "Owl, Sailing Boat, Castle, Cactus, Steam Engine, Rabbit"},
    {"unit-blocks": "Aeroplane, Dinosaur, Windmill", "planks": "Elephant", "tumbling-tower": "Horse, Pirate Ship"},
)


def _deckgen(*arguments: str, status: int = 0) -> None:
    done = subprocess.run([sys.executable, "-m", "deckgen", *arguments], capture_output=True, text=True, check=False)
    if done.returncode != status:
        raise SystemExit(f"deckgen {' '.join(arguments)} exited with {done.returncode}:\n{done.stdout}{done.stderr}")


class Tutorial:
    """Saves a page's files and runs its commands, in the current folder."""

    def __init__(self, name: str) -> None:
        self._commands_run = self._steps(TUTORIALS / f"{name}.md")

    def follow_to(self, command: str) -> None:
        """Goes on until the next command that starts with these words has run."""
        next(line for line in self._commands_run if line.startswith(command))

    @staticmethod
    def _steps(page: Path) -> Iterator[str]:
        for example in examples(page):
            example.save()
            for command in example.commands:
                if command.arguments[0] != "preview":  # which would never end
                    _deckgen(*command.arguments, status=command.status)
                    yield " ".join(command.arguments)


def _page(pdf: Path, number: int = 1) -> Image.Image:
    document = pypdfium2.PdfDocument(pdf.read_bytes())
    image: Image.Image = document[number - 1].render(scale=_PER_MM * 25.4 / 72).to_pil()
    return image.convert("RGB")


def _card(card_id: str, side: str = "front", variant: str = "normal", edition: str = "") -> Image.Image:
    file, card = next(
        (file, card)
        for file in json.loads((_OUTPUT / "manifest.json").read_bytes())["files"]
        for card in file["cards"]
        if (file["edition"], file["variant"], card["id"], card["side"]) == (edition, variant, card_id, side)
    )
    left, top, width, height = (round(value * _PER_MM) for value in card["box_mm"])
    return _page(_OUTPUT / file["path"], card["page"]).crop((left + 1, top + 1, left + width - 1, top + height - 1))


def _screenshot(page: Path | str, size: tuple[int, int] = (_WIDTH, 620), presses: Sequence[str] = ()) -> Image.Image:
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=shutil.which("chromium")) as browser,
    ):
        tab = browser.new_page(viewport={"width": size[0], "height": size[1]})
        tab.goto(urljoin(f"{Path.cwd().as_uri()}/", str(page)))
        for name in presses:
            tab.get_by_role("button", name=name).first.press("Enter")
        tab.wait_for_timeout(1000)
        return Image.open(BytesIO(tab.screenshot())).convert("RGB")


def _save_rows(file: Path, *rows: list[Image.Image], width: int = _WIDTH) -> None:
    """Each row is scaled to the width. The JPEG is the best that keeps within `_MOST_BYTES`."""
    y, placed = _GAP, []
    for row in rows:
        height = int((width - _GAP * (len(row) + 1)) / sum(image.width / image.height for image in row))
        x = _GAP
        for image in row:
            scaled = image.resize((int(image.width * height / image.height), height), Image.Resampling.LANCZOS)
            placed.append((scaled, (x, y)))
            x += scaled.width + _GAP
        y += height + _GAP
    sheet = Image.new("RGB", (width, y), _BACKDROP)
    for image, corner in placed:
        sheet.paste(image, corner)
    for quality in _QUALITIES:
        sheet.save(file, quality=quality, optimize=True)
        if file.stat().st_size <= _MOST_BYTES:
            break


def _save_drawing(file: Path, drawn: str, width: int) -> None:
    picture = Image.open(drawn)
    picture.thumbnail((width, 4000))
    picture.quantize(256, Image.Quantize.FASTOCTREE).save(file, optimize=True)


def _set_cards(wanted: dict[str, str]) -> list[Image.Image]:
    cards = []
    for block_set, names in wanted.items():
        deck = api.load(shipped_spec(f"sets/{block_set}.yaml"))
        shutil.rmtree(_OUTPUT)
        api.build(deck, _OUTPUT, api.BuildOptions(targets=["home"], formats=["pdf"]))
        ids = {card.name: card.id for card in api.check(deck).blueprints}
        cards += [_card(ids[name]) for name in names.split(", ")]
    return cards


def reference() -> None:
    """For the README and the pages in docs/."""
    _deckgen("build", "--format", "pdf")
    flip, heads, press = _OUTPUT / "flip-or-flop", _OUTPUT / "heads-up", _OUTPUT / "press"
    towers = [_card(card) for card in ("5-01", "6-03", "7-01", "8-01")]
    actions = [_card(card) for card in ("red-shout-out", "crab-claws")]
    faces = [_card(card) for card in ("hearts-royal-whiskers", "stars-wizard-giggles", "drops-viking-snuggles")]
    booklets = [_page(flip / "booklet.pdf"), _page(flip / "booklet.pdf", 6), _page(heads / "booklet.pdf")]
    _save_rows(
        IMAGES / "output.jpg",
        [*towers, _card("8-01", variant="mirrored"), _card("8-01", "back")],
        [*actions, *faces, _card("stars-wizard-giggles", "back")],
        [*booklets, _page(heads / "board.pdf"), _page(flip / "box.pdf"), _page(flip / "sheets-normal.pdf", 7)],
        width=1000,
    )
    boxes = [("heads-up-outer-box", 1), ("heads-up-outer-box", 2), ("flip-or-flop-box", 1), ("flip-or-flop-box-die", 1)]
    _save_rows(IMAGES / "boxes.jpg", [_page(press / f"{name}.pdf", number) for name, number in boxes], width=1400)
    _save_rows(IMAGES / "sets.jpg", *map(_set_cards, _SET_ROWS))
    _deckgen("report", "-o", "report.png")
    _save_drawing(IMAGES / "report.png", "report.png", 1100)
    _deckgen("explain", "8-04", "-o", "explain.png")
    _save_drawing(IMAGES / "explain.png", "explain.png", 700)


def screen() -> None:
    _deckgen("build", str(shipped_spec("tide-pool/deck.yaml")), "--target", "screen", "-o", "own")
    _deckgen("build", "shipped", "--target", "screen")
    blocks = ["green arch", "red plank", "blue brick", "Move left", "yellow cube", "Move left", "red spire"]
    plays = {
        "output/screen/index.html#flip_or_flop/play": [
            "Start",
            "Level 5",
            "No cheat",
            "Turn it up",
            "Hide it",
            *blocks,
        ],
        "output/screen/index.html#heads_up/play": ["Start", "Start", "Got it!", "Show the board"],
        "own/screen/index.html#game/table": [
            "Creatures",
            "Shuffle",
            "Lay one out",
            "Creatures",
            *["Draw"] * 3,
            "Show hand",
        ],
    }
    _save_rows(IMAGES / "screen.jpg", [_screenshot(page, (520, 760), presses) for page, presses in plays.items()])


def layout_editor() -> None:
    command = [sys.executable, "-m", "deckgen", "preview", str(shipped_spec("tide-pool/deck.yaml")), "--port", "0"]
    with subprocess.Popen([*command, "--no-open"], stdout=subprocess.PIPE, text=True) as preview:
        assert preview.stdout
        picture = _screenshot(preview.stdout.readline().split()[2], (1280, 760), ["Octopus", "Edit layout", "{name}"])
        preview.terminate()
    _save_rows(IMAGES / "layout-editor.jpg", [picture])


def _picture(name: str, *rows: list[Image.Image], width: int = _WIDTH) -> None:
    _save_rows(TUTORIALS / "images" / f"{name}.jpg", *rows, width=width)


def print_at_home() -> None:
    Tutorial("print-at-home").follow_to("build")
    flip = _OUTPUT / "flip-or-flop"
    sheets = flip / "sheets-normal.pdf"
    _picture("home-index", [_screenshot(_OUTPUT / "index.html")])
    _picture("home-starter", [_page(flip / "starter.pdf", number) for number in (1, 3, 5)])
    _picture("home-calibration", [_page(_OUTPUT / "calibration.pdf", number) for number in (1, 2)], width=900)
    _picture("home-sheets", [_page(sheets, 1), _page(sheets, 2), _page(flip / "box.pdf")])


def own_blocks() -> None:
    tutorial, flip = Tutorial("own-blocks"), _OUTPUT / "flip-or-flop"
    tutorial.follow_to("generate")
    # The reader sees these in the preview.
    _deckgen("build", "towers.yaml", "--target", "home", "--format", "pdf", "-o", "output")
    _picture("blocks-cards", *([_card(f"{level}-0{n}") for n in range(1, 7)] for level in (4, 6)))
    tutorial.follow_to("build")
    _picture("blocks-pages", [_page(flip / f"{name}.pdf") for name in ("block-chart", "builders-guide", "booklet")])


def own_deck() -> None:
    tutorial, cards = Tutorial("own-deck"), ("goldfish", "snail", "crab")
    sheets = _OUTPUT / "deck-actions" / "sheets-normal.pdf"
    tutorial.follow_to("build")
    _picture("deck-standard", [*map(_card, cards), _card("crab", "back")], width=800)
    tutorial.follow_to("build")
    _picture("deck-designed", [*map(_card, cards), _card("crab", "back")], width=800)
    _picture("deck-sheets", [_page(sheets, 1), _page(sheets, 2), _page(_OUTPUT / "game" / "box.pdf")])
    tutorial.follow_to("build")
    french = [*(_card(card, edition="fr") for card in cards), _card("crab", "back", edition="fr")]
    _picture("deck-french", french, width=800)


def factory() -> None:
    def page(name: str, number: int = 1) -> Image.Image:
        return _page(_OUTPUT / "press" / f"heads-up-{name}.pdf", number)

    Tutorial("factory").follow_to("build")
    _picture("factory-box", [page("outer-box", 1), page("outer-box", 2)])
    _picture("factory-ticket", [page("job-ticket", 1), page("job-ticket", 2)])
    _picture("factory-dies", [page(name) for name in ("box", "box-die", "tokens", "tokens-die")])


def ci() -> None:
    Tutorial("ci").follow_to("explain")
    _save_drawing(TUTORIALS / "images" / "ci-explain.png", "crane.png", 600)


def balance() -> None:
    Path("army.csv").write_text(made_up_army(120, seed=1, slips={17: -2, 62: 2}), encoding="utf-8")
    Path("army.yaml").write_text("deckgen: 1\ndecks: [{id: army, cards: army.csv}]", encoding="utf-8")
    _deckgen("report", "army.yaml", "-o", "balance.pdf")
    _save_rows(IMAGES / "balance.jpg", [_page(Path("balance.pdf"), number) for number in (1, 2)], width=1400)


def pieces() -> None:
    targets = ["home", "press", "pictures"]
    api.build(
        api.load(shipped_spec("tide-pool/deck.yaml")), _OUTPUT, api.BuildOptions(targets=targets, formats=["pdf"])
    )
    pages = (
        _page(_OUTPUT / "game/pieces.pdf", 5),
        *(_page(_OUTPUT / f"press/game-punchboard{end}.pdf") for end in ("", "-die")),
    )
    _save_rows(IMAGES / "pieces.jpg", [Image.open(_OUTPUT / "pictures/game-table.png"), pages[0]], list(pages[1:]))


PAGES: dict[str, Callable[[], None]] = {
    renew.__name__.replace("_", "-"): renew
    for renew in (reference, screen, layout_editor, print_at_home, own_blocks, own_deck, factory, ci, balance, pieces)
}

if __name__ == "__main__":
    for wanted_page in sys.argv[1:] or PAGES:
        with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
            PAGES[wanted_page]()
