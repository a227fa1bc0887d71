"""Findings for towers that cannot be built, or that a knock would bring down."""

from collections.abc import Iterator, Sequence

from deckgen.diagnostics import Finding, shell_word
from deckgen.games.flip_or_flop import codes
from deckgen.games.flip_or_flop.model import Deck, place
from deckgen.games.flip_or_flop.physics.mending import find_move
from deckgen.games.flip_or_flop.physics.placing import Body
from deckgen.games.flip_or_flop.physics.proof import Fault, Physics
from deckgen.games.flip_or_flop.physics.solver import Solver
from deckgen.games.flip_or_flop.physics.tilt import Tilt
from deckgen.games.flip_or_flop.tower import Tower

# Looking for a move costs some twenty proofs, so a deck full of faults gets moves for its first towers only.
MENDED_BLOCKS = 600


def physics_findings(deck: Deck, towers: Sequence[Tower]) -> Iterator[Finding]:
    solver, allowance = Solver(), MENDED_BLOCKS
    for tower in towers:
        for fault in tower.proof.faults:
            hint = ""
            if allowance > 0 and len(tower.proof.faults) == 1:
                allowance -= len(tower.blueprint.blocks)
                hint = checked_move(tower, fault, deck, solver)
            hint = hint and f"{hint} `{_explain_command(tower.blueprint.id)}` draws it."
            yield tower.finding(fault.code, describe(tower, fault, deck.physics), "blocks", fault.block, hint=hint)


def tilt_findings(deck: Deck, towers: Sequence[Tower]) -> Iterator[Finding]:
    for tower in towers:
        least = deck.levels[tower.blueprint.level].min_tilt_deg
        if tower.proof.faults or tower.proof.holds_at(least):
            continue
        if tilt := tower.proof.tilt:
            message = f"has a tilt of {tilt.degrees:g} degrees, and {least:g} is needed: {toppling(tower, tilt)}"
            remedy = "deeper" if tilt.direction == "front" else "wider"
            hint = (
                f"Make it lower, or stand that block on a {remedy} face. "
                f"`{_explain_command(tower.blueprint.id)}` draws it."
            )
            yield tower.finding(codes.TIPPY, message, "blocks", tilt.toppling[0], hint=hint)
        else:
            yield tower.finding(codes.TIPPY, "may be tippy: the solver gave no answer on its tilt")


def toppling(tower: Tower, tilt: Tilt) -> str:
    way = "front or back" if tilt.direction == "front" else tilt.direction
    return f"{tower.block_label(tilt.toppling[0])} goes first, to the {way}"


def describe(tower: Tower, fault: Fault, physics: Physics) -> str:
    block = tower.block_label(fault.block)
    other = "" if fault.other is None else tower.block_label(fault.other)
    tips = f"{tower.block_label(fault.tipping.block)} tips to the {fault.tipping.direction}" if fault.tipping else ""
    match fault.code:
        case codes.OVERLAP:
            return f"cannot be built: {block} runs into {other}"
        case codes.FLOATING:
            return f"cannot be built: {block} touches nothing below it"
        case codes.NO_FLAT_SUPPORT:
            return f"cannot be built: {block} rests only on a slope, point or curve"
        case codes.UNSTABLE:
            return f"falls: {tips}"
        case codes.WOBBLY:
            return f"has a margin of {tower.proof.margin_mm:g} mm; {physics.min_margin_mm:g} mm is needed, or {tips}"
        case codes.UNDECIDED if tower.proof.statics is None:
            return "could not be decided: the solver gave no answer on whether it stands"
        case codes.UNDECIDED:
            return "could not be decided: the search for a build order used up its work budget"
    if other:
        return f"stands, but {block} and {other} each block the other's way down"
    return f"stands, but no order of building keeps the margin: when {block} is added, {tips or 'it gives way'}"


def checked_move(tower: Tower, fault: Fault, deck: Deck, solver: Solver) -> str:
    blocks = tower.blueprint.blocks

    def rebuild(index: int, x: float, y: float | None) -> list[Body]:
        moved = blocks[index]._replace(x=x, y=blocks[index].y if y is None else y)
        return place([*blocks[:index], moved, *blocks[index + 1 :]], deck.physics.slack)

    move = find_move(tower.blueprint.bodies, fault, rebuild, deck.physics, solver, deck.module.length)
    if move is None:
        return ""
    shift = move.to - getattr(tower.blueprint.bodies[move.block], move.axis)
    way = {"x": ("left", "right"), "y": ("down", "up")}[move.axis][shift > 0]
    edit = f"`{move.axis}: {deck.as_written(move.to)}`"
    return f"Move it {way} by {deck.as_written(abs(shift))}, to {edit}; the tower then stands and can be built."


def _explain_command(card_id: str) -> str:
    if card_id.startswith("-"):
        return f"deckgen explain -o tower.png -- {shell_word(card_id)} SPEC"
    return f"deckgen explain {shell_word(card_id)} SPEC -o tower.png"
