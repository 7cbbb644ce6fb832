"""The scores, notes and sources in a table's rows."""

from collections import Counter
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
from grant_evaluator.files.sheets.cells import read_score
from grant_evaluator.files.tables import roles
from grant_evaluator.files.tables.dimension_headings import mention, reviewer_in
from grant_evaluator.files.tables.findings import Findings
from grant_evaluator.files.tables.layout import Layout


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
    on_line = layout.codes(roles.REVIEWER)
    dimensions = _dimensions_on_lines(layout, rubric, findings)
    in_heading = reviewers_in_headings(layout, rubric)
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
            values = (
                _scores(layout, column, rubric.scale, on_line)
                if kind == roles.SCORE
                else columns.texts(table, column)
            )
            whose = in_heading.get(column)
            marks += [
                Mark(n, column, whose or on_line[n], kind, about, value)
                for n, value in enumerate(findings.values_of(values))
                if value is not None
                if (about := dimensions[n] if dimension == roles.ROWS_OWN else dimension)
                is not None
            ]
    return marks


def reviewers_in_headings(layout: Layout, rubric: Rubric) -> dict[int, str]:
    """Find the columns such as "Evidence (Reviewer A)", in a sheet with reviewers side by side."""
    repeats = Counter(role for role in layout.roles if role.startswith(roles.SCORE))
    if max(repeats.values(), default=0) < 2:
        return {}
    headings = enumerate(layout.table.headings)
    named = {n: reviewer_in(heading, rubric) for n, heading in headings if "/" in layout.roles[n]}
    return {column: name for column, name in named.items() if name}


def _scores(
    layout: Layout, column: int, scale: Scale, on_line: Sequence[str]
) -> columns.Column[Value]:
    table = layout.table
    if roles.AGREED_BY_PANEL not in on_line:
        return columns.read_column(table, column, lambda cell: _score(cell, scale))
    names = iter(
        name for name, line in zip(on_line, table.lines, strict=True) if line.cells[column]
    )
    return columns.read_column(
        table, column, lambda cell: _score(cell, _scale_for(next(names), scale))
    )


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
            cause = f"“{words.clipped(line)}” names no reviewer."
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
        cause = f"“{words.clipped(cell)}” is not a dimension of this round's rubric."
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
