"""A decision on a proposal, with the figures that it was made on."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, TypeAlias

from grant_evaluator.core.edits import Value, Values
from grant_evaluator.core.exact import cents, exact, plain
from grant_evaluator.core.result import Result, Scores, weigh
from grant_evaluator.core.review import UNKNOWN, Score
from grant_evaluator.core.rubric import Dimension, Rubric, Scale

DECISION = "decision"

Kind: TypeAlias = Literal["fund", "decline", "defer"]
DECISION_NAMES = {"fund": "Fund", "decline": "Decline", "defer": "Defer"}
DECIDED = {"fund": "Funded", "decline": "Declined", "defer": "Deferred"}


@dataclass(frozen=True)
class Decision:
    kind: Kind
    award: int
    reason: str
    conditions: str
    made_on: Result

    @classmethod
    def of(cls, value: Values) -> "Decision":
        award = cents(value.get("award") or 0) if value["kind"] == "fund" else 0
        reason, conditions = value.get("reason", ""), value.get("conditions", "")
        return cls(value["kind"], award, reason, conditions, _thawed(value["made_on"]))


def frozen(result: Result) -> Value:
    """Return the scores and weights behind a result, as a decision stores them."""
    return {
        "scale": result.rubric.scale.value,
        "dimensions": [
            {
                "id": dimension.id,
                "name": dimension.name,
                "weight": plain(dimension.weight),
                # As text, because a panel's mean such as 8/3 has no exact decimal.
                "score": str(score) if isinstance(score, Fraction) else None,
            }
            for dimension, score in result.by_dimension
        ],
    }


def _thawed(value: Values) -> Result:
    rows = value["dimensions"]
    dimensions = tuple(Dimension(row["id"], row["name"], exact(row["weight"])) for row in rows)
    scores: list[Score] = [UNKNOWN if r["score"] is None else Fraction(r["score"]) for r in rows]
    return weigh(Scores.of(scores), Rubric("", Scale.of(value["scale"]), dimensions))
