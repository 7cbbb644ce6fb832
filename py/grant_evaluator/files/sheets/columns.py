"""Reading a whole column, so that its cells settle how each other is written."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from fractions import Fraction
from typing import Generic, NamedTuple, TypeVar

from grant_evaluator.core import words
from grant_evaluator.core.problem import Problem
from grant_evaluator.files.numbers import (
    DecimalMark,
    Written,
    currency_named,
    hundredths,
    written_amount,
    written_number,
)
from grant_evaluator.files.plan import Choices, Question, ask
from grant_evaluator.files.sheets.cells import is_missing, written_date
from grant_evaluator.files.sheets.grid import Figure, Uncalculated
from grant_evaluator.files.sheets.table import Table

T = TypeVar("T")

_IN_THOUSANDS = re.compile(
    r"[(\[£$€]\s*['’]?(000s?|k)\b|\bin thousands\b|\(thousands\)", re.IGNORECASE
)
_IN_MILLIONS = re.compile(r"[£$€]\s*m\b|\bin millions\b|\(millions\)", re.IGNORECASE)


class Money(NamedTuple):
    hundredths: int
    # Named by the cell, its format or the column's heading.
    currency: str | None


@dataclass(frozen=True)
class Column(Generic[T]):
    # One for each of the table's lines. None where the cell is blank or has a problem.
    values: Sequence[T | None]
    problems: Sequence[Problem] = ()
    # While one is unanswered, the values are only a guess.
    questions: Sequence[Question] = ()
    notices: Sequence[str] = ()


def read_column(table: Table, column: int, read: Callable[[str], T | None]) -> Column[T]:
    """Read each cell that is not blank, and give each problem its place."""
    return read_by_line(table, column, lambda _, cell: read(cell))


def read_by_line(table: Table, column: int, read: Callable[[int, str], T | None]) -> Column[T]:
    """Read a column whose cells depend on their line, which is counted from 0."""
    values: list[T | None] = []
    problems = []
    for line, (number, cells) in enumerate(table.lines):
        try:
            values.append(read(line, _calculated(cells[column])) if cells[column] else None)
        except Problem as problem:
            values.append(None)
            problems.append(problem.within(place=table.place(number, column)))
    return Column(values, problems)


def texts(table: Table, column: int) -> Column[str]:
    return read_column(table, column, str)


def amounts(table: Table, column: int, choices: Choices) -> Column[Money]:
    heading = table.headings[column]
    unit = 10**3 if _IN_THOUSANDS.search(heading) else 10**6 if _IN_MILLIONS.search(heading) else 1
    currency = _currency_in(heading)
    mark, questions = _decimal_mark(table, column, choices, written_amount, is_money=unit == 1)
    rounded = []

    def read(cell: str) -> Money | None:
        if (written := _written(cell, written_amount)) is None:
            return None
        value = written.value(mark) * unit
        if unit > 1 and isinstance(cell, Figure):
            # The heading speaks of the figure as it is shown.
            value /= cell.shown_in
        if 100 % value.denominator:
            rounded.append(cell)
        return Money(hundredths(value), written.currency or currency)

    found = read_column(table, column, read)
    notices = [f"As its heading says, “{heading}” is multiplied by {unit:,}."] if unit > 1 else []
    if rounded:
        how_many = words.count(len(rounded), "amount")
        notices.append(f"Rounded to two decimals: {how_many} in “{heading}”, such as {rounded[0]}.")
    return replace(found, questions=questions, notices=notices)


def numbers(table: Table, column: int, choices: Choices) -> Column[Fraction]:
    """Read plain figures. A currency or a per cent sign is passed over: 50% is 50."""

    def figure(text: str) -> Written:
        try:
            return written_amount(text)
        except Problem:
            return written_number(text.removesuffix("%"))

    def read(cell: str) -> Fraction | None:
        if isinstance(cell, Figure) and cell.endswith("%"):
            return Fraction(cell.digits) * 100
        written = _written(cell, figure)
        return written.value(mark) if written else None

    mark, questions = _decimal_mark(table, column, choices, figure, is_money=False)
    return replace(read_column(table, column, read), questions=questions)


def dates(table: Table, column: int, choices: Choices) -> Column[date]:
    found = read_column(table, column, lambda c: None if is_missing(c) else written_date(c))
    orders = {order for each in found.values if each and len(each) == 1 for order in each}
    pairs = zip(table.column(column), found.values, strict=True)
    doubtful = next((cell for cell, each in pairs if each and len(set(each.values())) > 1), None)
    order, questions = next(iter(orders), "day"), []
    if doubtful and len(orders) != 1:
        prompt = f"In {table.place(column=column)}, which comes first in “{doubtful}”?"
        options = {"day": "The day", "month": "The month"}
        questions = [ask(choices, f"dates/{table.sheet.name}/{column}", prompt, options)]
        order = questions[0].answer or "day"
    values = [each.get(order, next(iter(each.values()))) if each else None for each in found.values]
    return Column(values, found.problems, questions)


def _calculated(cell: str) -> str:
    if isinstance(cell, Uncalculated):
        cause = f"The formula {words.quoted(cell)} was saved without its value."
        raise Problem(cause, "Recalculate it in a spreadsheet program, and save it again.")
    return cell


def _written(cell: str, read: Callable[[str], Written]) -> Written | None:
    if isinstance(cell, Figure):
        value = written_number(cell.digits).value(".")
        return Written({".": value, ",": value}, cell.currency)
    return None if is_missing(cell) else read(cell)


def _currency_in(heading: str) -> str | None:
    # Many codes are also words ("ALL", "TOP"), so one counts only in brackets or at the end.
    marked = re.findall(r"[£€₹]|(?<=[(\[])[^()\[\]]{1,6}(?=[)\]])|(?<=[ _])[A-Za-z]{3}$", heading)
    named = {currency_named(mark) for mark in marked if len(mark) > 1 or not mark.isalpha()}
    named -= {None, "ALL", "TOP"}
    return named.pop() if len(named) == 1 else None


def _decimal_mark(
    table: Table, column: int, choices: Choices, read: Callable[[str], Written], *, is_money: bool
) -> tuple[DecimalMark, list[Question]]:
    """Decide what "12,500" or "1.250" means here, or ask."""
    found = read_column(table, column, lambda cell: _written(cell, read)).values
    pairs = zip(table.column(column), found, strict=True)
    doubtful = {cell: written for cell, written in pairs if written and written.is_ambiguous}
    if not doubtful:
        return ".", []
    marks = {mark for each in found if each and len(each.readings) == 1 for mark in each.readings}
    if len(marks) == 1:
        mark = marks.pop()
        # In a column of "3.25", "12.500" is as likely a stray 12,500 as money with three decimals.
        if not (is_money and any(mark in cell for cell in doubtful)):
            return mark, []
    elif not marks and (usual := _usual_mark(list(doubtful), table.sheet.delimiter, is_money)):
        return usual, []
    cell, written = next(iter(doubtful.items()))
    most = max(written.readings.values(), key=abs)
    options: dict[str, str] = {
        mark: f"{words.short(value, 3)} ({'thousands' if value == most else 'decimals'})"
        for mark, value in written.readings.items()
    }
    row = next(line.number for line in table.lines if line.cells[column] == cell)
    prompt = f"In {table.place(row, column)}, is “{cell}” {' or '.join(options.values())}?"
    question = ask(choices, f"decimals/{table.sheet.name}/{column}", prompt, options)
    return "," if question.answer == "," else ".", [question]


def _usual_mark(cells: Sequence[str], delimiter: str, is_money: bool) -> DecimalMark | None:
    """Semicolons part the cells where the decimal mark is a comma. Money has no third decimal."""
    text = "".join(cells)
    has_commas, has_points = bool(re.search(r",\d", text)), bool(re.search(r"\.\d", text))
    if has_commas == has_points:
        return None
    if not is_money:
        return "." if delimiter == "," or (has_points and delimiter != ";") else None
    if has_commas:
        return "." if delimiter != ";" else None
    return "," if delimiter == ";" else None
