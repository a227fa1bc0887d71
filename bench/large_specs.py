"""Specs far larger than the shipped one."""

import json
import shutil
from collections.abc import Iterator
from itertools import chain, islice, permutations, zip_longest
from pathlib import Path
from random import Random
from typing import Any

import yaml
from measuring import DECKGEN, measured
from PIL import Image

from deckgen.spec.bundled import shipped_spec

CLIP_ART = Path("/usr/share/openclipart/svg")
_MORE_COLOURS = {"black": "#30343a", "white": "#f2efe6"}


def generated(scratch: Path, blueprints: int) -> Path:
    levels = [{"number": number, "cards": blueprints // 4} for number in (5, 6, 7, 8)]
    (scratch / "levels.yaml").write_text(json.dumps({"extends": "shipped", "flip_or_flop": {"levels": levels}}))
    measured((*DECKGEN, "generate", scratch / "levels.yaml", "--seed", "1", "-o", scratch / "generated.yaml"))
    return scratch / "generated.yaml"


def recoloured(scratch: Path, blueprints: int) -> Path:
    """The shipped towers in other colours, which leaves their scores as they are. Generating so many is slow."""
    spec = yaml.safe_load(shipped_spec().read_bytes())
    game, colours = spec["flip_or_flop"], spec["colours"] | _MORE_COLOURS
    in_turns = chain.from_iterable(zip_longest(*(_recolourings(card, list(colours)) for card in game["blueprints"])))
    cards = sorted(islice(filter(None, in_turns), blueprints), key=lambda card: card["id"])
    game["blocks"] = [{"shape": shape, "colour": name, "count": 16} for shape in game["shapes"] for name in colours]
    game["levels"] = [own | {"cards": sum(card["level"] == own["number"] for card in cards)} for own in game["levels"]]
    game["blueprints"], spec["colours"] = cards, colours
    (scratch / "recoloured.yaml").write_text(yaml.safe_dump(spec, default_flow_style=None, sort_keys=False), "utf-8")
    return scratch / "recoloured.yaml"


def clip_art(scratch: Path, count: int) -> Path:
    """A folder of SVG files from Debian's openclipart-svg."""
    (folder := scratch / "clip-art").mkdir()
    files = sorted(CLIP_ART.rglob("*.svg"))
    for number, file in enumerate(Random(1).sample(files, count)):
        shutil.copy(file, folder / f"{number:03}.svg")
    return folder


def photos(scratch: Path, count: int) -> Path:
    """A folder of small JPEGs, made of seeded noise that is about as hard to compress as a photo."""
    (folder := scratch / "photos").mkdir()
    random = Random(1)
    for number in range(count):
        coarse, fine = (
            Image.frombytes("RGB", size, random.randbytes(3 * size[0] * size[1])) for size in ((8, 6), (240, 180))
        )
        blended = Image.blend(coarse.resize((600, 450)), fine.resize((600, 450)), 0.2)
        blended.save(folder / f"{number:03}.jpg", quality=75)
    return folder


def _recolourings(card: dict[str, Any], colours: list[str]) -> Iterator[dict[str, Any]]:
    used = list(dict.fromkeys(block["colour"] for block in card["blocks"]))
    for number, chosen in enumerate(permutations(colours, len(used)), 1):
        blocks = [block | {"colour": chosen[used.index(block["colour"])]} for block in card["blocks"]]
        yield card | {"id": f"{card['id']}-{number}", "name": f"{card['name']} {number}", "blocks": blocks}
