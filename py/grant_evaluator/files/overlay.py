"""Laying a file's plain values over a round, when there is no history to merge them by."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import replace

from grant_evaluator.core import words
from grant_evaluator.core.describing import field_name, subject_name, value_text
from grant_evaluator.core.edits import Stamp, Value
from grant_evaluator.core.round import Changes, Round
from grant_evaluator.files.plan import Choices, Question, ask

REPLACE = "replace"


def derived_id(*content: Value) -> str:
    """Make an id from content, so that the same file gives the same edits on any machine."""
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:12]


def with_values(round_: Round, changes: Changes, stamp: Stamp) -> Round:
    """Apply a file's values as edits. Applying them a second time adds nothing."""
    logs = {}
    for subject, values in changes.items():
        log = round_.log_of(subject)
        # What was there before counts too: a value that comes back is a new edit.
        edit_id = derived_id(subject, values, sorted({edit.id for edit in log.edits}))
        logs[subject] = log.edited(values, edit_id, stamp)
    return round_.with_logs(logs)


def overlay(
    round_: Round, changes: Changes, stamp: Stamp, choices: Choices
) -> tuple[Round, list[Question]]:
    """Apply a file's values, asking before any of them replaces another."""
    clashes = list(_clashes(round_, changes))
    if not clashes:
        return with_values(round_, changes, stamp), []
    prompt = f"The file differs from what is here in {words.count(len(clashes), 'place')}."
    options = {"file": "Use the file's values", "keep": "Keep what is here, and only fill gaps"}
    # A file that only brings back values which were since replaced is an old copy.
    is_old_copy = all(
        any(
            edit.value == changes[subject][field] for edit in round_.log_of(subject).by_field[field]
        )
        for subject, field in clashes
    )
    question = ask(choices, REPLACE, prompt, options, "keep" if is_old_copy else "file")
    details = [_clash_text(round_, s, field, changes[s][field]) for s, field in clashes[:200]]
    if question.answer == "keep":
        kept = set(clashes)
        changes = {
            subject: {f: value for f, value in values.items() if (subject, f) not in kept}
            for subject, values in changes.items()
        }
    return with_values(round_, changes, stamp), [replace(question, details=details)]


def _clashes(round_: Round, changes: Changes) -> Iterator[tuple[str, str]]:
    for subject, values in changes.items():
        here = round_.log_of(subject).values
        yield from ((subject, f) for f, value in values.items() if here.get(f, value) != value)


def _clash_text(round_: Round, subject: str, field: str, value: Value) -> str:
    here, there = (
        words.clipped(value_text(round_, subject, field, each))
        for each in (round_.log_of(subject).values[field], value)
    )
    where = f"{subject_name(round_, subject)}, {field_name(round_, field)}"
    return f"{where}: “{here}” here, “{there}” in the file"
