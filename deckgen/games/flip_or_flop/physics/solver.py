"""The equilibrium linear programme: can upward forces at given points balance every block?"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple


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
        """`weights` maps each block to its weight and the x of its centre. Any other block is fixed ground."""
        import highspy

        if self._highs is None:
            self._highs = highspy.Highs()
            self._highs.setOptionValue("output_flag", False)
            self._highs.setOptionValue("presolve", "off")
            self._highs.setOptionValue("primal_feasibility_tolerance", 1e-9)

        # Two rows a block: its forces sum to its weight, and their moments about its centre sum to nothing.
        row = {block: 2 * position for position, block in enumerate(weights)}
        lightest = min(weight for weight, _ in weights.values())
        targets = [value for weight, _ in weights.values() for value in (weight / lightest, 0.0)]
        starts, rows, values = [0], [], []
        for push in pushes:
            for block, sign in ((push.upper, 1.0), (push.lower, -1.0)):
                if block in row:
                    rows += [row[block], row[block] + 1]
                    values += [sign, sign * (push.x - weights[block][1])]
            starts.append(len(rows))

        lp = highspy.HighsLp()
        lp.num_col_, lp.num_row_ = len(pushes), len(targets)
        lp.col_cost_ = lp.col_lower_ = [0.0] * len(pushes)
        lp.col_upper_ = [highspy.kHighsInf] * len(pushes)
        lp.row_lower_ = lp.row_upper_ = targets
        lp.a_matrix_.start_, lp.a_matrix_.index_, lp.a_matrix_.value_ = starts, rows, values
        self._highs.passModel(lp)
        self._highs.run()
        status, statuses = self._highs.getModelStatus(), highspy.HighsModelStatus
        if status == statuses.kOptimal:
            return True
        # With no objective nothing is unbounded; and with no pushes at all, the model is empty.
        if status in (statuses.kInfeasible, statuses.kUnboundedOrInfeasible) or not pushes:
            return False
        raise NoAnswerError(self._highs.modelStatusToString(status))
