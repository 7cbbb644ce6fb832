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
    description = f"Plot of result ranges against outcomes. {wording.verdict(found)}"
    # In this order, so that no range hides a dot and no dot hides a number.
    marks = [
        [_range(pair, x, y) for pair in found.pairs if pair.result.is_range],
        [_dot(pair, x, y) for pair in found.pairs],
        [_number(n, each.pair, x, y) for n, each in enumerate(found.surprises, 1)],
    ]
    return h.figure(".stack.tight")[
        plot(description, x, y, marks),
        h.figcaption(".legend")[
            h.span(".key-dot")["The result, with every unknown at its worst"],
            h.span(".key-range")["What the unknowns could add"],
            bool(found.surprises) and h.span["Numbers mark the biggest surprises"],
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


def _range(pair: Pair, x: Axis, y: Axis) -> Node:
    worst, up = _position(pair, x, y)
    return h.line(".range", x1=worst, x2=x.across(float(pair.result.at_best)), y1=up, y2=up)


def _dot(pair: Pair, x: Axis, y: Axis) -> Node:
    across, up = _position(pair, x, y)
    text = f"{words.clipped(pair.proposal.title)}. {wording.pair_text(pair)}"
    return h.circle(".dot", cx=across, cy=up, r="4.5")[h.title[text]]


def _number(number: int, pair: Pair, x: Axis, y: Axis) -> Node:
    across, up = _position(pair, x, y)
    return [
        h.circle(".ring", cx=across, cy=up, r="8"),
        h.text(".numeral", x=across, y=up, dy="0.35em")[str(number)],
    ]


def _position(pair: Pair, x: Axis, y: Axis) -> tuple[str, str]:
    return x.across(float(pair.result.at_worst)), y.up(pair.outcome.value)
