"""Reading the cells of an Excel workbook.

They are streamed here because openpyxl builds whole rows before any limit can apply, stops at
styles that it dislikes, and cannot tell a formula without a value from an empty cell.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

from openpyxl.utils.cell import column_index_from_string, range_boundaries

from grant_evaluator.core import limits
from grant_evaluator.files.sheets.grid import Sheet, Uncalculated, check_extent, too_long
from grant_evaluator.files.sheets.xlsx_formats import Format, formats_of
from grant_evaluator.files.sheets.xlsx_parts import Attributes, Parts, local

_ESCAPE = re.compile(r"(?:_x[0-9A-Fa-f]{4}_)+")
_YES = {"1", "true"}
_GENERAL = Format()

_local = lru_cache(maxsize=256)(local)


def read_sheets(parts: Parts) -> list[Sheet]:
    main = dict(parts.links("").values())["officeDocument"]
    links, workbook = parts.links(main), parts.elements(main)
    paths = {kind: path for kind, path in links.values() if path in parts}
    strings = _Strings()
    if "sharedStrings" in paths:
        parts.stream(paths["sharedStrings"], strings.start, strings.end, strings.text)
    formats = formats_of(
        parts.elements(paths["styles"]) if "styles" in paths else [],
        from_1904=any(attributes.get("date1904") in _YES for _, attributes in workbook),
    )
    is_stale = any(attributes.get("fullCalcOnLoad") in _YES for _, attributes in workbook)
    sheets = []
    so_far = 0
    for tag, entry in workbook:
        # An old macro module is listed as a sheet with no link.
        if tag == "sheet" and entry["id"] and links[entry["id"]][0] == "worksheet":
            cells = _Cells(entry["name"], strings.found, formats, so_far, is_stale)
            parts.stream(links[entry["id"]][1], cells.start, cells.end, cells.text)
            so_far = cells.count
            hidden = entry.get("state", "visible") != "visible"
            rows = {n: cells.rows[n] for n in sorted(cells.rows)}
            sheets.append(Sheet(entry["name"], rows, hidden, frozenset(cells.hidden & rows.keys())))
    return sheets


class _Text:
    """Gathers the runs of one cell's text, without the pronunciation guides of Japanese."""

    def __init__(self) -> None:
        self.gathered = ""
        self.is_open = self.is_guide = False

    def text(self, text: str) -> None:
        if self.is_open and not self.is_guide:
            self.gathered += text
            if len(self.gathered) > limits.TEXT_LENGTH:
                raise too_long()

    def taken(self) -> str:
        text, self.gathered = self.gathered, ""
        return _ESCAPE.sub(_unescaped, text) if "_x" in text else text


def _unescaped(match: re.Match[str]) -> str:
    return bytes.fromhex(re.sub("[_x]", "", match[0])).decode("utf-16-be", "replace")


class _Strings(_Text):
    def __init__(self) -> None:
        super().__init__()
        self.found: list[str] = []

    def start(self, tag: str, _: Attributes) -> None:
        self.is_open = _local(tag) == "t"
        self.is_guide |= _local(tag) == "rPh"

    def end(self, tag: str) -> None:
        self.is_open = False
        if _local(tag) == "si":
            self.found.append(self.taken())
            self.is_guide = False


class _Cells(_Text):
    def __init__(
        self,
        name: str,
        strings: Sequence[str],
        formats: Sequence[Format],
        count: int,
        is_stale: bool,
    ) -> None:
        super().__init__()
        self.name, self.strings, self.count = name, strings, count
        # True when the workbook asks for its formulas to be calculated on opening.
        self.is_stale = is_stale
        self.formats = {str(n): each for n, each in enumerate(formats)}
        self.rows: dict[int, list[str]] = {}
        self.hidden: set[int] = set()
        self.row = self.column = 0
        self.cell: Attributes = {}
        self.formula: str | None = None
        self.has_value = False

    def start(self, tag: str, attributes: Attributes) -> None:
        tag = _local(tag)
        if tag == "c":
            letters = attributes.get("r", "").rstrip("0123456789")
            self.column = column_index_from_string(letters) if letters else self.column + 1
            self.cell, self.formula = attributes, None
            self.is_guide = self.has_value = False
        elif tag in {"v", "t", "f"}:
            self.is_open = True
            self.has_value |= tag != "f"
        elif tag == "row":
            self.row, self.column = int(attributes.get("r", self.row + 1)), 0
            if attributes.get("hidden") in _YES:
                self.hidden.add(self.row)
        elif tag == "is":
            # It stands in place of any value before it.
            self.gathered = ""
        elif tag == "rPh":
            self.is_guide = True
        elif tag == "mergeCell":
            self._fill_down(attributes["ref"])

    def end(self, tag: str) -> None:
        self.is_open = False
        tag = _local(tag)
        if tag == "f":
            self.formula = self.taken()
        elif tag == "c" and (value := self._value(self.taken())).strip():
            self._put(self.row, self.column, value)

    def _value(self, stored: str) -> str:
        kind = self.cell.get("t", "n")
        if self.formula is not None:
            is_empty_text = kind == "str" and self.has_value
            # A program that cannot calculate, such as XlsxWriter, saves 0 for every formula.
            is_stand_in = self.is_stale and (kind, stored) == ("n", "0")
            if is_stand_in or not (stored or is_empty_text):
                return Uncalculated(f"={self.formula}")
        if not stored:
            return ""
        if kind == "s":
            return self.strings[int(stored)]
        if kind == "n":
            return self.formats.get(self.cell.get("s", "0"), _GENERAL).cell(stored)
        if kind == "b":
            return "TRUE" if stored in _YES else "FALSE"
        return stored.removesuffix("Z").removesuffix("T00:00:00") if kind == "d" else stored

    def _put(self, number: int, column: int, value: str) -> None:
        row = self.rows.setdefault(number, [])
        missing = column - len(row)
        if missing > 0:
            self.count += missing
            check_extent(len(self.rows), column, self.count)
            row += [""] * missing
        row[column - 1] = value

    def _fill_down(self, merged: str) -> None:
        """Give a cell merged over several rows to each of them, as the eye does."""
        column, top, _, bottom = range_boundaries(merged)
        if column and top and bottom and (value := self.rows.get(top, [])[column - 1 : column]):
            below = range(top + 1, min(bottom, top + limits.ROWS) + 1)
            self.count += len(below)
            check_extent(0, 0, self.count)
            for number in filter(self.rows.__contains__, below):
                self._put(number, column, value[0])
