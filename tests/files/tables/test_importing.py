"""Rows become proposals, and a corrected file updates them."""

import random

import pytest

from grant_evaluator.core.problem import Problem
from grant_evaluator.core.review import UNKNOWN
from grant_evaluator.core.round import SETTINGS
from grant_evaluator.files.reading import read
from grant_evaluator.files.record import record_json
from grant_evaluator.files.tables.exporting import table_csv
from tests.files.sheets.books import book_of, saved
from tests.files.sheets.test_reading import damaged
from tests.files.tables.bringing import brought, planned, said
from tests.made_up import AT, ME, changed, empty_round, scores, with_proposal

CLEAN = """ID,Title,Amount,Currency,Evidence,Durability
A-1,Café,12500.5,EUR,3,0
A-2,River,9000,EUR,?,
"""


def asks(round_):
    return [(p.title, p.ask, round_.currency_of(p)) for p in round_.proposals]


def test_zero_unknown_and_blank_stay_three_things():
    first, second = brought(CLEAN).proposals
    assert first.review(ME).scores == {"evidence": 3, "durability": 0}
    assert second.review(ME).scores == {"evidence": UNKNOWN}


def test_a_file_as_people_save_it_gives_the_same_round():
    untidy = (
        "Spring round;;;;\r\n\r\n id ;TITLE;amount;evidence;DURABILITY\r\n"
        "A-1;Café ;12 500,50 €;3 - Good;0\r\n;;;;\r\nA-2;River;9.000 €;n/a;\r\n"
        "Total;;21 500,50 €;;\r\n"
    )
    assert table_csv(brought(untidy.encode("cp1252"))) == table_csv(brought(CLEAN))


def test_a_corrected_file_updates_by_identifier_and_a_blank_overwrites_nothing():
    round_ = brought(CLEAN)
    plan = planned("ID,Title,Amount,Evidence\na-2,River bank,,4\nA-3,Choir,5,\nA-1,,100,\n", round_)
    assert asks(plan.after) == [
        ("Café", 100_00, "EUR"),
        ("River bank", 9000_00, "EUR"),
        ("Choir", 5_00, "EUR"),
    ]
    assert plan.after.proposals[0].review(ME).scores == {"evidence": 3, "durability": 0}
    assert [question.key for question in plan.questions] == ["replace"]


@pytest.mark.parametrize("text", [CLEAN, "Title,Amount,Town\nRiver,5,Ely\nRiver,5,Ely\nRiver,7,\n"])
def test_a_second_import_adds_nothing(text):
    round_ = brought(text)
    assert len(round_.proposals) == text.count("\n") - 1
    assert brought(text, round_) is round_


def test_rows_with_one_title_keep_their_scores_when_the_file_is_sorted():
    round_ = brought("Title,Amount,Evidence\nRiver,5,1\nRiver,7,4\n")
    assert brought("Title,Amount,Evidence\nRiver,7,4\nRiver,5,1\n", round_) is round_


def test_rows_with_no_identifier_find_proposals_by_title():
    plan = planned("Title,Durability\nriver,2\n", brought(CLEAN), {"replace": "keep"})
    assert [p.review(ME).scores["durability"] for p in plan.after.proposals] == [0, 2]
    assert "Matched by title" in said(plan)


def test_identifiers_that_differ_only_in_capitals_can_be_two_proposals():
    text = "ID,Title\na0Bx,River\na0bX,Choir\n"
    round_ = brought(text)
    assert [p.title for p in round_.proposals] == ["River", "Choir"]
    assert brought("ID,Title\na0bX,Choir\n", round_) is round_


def test_a_repeated_identifier_is_asked_about_unless_the_row_is_a_copy():
    text = "ID,Title\n1,River\n1,Choir\n"
    assert "Rows 2 and 3 have the same identifier, “1”" in str(planned(text).obstacles[0])
    for answer, titles in {
        "apart": ["River", "Choir"],
        "last": ["Choir"],
        "first": ["River"],
    }.items():
        assert [p.title for p in brought(text, repeats=answer).proposals] == titles
    assert "exact copy of an earlier one: row 3" in said(planned("ID,Title\n1,River\n1,River\n"))


def test_a_deleted_proposal_stays_deleted_unless_asked_for():
    round_ = brought(CLEAN)
    round_ = changed(round_, {round_.proposals[0].id: {"deleted": True}})
    assert brought(CLEAN, round_) is round_
    assert len(brought(CLEAN, round_, deleted="restore").proposals) == 2


