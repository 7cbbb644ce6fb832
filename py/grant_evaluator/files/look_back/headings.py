"""What the columns of a sheet of outcomes or forecasts are, going by their headings."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from grant_evaluator.core import words
from grant_evaluator.files.sheets.table import Line, Table, heading_key
from grant_evaluator.files.tables import roles, vocabulary

Kind: TypeAlias = Literal[
    "key", "identifier", "title", "applicant", "reviewer",
    "outcome", "date", "note", "better",
    "forecaster", "funder", "year", "guess", "actual", "source", "ask_year",
]  # fmt: skip

_MONEY = "( amounts?| funding| raised| total)?( in)?( usd| gbp| eur)?"
_PATTERNS: dict[Kind, str] = {
    "outcome": "(final |actual |grant |project )?outcome( rating| score| value| measure)?",
    "date": "(outcome )?date|date of outcome|as (of|at)",
    "note": "(outcome )?(notes?|comments?|remarks?)",
    "better": "better|direction",
    "forecaster": "(forecaster|model|predictor)( ?name)?",
    "funder": "funder( ?name)?|standing in for",
    "year": "(calendar |financial |fiscal )?(year|yr)",
    "guess": f"(guess(ed|es)?|forecast|prediction|predicted){_MONEY}",
    "actual": f"(actuals?|real|(amount )?raised){_MONEY}",
    "source": "(funding |actual )?source",
    "ask_year": "ask year|year of (the )?ask",
    "key": heading_key(roles.OWN_HEADINGS[roles.KEY]),
}
_COMPILED = {kind: re.compile(pattern) for kind, pattern in _PATTERNS.items()}
_SHARED: dict[str, Kind] = {
    roles.IDENTIFIER: "identifier",
    roles.TITLE: "title",
    roles.APPLICANT: "applicant",
    roles.REVIEWER: "reviewer",
}
# "Outcome (1 to 5)" and "Outcome: jobs created" are both an outcome.
_ASIDE = re.compile(r"\s*[(\[:].*", re.DOTALL)

NAMING: tuple[Kind, ...] = ("key", "identifier", "title", "applicant")
FORECASTING: tuple[Kind, ...] = (
    "forecaster", "funder", "year", "guess", "actual", "source", "ask_year",
)  # fmt: skip


@dataclass(frozen=True)
class Headed:
    """A table, and which of its columns holds each kind of thing."""

    table: Table
    columns: Mapping[Kind, int]

    def cells(self, kind: Kind) -> list[str]:
        if kind not in self.columns:
            return [""] * len(self.table.lines)
        return self.table.column(self.columns[kind])

    def place(self, line: int, kind: Kind | None = None) -> str:
        return self.table.place(
            self.table.lines[line].number, self.columns.get(kind) if kind else None
        )

    @property
    def describes_proposals(self) -> bool:
        meanings = filter(None, map(vocabulary.meaning, self.table.headings))
        return any(role in {roles.AMOUNT, roles.SUMMARY} for role, _ in meanings)

    def others(self, *kinds: Kind) -> list[str]:
        """Name the columns that are none of these kinds, and do not name the proposal."""
        read = {self.columns.get(kind) for kind in (*NAMING, *kinds)}
        headings = enumerate(self.table.headings)
        return [heading for n, heading in headings if n not in read and any(self.table.column(n))]


def filled_down(headed: Headed) -> tuple[Headed, list[str]]:
    """A row with a year and no project goes on from the one above, as under a merged cell."""
    naming = [headed.columns[kind] for kind in NAMING if kind in headed.columns]
    whose = [n for kind, n in headed.columns.items() if kind in {"forecaster", "funder"}]
    lines, continued = [*headed.table.lines], 0
    for n, year in enumerate(headed.cells("year")):
        (number, cells), above = lines[n], lines[n - 1]
        if year and number == above.number + 1 and not any(cells[column] for column in naming):
            # A new forecaster need not stand in for the last one's funder.
            is_new = any(cells[c] for c in whose if c == headed.columns.get("forecaster"))
            carried = naming if is_new else naming + whose
            whole = [*cells]
            for column in carried:
                whole[column] = cells[column] or above.cells[column]
            lines[n] = Line(number, whole)
            continued += 1
    said = f"Taken to continue the project above: {words.count(continued, 'row')} with none named."
    return Headed(replace(headed.table, lines=lines), headed.columns), [said] if continued else []


def not_read(headings: Sequence[str]) -> list[str]:
    named = words.listed([words.quoted(heading, 40) for heading in headings])
    return [f"Not read: {named}."] if headings else []


def kinds_in(headings: Sequence[str]) -> dict[Kind, int]:
    """Find the surest column of each kind."""
    found = [(*meant, n) for n, heading in enumerate(headings) if (meant := _meaning(heading))]
    return {kind: n for _, kind, n in sorted(found, reverse=True)}


def _meaning(heading: str) -> tuple[int, Kind] | None:
    if not 0 < len(heading) < 200:
        return None
    key = heading_key(_ASIDE.sub("", heading))
    for kind, pattern in _COMPILED.items():
        if pattern.fullmatch(key):
            # "Outcome date" is surer than "Date", which may be the application's.
            return -key.startswith("outcome "), kind
    if (meant := vocabulary.meaning(heading)) and meant[0] in _SHARED:
        return meant[1], _SHARED[meant[0]]
    return (100, "title") if key == "grant" or vocabulary.NAME.fullmatch(key) else None
