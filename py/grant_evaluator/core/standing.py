"""Where every proposal in a round stands: its result, rank and side of the line."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import count
from operator import attrgetter
from typing import NamedTuple

from grant_evaluator.core.line import Place, Queue, Side, places_of
from grant_evaluator.core.panel.roster import is_finished
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.ranks import Rank, Span, denominator_of, ranks_of, spans_of
from grant_evaluator.core.result import Result, Scores, weigh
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
    awarded: int
    # The budget less the awards: negative when overspent, None with no budget.
    left: int | None
    # How many units of a span make one point on the scale.
    per: int

    @cached_property
    def by_id(self) -> dict[str, Row]:
        return {row.proposal.id: row for row in self.rows}

    @cached_property
    def queue(self) -> Queue:
        in_line = [row for row in self.rows if row.place]
        return Queue([row.span for row in in_line], [row.proposal.ask or 0 for row in in_line])


class _Entrants(NamedTuple):
    """All that a standing takes from a round whatever the weights, in the order of the titles."""

    running: list[Proposal]
    excluded: list[Proposal]
    scores: list[Scores]
    # The asks in line, by their place in `running`.
    asks: dict[int, int]
    awarded: int


@lru_cache(maxsize=1)
def _entrants(round_: Round) -> _Entrants:
    by_title = sorted(round_.proposals, key=lambda proposal: proposal.title.casefold())
    running = [proposal for proposal in by_title if proposal.exclusion is None]
    excluded = [proposal for proposal in by_title if proposal.exclusion]
    asks = {i: ask for i, p in enumerate(running) if (ask := _ask_in_line(round_, p)) is not None}
    awarded = sum(award_off_budget(round_, p) for p in by_title if p.decision)
    scores = [proposal.scores(round_.rubric) for proposal in running + excluded]
    return _Entrants(running, excluded, scores, asks, awarded)


@lru_cache(maxsize=1)
def standing(round_: Round) -> Standing:
    return standing_under(round_, round_.rubric)


def standing_under(round_: Round, rubric: Rubric) -> Standing:
    """Work out the standing under the round's rubric with other weights."""
    return _standing_of(round_, [weigh(given, rubric) for given in _entrants(round_).scores])


def standing_if(round_: Round, scores_of: Callable[[Proposal], Scores]) -> Standing:
    """Work out the standing that other scores would give."""
    entrants = _entrants(round_)
    proposals = entrants.running + entrants.excluded
    return _standing_of(round_, [weigh(scores_of(p), round_.rubric) for p in proposals])


def _standing_of(round_: Round, results: list[Result]) -> Standing:
    running, excluded, _, asks, awarded = _entrants(round_)
    spans = spans_of(results)
    ranks = [*ranks_of(spans[: len(running)]), *[None] * len(excluded)]

    left = None if round_.budget is None else round_.budget - awarded
    places: dict[int, Place] = {}
    if left is not None:
        found = places_of([spans[i] for i in asks], list(asks.values()), left)
        places = dict(zip(asks, found, strict=True))

    rows = list(map(Row, running + excluded, results, spans, ranks, map(places.get, count())))
    ordered = _best_first(rows[: len(running)]) + _best_first(rows[len(running) :])
    return Standing(ordered, awarded, left, denominator_of(results))


def _best_first(rows: list[Row]) -> list[Row]:
    # The sort is stable, so ties stay in the order of their titles.
    return sorted(rows, key=attrgetter("span"), reverse=True)


def is_waiting(proposal: Proposal) -> bool:
    """Say whether it is in the running, and neither funded nor declined."""
    is_settled = proposal.decision is not None and proposal.decision.kind != "defer"
    return proposal.exclusion is None and not is_settled


def _ask_in_line(round_: Round, proposal: Proposal) -> int | None:
    """Return the ask, unless it is decided, missing or in another currency than the budget."""
    counts = is_waiting(proposal) and round_.currency_of(proposal) == round_.currency
    return proposal.ask if counts else None


def is_funded(proposal: Proposal) -> bool:
    # An award to a proposal kept out of the ranking for the funder's interest is still spent.
    stands = proposal.exclusion is None or proposal.exclusion.kind == "interest"
    return stands and proposal.decision is not None and proposal.decision.kind == "fund"


def award_off_budget(round_: Round, proposal: Proposal) -> int:
    counts = is_funded(proposal) and round_.currency_of(proposal) == round_.currency
    return proposal.decision.award if proposal.decision and counts else 0


@lru_cache(maxsize=1)
def outstanding_reviews(round_: Round) -> int:
    """Count the assigned reviews that are not finished."""
    return sum(
        review.assigned and not is_finished(review, round_.rubric)
        for proposal in round_.in_the_running
        for review in proposal.counted_reviews
    )
