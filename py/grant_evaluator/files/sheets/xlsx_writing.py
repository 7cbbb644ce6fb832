"""Writing pages as a finished Excel workbook."""

import io
import re
from collections.abc import Iterator, Sequence
from copy import copy
from datetime import date
from fractions import Fraction
from math import ceil
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.styles import Alignment, Border, Font, PatternFill, Protection, Side
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.properties import PageSetupProperties

from grant_evaluator.core.exact import plain
from grant_evaluator.files.sheets.delimited import FORMULA_START
from grant_evaluator.files.sheets.grid import column_letters
from grant_evaluator.files.sheets.writing import MONEY, Content, Heading, Page, Writing, fitted

# What XML cannot carry, and text that would be taken for its escape.
_TO_ESCAPE = re.compile("[\0-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")
_RULE = Border(bottom=Side("thin", color="D9D5CC"))
_LINE_HEIGHT = 15
# A long note must not push the next row off the screen.
_MOST_LINES = 8
_ROWS_AT_A_TIME = 100


def written(pages: Sequence[Page], title: str) -> Writing:
    book = Workbook(write_only=True)
    book.properties.creator = None
    book.properties.title = _TO_ESCAPE.sub(" ", title)[:250] or None
    for page in pages:
        sheet = book.create_sheet(re.sub(r"[\\/*?:\[\]]", " ", page.name)[:31])
        _lay_out(sheet, page)
        yield from _fill(sheet, page)
    book.active = next(n for n, page in enumerate(pages) if not page.hidden)
    yield "Packing the workbook"
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def _lay_out(sheet: Any, page: Page) -> None:
    last_row = len(page.rows) + 1
    sheet.sheet_state = "hidden" if page.hidden else "visible"
    sheet.freeze_panes = f"{column_letters(page.frozen_columns)}2"
    sheet.print_title_rows, sheet.print_options.gridLines = "1:1", True
    sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    if page.filters and not page.hidden:
        sheet.auto_filter.ref = f"A1:{column_letters(len(page.headings) - 1)}{last_row}"
    if page.protected:
        sheet.protection.sheet = True
        # In this format, true means forbidden.
        sheet.protection.formatColumns = sheet.protection.formatRows = False
        sheet.protection.autoFilter = False
    for number, heading in enumerate(page.headings):
        letters = column_letters(number)
        sheet.column_dimensions[letters].width = heading.width
        sheet.column_dimensions[letters].hidden = heading.hidden
        listed = ",".join(heading.choices).replace('"', '""')
        if 0 < len(listed) <= 255 and page.rows:
            rule = DataValidation("list", f'"{listed}"', allow_blank=True, showErrorMessage=True)
            rule.add(f"{letters}2:{letters}{last_row}")
            sheet.data_validations.append(rule)


def _fill(sheet: Any, page: Page) -> Iterator[str]:
    alignments = [_alignment(page, column) for column in range(len(page.headings))]
    titles = [heading.text for heading in page.headings]
    # Bold letters and the filter's button take room.
    sheet.row_dimensions[1].height = _height([f"{title}    " for title in titles], page.headings)
    sheet.append([_header(sheet, *each) for each in zip(titles, alignments, strict=True)])
    models = [_model(sheet, *each) for each in zip(page.headings, alignments, strict=True)]
    for number, row in enumerate(page.rows, 2):
        if number % _ROWS_AT_A_TIME == 0:
            yield f"Writing {page.name}: row {number:,} of {len(page.rows) + 1:,}"
        sheet.row_dimensions[number].height = _height(row, page.headings)
        sheet.append(
            [
                _cell(sheet, content, model)
                if content not in {None, ""} or heading.to_fill_in
                else None
                for content, model, heading in zip(row, models, page.headings, strict=False)
            ]
        )


def _alignment(page: Page, column: int) -> Alignment:
    """Align a column as one, so that its heading, figures and any "Unknown" line up."""
    heading = page.headings[column]
    cells = (row[column] for row in page.rows if column < len(row))
    if heading.number_format == MONEY:
        return Alignment("right", "top", wrap_text=True, indent=1)
    if heading.choices or any(not isinstance(cell, str | None) for cell in cells):
        return Alignment("center", "top", wrap_text=True)
    return Alignment("left", "top", wrap_text=True)


def _header(sheet: Any, title: str, alignment: Alignment) -> Cell:
    model = WriteOnlyCell(sheet)
    model.font = Font(name="Calibri", size=11, bold=True, color="FFFFFF")
    model.fill, model.alignment = PatternFill("solid", fgColor="0F6460"), alignment
    return _cell(sheet, title, model)


def _model(sheet: Any, heading: Heading, alignment: Alignment) -> Cell:
    """Style one cell for its column to copy: looking a style up costs more than writing a cell."""
    cell = WriteOnlyCell(sheet)
    cell.number_format = heading.number_format
    cell.alignment = alignment
    if heading.to_fill_in:
        cell.fill, cell.border = PatternFill("solid", fgColor="FFF9E5"), _RULE
        cell.protection = Protection(locked=False)
    return cell


def _cell(sheet: Any, content: Content, model: Any) -> Cell:
    cell: Any = WriteOnlyCell(sheet)
    cell._style = copy(model._style)
    if isinstance(content, str):
        # Set directly: openpyxl would take "=1+1" for a formula and "#N/A" for an error.
        cell._value = _TO_ESCAPE.sub(lambda match: f"_x{ord(match[0]):04X}_", fitted(content))
        cell.data_type = "s"
        if FORMULA_START.match(content):
            # It stays text when someone edits the cell, too.
            cell.quotePrefix = True
    else:
        cell.value = plain(content) if isinstance(content, Fraction) else content
        if isinstance(content, date):
            cell.number_format = "yyyy-mm-dd"
    finished: Cell = cell
    return finished


def _height(row: Sequence[Content], headings: Sequence[Heading]) -> float:
    lines = [
        sum(ceil(len(line) * 1.1 / heading.width) or 1 for line in content.split("\n"))
        for content, heading in zip(row, headings, strict=False)
        if isinstance(content, str) and not heading.hidden
    ]
    return _LINE_HEIGHT * min(max(lines, default=1), _MOST_LINES) + 2
