"""Made-up answers to an application form, as applicants write them."""

import pytest

from grant_evaluator.files.reading import read
from grant_evaluator.files.record import record_json
from tests.files.tables.bringing import brought, planned, said
from tests.made_up import AT

STORY = (
    "We will clear two miles of the bank with forty volunteers and teach them to test the water."
)
UNFAMILIAR = f"Organisation,Our name for it,The idea\nTrust,River,{STORY}\nTrust,Choir,{STORY} Too."


@pytest.mark.parametrize(
    "heading",
    [
        "Tell us about your project (max 200 words)",
        "Please describe your project in 200 words or fewer",
        "What is your project about?",
    ],
)
def test_questions_are_known_as_headings(heading):
    plan = planned(f"What is your project called?,{heading}\nRiver,{STORY}")
    assert [(p.title, p.summary) for p in plan.after.proposals] == [("River", STORY)]
    assert plan.notices == ["The file has 1 proposal."]


def test_long_text_is_pointed_out_when_no_column_is_the_summary():
    assert "No column is taken as the summary. If “The idea” is one" in said(planned(UNFAMILIAR))
    assert "summary" not in said(planned(f"Title,Evidence,Comments\nRiver,3,{STORY}"))


def test_importing_again_with_the_columns_corrected_fills_the_same_proposals():
    before = brought(UNFAMILIAR, **{"column/0/1": "text"})
    after = brought(UNFAMILIAR, before, **{"column/0/1": "title", "column/0/2": "summary"})
    assert [p.id for p in after.proposals] == [p.id for p in before.proposals]
    found = [(p.title, p.summary) for p in after.proposals]
    assert found == [("River", STORY), ("Choir", f"{STORY} Too.")]
    assert "The idea" not in dict(after.proposals[0].application)


def test_text_stays_in_the_application_when_another_summary_is_kept():
    text = f"Title,Summary,The idea\nRiver,Short,{STORY}"
    choices = {"column/0/1": "skip", "column/0/2": "summary", "replace": "keep"}
    (river,) = brought(text, brought(text), **choices).proposals
    assert (river.summary, dict(river.application)) == ("Short", {"The idea": STORY})


def test_an_amount_that_is_left_out_is_kept_in_the_applicants_words():
    round_ = brought("Title,Amount\nRiver,about £5k\nChoir,700\nShed,", faults="leave_out")
    (backup,) = read("backup.json", record_json(round_, AT))
    assert [(p.ask, dict(p.application)) for p in backup.record.round.proposals] == [
        (None, {"Amount (as written)": "about £5k"}),
        (70_000, {}),
        (None, {}),
    ]


@pytest.mark.parametrize(
    ("row", "prompt", "proposals"),
    [
        ("Choir,700", "1 cell cannot be read. Only cells would be left out", 2),
        (",700", "1 cell and 1 whole row cannot be read. Leaving out a row leaves out the", 1),
    ],
)
def test_the_question_says_whether_cells_or_applications_would_go(row, prompt, proposals):
    plan = planned(f"Title,Amount\nRiver,about £5k\n{row}\n")
    assert plan.questions[-1].prompt.startswith(prompt)
    assert len(plan.after.proposals) == proposals


def test_the_same_applicant_and_title_stay_apart_and_are_named_as_a_possible_repeat():
    plan = planned("Title,Applicant\nRiver,Trust\nRiver,Club\nriver,TRUST")
    assert len(plan.after.proposals) == 3
    assert "title: “River” from Trust (row 2 and row 4). Each is kept" in said(plan)


def test_several_reviews_of_one_proposal_are_no_repeat():
    text = "Title,Applicant,Reviewer,Evidence\nRiver,Trust,A,1\nRiver,Trust,B,2"
    assert "more than once" not in said(planned(text))
