"""How the scores tracked the outcomes, in words, the same on screen and in the report."""

from grant_evaluator.core import words
from grant_evaluator.core.look_back.correlation import FEWEST_PAIRS, Correlation, reach_of_chance
from grant_evaluator.core.look_back.outcomes import LOWER, measure_of, outcome_text
from grant_evaluator.core.look_back.tracking import Pair, Surprise, Tracking
from grant_evaluator.core.ranks import Rank

# The least size of a correlation that each word describes.
_STRENGTHS = ((0.7, "closely"), (0.4, "fairly well"), (0.2, "weakly"))


def correlation_text(correlation: Correlation) -> str:
    return words.NOTHING if correlation.value is None else words.decimals(correlation.value)


def doubt(correlation: Correlation) -> str:
    """Say why a correlation is missing or cannot be trusted, if it is either."""
    if correlation.n < FEWEST_PAIRS:
        return "Needs at least 3 pairs"
    if correlation.value is None:
        return "One side never varies"
    return "Too few to trust" if correlation.is_thin else ""


def reading(correlation: Correlation, good_sign: int) -> str:
    if reason := doubt(correlation):
        return reason
    value = _as_shown(correlation) * good_sign
    strength = next((word for least, word in _STRENGTHS if abs(value) >= least), None)
    if strength is None:
        return "Little or no link"
    if correlation.could_be_chance:
        return "Could be chance"
    return f"Tracked {strength}" if value > 0 else "Went the wrong way"


def _as_shown(correlation: Correlation) -> float:
    """The words must agree with the figure beside them: 0.698 shows as 0.70."""
    return float(words.decimals(correlation.value or 0))


def result_correlations(found: Tracking) -> list[tuple[str, Correlation]]:
    return [
        ("Result, low end", found.low),
        ("Result, high end", found.high),
        ("On what is known", found.known),
    ]


def verdict(found: Tracking) -> str:
    """Answer the question in a sentence, going by both ends of the result."""
    among = words.count(len(found.pairs), "proposal")
    if found.low.is_thin:
        return f"With {among}, there are too few outcomes to trust any pattern."
    ends = [end for end in (found.low, found.high) if end.value is not None]
    values = [_as_shown(end) * found.good_sign for end in ends]
    if not values:
        return f"Across {among}, the results or the outcomes are all the same."
    is_unsure = any(end.could_be_chance for end in ends)
    caution = ", but with so few that could well be chance" if is_unsure else ""
    if max(values) <= -_STRENGTHS[-1][0]:
        return f"Across {among}, better results went with worse outcomes{caution}."
    if strength := next((word for least, word in _STRENGTHS if min(values) >= least), None):
        return f"Across {among}, the results tracked the outcomes {strength}{caution}."
    if max(map(abs, values)) >= _STRENGTHS[-1][0]:
        return f"Across {among}, it depends on how the unknowns are counted."
    return f"Across {among}, the results said little about the outcomes."


def direction(found: Tracking) -> str:
    scores = "Lower" if found.scale.lower_is_better else "Higher"
    outcomes = "lower" if found.measure.better == LOWER else "higher"
    sign, end = ("positive", "1") if found.good_sign > 0 else ("negative", "-1")
    return (
        f"{scores} scores and {outcomes} outcomes are better, so a good correlation is {sign}: "
        f"{end} is the same order exactly, and 0 is no link."
    )


def pair_text(pair: Pair) -> str:
    return f"Result {words.range_text(pair.result)}, outcome {outcome_text(pair.outcome.value)}."


def surprise_text(surprise: Surprise) -> str:
    return (
        f"{_placed(surprise.by_result).capitalize()} by result, "
        f"{_placed(surprise.by_outcome)} by outcome."
    )


def surprise_kind(surprise: Surprise) -> str:
    return "Better than expected" if surprise.did_better else "Worse than expected"


def _placed(rank: Rank) -> str:
    return f"place {rank}" if rank.best == rank.worst else f"places {rank}"


def caveats(found: Tracking) -> list[str]:
    decisions = [pair.proposal.decision for pair in found.pairs]
    funded = sum(bool(decision and decision.kind == "fund") for decision in decisions)
    undecided, total = decisions.count(None), len(decisions)
    only_funded = (
        "Outcomes exist mostly for funded grants. How the declined ones would have done is never "
        "seen, which weakens the correlation."
    )
    if undecided < total:
        only_funded += f" Recorded as funded here: {funded:,} of {total:,}."
    as_decided = "Scores and weights are taken as they stood at the decision."
    if undecided:
        as_decided += f" With no decision recorded, today's are used: {undecided:,} of {total:,}."
    said = [only_funded, as_decided]
    if found.low.is_thin:
        said.insert(0, "Under 10 pairs is too few to trust: chance alone gives large figures.")
    else:
        reach = words.decimals(reach_of_chance(total))
        said.insert(
            0, f"With {total:,} pairs, a correlation between -{reach} and {reach} could be chance."
        )
    if found.unscored:
        said.append(f"Left out for having no score: {words.count(found.unscored, 'proposal')}.")
    if found.on_another_scale:
        proposals = words.count(found.on_another_scale, "proposal")
        said.append(f"Left out for being decided on another scale: {proposals}.")
    if len({tuple(sorted(each.rubric.shares.items())) for each in found.rounds}) > 1:
        said.append("The pooled rounds have different weights, and each keeps its own.")
    if len({measure_of(each).name.casefold() for each in found.rounds}) > 1:
        said.append(
            "The pooled rounds name their outcomes differently. Check that they measure one thing."
        )
    said.append(
        "Among many dimensions, one can look good by luck. No weight is ever changed for you."
    )
    return said
