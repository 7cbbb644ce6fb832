"""Carrying scores across a change of scale that their copy of the round had not seen."""

from fractions import Fraction
from typing import NamedTuple

from grant_evaluator.core.edits import Edit, Log, Stamp, Value
from grant_evaluator.core.exact import plain
from grant_evaluator.core.review import REVIEWS, score_of, scored_dimension
from grant_evaluator.core.rubric import Scale
from grant_evaluator.core.rubric_change import moved
from grant_evaluator.files.overlay import derived_id

CONVERTED = "Carried over to the new scale"


class Rescaling(NamedTuple):
    old: Scale
    new: Scale
    in_proportion: bool = True

    def carried(self, value: Value) -> Value:
        if not isinstance(score := score_of(value), Fraction):
            return value
        new = moved(score, self.old, self.new, convert=self.in_proportion)
        return None if new is None else plain(new)

    def of(self, log: Log, newer: Log, stamp: Stamp) -> Log:
        """Carry over the scores in `log` that the copy on the new scale has never seen."""
        if self.old == self.new:
            return log
        added = []
        for field in [f for f in log.by_field if f.startswith(REVIEWS) and scored_dimension(f)]:
            known = newer.by_field.get(field, [])
            seen = {i for edit in known for i in (edit.id, *edit.replaces)}
            for edit in log.survivors(field):
                # Each copy may convert it, and both must make the same edit.
                edit_id = derived_id(edit.id, field, self.new.value)
                if edit.id in seen:
                    added += [e for e in known if e.id == edit_id]
                    continue
                earlier = [self.carried(e.value) for e in log.by_field[field] if e is not edit]
                outdated = {e.id for e in newer.survivors(field) if e.value in [*earlier, None]}
                replaces = tuple(sorted({edit.id, *outdated}))
                why = stamp._replace(why=CONVERTED)
                added.append(Edit(edit_id, field, self.carried(edit.value), why, replaces))
        return log.union(Log(added))
