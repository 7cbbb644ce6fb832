"""Writing a round as the JSON record."""

import json
from fractions import Fraction

from grant_evaluator.core.edits import Log, Value, parts_of
from grant_evaluator.core.exact import plain
from grant_evaluator.core.round import Round
from grant_evaluator.core.standing import Row, standing
from grant_evaluator.files.history import batches_of
from grant_evaluator.files.look_back import figures as look_back
from grant_evaluator.files.panel import figures as panel
from grant_evaluator.files.rubric_file import rubric_document

FORMAT = "grant-evaluator"
VERSION = 1


def record_json(round_: Round, at: str) -> bytes:
    document = record_document(round_, at)
    history = document.pop("history")
    head = json.dumps(document, indent=2, ensure_ascii=False)
    # One line for each batch: the history is for machines, and can be long.
    lines = ",\n".join(f"    {json.dumps(batch, ensure_ascii=False)}" for batch in history)
    return f'{head[:-2]},\n  "history": [\n{lines}\n  ]\n}}\n'.encode()


def record_document(round_: Round, at: str) -> dict[str, Value]:
    rows = standing(round_).by_id
    return {
        "format": FORMAT,
        "version": VERSION,
        "exported_at": at,
        **plain_settings(round_),
        "proposals": [
            {**plain_proposal(p.id, p.log), "result": _result(rows[p.id])} for p in round_.proposals
        ],
        **panel.figures(round_),
        **look_back.figures(round_),
        "history": [
            {"proposal": subject, **batch} if subject else batch
            for subject, log in round_.logs.items()
            for batch in batches_of(log)
        ],
    }


def plain_settings(round_: Round) -> dict[str, Value]:
    nested = _nested(round_.log)
    unknown = {name: value for name, value in nested.get("rubric", {}).items() if name != "order"}
    rubric = unknown | rubric_document(round_)
    return {"id": round_.id, "currency": round_.currency, **nested, "rubric": rubric}


def plain_proposal(proposal_id: str, log: Log) -> dict[str, Value]:
    return {
        "id": proposal_id,
        "title": log.values.get("identifier", ""),
        "amount": None,
        **_nested(log),
    }


def _nested(log: Log) -> dict[str, Value]:
    nested: dict[str, Value] = {}
    for field, value in log.values.items():
        *groups, name = parts_of(field)
        within = nested
        for group in groups:
            within = within.setdefault(group, {})
        within[name] = value
    return nested


def _result(row: Row) -> dict[str, Value]:
    result = row.result
    return {
        "low": float(result.low),
        "high": float(result.high),
        "known": None if result.known is None else float(result.known),
        "best_rank": row.rank.best if row.rank else None,
        "worst_rank": row.rank.worst if row.rank else None,
        "line": row.side,
        "scores": {
            dimension.id: plain(score) if isinstance(score, Fraction) else None
            for dimension, score in result.by_dimension
        },
        "unknown": [dimension.id for dimension in result.unknowns],
        "flags": [dimension.id for dimension, _ in result.flags],
    }
