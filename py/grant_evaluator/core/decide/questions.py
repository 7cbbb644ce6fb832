"""A round's open questions, with those that could settle a decision first."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from grant_evaluator.core import words
from grant_evaluator.core.round import Round
from grant_evaluator.core.rubric import Dimension, Scale
from grant_evaluator.core.standing import Row, Standing, standing

_TURN = {"depends": 0, None: 1, "above": 2, "below": 2}


class Question(NamedTuple):
    row: Row
    dimension: Dimension
    # How many of the scale's best scores put the proposal above, and of its worst, below.
    above: int = 0
    below: int = 0

    @property
    def settling(self) -> int:
        return self.above + self.below

    @property
    def heading(self) -> str:
        """What it is listed under, in a round with a budget."""
        if self.row.side is None:
            return "Not in the line"
        if self.row.side != "depends":
            return "These do not change the proposal's side"
        return "One answer could settle these" if self.settling else "These do not settle it alone"


class _Ladder(NamedTuple):
    """A scale in whole numbers: `steps` steps from its worst end, each of `step` / `parts`."""

    step: int
    parts: int
    steps: int

    def under(self, gain: int, point: int) -> int:
        """Count the scores that gain less than `gain` / `parts` over the worst score."""
        return min(max(-(-gain // (self.step * point)), 0), self.steps + 1)


@lru_cache(maxsize=1)
def open_questions(round_: Round) -> list[Question]:
    now, rubric = standing(round_), round_.rubric
    ladder = _Ladder(*rubric.scale.step.as_integer_ratio(), rubric.scale.steps)
    # What one point on each dimension adds to a span.
    points = [now.per // rubric.total_weight * weight for weight in rubric.whole_weights]
    found = []
    for row in now.rows:
        decision = row.proposal.decision
        if row.rank is None or (decision and decision.leaves_the_line):
            continue
        for index, is_known in enumerate(row.result.scores.is_known):
            if not is_known:
                above, below = _settling(now, row, points[index], ladder)
                key = _TURN[row.side], -above - below, -points[index], -(row.proposal.ask or 0)
                found.append((key, Question(row, rubric.dimensions[index], above, below)))
    found.sort(key=lambda pair: pair[0])
    return [question for _, question in found]


def _settling(now: Standing, row: Row, point: int, ladder: _Ladder) -> tuple[int, int]:
    """A better score never harms, so each side starts at one mark and no score need be tried."""
    if row.side != "depends" or now.left is None or not point:
        return 0, 0
    above = below = 0
    if (to_pass := now.queue.mark_to_pass(now.left)) is not None:
        above = ladder.steps + 1 - ladder.under((to_pass - row.span.low) * ladder.parts + 1, point)
    if (to_reach := now.queue.mark_to_reach(row.proposal.ask or 0, now.left)) is not None:
        shortfall = (to_reach - row.span.high) * ladder.parts + point * ladder.step * ladder.steps
        below = ladder.under(shortfall, point)
    return above, below


def effect(question: Question) -> str:
    """Say what the answer can do to the proposal's side of the line, if it has one."""
    side, scale = question.row.side, question.row.result.rubric.scale
    if side is None:
        return ""
    if side != "depends":
        return f"It stays {side} the line whatever the answer."
    if not question.dimension.weight:
        return "This has no weight, so the answer moves nothing."
    sentences = [
        f"{_scores(scale, count, from_top=from_top)} puts it {where} the line."
        for where, count, from_top in (
            ("above", question.above, not scale.lower_is_better),
            ("below", question.below, scale.lower_is_better),
        )
        if count
    ]
    return " ".join(sentences) or "This answer alone does not settle it."


def _scores(scale: Scale, count: int, *, from_top: bool) -> str:
    """Name a run of scores at one end of the scale."""
    start = scale.steps + 1 - count if from_top else 0
    first, last = (_score(scale.min + scale.step * n) for n in (start, start + count - 1))
    if count > 2:
        return f"Any score from {first} to {last}"
    whole = first.partition(".")[0]
    article = "An" if whole.startswith("8") or whole in {"11", "18"} else "A"
    return f"{article} {first}" if count == 1 else f"{article} {first} or {last}"


def _score(score: Fraction) -> str:
    return words.short(score, 3)
