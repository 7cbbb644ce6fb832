"""The scores that can be set against each other: two or more on one dimension of one proposal."""

from fractions import Fraction
from functools import lru_cache
from math import lcm
from typing import NamedTuple

from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.round import Round
from grant_evaluator.core.rubric import Scale


def known_scores(proposal: Proposal, dimension_id: str, scale: Scale) -> dict[str, Fraction]:
    """Return, by reviewer, the scores that the proposal's mean on a dimension is made of."""
    return {
        review.reviewer: score
        for review in proposal.counted_reviews
        if type(score := review.scores.get(dimension_id)) is Fraction and scale.holds(score)
    }


class Overlap(NamedTuple):
    """Scores as whole numbers of 1/`per`, which add exactly and far quicker than fractions."""

    # By dimension id, then proposal id, then reviewer.
    units: dict[str, dict[str, dict[str, int]]]
    per: int


@lru_cache(maxsize=1)
def overlap(round_: Round) -> Overlap:
    scale = round_.rubric.scale
    shared = [p for p in round_.in_the_running if len(p.counted_reviews) > 1]
    given = {
        i: {p.id: scores for p in shared if len(scores := known_scores(p, i, scale)) > 1}
        for i in round_.rubric.by_id
    }
    per = lcm(*{s.denominator for on in given.values() for by in on.values() for s in by.values()})
    units = {
        i: {
            p: {r: s.numerator * per // s.denominator for r, s in by.items()}
            for p, by in on.items()
        }
        for i, on in given.items()
    }
    return Overlap(units, per)
