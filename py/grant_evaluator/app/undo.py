"""Taking a step back, by new edits that restore the old values."""

from typing import NamedTuple

from grant_evaluator.core.edits import ERASED, Value
from grant_evaluator.core.proposal import DELETED, POSITION
from grant_evaluator.core.round import Changes, Round, differences

UNDONE = "Undone"


class Step(NamedTuple):
    """Holds only what changed: whole rounds would add up over a long day."""

    why: str
    # Subject, field, old value, new value.
    changed: list[tuple[str, str, Value, Value]]

    @classmethod
    def between(cls, before: Round, after: Round, why: str) -> "Step":
        """Leave out what no edit can bring back: an erased proposal, or a settled conflict."""
        changed = [
            (subject, field, was, now)
            for subject, field, was, now in differences(before, after)
            if ERASED not in after.log_of(subject).values
            and field not in before.log_of(subject).conflicts
        ]
        return cls(why, changed)

    def reversal(self, round_: Round) -> Changes:
        """Return the old values, leaving alone any field that another tab has changed since."""
        changes: dict[str, dict[str, Value]] = {}
        for subject, field, was, now in self.changed:
            if round_.log_of(subject).values.get(field) == now:
                changes.setdefault(subject, {})[field] = was
        for subject, values in changes.items():
            is_unmade = POSITION in values and values[POSITION] is None
            if is_unmade and round_.log_of(subject).values.keys() - values.keys():
                # Another tab has worked on it, so it goes where that can be got back.
                changes[subject] = {DELETED: True}
        return changes
