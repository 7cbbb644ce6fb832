"""What an applicant said when asked about an unknown."""

from typing import NamedTuple

from grant_evaluator.core import words
from grant_evaluator.core.proposal import Proposal

ANSWERS = "answers"


class Answer(NamedTuple):
    text: str = ""
    source: str = ""
    date: str = ""

    @property
    def label(self) -> str:
        return f"Answer of {words.day(self.date)}" if self.date else "Answer"


def answer_field(dimension_id: str) -> str:
    return f"{ANSWERS}/{dimension_id}"


def answer_on(proposal: Proposal, dimension_id: str) -> Answer | None:
    value = proposal.log.values.get(answer_field(dimension_id))
    return None if value is None else Answer(*(value.get(name, "") for name in Answer._fields))
