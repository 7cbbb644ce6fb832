"""A column's first cells, as evidence of what it holds."""

from collections.abc import Callable, Sequence
from itertools import islice
from typing import TypeAlias

from grant_evaluator.core.problem import Problem
from grant_evaluator.core.rubric import Scale
from grant_evaluator.files.numbers import written_amount
from grant_evaluator.files.sheets.cells import figure_in, is_missing
from grant_evaluator.files.sheets.grid import Uncalculated
from grant_evaluator.files.sheets.table import Table

# By column.
Samples: TypeAlias = Sequence[Sequence[str]]

_SIZE = 60


def sample(table: Table, column: int) -> list[str]:
    cells = (line.cells[column] for line in table.lines)
    said = (c for c in cells if c and not is_missing(c) and not isinstance(c, Uncalculated))
    return list(islice(said, _SIZE))


def mostly(cells: Sequence[str], test: Callable[[str], object]) -> bool:
    return sum(bool(test(cell)) for cell in cells) * 2 > len(cells)


def is_within(scale: Scale) -> Callable[[str], bool]:
    return lambda cell: (score := figure_in(cell, scale.max)) is not None and scale.holds(score)


def is_amount(cell: str) -> bool:
    try:
        written_amount(cell)
    except Problem:
        return False
    return True
