"""The weights that someone changed on a workbook's Rubric sheet."""

from dataclasses import replace

from grant_evaluator.core.edits import Stamp, Value
from grant_evaluator.core.exact import plain
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.round import SETTINGS, Round
from grant_evaluator.core.rubric import weight_field
from grant_evaluator.files.overlay import REPLACE, overlay, with_values
from grant_evaluator.files.record_fields import check_field
from grant_evaluator.files.sheets import columns
from grant_evaluator.files.sheets.grid import Book
from grant_evaluator.files.sheets.table import table_of
from grant_evaluator.files.tables import roles
from grant_evaluator.files.tables.baseline import Baseline
from grant_evaluator.files.tables.findings import Findings

_WEIGHTS = "weights"


def reweighted(
    round_: Round, book: Book, baseline: Baseline, stamp: Stamp, findings: Findings
) -> Round:
    sheet = book.sheet(roles.RUBRIC_SHEET)
    if sheet is None:
        return round_
    table = table_of(sheet)
    key, column = table.find(roles.OWN_HEADINGS[roles.KEY]), table.find(roles.WEIGHT)
    if key is None or column is None:
        return round_
    weights: dict[str, Value] = {}
    read = findings.values_of(columns.numbers(table, column, findings.choices))
    for line, weight in zip(table.lines, read, strict=True):
        dimension_id = line.cells[key].removeprefix(roles.KEY_PREFIX)
        field = weight_field(dimension_id)
        if weight is None or dimension_id not in round_.rubric.by_id:
            continue
        if f"{float(weight):.12g}" != f"{baseline.settings.get(field, 1):.12g}":
            try:
                check_field(field, plain(weight), of_proposal=False)
                weights[field] = plain(weight)
            except Problem:
                cause, way_out = "A weight is from 0 to 1,000,000.", "Correct it."
                findings.faults.append(
                    Problem(cause, way_out, place=table.place(line.number, column))
                )
    if not any(weights.get(weight_field(d.id), d.weight) for d in round_.rubric.dimensions):
        place = table.place(column=column)
        findings.faults.append(Problem("Every weight is 0.", "Raise at least one.", place=place))
        return round_
    untouched = {
        f: w for f, w in weights.items() if baseline.holds(SETTINGS, f, round_.log.values.get(f, 1))
    }
    round_ = with_values(round_, {SETTINGS: untouched}, stamp)
    choices = {REPLACE: findings.choices.get(_WEIGHTS, "")}
    after, questions = overlay(round_, {SETTINGS: weights}, stamp, choices)
    findings.questions.extend(replace(question, key=_WEIGHTS) for question in questions)
    return after
