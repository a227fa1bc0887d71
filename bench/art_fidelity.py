"""Prints art files on cards, at home and for the press, and compares each with its reference. See docs/art.md.

python run.py bench/art_fidelity.py FOLDER [--sample N] [--seed N] [--keep FOLDER]

It needs Ghostscript and Chromium, and the packages that the tests use.
"""

import argparse
import io
import json
import random
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops, ImageCms, ImageFilter
from playwright.sync_api import sync_playwright

from deckgen.artwork.limits import ArtError
from deckgen.artwork.loader import load_art
from deckgen.export.art_forms import PRINT_PPI, Sampling, art_forms
from deckgen.export.inks.separation import Separation
from deckgen.project import load_project
from deckgen.scene.appearances import appearances
from deckgen.scene.geometry import moved_box
from deckgen.scene.paths import Box

PER_MM = 10
BATCH = 100
FAR, MOST_WRONG = 40, 0.02  # out of 255 in any channel, and the share of a picture that may be that far out
GAMMA_CHUNK = re.compile(rb"\0\0\0\x04gAMA.{8}", re.DOTALL)  # of a PNG. We ignore it, as resvg does
TARGETS = {"home": ("--target", "home", "--format", "pdf")} | {
    flavour: ("--target", "press", "--pdfx", flavour) for flavour in ("x4", "x1a")
}
PRESS, SCREEN = ImageCms.ImageCmsProfile(io.BytesIO(Separation(None, 300).profile)), ImageCms.createProfile("sRGB")
INTENT = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
TO_PRESS = ImageCms.buildTransform(SCREEN, PRESS, "RGB", "CMYK", *INTENT)
TO_SCREEN = ImageCms.buildTransform(PRESS, SCREEN, "CMYK", "RGB", *INTENT)


def write_spec(folder: Path, files: list[Path]) -> Path:
    """A card for each file, and one with no picture, to lay the reference on."""
    copies = [Path(shutil.copy(file, folder / f"m{number}{file.suffix}")) for number, file in enumerate(files)]
    pictures = {"blank": "none"} | {copy.stem: copy.name for copy in copies}
    cards = [{"id": name, "name": "Art", "text": "Art", "picture": picture} for name, picture in pictures.items()]
    game = {"shapes": {"cube": {"kind": "box", "width": 1, "height": 1}}, "levels": [{"number": 1}], "muddles": cards}
    pool = {"blocks": [{"shape": "cube", "colour": "red", "count": 2}], "booklet": [{"id": "only", "text": "Art"}]}
    spec = folder / "deck.yaml"
    spec.write_text(json.dumps({"deckgen": 1, "colours": {"red": "#c00"}, "flip_or_flop": game | pool}, indent=1))
    return spec


def printed_cards(spec: Path, target: str) -> dict[str, Image.Image]:
    """As Ghostscript draws them; for the press, as its inks look."""
    out, is_home = spec.parent / target, target == "home"
    subprocess.run(
        [sys.executable, "-m", "deckgen", "build", spec, "-o", out, *TARGETS[target]], capture_output=True, check=True
    )
    files = json.loads((out / "manifest.json").read_bytes())["files"]
    entry = next(file for file in files if (file["role"], file["variant"]) == ("cards", "normal"))
    fronts = [card for card in entry["cards"] if card["side"] == "front"]
    pages = sorted({card["page"] for card in fronts})
    device = ["-sDEVICE=tiffscaled24"] if is_home else ["-sDEVICE=tiffscaled32", "-dUseFastColor"]
    sizing = [f"-r{3 * PER_MM * 25.4}", "-dDownScaleFactor=3", f"-sPageList={','.join(map(str, pages))}"]
    subprocess.run(
        ["gs", "-q", *device, *sizing, "-sCompression=lzw", "-o", out / "%d.tif", out / entry["path"]], check=True
    )
    faces = {}
    for card in fronts:
        page = Image.open(out / f"{pages.index(card['page']) + 1}.tif")
        x, y, width, height = (PER_MM * length for length in card["box_mm"])
        face = page.resize((round(width), round(height)), Image.Resampling.BILINEAR, (x, y, x + width, y + height))
        faces[card["id"]] = face if is_home else TO_SCREEN.apply(face)
    return faces


