"""What the rows of a forecast sheet say, as proposals' fields."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from grant_evaluator.core import words
from grant_evaluator.core.edits import Value
from grant_evaluator.core.exact import major
from grant_evaluator.core.look_back.guesses import (
    ASK_YEAR,
    YEARS,
    actual_field,
    actuals_of,
    guess_field,
    guesses_of,
)
from grant_evaluator.core.problem import Problem
from grant_evaluator.files.look_back.headings import Headed, Kind
from grant_evaluator.files.plan import Seat, ask
from grant_evaluator.files.sheets import columns
from grant_evaluator.files.sheets.columns import Money
from grant_evaluator.files.tables.findings import Findings
from grant_evaluator.files.tables.reviewers import known_names
from grant_evaluator.files.tables.typed_text import folded

ADD_UP = "add_up"

_LONGEST_NAME = 200


def read_year(text: str) -> int:
    """Read "2026", and also "FY2026", "2026/27" or a date."""
    found = re.findall(r"\d{4,}", re.sub(r"^(\d)[,.' \xa0\u202f](?=\d{3}\b)", r"\1", text[:60]))
    if len(found) != 1 or int(found[0]) not in YEARS:
        raise Problem(f"{words.quoted(text)} is not a year.", "Write one year, such as 2026.")
    return int(found[0])


def read_name(text: str) -> str:
    """Tidy the name of a forecaster, a funder or a source."""
    name = words.one_line(text)
    if len(name) > _LONGEST_NAME:
        raise Problem("The name is too long.", f"Use up to {_LONGEST_NAME} characters.")
    return name


def spelled_as(name: str, known: Iterable[str]) -> str:
    """Prefer the spelling in use, so that a capital letter does not make a second funder."""
    return next((other for other in known if folded(other) == folded(name)), name)


def amounts_in(headed: Headed, kind: Kind, findings: Findings) -> dict[int, Money]:
    """Return the amounts in a column, by line."""
    if kind not in headed.columns:
        return {}
    column = columns.amounts(headed.table, headed.columns[kind], findings.choices)
    return {n: money for n, money in enumerate(findings.values_of(column)) if money is not None}


@dataclass(frozen=True)
class Rows:
    """Reads a sheet's rows into fields, by proposal id."""

    headed: Headed
    seat: Seat
    # Proposal ids, by line.
    owners: Mapping[int, str]
    findings: Findings
    fields: dict[str, dict[str, Value]] = field(default_factory=dict)
    _first_lines: dict[tuple[str, str], int] = field(default_factory=dict)

    def read(self, guesses: Mapping[int, Money], actuals: Mapping[int, Money]) -> None:
        round_ = self.seat.round
        known = [guess for p in round_.proposals for guess in guesses_of(p)]
        models = {folded(who): who for who in {guess.forecaster for guess in known}}
        forecasters = self._names("forecaster", models | known_names(round_, in_own_export=False))
        funders = self._names("funder", {folded(f): f for f in {guess.funder for guess in known}})
        years, ask_years = self._years("year"), self._years("ask_year")
        dated = {line: year for line in self.owners if (year := years[line])}
        year_cells = self.headed.cells("year")
        for line in self.owners:
            if not year_cells[line]:
                self._fault(line, "year", "The row has no year.", "Write one, such as 2026.")
            if ask_years[line]:
                self._put(line, "ask_year", ASK_YEAR, ask_years[line])
        for line, money in guesses.items():
            who = forecasters[line] if "forecaster" in self.headed.columns else self.seat.me
            if line in dated and not who:
                self._fault(line, "forecaster", "The guess has no forecaster.", "Name who made it.")
            elif line in dated:
                self._put_money(line, "guess", guess_field(who, funders[line], dated[line]), money)
        raised = {line: money for line, money in actuals.items() if line in dated}
        sources = self._sources(raised, dated, funders)
        for line, money in raised.items():
            self._put_money(line, "actual", actual_field(dated[line], sources[line]), money)

    def _names(self, kind: Kind, known: dict[str, str]) -> list[str]:
        if kind not in self.headed.columns:
            return self.headed.cells(kind)
        column = columns.read_column(self.headed.table, self.headed.columns[kind], read_name)
        names = self.findings.values_of(column)
        return [known.setdefault(folded(name), name) if name else "" for name in names]

    def _years(self, kind: Kind) -> Sequence[int | None]:
        table = self.headed.table
        if kind not in self.headed.columns:
            return [None] * len(table.lines)
        column = columns.read_column(table, self.headed.columns[kind], read_year)
        return self.findings.values_of(column)

    def _sources(
        self, raised: Mapping[int, Money], years: Mapping[int, int], funders: Sequence[str]
    ) -> Sequence[str]:
        """An actual is all that a project raised, whichever funder's row repeats it."""
        known = {a.source for p in self.seat.round.proposals for a in actuals_of(p)}
        sources = self._names("source", {folded(source): source for source in known})
        if "source" in self.headed.columns:
            return sources
        # With no guess to stand in for, a funder can only be where the money came from.
        if "guess" not in self.headed.columns:
            return funders
        first: dict[tuple[str, int], int] = {}
        for line, money in raised.items():
            other = first.setdefault((self.owners[line], years[line]), line)
            if raised[other].hundredths != money.hundredths and funders[other] != funders[line]:
                return funders if self._adds_up(other, line) else sources
        return sources

    def _adds_up(self, line: int, other: int) -> bool:
        rows = " and ".join(str(self.headed.table.lines[n].number) for n in (line, other))
        prompt = (
            f"Rows {rows} give different actual amounts for one project and year. Is each what "
            "that row's funder gave, as a Source column would say?"
        )
        options = {
            ADD_UP: "Yes, add up the funders' amounts",
            "total": "No, each should be the project's total for the year",
        }
        question = ask(self.findings.choices, "actuals", prompt, options)
        return self.findings.answer(question) != "total"

    def _put_money(self, line: int, kind: Kind, name: str, money: Money) -> None:
        round_ = self.seat.round
        currency = round_.currency_of(round_.on_record[self.owners[line]])
        if money.currency in {None, currency}:
            self._put(line, kind, name, major(money.hundredths))
        else:
            cause = f"The amount is in {money.currency}, and the project is in {currency}."
            self._fault(line, kind, cause, f"Give it in {currency}.")

    def _put(self, line: int, kind: Kind, name: str, value: Value) -> None:
        """The same figure on several rows counts once."""
        owner = self.owners[line]
        first = self._first_lines.setdefault((owner, name), line)
        if self.fields.setdefault(owner, {}).setdefault(name, value) != value:
            row = self.headed.table.lines[first].number
            way_out = "Make the two agree"
            way_out += ", or tell them apart in a Source column." if kind == "actual" else "."
            self._fault(line, kind, f"Row {row} gives another figure for the same thing.", way_out)

    def _fault(self, line: int, kind: Kind, cause: str, way_out: str) -> None:
        self.findings.faults.append(Problem(cause, way_out, place=self.headed.place(line, kind)))
