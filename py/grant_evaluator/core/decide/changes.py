"""A proposal's edits as changes from one value to another."""

from typing import NamedTuple

from grant_evaluator.core.decision import DECISION
from grant_evaluator.core.edits import Edit, Log, Value, parts_of
from grant_evaluator.core.proposal import EXCLUSION
from grant_evaluator.core.review import scored_dimension


class Change(NamedTuple):
    edit: Edit
    # None for a first value, and one of the rivals if the edit settled a conflict.
    old: Value


def changes_in(log: Log) -> list[Change]:
    """Return the changes in the order in which they reached this copy of the round."""
    values = {(edit.id, edit.field): edit.value for edit in log.edits}
    changes = []
    for edit in log.edits:
        replaced = [values.get((earlier, edit.field)) for earlier in edit.replaces]
        changes.append(Change(edit, next((old for old in replaced if old != edit.value), None)))
    return changes


def corrections(log: Log) -> list[Change]:
    """Return the changes to what counts that came while a decision stood. No clock has a say."""
    if DECISION not in log.by_field:
        return []
    found = []
    decided_in = None
    for change in changes_in(log):
        edit = change.edit
        if edit.field == DECISION:
            decided_in = None if edit.value is None else edit.id
        # A spreadsheet brings a decision together with the scores that it was made on.
        elif decided_in not in {None, edit.id} and _changes_what_counts(change):
            found.append(change)
    return found


def _changes_what_counts(change: Change) -> bool:
    """A score does. So does an interest or an exclusion that comes or goes, but not its wording."""
    field = change.edit.field
    match parts_of(field):
        case ["reviews", _, "conflict_of_interest"]:
            return (change.old is None) != (change.edit.value is None)
        case _ if field == EXCLUSION:
            return (change.old or {}).get("kind") != (change.edit.value or {}).get("kind")
    return scored_dimension(field) is not None
