"""The rows of the table as they are on screen: under which weights, in what order and groups."""

from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from grant_evaluator.core.decide.groups import (
    Group,
    Kind,
    Spending,
    grouped,
    in_group_order,
    spending,
)
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.round import Round
from grant_evaluator.core.rubric import Rubric
from grant_evaluator.core.standing import Row, Standing, standing, standing_under
from grant_evaluator.ui.compare.order import DEFAULT, Comparing, Order, in_order, orders
from grant_evaluator.ui.view import View

# In any other order the sides of the line are mixed, and each row names its own.
_GROUPED_ORDERS = {DEFAULT, "best", "known", "rank"}


@dataclass
class Trial:
    """Weights that are being tried, and are not saved. Each mapping is by dimension id."""

    is_open: bool = False
    shows_more: bool = False
    typed: dict[str, str] = field(default_factory=dict)
    weights: dict[str, Fraction] = field(default_factory=dict)
    problems: dict[str, Problem] = field(default_factory=dict)


class Arrangement(NamedTuple):
    rubric: Rubric
    standing: Standing
    order: Order
    # Every row, before any search: hiding rows changes no figure.
    rows: list[Row]
    # Empty with no budget.
    groups: dict[Kind, Group]
    is_grouped: bool
    spent: Spending


def tried_weights(view: View) -> dict[str, Fraction]:
    """Return the weights being tried that differ from the round's own."""
    rubric, tried = view.round.rubric, view.state(Trial).weights
    differing = {
        d.id: tried[d.id] for d in rubric.dimensions if tried.get(d.id, d.weight) != d.weight
    }
    return differing if any(differing.get(d.id, d.weight) for d in rubric.dimensions) else {}


def arranged(view: View) -> Arrangement:
    state, tried = view.state(Comparing), tuple(tried_weights(view).items())
    return _arranged(view.round, tried, state.sort, state.is_reversed)


@lru_cache(maxsize=1)
def _arranged(
    round_: Round, tried: tuple[tuple[str, Fraction], ...], sort: str, is_reversed: bool
) -> Arrangement:
    rubric = round_.rubric.weighted(dict(tried)) if tried else round_.rubric
    now = standing_under(round_, rubric) if tried else standing(round_)
    known = orders(round_)
    sort = sort if sort in known else DEFAULT
    is_sorted = sort == DEFAULT and not is_reversed
    rows = now.rows if is_sorted else in_order(now.rows, known[sort], is_reversed=is_reversed)
    if round_.budget is None or round_.packet_for:
        return Arrangement(rubric, now, known[sort], rows, {}, False, Spending({}, None))
    groups = grouped(round_, rows)
    is_grouped = sort in _GROUPED_ORDERS and not is_reversed
    rows = in_group_order(groups) if is_grouped else rows
    return Arrangement(rubric, now, known[sort], rows, groups, is_grouped, spending(now, rows))
