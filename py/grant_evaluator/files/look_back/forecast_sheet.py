"""Planning the import of a sheet of guesses, actual amounts or both."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from grant_evaluator.core import words
from grant_evaluator.core.edits import Stamp, Value, Values
from grant_evaluator.core.look_back import forecast_wording
from grant_evaluator.core.look_back.forecasts import accuracy
from grant_evaluator.core.look_back.guesses import (
    ACTUALS,
    END_YEAR,
    FORECASTS,
    GUESSES,
    actuals_of,
    end_year,
    freezing,
    guesses_of,
    is_frozen,
)
from grant_evaluator.core.problem import Problem
from grant_evaluator.core.round import SETTINGS, Round
from grant_evaluator.files.look_back.forecast_rows import Rows, amounts_in
from grant_evaluator.files.look_back.headings import (
    FORECASTING,
    NAMING,
    Headed,
    filled_down,
    not_read,
)
from grant_evaluator.files.look_back.matching import matched, with_strangers
from grant_evaluator.files.overlay import overlay, with_values
from grant_evaluator.files.plan import Choices, Desk, Plan, Seat
from grant_evaluator.files.sheets.columns import Money
from grant_evaluator.files.sheets.grid import Book
from grant_evaluator.files.tables.findings import Findings
from grant_evaluator.files.tables.money import currency_to_adopt

_COLUMNS = "A forecast sheet has the columns Project, Forecaster, Funder, Year, Guess and Actual."


@dataclass(frozen=True)
class ForecastFile:
    name: str
    book: Book
    headed: Headed

    def plan(self, desk: Desk, choices: Choices) -> Plan:
        self._check(desk.round)
        headed, continued = filled_down(self.headed)
        stamp = desk.stamp(self.name)
        findings = Findings(
            choices, [*self._passed_over(), *continued], faults=[*headed.table.problems]
        )
        guesses, actuals = (amounts_in(headed, kind, findings) for kind in ("guess", "actual"))
        if not (guesses or actuals or findings.faults):
            way_out = "Fill in at least one amount."
            raise Problem("No row has a guess or an actual amount.", way_out, file=self.name)

        found = matched(headed, sorted({*guesses, *actuals}), desk.round, findings)
        round_, owners = with_strangers(desk.round, found, stamp)
        if found.strangers:
            findings.notices.append(
                f"Added as proposals, for matching none here: {found.strangers_text}."
            )
        settings = _settings(round_, [*guesses.values(), *actuals.values()], findings)
        round_ = with_values(round_, {SETTINGS: settings}, stamp)
        rows = Rows(headed, Seat(round_, desk.me), owners, findings)
        rows.read(guesses, actuals)
        after = _applied(round_, rows.fields, stamp, findings)
        after = _with_years_in_reach(after, stamp, findings)

        findings.notices.insert(0, _came_in(rows.fields))
        if guesses and "forecaster" not in headed.columns:
            findings.notices.append("With no Forecaster column, the guesses are taken as yours.")
        findings.notices.extend(_counted_twice(after, rows.fields))
        findings.notices.extend(forecast_wording.caveats(accuracy(after)))
        problems = [problem.within(file=self.name) for problem in findings.problems()]
        notices, questions = findings.notices, findings.questions
        return Plan(
            desk.round,
            after,
            desk.me,
            notices,
            questions,
            problems=problems,
            landing=("forecasts",),
        )

    def _check(self, round_: Round) -> None:
        if round_.packet_for:
            way_out = "Enter your guesses beside each proposal's result."
            raise Problem("A packet takes no forecast sheet.", way_out, file=self.name)
        if not self.headed.columns.keys() & NAMING:
            raise Problem("There is no Project column.", _COLUMNS, file=self.name)
        if "year" not in self.headed.columns:
            raise Problem("There is no Year column.", _COLUMNS, file=self.name)

    def _passed_over(self) -> list[str]:
        table = self.headed.table
        others = self.headed.others(*FORECASTING)
        notices = [*self.book.notices, *table.notices, *not_read(others)]
        if len(self.book.sheets) > 1:
            notices.append(f"Only the sheet “{table.sheet.name}” is read.")
        return notices


def _settings(round_: Round, amounts: Iterable[Money], findings: Findings) -> Values:
    settings: dict[str, Value] = {FORECASTS: True}
    currency = currency_to_adopt(round_, [money.currency for money in amounts if money.currency])
    if currency and not any(guesses_of(p) or actuals_of(p) for p in round_.proposals):
        findings.notices.append(f"This round's currency becomes {currency}, as in the file.")
        settings["currency"] = currency
    return settings


def _applied(
    round_: Round, fields: Mapping[str, Values], stamp: Stamp, findings: Findings
) -> Round:
    """Guesses that come with a project's first actual amount freeze with it; later ones don't."""
    after, questions = overlay(_frozen(round_, fields, stamp), fields, stamp, findings.choices)
    findings.questions.extend(questions)
    return _frozen(after, fields, stamp)


def _frozen(round_: Round, proposal_ids: Iterable[str], stamp: Stamp) -> Round:
    proposals = [round_.on_record[proposal_id] for proposal_id in proposal_ids]
    return with_values(round_, {p.id: freezing(p) for p in proposals if is_frozen(p)}, stamp)


def _with_years_in_reach(round_: Round, stamp: Stamp, findings: Findings) -> Round:
    """If every guess is past the usual last year, none could ever be scored."""
    years = {guess.year for proposal in round_.proposals for guess in guesses_of(proposal)}
    if END_YEAR in round_.log.values or not years or min(years) <= end_year(round_):
        return round_
    findings.notices.append(f"The last year counted becomes {max(years)}, the last one guessed.")
    return with_values(round_, {SETTINGS: {END_YEAR: max(years)}}, stamp)


def _came_in(fields: Mapping[str, Values]) -> str:
    def how_many(group: str) -> int:
        return sum(name.startswith(group) for values in fields.values() for name in values)

    return (
        f"The file has {words.count(how_many(GUESSES), 'guess', 'guesses')} and "
        f"{words.count(how_many(ACTUALS), 'actual amount')} "
        f"for {words.count(len(fields), 'project')}."
    )


def _counted_twice(round_: Round, proposal_ids: Iterable[str]) -> list[str]:
    doubtful = []
    for proposal in (round_.on_record[proposal_id] for proposal_id in proposal_ids):
        actuals = actuals_of(proposal)
        if {a.year for a in actuals if a.source} & {a.year for a in actuals if not a.source}:
            doubtful.append(words.quoted(proposal.title))
    said = "Amounts with and without a source in one year are added up. Check that none is a total"
    return [f"{said}: {words.listed(doubtful, most=4)}."] if doubtful else []
