"""The hidden sheet that tells which of a workbook's cells someone has changed.

It holds a short fingerprint of each value and not the value, so a note that is deleted from the
workbook before it is passed on is really gone.
"""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from grant_evaluator.core.edits import Value, Values
from grant_evaluator.core.names import hides_names
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.round import SETTINGS, Round
from grant_evaluator.files import json_text, schema
from grant_evaluator.files.record_fields import check_field
from grant_evaluator.files.rubric_file import rubric_json, rubric_values
from grant_evaluator.files.rubric_import import RubricFile
from grant_evaluator.files.sheets.grid import Book, Sheet
from grant_evaluator.files.sheets.hidden import hidden_page, hidden_text
from grant_evaluator.files.sheets.writing import Page
from grant_evaluator.files.tables.application import BY_REVIEWER
from grant_evaluator.files.tables.findings import Findings
from grant_evaluator.files.tables.masks import masked, masks, secrets
from grant_evaluator.files.tables.reviewers import labels
from grant_evaluator.files.tables.shown import comparable, shown_fields

SHEET = "Baseline"
_HEADING = "Grant Evaluator table, version 1. Leave this sheet as it is."
_SETTINGS = ("name", "currency", "budget")
_PRINT = 8


@dataclass(frozen=True, eq=False)
class Baseline:
    round_id: str
    round_key: str
    # The name, currency, budget, rubric and weights, as a round's fields.
    settings: Values
    # What the workbook calls each reviewer, by id.
    reviewers: Mapping[str, str]
    # The application's headings whose text is a reviewer's.
    private: frozenset[str]
    prints: Mapping[str, frozenset[str]]
    # Names the secret that hides the reviewers' ids. Empty if they are not hidden.
    hidden_by: str
    # What stands for each reviewer's id in the prints.
    stand_ins: Mapping[str, str]

    def holds(self, subject: str, field: str, value: Value) -> bool:
        """Say whether the workbook was made with this value in this field."""
        if subject == SETTINGS:
            return bool(self.settings.get(field) == value)
        return fingerprint(masked(field, self.stand_ins), value) in self.prints.get(subject, ())

    def unmasked(self, round_: Round) -> "Baseline":
        """Put back the ids of the reviewers, from the round that the workbook was made of."""
        if not self.hidden_by:
            return self
        secret = secrets(round_).get(self.hidden_by)
        if secret is None:
            cause = "Its reviewers were numbered in another copy of this round."
            raise Problem(cause, "Import it there, or import that copy's backup here first.")
        stand_ins = masks(labels(round_), secret)
        ids = {stand_in: reviewer for reviewer, stand_in in stand_ins.items()}
        reviewers = {ids.get(i, i): label for i, label in self.reviewers.items()}
        return replace(self, reviewers=reviewers, stand_ins=stand_ins)


def fingerprint(field: str, value: Value) -> str:
    is_a_score = not isinstance(value, dict | list) and "/scores/" in field
    return _of_score(field, value) if is_a_score else _fingerprint(field, value)


def _fingerprint(field: str, value: Value) -> str:
    return hashlib.sha256(json.dumps([field, comparable(value)]).encode()).hexdigest()[:_PRINT]


_of_score = lru_cache(maxsize=8192)(_fingerprint)


def baseline_page(round_: Round) -> Page:
    entries = (entry for p in round_.proposals for entry in p.log.values.get("application", []))
    private = sorted({entry["heading"] for entry in entries if entry.get(BY_REVIEWER)})
    names = labels(round_)
    hidden_by = min(secrets(round_)) if hides_names(round_) else ""
    stand_ins = masks(names, secrets(round_)[hidden_by]) if hidden_by else {}

    def prints(proposal: Proposal) -> str:
        fields = shown_fields(round_, proposal).items()
        return "".join(fingerprint(masked(field, stand_ins), value) for field, value in fields)

    document = {
        "id": round_.id,
        "key": round_.key,
        "settings": {f: round_.log.values[f] for f in _SETTINGS if f in round_.log.values},
        "rubric": json.loads(rubric_json(round_)),
        "reviewers": {stand_ins.get(i, i): label for i, label in names.items()},
        "hidden_by": hidden_by,
        "private": [] if hidden_by else private,
        "prints": {proposal.id: prints(proposal) for proposal in round_.proposals},
    }
    # With no spaces, nothing is lost if a program trims its cells.
    text = json.dumps(document, separators=(",", ":")).replace(" ", "\\u0020")
    return hidden_page(SHEET, _HEADING, text)


def read_baseline(book: Book, findings: Findings) -> Baseline | None:
    sheet = book.sheet(SHEET)
    if sheet is None or list(sheet.rows.get(1, [])) != [_HEADING]:
        return None
    try:
        return _parsed(sheet)
    except (Problem, LookupError, TypeError, AttributeError):
        findings.notices.append(
            f"The hidden sheet “{SHEET}” is damaged, so this is read as any other spreadsheet."
        )
        return None


@lru_cache(maxsize=1)
def _parsed(sheet: Sheet) -> Baseline:
    text = hidden_text(sheet)
    document = json_text.parse(text.encode())
    settings = {f: document["settings"][f] for f in _SETTINGS if f in document["settings"]}
    for field, value in settings.items():
        check_field(field, value, of_proposal=False)
    for each_id in [document["id"], *document["reviewers"]]:
        schema.check(each_id, "record", "id")
    schema.check([*document["reviewers"].values(), *document["private"]], "record", "texts")
    rubric = RubricFile.read(SHEET, document["rubric"]).document
    prints = {
        subject: frozenset(str(text[n : n + _PRINT]) for n in range(0, len(text), _PRINT))
        for subject, text in document["prints"].items()
    }
    return Baseline(
        document["id"],
        str(document["key"]),
        settings | rubric_values(rubric),
        document["reviewers"],
        frozenset(document["private"]),
        prints,
        str(document.get("hidden_by", "")),
        stand_ins={},
    )
