"""Several reviews of one proposal, in each of the usual layouts."""

from fractions import Fraction

import pytest

from grant_evaluator.core.review import UNKNOWN
from tests.files.tables.bringing import brought, evidence, planned
from tests.made_up import ME

LAYOUTS = [
    "ID,Title,Reviewer,Evidence\n1,River,Reviewer A,2\n,,Reviewer B,3\n,,Reviewer C,?\n",
    (
        "ID,Start time,Name,Which application are you scoring?,Evidence\n"
        "1,9:00,Reviewer A,River,2\n"
        "2,9:10,Reviewer B,River,3\n3,9:20,Reviewer C,River,?\n"
    ),
    "ID,Reviewer,Evidence\n1,Reviewer A,2\n1,Reviewer B,3\n1,Reviewer C,?\n",
    "Title,Reviewer,Evidence\nRiver,Reviewer A,2\nriver,Reviewer B,3\nRiver,Reviewer C,?\n",
    "ID,Reviewer A: Evidence,Evidence (Reviewer B),Evidence score - Reviewer C\n1,2,3,?\n",
    (
        "ID,Reviewer,Criterion,Score\n1,Reviewer A,Evidence,2\n1,Reviewer A,Durability,1\n"
        "1,Reviewer B,evidence,3\n1,Reviewer C,Evidence,?\n"
    ),
]


@pytest.mark.parametrize("text", LAYOUTS)
def test_two_three_and_unknown_give_two_and_a_half(text):
    round_ = brought(text)
    (proposal,) = round_.proposals
    assert evidence(proposal, round_) == {"Reviewer A": 2, "Reviewer B": 3, "Reviewer C": UNKNOWN}
    assert proposal.scores(round_.rubric).given[1] == Fraction(5, 2)
    assert brought(text, round_) is round_


def test_a_sole_reviewer_is_the_unnamed_user_unless_they_say_not():
    text = "ID,Reviewer,Evidence\n1,Reviewer A,2\n"
    assert brought(text).reviewers == {ME: "Reviewer A"}
    assert brought(text, whose="theirs").has_panel


def test_reviewers_are_matched_by_name_across_files():
    round_ = brought("ID,Reviewer,Evidence\n1,Reviewer A,2\n")
    round_ = brought("ID,Reviewer,Evidence\n1,Reviewer B,4\n1,REVIEWER  a,1\n", round_)
    assert evidence(round_.proposals[0], round_) == {"Reviewer A": 1, "Reviewer B": 4}


def test_numbers_written_with_a_point_are_the_same_identifiers_and_reviewers():
    round_ = brought("ID,Reviewer,Evidence\n1,7,2\n1,8,3\n")
    assert brought("ID,Reviewer,Evidence\n1.0,7.0,2.0\n1.0,8.0,3.0\n", round_) is round_


def test_one_reviewer_twice_on_a_proposal_is_asked_about():
    text = "ID,Reviewer,Evidence\n1,A,2\n1,B,3\n1,A,4\n"
    assert "Rows 2 and 4" in str(planned(text).obstacles[0])
    round_ = brought(text, repeats="last")
    assert evidence(round_.proposals[0], round_) == {"A": 4, "B": 3}


def test_rows_of_one_proposal_must_agree_about_it():
    plan = planned("ID,Reviewer,Amount,Evidence\n1,A,500,2\n1,B,,3\n1,C,600,3\n")
    assert [problem.place for problem in plan.problems] == ["row 4, column C (Amount)"]


def test_text_that_differs_by_reviewer_is_signed_and_marked():
    round_ = brought("ID,Reviewer,Evidence,Town,Gut\n1,A,2,Ely,3\n1,B,3,Ely,3\n1,C,3,Ely,4\n")
    assert round_.proposals[0].log.values["application"] == [
        {"heading": "Town", "text": "Ely"},
        {"heading": "Gut", "text": "A: 3\nB: 3\nC: 4", "by_reviewer": True},
    ]


def test_comments_from_reviewers_separate_sheets_are_all_kept():
    round_ = brought("ID,Reviewer,Evidence,Comments\n1,A,2,Thin\n")
    plan = planned("ID,Reviewer,Evidence,Comments\n1,B,3,Fine\n", round_)
    assert plan.after.proposals[0].application == [("Comments", "A: Thin\nB: Fine")]
    assert plan.questions == []


def test_a_reviewers_own_column_is_marked_in_a_side_by_side_sheet():
    text = "ID,Evidence (North),Durability (North),Evidence (South),Durability (South),"
    round_ = brought(text + "South says,Town\n1,1,2,3,4,Thin,Ely\n")
    (proposal,) = round_.proposals
    assert evidence(proposal, round_) == {"North": 1, "South": 3}
    assert [e.get("by_reviewer") for e in proposal.log.values["application"]] == [True, None]
