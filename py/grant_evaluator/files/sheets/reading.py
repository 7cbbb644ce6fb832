"""Any bytes give a book of sheets, or a problem that says why not."""

import re
import struct
import zipfile
import zlib
from xml.parsers.expat import ExpatError

from grant_evaluator.core import limits
from grant_evaluator.core.problem import Problem
from grant_evaluator.files.sheets.decoding import decoded
from grant_evaluator.files.sheets.delimited import read_delimited
from grant_evaluator.files.sheets.grid import Book
from grant_evaluator.files.sheets.xlsx_parts import Parts

_SAVE_AS = "Save it as an Excel workbook (.xlsx) or as CSV, and import that."
_ASK_FOR_IT = "Import the spreadsheet that it was made from, or paste the table's cells."
_DAMAGED = "The workbook is damaged or was cut short."
_OPEN_IT = "Download it again, or open it in a spreadsheet program and save a new copy."
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_STARTS = {
    b"%PDF": ("This is a PDF, not a spreadsheet.", _ASK_FOR_IT),
    b"{\\rtf": ("This is a text document, not a spreadsheet.", _ASK_FOR_IT),
    b"\x89PNG": ("This is a picture, not a spreadsheet.", _ASK_FOR_IT),
    b"\xff\xd8\xff": ("This is a picture, not a spreadsheet.", _ASK_FOR_IT),
    b"\x1f\x8b": ("This is a compressed file.", "Unpack it, and import what is inside."),
    _OLD_OFFICE: ("This is an old Office file, such as .xls.", _SAVE_AS),
}
_TELLTALE_PARTS = {
    "content.xml": ("This is an OpenDocument file, such as .ods.", _SAVE_AS),
    "xl/workbook.bin": ("This is a binary workbook (.xlsb).", _SAVE_AS),
    "Index/Document.iwa": ("This is a Numbers or Pages file.", _SAVE_AS),
    "word/document.xml": ("This is a Word document, not a spreadsheet.", _ASK_FOR_IT),
    "ppt/presentation.xml": ("This is a presentation, not a spreadsheet.", _ASK_FOR_IT),
}
_MARKUP = re.compile(r"\s*<(\?xml|!doctype|html|table|head|meta)\b", re.IGNORECASE)
# All that zipfile, expat and a look-up by a wrong reference can raise.
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, struct.error, EOFError, OSError, RuntimeError),
    *(ExpatError, LookupError, ValueError, ArithmeticError),
)


def read_book(name: str, data: bytes) -> Book:
    """Read CSV, TSV, XLSX or pasted cells. The content decides which, and not the name."""
    limits.check_size(name, len(data))
    try:
        _refuse_other_kinds(data)
        book = _workbook(data) if data.startswith(b"PK\x03\x04") else _text(name, data)
    except Problem as problem:
        raise problem.within(file=name) from None
    if sheets := [sheet for sheet in book.sheets if sheet.rows]:
        return Book(sheets, book.notices)
    raise Problem("Every cell is empty.", "Choose a file with a row for each proposal.", file=name)


def _refuse_other_kinds(data: bytes) -> None:
    if data.startswith(_OLD_OFFICE) and "EncryptedPackage".encode("utf-16-le") in data:
        raise Problem("The workbook is protected by a password.", "Save a copy without one.")
    for start, (cause, way_out) in _STARTS.items():
        if data.startswith(start):
            raise Problem(cause, way_out)


def _workbook(data: bytes) -> Book:
    try:
        parts = Parts(data)
        for path, (cause, way_out) in _TELLTALE_PARTS.items():
            if path in parts:
                raise Problem(cause, way_out)
        if "_rels/.rels" not in parts:
            raise Problem("This is a zip archive.", "Unpack it, and import what is inside.")
        # Loaded late: it brings openpyxl, which most visits never need.
        from grant_evaluator.files.sheets.xlsx import read_sheets

        return Book(read_sheets(parts))
    except _DAMAGE:
        raise Problem(_DAMAGED, _OPEN_IT) from None


def _text(name: str, data: bytes) -> Book:
    text, notices = decoded(data)
    if _MARKUP.match(text):
        raise Problem("This is a web page or XML, whatever its name says.", _SAVE_AS)
    sheet = read_delimited(text)
    if name.lower().endswith(".xlsx") and all(len(row) == 1 for row in sheet.rows.values()):
        raise Problem(_DAMAGED, _OPEN_IT)
    return Book([sheet], notices)
