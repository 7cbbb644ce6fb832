"""A round's open questions, with those that could settle a decision first."""

from bisect import bisect_left, bisect_right
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from grant_evaluator.core import words
from grant_evaluator.core.round import Round
from grant_evaluator.core.rubric import Dimension, Scale
from grant_evaluator.core.standing import Row, Standing, is_waiting, standing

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


@lru_cache(maxsize=1)
def open_questions(round_: Round) -> list[Question]:
    now, rubric = standing(round_), round_.rubric
    # In whole numbers, which are far quicker than fractions: a step is `step` / `parts` points.
    (step, parts), steps = rubric.scale.step.as_integer_ratio(), rubric.scale.steps
    # What one point on each dimension adds to a span.
    points = [now.per // rubric.total_weight * weight for weight in rubric.whole_weights]
    found = []
    for row in now.rows:
        if not is_waiting(row.proposal):
            continue
        for index, is_known in enumerate(row.result.scores.is_known):
            if not is_known:
                above, below = _settling(now, row, points[index] * step, parts, steps)
                key = _TURN[row.side], -above - below, -points[index], -(row.proposal.ask or 0)
                found.append((key, Question(row, rubric.dimensions[index], above, below)))
    found.sort(key=lambda pair: pair[0])
    return [question for _, question in found]


def _settling(now: Standing, row: Row, rise: int, parts: int, steps: int) -> tuple[int, int]:
    """Count the scores that put a row above, and below. Each step adds `rise` / `parts` to it.

    A better score never harms, so each side starts at one mark and no score need be tried.
    """
    if row.side != "depends" or now.left is None or not rise:
        return 0, 0
    # The row's two ends under each score, from the worst to the best.
    low, high = row.span.low * parts, row.span.high * parts
    lows = range(low, low + rise * steps + 1, rise)
    highs = range(high - rise * steps, high + 1, rise)
    to_pass = now.queue.mark_to_pass(now.left)
    to_reach = now.queue.mark_to_reach(row.proposal.ask or 0, now.left)
    above = 0 if to_pass is None else len(lows) - bisect_right(lows, to_pass * parts)
    below = 0 if to_reach is None else bisect_left(highs, to_reach * parts)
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
