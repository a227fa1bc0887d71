"""What the page needs to deal the cards, and to drop, weigh and judge blocks. `page/types.d.ts` describes it."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from deckgen.files.destination import sha256
from deckgen.games.flip_or_flop.art.cards import CardArt
from deckgen.games.flip_or_flop.art.figures import TowerFigures
from deckgen.games.flip_or_flop.editor.moves import reposed
from deckgen.games.flip_or_flop.editor.solids import shown_block
from deckgen.games.flip_or_flop.model.deck import Piece, TowerDeck, cheat_id
from deckgen.games.flip_or_flop.physics.bodies import Body
from deckgen.games.flip_or_flop.physics.shapes import Pose, distinct_poses, pose
from deckgen.product.extras import OnScreen, ScreenGame
from deckgen.scene.component import Component

_FINGER_MM = 10  # by which two blocks may be out of place against each other
_FINGER_OF_THINNEST = 0.7  # or a tower of thin blocks could pass for its mirror image
_GAME = Path(__file__).parent.parent
_FILES = (_GAME / "screen/page/play.js", _GAME / "screen/page/play.css", _GAME / "editor/page/blocks.css")


def screen_game(art: CardArt, cards: Sequence[Component], shown: OnScreen) -> ScreenGame | None:
    deck, by_id = art.deck, {card.id: card for card in cards}
    if not deck.blueprints:
        return None
    has_faces = any(block.pose.face != "front" for card in deck.blueprints for block in card.blocks)
    ways = ("turn", "flip", "face") if has_faces else ("turn", "flip")
    posed = {
        (piece, each.look): each
        for piece in +deck.pool
        for face in (deck.shapes[piece.shape].faces if has_faces else ["front"])
        for each in distinct_poses(deck.shapes[piece.shape], face)
    }
    numbers = {key: number for number, key in enumerate(posed)}
    levels = [
        {
            "number": number,
            "name": art.theme.say("level", number=number),
            "cheats": deck.levels[number].cheats,
            "cards": [
                {
                    **shown(by_id[card.id]),
                    "blocks": [
                        (numbers[block.piece, block.pose.look], body.x, body.y)
                        for block, body in zip(card.blocks, card.bodies)
                    ],
                }
                for card in deck.blueprints
                if card.level == number
            ],
        }
        for number in deck.piles
    ]
    cheats = [
        [{**shown(by_id[cheat_id(team.id, cheat.id)]), "id": cheat.id} for cheat in deck.cheats] for team in deck.teams
    ]
    teams = zip(TowerFigures(art).team_names()[:2], [*cheats, [], []])
    facts = {
        "rounds": deck.rounds,
        "levels": levels,
        "teams": [{"name": name, "cheats": own} for name, own in teams],
        "sorts": [_sort(art, piece, each, ways, numbers) for (piece, _), each in posed.items()],
        "pool": [(numbers[piece, pose(deck.shapes[piece.shape]).look], count) for piece, count in (+deck.pool).items()],
        "measures": _measures(deck),
    }
    return ScreenGame(_FILES, facts)


def _sort(
    art: CardArt, piece: Piece, posed: Pose, ways: Sequence[str], numbers: Mapping[tuple[Piece, str], int]
) -> Mapping[str, object]:
    """One of the pool's blocks, set down in one way."""
    return shown_block(art, piece, Body(posed, 0, 0)) | {
        "look": sha256(f"{piece} {posed.outline_key} {posed.grain}".encode())[:8],  # the page shows no depth
        "weight": posed.weight,
        "centre": posed.centre,
        "slabs": posed.slabs,
        "soles": posed.soles,
        "tops": posed.tops,
        "next": {way: numbers[piece, _next_with_a_sole(posed, way).look] for way in ways},
        "reflected": numbers[piece, posed.reflected().look],
    }


def _next_with_a_sole(start: Pose, way: str) -> Pose:
    """Passes over the ways up on which a block could never stand."""
    if way != "turn":
        return reposed(start, way)
    turned = (pose(start.shape, start.flip, (start.turn + angle) % 360, start.face) for angle in (90, 180, 270))
    return next((posed for posed in turned if posed.soles and posed.look != start.look), start)


def _measures(deck: TowerDeck) -> Mapping[str, object]:
    thinnest = min(min(block.pose.width, block.pose.height) for card in deck.blueprints for block in card.blocks)
    finger = min(_FINGER_MM / deck.physics.unit_mm, _FINGER_OF_THINNEST * thinnest)
    step = deck.module.step
    while step / 2 > finger:  # a block snaps to half steps, which must bring it near enough to any place
        step /= 2
    return {
        "module": deck.module.length,
        "step": step,
        "fine": step / 10,
        "slack": deck.physics.slack,
        "finger": finger,
    }
