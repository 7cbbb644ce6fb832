"""The budget line: which asks fit whatever the unknowns turn out to be."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import Literal, NamedTuple, TypeAlias

from grant_evaluator.core.ranks import Span

Side: TypeAlias = Literal["above", "depends", "below"]


class Place(NamedTuple):
    """A side of the line, with the money that could, and that must, be spent first."""

    side: Side
    most_ahead: int
    least_ahead: int


def side_of(ask: int, most_ahead: int, least_ahead: int, budget: int) -> Side:
    if ask + most_ahead <= budget:
        return "above"
    return "below" if ask + least_ahead > budget else "depends"


class Queue:
    """The asks in line, sorted by each end of their results so that any sum is one bisection."""

    def __init__(self, spans: Sequence[Span], asks: Sequence[int]) -> None:
        self._lows, self._up_to_low = _running([span.low for span in spans], asks)
        self._highs, self._up_to_high = _running([span.high for span in spans], asks)
        self._total = sum(asks)

    def could_reach(self, low: float) -> int:
        """Sum the asks whose high end is at least this."""
        return self._total - self._up_to_high[bisect_left(self._highs, low)]

    def surely_over(self, high: float) -> int:
        """Sum the asks whose low end is more than this."""
        return self._total - self._up_to_low[bisect_right(self._lows, high)]

    def mark_to_pass(self, budget: int) -> int | None:
        """Return what a low end must pass to be above the line; None if all fit, or none can."""
        return _mark(self._highs, self._up_to_high, budget)

    def mark_to_reach(self, ask: int, budget: int) -> int | None:
        """Return what a high end must reach not to be below the line; None if it has no say."""
        return _mark(self._lows, self._up_to_low, budget - ask)


def _mark(ends: list[int], up_to: list[int], money: int) -> int | None:
    """Return the end at which money runs out, going down from the best."""
    unpaid = bisect_left(up_to, up_to[-1] - money)
    return ends[unpaid - 1] if 0 < unpaid <= len(ends) else None


def _running(ends: list[int], asks: Sequence[int]) -> tuple[list[int], list[int]]:
    order = sorted(range(len(ends)), key=ends.__getitem__)
    return [ends[i] for i in order], [0, *accumulate([asks[i] for i in order])]


def places_of(spans: Sequence[Span], asks: Sequence[int], budget: int) -> list[Place]:
    queue = Queue(spans, asks)
    places = []
    for (low, high), ask in zip(spans, asks, strict=True):
        most, least = queue.could_reach(low) - ask, queue.surely_over(high)
        places.append(Place(side_of(ask, most, least, budget), most, least))
    return places
