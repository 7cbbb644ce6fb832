"""The board pack."""

import re

import pytest
from hypothesis import given

from grant_evaluator.core.standing import standing
from grant_evaluator.files.decide.chart import chart
from grant_evaluator.files.memo import memo
from grant_evaluator.files.pack import pack
from tests.core.decide.small_rounds import small_rounds
from tests.core.panel.panels import reviewed
from tests.core.test_line import decided
from tests.fakes import NOW, Tab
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
    assert "1 proposal is funded" in pack(round_, NOW)
    assert "1 proposal is funded" not in text
    assert "the award does not count" in text


def partly_decided():
    round_ = decided(worked_round(200_000), "A", "fund", award=40_000)
    round_ = decided(decided(round_, "G", "decline"), "C", "defer")
    return changed(round_, {"E": {"exclusion": {"kind": "ineligible"}}})


def page_of(text, title):
    return text.split(f"\n## {title}\n")[1].split("\n## ")[0]


def test_it_leads_with_the_awards_and_draws_the_line_only_for_those_still_in_it():
    text = pack(partly_decided(), NOW)
    assert (
        "## Summary\n\n- 1 proposal is funded, with $40,000 awarded. That leaves $160,000" in text
    )
    assert "| Total |  |  | $40,000 |" in text
    assert "4 proposals are still in line for the $160,000 left" in text
    assert sorted(re.findall(r"┃.*?\| ([A-G]) \|", text)) == list("BCDF")
    assert Tab.holding(partly_decided()).html("pack").count("with-line") == 4


def test_once_everything_is_decided_it_does_not_speak_of_the_line():
    round_ = decided(worked_round(200_000), "A", "fund", award=40_000)
    for title in "BCDEFG":
        round_ = decided(round_, title, "decline")
    assert not re.search(r"\bline\b", pack(round_, NOW).replace("| Budget line |", ""))


@pytest.mark.parametrize(("whose", "titles"), [("all", "ABCDEFG"), ("live", "ABCDF"), ("none", "")])
def test_the_choice_of_pages_holds_on_screen_and_in_the_download(whose, titles):
    tab = Tab.holding(partly_decided())
    tab.html("pack")
    tab.do("decide.packing.choose", whose)
    text = tab.download("decide.packing.download").data.decode()
    assert sorted(re.findall(r"^## (.)$", text, re.MULTILINE)) == list(titles)
    assert sorted(re.findall(r'id="page-(.)"', tab.html("pack"))) == list(titles)


def test_questions_are_given_once_and_only_for_proposals_that_wait():
    round_ = partly_decided()
    text, question = pack(round_, NOW), round_.result(round_.proposal("C")).unknowns[0]
    assert text.count(question.question_to_ask) == 1
    assert [title for title in "CEG" if "To ask about" in page_of(text, title)] == ["C"]


def test_a_page_has_each_reviewers_score_and_note_and_no_stock_text():
    notes = {"reviews/rev-a/notes/merit": "Thin", "reviews/rev-b/notes/merit": "One\nTwo"}
    text = pack(changed(reviewed({"P": "04?", "Q": "11"}), {"P": notes}), NOW)
    for said in ("| Merit | 0 | 4 | ? | 2 (split) |", "Reviewer A:** “Thin”", "> One  \n> Two"):
        assert said in page_of(text, "P")
    assert text.count("unless the panel agreed one") == 1


def test_many_reviewers_share_one_column():
    assert "| Reviewers, in the order below | Score |" in pack(large_round(1, 6), NOW)


def test_an_interest_recorded_or_lifted_after_a_decision_is_a_correction():
    def corrections(round_):
        text = memo(round_, round_.proposal("P"), NOW)
        return page_of(text, "Corrections after the decision").strip().splitlines()

    interest = "reviews/rev-a/conflict_of_interest"
    round_ = changed(reviewed({"P": "234"}), {"P": {"reviews/rev-c/conflict_of_interest": ""}})
    round_ = decided(round_, "P", "decline")
    for reason in ("Chairs it", "Chaired it", None, ""):
        round_ = changed(round_, {"P": {interest: reason}})
    round_ = changed(round_, {"P": {"exclusion": {"kind": "interest", "reason": "Our tenant"}}})
    recorded, lifted, again, funders = corrections(round_)
    assert re.search("of Reviewer A:.* recorded, .*Reason: Chairs it", recorded)
    assert "lifted" in lifted
    assert "no longer count" in again
    assert re.search("the funder has an interest.*Our tenant", funders)
    hidden = corrections(changed(round_, {"": {"panel/hide_names": True}}))
    assert not re.search("Reviewer A|Chair", "".join(hidden))
