"""A proposal's fields as a spreadsheet shows them, to tell a changed cell from an unchanged one.

They differ from the stored fields in three ways: the currency is always spelled out, each part of
the application is a field of its own, and a decision lacks the figures that it was made on.
"""

from collections.abc import Iterator

from grant_evaluator.core import words
from grant_evaluator.core.edits import Value
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.review import (
    interest_field,
    note_field,
    score_field,
    score_value,
)
from grant_evaluator.core.round import Round
from grant_evaluator.files.sheets.delimited import unguarded
from grant_evaluator.files.sheets.writing import fitted
from grant_evaluator.files.tables.application import BY_REVIEWER, PREFIX

# Stands in a cell for a conflict of interest that was declared with no words.
DECLARED = "Declared"


def shown_fields(round_: Round, proposal: Proposal) -> dict[str, Value]:
    fields = dict(proposal.log.values)
    fields |= {"title": proposal.title, "currency": round_.currency_of(proposal)}
    fields |= _parts("application", fields.pop("application", []))
    for reviewer, review in proposal.reviews.items():
        if review.interest is not None:
            fields[interest_field(reviewer)] = review.interest.strip() or DECLARED
        if proposal.log.conflicts:
            fields |= {score_field(reviewer, i): score_value(s) for i, s in review.scores.items()}
            fields |= {note_field(reviewer, i): note for i, note in review.notes.items()}
    return fields


def earlier_fields(proposal: Proposal) -> Iterator[tuple[str, Value]]:
    """Yield every value that a field has ever had."""
    for edit in proposal.log.edits:
        yield from _parts(edit.field, edit.value).items()


def _parts(field: str, value: Value) -> dict[str, Value]:
    if field != "application":
        return {field: value}
    return {PREFIX + words.one_line(entry["heading"]): entry for entry in value or []}


def comparable(value: Value) -> Value:
    """Drop what a trip through a spreadsheet can lose."""
    if isinstance(value, str):
        text = value.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "")
        # A CSV that was saved again as a workbook keeps its apostrophes.
        return fitted(unguarded(text).strip().strip("\u200b\ufeff"))
    if isinstance(value, dict):
        skipped = {"made_on", "heading", BY_REVIEWER}
        if value.get("kind") != "fund":
            skipped.add("award")
        parts = ((name, comparable(part)) for name, part in value.items() if name not in skipped)
        return sorted((name, part) for name, part in parts if part not in ("", None))
    return float(value) if isinstance(value, int) else value


def is_same(here: Value, in_file: Value) -> bool:
    return bool(here == in_file or comparable(here) == comparable(in_file))


def with_parts_kept(field: str, here: Value, in_file: Value) -> Value:
    """A blank cell overwrites nothing, even where several cells make up one field."""
    if field.startswith(PREFIX) or not (isinstance(here, dict) and isinstance(in_file, dict)):
        return in_file
    return here | in_file if here.get("kind") == in_file.get("kind") else in_file
