"""What each column of a spreadsheet was taken for, over its real rows."""

from collections.abc import Sequence

import htpy as h
from htpy import Attribute, Node

from grant_evaluator.core import words
from grant_evaluator.files.plan import Question, Sample
from grant_evaluator.files.sheets.grid import column_letters
from grant_evaluator.files.tables.roles import SKIP, TEXT, WORKED_OUT
from grant_evaluator.ui import parts
from grant_evaluator.ui.controls import field_id, labelled, select

_LONGEST_CELL = 90


def mapping(sample: Sample, file_index: int) -> Node:
    layout = [
        labelled(question.prompt, _id(question, file_index), _choice(question, file_index))
        for question in sample.layout
    ]
    table = bool(sample.columns) and _table(sample, file_index)
    return h.div(".columns.stack")[
        h.h3["Columns"],
        _overview(sample.columns),
        h.div(".row.layout")[layout],
        table and parts.scrolling(f"The first rows of file {file_index + 1}", table),
    ]


def _overview(columns: Sequence[Question]) -> Node:
    """Say the whole guess at a glance: most of a wide table is out of sight."""
    matched = [
        h.li[words.clipped(q.prompt, 40), " → ", h.b[q.options.get(q.answer or "", "")]]
        for q in columns
        if _look(q) == "matched"
    ]
    others = sum(question.answer == TEXT for question in columns)
    kept = f"Kept as application text: {words.count(others, 'other column')}. " if others else ""
    return [
        bool(matched) and h.ul(".matches", aria_label="Matched columns")[matched],
        h.p(".quiet")[kept, "To correct a guess, use the list above its column."],
    ]


def _table(sample: Sample, file_index: int) -> Node:
    looks = [_look(question) for question in sample.columns]
    heads = [
        h.th(scope="col", class_=looks[n])[
            _choice(question, file_index, aria_label=f"Column {letters}, {question.prompt}"),
            h.span(".letters", aria_hidden="true")[letters],
            words.clipped(question.prompt, _LONGEST_CELL),
        ]
        for n, question in enumerate(sample.columns)
        for letters in [column_letters(n)]
    ]
    rows = [
        h.tr[
            [
                h.td(class_=look)[h.div[words.clipped(cell, _LONGEST_CELL)]]
                for look, cell in zip(looks, cells, strict=False)
            ]
        ]
        for cells in sample.rows
    ]
    return h.table(aria_label="First rows")[h.thead[h.tr[heads]], h.tbody[rows]]


def _look(column: Question) -> str:
    if column.answer in {SKIP, WORKED_OUT}:
        return "unread"
    return "kept" if column.answer in {TEXT, None} else "matched"


def _id(question: Question, file_index: int) -> str:
    return field_id("column", str(file_index), question.key)


def _choice(question: Question, file_index: int, **more: Attribute) -> Node:
    call = ["importing.choose", str(file_index), question.key]
    return select(_id(question, file_index), question.options, question.answer, call, **more)
