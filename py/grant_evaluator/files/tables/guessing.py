"""Guessing what each column is, from its heading and its cells."""

import re
from collections.abc import Iterable

from grant_evaluator.core.rubric import Rubric
from grant_evaluator.files.numbers import is_currency
from grant_evaluator.files.sheets.grid import Figure
from grant_evaluator.files.sheets.table import NO_HEADER, Table, heading_key
from grant_evaluator.files.tables import roles, vocabulary
from grant_evaluator.files.tables.dimension_headings import (
    REVIEWER_WORDS,
    mention,
)
from grant_evaluator.files.tables.samples import Samples, is_amount, mostly, sample
from grant_evaluator.files.tables.score_columns import about_dimensions, row_per_score

_CODE = re.compile(r"[\w./#-]*\d[\w./-]*")
_SIGN = re.compile(r"[£$€¥₹]")
_OTHER_SUM = re.compile("income|turnover|reserves|spent|paid|previous|match|raised")
_FORM_STAMP = re.compile("timestamp|(start|completion) time")
_RESPONDENT = (re.compile("(your |full )*name"), re.compile("(your )?e ?mail( address)?|username"))


def is_known(heading: str, rubric: Rubric) -> bool:
    """Say whether a cell reads as a heading that we know."""
    if len(heading) > 200:
        return False
    if vocabulary.meaning(heading) or vocabulary.NAME.fullmatch(heading_key(heading)):
        return True
    found = mention(heading, rubric)
    return bool(found and (not found.rest or REVIEWER_WORDS.search(found.rest)))


def guess(table: Table, rubric: Rubric) -> list[str]:
    """Return a role for each column."""
    samples = [sample(table, column) for column in range(len(table.headings))]
    own = roles.own_roles(rubric) if roles.is_own(table) else {}
    found: dict[int, str] = {}
    for column, heading in enumerate(table.headings):
        role = own.get(heading.casefold())
        if role and (role == roles.WORKED_OUT or role not in found.values()):
            found[column] = role
    found = about_dimensions(table, samples, rubric) | found
    _by_heading(table, samples, found)
    row_per_score(table, samples, rubric, found)
    _as_scoring_form(table, samples, found)
    _by_cells(table, samples, found)
    return [found.get(column, roles.TEXT) for column in range(len(samples))]


def _by_heading(table: Table, samples: Samples, found: dict[int, str]) -> None:
    candidates = []
    for column, heading in enumerate(table.headings):
        if column in found or not (meant := vocabulary.meaning(heading)):
            continue
        (role, rank), cells = meant, samples[column]
        # "Project" can hold names or numbers, and "Request" a sum or a paragraph.
        if role == roles.TITLE and vocabulary.LOOSE <= rank < vocabulary.LAST_RESORT:
            role = roles.IDENTIFIER if mostly(cells, _CODE.fullmatch) else role
        if role == roles.AMOUNT and mostly(cells, lambda cell: len(cell.split()) > 6):
            continue
        if role == roles.AMOUNT and rank >= vocabulary.LAST_RESORT and not mostly(cells, is_amount):
            continue
        if role == roles.CURRENCY and cells and not any(map(is_currency, cells)):
            continue
        # Beside "Application ID", a "Grant ID" is there only for those that were funded.
        gaps = table.column(column).count("") if role == roles.IDENTIFIER else 0
        candidates.append((rank, gaps, column, role))
    for *_, column, role in sorted(candidates):
        if role not in found.values():
            found[column] = role


def _as_scoring_form(table: Table, samples: Samples, found: dict[int, str]) -> None:
    """In a form's answers, the ID counts the answers and the name is the reviewer's."""
    keys = [heading_key(heading) for heading in table.headings]
    if not any(map(_FORM_STAMP.fullmatch, keys)):
        return
    found |= {n: roles.TEXT for n, key in enumerate(keys) if _FORM_STAMP.fullmatch(key)}
    if any(map(roles.is_on_a_dimension, found.values())):
        found |= {n: roles.TEXT for n, key in enumerate(keys) if key == "id"}
        for pattern in _RESPONDENT:
            fitting = (n for n, key in enumerate(keys) if samples[n] and pattern.fullmatch(key))
            _claim(found, roles.REVIEWER, fitting)


def _by_cells(table: Table, samples: Samples, found: dict[int, str]) -> None:
    """Fill the roles that no heading claimed plainly."""
    keys = {n: heading_key(heading) for n, heading in enumerate(table.headings) if samples[n]}
    wordy = [n for n in keys if mostly(samples[n], _is_wordy)]
    sums = [n for n in keys if mostly(samples[n], lambda cell: len(cell) > 3 and is_amount(cell))]

    def lacks(*wanted: str) -> bool:
        return not set(wanted) & set(found.values())

    for role in (roles.TITLE, roles.APPLICANT):
        _claim(found, role, (n for n, key in keys.items() if vocabulary.NAME.fullmatch(key)))
    if table.header_row == NO_HEADER:
        _claim(found, roles.TITLE, wordy)
        _claim(found, roles.AMOUNT, sums)
    # A number that only counts rows would match the wrong rows of the next file.
    if lacks(roles.TITLE, roles.APPLICANT) or not lacks(roles.REVIEWER):
        numbers = (n for n, key in keys.items() if vocabulary.ROW_NUMBER.fullmatch(key))
        _claim(
            found, roles.IDENTIFIER, (n for n in numbers if len(set(samples[n])) < len(samples[n]))
        )
    if lacks(roles.TITLE, roles.APPLICANT, roles.IDENTIFIER, roles.KEY):
        _claim(found, roles.TITLE, wordy)
        _claim(found, roles.IDENTIFIER, keys.keys() & {0} if lacks(roles.TITLE) else [])
    in_money = [n for n in keys if mostly(samples[n], _is_money)]
    if len(in_money) == 1 and lacks(roles.AWARDED) and not _OTHER_SUM.search(keys[in_money[0]]):
        _claim(found, roles.AMOUNT, in_money)


def _claim(found: dict[int, str], role: str, fitting: Iterable[int]) -> None:
    """Give a role that no column has yet to the first of these that is free."""
    if role not in found.values():
        found |= dict.fromkeys([n for n in fitting if n not in found][:1], role)


def _is_wordy(cell: str) -> bool:
    return len(cell) < 200 and "@" not in cell and not (_CODE.fullmatch(cell) or is_amount(cell))


def _is_money(cell: str) -> bool:
    if isinstance(cell, Figure):
        return cell.currency is not None or cell.startswith("$")
    return bool(_SIGN.search(cell)) and is_amount(cell)
