"""The line and the weights on the Compare screen."""

import re

import pytest

from grant_evaluator.core.round import SETTINGS
from tests.fakes import Tab
from tests.made_up import changed, large_round, with_proposal, worked_round


def order(tab):
    return "".join(re.findall(r'<tr id="row-(\w+)"', tab.html("compare")))


def running(tab):
    return re.findall(r'<td class="num running">\$?([^<]*)</td>', tab.html("compare"))


@pytest.fixture
def tab():
    return Tab.holding(worked_round(200_000))


def test_with_no_budget_there_is_no_line_and_nothing_to_decide(tab):
    tab.do("decide.budget.set_budget", "")
    assert not re.search("the line|Running|Decide\\b|provisional", tab.text("compare"))


def test_the_running_total_follows_the_order_on_screen(tab):
    assert running(tab)[:5] == ["48,000", "108,000", "150,000", "185,000", "240,000"]
    tab.do("comparing.sort", "known")
    assert (order(tab), running(tab)[2:4]) == ("ABCEDFG", ["143,000", "198,000"])
    assert "stops at “D”, which asks for $42,000 when $2,000 is left" in tab.text()
    tab.do("comparing.sort", "ask")
    assert (order(tab), running(tab)[:2]) == ("FCDAEBG", ["30,000", "65,000"])


def test_a_search_hides_rows_and_changes_no_figure(tab):
    tab.do("view.search", "e")
    assert (order(tab), running(tab)) == ("E", ["240,000"])
    assert "Depends: 3 $132,000" in tab.text()


@pytest.mark.parametrize("text", ["lots", "-5", "€200,000"])
def test_a_budget_that_cannot_be_used_is_refused_and_the_old_one_stays(tab, text):
    assert tab.refusal("decide.budget.set_budget", text)
    assert tab.round.budget == 200_000_00


def test_a_budget_sets_the_currency_of_a_round_with_no_amounts():
    tab = Tab()
    tab.add("A")
    tab.do("decide.budget.set_budget", "£1.5m")
    assert (tab.round.budget, tab.round.currency) == (1_500_000_00, "GBP")


def test_weights_show_their_effect_and_are_saved_only_when_kept(tab):
    before = tab.round
    tab.do("decide.trying.start")
    tab.do("decide.trying.try_weight", "evidence", "3")
    tab.do("decide.trying.try_weight", "counterfactual", "2")
    assert "2.08 – 3.08" in tab.text("compare")
    assert tab.round is before
    tab.do("decide.trying.keep")
    assert "2.08 – 3.08" in Tab(tab.storage).text("compare")
    tab.do("history.undo")
    assert "2.33 – 3.22" in tab.text()


def test_discarded_weights_leave_no_trace(tab):
    before = tab.html("compare")
    tab.do("decide.trying.start")
    tab.do("decide.trying.try_weight", "evidence", "8")
    assert "“F” from below the line to “depends”" in tab.text()
    tab.do("decide.trying.close")
    assert tab.html() == before


def test_weights_that_are_unreadable_or_all_zero_cannot_be_kept(tab):
    tab.do("decide.trying.start")
    tab.do("decide.trying.try_weight", "evidence", "-1")
    assert tab.refusal("decide.trying.keep").startswith("Evidence: ")
    for dimension_id in tab.round.rubric.by_id:
        tab.do("decide.trying.try_weight", dimension_id, "0")
    assert "Every weight would be 0" in tab.text("compare")
    assert tab.refusal("decide.trying.keep")


def test_a_long_table_shows_every_group_and_where_the_money_stops():
    tab = Tab.holding(changed(large_round(400), {SETTINGS: {"budget": 8_000_000}}))
    text = tab.text("compare")
    for said in ("Above the line whatever", "Below the line whatever", "runs out here"):
        assert said in text
    assert len(running(tab)) + sum(map(int, re.findall(r"(\d+) more, not shown", text))) == 400
    tab.do("view.show_more", "400")
    assert len(running(tab)) == 400


def test_a_large_round_checks_its_weights_only_when_asked():
    tab = Tab.holding(changed(large_round(200), {SETTINGS: {"budget": 4_000_000}}))
    assert "halved" not in tab.text("compare")
    tab.do("decide.trying.check")
    assert "It moves to" in tab.text()


def test_a_title_stays_text_in_its_row(tab):
    tab = Tab.holding(with_proposal(tab.round, "<u>5%(id)s</u>", "333333333", amount=1))
    assert "<u>" not in tab.html("compare")
    assert "<u>5%(id)s</u>" in tab.text()


def test_a_packet_offers_no_budget_weights_decisions_or_letters(tab):
    tab = Tab.holding(changed(tab.round, {SETTINGS: {"packet": {"reviewer": "me"}}}))
    for route in (["compare"], ["score", "C"], ["letters"], ["pack"], ["ask"]):
        assert not re.search(r'decide\.|#/letters|#/pack"|Budget', tab.html(*route))
