"""Taking a step back, by new edits that restore the old values."""

from typing import NamedTuple

from grant_evaluator.core.edits import ERASED, Value
from grant_evaluator.core.round import Changes, Round, differences

UNDONE = "Undone"


class Step(NamedTuple):
    """Holds only what changed: whole rounds would add up over a long day."""

    name: str
    why: str
    # Subject, field, old value, new value.
    changed: list[tuple[str, str, Value, Value]]

    @classmethod
    def between(cls, before: Round, after: Round, name: str, why: str) -> "Step":
        changed = [d for d in differences(before, after) if ERASED not in after.log_of(d[0]).values]
        return cls(name, why, changed)

    def reversal(self, round_: Round) -> Changes:
        """Return the old values, leaving alone any field that another tab has changed since."""
        changes: dict[str, dict[str, Value]] = {}
        for subject, field, was, now in self.changed:
            if round_.log_of(subject).values.get(field) == now:
                changes.setdefault(subject, {})[field] = was
        return changes
