"""The table within a sheet: its header row and its data rows."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from grant_evaluator.core import words
from grant_evaluator.core.problem import Problem
from grant_evaluator.files.numbers import is_currency, written_amount
from grant_evaluator.files.sheets.grid import Sheet, column_letters

NO_HEADER = 0
# How many rows from the top are considered for the header.
HEADER_DEPTH = 30

_TOTAL = re.compile(
    r"((grand|sub|overall|column) ?)?"
    r"(totals?|totaal|totale|totalt|totaux|sum|summe|suma|gesamt|gesamtsumme|average|mean)"
    r"( (of|all|for all|amounts?|requested|requests|asked|awarded|applied|for|funding|grants|score"
    r"|applications|proposals|projects|rows|general|\d+|gbp|usd|eur))*"
)
_FOOTNOTE = re.compile(
    r"[*#†]+ ?\S+ \S+ |# |(notes?|sources?|key|nb)\s*:"
    r"|(generated|exported|printed|downloaded|prepared|last updated|end of|page \d)\b"
    r"|\(?\d+ (rows?|records?)\b|[-=_]{3}",
    re.IGNORECASE,
)
_FILLER = re.compile(r"[-–—=_:`~%$£€()\[\] ]*|[(\[]?(GBP|USD|EUR|0 ?[-–] ?\d+)[)\]]?")
_NUMBER_LIKE = re.compile(r"\W{0,3}([A-Z]{3} ?)?\d[\d\W]*([A-Z]{3})?")


class Line(NamedTuple):
    """A data row: as wide as the header, with no space around its cells."""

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
            parts.append(f"row {row}")
        if column is not None:
            name, heading = f"column {column_letters(column)}", self.headings[column]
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
    top = [(n, _filled(row)) for n, row in islice(sheet.rows.items(), HEADER_DEPTH)]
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
    has_figures = any(_NUMBER_LIKE.fullmatch(c) and not _is_year(c) for c in cells)
    return NO_HEADER if has_figures or widest == 1 else first


def table_of(sheet: Sheet, header_row: int | None = None) -> Table:
    """Cut out the table under a header row, leaving titles, totals and footnotes aside."""
    header_row = header_row_of(sheet) if header_row is None else header_row
    header = sheet.rows.get(header_row, [])
    rows = {n: _trimmed(row) for n, row in sheet.rows.items() if n > header_row}
    width = max([len(_trimmed(header)), *map(len, rows.values())])
    named = [" ".join(cell.split()) for cell in header[:width]] + [""] * (width - len(header))
    lines = [Line(n, cells + [""] * (width - len(cells))) for n, cells in rows.items()]
    skipped = {
        "only lines, dashes or units": [line.number for line in lines if _is_filler(line.cells)],
        "above the header": [n for n in sheet.rows if n < header_row],
        "a repeat of the header": [n for n, cells in lines if cells == named],
        "totals": [line.number for line in lines if _is_total(line.cells)],
        "notes under the table": _footnotes(lines),
    }
    if header and lines and _is_filler(units := lines[0].cells):
        named = [
            f"{n} ({u})" if n and is_currency(u) else n for n, u in zip(named, units, strict=True)
        ]
    aside = {number for numbers in skipped.values() for number in numbers}
    lines = [line for line in lines if line.number not in aside]
    if _ends_in_sums(lines):
        skipped["totals"].append(lines.pop().number)
    notices = [f"Skipped {_rows(found)}: {why}." for why, found in skipped.items() if found]
    if hidden := [line.number for line in lines if line.number in sheet.hidden_rows]:
        notices.append(f"Hidden in the sheet, and read all the same: {_rows(hidden)}.")
    cause = f"The row has more cells than the header's {len(header)}, so they may have shifted."
    way_out = f"Put quotation marks around any cell with “{sheet.delimiter}” in it."
    problems = [
        Problem(cause, way_out, place=f"row {line.number}")
        for line in (lines if sheet.delimiter and header else [])
        if any(line.cells[len(header) :])
    ]
    headings = [name or f"Column {column_letters(n)}" for n, name in enumerate(named)]
    return Table(sheet, header_row, headings, lines, notices, problems)


def _trimmed(row: Sequence[str]) -> list[str]:
    # Stripping would turn a Figure into plain text.
    cells = [cell.strip().strip("\u200b\ufeff") if type(cell) is str else cell for cell in row]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _filled(row: Sequence[str]) -> list[str]:
    return [cell.strip() for cell in row if cell.strip()]


def _is_wordy(cells: Sequence[str]) -> bool:
    return sum(bool(_NUMBER_LIKE.fullmatch(c)) and not _is_year(c) for c in cells) * 3 < len(cells)


def _is_year(cell: str) -> bool:
    return len(cell) == 4 and cell.startswith("20")


def _is_filler(cells: Sequence[str]) -> bool:
    return all(map(_FILLER.fullmatch, cells))


def _is_total(cells: Sequence[str]) -> bool:
    """A label such as "Total" comes first, and only figures follow it."""
    label = next(filter(None, cells), "")
    if len(label) > 40 or label[:1].isdigit() or not _TOTAL.fullmatch(heading_key(label)):
        return False
    others = _filled(cells)[1:]
    return all(c[0] in "=-–" or _NUMBER_LIKE.match(c) or _is_total([c]) for c in others)


def _footnotes(lines: Sequence[Line]) -> list[int]:
    """Find the lone cells under a table that start as a note does, or that a gap sets apart."""
    last = len(lines)
    while last and len(_filled(lines[last - 1].cells)) <= 1:
        last -= 1
    if not last:
        return []
    has_gaps = lines[last - 1].number - lines[0].number >= last + last // 2
    for n in range(last, len(lines)):
        text = "".join(lines[n].cells)
        is_apart = not has_gaps and lines[n].number > lines[n - 1].number + 1
        if _FOOTNOTE.match(text) or (is_apart and lines[n].cells[0] and len(text.split()) > 5):
            return [line.number for line in lines[n:]]
    return []


def _ends_in_sums(lines: Sequence[Line]) -> bool:
    """Say whether the last row has no label, only figures, one of them its column's sum."""
    if len(lines) < 3:
        return False
    *above, last = lines
    lead = next((n for n, cell in enumerate(above[-1].cells) if cell), 0)
    filled = [n for n, cell in enumerate(last.cells) if cell]
    if last.cells[lead] or not all(_NUMBER_LIKE.match(last.cells[n]) for n in filled):
        return bool(filled) and all(last.cells[n].upper().startswith("=SUM(") for n in filled)
    return any(_is_sum(last.cells[n], [line.cells[n] for line in above]) for n in filled)


def _is_sum(total: str, cells: Sequence[str]) -> bool:
    try:
        sum_, *parts = (written_amount(cell) for cell in [total, *cells] if cell)
    except Problem:
        return False
    return any(
        abs(value - sum(part.value(mark) for part in parts)) < 1
        for mark, value in sum_.readings.items()
    )


def _rows(numbers: Sequence[int]) -> str:
    return ("rows " if len(numbers) > 1 else "row ") + words.listed([str(n) for n in numbers])
