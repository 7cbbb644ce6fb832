"""Guessing, entering actual amounts, and the freeze between them."""

import pytest

from grant_evaluator.core.look_back import forecast_wording
from grant_evaluator.core.look_back.forecasts import accuracy
from grant_evaluator.core.look_back.guesses import guesses_of
from grant_evaluator.core.round import SETTINGS
from grant_evaluator.files.panel.packet import packet_for
from grant_evaluator.files.record import record_json
from tests.fakes import Tab
from tests.made_up import AT, worked_round


@pytest.fixture
def tab():
    tab = Tab.holding(worked_round())
    tab.do("look_back.forecasts.turn_on")
    guess(tab, "A", "50k")
    return tab


def guess(tab, proposal_id, text):
    return tab.refusal("look_back.forecasts.set_guess", proposal_id, "", "2026", text)


def enter(tab, proposal_id, amount, source=""):
    form = {"amount": amount, "year": "2026", "source": source}
    return tab.refusal("look_back.actuals.add", proposal_id, form)


def score(tab):
    return forecast_wording.points_text(accuracy(tab.round).forecasters[0].score)


def test_forecasts_are_out_of_sight_until_turned_on_and_nothing_is_lost_by_turning_them_off(tab):
    assert "forecast" not in Tab.holding(worked_round()).text("score", "A").lower()
    assert "Your forecast" in tab.text("score", "A")
    tab.do("look_back.forecasts.turn_off")
    assert "Your forecast" not in tab.text("score", "A")
    assert guesses_of(tab.round.proposal("A"))


def test_the_first_actual_freezes_the_guesses_even_if_it_is_removed(tab):
    enter(tab, "A", "5,000")
    assert "froze" in guess(tab, "A", "5,000")
    tab.do("look_back.actuals.remove", "A", "2026", "")
    assert "froze" in guess(tab, "A", "5,000")
    enter(tab, "A", "5,000")
    assert score(tab) == "66.67"


def test_a_slip_can_be_taken_back(tab):
    enter(tab, "A", "5,000")
    tab.do("history.undo")
    assert guess(tab, "A", "6,000") is None
    enter(tab, "B", "5,000")
    tab.do("look_back.actuals.remove", "B", "2026", "")
    assert guess(tab, "B", "6,000") is None


def test_a_guess_from_another_tab_that_missed_the_freeze_is_not_scored(tab):
    other = Tab(tab.storage)
    enter(tab, "A", "5,000")
    guess(other, "A", "5,000")
    tab.hear()
    assert score(tab) == "66.67"


def test_sources_add_up_and_the_same_source_is_replaced(tab):
    for amount, source in [("1", "Council"), ("20,000", "council"), ("30,000", "Lottery")]:
        enter(tab, "A", amount, source)
    assert score(tab) == "100.00"


@pytest.mark.parametrize("route", [("score", "A"), ("forecasts", "guesses")])
def test_actual_amounts_are_hidden_while_forecasting(tab, route):
    enter(tab, "A", "7,391")
    assert "391" not in tab.text(*route)


def test_an_amount_must_be_given_and_in_the_projects_currency(tab):
    assert "0 for nothing" in enter(tab, "A", " ")
    assert "Give it in USD." in guess(tab, "A", "£5")


def test_each_funder_has_guesses_of_its_own(tab):
    tab.do("look_back.forecasts.add_funder", {"name": " North  Fund "})
    assert 'value="50,000"' not in tab.html("score", "A")
    tab.do("look_back.forecasts.set_guess", "A", "North Fund", "2026", "5,000")
    enter(tab, "A", "5,000")
    assert "You 83.33 2" in tab.text("forecasts")


def test_the_years_counted_start_where_the_screen_says_even_if_that_guess_is_left_empty(tab):
    tab.do("look_back.forecasts.set_end_year", "2027")
    tab.do("look_back.forecasts.set_guess", "B", "", "2027", "5,000")
    enter(tab, "B", "5,000")
    assert score(tab) == "100.00"


def test_a_packet_holds_no_actual_amount_and_brings_its_reviewers_guesses_home(tab):
    assigned = {"reviews/r1/assigned": True}
    tab.app.change({SETTINGS: {"reviewers/r1": "Reviewer A"}, "A": assigned, "B": assigned})
    enter(tab, "A", "739,173")
    tab.do("look_back.outcomes.set_value", "A", "739,173")
    packet = record_json(packet_for(tab.round, "r1", AT), AT)
    assert not any(secret in packet for secret in (b"739173", b"actuals", b"50000"))

    reviewer = Tab()
    reviewer.bring(packet)
    assert "Guess for 2026" in reviewer.text("score", "B")
    guess(reviewer, "B", "20,000")
    name, returned = reviewer.download("panel.sending.download_mine")
    tab.bring(returned, name)
    enter(tab, "B", "20,000")
    assert "Reviewer A 100.00 1" in tab.text("forecasts")
