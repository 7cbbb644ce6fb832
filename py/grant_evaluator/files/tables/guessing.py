"""Guessing what each column is, from its heading and its cells."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import islice

from grant_evaluator.core.problem import Problem
from grant_evaluator.core.rubric import Rubric, Scale
from grant_evaluator.files.numbers import is_currency, written_amount
from grant_evaluator.files.sheets.cells import figure_in, is_missing
from grant_evaluator.files.sheets.grid import Figure, Uncalculated
from grant_evaluator.files.sheets.table import NO_HEADER, Table, heading_key
from grant_evaluator.files.tables import roles, vocabulary
from grant_evaluator.files.tables.dimension_headings import (
    NOTE_WORDS,
    REVIEWER_WORDS,
    SCORE_WORDS,
    Mention,
    mention,
)

_SAMPLE = 60
_CODE = re.compile(r"[\w./#-]*\d[\w./-]*")
_SIGN = re.compile(r"[£$€¥₹]")
_NOT_A_CRITERION = re.compile(
    r"\b(overall|total|average|mean|final|outcome|rank|years?|months?|duration|number|count|no"
    r"|round|stage|id|age|size|staff|code|latitude|longitude)\b|^(score|rating|)$"
)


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
    samples = [_sample(table, column) for column in range(len(table.headings))]
    own = roles.own_roles(rubric) if roles.is_own(table) else {}
    found: dict[int, str] = {}
    for column, heading in enumerate(table.headings):
        role = own.get(heading.casefold())
        if role and (role == roles.WORKED_OUT or role not in found.values()):
            found[column] = role
    found = _about_dimensions(table, samples, rubric) | found
    _by_heading(table, samples, found)
    _row_per_score(table, samples, rubric, found)
    _by_cells(table, samples, found)
    return [found.get(column, roles.TEXT) for column in range(len(samples))]


def unmatched_scores(table: Table, taken: Sequence[str], rubric: Rubric) -> list[str]:
    """Name the columns kept as text that look like scores on some other dimension."""
    return [
        heading
        for column, heading in enumerate(table.headings)
        if taken[column] == roles.TEXT and not _NOT_A_CRITERION.search(heading_key(heading))
        for cells in [_sample(table, column)]
        for top in [100 if SCORE_WORDS.search(heading_key(heading)) else 10]
        if _mostly(cells, _is_within(Scale(0, max(top, rubric.scale.max))))
    ]


def _sample(table: Table, column: int) -> list[str]:
    cells = (line.cells[column] for line in table.lines)
    said = (c for c in cells if c and not is_missing(c) and not isinstance(c, Uncalculated))
    return list(islice(said, _SAMPLE))


def _mostly(cells: Sequence[str], test: Callable[[str], object]) -> bool:
    return sum(bool(test(cell)) for cell in cells) * 2 > len(cells)


def _is_within(scale: Scale) -> Callable[[str], bool]:
    return lambda cell: (score := figure_in(cell, scale.max)) is not None and scale.holds(score)


def _is_amount(cell: str) -> bool:
    try:
        written_amount(cell)
    except Problem:
        return False
    return True


def _about_dimensions(table: Table, samples: Sequence[list[str]], rubric: Rubric) -> dict[int, str]:
    mentions = {n: m for n, h in enumerate(table.headings) if (m := mention(h, rubric))}
    fitting = {n: m for n, m in mentions.items() if _fits(m, samples[n], rubric.scale)}
    # The same name beside several dimensions is a reviewer's.
    rests = Counter(m.rest for m in fitting.values() if m.kind == roles.SCORE)
    found = {
        n: m
        for n, m in fitting.items()
        if not m.rest
        or REVIEWER_WORDS.search(m.rest)
        or (rests[m.rest] > 1 and m.is_full_name)
        or (rests[m.rest] > 1 and len(rests) > 1)
    }
    in_full = {m[:3] for m in found.values() if m.is_full_name}
    scored = {m.dimension for m in found.values() if m.kind == roles.SCORE}
    taken = {
        n: f"{m.kind}/{m.dimension}"
        for n, m in found.items()
        if m.is_full_name or (m[:3] not in in_full and m.dimension in scored)
    }
    # A plain "Comments" after each score is about that score.
    after_scores = {
        n + 1: role.replace(roles.SCORE, roles.NOTE, 1)
        for n, role in taken.items()
        if role.startswith(roles.SCORE) and n + 1 < len(samples) and not found[n].rest
        if NOTE_WORDS.fullmatch(heading_key(table.headings[n + 1]).rstrip("0123456789 "))
    }
    return (after_scores if len(after_scores) > 1 else {}) | taken


def _fits(found: Mention, cells: Sequence[str], scale: Scale) -> bool:
    if found.kind != roles.SCORE or not cells:
        return True
    if not found.is_full_name or found.rest:
        return _mostly(cells, _is_within(scale))
    # Under a dimension's own name, a bad score must be reported. Only prose is something else.
    return not _mostly(cells, lambda c: len(c.split()) > 3 and figure_in(c, scale.max) is None)


def _by_heading(table: Table, samples: Sequence[list[str]], found: dict[int, str]) -> None:
    candidates = []
    for column, heading in enumerate(table.headings):
        if column in found or not (meant := vocabulary.meaning(heading)):
            continue
        (role, rank), cells = meant, samples[column]
        # "Project" can hold names or numbers, and "Request" a sum or a paragraph.
        if role == roles.TITLE and "tit" not in heading.casefold() and rank >= 6:
            role = roles.IDENTIFIER if _mostly(cells, _CODE.fullmatch) else role
        if role == roles.AMOUNT and _mostly(cells, lambda cell: len(cell.split()) > 6):
            continue
        if role == roles.AMOUNT and rank >= 12 and not _mostly(cells, _is_amount):
            continue
        if role == roles.CURRENCY and cells and not any(map(is_currency, cells)):
            continue
        candidates.append((rank, column, role))
    for _, column, role in sorted(candidates):
        if role not in found.values():
            found[column] = role


def _row_per_score(
    table: Table, samples: Sequence[list[str]], rubric: Rubric, found: dict[int, str]
) -> None:
    """Recognise a sheet with columns such as Proposal, Criterion, Score and Comment."""
    if any("/" in role for role in found.values()):
        return
    keys = {n: heading_key(h) for n, h in enumerate(table.headings) if n not in found}
    score = next((n for n, key in keys.items() if SCORE_WORDS.search(key) or key == "value"), None)
    if score is None:
        return

    def names_a_dimension(cell: str) -> bool:
        return len(cell) < 200 and bool((named := mention(cell, rubric)) and not named.rest)

    for column in keys:
        if _mostly(samples[column], names_a_dimension):
            found |= {column: roles.DIMENSION, score: f"{roles.SCORE}/{roles.ROWS_OWN}"}
            notes = [n for n, key in keys.items() if NOTE_WORDS.search(key)]
            found |= dict.fromkeys(notes[:1], f"{roles.NOTE}/{roles.ROWS_OWN}")
            return


def _by_cells(table: Table, samples: Sequence[list[str]], found: dict[int, str]) -> None:
    """Fill the roles that no heading claimed plainly."""

    def claim(role: str, test: Callable[[str, list[str]], object]) -> None:
        if role not in found.values():
            free = (n for n in range(len(samples)) if n not in found and samples[n])
            fitting = (n for n in free if test(heading_key(table.headings[n]), samples[n]))
            found.update(dict.fromkeys(islice(fitting, 1), role))

    def has_none_of(*wanted: str) -> bool:
        return not set(wanted) & set(found.values())

    def is_wordy(cell: str) -> bool:
        return (
            len(cell) < 200 and "@" not in cell and not (_CODE.fullmatch(cell) or _is_amount(cell))
        )

    def is_money(cell: str) -> bool:
        return bool(cell.currency if isinstance(cell, Figure) else _SIGN.search(cell))

    claim(roles.TITLE, lambda key, _: vocabulary.NAME.fullmatch(key))
    claim(roles.APPLICANT, lambda key, _: vocabulary.NAME.fullmatch(key))
    if table.header_row == NO_HEADER:
        claim(roles.TITLE, lambda _, cells: _mostly(cells, is_wordy))
        claim(roles.AMOUNT, lambda _, cells: _mostly(cells, lambda c: _is_amount(c) and len(c) > 3))
    # A row number would match the wrong rows of the next file, so it is the last resort.
    if has_none_of(roles.TITLE, roles.APPLICANT) or not has_none_of(roles.REVIEWER):
        claim(
            roles.IDENTIFIER,
            lambda key, c: vocabulary.ROW_NUMBER.fullmatch(key) and len(set(c)) < len(c),
        )
    if has_none_of(roles.TITLE, roles.APPLICANT, roles.IDENTIFIER, roles.KEY):
        claim(roles.TITLE, lambda _, cells: _mostly(cells, is_wordy))
        if has_none_of(roles.TITLE):
            claim(roles.IDENTIFIER, lambda _, cells: cells is samples[0])
    in_money = [n for n, cells in enumerate(samples) if _mostly(cells, is_money)]
    if len(in_money) == 1 and has_none_of(roles.AWARDED):
        is_other_sum = re.compile(
            "income|turnover|reserves|spent|paid|previous|match|raised"
        ).search
        claim(
            roles.AMOUNT,
            lambda key, c: (
                c is samples[in_money[0]] and _mostly(c, _is_amount) and not is_other_sum(key)
            ),
        )
