"""Made-up sheets, laid out as portals, form tools and officers lay them out."""

from fractions import Fraction

import pytest

from tests.files.sheets.books import book_of, saved
from tests.files.tables.bringing import brought, planned, said
from tests.made_up import empty_round

GUIDES = {"1": "None: nothing is shown", "2": "Fair - some gaps", "3": "Very good", "4": "Unknown"}
RUBRIC = {
    "scale": {"min": 1, "max": 4},
    "dimensions": [{"name": name, "guides": GUIDES} for name in ("Need", "Plan")],
}


def reviews(text):
    round_ = brought(text, empty_round(RUBRIC))
    first = round_.proposals[0]
    assert first.title == "River"
    return {round_.reviewers[r.reviewer]: [*r.scores.values()] for r in first.counted_reviews}


@pytest.mark.parametrize(
    "top",
    [
        "Q1,Q2,Q3\nTitle,Applicant,Amount\n" + ",".join(['"{""ImportId"":""QID""}"'] * 3),
        "Title,Applicant,Amount\n,Open-Ended Response,Open-Ended Response",
        "What is your project called?,Organization: Account Name,Amount",
    ],
)
def test_what_a_tool_adds_around_its_rows_is_no_proposal(top):
    round_ = brought(f"{top}\nRiver,Trust,5\nChoir,Club,7\nGrand Totals (2 records),,12")
    found = [(p.title, p.applicant, p.ask) for p in round_.proposals]
    assert found == [("River", "Trust", 500), ("Choir", "Club", 700)]


def test_of_two_identifiers_the_one_that_every_row_has_is_taken():
    round_ = brought("Grant ID,Application ID,Title\n,A1,River\nG9,A2,Choir")
    assert [p.identifier for p in round_.proposals] == ["A1", "A2"]


@pytest.mark.parametrize(
    "text",
    [
        ",Reviewer A,,Reviewer B,\nTitle,Need,Plan,Need,Plan\nRiver,1,2,3,2",
        "Title,Reviewer A,,Reviewer B,\n,Need,Plan,Need,Plan\nRiver,1,2,3,2",
        "Title,Need,,Plan,\n,Reviewer A,Reviewer B,Reviewer A,Reviewer B\nRiver,1,3,2,2\nChoir,1",
        "Title,Assessor 1,Need,Plan,Assessor 2,Need,Plan\nRiver,Reviewer A,1,2,Reviewer B,3,2",
        "Title,Judge first name,Judge last name,Need,Plan\nRiver,Reviewer,A,1,2\n,Reviewer,B,3,2",
        "Title,Reviewer,Need,Plan\nRiver,Reviewer A,1,2\n,Reviewer B,3,2\nRiver,Average,2,2",
        "Title,Reviewer,Need,Plan\nRiver,Reviewer A,1,2\n,Reviewer B,3,2\n,Reviewer C,COI,4",
        (
            "Title,Reviewer,Need,Plan\nRiver,Reviewer A,None,FAIR\n"
            "River,Reviewer B,Very good,Fair - some gaps"
        ),
    ],
)
def test_a_panels_scores_read_the_same_in_any_layout(text):
    assert reviews(text) == {"Reviewer A": [1, 2], "Reviewer B": [3, 2]}


@pytest.mark.parametrize(
    "header",
    [
        "Title,Need,,Plan,\n,Score,Comment,Score,Comment",
        "Title,Need,,Plan,\nTitle,Score,Comment,Score,Comment",
        ",Part one,,Part two,\nTitle,Need,Comment,Plan,Comment",
    ],
)
def test_a_header_may_take_two_rows(header):
    river, _ = brought(f"{header}\nRiver,1,a,2,b\nChoir,3,c,3,d", empty_round(RUBRIC)).proposals
    review = river.review("me")
    assert (review.scores, review.notes) == ({"need": 1, "plan": 2}, {"need": "a", "plan": "b"})


def test_scores_in_words_are_said_and_never_made_of_a_blank_or_an_unknown():
    text = "Title,Need,Plan\nRiver,None,Unknown\nChoir,2,Fair"
    plan = planned(text, empty_round(RUBRIC))
    given = [score for p in plan.after.proposals for score in p.review("me").scores.values()]
    assert [score for score in given if isinstance(score, Fraction)] == [2, 2]
    assert "column C (Plan), where “Fair” is 2" in said(plan)


def test_words_that_two_guides_share_are_no_score():
    rubric = {"dimensions": [{"name": "Need", "guides": {"1": "Fair: low", "2": "Fair: high"}}]}
    assert (
        "is not a score" in planned("Title,Need\nRiver,Fair", empty_round(rubric)).problems[0].cause
    )


def test_a_bad_score_beside_a_reviewers_name_is_a_fault_and_not_text():
    text = ",Reviewer A,Reviewer B\nTitle,Need,Need\nRiver,#REF!,2\nChoir,1,2"
    plan = planned(text, empty_round(RUBRIC))
    assert plan.problems[0].place == "row 3, column B (Need (Reviewer A))"
    assert "Skipped row 1: part of the header." in plan.notices


@pytest.mark.parametrize(("code", "currency"), [('"$"#,##0.00', "USD"), ("[$€-407]#,##0", "EUR")])
def test_a_column_formatted_as_money_is_the_ask_whatever_its_heading(code, currency):
    book = book_of(["Title", "Figure"], ["Wells", 12.125], ["Clinics", 900])
    for row in (2, 3):
        book.active.cell(row, 2).number_format = code
    round_ = brought(saved(book))
    assert ([p.ask for p in round_.proposals], round_.currency) == ([1213, 90_000], currency)


def test_an_assumed_currency_is_said_with_how_many_rows_it_touches():
    plan = planned("ID,Reviewer,Amount,Evidence\n1,North,500,3\n1,South,500,2\n2,North,70,1")
    assert "The amount on 3 rows is taken to be in USD" in said(plan)
