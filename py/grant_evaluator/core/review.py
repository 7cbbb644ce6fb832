"""One reviewer's scores and notes on one proposal."""

from dataclasses import dataclass, field
from enum import Enum
from fractions import Fraction
from typing import Final, Literal, TypeAlias

from grant_evaluator.core.edits import Log, Value, parts_of
from grant_evaluator.core.exact import exact, plain


class Gap(Enum):
    UNKNOWN = "unknown"


UNKNOWN: Final = Gap.UNKNOWN

# None is "not answered yet": it counts as unknown, but nobody chose it.
Score: TypeAlias = Fraction | Literal[Gap.UNKNOWN] | None

REVIEWS = "reviews"
AGREED = "agreed"


def score_field(reviewer: str, dimension_id: str) -> str:
    return f"{REVIEWS}/{reviewer}/scores/{dimension_id}"


def note_field(reviewer: str, dimension_id: str) -> str:
    return f"{REVIEWS}/{reviewer}/notes/{dimension_id}"


def source_field(reviewer: str, dimension_id: str) -> str:
    return f"{REVIEWS}/{reviewer}/sources/{dimension_id}"


def assigned_field(reviewer: str) -> str:
    return f"{REVIEWS}/{reviewer}/assigned"


def interest_field(reviewer: str) -> str:
    return f"{REVIEWS}/{reviewer}/conflict_of_interest"


def agreed_field(dimension_id: str) -> str:
    return f"{AGREED}/{dimension_id}"


def scored_dimension(field_name: str) -> str | None:
    """Return the dimension that a field gives a score on, by a reviewer or by agreement."""
    match parts_of(field_name):
        case ["reviews", _, "scores", dimension_id] | ["agreed", dimension_id]:
            return dimension_id
    return None


def score_of(value: Value) -> Score:
    if value is None:
        return None
    return UNKNOWN if value == UNKNOWN.value else exact(value)


def score_value(score: Score) -> Value:
    if score is None:
        return None
    return UNKNOWN.value if score is UNKNOWN else plain(score)


@dataclass(frozen=True)
class Review:
    """Each mapping is by dimension id, and lacks what was not answered."""

    reviewer: str
    scores: dict[str, Score] = field(default_factory=dict)
    notes: dict[str, str] = field(default_factory=dict)
    sources: dict[str, str] = field(default_factory=dict)
    assigned: bool = False
    # The declared conflict of interest, perhaps with no words. None when there is none.
    interest: str | None = None

    @property
    def counts(self) -> bool:
        return self.interest is None


def reviews_in(log: Log) -> dict[str, Review]:
    """Read the reviews out of a proposal's fields, by reviewer id."""
    found: dict[str, dict[str, Value]] = {}
    for name, value in {**log.values, **_while_in_conflict(log)}.items():
        # Ids hold nothing that a path escapes, so a plain split is enough.
        match name.split("/"):
            case ["reviews", reviewer, "scores", dimension_id]:
                scores = found.setdefault(reviewer, {}).setdefault("scores", {})
                scores[dimension_id] = score_of(value)
            case ["reviews", reviewer, "notes" | "sources" as kind, dimension_id]:
                found.setdefault(reviewer, {}).setdefault(kind, {})[dimension_id] = value
            case ["reviews", reviewer, "assigned"]:
                found.setdefault(reviewer, {})["assigned"] = value
            case ["reviews", reviewer, "conflict_of_interest"]:
                found.setdefault(reviewer, {})["interest"] = value
    return {reviewer: Review(reviewer, **found[reviewer]) for reviewer in sorted(found)}


def _while_in_conflict(log: Log) -> dict[str, Value]:
    """Until someone chooses, a score is unknown, both notes show and an interest stands."""
    shown: dict[str, Value] = {}
    for name, rivals in log.conflicts.items():
        match name.split("/"):
            case ["reviews", _, "scores", _]:
                shown[name] = UNKNOWN.value
            case ["reviews", _, "notes", _] | ["reviews", _, "conflict_of_interest"]:
                shown[name] = "\n\n".join(edit.value for edit in rivals if edit.value)
    return shown
