"""The order of the table's rows."""

from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, NamedTuple

from grant_evaluator.core.review import Score
from grant_evaluator.core.round import Round
from grant_evaluator.core.standing import Row

DEFAULT = "result"
MOST_PICKED = 4


@dataclass
class Comparing:
    sort: str = DEFAULT
    is_reversed: bool = False
    picked: list[str] = field(default_factory=list)
    # The proposals whose side of the line is spelt out under their row.
    explained: set[str] = field(default_factory=set)
    # The state of a large round whose weight check was asked for.
    checked: Round | None = None


class Order(NamedTuple):
    # What the rows are sorted by, in a sentence.
    name: str
    # Smallest first. A row with no value goes last either way.
    key: Callable[[Row], Any]
    # Whether the figures in the column fall from top to bottom, before any reversal.
    falls: bool
    first: str = "best"
    last: str = "worst"


def orders(round_: Round) -> dict[str, Order]:
    falls = not round_.rubric.scale.lower_is_better
    worst, best = ("low", "high") if falls else ("high", "low")

    def best_first(score: Score) -> Fraction | None:
        return (-score if falls else score) if isinstance(score, Fraction) else None

    def on_dimension(index: int) -> Callable[[Row], Any]:
        return lambda row: best_first(row.result.scores.given[index])

    def ask(row: Row) -> tuple[str, int] | None:
        amount = row.proposal.ask
        return None if amount is None else (round_.currency_of(row.proposal), amount)

    scale = round_.rubric.scale
    return {
        DEFAULT: Order(
            f"the {worst} end of the result, which reads every unknown as {scale.worst}",
            lambda row: (-row.span.low, -row.span.high),
            falls,
        ),
        "best": Order(
            f"the {best} end of the result, which reads every unknown as {scale.best}",
            lambda row: (-row.span.high, -row.span.low),
            falls,
        ),
        "known": Order(
            "the score on what is known, which flatters a thin proposal",
            lambda row: best_first(row.result.known),
            falls,
        ),
        "rank": Order("rank", lambda row: row.rank, falls=False),
        "title": Order("title", lambda row: row.proposal.title.casefold(), False, "A", "Z"),
        "ask": Order("the amount asked", ask, False, "smallest", "largest"),
    } | {
        f"dimension:{dimension.id}": Order(dimension.name, on_dimension(index), falls)
        for index, dimension in enumerate(round_.rubric.dimensions)
    }


def in_order(rows: list[Row], order: Order, *, is_reversed: bool) -> list[Row]:
    """Sort rows that are in the default order, which ties keep. Excluded rows stay last."""
    keyed = [(order.key(row), row) for row in rows]
    valued = [pair for pair in keyed if pair[0] is not None]
    valued.sort(key=lambda pair: pair[0], reverse=is_reversed)
    ordered = [row for _, row in valued] + [row for key, row in keyed if key is None]
    return sorted(ordered, key=lambda row: row.rank is None)
