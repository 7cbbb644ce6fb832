"""Reading outcomes as figures: typed, in a sheet's column, or in the text of applications."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import islice

from grant_evaluator.core import words
from grant_evaluator.core.exact import mean
from grant_evaluator.core.look_back.outcomes import BETTER, HIGHER, LOWER, checked_outcome
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.round import Round
from grant_evaluator.files.plan import Choices
from grant_evaluator.files.sheets import columns
from grant_evaluator.files.sheets.cells import figure_in, is_missing
from grant_evaluator.files.sheets.grid import Sheet
from grant_evaluator.files.sheets.table import NO_HEADER, Line, Table, heading_key

_SAMPLE = 30
_LONGEST = 80
# "4/5", "4 - Good" and "Good (4)", but not "£4k" or "4 million".
_RATING = re.compile(r"[\d.,]+\s*(?:/|of|out of)\s*(\d{1,4})|\d+\s*[-–—:=(]\s*[^\W\d].*|\D+\(\d+\)")
_NOT_YET = re.compile(
    r"too (early|soon)( to (say|tell))?|pending|ongoing|in progress|not yet( \w+)?|awaiting \w+",
    re.IGNORECASE,
)
_SAYS_WHICH = re.compile(
    r"\b(?:(low|small|fewer|less)|high|large|more)(?:er)?(?: is)? (?:better|best)\b"
)


def outcome_column(table: Table, column: int, choices: Choices) -> columns.Column[Fraction]:
    lines = [
        Line(number, [*cells[:column], _bare(cells[column]), *cells[column + 1 :]])
        for number, cells in table.lines
    ]
    found = columns.numbers(replace(table, lines=lines), column, choices)
    if waiting := [cell for cell in table.column(column) if _NOT_YET.fullmatch(cell)]:
        said = f"No outcome yet: {words.count(len(waiting), 'row')}, such as “{waiting[0]}”."
        return replace(found, notices=[said])
    return found


def read_outcome(text: str) -> Fraction:
    (value,) = _figures([text.strip()])
    if value is None:
        raise Problem("An outcome is a number.", "Write a rating such as 4, or any figure.")
    return checked_outcome(value)


def holds_figures(cells: Iterable[str]) -> bool:
    sample = [*islice((c for c in cells if not (is_missing(c) or _NOT_YET.fullmatch(c))), _SAMPLE)]
    return sum(value is not None for value in _figures(sample)) * 2 > len(sample)


@lru_cache(maxsize=1)
def numeric_headings(round_: Round) -> list[str]:
    """Name the columns of application text that could serve as the outcome."""
    samples: dict[str, list[str]] = {}
    for proposal in round_.proposals:
        for heading, text in proposal.application:
            if len(sample := samples.setdefault(heading, [])) < _SAMPLE:
                sample += _entries(text)
    return [heading for heading, sample in samples.items() if holds_figures(sample)]


def application_outcomes(round_: Round, heading: str) -> dict[str, Fraction]:
    """Return a column's figure by proposal id: the mean, where each reviewer gave one."""
    entries = [
        (proposal.id, entry)
        for proposal in round_.proposals
        for entry in _entries(dict(proposal.application).get(heading, ""))
    ]
    found: dict[str, list[Fraction]] = {}
    for (proposal_id, _), value in zip(entries, _figures([e for _, e in entries]), strict=True):
        if value is not None:
            found.setdefault(proposal_id, []).append(value)
    return {proposal_id: mean(values) for proposal_id, values in found.items()}


def stated_direction(text: str) -> str | None:
    said = _SAYS_WHICH.search(heading_key(text))
    return said and (LOWER if said[1] else HIGHER)


def likely_direction(round_: Round, heading: str) -> str:
    """Guess which way a column runs. An overall score most likely runs as the rubric does."""
    as_the_rubric = round_.rubric.scale.lower_is_better and "score" in heading_key(heading).split()
    settled: str = round_.log.values.get(BETTER, LOWER if as_the_rubric else HIGHER)
    return stated_direction(heading) or settled


def _entries(text: str) -> list[str]:
    """A column that differs by reviewer has a line for each: "Reviewer A: 2.5"."""
    return [line.rpartition(": ")[2].strip() for line in text.splitlines() if line.strip()]


def _figures(cells: Sequence[str]) -> Sequence[Fraction | None]:
    lines = [Line(n, [cell if len(cell) < _LONGEST else ""]) for n, cell in enumerate(cells)]
    table = Table(Sheet("", {}, delimiter=","), NO_HEADER, [""], lines, [], [])
    return outcome_column(table, 0, {}).values


def _bare(cell: str) -> str:
    """Take the figure out of a rating with a label. "Too early" is as good as blank."""
    if _NOT_YET.fullmatch(cell):
        return ""
    rating = _RATING.fullmatch(cell) if len(cell) < _LONGEST else None
    figure = figure_in(cell, int(rating[1] or 0)) if rating else None
    return cell if figure is None else str(float(figure))
