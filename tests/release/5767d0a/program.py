"""Uses every name in deckgen.api, as a program written against this release would. Prints what it saw as JSON."""

import dataclasses
import json
import pickle
import sys
from pathlib import Path

from deckgen import api

specs = Path(sys.argv[1])
deck = api.load(specs / "starter.yaml", theme="low-ink")
result = api.check(deck, strict=True)
card = result.blueprints[0]
block = card.blocks[0]
warned = api.check(api.load(str(specs / "crane.yaml")))
(finding,) = warned.findings

steps = []
fresh = api.generate(deck, "fresh.yaml", seed=7, keep=[card.id], overwrite=True, progress=lambda *step: steps.append(1))
options = api.BuildOptions(
    targets=["home"], formats=["pdf"], paper="letter", duplex="short", gutter=4, bleed=2, back_offset=(1, -1),
    mirror_text=True, dpi=100, pdfx="x1a", icc=None, ink_limit=280, press_sheet=None, image_base="", only=[card.id],
    changed_since=None,
)  # fmt: skip
built = api.build(fresh, "out", options, progress=lambda done, total, step: steps.append(2))

refusals = []
for attempt in (
    lambda: api.load("nowhere.yaml"),
    lambda: api.load(theme="pink"),
    lambda: api.BuildOptions(paper="huge"),
    lambda: api.build(api.load(specs / "crane.yaml")),
    lambda: api.generate(deck, "fresh.yaml", seed=1),
):
    try:
        attempt()
    except api.DeckgenError as error:
        refusals.append([error.status, bool(str(error)), [found.code for found in error.findings]])

own = api.Finding("symmetric", "A program's own finding.", blueprints=("house",))
instances = {
    api.Deck: fresh, api.CheckResult: result, api.Blueprint: card, api.PlacedBlock: block, api.Finding: finding,
    api.BuildResult: built,
}  # fmt: skip
seen = {
    "types": all(isinstance(value, kind) for kind, value in instances.items()),
    "paths": [deck.path.name, fresh.path.name, api.load().path.name],
    "check": [result.ok, result.findings, warned.ok, pickle.loads(pickle.dumps(result)) == result],
    "blueprint": [card.id, card.name, card.level, card.difficulty, card.stands, card.margin_mm, card.order],
    "block": [block.shape, block.colour, block.outline[:2]],
    "finding": [finding.code, finding.severity, Path(finding.file).name, finding.line, finding.column, finding.page],
    "finding's words": [bool(finding.message), finding.remedy == finding.hint, finding.excerpt.strip()],
    "finding's blueprints": dataclasses.asdict(finding)["blueprints"],
    "own finding": [own.severity, bool(own.remedy), own.blueprints],
    "kept": card.id in [made.id for made in api.check(fresh).blueprints],
    "built": [sorted(file.as_posix() for file in built.files), built.findings, built.notes],
    "progress": sorted(set(steps)),
    "refusals": refusals,
}
print(json.dumps(seen, indent=1))
