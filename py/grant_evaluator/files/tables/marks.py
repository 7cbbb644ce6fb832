"""The scores, notes and sources in a table's rows."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from grant_evaluator.core import words
from grant_evaluator.core.edits import Value
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.review import score_value
from grant_evaluator.core.rubric import Rubric, Scale
from grant_evaluator.files.sheets import columns
from grant_evaluator.files.sheets.cells import is_missing, is_unknown, read_score
from grant_evaluator.files.sheets.table import Table
from grant_evaluator.files.tables import roles
from grant_evaluator.files.tables.dimension_headings import mention
from grant_evaluator.files.tables.findings import Findings
from grant_evaluator.files.tables.guide_words import scores_by_words
from grant_evaluator.files.tables.layout import Layout
from grant_evaluator.files.tables.shown import DECLARED
from grant_evaluator.files.tables.side_by_side import reviewers_by_column
from grant_evaluator.files.tables.typed_text import folded

_STOOD_ASIDE = re.compile(r"coi|conflict(ed| of interest)?|recused?", re.IGNORECASE)


class Mark(NamedTuple):
    line: int
    column: int
    # As the file names them. Empty for the user.
    reviewer: str
    kind: str
    dimension: str
    value: Value


def read_marks(layout: Layout, rubric: Rubric, findings: Findings) -> list[Mark]:
    table = layout.table
    on_line = layout.reviewers()
    dimensions = _dimensions_on_lines(layout, rubric, findings)
    by_column = reviewers_by_column(layout, rubric)
    marks: list[Mark] = []
    for column, role in enumerate(layout.roles):
        kind, _, dimension = role.partition("/")
        if kind == roles.EACH_REVIEWER:
            found = findings.values_of(
                columns.read_column(table, column, lambda c: [*_each(c, rubric.scale)])
            )
            marks += [
                Mark(n, column, name, roles.SCORE, dimension, value)
                for n, pairs in enumerate(found)
                for name, value in pairs or []
            ]
        elif dimension or kind == roles.INTEREST:
            whose = by_column.get(column, on_line)
            about = dimensions if dimension == roles.ROWS_OWN else [dimension] * len(table.lines)
            if kind == roles.SCORE:
                values = _scores(table, column, rubric, whose, about, findings)
                marks += _interests(table, column, whose)
            else:
                values = columns.texts(table, column)
            marks += [
                Mark(n, column, whose[n], kind, i, value)
                for n, (i, value) in enumerate(zip(about, findings.values_of(values), strict=True))
                if i is not None and value is not None
            ]
    return marks


def _scores(
    table: Table,
    column: int,
    rubric: Rubric,
    whose: Sequence[str],
    about: Sequence[str | None],
    findings: Findings,
) -> columns.Column[Value]:
    """Read a column of scores, given each line's reviewer and dimension."""
    guides = {i: scores_by_words(rubric.by_id[i]) for i in set(about) if i}
    cells = table.column(column)
    plain = {cell: folded(cell) for cell in set(cells)}
    worded = {
        n: guides[i][plain[cell]]
        for n, (cell, i) in enumerate(zip(cells, about, strict=True))
        if i and plain[cell] in guides[i] and not is_unknown(cell)
    }
    # Among figures, "None" is a program's word for a blank, whatever a guide says.
    if all(is_missing(cells[n]) for n in worded):
        worded = {}
    if worded:
        n, score = next(iter(worded.items()))
        findings.notices.append(
            f"Read by the words of the guides: {table.place(column=column)}, "
            f"where {words.quoted(cells[n], 40)} is {words.short(score, 3)}."
        )

    def read(line: int, cell: str) -> Value:
        if line in worded:
            return score_value(worded[line])
        if _STOOD_ASIDE.fullmatch(cell):
            return None
        return _score(cell, _scale_for(whose[line], rubric.scale))

    return columns.read_by_line(table, column, read)


def _interests(table: Table, column: int, whose: Sequence[str]) -> list[Mark]:
    """A reviewer who writes "COI" in place of a score declares a conflict of interest."""
    return [
        Mark(n, column, whose[n], roles.INTEREST, "", DECLARED)
        for n, cell in enumerate(table.column(column))
        if _STOOD_ASIDE.fullmatch(cell)
    ]


@lru_cache(maxsize=4096)
def _score(cell: str, scale: Scale) -> Value:
    return score_value(read_score(cell, scale))


def _scale_for(reviewer: str, scale: Scale) -> Scale:
    """A panel may agree on a score between two steps."""
    return replace(scale, step=Fraction(1, 1000)) if reviewer == roles.AGREED_BY_PANEL else scale


def _each(cell: str, scale: Scale) -> Iterator[tuple[str, Value]]:
    for line in filter(str.strip, cell.splitlines()):
        name, colon, score = (part.strip() for part in line.rpartition(":"))
        if not (colon and name):
            cause = f"{words.quoted(line)} names no reviewer."
            raise Problem(cause, "Write a line for each, such as “Reviewer A: 3”.")
        if (value := _score(score, _scale_for(name, scale))) is not None:
            yield name, value


def _dimensions_on_lines(
    layout: Layout, rubric: Rubric, findings: Findings
) -> Sequence[str | None]:
    column = layout.column(roles.DIMENSION)
    if column is None:
        return []

    @lru_cache(maxsize=256)
    def dimension_named(cell: str) -> str:
        found = mention(cell, rubric)
        if found and not found.rest:
            return found.dimension
        cause = f"{words.quoted(cell)} is not a dimension of this round's rubric."
        raise Problem(cause, "Correct it, or add it on the Rubric screen.")

    table = layout.table
    findings.faults.extend(
        Problem(
            "The row names no dimension.", "Fill it in.", place=table.place(line.number, column)
        )
        for line in table.lines
        if not line.cells[column]
    )
    return findings.values_of(columns.read_column(table, column, dimension_named))
