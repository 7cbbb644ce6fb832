"""Joining two copies of one reviewer's work, with conflicts only where there is a real choice."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from grant_evaluator.core.edits import Edit, Log, Stamp, Value
from grant_evaluator.core.exact import plain
from grant_evaluator.core.review import REVIEWS, score_of, scored_dimension
from grant_evaluator.core.round import Round
from grant_evaluator.core.rubric import Scale
from grant_evaluator.core.rubric_change import moved
from grant_evaluator.files.overlay import derived_id, with_values
from grant_evaluator.files.panel.own_edits import ancestors
from grant_evaluator.files.record_import import IMPORT_UNDONE, merged_again

# The reasons given for edits that the merge makes by itself.
CAME_AGAIN = "Imported again"
CONVERTED = "Carried over to the new scale"


def joined(here: Round, logs: Mapping[str, Log], stamp: Stamp) -> Round:
    """Merge by union. An edit that is here already stays just as it is here."""
    logs = {subject: _as_known(log, here.log_of(subject)) for subject, log in logs.items()}
    stamp = stamp._replace(why=CAME_AGAIN)
    merged = merged_again(here, Round(here.id).with_logs(logs), stamp)
    settled = {subject: _past_undoing(merged.log_of(subject), log) for subject, log in logs.items()}
    return with_values(merged, {s: values for s, values in settled.items() if values}, stamp)


def _as_known(log: Log, known: Log) -> Log:
    def twin(edit: Edit) -> Edit:
        others = known.by_field.get(edit.field, [])
        return next((e for e in others if e.id == edit.id and e.value == edit.value), edit)

    return Log(map(twin, log.edits))


def _past_undoing(log: Log, arrived: Log) -> dict[str, Value]:
    """Undoing an import, or importing again, is no opinion: it gives way to a later change."""
    values = {}
    for field in log.conflicts:
        survivors = log.survivors(field)
        real = [e for e in survivors if e.stamp.why not in {IMPORT_UNDONE, CAME_AGAIN}]
        if len(real) != 1 or field not in arrived.by_field:
            continue
        replaced = ancestors(log, real[0])
        earlier = [e.value for e in log.by_field[field] if e.id in replaced]
        if all(e.value in earlier for e in survivors if e.stamp.why == CAME_AGAIN):
            values[field] = real[0].value
    return values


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
                # The officer and the reviewer may each convert it, and must make the same edit.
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
