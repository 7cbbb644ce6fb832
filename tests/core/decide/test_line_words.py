"""What is said about the line."""

import pytest

from grant_evaluator.core.decide import line_words
from grant_evaluator.core.decide.groups import grouped, in_group_order, spending
from grant_evaluator.core.standing import standing
from tests.core.test_line import decided
from tests.made_up import changed, worked_round


def stop(round_):
    now = standing(round_)
    rows = in_group_order(grouped(round_, now.rows))
    return line_words.where_it_stops(round_, now, spending(now, rows))


@pytest.mark.parametrize(
    ("proposal_id", "budget", "said"),
    [
        ("B", 200_000, "at most $48,000 goes to others first, so its $60,000 fits"),
        ("C", 200_000, "no more than $165,000. Unknowns and ties could put anything from $108,000"),
        ("F", 200_000, "others that ask for $185,000 come first, so its $30,000 does not fit"),
        ("A", 40_000, "$48,000 is, on its own, more than the budget of $40,000"),
    ],
)
def test_a_side_is_explained_with_the_sums_that_decide_it(proposal_id, budget, said):
    round_ = worked_round(budget)
    now = standing(round_)
    assert said in line_words.why_there(round_, now, now.by_id[proposal_id])


def test_one_large_ask_blocks_the_smaller_ones_below_it_and_is_named():
    assert "stops at “B”, which asks for $60,000 when $52,000 is left" in stop(
        worked_round(100_000)
    )


def test_a_budget_that_covers_every_ask_says_what_is_spare():
    assert stop(worked_round(350_000)) == "Every ask in the line fits, with $10,000 to spare."


def test_overspending_is_shown():
    round_ = decided(worked_round(40_000), "A", "fund", award=48_000)
    assert stop(round_) == "The awards overspend the budget by $8,000."


def test_the_line_is_provisional_while_anything_but_unknowns_is_outstanding():
    round_ = worked_round(200_000)
    assert not line_words.provisional(round_)
    elsewhere = changed(round_, {"A": {"summary": "One"}})
    changes = {
        "A": {"summary": "Two"},
        "B": {"reviews/r1/assigned": True},
        "C": {"amount": None},
        "D": {"currency": "EUR"},
    }
    round_ = changed(round_, changes).merged(elsewhere.logs)
    assert line_words.provisional(round_) == (
        "Ranks and the line are provisional: 1 assigned review is not finished, "
        "1 conflict is not settled, 1 amount is missing and 1 amount is not in USD."
    )
    assert line_words.left_out_sentences(round_) == [
        "Left out of the line, with no amount: C.",
        "Left out of the line, as not in USD: D.",
    ]


def test_a_missing_amount_troubles_nobody_who_has_no_budget():
    assert not line_words.provisional(changed(worked_round(), {"C": {"amount": None}}))
