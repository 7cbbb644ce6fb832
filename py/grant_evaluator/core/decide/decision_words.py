"""A decision in plain words, with what has changed since it was made."""

from fractions import Fraction

from grant_evaluator.core import words
from grant_evaluator.core.decision import DECIDED, Decision
from grant_evaluator.core.result import Result
from grant_evaluator.core.review import Score


def decision_text(decision: Decision, ask: int | None, currency: str) -> str:
    if not decision.award:
        return DECIDED[decision.kind]
    award = words.money(decision.award, currency)
    if ask is not None and decision.award < ask:
        return f"Funded in part: {award} of {words.money(ask, currency)}"
    if ask is not None and decision.award > ask:
        return f"Funded: {award}, more than the {words.money(ask, currency)} asked"
    return f"Funded: {award}"


def changed_since(then: Result, now: Result) -> list[str]:
    """List each score and weight that is no longer what the decision was made on."""
    changes = [] if then.rubric.scale == now.rubric.scale else ["the scale has changed"]
    before = {dimension.id: (dimension, score) for dimension, score in then.by_dimension}
    for dimension, score in now.by_dimension:
        if dimension.id not in before:
            changes.append(f"{dimension.name} was added")
            continue
        was, old_score = before.pop(dimension.id)
        if _known(old_score) != _known(score):
            changes.append(f"{dimension.name} went from {_score(old_score)} to {_score(score)}")
        if was.weight != dimension.weight:
            old, new = words.short(was.weight, 6), words.short(dimension.weight, 6)
            changes.append(f"the weight of {dimension.name} went from {old} to {new}")
    return changes + [f"{dimension.name} was removed" for dimension, _ in before.values()]


def _known(score: Score) -> Fraction | None:
    return score if isinstance(score, Fraction) else None


def _score(score: Score) -> str:
    return words.short(score) if isinstance(score, Fraction) else "unknown"


def basis_text(then: Result, now: Result, most: int = 6) -> str:
    """Say what result a decision was made on, and whether that still holds."""
    made = f"Made on a result of {words.range_text(then)}."
    if changes := changed_since(then, now):
        since = words.listed(changes, most=most)
        return f"{made} Since then {since}. The result is now {words.range_text(now)}."
    return f"{made} No score or weight has changed since."
