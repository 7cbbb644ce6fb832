"""Reading a JSON record into a round, with any changes that were made to it by hand."""

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from grant_evaluator.core import rubric, words
from grant_evaluator.core.edits import ERASED, TOMBSTONE, Log, Stamp, Value, Values
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.proposal import DELETED, POSITION
from grant_evaluator.core.review import score_of, scored_dimension
from grant_evaluator.core.round import SETTINGS, Changes, Round, differences
from grant_evaluator.files import record, schema
from grant_evaluator.files.history import log_of
from grant_evaluator.files.new_round import with_every_reviewer_listed
from grant_evaluator.files.overlay import derived_id, with_values
from grant_evaluator.files.record_fields import check_field, flattened
from grant_evaluator.files.rubric_file import require_a_weight, rubric_values

BY_HAND = "Changed by hand in the file"


class Record(NamedTuple):
    round: Round
    # Without a history, nothing tells whether the file or this browser is the newer.
    has_history: bool


def read_record(document: Values) -> Record:
    _check_outline(document)
    round_id = document.get("id") or derived_id(document["rubric"], document.get("name"))
    history = document.get("history") or []
    baseline = Round(round_id).with_logs(checked_logs(history))
    changes = _differences_from(baseline, document)
    why = BY_HAND if history else "Imported from a file with no history"
    round_ = with_values(baseline, changes, Stamp("", document.get("exported_at", ""), why))
    if not (history or round_.rubric.dimensions):
        raise schema.fault("The list is empty.", "rubric.dimensions")
    _check_sense(baseline, round_)
    return Record(with_every_reviewer_listed(round_), bool(history))


def _check_outline(document: Values) -> None:
    version = document.get("version")
    if isinstance(version, int) and version > record.VERSION:
        cause = f"It was made by a newer Grant Evaluator (format version {version})."
        raise Problem(cause, "Open it with the newest version of the app.")
    # The two long lists are checked field by field below, where a repeated value costs nothing.
    lists: Values = {
        name: [] for name in ("proposals", "history") if isinstance(document.get(name), list)
    }
    schema.check({**document, **lists}, "record")


def checked_logs(history: list[Value]) -> dict[str, Log]:
    """Check a list of batches and return its edits by subject."""
    by_subject: dict[str, list[Values]] = {}
    for number, batch in enumerate(history):
        place = f"history[{number}]"
        if not _is_plainly_a_batch(batch):
            schema.check(batch, "record", "batch", place)
        subject = batch.get("proposal", SETTINGS)
        _check_fields(batch["set"], place, of_proposal=subject != SETTINGS)
        by_subject.setdefault(subject, []).append(batch)
    # A union with nothing drops repeated edits.
    logs = {subject: Log().union(log_of(batches)) for subject, batches in by_subject.items()}
    return {s: Log([TOMBSTONE]) if ERASED in log.by_field else log for s, log in logs.items()}


def _is_plainly_a_batch(batch: Value) -> bool:
    """Pass the common batch without the validator, which takes a millisecond for each."""
    return (
        type(batch) is dict
        and type(batch.get("set")) is dict
        and all(
            _is_plainly_an_id(batch.get(name, fallback))
            for name, fallback in (("id", ""), ("proposal", "x"))
        )
        and all(
            type(text := batch.get(n, "")) is str and len(text) < 500 for n in ("by", "at", "why")
        )
        and type(replaces := batch.get("replaces", {})) is dict
        and all(type(ids) is list and all(map(_is_plainly_an_id, ids)) for ids in replaces.values())
    )


def _is_plainly_an_id(value: Value) -> bool:
    return type(value) is str and value.isascii() and value.isalnum() and value == value[:64]


def _check_fields(values: Values, place: str, *, of_proposal: bool) -> None:
    for field, value in values.items():
        try:
            check_field(field, value, of_proposal=of_proposal)
        except Problem as problem:
            within = problem.place.removeprefix("field ")
            steps = [place, field.replace("/", "."), within]
            raise schema.fault(problem.cause, ".".join(filter(None, steps))) from None


