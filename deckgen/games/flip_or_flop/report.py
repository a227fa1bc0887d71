"""`report`: the deck's balance, as figures and in words."""

from collections import Counter, defaultdict
from typing import Any

from deckgen.games.flip_or_flop.game import FlipOrFlop
from deckgen.games.flip_or_flop.model import Piece
from deckgen.games.flip_or_flop.rules.balance import allowed_spread, balance_findings, piles

Report = dict[str, Any]


def balance_report(game: FlipOrFlop) -> Report:
    deck, stacks = game.deck, piles(game.deck, game.towers)
    allowed = allowed_spread(stacks)
    return {
        "balanced": not any(balance_findings(deck, game.towers)),
        "allowed_spread": allowed,
        "weights": dict(deck.weights),
        "levels": [
            {
                "number": pile.level.number,
                "cards": len(pile.towers),
                "low": pile.low,
                "median": pile.median,
                "high": pile.high,
                "spread": pile.spread,
                "outliers": [tower.blueprint.id for tower in pile.outliers(allowed)],
            }
            for pile in stacks
        ],
        "blueprints": [
            {
                "id": card.id,
                "name": card.name,
                "level": card.level,
                "difficulty": score,
                "parts": {part: round(parts[part] * weight, 3) for part, weight in deck.weights.items()},
            }
            for card, _, parts, score in game.towers
        ],
        "pool": _demand(game),
    }


def report_words(report: Report) -> list[str]:
    limit = "" if report["allowed_spread"] is None else f" A level may spread over {report['allowed_spread']:g} points."
    lines = [
        f"The deck is {'balanced' if report['balanced'] else 'not balanced'}.{limit}",
        "",
        "level  cards    low  median   high  spread  outliers",
    ]
    for row in report["levels"]:
        numbers = "{number:5}  {cards:5}  {low:5.1f}  {median:6.1f}  {high:5.1f}  {spread:6.1f}".format(**row)
        lines.append(f"{numbers}  {', '.join(row['outliers']) or 'none'}")
    lines += ["", "cards  most at once  block"]
    return lines + [
        "{cards:5}  {most_at_once:6} of {count:<2}  {colour} {shape}".format(**row) for row in report["pool"]
    ]


def _demand(game: FlipOrFlop) -> list[dict[str, Any]]:
    deck = game.deck
    needs: dict[tuple[Piece, int], list[int]] = defaultdict(list)
    cards: Counter[Piece] = Counter()
    for card in deck.blueprints:
        cards.update(card.needs.keys())
        for piece, count in card.needs.items():
            needs[piece, card.level] = sorted([*needs[piece, card.level], count])[-2:]
    meetings = {frozenset((level, rival)) for level in deck.levels for rival in deck.rival_levels(level)}
    return [
        {
            "shape": piece.shape,
            "colour": piece.colour,
            "count": count,
            "cards": cards[piece],
            "most_at_once": max(
                sum(sorted(n for level in levels for n in needs[piece, level])[-2:]) for levels in meetings
            ),
        }
        for piece, count in deck.pool.items()
    ]
