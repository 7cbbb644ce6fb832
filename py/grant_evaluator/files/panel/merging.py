"""Joining two copies of one reviewer's work, with conflicts only where there is a real choice."""

from collections.abc import Mapping

from grant_evaluator.core.edits import Edit, Log, Stamp, Value
from grant_evaluator.core.round import Round
from grant_evaluator.files.merging import IMPORT_UNDONE, merged_again
from grant_evaluator.files.overlay import with_values

# The reason given for edits that the merge makes by itself.
CAME_AGAIN = "Imported again"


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
        replaced = log.ancestors(real[0])
        earlier = [e.value for e in log.by_field[field] if e.id in replaced]
        if all(e.value in earlier for e in survivors if e.stamp.why == CAME_AGAIN):
            values[field] = real[0].value
    return values