def _differences_from(baseline: Round, document: Values) -> Changes:
    """Compare the plain values with what the record's own history would have written."""
    was = _settings(record.plain_settings(baseline)) if baseline.log.edits else {}
    changes: dict[str, Values] = {
        SETTINGS: _changed(was, _settings(document), "", of_proposal=False)
    }
    titles: Counter[str] = Counter()
    for number, entry in enumerate(document["proposals"]):
        place = f"proposals[{number}]"
        if not isinstance(entry, dict):
            raise schema.fault("A proposal must be a group of named fields.", place)
        proposal_id = _id_of(entry, titles, place)
        if proposal_id in changes:
            raise schema.fault(f"Two proposals have the id “{proposal_id}”.", place)
        changes[proposal_id] = _changed_proposal(baseline, proposal_id, entry, number)
    return changes | {p.id: {DELETED: True} for p in baseline.proposals if p.id not in changes}


def _changed_proposal(baseline: Round, proposal_id: str, entry: Values, number: int) -> Values:
    place = f"proposals[{number}]"
    log = baseline.log_of(proposal_id)
    written = record.plain_proposal(proposal_id, log)
    was = {"title": written["title"], **log.values}
    now = {"title": "", **flattened(entry, of_proposal=True, place=place)}
    if POSITION not in log.conflicts:
        now.setdefault(POSITION, was.get(POSITION, number + 1))
    return _changed(was, now, place, of_proposal=True)


def _id_of(entry: Values, titles: Counter[str], place: str) -> str:
    if "id" in entry:
        if not _is_plainly_an_id(entry["id"]):
            schema.check(entry["id"], "record", "id", f"{place}.id")
        return str(entry["id"])
    name = str(entry.get("identifier") or entry.get("title"))
    titles[name] += 1
    return derived_id(name, titles[name])


def _settings(document: Values) -> dict[str, Value]:
    values = flattened(document, of_proposal=False)
    del values[rubric.DIMENSIONS]
    # The record's own list of weights wins over any weight written beside a dimension.
    from_rubric = rubric_values(document["rubric"])
    return from_rubric | values | {rubric.SCALE: from_rubric[rubric.SCALE]}


def _changed(was: Values, now: Values, place: str, *, of_proposal: bool) -> dict[str, Value]:
    # True equals 1 in Python, and must not slip past the schema as an unchanged score.
    changed = {
        field: new
        for field in {**was, **now}
        if (new := now.get(field)) != (old := was.get(field))
        or (new is True) != (old is True)
        or (new is False) != (old is False)
    }
    _check_fields(changed, place, of_proposal=of_proposal)
    return changed


def _check_sense(baseline: Round, round_: Round) -> None:
    """Refuse what the schema cannot: it does not know the round's own scale or dimensions."""
    dimensions, scale = round_.rubric.by_id, round_.rubric.scale
    weights = [round_.log.values.get(rubric.weight_field(i), 1) for i in dimensions]
    for subject, field, _, value in differences(baseline, round_):
        if subject == SETTINGS and field.startswith(rubric.WEIGHTS):
            require_a_weight(weights, "weights")
        dimension_id = scored_dimension(field) if subject != SETTINGS else None
        if dimension_id is None or value is None:
            continue
        place = f"{field.replace('/', '.')} of {words.quoted(round_.on_record[subject].title)}"
        if dimension_id not in dimensions:
            if rubric.weight_field(dimension_id) in round_.log.values:
                continue  # It is a score on a dimension that was removed.
            raise schema.fault(f"The rubric has no dimension “{dimension_id}”.", place)
        is_agreed = isinstance(value, dict)
        score = score_of(value["score"] if is_agreed else value)
        if isinstance(score, Fraction) and not (scale.holds if is_agreed else scale.allows)(score):
            steps = f"{scale.min} to {scale.max} in steps of {words.short(scale.step, 3)}"
            raise schema.fault(f"{words.short(score, 6)} is not on the scale, {steps}.", place)
