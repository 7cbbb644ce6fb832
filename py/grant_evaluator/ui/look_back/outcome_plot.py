"""Each result's range, plotted against its outcome."""

import htpy as h
from htpy import Node

from grant_evaluator.core import words
from grant_evaluator.core.look_back import wording
from grant_evaluator.core.look_back.outcomes import DIRECTIONS, LOWER
from grant_evaluator.core.look_back.tracking import Pair, Tracking
from grant_evaluator.ui.look_back.plot import Axis, even_ticks, plot, tenfold_ticks

# Outcomes that span this ratio would crowd into one line on an even axis.
_WIDE = 1000


def outcome_plot(found: Tracking) -> Node:
    """Better is always to the right and up, whichever way the figures run."""
    x, y = _results_axis(found), _outcomes_axis(found)
    numbers = {id(each.pair): str(n) for n, each in enumerate(found.surprises, 1)}
    description = f"Plot of result ranges against outcomes. {wording.verdict(found)}"
    marks = [_mark(pair, x, y, numbers.get(id(pair))) for pair in found.pairs]
    return h.figure(".stack.tight")[
        plot(description, x, y, marks),
        h.figcaption(".legend")[
            h.span(".key-dot")["The result, with every unknown at its worst"],
            h.span(".key-range")["What the unknowns could add"],
            bool(numbers) and h.span["Numbers mark the biggest surprises"],
        ],
    ]


def _results_axis(found: Tracking) -> Axis:
    scale = found.scale
    ticks = even_ticks(scale.min, scale.max)
    if scale.max - scale.min < 10:
        ticks = [*range(scale.min, scale.max + 1)]
    title = f"Result, {words.scale_text(scale)}"
    return Axis(title, ticks[::-1] if scale.lower_is_better else ticks)


def _outcomes_axis(found: Tracking) -> Axis:
    values = [pair.outcome.value for pair in found.pairs]
    least, most = min(values), max(values)
    is_wide = least > 1e-9 and most >= least * _WIDE
    ticks = (tenfold_ticks if is_wide else even_ticks)(least, most)
    name, better = found.measure
    steps = ", in tenfold steps" if is_wide else ""
    title = f"{words.clipped(name)} ({DIRECTIONS[better].lower()}{steps})"
    return Axis(title, ticks[::-1] if better == LOWER else ticks, is_wide)


def _mark(pair: Pair, x: Axis, y: Axis, number: str | None) -> Node:
    result, value = pair.result, pair.outcome.value
    worst, best = (x.across(float(end)) for end in (result.at_worst, result.at_best))
    up = y.up(value)
    return h.g[
        h.title[f"{words.clipped(pair.proposal.title)}. {wording.pair_text(pair)}"],
        result.is_range and h.line(".range", x1=worst, x2=best, y1=up, y2=up),
        h.circle(".dot", cx=worst, cy=up, r="4.5"),
        number and h.text(".number", x=worst, y=up, dy="-0.7em")[number],
    ]
