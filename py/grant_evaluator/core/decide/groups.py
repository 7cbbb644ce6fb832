"""A round's proposals in groups at the budget line, and the money going down them."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from grant_evaluator.core.line import Side
from grant_evaluator.core.round import Round
from grant_evaluator.core.standing import Row, Standing, award_off_budget, is_funded, is_waiting

Kind: TypeAlias = Side | Literal["funded", "left out", "declined", "excluded"]

# Each group's name and the rest of its sentence, in the order in which they are shown.
NAMES: dict[Kind, tuple[str, str]] = {
    "funded": ("Funded", "and taken off the budget"),
    "above": ("Above the line", "whatever the unknowns turn out to be"),
    "depends": ("Depends", "on answers still missing, or on a tie"),
    "below": ("Below the line", "whatever the unknowns turn out to be"),
    "left out": ("Not in the line", "for want of an amount in the budget's currency"),
    "declined": ("Declined", "and out of the line"),
    "excluded": ("Out of the ranking", "but still on record"),
}


class Group(NamedTuple):
    kind: Kind
    rows: list[Row]
    # The awards of the funded and the asks of those in line. Other groups have no sum.
    total: int | None

    @property
    def name(self) -> str:
        return NAMES[self.kind][0]


class Stop(NamedTuple):
    """The first ask that does not fit, and the money that is left when its turn comes."""

    row: Row
    unspent: int


class Spending(NamedTuple):
    # By proposal id: the awards made, plus every ask in line down to its own.
    running: dict[str, int]
    stop: Stop | None


def kind_of(row: Row) -> Kind:
    if row.place:
        return row.place.side
    if is_funded(row.proposal):
        return "funded"
    if row.rank is None:
        return "excluded"
    return "left out" if is_waiting(row.proposal) else "declined"


def grouped(round_: Round, rows: Iterable[Row]) -> dict[Kind, Group]:
    """Return every group, even an empty one. Rows keep their order within each."""
    members: dict[Kind, list[Row]] = {kind: [] for kind in NAMES}
    for row in rows:
        members[kind_of(row)].append(row)
    return {kind: Group(kind, rows, _total(round_, kind, rows)) for kind, rows in members.items()}


def _total(round_: Round, kind: Kind, rows: list[Row]) -> int | None:
    if kind == "funded":
        return sum(award_off_budget(round_, row.proposal) for row in rows)
    if kind in {"above", "depends", "below"}:
        return sum([row.proposal.ask or 0 for row in rows])
    return None


def in_group_order(groups: dict[Kind, Group]) -> list[Row]:
    return [row for group in groups.values() for row in group.rows]


def spending(standing: Standing, rows: Iterable[Row]) -> Spending:
    """Go down the rows in the order given, paying each ask that is in the line."""
    running, stop = {}, None
    asked, left = 0, standing.left or 0
    for row in rows:
        if row.place:
            ask = row.proposal.ask or 0
            if stop is None and asked + ask > left:
                stop = Stop(row, max(left - asked, 0))
            asked += ask
            running[row.proposal.id] = standing.awarded + asked
    return Spending(running, stop)