def test_a_row_deleted_for_good_can_come_in_afresh_once():
    round_ = brought(CLEAN)
    again = brought(CLEAN, changed(round_, {round_.proposals[0].id: {"erased": True}}))
    assert [p.title for p in again.proposals] == ["River", "Café"]
    assert brought(CLEAN, again) is again


def test_an_import_can_be_undone_and_done_again(tab):
    tab.bring(CLEAN.encode(), "round.csv")
    table = table_csv(tab.round)
    tab.do("history.undo")
    assert (tab.round.proposals, tab.round.currency) == ([], "USD")
    tab.bring(CLEAN.encode(), "round.csv")
    assert table_csv(tab.round) == table


def test_faulty_cells_are_left_out_only_by_choice():
    text = "Title,Amount,Evidence\nRiver,lots,3\nChoir,5,9\n,7,1\nShed,1,000,2\n"
    places = {problem.place for problem in planned(text).problems}
    assert places == {"row 2, column B (Amount)", "row 3, column C (Evidence)", "row 4", "row 5"}
    round_ = brought(text, faults="leave_out")
    assert [(p.ask, p.review(ME).scores) for p in round_.proposals] == [
        (None, {"evidence": 3}),
        (5_00, {}),
    ]


def test_a_formula_with_no_value_is_not_taken_for_a_blank():
    plan = planned(saved(book_of(["Title", "Amount"], ["River", "=2*3"])))
    assert "row 2, column B (Amount): The formula “=2*3”" in str(plan.problems[0])


def test_currencies_are_never_added_up():
    plan = planned("Title,Amount\nA,£10\nB,£20\nC,€5\nD,$7\n")
    assert "£30, €5 and $7" in said(plan)
    assert plan.after.currency == "GBP"
    assert [currency for *_, currency in asks(plan.after)] == ["GBP", "GBP", "EUR", "USD"]


def test_a_round_with_amounts_or_a_budget_keeps_its_currency():
    with_ask = with_proposal(empty_round(), "Own", amount=5)
    with_budget = changed(empty_round(), {SETTINGS: {"currency": "CAD", "budget": 9}})
    for round_ in (with_ask, with_budget):
        after = brought(CLEAN, round_)
        assert (after.currency, asks(after)[-1][2]) == (round_.currency, "EUR")


def test_keeping_an_amount_keeps_its_currency():
    after = brought("ID,Amount\nA-1,£7\n", brought(CLEAN), replace="keep")
    assert asks(after)[0] == ("Café", 12_500_50, "EUR")


def test_an_amount_and_its_currency_column_must_agree():
    assert "is in GBP, but this says EUR" in str(
        planned("Title,Amount,Currency\nA,£5,EUR").problems[0]
    )


def test_an_award_stands_in_for_an_empty_ask_but_never_replaces_a_real_one():
    plan = planned("ID,Amount Applied For,Amount Awarded\n1,10,8\n2,,6\n")
    assert [p.ask for p in plan.after.proposals] == [10_00, 6_00]
    assert "stands in for the ask, which is empty, on 1 proposal" in said(plan)
    corrected = brought("ID,Amount Awarded\n1,9\n2,7\n", plan.after)
    assert [p.ask for p in corrected.proposals] == [10_00, 7_00]


def test_other_columns_are_application_text_and_a_later_file_adds_to_it():
    round_ = brought("ID,Town,Note,Note\n1,Ely,a,b\n")
    round_ = changed(round_, {round_.proposals[0].id: scores(round_, "4--------")})
    plan = planned("ID,Town,Outcome\n1,,3\n", round_)
    expected = [("Town", "Ely"), ("Note", "a"), ("Note (2)", "b"), ("Outcome", "3")]
    assert (plan.after.proposals[0].application, plan.questions) == (expected, [])


def test_a_damaged_table_gives_a_problem_or_a_round_whose_backup_opens():
    chance = random.Random(2)
    panel = "ID,Reviewer,Evidence,Evidence notes,Score\n1,A,2,x,3\n1,B,?,y,4\n2,A,0,,1\n"
    seeds = [CLEAN.encode(), panel.encode(), table_csv(brought(panel))]
    rounds = 0
    for _ in range(300):
        try:
            plan = planned(damaged(chance.choice(seeds), chance), choices={"faults": "leave_out"})
        except Problem:
            continue
        if not plan.obstacles:
            (backup,) = read("backup.json", record_json(plan.after, AT))
            assert table_csv(backup.record.round) == table_csv(plan.after)
            rounds += 1
    assert rounds > 100
