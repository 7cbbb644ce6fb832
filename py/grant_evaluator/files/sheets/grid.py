"""A spreadsheet's cells, whatever file they came from.

Every cell is text. A workbook knows more about some cells, and says so with a subclass.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from grant_evaluator.core import limits
from grant_evaluator.core.problem import Problem

# The limits on rows and columns together would allow more than a browser can hold.
MOST_CELLS = 3_000_000


class Figure(str):
    """A cell stored as a number. Its text is as shown, such as "007" or "50%"."""

    __slots__ = ("currency", "digits", "shown_in")
    # The number itself, with a decimal point.
    digits: str
    # The currency that its format names.
    currency: str | None
    # 1,000 if its format shows it in thousands, which its text does not.
    shown_in: int


class Uncalculated(str):
    """A formula that was saved without its value. Its text is the formula."""

    __slots__ = ()


@dataclass(frozen=True, eq=False)
class Sheet:
    # Empty for a text file.
    name: str
    # By row number, from 1, without the empty rows. Rows may differ in length.
    rows: Mapping[int, Sequence[str]]
    hidden: bool = False
    hidden_rows: frozenset[int] = frozenset()
    # What parts the cells of a text file. Empty for a workbook.
    delimiter: str = ""
    # True when its rows are the file's columns.
    is_turned: bool = False

    def row_name(self, number: int) -> str:
        """Name a row as the user sees it in the file."""
        return f"column {column_letters(number - 1)}" if self.is_turned else f"row {number}"

    def column_name(self, column: int) -> str:
        return f"row {column + 1}" if self.is_turned else f"column {column_letters(column)}"

    def turned(self) -> "Sheet":
        """Swap rows and columns."""
        height, width = max(self.rows), max(map(len, self.rows.values()))
        check_extent(width, height, width * height)
        grid = [self.rows.get(number, []) for number in range(1, height + 1)]
        columns = enumerate(zip_longest(*grid, fillvalue=""), 1)
        rows = {number: cells for number, cells in columns if "".join(cells).strip()}
        return replace(self, rows=rows, hidden_rows=frozenset(), is_turned=True)


@dataclass(frozen=True, eq=False)
class Book:
    # At least one, and none is empty.
    sheets: Sequence[Sheet]
    # What was assumed in reading it, for the user to check.
    notices: Sequence[str] = ()

    def sheet(self, name: str) -> Sheet | None:
        return next((sheet for sheet in self.sheets if sheet.name == name), None)


def column_letters(column: int) -> str:
    """Name a column, counted from 0, as a spreadsheet does: A, B … Z, AA."""
    before, last = divmod(column, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


def check_extent(rows: int, columns: int, cells: int) -> None:
    """Refuse a sheet as soon as it has grown past a limit."""
    # A full table still has a title and a header above it.
    if rows > limits.ROWS + 50:
        raise Problem(f"It has more than {limits.ROWS:,} rows.", "Split it into smaller files.")
    if columns > limits.COLUMNS:
        cause = f"It has more than {limits.COLUMNS} columns."
        raise Problem(cause, "Delete the columns that you do not need.")
    if cells > MOST_CELLS:
        raise Problem(f"It has more than {MOST_CELLS:,} cells.", "Split it into smaller files.")


def too_long(place: str = "") -> Problem:
    cause = f"A cell holds more than {limits.TEXT_LENGTH:,} characters."
    return Problem(cause, "Shorten it, or look for an unclosed quotation mark.", place=place)
