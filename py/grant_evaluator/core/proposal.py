"""A proposal, as its edits leave it."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Literal, TypeAlias

from grant_evaluator.core.decision import DECISION, Decision
from grant_evaluator.core.edits import ERASED, Log
from grant_evaluator.core.exact import cents, exact, mean
from grant_evaluator.core.result import Scores
from grant_evaluator.core.review import AGREED, UNKNOWN, Review, Score, agreed_field, reviews_in
from grant_evaluator.core.rubric import Rubric, Scale

POSITION = "position"
DELETED = "deleted"
EXCLUSION = "exclusion"
EXAMPLE = "example"

ExclusionKind: TypeAlias = Literal["ineligible", "withdrawn", "interest"]
EXCLUSION_NAMES = {
    "ineligible": "Ineligible",
    "withdrawn": "Withdrawn",
    "interest": "Excluded: the funder has an interest",
}


@dataclass(frozen=True)
class Exclusion:
    """Why a proposal stays on record but leaves every ranking."""

    kind: ExclusionKind
    reason: str

    def __str__(self) -> str:
        name = EXCLUSION_NAMES[self.kind]
        return f"{name} ({self.reason})" if self.reason else name


@dataclass(frozen=True)
class Agreed:
    score: Fraction
    reason: str


class Proposal:
    """Reads its log when first asked, since most proposals are not on screen. It never changes."""

    def __init__(self, proposal_id: str, log: Log) -> None:
        self.id = proposal_id
        self.log = log
        self._scores: dict[object, Scores] = {}

    def text(self, field: str) -> str:
        return str(self.log.values.get(field, ""))

    @cached_property
    def exists(self) -> bool:
        """False once its creation is undone, or it is deleted for good."""
        fields = self.log.values
        return ERASED not in fields and (POSITION in fields or POSITION in self.log.conflicts)

    @cached_property
    def arrival(self) -> tuple[float, str]:
        """Sorts proposals in the order that they came in."""
        return self.log.values.get(POSITION, 0), self.id

    @cached_property
    def is_deleted(self) -> bool:
        return bool(self.log.values.get(DELETED))

    @cached_property
    def is_example(self) -> bool:
        return bool(self.log.values.get(EXAMPLE))

    @property
    def identifier(self) -> str:
        return self.text("identifier")

    @cached_property
    def title(self) -> str:
        """What to call it: never empty."""
        rivals = [edit.value for edit in self.log.conflicts.get("title", []) if edit.value]
        named = self.text("title").strip() or " / ".join(rivals) or self.identifier
        return named or "Untitled proposal"

    @property
    def applicant(self) -> str:
        return self.text("applicant")

    @property
    def summary(self) -> str:
        return self.text("summary")

    @cached_property
    def ask(self) -> int | None:
        """The amount asked, in minor units."""
        amount = self.log.values.get("amount")
        return None if amount is None else cents(amount)

    @property
    def application(self) -> list[tuple[str, str]]:
        """The other columns of the applicant's row: heading and text."""
        return [(part["heading"], part["text"]) for part in self.log.values.get("application", [])]

    @cached_property
    def exclusion(self) -> Exclusion | None:
        value = self.log.values.get(EXCLUSION)
        return None if value is None else Exclusion(value["kind"], value.get("reason", ""))

    @cached_property
    def decision(self) -> Decision | None:
        value = self.log.values.get(DECISION)
        return None if value is None else Decision.of(value)

    @cached_property
    def reviews(self) -> dict[str, Review]:
        """Every review by reviewer id, also those that a conflict of interest rules out."""
        return reviews_in(self.log)

    def review(self, reviewer: str) -> Review:
        return self.reviews.get(reviewer) or Review(reviewer)

    @cached_property
    def counted_reviews(self) -> list[Review]:
        return [review for review in self.reviews.values() if review.counts]

    @cached_property
    def agreed(self) -> dict[str, Agreed]:
        """The panel's agreed scores, by dimension id."""
        return {
            parts[0]: Agreed(exact(value["score"]), value.get("reason", ""))
            for parts, value in self.log.under(AGREED)
        }

    def scores(self, rubric: Rubric) -> Scores:
        """Return the proposal's score on each dimension, over all who reviewed it."""
        if rubric.shape not in self._scores:
            combined = [self._combined(i, rubric.scale) for i in rubric.by_id]
            behind = {
                i: known(self._given(i), rubric.scale)
                for i in rubric.floored
                if i not in self.agreed
            }
            self._scores = {rubric.shape: Scores.of(combined, behind)}
        return self._scores[rubric.shape]

    def _combined(self, dimension_id: str, scale: Scale) -> Score:
        if self.log.conflicts and agreed_field(dimension_id) in self.log.conflicts:
            return UNKNOWN
        if agreed := self.agreed.get(dimension_id):
            return combine([agreed.score], scale)
        return combine(self._given(dimension_id), scale)

    def _given(self, dimension_id: str) -> list[Score]:
        return [review.scores.get(dimension_id) for review in self.counted_reviews]

    def own_scores(self, reviewer: str, rubric: Rubric) -> Scores:
        given = self.review(reviewer).scores
        return Scores.of([combine([given.get(i)], rubric.scale) for i in rubric.by_id])

    @cached_property
    def search_text(self) -> str:
        return f"{self.title} {self.applicant} {self.identifier} {self.summary}".casefold()


def known(scores: Iterable[Score], scale: Scale) -> list[Fraction]:
    """Keep the numbers. One left outside a changed scale is not known."""
    return [score for score in scores if type(score) is Fraction and scale.holds(score)]


def combine(scores: list[Score], scale: Scale) -> Score:
    if numbers := known(scores, scale):
        return mean(numbers)
    return UNKNOWN if any(score is not None for score in scores) else None
