"""A made-up round to look around in."""

import json
from collections.abc import Callable

from grant_evaluator.core.edits import Value, Values
from grant_evaluator.core.proposal import EXAMPLE, POSITION
from grant_evaluator.core.review import note_field, score_field
from grant_evaluator.core.round import Changes
from grant_evaluator.core.rubric import Rubric, Scale
from grant_evaluator.resources import rubric_text


def _proposals() -> list[Values]:
    proposals: list[Values] = json.loads(rubric_text("example.json"))["proposals"]
    return proposals


def suits_the_example(rubric: Rubric) -> bool:
    return rubric.scale == Scale() and rubric.by_id.keys() == _proposals()[0]["scores"].keys()


def example_changes(reviewer: str, first_position: int, new_id: Callable[[], str]) -> Changes:
    changes: dict[str, dict[str, Value]] = {}
    for position, entry in enumerate(_proposals(), first_position):
        changes[new_id()] = {
            POSITION: position,
            EXAMPLE: True,
            **{field: entry[field] for field in ("title", "applicant", "amount", "summary")},
            **{score_field(reviewer, i): score for i, score in entry["scores"].items()},
            **{note_field(reviewer, i): note for i, note in entry["notes"].items()},
        }
    return changes
