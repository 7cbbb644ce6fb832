"""The rows under a header that are not data: totals, footnotes and ruled lines."""

import re
from collections.abc import Mapping, Sequence
from typing import TypeAlias

from grant_evaluator.core.problem import Problem
from grant_evaluator.files.numbers import is_currency, written_amount

Cells: TypeAlias = Sequence[str]

NUMBER_LIKE = re.compile(r"\W{0,3}([A-Z]{3} ?)?\d[\d\W]*([A-Z]{3})?")

_TOTAL = re.compile(
    r"((grand|sub|overall|column) ?)?"
    r"(totals?|totaal|totale|totalt|totaux|sum|summe|suma|gesamt|gesamtsumme|average|mean)"
    r"( (of|all|for all|amounts?|requested|requests|asked|awarded|applied|for|funding|grants|score"
    r"|applications|proposals|projects|rows|records?|general|\d+|gbp|usd|eur))*"
)
_SUBTOTAL = re.compile(r".+ (sub ?)?total|(sub ?)?total .+")
_WEIGHTS = re.compile(r"weight(ing)?s?|out of|max(imum)?( (score|points|marks?))?")
_FOOTNOTE = re.compile(
    r"[*#†]+ ?\S+ \S+ |# |(notes?|sources?|key|nb)\s*:"
    r"|(generated|exported|printed|downloaded|prepared|last updated|end of|page \d)\b"
    r"|\(?\d+ (rows?|records?)\b|[-=_]{3}",
    re.IGNORECASE,
)
_SURVEY_CODES = '{"ImportId":'
_FILLER = re.compile(r"[-–—=_:`~%$£€()\[\] ]*|[(\[]?(GBP|USD|EUR|0 ?[-–] ?\d+)[)\]]?")


def asides(rows: Mapping[int, Cells], header: Cells) -> dict[int, str]:
    """Return what each row that is not data is, by its number."""
    found = dict.fromkeys(_footnotes(rows), "notes under the table")
    data: list[Cells] = []
    since_total = 0
    last = 0
    for number, cells in rows.items():
        label = _label(cells)
        if is_filler(cells):
            found[number] = "only lines, dashes or units"
        elif cells[0].startswith(_SURVEY_CODES):
            found[number] = "a survey tool's codes"
        elif cells == header:
            found[number] = "a repeat of the header"
        elif _WEIGHTS.fullmatch(label) and _has_only_figures(cells):
            found[number] = "weights or top marks"
        elif _SUBTOTAL.fullmatch(label) or _TOTAL.fullmatch(label):
            # "Total Recall" is a title, unless its figure adds up the rows above it.
            is_total = _TOTAL.fullmatch(label) or _adds_up(cells, data[since_total:])
            if is_total and _has_only_figures(cells):
                found[number] = "totals"
            since_total = len(data)
        if number not in found:
            data.append(cells)
            last = number
    if len(data) > 2 and _is_unlabelled_total(data[-1], data[:-1]):
        found[last] = "totals"
    return found


def names_a_total(cell: str) -> bool:
    """Say whether a cell is a label such as "Total" or "Average score"."""
    return bool(_TOTAL.fullmatch(_label([cell])))


def is_filler(cells: Cells) -> bool:
    return all(map(_FILLER.fullmatch, cells))


def filled(cells: Cells) -> list[str]:
    return [cell.strip() for cell in cells if cell.strip()]


def _label(cells: Cells) -> str:
    first = next(filter(None, cells), "")
    return " ".join(re.findall(r"\w+", first.casefold())) if len(first) < 60 else ""


def _has_only_figures(cells: Cells) -> bool:
    """Say whether nothing but figures follows a row's label."""
    return all(
        c[0] in "=-–" or NUMBER_LIKE.match(c) or is_currency(c) or names_a_total(c)
        for c in filled(cells)[1:]
    )


def _footnotes(rows: Mapping[int, Cells]) -> list[int]:
    """Find the lone cells under a table that start as a note does, or that a gap sets apart."""
    numbers, lines = list(rows), list(rows.values())
    last = len(lines)
    while last and len(filled(lines[last - 1])) <= 1:
        last -= 1
    if not last:
        return []
    has_gaps = numbers[last - 1] - numbers[0] >= last + last // 2
    for n in range(last, len(lines)):
        text = "".join(lines[n])
        is_apart = not has_gaps and numbers[n] > numbers[n - 1] + 1
        if _FOOTNOTE.match(text) or (is_apart and lines[n][0] and len(text.split()) > 5):
            return numbers[n:]
    return []


def _is_unlabelled_total(last: Cells, above: Sequence[Cells]) -> bool:
    cells = filled(last)
    if all(cell.upper().startswith("=SUM(") for cell in cells):
        return True
    lead = next(n for n, cell in enumerate(above[-1]) if cell)
    return not last[lead] and all(map(NUMBER_LIKE.match, cells)) and _adds_up(last, above)


def _adds_up(cells: Cells, above: Sequence[Cells]) -> bool:
    return len(above) > 1 and any(
        _is_sum(cell, [each[n] for each in above]) for n, cell in enumerate(cells) if cell
    )


def _is_sum(total: str, cells: Cells) -> bool:
    try:
        whole, *parts = (written_amount(cell) for cell in [total, *cells] if cell)
    except Problem:
        return False
    return bool(parts) and any(
        abs(value - sum(part.value(mark) for part in parts)) < 1
        for mark, value in whole.readings.items()
    )
