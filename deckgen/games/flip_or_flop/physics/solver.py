"""The linear programmes of equilibrium, put to HiGHS."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

Column = Sequence[tuple[int, float]]  # what one unit of an unknown adds to each row

_UNBOUNDED = float("inf")


class Push(NamedTuple):
    """A point where one block may push another upwards."""

    lower: int
    upper: int
    x: float


class NoAnswerError(Exception):
    """The solver stopped without deciding, which says nothing about the tower."""


class Solver:
    """One HiGHS instance, started on first need: most towers are decided without it."""

    def __init__(self) -> None:
        self._highs: Any = None

    def balances(self, weights: Mapping[int, tuple[float, float]], pushes: Sequence[Push]) -> bool:
        """Whether upward forces at these points can balance every block.

        `weights` maps each block to its weight and the x of its centre. Any other block is fixed ground.
        """
        # Two rows a block: its forces sum to its weight, and their moments about its centre sum to nothing.
        row = {block: 2 * position for position, block in enumerate(weights)}
        lightest = min(weight for weight, _ in weights.values())
        targets = [value for weight, _ in weights.values() for value in (weight / lightest, 0.0)]
        columns = [
            [
                entry
                for block, sign in ((push.upper, 1.0), (push.lower, -1.0))
                if block in row
                for entry in ((row[block], sign), (row[block] + 1, sign * (push.x - weights[block][1])))
            ]
            for push in pushes
        ]
        nothing = [0.0] * len(pushes)
        return bool(pushes) and self._solve(columns, nothing, [_UNBOUNDED] * len(pushes), nothing, targets)

    def most_of(
        self, load: Column, limit: float, pushes: Sequence[Column], grips: Sequence[Column], targets: Sequence[float]
    ) -> tuple[float, Sequence[float]]:
        """The most of the load that can be balanced, and each row's dual. Only a grip can act both ways."""
        others = len(pushes) + len(grips)
        lower = [-limit, *[0.0] * len(pushes), *[-_UNBOUNDED] * len(grips)]
        upper, costs = [limit, *[_UNBOUNDED] * others], [-1.0, *[0.0] * others]
        if not self._solve([load, *pushes, *grips], lower, upper, costs, targets):
            raise NoAnswerError("a tower that stands has no balance")
        solution = self._highs.getSolution()
        return solution.col_value[0], solution.row_dual

    def _solve(
        self,
        columns: Sequence[Column],
        lower: Sequence[float],
        upper: Sequence[float],
        costs: Sequence[float],
        targets: Sequence[float],
    ) -> bool:
        import highspy

        if self._highs is None:
            self._highs = highspy.Highs()
            self._highs.setOptionValue("output_flag", False)
            self._highs.setOptionValue("presolve", "off")
            self._highs.setOptionValue("primal_feasibility_tolerance", 1e-9)
        lp = highspy.HighsLp()
        lp.num_col_, lp.num_row_ = len(columns), len(targets)
        lp.col_cost_, lp.col_lower_, lp.col_upper_ = costs, lower, upper
        lp.row_lower_ = lp.row_upper_ = targets
        lp.a_matrix_.start_ = [0, *accumulate(map(len, columns))]
        lp.a_matrix_.index_ = [row for column in columns for row, _ in column]
        lp.a_matrix_.value_ = [value for column in columns for _, value in column]
        self._highs.passModel(lp)
        self._highs.run()
        status, statuses = self._highs.getModelStatus(), highspy.HighsModelStatus
        if status == statuses.kOptimal:
            return True
        if status in (statuses.kInfeasible, statuses.kUnboundedOrInfeasible):  # none of ours is unbounded
            return False
        raise NoAnswerError(self._highs.modelStatusToString(status))
