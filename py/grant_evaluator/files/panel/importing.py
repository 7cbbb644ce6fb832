"""Recognising a reviewer's packet, on its way out or coming back."""

from grant_evaluator.files.plan import Incoming
from grant_evaluator.files.record_import import RecordFile
from grant_evaluator.files.record_reading import Record
from grant_evaluator.files.sheets.grid import Book


def packet_file(name: str, record: Record) -> Incoming:
    return RecordFile(name, record)


def workbook_file(name: str, book: Book) -> Incoming | None:
    return None
