"""Merging two copies of a round by their histories."""

from collections.abc import Sequence

from grant_evaluator.core import words
from grant_evaluator.core.edits import Stamp, Value
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.round import SETTINGS, Round
from grant_evaluator.core.rubric import SCALE
from grant_evaluator.files.new_round import STAND_IN
from grant_evaluator.files.overlay import with_values
from grant_evaluator.files.rescaling import Rescaling

# The reason that undoing an import gives, which lets the same file come in again.
IMPORT_UNDONE = "Import undone"


def merged_copies(here: Round, theirs: Round, stamp: Stamp) -> tuple[Round, Sequence[str]]:
    """Merge a backup of this round, with a notice if scores had to change scale."""
    settings = _past_stand_ins(here.merged({SETTINGS: theirs.log}), theirs, stamp)
    here = here.with_logs({SETTINGS: settings.log}) if _stand_ins(here) else here
    old, new, scale = here.rubric.scale, theirs.rubric.scale, settings.rubric.scale
    if SCALE in settings.log.conflicts:
        raise other_scale(theirs)
    merged = merged_again(here, theirs, stamp)
    if old == new:
        return merged, []
    behind, ahead = (theirs, here) if scale == old else (here, theirs)
    rescaling = Rescaling(behind.rubric.scale, scale)
    logs = {i: rescaling.of(p.log, ahead.log_of(i), stamp) for i, p in behind.on_record.items()}
    carried = merged.merged(logs)
    notice = f"Scores given on the old scale are converted, to be {words.scale_text(scale)}."
    return carried, [notice] if carried is not merged else []


def other_scale(theirs: Round) -> Problem:
    cause = f"Its scores are {words.scale_text(theirs.rubric.scale)}, and this round's are not."
    return Problem(
        cause, "Change this round's scale to match, on the Rubric screen, and try again."
    )


def _stand_ins(round_: Round) -> list[str]:
    """Return the settings that still hold what stood in for damaged ones."""
    log = round_.log
    return [field for field in log.by_field if any(e.id == STAND_IN for e in log.survivors(field))]


def _past_stand_ins(merged: Round, theirs: Round, stamp: Stamp) -> Round:
    """Let a backup's settings replace those that stood in for damaged ones."""
    if _stand_ins(theirs) or not theirs.log.edits:
        return merged
    restored = {field: theirs.log.values.get(field) for field in _stand_ins(merged)}
    return with_values(merged, {SETTINGS: restored}, stamp)


def merged_again(here: Round, theirs: Round, stamp: Stamp) -> Round:
    """Merge by union, and bring back what undoing an earlier import of these edits took away."""
    merged = here.merged(theirs.logs)
    again: dict[str, dict[str, Value]] = {}
    for subject, log in theirs.logs.items():
        ours = merged.log_of(subject)
        for edit in ours.edits:
            if edit.stamp.why == IMPORT_UNDONE and ours.survivors(edit.field) == [edit]:
                undone = [e for e in log.survivors(edit.field) if e.id in edit.replaces]
                again.setdefault(subject, {}).update({e.field: e.value for e in undone})
    return with_values(merged, again, stamp)
