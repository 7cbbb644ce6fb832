"""What a sheet to be written holds, and that as CSV. For a workbook, see xlsx_writing.py."""

import csv
import io
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from fractions import Fraction
from typing import TypeAlias

from grant_evaluator.files.sheets.delimited import FORMULA_START

# Text is always written as text, and a number as a number.
Content: TypeAlias = str | int | float | Fraction | date | None
# Yields lines of progress, and returns the file.
Writing: TypeAlias = Generator[str, None, bytes]

TWO_DECIMALS = "0.00"
MONEY = "#,##0.00"
# The most that Excel holds in a cell, counted in UTF-16.
LONGEST_CELL = 32_767
_CUT = " [cut short to fit a cell]"


@dataclass(frozen=True)
class Heading:
    """A column's heading, and how the cells under it look in a workbook."""

    text: str
    # In characters.
    width: float = 12
    number_format: str = "General"
    hidden: bool = False
    # Shaded, and left open on a protected sheet.
    to_fill_in: bool = False
    # Offered in a drop-down list, which refuses anything else. None may hold a comma.
    choices: Sequence[str] = ()


@dataclass(frozen=True)
class Page:
    """A sheet to write, with its header in the first row."""

    name: str
    headings: Sequence[Heading]
    rows: Sequence[Sequence[Content]]
    # How many columns stay in view, as the header does.
    frozen_columns: int = 0
    hidden: bool = False
    filters: bool = True
    # Against slips only: there is no password.
    protected: bool = False


def csv_bytes(page: Page) -> bytes:
    """Write UTF-8 with the mark that makes Excel read it as such."""
    out = io.StringIO()
    rows = [[heading.text for heading in page.headings], *page.rows]
    csv.writer(out).writerows([_csv_cell(content) for content in row] for row in rows)
    return out.getvalue().encode("utf-8-sig", "replace")


def workbook_bytes(pages: Sequence[Page], title: str = "") -> bytes:
    return finished(writing_workbook(pages, title))


def writing_workbook(pages: Sequence[Page], title: str) -> Writing:
    """Write a finished workbook that names no author."""
    # Loaded late: it brings openpyxl, which most visits never need.
    from grant_evaluator.files.sheets.xlsx_writing import written

    return written(pages, title)


def finished(writing: Writing) -> bytes:
    """Write to the end, with nobody watching the progress."""
    while True:
        try:
            next(writing)
        except StopIteration as end:
            return bytes(end.value)


def fitted(text: str) -> str:
    """Return text as a workbook's cell holds it."""
    if len(text) * 2 <= LONGEST_CELL:
        return text
    units = text.encode("utf-16-le", "replace")
    if len(units) <= 2 * LONGEST_CELL:
        return text
    return units[: 2 * (LONGEST_CELL - len(_CUT))].decode("utf-16-le", "ignore") + _CUT


def _csv_cell(content: Content) -> str:
    if content is None:
        return ""
    if isinstance(content, str):
        text = content.replace("\0", "")
        return f"'{text}" if FORMULA_START.match(text) else text
    if isinstance(content, date):
        return content.isoformat()
    return format(Decimal(f"{float(content):.15g}"), "f")
