"""Who is on the panel, and what each of them still owes."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.review import Review
from grant_evaluator.core.round import Round
from grant_evaluator.core.rubric import Rubric

REVIEWS_EACH = "panel/reviews_each"
SITTING_OUT = "panel/sitting_out"
_USUAL_REVIEWS = 3


def listed_in(round_: Round, setting: str) -> list[str]:
    """Return the texts in a setting that holds a list."""
    value = round_.log.values.get(setting)
    return [text for text in value if isinstance(text, str)] if isinstance(value, list) else []


def sitting_out(round_: Round) -> set[str]:
    """Return those who take no new assignments. At first that is the officer, who has no name."""
    if SITTING_OUT in round_.log.values:
        return set(listed_in(round_, SITTING_OUT))
    return {reviewer for reviewer, name in round_.reviewers.items() if not name}


def available(round_: Round) -> list[str]:
    out = sitting_out(round_)
    return [reviewer for reviewer in round_.reviewers if reviewer not in out]


def reviews_each(round_: Round) -> int:
    chosen = round_.log.values.get(REVIEWS_EACH)
    return int(chosen or min(_USUAL_REVIEWS, len(available(round_)))) or 1


def is_started(review: Review) -> bool:
    return bool(review.scores or review.notes or review.sources)


def is_finished(review: Review, rubric: Rubric) -> bool:
    return rubric.by_id.keys() <= review.scores.keys()


def taking_part(proposal: Proposal) -> list[Review]:
    """Return the reviews that count and were asked for or begun."""
    return [r for r in proposal.counted_reviews if r.assigned or is_started(r)]


@dataclass(frozen=True)
class Workload:
    assigned: list[Proposal] = field(default_factory=list)
    owed: list[Proposal] = field(default_factory=list)
    # Begun or finished with no assignment, as when the reviews came from a spreadsheet.
    unasked: list[Proposal] = field(default_factory=list)

    @property
    def finished(self) -> int:
        return len(self.assigned) - len(self.owed)


@lru_cache(maxsize=1)
def workloads(round_: Round) -> dict[str, Workload]:
    loads = {reviewer: Workload() for reviewer in round_.reviewers}
    for proposal in round_.in_the_running:
        for review in taking_part(proposal):
            load = loads.setdefault(review.reviewer, Workload())
            (load.assigned if review.assigned else load.unasked).append(proposal)
            if review.assigned and not is_finished(review, round_.rubric):
                load.owed.append(proposal)
    return loads


def has_assignments(round_: Round) -> bool:
    return any(load.assigned for load in workloads(round_).values())


class Interest(NamedTuple):
    proposal: Proposal
    # None where it is the funder's own.
    reviewer: str | None
    reason: str


def interests_in(proposal: Proposal) -> list[Interest]:
    found = [
        Interest(proposal, review.reviewer, review.interest)
        for review in proposal.reviews.values()
        if review.interest is not None
    ]
    if proposal.exclusion and proposal.exclusion.kind == "interest":
        found.append(Interest(proposal, None, proposal.exclusion.reason))
    return found


def interests(round_: Round) -> list[Interest]:
    return [interest for proposal in round_.proposals for interest in interests_in(proposal)]