def in_browser(page: Any, file: Path, size: tuple[int, int]) -> Image.Image:
    with tempfile.TemporaryDirectory() as alone:
        data = GAMMA_CHUNK.sub(b"", file.read_bytes(), count=1)
        if file.suffix == ".svg" and b'xmlns="' not in data:  # a browser shows nothing of these
            data = data.replace(b"<svg", b'<svg xmlns="http://www.w3.org/2000/svg"', 1)
        Path(alone, name := f"art{file.suffix}").write_bytes(data)
        style = "margin: 0" + "; image-rendering: pixelated" * (file.suffix == ".png")  # as a printer enlarges
        Path(alone, "art.html").write_text(f'<body style="{style}"><img src={name} width={size[0]} height={size[1]}>')
        page.goto(Path(alone, "art.html").as_uri())
        return Image.open(io.BytesIO(page.locator("img").screenshot(omit_background=True))).convert("RGBA")


def wrong_share(ours: Image.Image, reference: Image.Image) -> float:
    """After a blur of 0.3 mm, which hides where each program puts an edge."""
    first, second = (image.convert("RGB").filter(ImageFilter.GaussianBlur(3)) for image in (ours, reference))
    red, green, blue = ImageChops.difference(first, second).split()
    return sum(ImageChops.lighter(red, ImageChops.lighter(green, blue)).histogram()[FAR:]) / (ours.width * ours.height)


def outcomes(files: list[Path], browser: Any, keep: Path | None) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        project = load_project(spec := write_spec(Path(folder), files))
        fronts = {card.id: card.front for card in project.decks[0].cards(False)}
        printed = {target: printed_cards(spec, target) for target in TARGETS}
        forms = art_forms(fronts.values(), PRINT_PPI)
    for number, file in enumerate(files):
        (shown,) = appearances([fronts[f"m{number}"]])
        form = forms[shown.art.source]
        yield from [f"SVG kept as {'pixels' if isinstance(form, Sampling) else 'vectors'}"] * (file.suffix == ".svg")
        place = Box(*(round(PER_MM * length) for length in moved_box(shown.art.box, shown.matrix)))
        area = int(place.x), int(place.y), int(place.right), int(place.bottom)
        art = in_browser(browser, file, (int(place.width), int(place.height)))
        reference = Image.alpha_composite(printed["home"]["blank"].crop(area).convert("RGBA"), art).convert("RGB")
        for target, faces in printed.items():
            wanted = reference if target == "home" else TO_SCREEN.apply(TO_PRESS.apply(reference))
            ours = faces[f"m{number}"].crop(area)
            if (share := wrong_share(ours, wanted)) <= MOST_WRONG:
                yield f"{target}: alike"
                continue
            yield f"{target}: differs, {'with a finding' if load_art(file).differences else 'silently'}"
            print(f"{target} {share:.0%} {file} {'; '.join(load_art(file).differences)}", flush=True)
            if keep:
                pair = Image.new("RGB", (2 * ours.width, ours.height))
                pair.paste(ours)
                pair.paste(wanted, (ours.width, 0))
                pair.save(keep / f"{target}-{file.stem}.png")


def is_usable(file: Path) -> bool:
    try:
        return bool(load_art(file))
    except ArtError as error:
        print(f"refused {file} {error.reason}")
        return False


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("folder", type=Path)
    parser.add_argument("--sample", type=int)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="a folder for pictures of those that differ")
    options = parser.parse_args()
    files = sorted(f for f in options.folder.resolve().rglob("*") if f.suffix in (".svg", ".png", ".jpg"))
    files = random.Random(options.seed).sample(files, options.sample) if options.sample else files
    usable = list(filter(is_usable, files))
    counts = Counter({"files": len(files), "refused": len(files) - len(usable)})
    counts["with a finding"] = sum(bool(load_art(file).differences) for file in usable)
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=shutil.which("chromium")) as browser,
    ):
        for start in range(0, len(usable), BATCH):
            counts.update(outcomes(usable[start : start + BATCH], browser.new_page(), options.keep))
    print("\n".join(f"{count:5} {what}" for what, count in sorted(counts.items())))


if __name__ == "__main__":
    main()
