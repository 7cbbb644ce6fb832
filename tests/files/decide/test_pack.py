"""The board pack."""

import re

from hypothesis import given

from grant_evaluator.core.standing import standing
from grant_evaluator.files.decide.chart import chart
from grant_evaluator.files.pack import pack
from tests.core.decide.small_rounds import small_rounds
from tests.core.test_line import decided
from tests.fakes import NOW
from tests.made_up import changed, empty_round, large_round, with_proposal, worked_round


def test_it_runs_from_a_summary_to_a_page_for_each_proposal():
    assert re.findall(r"^## (.*)", pack(worked_round(200_000), NOW), re.MULTILINE) == [
        *("Summary", "Budget", "All ranges", "The proposals", "Flags", "Open questions"),
        *("Weights", "How to read this", *"ABDCEFG"),
    ]


def test_it_gives_the_worked_rounds_line_questions_and_weight_check():
    text = pack(worked_round(200_000), NOW)
    for said in (
        "| 2 | $108,000 |",
        "| 3 | $132,000 |",
        "| 3–5 | C | $35,000 | $185,000 | 2.33 – 3.22 | 3.00 (7 of 9) | Depends |",
        "stops at “E”, which asks for $55,000 when $15,000 is left unspent",
        "1. **C**, Counterfactual. A 4 puts it above the line.",
        "No proposal changes side of the line",
    ):
        assert said in text


@given(small_rounds())
def test_exactly_the_bars_that_pass_the_charts_line_are_above_it(round_):
    line, merit = chart(round_).line, round_.rubric.scale.merit
    for row in standing(round_).rows:
        passes = line is None or merit(row.result.at_worst) > merit(line)
        assert passes == (row.side == "above")


def test_it_shows_overspending_and_a_decision_that_the_figures_have_left_behind():
    round_ = decided(worked_round(40_000), "A", "fund", award=48_000)
    text = pack(changed(round_, {"": {"weights/voice": 0}}), NOW)
    assert "| Overspent by |  | $8,000 |" in text
    assert "**A**: since the decision, the weight of Voice of the people served went" in text


def test_it_sums_each_currency_by_itself():
    text = pack(changed(worked_round(200_000), {"G": {"currency": "EUR"}}), NOW)
    assert "asking for $270,000 and €70,000" in text
    assert "Left out of the line, as not in USD: G." in text


def test_an_empty_or_unscored_round_has_a_pack():
    assert "0 proposals are ranked" in pack(empty_round(), NOW)
    assert "9 questions are open" in pack(with_proposal(empty_round(), "A"), NOW)


def test_a_panels_pack_has_the_panel_and_every_proposal():
    round_ = large_round(12, 3)
    text = pack(round_, NOW)
    assert "\n## The panel\n" in text
    assert all(f"\n## {proposal.title}\n" in text for proposal in round_.proposals)


def test_an_award_to_a_withdrawn_proposal_is_not_counted_as_funded():
    round_ = decided(worked_round(200_000), "C", "fund", award=20_000)
    text = pack(changed(round_, {"C": {"exclusion": {"kind": "withdrawn"}}}), NOW)
    assert "1 funded" in pack(round_, NOW)
    assert "1 funded" not in text
    assert "the award does not count" in text
