"""The table within a sheet: its header row and its data rows."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from grant_evaluator.core import words
from grant_evaluator.core.problem import Problem
from grant_evaluator.files.numbers import is_currency
from grant_evaluator.files.sheets import headers
from grant_evaluator.files.sheets.asides import NUMBER_LIKE, asides, filled, is_filler
from grant_evaluator.files.sheets.grid import Sheet, check_extent

NO_HEADER = 0
# How many rows from the top are considered for the header.
HEADER_DEPTH = 30


class Line(NamedTuple):
    """A row: as wide as the header, with no space around its cells."""

    number: int
    cells: Sequence[str]


@dataclass(frozen=True, eq=False)
class Table:
    sheet: Sheet
    header_row: int
    # Never empty: a column with no heading is "Column D".
    headings: Sequence[str]
    lines: Sequence[Line]
    # What was skipped, for the user to check.
    notices: Sequence[str]
    # Rows of a text file that have more cells than the header.
    problems: Sequence[Problem]

    def column(self, column: int) -> list[str]:
        return [line.cells[column] for line in self.lines]

    def only(self, lines: Sequence[int]) -> "Table":
        """Return the table with only these lines, counted from 0."""
        return replace(self, lines=[self.lines[n] for n in lines])

    def find(self, *names: str) -> int | None:
        """Return the column with the first of these headings, in any case or punctuation."""
        keys = [heading_key(heading) for heading in self.headings]
        return next((keys.index(key) for key in map(heading_key, names) if key in keys), None)

    def place(self, row: int | None = None, column: int | None = None) -> str:
        """Say where: "row 12, column D (Amount)". A row goes by its number in the sheet."""
        parts = [f"sheet “{self.sheet.name}”"] if self.sheet.name else []
        if row is not None:
            parts.append(self.sheet.row_name(row))
        if column is not None:
            name, heading = self.sheet.column_name(column), self.headings[column]
            is_unnamed = heading.lower() == name.lower()
            parts.append(name if is_unnamed else f"{name} ({words.clipped(heading, 40)})")
        return ", ".join(parts)


@lru_cache(maxsize=4096)
def heading_key(heading: str) -> str:
    """Reduce a heading to lower-case words: "Amount_Requested (£)" is "amount requested"."""
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z]|ID\b)", " ", heading[:300])
    letters = unicodedata.normalize("NFKD", spaced.casefold().replace("&", " and "))
    visible = "".join(c for c in letters if unicodedata.category(c) not in {"Mn", "Cf"})
    return " ".join(re.findall(r"[^\W_]+", visible))


def header_row_of(sheet: Sheet, is_known: Callable[[str], bool] = lambda _: False) -> int:
    """Guess the header's row number, helped by a test for the headings that a caller expects."""
    top = [(n, filled(row)) for n, row in islice(sheet.rows.items(), HEADER_DEPTH)]
    widest = max(len(cells) for _, cells in top)
    known = {n: len({heading_key(c) for c in cells if is_known(c)}) for n, cells in top}
    wide = [(n, cells) for n, cells in top if len(cells) * 2 > widest or known[n] > 1]
    best = max(wide, key=lambda pair: known[pair[0]] if _is_wordy(pair[1]) else 0)[0]
    first, cells = wide[0]
    # One familiar word further down is more likely a cell of data.
    if known[best] > 1 or (known[best] and not (_is_wordy(cells) and len(cells) == widest)):
        return best
    if known[first]:
        return first
    has_figures = any(NUMBER_LIKE.fullmatch(c) and not _is_year(c) for c in cells)
    return NO_HEADER if has_figures or widest == 1 else first


def table_of(sheet: Sheet, header_row: int | None = None) -> Table:
    """Cut out the table under a header row, leaving titles, totals and footnotes aside."""
    header_row = header_row_of(sheet) if header_row is None else header_row
    header = sheet.rows.get(header_row, [])
    rows = {n: _trimmed(row) for n, row in sheet.rows.items() if n > header_row}
    width = max([len(_trimmed(header)), *map(len, rows.values())])
    check_extent(len(rows), width, len(rows) * width)
    named = [words.one_line(cell) for cell in header[:width]] + [""] * (width - len(header))
    lines = [Line(n, cells + [""] * (width - len(cells))) for n, cells in rows.items()]
    skipped = dict.fromkeys((n for n in sheet.rows if n < header_row), "above the header")
    if header and len(lines) > 1 and headers.is_second_row(named, lines[0].cells, lines[1].cells):
        second, *lines = lines
        named = headers.joined(named, second.cells)
        skipped[second.number] = "part of the header"
    skipped |= asides({line.number: line.cells for line in lines}, named)
    if header and lines and is_filler(units := lines[0].cells):
        pairs = zip(named, units, strict=True)
        named = [f"{name} ({unit})" if name and is_currency(unit) else name for name, unit in pairs]
    if (whole := headers.completed(named, sheet.rows.get(header_row - 1, []))) != named:
        named, skipped[header_row - 1] = whole, "part of the header"
    lines = [line for line in lines if line.number not in skipped]
    cause = f"The row has more cells than the header's {len(header)}, so they may have shifted."
    way_out = f"Put quotation marks around any cell with “{sheet.delimiter}” in it."
    problems = [
        Problem(cause, way_out, place=f"row {line.number}")
        for line in (lines if sheet.delimiter and header else [])
        if any(line.cells[len(header) :])
    ]
    headings = [name or _unnamed(sheet, n) for n, name in enumerate(named)]
    return Table(sheet, header_row, headings, lines, _notices(sheet, lines, skipped), problems)


def _notices(sheet: Sheet, lines: Sequence[Line], skipped: Mapping[int, str]) -> list[str]:
    said = [
        f"Skipped {_rows(sheet, [n for n in sorted(skipped) if skipped[n] == why])}: {why}."
        for why in dict.fromkeys(skipped.values())
    ]
    if hidden := [line.number for line in lines if line.number in sheet.hidden_rows]:
        said.append(f"Hidden in the sheet, and read all the same: {_rows(sheet, hidden)}.")
    *others, last = [len(sheet.rows[line.number]) for line in lines] or [0]
    if sheet.delimiter and len(others) > 1 and last < min(others):
        said.append("The last row has fewer cells than the others. Was the file cut short?")
    return said


def _rows(sheet: Sheet, numbers: Sequence[int]) -> str:
    word = sheet.row_name(numbers[0]).split()[0] + "s" * (len(numbers) > 1)
    return f"{word} {words.listed([sheet.row_name(n).split()[1] for n in numbers])}"


def _trimmed(row: Sequence[str]) -> list[str]:
    # Stripping would turn a Figure into plain text.
    cells = [cell.strip().strip("\u200b\ufeff") if type(cell) is str else cell for cell in row]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _is_wordy(cells: Sequence[str]) -> bool:
    return sum(bool(NUMBER_LIKE.fullmatch(c)) and not _is_year(c) for c in cells) * 3 < len(cells)


def _is_year(cell: str) -> bool:
    return len(cell) == 4 and cell.startswith("20")


def _unnamed(sheet: Sheet, column: int) -> str:
    name = sheet.column_name(column)
    return name[0].upper() + name[1:]
