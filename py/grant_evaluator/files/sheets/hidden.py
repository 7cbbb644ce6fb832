"""A long text carried on a workbook's hidden sheet, under a heading."""

from grant_evaluator.files.sheets.grid import Sheet
from grant_evaluator.files.sheets.writing import Heading, Page

# Under what one cell can hold.
_CHUNK = 30_000


def hidden_page(name: str, heading: str, text: str) -> Page:
    rows = [[text[start : start + _CHUNK]] for start in range(0, len(text), _CHUNK)]
    return Page(name, [Heading(heading, width=80)], rows, hidden=True)


def hidden_text(sheet: Sheet) -> str:
    return "".join(cells[0] for number, cells in sheet.rows.items() if number > 1)
