"""The one door by which outside data enters."""

from collections.abc import Iterable, Sequence

from grant_evaluator.core import limits
from grant_evaluator.core.edits import Value
from grant_evaluator.core.problem import Problem
from grant_evaluator.files import charitology, json_text, record, rescue
from grant_evaluator.files.look_back import importing as look_back
from grant_evaluator.files.panel import importing as panel
from grant_evaluator.files.plan import Incoming
from grant_evaluator.files.record_import import RecordFile
from grant_evaluator.files.record_reading import read_record
from grant_evaluator.files.rubric_import import RubricFile
from grant_evaluator.files.sheets.reading import read_book
from grant_evaluator.files.tables.importing import TableFile

_WAY_OUT = "Choose a file from Download JSON, a rubric, a Charitology export or a spreadsheet."


def read(name: str, data: bytes) -> Sequence[Incoming]:
    """Understand a file, or say why not. Only a rescue file holds more than one thing."""
    limits.check_size(name, len(data))
    try:
        if not data.strip():
            raise Problem("The file is empty.", _WAY_OUT)
        if json_text.looks_like_json(name, data):
            return _read_document(name, json_text.parse(data))
        return [panel.app_file(name, data) or _read_spreadsheet(name, data)]
    except Problem as problem:
        raise problem.within(file=name) from None


def in_import_order(files: Iterable[Incoming]) -> list[Incoming]:
    """Records bring a round, then a rubric shapes it, then the other files fill it."""
    return sorted(
        files, key=lambda f: (not isinstance(f, RecordFile), not isinstance(f, RubricFile))
    )


def _read_document(name: str, document: Value) -> Sequence[Incoming]:
    match document:
        case {"format": record.FORMAT}:
            whole = read_record(document)
            kind = panel.PacketFile if whole.round.packet_for else RecordFile
            return [kind(name, whole)]
        case {"format": rescue.FORMAT}:
            return rescue.read_rescue(name, document)
        case {"tool": charitology.TOOL}:
            return [charitology.read_export(name, document)]
        case {"dimensions": _} if "proposals" not in document:
            return [RubricFile.read(name, document)]
    cause = f"This JSON is not one of ours: its field “format” does not say “{record.FORMAT}”."
    raise Problem(cause, _WAY_OUT)


def _read_spreadsheet(name: str, data: bytes) -> Incoming:
    book = read_book(name, data)
    return (
        panel.workbook_file(name, book) or look_back.sheet_file(name, book) or TableFile(name, book)
    )
