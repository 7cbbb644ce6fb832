"""One cell as a score or a date."""

import re
from contextlib import suppress
from datetime import date
from fractions import Fraction
from functools import lru_cache

from grant_evaluator.core import words
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.review import UNKNOWN, Score
from grant_evaluator.core.rubric import Scale
from grant_evaluator.files.numbers import read_number

_UNKNOWN = re.compile(
    r"\?+|#?n[/.]? ?a\.?|n/k|unk|unknown|not known|don['’]?t know|unsure|not sure|not applicable"
    r"|not available|can['’]?t (say|tell)|tb[cd]",
    re.IGNORECASE,
)
_BLANK = re.compile(r"[-–—.]*|null|none|nan|\\n|not (answered|scored)", re.IGNORECASE)
_NUMBER = r"([-−]?\d+(?:[.,]\d+)?)"
_OUT_OF = re.compile(rf"{_NUMBER}\s*(?:/|of|out of)\s*(\d+)", re.IGNORECASE)
# "3 - Good" and "Good (3)", but not "3 or 4", which is two scores.
_LABELLED = (
    re.compile(rf"{_NUMBER}\s*(?:[-–—:=.)]\s+|[-–—:=(]\s*)[^\W\d].*", re.DOTALL),
    re.compile(rf"{_NUMBER}\s+[^\W\d]\D*"),
    re.compile(rf"[^\W\d]\D*?(?:\(|\s[-–—]\s|[:=]\s*){_NUMBER}\)?"),
)
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_TIME = re.compile(r"[T ,]+\d{1,2}:\d\d.*")


def is_missing(cell: str) -> bool:
    """Say whether a cell only says that there is no value: "n/a", "?", a dash."""
    return bool(_BLANK.fullmatch(cell) or _UNKNOWN.fullmatch(cell))


def is_unknown(cell: str) -> bool:
    return bool(_UNKNOWN.fullmatch(cell))


@lru_cache(maxsize=4096)
def read_score(cell: str, scale: Scale) -> Score:
    if is_unknown(cell):
        return UNKNOWN
    if _BLANK.fullmatch(cell):
        return None
    shown, ends = words.quoted(cell), f"{scale.min} to {scale.max}"
    score = figure_in(cell, scale.max)
    if score is None:
        raise Problem(f"{shown} is not a score.", f"Write a number from {ends}, or ? for unknown.")
    if not scale.holds(score):
        way_out = "Correct it, or change the scale on the Rubric screen."
        raise Problem(f"{shown} is outside the scale, {ends}.", way_out)
    if not scale.allows(score):
        cause = f"{shown} is between the scale's steps of {words.short(scale.step, 3)}."
        raise Problem(cause, "Correct it, or allow decimal scores on the Rubric screen.")
    return score


def figure_in(cell: str, top: int) -> Fraction | None:
    """Find the one number in a cell that is written as scores are."""
    if len(cell) > 500:
        return None
    digits = cell.removeprefix("'")
    if out_of := _OUT_OF.fullmatch(digits):
        digits = out_of[1] if int(out_of[2]) == top else ""
    elif labelled := next(filter(None, (form.fullmatch(digits) for form in _LABELLED)), None):
        digits = labelled[1]
    try:
        return read_number(digits.removesuffix("%") if top == 100 else digits)
    except Problem:
        return None


def written_date(cell: str) -> dict[str, date]:
    """Return the days that a cell can mean, by what comes first in it: "day" or "month"."""
    text = _TIME.sub("", cell[:60]).casefold()
    figures = re.findall(r"\d+", text)
    months = [_MONTHS.index(w[:3]) + 1 for w in re.findall(r"[a-z]+", text) if w[:3] in _MONTHS]
    if len(figures) == 1 and len(figures[0]) == 8:
        figures = [figures[0][:4], figures[0][4:6], figures[0][6:]]
    parts = [int(figure) for figure in figures]
    candidates = {}
    if len(parts) == 2 and len(months) == 1:
        year, day = parts if len(figures[0]) == 4 else parts[::-1]
        candidates = dict.fromkeys(["day", "month"], (year, months[0], day))
    elif len(parts) == 3 and len(figures[0]) == 4:
        candidates = dict.fromkeys(["day", "month"], (parts[0], parts[1], parts[2]))
    elif len(parts) == 3:
        candidates = {
            "day": (parts[2], parts[1], parts[0]),
            "month": (parts[2], parts[0], parts[1]),
        }
    readings = {}
    for order, (year, month, day) in candidates.items():
        century = 0 if year >= 100 else 2000 if year < 70 else 1900
        with suppress(ValueError, OverflowError):
            readings[order] = date(century + year, month, day)
    if not readings:
        raise Problem(f"{words.quoted(cell)} is not a date.", "Write it as 2026-03-31.")
    return readings
