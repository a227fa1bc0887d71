"""Generates the towers of the bundled sets afresh, in specs/sets. Look at every card afterwards."""

from deckgen.games.flip_or_flop.commands.new_spec import generate_spec
from deckgen.project import load_project
from deckgen.spec.bundled import shipped_spec

SEEDS = {"painted-100": 1, "planks": 1, "tumbling-tower": 1, "unit-blocks": 1}

if __name__ == "__main__":
    for name, seed in SEEDS.items():
        file = shipped_spec(f"sets/{name}.yaml")
        outcome = generate_spec(
            load_project(file),
            file,
            seed,
            (),
            overwrite=True,
            allow_short=False,
            progress=lambda *_: None,
        )
        print(f"{name}: {outcome.subjects} subjects and {outcome.buildings} buildings.", *outcome.notes)
