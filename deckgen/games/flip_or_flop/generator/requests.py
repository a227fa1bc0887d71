"""What each level still needs, and the candidates found for it so far."""

import math
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice

from deckgen.diagnostics import DeckgenError
from deckgen.games.flip_or_flop.generator.buildings.composer import Composer
from deckgen.games.flip_or_flop.generator.candidates import Candidate, Design, Judge
from deckgen.games.flip_or_flop.generator.dice import Dice
from deckgen.games.flip_or_flop.generator.score_windows import LevelScores, Window
from deckgen.games.flip_or_flop.generator.stock import stock_for
from deckgen.games.flip_or_flop.model.deck import Level, TowerDeck
from deckgen.games.flip_or_flop.model.forms import Form
from deckgen.games.flip_or_flop.physics.solver import Solver
from deckgen.games.flip_or_flop.scoring.tower import Tower
from deckgen.games.flip_or_flop.spec.keys import SubjectSpec
from deckgen.scene.paths import Box
from deckgen.spec.yaml.limits import MAX_ENTRIES

DEFAULT_CARDS = 16
LARGE_LEVEL = 48  # cards; so many cannot all be the best ones
_BATCH, _IDLE_BATCHES = 100, 2
_FEWEST_BLOCKS, _MOST_BLOCKS = 3, 24
_SAMPLES = 30  # subjects that are enough to show what a level's towers score


@dataclass(frozen=True)
class Search:
    """What all the levels share."""

    deck: TowerDeck  # with only the kept blueprints
    own_subjects: Sequence[SubjectSpec]
    kept: Sequence[Tower]
    tower_room: Box  # on a card
    teams: int  # that build at once
    seed: int
    any_face: bool
    taken: frozenset[Form]
    solver: Solver = field(default_factory=Solver)


class Request:
    def __init__(self, job: Search, level: Level, blocks: int) -> None:
        self.level, self.blocks, self.counts = level, blocks, [blocks]
        self.kept = [tower for tower in job.kept if tower.blueprint.level == level.number]
        self.wanted = max(0, _size_of(level) - len(self.kept))
        self.allows_heaps = False
        self.takes_any = False  # even towers that are shaky, or look like others
        self.candidates: list[Candidate] = []
        self._dice = Dice(f"{job.seed} {level.number}")
        meeting = sum(_size_of(job.deck.levels[number]) for number in job.deck.rival_levels(level.number))
        sharing = max(1, min(job.teams, meeting))
        self.stock = stock_for(job.deck, level, blocks, sharing, job.tower_room, job.any_face)
        self.judge = Judge(job.deck, self.stock, set(job.taken), self._dice, job.solver)

    @property
    def scores(self) -> LevelScores:
        subjects = [candidate for candidate in self.candidates if candidate.design.subject]
        typical = subjects if len(subjects) >= max(_SAMPLES, self.wanted) else self.candidates
        samples = [colouring.score for candidate in typical for colouring in candidate.colourings]
        return LevelScores(self.level, [tower.score for tower in self.kept], samples, self.wanted)

    def buildings_in(self, window: Window) -> int:
        return sum(bool(one.within(window)) for one in self.candidates if not one.design.subject)

    def offer(self, designs: Iterable[Design], most: int) -> list[Candidate]:
        """Takes the first few that are sound."""
        sound = list(islice(filter(None, map(self.judge.candidate, designs)), most))
        self.candidates += sound
        return sound

    def compose(self, tries: int, shapes_wanted: Collection[str] = (), until: Callable[[], bool] | None = None) -> None:
        """Adds buildings. Work is counted in tries, not seconds, so that a seed gives one deck on any machine."""
        composer, idle = Composer(self.stock, self._dice, shapes_wanted, self.allows_heaps), 0
        for _ in range(math.ceil(tries / _BATCH)):
            designs = filter(None, (composer.design(self._dice.pick(self.counts)) for _ in range(min(tries, _BATCH))))
            suited = (one for one in designs if not shapes_wanted or set(shapes_wanted) & set(one.shapes))
            idle = 0 if self.offer(suited, _BATCH) else idle + 1
            if (until and until()) or idle == _IDLE_BATCHES:  # or the pool has nothing new left to give
                break

    def allow_other_counts(self, fewer: int, more: int) -> None:
        """Lets its buildings have so many fewer or more blocks."""
        self.counts = [self.blocks, *self.other_counts(fewer, more)]

    def other_counts(self, fewer: int, more: int) -> list[int]:
        """The numbers of blocks near its usual one. There are none if the level says how many."""
        near = range(max(_FEWEST_BLOCKS, self.blocks - fewer), min(_MOST_BLOCKS, self.blocks + more) + 1)
        return [count for count in near if count != self.blocks and not self.level.blocks]


def requests_for(job: Search) -> list[Request]:
    """A request for each level that will have cards."""
    levels = job.deck.levels
    if (total := sum(map(_size_of, levels.values()))) > MAX_ENTRIES:
        raise DeckgenError(f"The levels ask for {total:,} cards; the limit is {MAX_ENTRIES:,}.", status=1)
    usual = _usual_block_counts(list(levels), sum(count // job.teams for count in job.deck.pool.values()))
    requests = (Request(job, level, level.blocks or usual[number]) for number, level in levels.items())
    return [request for request in requests if request.kept or request.wanted]


def _size_of(level: Level) -> int:
    return DEFAULT_CARDS if level.cards is None else level.cards


def _usual_block_counts(levels: list[int], each_team: int) -> dict[int, int]:
    """Blocks for each level: its number where that makes sense, or else 4, 5, 6 and so on; fewer in a small pool."""
    by_number = levels == sorted(levels) and levels[0] >= 3 and levels[-1] <= 12
    counts = levels if by_number else [min(_MOST_BLOCKS, 4 + index) for index in range(len(levels))]
    short = max(0, counts[-1] - each_team)
    return {level: count - short if counts[0] - short >= 4 else count for level, count in zip(levels, counts)}
