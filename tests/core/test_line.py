"""The budget line, against the worked round and against every completion and tie order."""

import pytest
from hypothesis import given, settings

from grant_evaluator.core.decision import frozen
from grant_evaluator.core.standing import standing
from tests.core.decide.small_rounds import completions, small_rounds, tie_orders
from tests.made_up import WORKED, changed, worked_round


def sides(round_):
    return {row.proposal.id: row.side for row in standing(round_).rows}


def decided(round_, proposal_id, kind, **more):
    made_on = frozen(round_.result(round_.proposal(proposal_id)))
    return changed(round_, {proposal_id: {"decision": {"kind": kind, "made_on": made_on, **more}}})


def test_the_worked_round_has_its_line():
    assert sides(worked_round(200_000)) == {i: figures[5] for i, figures in WORKED.items()}


def test_with_no_budget_there_is_no_line():
    assert set(sides(worked_round()).values()) == {None}


@settings(max_examples=200)
@given(small_rounds())
def test_a_side_is_what_holds_over_every_completion_and_tie_order(round_):
    paid = {proposal.id: set() for proposal in round_.proposals}
    for merit in completions(round_):
        for order in tie_orders(merit):
            left, has_stopped = round_.budget, False
            for i in order:
                left -= round_.proposal(i).ask
                has_stopped = has_stopped or left < 0
                paid[i].add(not has_stopped)
    assert sides(round_) == {
        i: "depends" if len(seen) > 1 else "above" if True in seen else "below"
        for i, seen in paid.items()
    }


@pytest.mark.parametrize(("budget", "side"), [(108_000, "above"), (107_999.99, "below")])
def test_an_ask_fits_to_the_cent(budget, side):
    assert sides(worked_round(budget))["B"] == side


def test_an_award_comes_off_the_budget_and_its_proposal_keeps_its_rank():
    now = standing(decided(worked_round(200_000), "E", "fund", award=15_000))
    assert (now.left, now.by_id["E"].side, str(now.by_id["E"].rank)) == (185_000_00, None, "3–5")
    assert now.by_id["C"].side == now.by_id["D"].side == "above"


def test_a_declined_proposal_leaves_the_line_and_a_deferred_one_stays():
    round_ = worked_round(200_000)
    assert sides(decided(round_, "A", "decline"))["C"] == "above"
    assert sides(decided(round_, "A", "defer")) == sides(round_)


def test_different_currencies_are_never_added():
    round_ = changed(worked_round(200_000), {"A": {"currency": "EUR"}, "B": {"currency": "JPY"}})
    now = standing(decided(round_, "B", "fund", award=60_000))
    assert (now.left, now.by_id["A"].side, now.by_id["F"].side) == (200_000_00, None, "above")
