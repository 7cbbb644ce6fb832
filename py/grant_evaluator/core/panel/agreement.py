"""How far reviewers agree: Krippendorff's alpha, with the interval metric."""

from collections import Counter
from collections.abc import Collection, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from grant_evaluator.core import words
from grant_evaluator.core.panel.overlap import overlap
from grant_evaluator.core.round import Round
from grant_evaluator.core.rubric import Dimension

EXPLANATION = (
    "Agreement is 1 when reviewers give the same proposal the same score, and 0 when their "
    "scores match no better than if they had been shuffled among the proposals."
)
_FEWEST_TO_TRUST = 10
# The first two are Krippendorff's own thresholds.
_READINGS = (
    (Fraction(4, 5), "Reviewers agree well."),
    (Fraction(2, 3), "Reviewers mostly agree."),
    (Fraction(1, 3), "Reviewers agree only in part, so who reviews a proposal matters."),
)


class Agreement(NamedTuple):
    dimension: Dimension
    alpha: Fraction | None
    # How many proposals two or more reviewers scored on it.
    proposals: int

    @property
    def figure(self) -> str:
        return words.NOTHING if self.alpha is None else words.decimals(self.alpha)

    @property
    def meaning(self) -> str:
        if not self.proposals:
            return "No proposal has two scores on it yet."
        if self.alpha is None:
            return "Every score is the same, so there is nothing to measure agreement against."
        is_thin = self.proposals < _FEWEST_TO_TRUST
        return _reading(self.alpha) + (" Too few proposals to trust." if is_thin else "")


def _reading(figure: Fraction) -> str:
    for least, text in _READINGS:
        if figure >= least:
            return text
    if figure > 0:
        return "Reviewers agree little: a score says as much of the reviewer as of the proposal."
    return "Reviewers agree no more than chance would give."


def alpha(groups: Sequence[Collection[int]]) -> Fraction | None:
    """Take groups of two or more scores. None when there are none, or all scores are equal."""
    everything = [score for group in groups for score in group]
    expected = _squared_differences(everything)
    if not expected:
        return None
    by_size: Counter[int] = Counter()
    for group in groups:
        by_size[len(group)] += _squared_differences(group)
    observed = sum(Fraction(total, size - 1) for size, total in by_size.items())
    return 1 - observed * Fraction(len(everything) - 1, expected)


def _squared_differences(scores: Collection[int]) -> int:
    """Sum the squared difference of every pair, without forming the pairs."""
    return len(scores) * sum([score * score for score in scores]) - sum(scores) ** 2


@lru_cache(maxsize=1)
def agreement(round_: Round) -> list[Agreement]:
    units = overlap(round_).units
    return [
        Agreement(d, alpha([scores.values() for scores in units[d.id].values()]), len(units[d.id]))
        for d in round_.rubric.dimensions
    ]
