"""Scoring forecasts by FundingBench's method."""

import math
import statistics

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import spearmanr

from grant_evaluator.core.look_back import forecast_wording
from grant_evaluator.core.look_back.forecasts import accuracy
from grant_evaluator.core.look_back.guesses import END_YEAR, actual_field, guess_field
from grant_evaluator.core.round import SETTINGS
from tests.made_up import changed, empty_round, with_proposal


def project(guesses, actuals, round_=None, **more):
    """Add a project with one forecaster's guesses by year, and actuals by year and source."""
    round_ = round_ or empty_round()
    fields = {guess_field("Model", "", year): amount for year, amount in guesses.items()}
    fields |= {actual_field(*key): amount for key, amount in actuals.items()}
    return with_proposal(round_, f"P{round_.next_position}", **fields, **more)


@pytest.mark.parametrize(
    ("guess", "actual", "points"),
    [
        (5_000, 5_000, "100.00"),
        (50_000, 5_000, "66.67"),
        (5_000, 50_000, "66.67"),
        (500_000, 5_000, "33.33"),
        (5_000_000, 5_000, "0.00"),
        (5_000, 500_000_000, "0.00"),
        (10_000, 0, "66.67"),
        (0, 10_000, "66.67"),
        (0, 999, "100.00"),
    ],
)
def test_each_tenfold_error_costs_a_third_of_the_points(guess, actual, points):
    (forecaster,) = accuracy(project({2026: guess}, {(2026, ""): actual})).forecasters
    assert forecast_wording.points_text(forecaster.score) == points


YEARS = {2024: 1_000, 2025: 2_000, 2027: 4_000}
RAISED = {(2023, ""): 90_000, (2024, "A"): 500, (2024, "B"): 700, (2026, ""): 50, (2027, ""): 9}


def totals(round_):
    return [(f.guessed / 100, f.actual / 100) for f in accuracy(round_).forecasts]


def test_both_totals_run_from_the_year_of_the_ask_to_the_end_year():
    assert totals(project(YEARS, RAISED)) == [(3_000, 1_250)]
    assert totals(project(YEARS, RAISED, ask_year=2025)) == [(2_000, 50)]
    assert totals(changed(project(YEARS, RAISED), {SETTINGS: {END_YEAR: 2027}})) == [(7_000, 1_259)]


def test_a_project_with_no_actual_amount_is_left_out_and_is_not_zero():
    found = accuracy(project({2026: 10**6}, {}, project({2026: 5_000}, {(2026, ""): 5_000})))
    (forecaster,) = found.forecasters
    assert (forecaster.score, len(forecaster.forecasts), found.waiting) == (100, 1, 1)


def test_an_excluded_project_takes_no_part():
    assert not totals(project({2026: 1}, {(2026, ""): 1}, exclusion={"kind": "ineligible"}))


AMOUNTS = st.sampled_from([0, 500, 1_000, 20_000, 20_000.5, 3 * 10**6, 10**10])


@given(st.lists(st.tuples(AMOUNTS, AMOUNTS), min_size=1, max_size=12))
def test_score_median_error_and_correlation_follow_the_method(pairs):
    round_ = empty_round()
    for guess, actual in pairs:
        round_ = project({2026: guess}, {(2026, ""): actual}, round_)
    errors = [abs(math.log10(max(g, 1000) / max(a, 1000))) for g, a in pairs]
    (forecaster,) = accuracy(round_).forecasters
    (as_funder,) = forecaster.funders
    assert forecaster.score == pytest.approx(
        statistics.mean(100 * max(0, 1 - e / 3) for e in errors)
    )
    assert as_funder.median_error == pytest.approx(statistics.median(errors))
    if as_funder.correlation.value is not None:
        expected = spearmanr(*zip(*pairs, strict=True)).statistic
        assert as_funder.correlation.value == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize(
    ("times", "text"),
    [
        (1, "exact"),
        (1.01, "almost exact"),
        (1.5, "about 1.5× off"),
        (3, "about 3× off"),
        (3.16, "about 3× off"),
        (10, "about 10× off"),
        (1234, "about 1,200× off"),
    ],
)
def test_a_log_error_is_said_as_a_multiple(times, text):
    assert forecast_wording.times_off(math.log10(times)) == text
