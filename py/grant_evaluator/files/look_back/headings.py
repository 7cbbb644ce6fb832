"""What the columns of a sheet of outcomes or forecasts are, going by their headings."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from grant_evaluator.core import words
from grant_evaluator.files.sheets.table import Table, heading_key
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


def not_read(headings: Sequence[str]) -> list[str]:
    named = words.listed([f"“{words.clipped(heading, 40)}”" for heading in headings])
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
