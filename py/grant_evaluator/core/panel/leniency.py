"""How generous each reviewer is, and what allowing for that would change. It alters no score."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from grant_evaluator.core import words
from grant_evaluator.core.exact import mean
from grant_evaluator.core.line import Side
from grant_evaluator.core.panel.overlap import known_scores, overlap
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.ranks import Rank
from grant_evaluator.core.result import Scores
from grant_evaluator.core.round import Round
from grant_evaluator.core.rubric import Scale
from grant_evaluator.core.standing import Row, standing, standing_if

EXPLANATION = (
    "Leniency is how far a reviewer's scores lie, on average, from those that the other "
    "reviewers gave to the same proposals."
)
# A difference under this share of the scale is not worth a trustee's attention.
_SLIGHT = Fraction(1, 40)


class Leniency(NamedTuple):
    # In points of the scale: their score less the mean of the others'.
    difference: Fraction
    scores: int

    @property
    def figure(self) -> str:
        return words.decimals(self.difference).replace("-", "−")

    def meaning(self, scale: Scale) -> str:
        if abs(self.difference) < _SLIGHT * (scale.max - scale.min):
            return "Much like the others."
        is_generous = (self.difference > 0) != scale.lower_is_better
        by = f"by {words.decimals(abs(self.difference))} points a score"
        return f"{'More generous' if is_generous else 'Stricter'} than the others, {by}."


@lru_cache(maxsize=1)
def leniencies(round_: Round) -> dict[str, Leniency]:
    """By reviewer. One who shares no score with another has none."""
    units, per = overlap(round_)
    counts: Counter[str] = Counter()
    # By reviewer and the number of others, which the difference is still to be divided by.
    totals: Counter[tuple[str, int]] = Counter()
    for on_dimension in units.values():
        for scores in on_dimension.values():
            size, total = len(scores), sum(scores.values())
            for reviewer, score in scores.items():
                counts[reviewer] += 1
                totals[reviewer, size - 1] += score * size - total
    means = dict.fromkeys(counts, Fraction(0))
    for (reviewer, others), total in totals.items():
        means[reviewer] += Fraction(total, others * per * counts[reviewer])
    return {reviewer: Leniency(means[reviewer], counts[reviewer]) for reviewer in counts}


class Shift(NamedTuple):
    """A proposal as it stands, and as it would."""

    row: Row
    rank: Rank
    side: Side | None


@lru_cache(maxsize=1)
def shifts(round_: Round, only: str = "") -> list[Shift]:
    """Return what would change rank or side with everyone's leniency subtracted, or one's."""
    taken = {r: found.difference for r, found in leniencies(round_).items() if only in {"", r}}

    @cache
    def mean_leniency(*reviewers: str) -> Fraction:
        return mean([taken.get(reviewer, Fraction(0)) for reviewer in reviewers])

    def adjusted(proposal: Proposal) -> Scores:
        scores = list(proposal.scores(round_.rubric).given)
        for n, (i, score) in enumerate(zip(round_.rubric.by_id, scores, strict=True)):
            if isinstance(score, Fraction) and i not in proposal.agreed:
                scores[n] = score - mean_leniency(*known_scores(proposal, i, round_.rubric.scale))
        return Scores.of(scores)

    after = standing_if(round_, adjusted).by_id
    moved = [
        Shift(row, other.rank, other.side)
        for row in standing(round_).rows
        if (other := after[row.proposal.id]).rank
        if (other.rank, other.side) != (row.rank, row.side)
    ]
    return sorted(moved, key=lambda shift: shift.side == shift.row.side)


def shifts_text(moved: Sequence[Shift]) -> str:
    if not moved:
        return "Subtracting it would change no rank, and no side of the budget line."
    ranks = words.count(sum(shift.rank != shift.row.rank for shift in moved), "proposal")
    crossing = [words.clipped(s.row.proposal.title) for s in moved if s.side != s.row.side]
    sides = f", and the side of the budget line for {words.listed(crossing)}" if crossing else ""
    return f"Subtracting it would change the rank of {ranks}{sides}."
