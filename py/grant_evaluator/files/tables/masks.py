"""Stand-ins for reviewers' ids, in a workbook that hides their names.

An id can be worked out from a name, so it would let a reader test a guess. A stand-in also depends
on the random id of the edit that hid the names, which no workbook holds.
"""

from collections.abc import Iterable, Mapping

from grant_evaluator.core.names import HIDE_NAMES
from grant_evaluator.core.review import REVIEWS
from grant_evaluator.core.round import Round
from grant_evaluator.files.overlay import derived_id


def secrets(round_: Round) -> dict[str, str]:
    """Return each secret that the round has, by a name for it that a workbook may hold."""
    return {derived_id(edit.id): edit.id for edit in round_.log.by_field.get(HIDE_NAMES, [])}


def masks(reviewers: Iterable[str], secret: str) -> dict[str, str]:
    return {reviewer: derived_id(secret, reviewer) for reviewer in reviewers}


def masked(field: str, stand_ins: Mapping[str, str]) -> str:
    if not stand_ins or not field.startswith(f"{REVIEWS}/"):
        return field
    _, reviewer, rest = field.split("/", 2)
    return f"{REVIEWS}/{stand_ins.get(reviewer, reviewer)}/{rest}"
