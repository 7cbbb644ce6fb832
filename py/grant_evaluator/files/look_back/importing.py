"""Recognising a sheet of outcomes or of forecasts."""

from collections.abc import Collection
from itertools import islice

from grant_evaluator.files.look_back.forecast_sheet import ForecastFile
from grant_evaluator.files.look_back.headings import FORECASTING, NAMING, Headed, Kind, kinds_in
from grant_evaluator.files.look_back.outcome_figures import holds_figures
from grant_evaluator.files.look_back.outcome_sheet import OutcomeFile
from grant_evaluator.files.plan import Incoming
from grant_evaluator.files.sheets.cells import is_missing
from grant_evaluator.files.sheets.grid import Book, Sheet
from grant_evaluator.files.sheets.table import HEADER_DEPTH, table_of

_MOST_SHEETS = 20


def sheet_file(name: str, book: Book) -> Incoming | None:
    for sheet in book.sheets[:_MOST_SHEETS]:
        headed = None if sheet.hidden else _headed(sheet)
        if headed and _has_forecasts(headed):
            return ForecastFile(name, book, headed)
        if headed and "outcome" in headed.columns and _has_outcomes(headed):
            return OutcomeFile(name, book, headed)
    return None


def _headed(sheet: Sheet) -> Headed | None:
    for number, row in islice(sheet.rows.items(), HEADER_DEPTH):
        kinds = kinds_in([cell.strip() for cell in row])
        if _are_forecasts(kinds) or ("outcome" in kinds and kinds.keys() & NAMING):
            table = table_of(sheet, number)
            return Headed(table, kinds_in(table.headings))
    return None


def _are_forecasts(kinds: Collection[Kind]) -> bool:
    if "guess" in kinds:
        return "forecaster" in kinds or "year" in kinds
    return "actual" in kinds and "year" in kinds


def _has_forecasts(headed: Headed) -> bool:
    """An application may well give a year and a sum raised, but beside its own ask or summary."""
    kinds = headed.columns.keys()
    if all(map(is_missing, headed.cells("guess") + headed.cells("actual"))):
        # With no amount to go by, only a template that came back empty is one.
        is_template = kinds >= {"forecaster", "guess"} or kinds >= {"year", "source", "actual"}
        return is_template and not headed.others(*FORECASTING)
    is_plain = kinds >= {"forecaster", "guess"} or not headed.describes_proposals
    return _are_forecasts(kinds) and is_plain


def _has_outcomes(headed: Headed) -> bool:
    """An application's "Outcome" is prose, and a register's is a word such as "Declined"."""
    cells = headed.cells("outcome")
    is_template = {"date", "note"} <= headed.columns.keys() and not headed.others(
        "outcome", "date", "note"
    )
    return is_template or holds_figures(cells)
