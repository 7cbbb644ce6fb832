"""Whose scores each column holds, in a sheet with reviewers side by side."""

import re
from collections.abc import Sequence

from grant_evaluator.core.rubric import Rubric
from grant_evaluator.files.sheets.table import heading_key
from grant_evaluator.files.tables import roles
from grant_evaluator.files.tables.dimension_headings import reviewer_in
from grant_evaluator.files.tables.layout import Layout
from grant_evaluator.files.tables.vocabulary import REVIEWER

_NUMBERED_REVIEWER = re.compile(rf"{REVIEWER} ?\d+( name)?|(first|second|third) {REVIEWER}")


def reviewers_by_column(layout: Layout, rubric: Rubric) -> dict[int, Sequence[str]]:
    """Return the reviewer on each line, for the columns that have one of their own."""
    table = layout.table
    if blocks := _blocks(layout):
        return {
            column: [name or table.headings[start] for name in table.column(start)]
            for column, start in blocks.items()
        }
    in_headings = reviewers_in_headings(layout, rubric)
    return {column: [name] * len(table.lines) for column, name in in_headings.items()}


def reviewers_in_headings(layout: Layout, rubric: Rubric) -> dict[int, str]:
    """Find the columns such as "Evidence (Reviewer A)"."""
    if not _repeats_a_dimension(layout):
        return {}
    named = {
        column: reviewer_in(layout.table.headings[column], rubric)
        for column, role in enumerate(layout.roles)
        if roles.is_on_a_dimension(role)
    }
    return {column: name for column, name in named.items() if name}


def _blocks(layout: Layout) -> dict[int, int]:
    """Where a column such as "Reviewer 2" starts each block of scores, return it by column."""
    if not _repeats_a_dimension(layout):
        return {}
    starts: dict[int, int] = {}
    start = None
    for column, role in enumerate(layout.roles):
        if _NUMBERED_REVIEWER.fullmatch(heading_key(layout.table.headings[column])):
            start = column
        elif roles.is_on_a_dimension(role):
            if start is None:
                return {}
            starts[column] = start
    turns = {(start, layout.roles[column]) for column, start in starts.items()}
    return starts if len(turns) == len(starts) else {}


def _repeats_a_dimension(layout: Layout) -> bool:
    scores = [role for role in layout.roles if role.startswith(roles.SCORE)]
    return len(set(scores)) < len(scores)
