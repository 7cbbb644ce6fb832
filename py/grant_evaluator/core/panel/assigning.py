"""Assigning a round's proposals to its reviewers."""

from collections.abc import Collection
from typing import NamedTuple

from grant_evaluator.core import words
from grant_evaluator.core.edits import Value
from grant_evaluator.core.panel.roster import available, is_started, reviews_each, taking_part
from grant_evaluator.core.panel.sharing_out import Need, shared_out
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.review import Review, assigned_field
from grant_evaluator.core.round import Changes, Round


def assignments(round_: Round, each: int, *, afresh: bool = False) -> Changes:
    """Fill the gaps, or with `afresh` also share out again what nobody has begun."""
    reviewers = available(round_)
    if each > len(reviewers):
        there = words.count(len(reviewers), "reviewer takes", "reviewers take")
        cause = f"Each proposal needs {words.count(each, 'review')}, and {there} assignments."
        raise Problem(cause, "Add reviewers, or ask for fewer reviews.")
    pool = set(reviewers)
    needs = {p.id: _need(p, pool, afresh=afresh) for p in round_.in_the_running}
    teams = shared_out(needs, reviewers, each)
    changes: dict[str, dict[str, Value]] = {}
    for proposal in round_.in_the_running:
        before = _team(proposal)
        if moved := sorted(before ^ teams[proposal.id]):
            changes[proposal.id] = {assigned_field(r): None if r in before else True for r in moved}
    return changes


def _need(proposal: Proposal, pool: Collection[str], *, afresh: bool) -> Need:
    def stays(review: Review) -> bool:
        if is_started(review):
            return review.assigned or review.reviewer in pool
        return review.reviewer in pool and not afresh

    kept = frozenset(review.reviewer for review in taking_part(proposal) if stays(review))
    return Need(kept, frozenset(_barred(proposal)))


def _team(proposal: Proposal) -> set[str]:
    return {review.reviewer for review in proposal.counted_reviews if review.assigned}


def _barred(proposal: Proposal) -> list[str]:
    return [reviewer for reviewer, review in proposal.reviews.items() if not review.counts]


class Shortfall(NamedTuple):
    proposal: Proposal
    assigned: int
    # Those who would be needed, and have a conflict of interest. Empty if others are free.
    barred: list[str]


def shortfalls(round_: Round) -> list[Shortfall]:
    """Return the proposals that have fewer reviewers than were asked for."""
    each, pool = reviews_each(round_), available(round_)
    found = []
    for proposal in round_.in_the_running:
        team = _team(proposal)
        if len(team) < each:
            barred = _barred(proposal)
            can_be_met = len(team.union(pool).difference(barred)) >= each
            found.append(Shortfall(proposal, len(team), [] if can_be_met else barred))
    return found
