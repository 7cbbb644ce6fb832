"""Which sheet, header row and columns to read: guessed, remembered or chosen."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from grant_evaluator.core import words
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.rubric import Rubric
from grant_evaluator.files.plan import Choices, Question, Sample, ask
from grant_evaluator.files.sheets.cells import is_missing
from grant_evaluator.files.sheets.grid import Book, Sheet
from grant_evaluator.files.sheets.table import (
    HEADER_DEPTH,
    NO_HEADER,
    Table,
    header_row_of,
    heading_key,
    table_of,
)
from grant_evaluator.files.tables import roles
from grant_evaluator.files.tables.guessing import guess, is_known
from grant_evaluator.files.tables.remembering import recalled_roles, to_remember
from grant_evaluator.files.tables.score_columns import has_dimensions_down_the_side

_TURNED = "turned"
_ROWS_SHOWN = 5


@dataclass(frozen=True)
class Layout:
    table: Table
    # One for each column.
    roles: Sequence[str]

    def column(self, role: str) -> int | None:
        return self.roles.index(role) if role in self.roles else None

    def heading(self, role: str) -> str:
        column = self.column(role)
        return "" if column is None else self.table.headings[column]

    def cells(self, role: str) -> list[str]:
        """Return a role's cell on each line: all blank if no column has it."""
        column = self.column(role)
        return [""] * len(self.table.lines) if column is None else self.table.column(column)

    def codes(self, role: str) -> list[str]:
        """Return identifiers or names. Some programs write every whole number as 12.0."""
        # "NA" could be a reviewer's initials.
        is_none = is_missing if role == roles.IDENTIFIER else "-".__eq__
        cells = ["" if is_none(cell) else str(cell) for cell in self.cells(role)]
        are_whole = all(re.fullmatch(r"(\d+[.,]0+)?", cell) for cell in cells)
        return [re.sub(r"\D.*", "", cell) for cell in cells] if are_whole else cells

    def reviewers(self) -> list[str]:
        """Return each line's reviewer, whose name may be in two columns."""
        names, heading = self.codes(roles.REVIEWER), heading_key(self.heading(roles.REVIEWER))
        whose = re.fullmatch("(.+) (?:last name|surname)", heading)
        first = self.table.find(f"{whose[1]} first name") if whose else None
        if first is None:
            return names
        return [
            " ".join(both).strip() for both in zip(self.table.column(first), names, strict=True)
        ]


@dataclass(frozen=True)
class Mapped:
    layout: Layout
    sample: Sample
    notices: Sequence[str]
    remember: Mapping[str, str]
    problems: Sequence[Problem]
    questions: Sequence[Question]


def guessed_table(sheet: Sheet, rubric: Rubric) -> Table:
    return _table(sheet, _header_row(sheet, rubric))


def mapped(book: Book, rubric: Rubric, choices: Choices, remembered: Mapping[str, str]) -> Mapped:
    which_sheet = _which_sheet(book, rubric, choices)
    sheet = book.sheets[int(which_sheet.answer or 0)]
    layout = [which_sheet] if len(book.sheets) > 1 else []
    where = str(which_sheet.answer)
    if _known_headings(sheet, rubric) < 2 and has_dimensions_down_the_side(sheet, rubric):
        ways = {_TURNED: "A column", "rows": "A row"}
        layout.append(ask(choices, f"way/{where}", "Each proposal is", ways, _TURNED))
        if layout[-1].answer == _TURNED:
            sheet, where = _turned(sheet), f"{where}/{_TURNED}"
    which_row = _which_row(sheet, rubric, choices, f"header/{where}")
    table = _table(sheet, int(which_row.answer or NO_HEADER))
    names = roles.role_names(rubric, of_own_export=roles.is_own(table))

    keys = [f"column/{where}/{n}" for n in range(len(table.headings))]
    chosen = {n: choices[key] for n, key in enumerate(keys) if choices.get(key) in names}
    recalled = {n: role for n, role in recalled_roles(table, remembered).items() if role in names}
    guessed = _guess(table, rubric)
    taken = _overruled(_overruled(guessed, recalled), chosen)

    columns = [Question(key, table.headings[n], names, taken[n]) for n, key in enumerate(keys)]
    sample = Sample(
        columns, [line.cells for line in table.lines[:_ROWS_SHOWN]], [*layout, which_row]
    )
    notices = ["The columns are matched as you chose last time."] if recalled else []
    if others := [f"“{s.name}”" for s in book.sheets if s.name != sheet.name and not s.hidden]:
        notices.append(f"Only the sheet “{sheet.name}” is read, not {words.listed(others, 'or')}.")
    if sheet.is_turned:
        notices.append("The dimensions run down the side, so each column is read as a proposal.")
    # Only corrections are kept: a guess should be made afresh under another rubric.
    corrections = {n: role for n, role in enumerate(taken) if role != guessed[n]}
    remember = to_remember(table, corrections) if chosen and table.header_row else {}
    is_vouched_for = chosen or recalled or any(is_known(h, rubric) for h in table.headings)
    questions = [] if is_vouched_for else [_is_this_right(choices)]
    faults = _faults(table, taken, names)
    return Mapped(Layout(table, taken), sample, notices, remember, faults, questions)


