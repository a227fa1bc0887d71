"""What `diff` compares on this game's cards."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Self

from deckgen.games.flip_or_flop.model.deck import Blueprint, Piece, TowerDeck, cheat_id
from deckgen.games.flip_or_flop.physics.shapes import simplest_pose, ticks
from deckgen.games.flip_or_flop.scoring.tower import Tower
from deckgen.scene.component import Component


class _Placed(NamedTuple):
    piece: Piece
    way_up: tuple[str, bool, int]
    x: int  # in ticks
    y: int


class Blocks:
    """A tower's blocks, whatever their order and wherever on the table it stands."""

    def __init__(self, deck: TowerDeck, card: Blueprint) -> None:
        self._deck, poses = deck, [simplest_pose(block.pose) for block in card.blocks]
        self._placed = [
            _Placed(block.piece, (pose.face, pose.flip, pose.turn), ticks(body.x), ticks(body.y))
            for block, body, pose in zip(card.blocks, card.bodies, poses)
        ]

    def changes_from(self, earlier: Self) -> Sequence[str]:
        shifts = Counter(
            new.x - old.x for new in self._placed for old in earlier._placed if new._replace(x=old.x) == old
        )
        shift = max(shifts, key=lambda step: (shifts[step], -abs(step)), default=0)
        old = [block._replace(x=block.x + shift) for block in earlier._placed]
        new = list(self._placed)
        # From the least change to the greatest: each block is paired at the first that fits.
        likenesses: list[Callable[[_Placed], object]] = [
            lambda block: block,
            lambda block: (block.piece, block.way_up, block.x),
            lambda block: (block.piece.shape, block.way_up, block.x, block.y),
            lambda block: (block.piece, block.way_up),
            lambda block: block.piece,
        ]
        said = []
        for likeness in likenesses:
            for block in list(new):
                if twins := [other for other in old if likeness(other) == likeness(block)]:
                    twin = min(twins, key=lambda other: abs(other.x - block.x) + abs(other.y - block.y))
                    old.remove(twin)
                    new.remove(block)
                    said += self._said(twin, block)
        return [*(f"the {block.piece} is gone" for block in old), *(f"a {block.piece} is new" for block in new), *said]

    def _said(self, old: _Placed, new: _Placed) -> list[str]:
        across = self._deck.as_written(abs(new.x - old.x) / ticks(1))
        changes = {
            f"is now {new.piece.colour}": new.piece != old.piece,
            "is turned": new.way_up != old.way_up,
            f"moved {'right' if new.x > old.x else 'left'} by {across}": new.x != old.x,
            f"lies {'higher' if new.y > old.y else 'lower'}": new.y != old.y,
        }
        words = " and ".join(change for change, holds in changes.items() if holds)
        return [f"the {old.piece} {words}"] if words else []


def card_facts(deck: TowerDeck, tower: Tower | None, card: Component) -> Mapping[str, object]:
    if tower:
        blueprint = tower.blueprint
        return {
            "name": blueprint.name,
            "level": blueprint.level,
            "setting": blueprint.setting or deck.setting,
            "blocks": Blocks(deck, blueprint),
            "facing": blueprint.facing,
            "details": sorted(block.detail for block in blueprint.blocks if block.detail),
            "score": tower.score,
            "waive": sorted(blueprint.waived),
        }
    actions = {one.id: one for one in deck.muddles} | {cheat_id(card.group, one.id): one for one in deck.cheats}
    return {name: value or "" for name, value in actions[card.id]._asdict().items() if name != "id"}
