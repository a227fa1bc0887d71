"""Faults in the Flip or Flop part of a spec that its schema cannot see."""

from collections.abc import Iterator
from typing import Any

from deckgen.diagnostics import Finding, KeyPath, quoted
from deckgen.games.flip_or_flop.model import KEY, cheat_id
from deckgen.games.flip_or_flop.physics.shapes import KINDS
from deckgen.layout.branding import range_findings
from deckgen.spec.references import entries_at, mapping_at, undefined


def deck_findings(spec: dict[str, Any]) -> Iterator[Finding]:
    game = mapping_at(spec, KEY)
    shapes, colours = mapping_at(game, "shapes"), mapping_at(spec, "colours")
    levels = {level["number"] for _, level in entries_at(game, "levels") if isinstance(level.get("number"), int)}

    def blocks(holder: dict[str, Any], at: KeyPath) -> Iterator[Finding]:
        for index, block in entries_at(holder, "blocks"):
            yield from undefined("shape", block.get("shape"), shapes, (*at, "blocks", index, "shape"))
            yield from undefined("colour", block.get("colour"), colours, (*at, "blocks", index, "colour"))

    for name in shapes:
        yield from _shape_findings(mapping_at(shapes, name), game.get("depth", 1), (KEY, "shapes", name))
    yield from blocks(game, (KEY,))
    for index, level in entries_at(game, "levels"):
        yield from range_findings(level, "difficulty", (KEY, "levels", index))
    for index, blueprint in entries_at(game, "blueprints"):
        yield from undefined("level", blueprint.get("level"), sorted(levels), (KEY, "blueprints", index, "level"))
        yield from blocks(blueprint, (KEY, "blueprints", index))
    if any(entries_at(game, "cheats")) and not game.get("teams"):
        yield Finding("schema", "cheat cards need `teams` to belong to", "Add `teams`.", (KEY, "cheats"))
    yield from _shared_ids(game)


def _shape_findings(shape: dict[str, Any], depth: Any, at: KeyPath) -> Iterator[Finding]:
    kind, width, height = shape.get("kind"), shape.get("width"), shape.get("height")
    kind = kind.replace("-", "_") if isinstance(kind, str) else None
    yield from undefined("kind", kind, KINDS, (*at, "kind"))
    if kind not in KINDS or not (isinstance(width, int | float) and isinstance(height, int | float)):
        return
    opening = shape.get("opening", width / 2)
    if kind == "half_round" and abs(height - width / 2) > 1e-6:
        yield Finding(
            "schema", "a half round is half as high as wide", f"Set its height to {width / 2:g}.", (*at, "height")
        )
    if KINDS[kind].barrel and isinstance(depth, int | float) and abs(width - depth) > 1e-6:
        hint = f"Set its width to {depth:g}, or change `depth`."
        yield Finding("schema", f"a {kind} is as wide as the blocks are deep", hint, (*at, "width"))
    if kind != "arch" and "opening" in shape:
        yield Finding("schema", "only an arch has an `opening`", "Remove it.", (*at, "opening"))
    if kind == "arch" and isinstance(opening, int | float) and opening > min(width, 2 * height) - 1e-3:
        hint = f"Give it an `opening` under {min(width, 2 * height):g}."
        yield Finding("schema", f"an opening of {opening:g} would cut the arch in two", hint, (*at, "opening"))


def _shared_ids(game: dict[str, Any]) -> Iterator[Finding]:
    """Repeats within one list are found elsewhere; these are ids shared between lists."""
    teams = [team.get("id") for _, team in entries_at(game, "teams")]
    owner: dict[str, tuple[str, Any]] = {}
    for key in ("cheats", "muddles", "blueprints"):
        for index, card in entries_at(game, key):
            if isinstance(own := card.get("id"), str):
                for card_id in [cheat_id(str(team), own) for team in teams] if key == "cheats" else [own]:
                    if owner.setdefault(card_id, (key, own)) != (key, own):
                        message = f"the id {quoted(card_id)} is also that of one of the {owner[card_id][0]}"
                        yield Finding("schema", message, "Give each card its own id.", (KEY, key, index, "id"))
