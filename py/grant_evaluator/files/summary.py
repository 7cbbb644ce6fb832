"""What an import changes, in sentences."""

from collections import Counter
from typing import NamedTuple

from grant_evaluator.core import words
from grant_evaluator.core.describing import field_name, subject_name, value_text
from grant_evaluator.core.review import scored_dimension
from grant_evaluator.core.round import PACKET, SETTINGS, Round, differences, touched

_MOST_DETAILS = 200


class Summary(NamedTuple):
    lines: list[str]
    details: list[str]


def summary(before: Round | None, after: Round) -> Summary:
    is_new_round = before is None
    before = before or Round(after.id)
    old, new = {p.id for p in before.proposals}, {p.id for p in after.proposals}
    added = [p for p in after.proposals if p.id not in old]
    gone = [p for p in before.proposals if p.id not in new]
    details = [f"New: {p.title}" for p in added[:_MOST_DETAILS]]
    details += [f"Deleted: {p.title}" for p in gone[:_MOST_DETAILS]]

    counts: Counter[str] = Counter()
    updated = set()
    for subject, field, was, now in differences(before, after):
        if subject == SETTINGS and field == PACKET:
            continue  # Its label, which means nothing to a reader.
        is_kept = subject in old and subject in new
        if subject in new and now is not None:
            counts["score"] += bool(scored_dimension(field))
            counts["note"] += "/notes/" in field
        if is_kept:
            updated.add(subject)
        if subject == SETTINGS and not is_new_round:
            counts["setting"] += 1
        if (is_kept or (subject == SETTINGS and not is_new_round)) and len(details) < _MOST_DETAILS:
            texts = [words.clipped(value_text(after, subject, field, v)) for v in (was, now)]
            change = (
                "two values to choose from"
                if field in after.log_of(subject).conflicts
                else " → ".join(texts)
            )
            details.append(f"{subject_name(after, subject)}, {field_name(after, field)}: {change}")

    given = [words.count(counts[kind], kind) for kind in ("score", "note") if counts[kind]]
    conflicts = len(set(after.conflicts) - set(before.conflicts))
    lines = [
        f"{words.count(len(added), 'new proposal')}." if added else "",
        f"{words.count(len(updated), 'proposal')} updated." if updated else "",
        f"{words.listed(given)}." if given else "",
        f"{words.count(len(gone), 'proposal')} deleted, as in the file." if gone else "",
        f"{words.count(counts['setting'], 'change')} to the round's settings."
        if counts["setting"] and old
        else "",
        f"{words.count(conflicts, 'conflict')}: both values are kept until you choose."
        if conflicts
        else "",
    ]
    nothing = (
        "Earlier history only: no value changes."
        if touched(before, after)
        else "Nothing new: all of it is here already."
    )
    if counts["setting"] or is_new_round:
        nothing = "Settings only: no proposals."
    return Summary(
        [line for line in lines if line] or [nothing],
        details,
    )
