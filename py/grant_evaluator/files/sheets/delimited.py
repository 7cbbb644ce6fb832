"""Reading CSV, TSV and pasted cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from grant_evaluator.core import limits
from grant_evaluator.core.problem import Problem
from grant_evaluator.files.sheets.grid import MOST_CELLS, Sheet, check_extent, too_long

# In order of trust: text is full of commas, and hardly ever holds a tab.
_DELIMITERS = "\t;,|"
_DECLARED = re.compile(r'"?sep=([^\w\r\n"])"?[,;\t]*(\r\n|\r|\n)', re.IGNORECASE)
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n|\Z)")
# Text that a spreadsheet would run is written behind an apostrophe, which reading takes off.
FORMULA_START = re.compile(r"'*\s*[=+\-@＝＋－＠]|'*[\t\r]")


def read_delimited(text: str) -> Sheet:
    if declared := _DECLARED.match(text):
        text, delimiter = text[declared.end() :], declared[1]
    else:
        start = text[:200_000].lstrip("\r\n")
        delimiter = max(_DELIMITERS, key=lambda each: _fit(start, each))
    # Checked first, since one endless line would be split whole.
    if text.count(delimiter) > 2 * MOST_CELLS:
        check_extent(0, 0, text.count(delimiter))
    try:
        rows = _rows(_records(text, delimiter, strict=True))
    except csv.Error:
        rows = _rows(_forgiving_records(text, delimiter))
    return Sheet("", rows, delimiter=delimiter)


def _records(text: str, delimiter: str, *, strict: bool) -> Iterator[list[str]]:
    lines = (match[0] for match in _LINE.finditer(text))
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)


def _fit(text: str, delimiter: str) -> tuple[bool, float]:
    """Measure how well a delimiter cuts the first rows into equal numbers of cells."""
    try:
        records = list(islice(filter(any, _records(text, delimiter, strict=False)), 100))
    except csv.Error:
        return False, 0
    widths = Counter(len(record) for record in records if len(record) > 1)
    if not widths:
        return not records, 0
    width, rows = max(widths.items(), key=lambda pair: (pair[1], pair[0]))
    # Under the wrong delimiter, quotation marks are left at the ends of cells.
    torn = sum(any(c.count('"') % 2 for c in record) for record in records)
    from_first = next(len(records) - n for n, record in enumerate(records) if len(record) > 1)
    is_a_list = len(records[0]) == 1 and sum(widths.values()) * 3 < from_first * 2
    if is_a_list or (len(records[0]) == 1 and rows == 1 and len(records) > 1):
        return False, -1
    return True, (rows + sum(widths.values()) - torn) * (1 + min(width, 20) / 100)


def _forgiving_records(text: str, delimiter: str) -> Iterator[list[str]]:
    """Read as the csv module cannot: a quotation mark that encloses no whole cell is text."""
    end = rf"({re.escape(delimiter)}|\r\n|\r|\n|\Z)"
    cell = re.compile(rf' *+"((?:[^"]++|"")*+)" *{end}|([^{re.escape(delimiter)}\r\n]*){end}')
    record: list[str] = []
    number = 1
    for match in cell.finditer(text):
        quoted, after_quoted, bare, after_bare = match.groups()
        if bare and delimiter != "\t" and bare.lstrip()[:1] == '"' and bare.count('"') % 2:
            cause = "A quotation mark opens a cell and nothing closes it."
            way_out = "Close it, or check that the file was not cut short."
            raise Problem(cause, way_out, place=f"row {number}")
        record.append(bare if quoted is None else quoted.replace('""', '"'))
        if (after_quoted or after_bare) != delimiter:
            yield record
            record, number = [], number + 1


def _rows(records: Iterator[list[str]]) -> dict[int, list[str]]:
    rows: dict[int, list[str]] = {}
    cells = 0
    for number, record in enumerate(records, 1):
        joined = "".join(record)
        # A sheet saved whole can end in a million empty rows, but no more.
        if number > 2**20:
            check_extent(number, 0, 0)
        if not joined.strip():
            continue
        if len(joined) > limits.TEXT_LENGTH and max(map(len, record)) > limits.TEXT_LENGTH + 1:
            raise too_long(f"row {number}")
        if not any(record[limits.COLUMNS :]):
            del record[limits.COLUMNS :]
        rows[number] = [unguarded(cell) for cell in record] if "'" in joined else record
        cells += len(record)
        check_extent(len(rows), len(record), cells)
    return rows


def unguarded(cell: str) -> str:
    """Take off the apostrophe that kept text from running as a formula."""
    return cell[1:] if cell.startswith("'") and FORMULA_START.match(cell) else cell
