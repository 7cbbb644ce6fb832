"""The user's corrections to a file's columns, kept for the next file like it."""

import json
from collections.abc import Mapping

from grant_evaluator.files.overlay import derived_id
from grant_evaluator.files.sheets.table import Table, heading_key

_REMEMBERED = "columns/"
# The share of their headings that two files must have in common.
_LEAST_LIKENESS = 0.6


def to_remember(table: Table, corrections: Mapping[int, str]) -> dict[str, str]:
    by_heading = {key: corrections.get(n) for n, key in enumerate(_heading_keys(table))}
    return {_REMEMBERED + derived_id(sorted(by_heading)): json.dumps(by_heading)}


def recalled_roles(table: Table, remembered: Mapping[str, str]) -> dict[int, str]:
    """Find the corrections made to the most similar file: the next export may gain a column."""
    keys = _heading_keys(table)
    best, likeness = {}, _LEAST_LIKENESS
    for name, text in remembered.items():
        try:
            earlier = dict(json.loads(text)) if name.startswith(_REMEMBERED) else {}
        except (ValueError, TypeError):
            continue
        if earlier and (shared := len(earlier.keys() & keys) / len({*earlier, *keys})) > likeness:
            best, likeness = earlier, shared
    return {n: str(best[key]) for n, key in enumerate(keys) if best.get(key)}


def _heading_keys(table: Table) -> list[str]:
    keys = [heading_key(heading) for heading in table.headings]
    return [f"{key}/{keys[:n].count(key)}" for n, key in enumerate(keys)]
