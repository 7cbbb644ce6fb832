"""Reading a reviewer's workbook as the packet that it was made from, with their changes."""

import base64
import re
import zlib
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from grant_evaluator.core import limits, words
from grant_evaluator.core.edits import Log, Stamp, Value
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.proposal import Proposal
from grant_evaluator.core.review import interest_field, note_field, score_field, score_value
from grant_evaluator.core.round import PACKET, SETTINGS, Round
from grant_evaluator.files import json_text
from grant_evaluator.files.overlay import derived_id, with_values
from grant_evaluator.files.panel import workbook
from grant_evaluator.files.panel.packet import Label
from grant_evaluator.files.panel.workbook_faults import UnreadScore
from grant_evaluator.files.record_reading import Record, read_record
from grant_evaluator.files.sheets.cells import read_score
from grant_evaluator.files.sheets.grid import Book, Figure, Sheet, Uncalculated, column_letters
from grant_evaluator.files.sheets.hidden import hidden_text
from grant_evaluator.files.sheets.writing import fitted

_MOST_ROWS_ABOVE = 20
_SEND_AGAIN = "Ask the reviewer to copy their scores into a fresh workbook from the Panel screen."
# Anything else declares one, even "not sure": the officer can lift it, and must not miss it.
_NO_INTEREST = re.compile(
    r"[-–—.]*|(n|no|none|nil|false|0|n[/.]?a|not applicable)"
    r"( (known|declared|conflicts?|of interests?|to declare))*\.?",
    re.IGNORECASE,
)


class Filled(NamedTuple):
    record: Record
    notices: list[str]
    problems: list[Problem]


class _Cell(NamedTuple):
    text: str
    place: str


def read_workbook(book: Book) -> Filled | None:
    """Return None unless it is a reviewer's workbook."""
    hidden = next((s for s in book.sheets if workbook.PACKET_HEADING in s.rows.get(1, [])), None)
    found = _header(book)
    if hidden is None:
        if found:
            cause = "This reviewer's workbook has lost the hidden sheet that says whose it is."
            raise Problem(cause, "Ask for the whole workbook, saved as .xlsx.")
        return None
    if found is None:
        cause = f"The sheet “{workbook.REVIEWS_SHEET}” or its hidden key column is missing."
        raise Problem(cause, _SEND_AGAIN)
    return _filled(_packet_in(hidden), *found)


def _header(book: Book) -> tuple[Sheet, int] | None:
    for sheet in book.sheets:
        for number, cells in islice(sheet.rows.items(), _MOST_ROWS_ABOVE):
            if workbook.KEY in cells:
                return sheet, number
    return None


def _packet_in(sheet: Sheet) -> Round:
    damaged = Problem(f"The hidden sheet “{sheet.name}” is damaged.", _SEND_AGAIN)
    text = hidden_text(sheet)
    try:
        data = zlib.decompressobj().decompress(base64.b32decode(text), limits.FILE_BYTES)
        document = json_text.parse(data)
        packet = read_record(document).round if isinstance(document, dict) else None
    except (ValueError, zlib.error, Problem):
        raise damaged from None
    if packet is None or packet.packet_for is None:
        raise damaged
    return packet


def _filled(packet: Round, sheet: Sheet, header: int) -> Filled:
    label = Label.of(packet)
    stamp = Stamp(label.reviewer, label.made, "Filled in in a workbook")
    headings = [words.one_line(cell) for cell in sheet.rows[header]]
    problems = [*_heading_faults(packet, headings)]
    names = {words.one_line(workbook.row_name(proposal)) for proposal in packet.proposals}
    logs: dict[str, Log] = {}
    strays = []
    for number, row in _rows(sheet, header, headings):
        proposal = packet.proposal(row[workbook.KEY].text.strip())
        if proposal is None:
            strays.append(str(number))
            continue
        name = words.one_line(row[workbook.TITLE].text) if workbook.TITLE in row else ""
        is_misplaced = name in names and name != words.one_line(workbook.row_name(proposal))
        if is_misplaced or proposal.id in logs:
            cause = "The row is a copy of another, or was moved without its hidden key column."
            problems.append(Problem(cause, _SEND_AGAIN, place=f"row {number}"))
        logs[proposal.id] = proposal.log
        for field, value in _changes(packet, proposal, row, problems):
            # An id from the cell alone: the same entry in a later copy is the same edit.
            edit_id = derived_id(field, value, sorted(e.id for e in proposal.log.survivors(field)))
            logs[proposal.id] = logs[proposal.id].edited({field: value}, edit_id, stamp)
    filled = packet.with_logs(logs)
    if filled is not packet:
        returned = label._replace(returned=True)._asdict()
        filled = with_values(filled, {SETTINGS: {PACKET: returned}}, stamp)
    notices = [f"Not read, being no proposal in the packet: row {words.listed(strays)}."]
    return Filled(Record(filled, has_history=True), notices if strays else [], problems)


def _heading_faults(packet: Round, headings: Sequence[str]) -> Iterator[Problem]:
    pairs = workbook.dimension_headings(packet.rubric).values()
    for heading in [
        workbook.INTEREST,
        *(words.one_line(heading) for pair in pairs for heading in pair),
    ]:
        if headings.count(heading) != 1:
            cause = f"There must be one column headed “{heading}”."
            yield Problem(cause, "Put the heading back as it was sent.")


def _rows(
    sheet: Sheet, header: int, headings: Sequence[str]
) -> Iterator[tuple[int, dict[str, _Cell]]]:
    for number, cells in sheet.rows.items():
        if number > header:
            row = {}
            for n, heading in enumerate(headings):
                text = cells[n] if n < len(cells) else ""
                row[heading] = _Cell(text, f"cell {column_letters(n)}{number}")
            yield number, row


def _changes(
    packet: Round, proposal: Proposal, row: Mapping[str, _Cell], problems: list[Problem]
) -> Iterator[tuple[str, Value]]:
    """Yield the fields whose cells are no longer as they were sent."""
    reviewer = Label.of(packet).reviewer
    review = proposal.review(reviewer)
    interest = row[workbook.INTEREST].text.strip() if workbook.INTEREST in row else ""
    if not _NO_INTEREST.fullmatch(interest):
        yield interest_field(reviewer), interest
    for i, (score_heading, note_heading) in workbook.dimension_headings(packet.rubric).items():
        note = row.get(words.one_line(note_heading))
        if note and words.one_line(note.text) != words.one_line(fitted(review.notes.get(i, ""))):
            yield note_field(reviewer, i), note.text.strip() or None
        if cell := row.get(words.one_line(score_heading)):
            try:
                score = read_score(_as_entered(cell.text), packet.rubric.scale)
            except Problem as problem:
                way_out = (
                    f"Put a score {words.scale_text(packet.rubric.scale)} there, or ? for unknown."
                )
                what = f"{packet.rubric.by_id[i].name} of {words.quoted(proposal.title)}"
                problems.append(UnreadScore(problem.cause, way_out, place=f"{cell.place} ({what})"))
                continue
            if score != review.scores.get(i):
                yield score_field(reviewer, i), score_value(score)


def _as_entered(cell: str) -> str:
    if isinstance(cell, Uncalculated):
        raise Problem("A formula was saved without its value.", "")
    return cell.digits if isinstance(cell, Figure) else cell.strip()
