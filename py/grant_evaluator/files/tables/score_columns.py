"""Guessing which columns hold scores and notes, and on which dimension."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice

from grant_evaluator.core import limits
from grant_evaluator.core.rubric import Rubric, Scale
from grant_evaluator.files.sheets.cells import figure_in
from grant_evaluator.files.sheets.grid import Sheet
from grant_evaluator.files.sheets.table import HEADER_DEPTH, Table, heading_key
from grant_evaluator.files.tables import roles
from grant_evaluator.files.tables.dimension_headings import (
    NOTE_WORDS,
    REVIEWER_WORDS,
    SCORE_WORDS,
    Mention,
    mention,
)
from grant_evaluator.files.tables.guide_words import scores_by_words
from grant_evaluator.files.tables.samples import Samples, is_within, mostly, sample
from grant_evaluator.files.tables.typed_text import folded

_NOT_A_CRITERION = re.compile(
    r"\b(overall|total|weighted|average|mean|final|outcome|rank|years?|months?|duration|number|count|no"
    r"|round|stage|id|age|size|staff|code|column|latitude|longitude)\b|^(score|rating|)$"
)


def about_dimensions(table: Table, samples: Samples, rubric: Rubric) -> dict[int, str]:
    mentions = {n: m for n, h in enumerate(table.headings) if (m := mention(h, rubric))}
    fitting = {n: m for n, m in mentions.items() if _fits(m, samples[n], rubric)}
    # The same name beside several dimensions is a reviewer's.
    rests = Counter(m.rest for m in fitting.values() if m.kind == roles.SCORE)
    found = {
        n: m
        for n, m in fitting.items()
        if not m.rest
        or REVIEWER_WORDS.search(m.rest)
        or (rests[m.rest] > 1 and m.is_full_name)
        or (rests[m.rest] > 1 and len(rests) > 1)
    }
    in_full = {m[:3] for m in found.values() if m.is_full_name}
    scored = {m.dimension for m in found.values() if m.kind == roles.SCORE}
    taken = {
        n: f"{m.kind}/{m.dimension}"
        for n, m in found.items()
        if m.is_full_name or (m[:3] not in in_full and m.dimension in scored)
    }
    # A plain "Comments" after each score is about that score.
    after_scores = {
        n + 1: role.replace(roles.SCORE, roles.NOTE, 1)
        for n, role in taken.items()
        if role.startswith(roles.SCORE) and n + 1 < len(samples) and not found[n].rest
        if _only_says_note(table.headings[n + 1])
    }
    return (after_scores if len(after_scores) > 1 else {}) | taken


def _only_says_note(heading: str) -> bool:
    key = heading_key(heading.partition("(")[0])
    return bool(NOTE_WORDS.fullmatch(key.rstrip("0123456789 ")))


def _fits(found: Mention, cells: Sequence[str], rubric: Rubric) -> bool:
    if found.kind != roles.SCORE or not cells:
        return True
    scale, in_words = rubric.scale, scores_by_words(rubric.by_id[found.dimension])
    if mostly(cells, lambda cell: folded(cell) in in_words):
        return True
    if found.is_full_name and REVIEWER_WORDS.search(found.rest):
        return any(map(is_within(scale), cells))
    if not found.is_full_name or found.rest:
        return mostly(cells, is_within(scale))
    # Under a dimension's own name, a bad score must be reported. Only prose is something else.
    return not mostly(cells, lambda c: len(c.split()) > 3 and figure_in(c, scale.max) is None)


def row_per_score(table: Table, samples: Samples, rubric: Rubric, found: dict[int, str]) -> None:
    """Recognise a sheet with columns such as Proposal, Criterion, Score and Comment."""
    if any(map(roles.is_on_a_dimension, found.values())):
        return
    keys = {n: heading_key(h) for n, h in enumerate(table.headings) if n not in found}
    score = next((n for n, key in keys.items() if SCORE_WORDS.search(key) or key == "value"), None)
    if score is None:
        return

    for column in keys:
        if mostly(samples[column], lambda cell: _dimension_named(cell, rubric)):
            found |= {column: roles.DIMENSION, score: f"{roles.SCORE}/{roles.ROWS_OWN}"}
            notes = [n for n, key in keys.items() if NOTE_WORDS.search(key)]
            found |= dict.fromkeys(notes[:1], f"{roles.NOTE}/{roles.ROWS_OWN}")
            return


def unmatched_scores(table: Table, taken: Sequence[str], rubric: Rubric) -> list[str]:
    """Name the columns kept as text that look like scores on some other dimension."""

    def looks_scored(column: int, key: str) -> bool:
        top = max(100 if SCORE_WORDS.search(key) else 10, rubric.scale.max)
        is_criterion = not _NOT_A_CRITERION.search(key)
        return is_criterion and mostly(sample(table, column), is_within(Scale(0, top)))

    return [
        heading
        for column, heading in enumerate(table.headings)
        if taken[column] == roles.TEXT and looks_scored(column, heading_key(heading))
    ]


def has_dimensions_down_the_side(sheet: Sheet, rubric: Rubric) -> bool:
    """Recognise a sheet with a row for each dimension and a column for each proposal."""
    labels = [next(filter(str.strip, row), "") for row in islice(sheet.rows.values(), HEADER_DEPTH)]
    named = [found for label in labels if (found := _dimension_named(label.strip(), rubric))]
    is_each_once = len(set(named)) == len(named)
    return (
        is_each_once and len(named) > max(1, len(labels) // 3) and max(sheet.rows) <= limits.COLUMNS
    )


def _dimension_named(cell: str, rubric: Rubric) -> str | None:
    found = mention(cell, rubric) if len(cell) < 200 else None
    return found.dimension if found and found.kind == roles.SCORE and not found.rest else None
