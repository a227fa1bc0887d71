"""Faults in the Flip or Flop part of a spec that its keys' declarations cannot express."""

from collections.abc import Iterator

from deckgen.diagnostics import Finding, quoted
from deckgen.games.flip_or_flop.model import cheat_id
from deckgen.games.flip_or_flop.physics.edges import TOLERANCE
from deckgen.games.flip_or_flop.physics.shapes import KINDS
from deckgen.games.flip_or_flop.spec import FlipOrFlopSpec, ShapeSpec
from deckgen.spec.records import where_readable
from deckgen.spec.references import undefined

_THINNEST_ARCH = 1e-3  # in units, at its legs or its crown


def spec_findings(spec: FlipOrFlopSpec) -> Iterator[Finding]:
    with where_readable():
        for shape in spec.shapes.values():
            with where_readable():
                yield from _shape_findings(shape, spec)
    with where_readable():
        if spec.cheats and not spec.teams:
            yield Finding("schema", "cheat cards need `teams` to belong to", "Add `teams`.", spec.place_of("cheats"))
    yield from _shared_ids(spec)


def _shape_findings(shape: ShapeSpec, game: FlipOrFlopSpec) -> Iterator[Finding]:
    def fault(key: str, message: str, hint: str) -> Finding:
        return Finding("schema", message, hint, shape.place_of(key))

    if (kind := shape.tidy_kind) not in KINDS:
        yield from undefined("kind", kind, KINDS, shape.place_of("kind"))
        return
    widest_opening = min(shape.width, 2 * shape.height)
    if kind == "half_round" and abs(shape.height - shape.width / 2) > TOLERANCE:
        yield fault("height", "a half round is half as high as wide", f"Set its height to {shape.width / 2:g}.")
    if kind != "arch" and "opening" in shape.given:
        yield fault("opening", "only an arch has an `opening`", "Remove it.")
    if kind == "arch" and shape.opening_width > widest_opening - _THINNEST_ARCH:
        hint = f"Give it an `opening` under {widest_opening:g}."
        yield fault("opening", f"an opening of {shape.opening_width:g} would cut the arch in two", hint)
    if KINDS[kind].barrel and abs(shape.width - game.depth) > TOLERANCE:
        hint = f"Set its width to {game.depth:g}, or change `depth`."
        yield fault("width", f"a {kind} is as wide as the blocks are deep", hint)


def _shared_ids(spec: FlipOrFlopSpec) -> Iterator[Finding]:
    """Repeats within one list are found elsewhere; these are ids shared between lists."""
    owner: dict[str, tuple[str, str]] = {}
    for key, cards in (("cheats", spec.cheats), ("muddles", spec.muddles), ("blueprints", spec.blueprints)):
        for card in cards:
            with where_readable():
                for card_id in [cheat_id(team.id, card.id) for team in spec.teams] if key == "cheats" else [card.id]:
                    if owner.setdefault(card_id, (key, card.id)) != (key, card.id):
                        message = f"the id {quoted(card_id)} is also that of one of the {owner[card_id][0]}"
                        yield Finding("schema", message, "Give each card its own id.", card.place_of("id"))