def _is_this_right(choices: Choices) -> Question:
    """Any text at all can be read as a list of titles, so nothing familiar means asking."""
    prompt = "No heading is familiar, as “Title” or “Amount” would be. Is each row a proposal?"
    return ask(choices, "unfamiliar", prompt, {"yes": "Yes, with the columns as shown"})


# The preview plans again at every choice, and these depend on none of them.
_turned = lru_cache(maxsize=1)(Sheet.turned)
_table = lru_cache(maxsize=4)(table_of)
_guess = lru_cache(maxsize=4)(guess)


@lru_cache(maxsize=4)
def _header_row(sheet: Sheet, rubric: Rubric) -> int:
    return header_row_of(sheet, lambda cell: is_known(cell, rubric))


def _known_headings(sheet: Sheet, rubric: Rubric) -> int:
    return sum(is_known(cell, rubric) for cell in sheet.rows.get(_header_row(sheet, rubric), []))


def _which_sheet(book: Book, rubric: Rubric, choices: Choices) -> Question:
    def promise(number: int) -> tuple[bool, bool, int, int]:
        sheet = book.sheets[number]
        # 360Giving puts its grants first and their details on longer sheets.
        return not sheet.hidden, len(sheet.rows) > 1, _known_headings(sheet, rubric), -number

    best = max(range(len(book.sheets[:20])), key=promise)
    options = {
        str(n): f"{sheet.name} ({words.count(len(sheet.rows), 'row')}{', hidden' * sheet.hidden})"
        for n, sheet in enumerate(book.sheets)
    }
    return ask(choices, "sheet", "Sheet", options, str(best))


def _which_row(sheet: Sheet, rubric: Rubric, choices: Choices, key: str) -> Question:
    options = {}
    for number, cells in islice(sheet.rows.items(), HEADER_DEPTH):
        start = words.clipped(", ".join(filter(None, cells[:12])), 40)
        options[str(number)] = f"{sheet.row_name(number).title()}: {start}"
    options[str(NO_HEADER)] = "None: every row is data"
    return ask(choices, key, "Header row", options, str(_header_row(sheet, rubric)))


def _overruled(taken: Sequence[str], better: Mapping[int, str]) -> list[str]:
    """Put better answers in place. A column whose role has moved elsewhere becomes text."""
    moved = {role for role in better.values() if roles.is_single(role)}
    return [better.get(n, roles.TEXT if role in moved else role) for n, role in enumerate(taken)]


def _faults(table: Table, taken: Sequence[str], names: Mapping[str, str]) -> list[Problem]:
    if not table.lines:
        return [Problem("There are no rows under the header.", "Add a row for each proposal.")]
    faults = [
        Problem(
            f"Two columns are taken as “{names[role]}”.", "Change one.", place=table.place(column=n)
        )
        for n, role in enumerate(taken)
        if roles.is_single(role) and taken.index(role) < n
    ]
    if not {roles.TITLE, roles.IDENTIFIER, roles.APPLICANT, roles.KEY} & set(taken):
        way_out = "Choose the column with the titles, or give it the heading “Title”."
        faults.append(Problem("No column says which proposal a row is about.", way_out))
    if roles.DIMENSION not in taken and any(role.endswith(roles.ROWS_OWN) for role in taken):
        faults.append(Problem("No column names each row's dimension.", "Choose the one that does."))
    return faults
