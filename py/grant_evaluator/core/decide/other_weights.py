"""Which proposals move under other weights."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from grant_evaluator.core import words
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.round import Round
from grant_evaluator.core.standing import Row, Standing, standing, standing_under

_FACTORS = {"halved": Fraction(1, 2), "doubled": Fraction(2)}


class Mover(NamedTuple):
    proposal: Proposal
    now: str
    # For each other side or rank that it can take, the changes of weight that take it there.
    causes: dict[str, list[str]]

    def __str__(self) -> str:
        moves = (
            f"{place} with {words.listed(causes, 'or', most=len(causes))}"
            for place, causes in self.causes.items()
        )
        return f"Now {self.now}. It moves to {'; to '.join(moves)}."


def place_of(row: Row) -> str:
    """Name a row's side of the line, or its rank if it has no side."""
    if row.place is None:
        return f"rank {row.rank}"
    return "“depends”" if row.side == "depends" else f"{row.side} the line"


def moved(before: Standing, after: Standing) -> list[Row]:
    """Return the rows whose side has changed or, with no budget, whose rank has."""
    was = before.by_id
    if before.left is None:
        return [row for row in after.rows if row.rank != was[row.proposal.id].rank]
    return [row for row in after.rows if row.side != was[row.proposal.id].side]


@lru_cache(maxsize=1)
def movers(round_: Round) -> list[Mover]:
    """Halve and then double each weight in turn."""
    now, rubric = standing(round_), round_.rubric
    causes: dict[str, dict[str, list[str]]] = {}
    for dimension in [d for d in rubric.dimensions if d.weight]:
        for change, factor in _FACTORS.items():
            other = rubric.weighted({dimension.id: dimension.weight * factor})
            for row in moved(now, standing_under(round_, other)):
                places = causes.setdefault(row.proposal.id, {})
                places.setdefault(place_of(row), []).append(f"{dimension.name} {change}")
    return [
        Mover(row.proposal, place_of(row), causes[row.proposal.id])
        for row in now.rows
        if row.proposal.id in causes
    ]


def how_many_move(round_: Round, count: int) -> str:
    what = "rank" if round_.budget is None else "side of the line"
    some = words.count(count, "proposal changes", "proposals change")
    return f"{some if count else 'No proposal changes'} {what}"


def verdict(round_: Round) -> str:
    return f"{how_many_move(round_, len(movers(round_)))} when one weight is halved or doubled."
