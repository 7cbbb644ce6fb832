"""Edits as JSON: those made together form one batch, which keeps them small."""

from collections.abc import Iterable

from grant_evaluator.core.edits import Edit, Log, Stamp, Value, Values


def batches_of(log: Log) -> list[dict[str, Value]]:
    batches: list[dict[str, Value]] = []
    open_batches: dict[tuple[str, Stamp], dict[str, Value]] = {}
    for edit_id, field, value, stamp, replaces in log.edits:
        batch = open_batches.get((edit_id, stamp))
        if batch is None or field in batch["set"]:
            why = {"why": stamp.why} if stamp.why else {}
            batch = {"id": edit_id, "by": stamp.by, "at": stamp.at, **why, "set": {}}
            open_batches[edit_id, stamp] = batch
            batches.append(batch)
        batch["set"][field] = value
        if replaces:
            batch.setdefault("replaces", {})[field] = list(replaces)
    return batches


def log_of(batches: Iterable[Values]) -> Log:
    edits = []
    for batch in batches:
        edit_id, replaces = batch["id"], batch.get("replaces", {})
        stamp = Stamp(batch.get("by", ""), batch.get("at", ""), batch.get("why", ""))
        edits += [
            Edit(edit_id, field, value, stamp, tuple(replaces.get(field, ())))
            for field, value in batch["set"].items()
        ]
    return Log(edits)
