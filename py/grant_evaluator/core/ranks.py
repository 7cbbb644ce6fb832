"""The best and the worst place that each proposal can take."""

from bisect import bisect_right
from collections.abc import Sequence
from math import lcm
from typing import NamedTuple

from grant_evaluator.core.result import Result


class Span(NamedTuple):
    """A result as two whole numbers that compare across a round. More is always better."""

    low: int
    high: int


class Rank(NamedTuple):
    best: int
    worst: int

    def __str__(self) -> str:
        return str(self.best) if self.best == self.worst else f"{self.best}–{self.worst}"


def denominator_of(results: Sequence[Result]) -> int:
    """Return how many units of a span make one point on the scale."""
    return lcm(*{result.per for result in results})


def spans_of(results: Sequence[Result]) -> list[Span]:
    """Put results under one rubric over one denominator, turned round where lower is better."""
    per = denominator_of(results)
    if results and results[0].rubric.scale.lower_is_better:
        return [Span(-r.high_units * per // r.per, -r.low_units * per // r.per) for r in results]
    return [Span(r.low_units * per // r.per, r.high_units * per // r.per) for r in results]


def ranks_of(spans: Sequence[Span]) -> list[Rank]:
    lows = sorted([low for low, _ in spans])
    highs = sorted([high for _, high in spans])
    count = len(spans)
    return [
        # A proposal with a range would count itself among those that could pass it.
        Rank(
            1 + count - bisect_right(lows, high),
            1 + count - bisect_right(highs, low) - (high > low),
        )
        for low, high in spans
    ]
