"""Makes the picture beside each sample in docs/layouts.md, by building that sample."""

import json
import math
import re
import shutil
import tempfile
from contextlib import chdir
from pathlib import Path
from typing import Any

import pypdfium2
import yaml
from PIL import Image, ImageOps

from deckgen import api

ROOT = Path(__file__).resolve().parent.parent
PAGE = ROOT / "docs" / "layouts.md"

_SAMPLE = re.compile(r"```yaml\n([^`]*)```\n\n</td><td[^>]*>\n\n!\[.*\]\((.*)\)")
_PER_MM = 7
_GAP = 12
_MOST_ROWS = 2


def samples() -> dict[str, dict[str, Any]]:
    """Each as a whole spec, by the path of its picture."""
    specs = {}
    for code, picture in _SAMPLE.findall(PAGE.read_text(encoding="utf-8")):
        written = yaml.safe_load(code)
        spec = {"decks": [{"id": "sample", "cards": [{"id": "a"}], "front": written}]} if code[0] == "-" else written
        spec["decks"][0].setdefault("height_mm", 40)
        specs[picture] = {"deckgen": 1, **spec}
    return specs


def saved(spec: dict[str, Any]) -> Path:
    """Writes it in the current folder, with the art that samples use."""
    shutil.copytree(ROOT / "specs" / "tide-pool" / "art", "art")
    Path("deck.yaml").write_text(json.dumps(spec), encoding="utf-8")
    return Path("deck.yaml")


def _fronts(spec: Path) -> list[Image.Image]:
    api.build(api.load(spec), Path("out"), api.BuildOptions(targets=["home"], formats=["pdf"], gutter=4))
    sheets = next(file for file in json.loads(Path("out/manifest.json").read_bytes())["files"] if file["cards"])
    document = pypdfium2.PdfDocument(Path("out", sheets["path"]).read_bytes())
    page = document[0].render(scale=_PER_MM * 25.4 / 72).to_pil().convert("RGB")
    boxes = ([round(side * _PER_MM) for side in card["box_mm"]] for card in sheets["cards"] if card["side"] == "front")
    return [ImageOps.expand(page.crop((x, y, x + width, y + height)), 1, "grey") for x, y, width, height in boxes]


def main() -> None:
    for picture, spec in samples().items():
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            fronts = _fronts(saved(spec))
        across, down = fronts[0].width + _GAP, fronts[0].height + _GAP
        columns = math.ceil(len(fronts) / _MOST_ROWS)
        sheet = Image.new("RGB", (columns * across - _GAP, math.ceil(len(fronts) / columns) * down - _GAP), "white")
        for number, front in enumerate(fronts):
            sheet.paste(front, (number % columns * across, number // columns * down))
        sheet.thumbnail((fronts[0].width, sheet.height))
        (PAGE.parent / picture).parent.mkdir(exist_ok=True)
        sheet.save(PAGE.parent / picture, quality=88, subsampling=0)


if __name__ == "__main__":
    main()
