"""How closely the scores tracked the outcomes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from grant_evaluator.core.look_back.correlation import (
    FEWEST_PAIRS,
    Correlation,
    centred_ranks,
    spearman,
)
from grant_evaluator.core.look_back.outcomes import (
    LOWER,
    Measure,
    Outcome,
    measure_of,
    outcome_of,
    result_at_decision,
)
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.ranks import Rank, Span, ranks_of, spans_of
from grant_evaluator.core.result import Result
from grant_evaluator.core.round import Round
from grant_evaluator.core.rubric import Dimension, Scale

MOST_SURPRISES = 5


class Pair(NamedTuple):
    round: Round
    proposal: Proposal
    result: Result
    outcome: Outcome


class Surprise(NamedTuple):
    pair: Pair
    # Every place that it could take among the pairs, given ties and unknowns.
    by_result: Rank
    by_outcome: Rank

    @property
    def did_better(self) -> bool:
        return self.by_outcome.worst < self.by_result.best

    @property
    def gap(self) -> int:
        """The places between the two, which no unknown and no tie could close."""
        result, outcome = self.by_result, self.by_outcome
        return max(result.best - outcome.worst, outcome.best - result.worst, 0)


@dataclass(frozen=True, eq=False)
class Tracking:
    rounds: Sequence[Round]
    measure: Measure
    scale: Scale
    pairs: Sequence[Pair]
    low: Correlation
    high: Correlation
    known: Correlation
    dimensions: Sequence[tuple[Dimension, Correlation]]
    surprises: Sequence[Surprise]
    # Outcomes that had to be left out.
    unscored: int
    on_another_scale: int

    @property
    def good_sign(self) -> int:
        """The sign of a correlation that says better scores went with better outcomes."""
        return 1 if self.scale.lower_is_better == (self.measure.better == LOWER) else -1


def can_pool(round_: Round, other: Round) -> bool:
    """Say whether another round's scores and outcomes read the same way as this one's."""
    is_alike = other.rubric.scores_like(round_.rubric) and other.packet_for is None
    return is_alike and measure_of(other).better == measure_of(round_).better


@lru_cache(maxsize=1)
def tracking(round_: Round, *pooled: Round) -> Tracking:
    rounds, measure = (round_, *pooled), measure_of(round_)
    found = [pair for each in rounds for pair in _pairs(each)]
    scored = [pair for pair in found if pair.result.scored]
    # A decision keeps the scale that it was made on, and figures on two scales do not compare.
    scales = Counter(_ends(pair.result.rubric.scale) for pair in scored)
    scale = scales.most_common(1)[0][0] if scales else round_.rubric.scale
    pairs = [pair for pair in scored if _ends(pair.result.rubric.scale) == scale]

    def against_outcomes(figures: Sequence[Fraction | None]) -> Correlation:
        both = zip(figures, pairs, strict=True)
        return spearman([(float(f), pair.outcome.value) for f, pair in both if f is not None])

    return Tracking(
        rounds,
        measure,
        scale,
        pairs,
        low=against_outcomes([pair.result.low for pair in pairs]),
        high=against_outcomes([pair.result.high for pair in pairs]),
        known=against_outcomes([pair.result.known for pair in pairs]),
        dimensions=_by_dimension(round_, pairs),
        surprises=_surprises(pairs, measure),
        unscored=len(found) - len(scored),
        on_another_scale=len(scored) - len(pairs),
    )


def _pairs(round_: Round) -> list[Pair]:
    return [
        Pair(round_, p, result_at_decision(round_, p), outcome)
        for p in round_.in_the_running
        if (outcome := outcome_of(p))
    ]


def _ends(scale: Scale) -> Scale:
    return Scale(scale.min, scale.max, lower_is_better=scale.lower_is_better)


def _by_dimension(round_: Round, pairs: Sequence[Pair]) -> list[tuple[Dimension, Correlation]]:
    """A dimension that has left the rubric since the decisions is still looked back on."""
    dimensions = dict(round_.rubric.by_id)
    columns: dict[str, list[tuple[float, float]]] = {}
    for pair in pairs:
        for dimension, score in pair.result.by_dimension:
            if type(score) is Fraction:
                dimensions.setdefault(dimension.id, dimension)
                columns.setdefault(dimension.id, []).append((float(score), pair.outcome.value))
    return [(dimension, spearman(columns.get(i, []))) for i, dimension in dimensions.items()]


def _surprises(pairs: Sequence[Pair], measure: Measure) -> list[Surprise]:
    if len(pairs) < FEWEST_PAIRS:
        return []
    sign = -1 if measure.better == LOWER else 1
    merits = centred_ranks([sign * pair.outcome.value for pair in pairs])
    by_result = _places(spans_of([pair.result for pair in pairs]))
    by_outcome = _places([Span(merit, merit) for merit in merits])
    apart = [each for each in map(Surprise, pairs, by_result, by_outcome) if each.gap]
    apart.sort(key=lambda each: (-each.gap, each.pair.proposal.title.casefold()))
    return apart[:MOST_SURPRISES]


def _places(spans: Sequence[Span]) -> list[Rank]:
    """Unlike a rank, a tie reaches over all the places that it shares."""
    from_the_bottom = ranks_of([Span(-high, -low) for low, high in spans])
    return [
        Rank(top.best, len(spans) + 1 - bottom.best)
        for top, bottom in zip(ranks_of(spans), from_the_bottom, strict=True)
    ]
