"""Where every proposal in a round stands: its result, rank and side of the line."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from grant_evaluator.core.line import Place, Side, places_of
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.ranks import Rank, Span, ranks_of, spans_of
from grant_evaluator.core.result import Result, weigh
from grant_evaluator.core.round import Round
from grant_evaluator.core.rubric import Rubric


class Row(NamedTuple):
    proposal: Proposal
    result: Result
    span: Span
    # None for an excluded proposal.
    rank: Rank | None
    # None with no budget, and for a proposal that is not in the line.
    place: Place | None

    @property
    def side(self) -> Side | None:
        return self.place.side if self.place else None


@dataclass(frozen=True)
class Standing:
    # In the default order, with the excluded proposals last.
    rows: list[Row]
    by_id: dict[str, Row]
    awarded: int
    # The budget less the awards: negative when overspent, None with no budget.
    left: int | None


@lru_cache(maxsize=1)
def standing(round_: Round) -> Standing:
    return standing_under(round_, round_.rubric)


def standing_under(round_: Round, rubric: Rubric) -> Standing:
    """Work out the standing under other weights than the round's own."""
    running = round_.in_the_running
    proposals = running + [p for p in round_.proposals if p.exclusion]
    results = [weigh(proposal.scores(rubric), rubric) for proposal in proposals]
    spans = spans_of(results)
    ranks: list[Rank | None] = [*ranks_of(spans[: len(running)])]
    ranks += [None] * (len(proposals) - len(running))

    awarded = _awarded(round_)
    left = None if round_.budget is None else round_.budget - awarded
    places: dict[int, Place] = {}
    if left is not None:
        asks = {
            i: ask for i, p in enumerate(running) if (ask := ask_in_line(round_, p)) is not None
        }
        found = places_of([spans[i] for i in asks], list(asks.values()), left)
        places = dict(zip(asks, found, strict=True))

    rows = [Row(p, results[i], spans[i], ranks[i], places.get(i)) for i, p in enumerate(proposals)]
    rows.sort(key=_default_order)
    return Standing(rows, {row.proposal.id: row for row in rows}, awarded, left)


def ask_in_line(round_: Round, proposal: Proposal) -> int | None:
    """Return the ask, unless it is decided, missing or in another currency than the budget."""
    if proposal.decision and proposal.decision.leaves_the_line:
        return None
    return proposal.ask if round_.currency_of(proposal) == round_.currency else None


def _awarded(round_: Round) -> int:
    # An award to a proposal kept out of the ranking for the funder's interest is still spent.
    return sum(
        p.decision.award
        for p in round_.proposals
        if p.decision
        and (p.exclusion is None or p.exclusion.kind == "interest")
        and round_.currency_of(p) == round_.currency
    )


def _default_order(row: Row) -> tuple[bool, int, int, str]:
    return row.rank is None, -row.span.low, -row.span.high, row.proposal.title.casefold()


@lru_cache(maxsize=1)
def outstanding_reviews(round_: Round) -> int:
    """Count the assigned reviews that are not finished."""
    dimensions = round_.rubric.by_id.keys()
    return sum(
        review.assigned and not dimensions <= review.scores.keys()
        for proposal in round_.in_the_running
        for review in proposal.counted_reviews
    )
