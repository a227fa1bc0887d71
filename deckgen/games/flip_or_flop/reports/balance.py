"""The deck's balance, as figures. The classes' fields are those of `report --format json`."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from deckgen.games.flip_or_flop.model.deck import TowerDeck
from deckgen.games.flip_or_flop.model.demand import greediest_cards, needed
from deckgen.games.flip_or_flop.rules.balance import Pile, allowed_spread, balance_findings, piles
from deckgen.games.flip_or_flop.scoring.tower import Tower


@dataclass(frozen=True)
class LevelFigures:
    number: int
    cards: int
    low: float
    median: float
    high: float
    spread: float
    outliers: list[str]


@dataclass(frozen=True)
class CardFigures:
    id: str
    name: str
    level: int
    difficulty: float
    parts: dict[str, float]  # in points
    survives: float | None  # the share of shaky builds in which nothing falls


@dataclass(frozen=True)
class Demand:
    shape: str
    colour: str
    count: int
    cards: int
    most_at_once: int


@dataclass(frozen=True)
class BalanceReport:
    balanced: bool
    allowed_spread: float | None
    weights: dict[str, float]
    levels: list[LevelFigures]
    blueprints: list[CardFigures]
    pool: list[Demand]

    @property
    def outliers(self) -> set[str]:
        return {card_id for level in self.levels for card_id in level.outliers}

    def scores_in(self, level: LevelFigures) -> dict[str, float]:
        return {card.id: card.difficulty for card in self.blueprints if card.level == level.number}


def balance_report(deck: TowerDeck, towers: Sequence[Tower], survives: Mapping[str, float] = {}) -> BalanceReport:
    stacks = piles(deck, towers)
    allowed = allowed_spread(stacks)
    return BalanceReport(
        balanced=not any(balance_findings(deck, towers)),
        allowed_spread=allowed,
        weights=dict(deck.weights),
        levels=[_level_figures(pile, allowed) for pile in stacks],
        blueprints=[_card_figures(tower, deck, survives.get(tower.blueprint.id)) for tower in towers],
        pool=_demand(deck),
    )


def allowed_band(report: BalanceReport, level: LevelFigures) -> tuple[float, float]:
    """The range of scores, as wide as the level may spread, about the middle of its usual ones."""
    outliers = set(level.outliers)
    scores = (score for card_id, score in report.scores_in(level).items() if card_id not in outliers)
    usual = [score for score in scores if level.low <= score <= level.high]
    middle, reach = (min(usual) + max(usual)) / 2, (report.allowed_spread or 0) / 2
    return middle - reach, middle + reach


def _level_figures(pile: Pile, allowed: float | None) -> LevelFigures:
    outliers = [tower.blueprint.id for tower in pile.outliers(allowed)]
    return LevelFigures(pile.level.number, len(pile.towers), pile.low, pile.median, pile.high, pile.spread, outliers)


def _card_figures(tower: Tower, deck: TowerDeck, survives: float | None) -> CardFigures:
    card, points = tower.blueprint, {part: round(tower.parts[part] * w, 3) for part, w in deck.weights.items()}
    return CardFigures(card.id, card.name, card.level, tower.score, points, survives)


def _demand(deck: TowerDeck) -> list[Demand]:
    cards = Counter(piece for card in deck.blueprints for piece in card.needs)
    greediest = greediest_cards(deck, deck.team_count)
    return [
        Demand(*piece, count, cards[piece], needed(greediest.get(piece, []), piece))
        for piece, count in deck.pool.items()
    ]
