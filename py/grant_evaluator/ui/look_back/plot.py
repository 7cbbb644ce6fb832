"""A plot's frame, placed in per cent so that its text keeps its size at any width."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, floor, log10

import htpy as h
from htpy import Node

from grant_evaluator.core.look_back.outcomes import outcome_text

_MOST_GAPS = 5
_MOST_TENFOLD_GAPS = 7
_SUFFIXES = ((10**12, "tn"), (10**9, "bn"), (10**6, "m"), (10**3, "k"))


@dataclass(frozen=True)
class Axis:
    title: str
    # From the left, or from the bottom. The first and the last are the axis's ends.
    ticks: Sequence[float]
    is_logarithmic: bool = False

    def share(self, value: float) -> float:
        """Place a value between the start, 0, and the end, 1."""
        points = (self.ticks[0], self.ticks[-1], value)
        start, end, at = map(log10, points) if self.is_logarithmic else points
        return (at - start) / (end - start)

    def across(self, value: float) -> str:
        return f"{self.share(value):.1%}"

    def up(self, value: float) -> str:
        return f"{1 - self.share(value):.1%}"


def even_ticks(least: float, most: float) -> list[float]:
    """Cover a range with round figures."""
    # A range too narrow to tell its ticks apart is widened.
    if most - least <= (margin := max(abs(least), abs(most), 1e-6) / 1e6):
        least, most = least - max(margin, 1), most + max(margin, 1)
    power = 10.0 ** floor(log10((most - least) / _MOST_GAPS))
    step = next(power * n for n in (1, 2, 5, 10) if (most - least) / (power * n) <= _MOST_GAPS)
    return [step * n for n in range(floor(least / step), ceil(most / step) + 1)]


def tenfold_ticks(least: float, most: float) -> list[float]:
    """Cover a range of positive figures with powers of ten."""
    first = floor(log10(least))
    reach = max(ceil(log10(most)) - first, 1)
    step = ceil(reach / _MOST_TENFOLD_GAPS)
    return [10.0 ** (first + step * n) for n in range(ceil(reach / step) + 1)]


def plot(description: str, x: Axis, y: Axis, marks: Node, *, under: Node = None) -> Node:
    across = [
        [
            h.line(".grid", x1=at, x2=at, y1="0", y2="100%"),
            h.text(".across", x=at, y="100%", dy="1.5em")[_label(tick)],
        ]
        for tick in x.ticks
        for at in [x.across(tick)]
    ]
    up = [
        [
            h.line(".grid", x1="0", x2="100%", y1=at, y2=at),
            h.text(".up", x="-10", y=at, dy="0.35em")[_label(tick)],
        ]
        for tick in y.ticks
        for at in [y.up(tick)]
    ]
    return h.div(".plot")[
        h.small[f"↑ {y.title}"],
        h.div(".plot-area")[h.svg(role="img", aria_label=description)[under, across, up, marks]],
        h.small(".plot-across")[f"{x.title} →"],
    ]


def _label(tick: float) -> str:
    """Shorten a round figure, as in 250k, where no digit is lost by it."""
    for size, suffix in _SUFFIXES:
        if abs(tick) >= size and tick % (size // 100) == 0:
            return outcome_text(tick / size) + suffix
    return outcome_text(tick)
