"""Recording outcomes, pooling rounds and sharing what was found."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grant_evaluator.core.look_back.outcomes import outcome_of
from grant_evaluator.core.round import SETTINGS, Round
from grant_evaluator.files.drafts import Draft
from grant_evaluator.ui.look_back.outcomes import outcome_id
from tests.fakes import Tab
from tests.made_up import changed, worked_round

PAGES = [
    ("look-back",),
    ("look-back", "outcomes"),
    ("look-back", "share"),
    ("forecasts",),
    ("forecasts", "guesses"),
    ("forecasts", "actuals"),
    ("score", "A"),
]


def with_outcomes(values=(1, 7, 4, 5, 6, 2, 8)):
    pairs = zip("ABCDEFG", values, strict=False)
    return changed(worked_round(), {i: {"outcome": {"value": value}} for i, value in pairs})


def test_the_header_gains_look_back_with_the_first_outcome():
    tab = Tab.holding(worked_round())
    assert "Look back" not in tab.text("compare")
    tab.do("look_back.outcomes.set_value", "A", "0")
    assert "Look back" in tab.text("compare")


@pytest.mark.parametrize(
    ("typed", "value"),
    [("1,250", 1250), ("2,5", 2.5), ("-3", -3), ("4/5", 4), ("£12k", 12000), ("80%", 80)],
)
def test_an_outcome_is_read_as_people_type_it(typed, value):
    tab = Tab.holding(worked_round())
    tab.do("look_back.outcomes.set_value", "A", typed)
    assert outcome_of(tab.round.proposal("A")).value == value


def test_what_cannot_be_read_is_refused_with_a_way_out():
    tab = Tab.holding(with_outcomes())
    assert "An outcome is a number." in tab.refusal("look_back.outcomes.set_value", "A", "good")
    assert "day or the month" in tab.refusal("look_back.outcomes.set_date", "A", "01/02/2026")
    assert outcome_of(tab.round.proposal("A")) == (1, "", "")


def test_a_note_typed_before_its_outcome_is_saved_with_it():
    tab = Tab.holding(worked_round())
    for part, text in [("note", "Closed early"), ("date", "3 March 2026"), ("value", "2")]:
        tab.app.type(outcome_id("A", part), Draft(text, (f"look_back.outcomes.set_{part}", "A")))
        tab.app.finish_typing()
    assert outcome_of(Tab(tab.storage).round.proposal("A")) == (2, "2026-03-03", "Closed early")


def test_the_aibs_overall_score_picked_as_the_outcome_gives_the_published_correlation(
    tab, public_data
):
    for name in ("aibs_rubric.json", "aibs_reviews.csv"):
        tab.bring((public_data / name).read_bytes(), name)
    assert "Use as the outcome" not in tab.text("look-back")
    tab.app.view.opened["from-a-column"] = True
    assert '<option value="lower" selected>' in tab.html("look-back")
    tab.do("look_back.outcomes.take_column", {"heading": "Score", "better": "lower"})
    text = tab.text("look-back")
    for figure in ("low end 0.84 72", "high end 0.70 72", "is known 0.86 72", "Impact 0.91 21"):
        assert figure in text


def test_findings_are_plain_about_small_samples_and_link_each_surprise():
    tab = Tab.holding(with_outcomes())
    weights = tab.round.rubric.shares
    assert "too few outcomes to trust" in tab.text("look-back")
    assert "mostly for funded grants" in tab.text()
    assert all(f'href="#/score/{i}"' in tab.html() for i in "AG")
    assert tab.round.rubric.shares == weights


def test_a_pooled_round_adds_its_pairs_and_its_surprises_open_there():
    tab = Tab.holding(Round("earlier").with_logs(with_outcomes().logs))
    tab.app.add_round(with_outcomes(), "me")
    tab.do("look_back.findings.pool", "earlier", "on")
    assert "Across 14 proposals" in tab.text("look-back")
    assert b"2 rounds are pooled" in tab.download("look_back.findings.download_report").data
    tab.do("look_back.findings.open_review", "earlier", "G")
    assert (tab.round.id, tab.view.route) == ("earlier", ("score", "G"))


def test_the_public_reports_file_name_names_nobody():
    tab = Tab.holding(changed(with_outcomes(), {SETTINGS: {"name": "Hush Trust"}}))
    tab.do("look_back.findings.make_public", "on")
    assert "Hush" not in repr(tab.download("look_back.findings.download_report"))


def test_a_backup_comes_back_whole(tab):
    source = Tab.holding(with_outcomes())
    source.do("look_back.outcomes.set_note", "A", "Łódź 教育")
    source.do("look_back.forecasts.turn_on")
    source.do("look_back.forecasts.set_ask_year", "A", "2025")
    for funder in ("", "A/B ~ Fund"):
        source.do("look_back.forecasts.set_guess", "A", funder, "2026", "1,234.56")
    source.do("look_back.actuals.add", "A", {"amount": "0", "year": "2026", "source": ""})
    record = json.loads(source.backup())
    tab.bring(source.backup())
    assert json.loads(tab.backup()) == record
    without_history = Tab()
    without_history.bring(json.dumps({k: v for k, v in record.items() if k != "history"}).encode())
    assert json.loads(without_history.backup())["forecasters"] == record["forecasters"]


@pytest.mark.parametrize("route", PAGES)
def test_every_page_draws_in_an_empty_round(tab, route):
    tab.html(*route)
    tab.do("look_back.forecasts.turn_on")
    tab.html(*route)


MONEY = st.sampled_from([0, 0.01, 1000, 999_999_999_999.99])
YEAR = st.one_of(st.none(), st.integers(0, 10_000), st.just(2026.0))


@given(st.lists(st.floats(-1e15, 1e15), max_size=7), MONEY, MONEY, YEAR, YEAR, st.integers())
def test_no_value_that_a_record_allows_breaks_a_page(values, guess, actual, first, last, year):
    frozen = [{"forecaster": "", "funder": "", "year": y, "amount": guess} for y in (year, 2026)]
    fields = {"frozen_guesses": frozen, "actuals/2026/": actual, "ask_year": first}
    settings = {"look_back/forecasts": True, "look_back/end_year": last}
    changes = {"A": fields, "B": {"ask_year": first, "guesses/me//2999": guess}, SETTINGS: settings}
    tab = Tab.holding(changed(with_outcomes(values), changes))
    for route in PAGES:
        tab.html(*route)
    tab.do("look_back.actuals.open_form", "A")
