"""Importing guesses and actual amounts."""

import pytest

from grant_evaluator.core.look_back.guesses import actuals_of, forecasts_are_on, guesses_of
from grant_evaluator.core.round import SETTINGS
from grant_evaluator.files.look_back.figures import figures
from grant_evaluator.files.look_back.templates import actuals_template, forecast_template
from grant_evaluator.files.sheets.writing import Heading, Page, workbook_bytes
from tests.files.look_back.sheets import (
    FORECAST_HEADER,
    full_grid,
    imported,
    planned,
    refusal,
    sheet,
)
from tests.made_up import changed, empty_round, with_proposal, worked_round


def forecasts(*rows):
    return sheet(FORECAST_HEADER, *rows)


def scored(round_):
    return {f["name"]: (f["score"], f["count"]) for f in figures(round_)["forecasters"]}


def test_a_full_grid_imports_into_an_empty_round_and_scores():
    plan = planned(full_grid())
    assert scored(plan.after) == {"Model B": (100, 80), "Model A": (pytest.approx(50), 80)}
    funders = figures(plan.after)["forecasters"][1]["funders"]
    assert {f["name"]: (f["median_error"], f["correlation"], f["n"]) for f in funders} == {
        "North Fund": (0, 1, 20),
        "South Fund": (1, 1, 20),
        "East Fund": (2, 1, 20),
        "West Fund": (3, 1, 20),
    }
    assert len(plan.after.proposals) == 20
    assert any(notice.startswith("Added as proposals") for notice in plan.notices)
    assert forecasts_are_on(plan.after)


def test_a_second_import_adds_nothing():
    once = imported(full_grid())
    assert imported(full_grid(), once) is once


def test_a_workbook_reads_as_its_csv_does():
    header, *rows = (line.split(",") for line in full_grid().decode().split("\n"))
    page = Page("Grid", [*map(Heading, header)], [[*row[:3], *map(int, row[3:])] for row in rows])
    assert scored(imported(workbook_bytes([page]), name="grid.xlsx")) == scored(
        imported(full_grid())
    )


def test_an_actual_counts_once_whether_repeated_or_given_on_one_row():
    round_ = imported(forecasts("P,A,X,2026,5000,5000", "P,B,Y,2026,5000,5000", "P,C,X,2026,5000,"))
    assert scored(round_) == dict.fromkeys("ABC", (100, 1))


def test_zero_is_an_amount_and_a_blank_is_not():
    round_ = imported(forecasts("P,A,,2026,0,0", "Q,A,,2026,900000,", "R,A,,2026,900000,n/a"))
    assert scored(round_) == {"A": (100, 1)}


def test_sources_in_one_year_add_up():
    round_ = imported(forecasts("P,A,,2026,5000,"))
    actuals = sheet("Project,Year,Source,Actual", "P,2026,Council,2500", "P,2026,Lottery,2500")
    assert scored(imported(actuals, round_)) == {"A": (100, 1)}


def test_actuals_that_differ_by_funder_are_added_up_only_when_the_user_says_so():
    data = forecasts("P,A,X,2026,5000,2000", "P,A,Y,2026,5000,3000")
    assert "Rows 2 and 3 give different actual amounts" in refusal(data)
    assert scored(imported(data, choices={"actuals": "add_up"})) == {"A": (100, 2)}


def test_a_later_guess_never_changes_a_frozen_score():
    round_ = imported(forecasts("P,A,,2026,50000,5000"))
    plan = planned(forecasts("P,A,,2026,5000,5000", "P,A,,2025,1,", "P,B,,2026,5000,5000"), round_)
    assert scored(plan.after) == scored(round_) | {"B": (None, 0)}
    assert "Made or changed after the freeze, and not scored: 3 guesses." in plan.notices


def test_a_corrected_actual_changes_the_score():
    round_ = imported(forecasts("P,A,,2026,50000,5000"))
    assert scored(imported(sheet("Project,Year,Actual", "P,2026,50000"), round_)) == {"A": (100, 1)}


