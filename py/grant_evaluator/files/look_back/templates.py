"""Sheets to fill in, with a row ready for each proposal. None holds an actual amount."""

from collections.abc import Sequence

from grant_evaluator.core.look_back.guesses import years_to_guess
from grant_evaluator.core.look_back.outcomes import outcome_of
from grant_evaluator.core.round import Round
from grant_evaluator.files.look_back.matching import Directory
from grant_evaluator.files.sheets.writing import Content, Heading, Page, csv_bytes


def outcome_template(round_: Round) -> bytes:
    directory = Directory(round_)
    rows = [
        [
            p.identifier if (name := directory.name_for(p)) == p.title else name,
            p.title,
            *(outcome_of(p) or ("", "", "")),
        ]
        for p in round_.in_the_running
    ]
    return _sheet(["Identifier", "Title", "Outcome", "Date", "Note"], rows)


def forecast_template(round_: Round, this_year: int) -> bytes:
    rows = [[name, "", "", year, "", ""] for name, year in _project_years(round_, this_year)]
    return _sheet(["Project", "Forecaster", "Funder", "Year", "Guess", "Actual"], rows)


def actuals_template(round_: Round, this_year: int) -> bytes:
    rows = [[name, year, "", ""] for name, year in _project_years(round_, this_year)]
    return _sheet(["Project", "Year", "Source", "Actual"], rows)


def _project_years(round_: Round, this_year: int) -> list[tuple[str, Content]]:
    directory = Directory(round_)
    return [
        (directory.name_for(proposal), year)
        for proposal in round_.in_the_running
        for year in years_to_guess(round_, proposal, this_year)
    ]


def _sheet(headings: Sequence[str], rows: Sequence[Sequence[Content]]) -> bytes:
    return csv_bytes(Page("", [Heading(text) for text in headings], rows))
