"""Runs `generate`, and compares the towers that it makes."""

from pathlib import Path

from tests.support import STARTER, check, deckgen, write

FEW = {"extends": str(STARTER), "flip_or_flop": {"levels": [{"number": 4, "cards": 3}, {"number": 6, "cards": 3}]}}


def run_generate(spec, *flags, seed=1):
    spec = spec if isinstance(spec, Path) else write(spec)
    return deckgen("generate", spec, "--seed", seed, "-o", "new.yaml", "--force", *flags)


def made(run):
    """The cards of the new spec, which must pass `check --strict`."""
    assert run.status == 0, run.err
    checked = check(Path("new.yaml"), "--strict")
    assert checked.status == 0
    return checked.json["blueprints"]


def generate(spec, *flags, seed=1):
    return made(run_generate(spec, *flags, seed=seed))


def forms(cards):
    """Without colour, and the same for a tower and its mirror image."""

    def form(card, way):
        left = min(way * x for shown in card["blocks"] for x, _ in shown["outline"])
        return sorted(
            sorted((round(way * x - left, 4), round(y, 4)) for x, y in shown["outline"]) for shown in card["blocks"]
        )

    return {str(min(form(card, 1), form(card, -1))) for card in cards}
