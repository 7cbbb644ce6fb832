"""Recognising a sheet of outcomes or of forecasts."""

from grant_evaluator.files.plan import Incoming
from grant_evaluator.files.sheets.grid import Book


def sheet_file(name: str, book: Book) -> Incoming | None:
    return None