def test_names_match_in_any_case_and_a_reviewers_name_is_that_reviewer():
    round_ = changed(worked_round(), {SETTINGS: {"reviewers/r1": "Reviewer A"}})
    after = imported(
        forecasts("a,reviewer a,Fund/1,2025,1,", "A,REVIEWER A,fund/1,2026,2,"), round_
    )
    assert guesses_of(after.proposal("A")) == [
        ("r1", "Fund/1", 2025, 100),
        ("r1", "Fund/1", 2026, 200),
    ]


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (forecasts("A,M,,soon,1,1"), "row 2, column D (Year): “soon” is not a year."),
        (forecasts("A,M,,2024-2026,1,1"), "is not a year"),
        (forecasts("A,M,,,1,1"), "The row has no year."),
        (forecasts("A,,,2026,1,1"), "The guess has no forecaster."),
        (forecasts(",M,,2026,1,1"), "The row names no proposal."),
        (forecasts("A,M,,2026,-5,1"), "cannot be negative"),
        (forecasts("A,M,,2026,lots,1"), "“lots” is not an amount."),
        (forecasts("A,M,,2026,€5,1"), "The amount is in EUR, and the project is in USD."),
        (forecasts("A,M,,2026,1,", "A,M,,2026,2,"), "Row 2 gives another figure"),
        (forecasts("A,M,,2026,1,1", "A,N,,2026,1,2"), "Source column"),
        (forecasts("A,M,,2026,,"), "No row has a guess or an actual amount."),
        (sheet("Project,Forecaster,Guess", "A,M,1"), "There is no Year column."),
        (sheet("Forecaster,Year,Guess", "M,2026,1"), "There is no Project column."),
    ],
)
def test_a_fault_is_named_and_stops_the_import(data, said):
    assert said in refusal(data, worked_round())


def test_an_application_that_mentions_a_year_and_a_sum_raised_is_still_an_application():
    round_ = imported(sheet("Title,Amount requested,Year,Raised", "P,5000,2025,300"))
    assert (round_.proposals[0].ask, forecasts_are_on(round_)) == (500_000, False)


def test_the_templates_come_back_filled_in_even_with_namesakes():
    round_ = with_proposal(with_proposal(empty_round(), "=Same one"), "=Same one")
    round_ = with_proposal(round_, "=Łódź, 教育")
    guesses = forecast_template(round_, 2026).replace(b",,,2026,,", b",M,,2026,7000,")
    round_ = imported(guesses, round_)
    round_ = imported(actuals_template(round_, 2026).replace(b"2026,,", b"2026,,7000"), round_)
    assert [len(actuals_of(proposal)) for proposal in round_.proposals] == [1, 1, 1]
    assert scored(round_) == {"M": (100, 3)}
    assert b"7000" not in forecast_template(round_, 2026)


def test_a_row_with_no_project_continues_the_one_above():
    data = forecasts("Wells,A,North,2025,1000,5000", ",,,2026,9000,5000", ",B,,2026,100000,5000")
    round_ = imported(data)
    assert scored(round_) == {"A": (100, 1), "B": (pytest.approx(200 / 3), 1)}
    assert [guess.funder for guess in guesses_of(round_.proposals[0])] == ["North", "North", ""]


def test_guesses_that_are_all_past_the_usual_last_year_move_it():
    assert scored(imported(forecasts("Wells,A,,2028,5000,5000"))) == {"A": (100, 1)}
    mixed = forecasts("Wells,A,,2026,5000,5000", "Wells,A,,2028,1,90000")
    assert scored(imported(mixed)) == {"A": (100, 1)}


@pytest.mark.parametrize(
    "rows",
    [
        ("Title,Applicant,Year,Forecast", "River,Trust,2026,"),
        ("Title,Year,Forecast,Actual,Theme", "River,2026,n/a,,Food"),
        ("Title,Amount,Model,Year,Forecast", "River,500,Outreach,2026,"),
    ],
)
def test_applications_with_an_empty_forecast_column_are_still_applications(rows):
    round_ = imported(sheet(*rows))
    assert ([p.title for p in round_.proposals], forecasts_are_on(round_)) == (["River"], False)


@pytest.mark.parametrize("template", [forecast_template, actuals_template])
def test_a_template_that_comes_back_empty_says_so(template):
    assert "No row has a guess" in refusal(template(worked_round(), 2026), worked_round())
