"""Spearman's rank correlation, with tied values at their mean rank."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from math import exp, sqrt
from operator import mul
from typing import NamedTuple

FEWEST_PAIRS = 3
FEWEST_PAIRS_TO_TRUST = 10
# The normal deviate for 1 in 100, either way. A look back shows about a dozen correlations, so at
# the usual 1 in 20 nearly every other one would hold a false finding.
_BEYOND_CHANCE = 2.5758


class Correlation(NamedTuple):
    n: int
    # None with too few pairs, or when one side never varies.
    value: float | None

    @property
    def is_thin(self) -> bool:
        return self.n < FEWEST_PAIRS_TO_TRUST

    @property
    def could_be_chance(self) -> bool:
        return self.value is None or abs(self.value) < reach_of_chance(self.n)


def reach_of_chance(n: int) -> float:
    """Return the size that n unrelated pairs pass 1 time in 100, by Student's t in closed form."""
    return sqrt(1 - exp(-(_BEYOND_CHANCE**2) / (n - 2.5)))


def centred_ranks(values: Sequence[float]) -> list[int]:
    """Return twice each mean rank's distance from the middle, which is a whole number."""
    ordered = sorted(values)
    return [bisect_left(ordered, v) + bisect_right(ordered, v) - len(values) for v in values]


def spearman(pairs: Sequence[tuple[float, float]]) -> Correlation:
    if len(pairs) < FEWEST_PAIRS:
        return Correlation(len(pairs), None)
    xs, ys = (centred_ranks(side) for side in zip(*pairs, strict=True))
    spread = sum(map(mul, xs, xs)) * sum(map(mul, ys, ys))
    if not spread:
        return Correlation(len(pairs), None)
    together = sum(map(mul, xs, ys))
    # Squared first, so that a perfect match is exactly 1.
    size = sqrt(together**2 / spread)
    return Correlation(len(pairs), -size if together < 0 else size)
